#include "server/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* A signal handler takes no context. */
static volatile sig_atomic_t pipe_input = -1;

static void on_signal(int number)
{
    (void)number;
    int saved = errno;
    if (write(pipe_input, "", 1) < 0) /* the pipe is full of earlier signals */
        errno = saved;
}

int signals_watch(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    pipe_input = ends[1];
    const struct sigaction note = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    bool watching = fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 &&
                    fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0 &&
                    sigaction(SIGTERM, &note, NULL) == 0 && sigaction(SIGINT, &note, NULL) == 0 &&
                    sigaction(SIGPIPE, &ignore, NULL) == 0;
    return watching ? ends[0] : -1;
}

bool signals_take(int watch)
{
    char byte;
    return read(watch, &byte, 1) == 1;
}
