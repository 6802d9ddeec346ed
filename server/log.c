#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>

void log_line(const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* If standard error fails, there is nowhere left to say so. */
    (void)fprintf(stderr, "puzzled: %s\n", length < 0 ? format : line);
}
