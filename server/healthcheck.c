#include "server/healthcheck.h"

#include "server/log.h"
#include "server/sockets.h"

#include <string.h>
#include <unistd.h>

bool healthcheck(const struct config *config)
{
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char wanted[] = "HTTP/1.1 200";
    int service = socket_connect(config);
    if (service < 0)
        return false;
    /* Reads on to the close, so that the service sees no reset. */
    char reply[1024] = "";
    bool healthy = send(service, request, strlen(request), MSG_NOSIGNAL) > 0 &&
                   recv(service, reply, sizeof reply, MSG_WAITALL) > 0 &&
                   memcmp(reply, wanted, strlen(wanted)) == 0;
    close(service);
    if (!healthy)
        log_line("/healthz on port %d did not answer 200", (int)config->port);
    return healthy;
}
