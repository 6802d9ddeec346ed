/* Which web pages may read replies. `origins` is the value of --cors-origin. */
#pragma once

#include <stdbool.h>

bool cors_origins_valid(const char *origins);

/* Whether every page may, so that replies are the same for all. */
bool cors_allows_all(const char *origins);

/* `origin` is the request's header, or NULL. */
bool cors_lists(const char *origins, const char *origin);
