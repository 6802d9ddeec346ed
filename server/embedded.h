/* Files built into the program by tools/embed.c, so that it needs none beside it. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name; /* such as "knight/view.js" */
    const unsigned char *bytes;
    size_t length;
};

/* Both end with {0}. */
extern const struct embedded_file embedded_page[];
extern const struct embedded_file embedded_contract[];
