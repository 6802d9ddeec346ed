#include "server/process.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/*
 * Otherwise a socket or a pipe would get one of these numbers, and the log would be written into
 * it. An O_PATH descriptor fails every read and write, as a closed one does.
 */
static bool fill_standard_descriptors(void)
{
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++) {
        if (fcntl(number, F_GETFD) < 0 && open("/", O_PATH) != number)
            return false;
    }
    return true;
}

/* If this fails, the service merely holds fewer connections. */
static void allow_many_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &files);
    }
}

static bool ignore_signal(int number)
{
    return sigaction(number, &(struct sigaction){.sa_handler = SIG_IGN}, NULL) == 0;
}

bool process_setup(void)
{
#ifdef __GLIBC__
    /* Left to itself, glibc learns to keep freed blocks of up to 32 MiB. */
    (void)mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    allow_many_files();
    /* A write past `ulimit -f` then fails, and does not kill the process. */
    return ignore_signal(SIGXFSZ) && fill_standard_descriptors();
}

/* A signal handler takes no context. */
static volatile sig_atomic_t pipe_input = -1;

static void on_signal(int number)
{
    (void)number;
    int saved = errno;
    if (write(pipe_input, "", 1) < 0) /* the pipe is full of earlier signals */
        errno = saved;
}

int process_watch_signals(void)
{
    int ends[2];
    if (pipe2(ends, O_NONBLOCK) != 0)
        return -1;
    pipe_input = ends[1];
    const struct sigaction note = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    bool watching = sigaction(SIGTERM, &note, NULL) == 0 && sigaction(SIGINT, &note, NULL) == 0 &&
                    ignore_signal(SIGPIPE);
    return watching ? ends[0] : -1;
}

bool process_take_signal(int watch)
{
    char byte;
    return read(watch, &byte, 1) == 1;
}

void process_trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
