/* The life of an HTTP request on its connection, from the request line to the reply's last byte. */
#pragma once

#include "server/http/connection.h"

/* libmicrohttpd's callbacks, in the order in which it calls them. */

void *request_on_line(void *unused, const char *target, struct MHD_Connection *handle);

size_t request_leave_escaped(void *unused, struct MHD_Connection *handle, char *text);

enum MHD_Result request_on_data(void *unused, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *http_version, const char *upload,
                                size_t *upload_size, void **request_context);

void request_on_end(void *unused, struct MHD_Connection *handle, void **request_context,
                    enum MHD_RequestTerminationCode reason);

/* Counts, logs and frees the request, however it ended. If its job is out, it only cancels that. */
void request_end(struct connection *connection);

/* Tells the request's job, if it has one, that the client has closed its end. */
void request_note_hangup(struct connection *connection);

/* Starts or feeds the event stream of a job that is out. Call it ten times a second. */
void request_report_progress(struct connection *connection, int64_t now);
