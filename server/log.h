#pragma once

/* One line for the operator, on standard error. */
__attribute__((format(printf, 1, 2))) void log_line(const char *format, ...);
