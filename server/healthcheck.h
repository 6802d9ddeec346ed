#pragma once

#include "server/config.h"

/* Asks the running service's /healthz, since the image has no curl. Logs why if it is unwell. */
bool healthcheck(const struct config *config);
