/* What the program does in place of serving. Each logs why it failed. */
#pragma once

#include "server/config.h"

/* `puzzled get` and `puzzled post`: one request through the handlers, with no socket. */
bool command_request(const struct config *config);

/* `puzzled --healthcheck` asks the running service's /healthz, since the image has no curl. */
bool command_healthcheck(const struct config *config);
