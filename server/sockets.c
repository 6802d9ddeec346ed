#include "server/sockets.h"

#include "handlers/text.h"
#include "server/log.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/tcp.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

/* Past this, a reply that is not being read stays in the process, where the budget counts it. */
#define MOST_UNSENT_IN_KERNEL (256 * 1024)

typedef bool socket_step(int socket, const struct addrinfo *address);

static bool set_option(int socket, int level, int name, int value)
{
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

static bool start_listening(int socket, const struct addrinfo *address)
{
    /* Accepted sockets inherit this. A sandbox may lack it, and all works without it. */
    (void)set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MOST_UNSENT_IN_KERNEL);
    return set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1) &&
           (address->ai_family != AF_INET6 || set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
           bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

static bool start_calling(int socket, const struct addrinfo *address)
{
    const struct timeval patience = {.tv_sec = 2};
    return setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

/* Of a name with both kinds, such as localhost, the IPv4 address is the one that always works. */
static const struct addrinfo *preferred(const struct addrinfo *addresses)
{
    for (const struct addrinfo *address = addresses; address; address = address->ai_next) {
        if (address->ai_family == AF_INET)
            return address;
    }
    return addresses;
}

/* On failure `cause` is set, and errno too unless the name is at fault. */
static int open_socket(const char *host, int64_t port, socket_step *start, const char **cause)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    char service[8];
    int error = snprintf(service, sizeof service, "%u", (uint16_t)port) < 0
                    ? EAI_SERVICE
                    : getaddrinfo(host, service, &hints, &addresses);
    const struct addrinfo *address = error == 0 ? preferred(addresses) : NULL;
    if (!address) {
        *cause = gai_strerror(error);
        return -1;
    }
    int opened = socket(address->ai_family, SOCK_STREAM, 0);
    if (opened < 0 || !start(opened, address)) {
        error = errno;
        *cause = strerror(error);
        if (opened >= 0)
            close(opened);
        opened = -1;
    }
    freeaddrinfo(addresses);
    errno = error;
    return opened;
}

static bool is_every_address(const char *host)
{
    return strcmp(host, "::") == 0;
}

int socket_listen(const struct config *config)
{
    const char *cause = "";
    int listener = open_socket(config->host, config->port, start_listening, &cause);
    if (listener < 0 && is_every_address(config->host) && errno != EADDRINUSE) /* IPv6 is off */
        listener = open_socket("0.0.0.0", config->port, start_listening, &cause);
    if (listener < 0)
        log_line("cannot listen on %s, port %d: %s (see --host and --port)",
                 text_quote(text_of(config->host)).text, (int)config->port, cause);
    return listener;
}

int socket_connect(const struct config *config)
{
    bool everywhere = is_every_address(config->host) || strcmp(config->host, "0.0.0.0") == 0;
    const char *host = everywhere ? "127.0.0.1" : config->host;
    const char *cause = "";
    int connected = open_socket(host, config->port, start_calling, &cause);
    if (connected < 0)
        log_line("cannot reach %s, port %d: %s", text_quote(text_of(host)).text, (int)config->port,
                 cause);
    return connected;
}

int64_t socket_bytes_delivered(int socket)
{
    struct tcp_info info = {0};
    socklen_t length = sizeof info;
    return getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &length) == 0
               ? (int64_t)info.tcpi_bytes_acked
               : 0;
}

struct address_name address_name(const union address *address)
{
    struct address_name name;
    if (getnameinfo(&address->any, address_length(address), name.host, sizeof name.host, name.port,
                    sizeof name.port, NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return (struct address_name){"?", "?"};
    return name;
}
