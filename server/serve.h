#pragma once

#include "server/config.h"

/* Serves until a signal, then stops in good order. False, with the cause logged, if it cannot. */
bool serve(const struct config *config);
