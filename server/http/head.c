#include "server/http/head.h"

#include "handlers/read/value.h"

#include <strings.h>

struct scan {
    struct head head;
    unsigned hosts;
    unsigned lengths;
    unsigned codings;
};

static void note_length(struct scan *scan, const char *value)
{
    int64_t length = 0;
    if (!is_digit(value[0]) || !text_whole_number(text_of(value), &length))
        scan->head.framing_fault = "Content-Length is not a number";
    else if (scan->lengths++ > 0 && length != scan->head.content_length)
        scan->head.framing_fault = "the request has two different Content-Length headers";
    scan->head.content_length = length;
}

static void note_coding(struct scan *scan, const char *value)
{
    if (scan->codings++ > 0 || strcasecmp(value, "chunked") != 0)
        scan->head.framing_fault = "Transfer-Encoding must be chunked, and nothing else";
}

/* libmicrohttpd 0.9.75 joins a folded line to the header's name, which would hide a length. */
static bool is_misshapen(const char *name)
{
    return strpbrk(name, " \t") || text_starts_with(text_of(name), "Content-Length") ||
           text_starts_with(text_of(name), "Transfer-Encoding");
}

static enum MHD_Result note_header(void *data, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    struct scan *scan = data;
    value = value ? value : "";
    if (strcasecmp(name, "Host") == 0)
        scan->hosts++;
    else if (strcasecmp(name, "Content-Length") == 0)
        note_length(scan, value);
    else if (strcasecmp(name, "Transfer-Encoding") == 0)
        note_coding(scan, value);
    else if (strcasecmp(name, "Accept") == 0)
        scan->head.wants_html |= strcasestr(value, "text/html") != NULL;
    else if (strcasecmp(name, "Origin") == 0)
        scan->head.origin = value;
    else if (strcasecmp(name, "If-None-Match") == 0)
        scan->head.if_none_match = value;
    else if (strcasecmp(name, "Content-Type") == 0)
        scan->head.content_type = value;
    else if (strcasecmp(name, "X-Forwarded-Prefix") == 0)
        scan->head.prefix = value;
    else if (strcasecmp(name, "Expect") == 0)
        scan->head.expects_continue = true;
    else if (is_misshapen(name))
        scan->head.framing_fault = "a header has white space in its name, or is folded";
    return MHD_YES;
}

/* libmicrohttpd 0.9.75 lets all of these faults through. */
struct head head_read(struct MHD_Connection *connection, const char *http_version)
{
    struct scan scan = {0};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, note_header, &scan);
    bool is_1_0 = strcmp(http_version, MHD_HTTP_VERSION_1_0) == 0;
    if (scan.codings > 0 && scan.lengths > 0)
        scan.head.framing_fault = "the request has both Content-Length and Transfer-Encoding";
    else if (scan.codings > 0 && is_1_0)
        scan.head.framing_fault = "HTTP/1.0 has no Transfer-Encoding";
    else if (scan.hosts > 1 || (scan.hosts == 0 && !is_1_0))
        scan.head.framing_fault = "the request needs exactly one Host header";
    return scan.head;
}
