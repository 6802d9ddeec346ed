#include "handlers/route.h"

void response_add_header(struct response *response, const char *name, const char *value)
{
    if (response->header_count == RESPONSE_MAX_HEADERS)
        problem_set(&response->problem, PROBLEM_INTERNAL, "no room for the header %s", name);
    else
        response->headers[response->header_count++] = (struct header){name, value};
}
