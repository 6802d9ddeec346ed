/* The routes about the service itself: its index, page, description, probes and metrics. */
#include "handlers/read/options.h"
#include "handlers/write/json.h"
#include "server/embedded.h"
#include "server/metrics.h"
#include "server/server.h"

static const char content_security_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static const struct {
    const char *ending;
    const char *type;
} content_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".json", "application/json"},
    {".yaml", "application/yaml"},
};

static void send_file(const struct embedded_file *files, struct text name,
                      struct response *response)
{
    const struct embedded_file *file = files;
    while (file->name && !text_is_name(name, file->name))
        file++;
    if (!file->name) {
        problem_set(&response->problem, PROBLEM_NO_SUCH_ROUTE, "the page has no file %s",
                    text_quote(name).text);
        return;
    }
    const char *ending = strrchr(file->name, '.');
    response->content_type = "application/octet-stream";
    for (size_t i = 0; ending && i < sizeof content_types / sizeof content_types[0]; i++) {
        if (strcmp(ending, content_types[i].ending) == 0)
            response->content_type = content_types[i].type;
    }
    response->constant_body = (struct text){(const char *)file->bytes, file->length};
    response_add_header(response, "Content-Security-Policy", content_security_policy);
}

static bool takes_no_options(const struct request *request, struct response *response)
{
    return options_read(request, NULL, NULL, &response->problem);
}

static void emit_route(struct buffer *out, const struct route *route)
{
    emit_object(out, NULL);
    emit_string(out, "path", route->pattern);
    emit_array(out, "methods");
    if (route->get)
        emit_string(out, NULL, "GET");
    if (route->post)
        emit_string(out, NULL, "POST");
    emit_array_end(out);
    emit_object_end(out);
}

static void get_index(const struct request *request, struct response *response)
{
    const struct server *server = request->state;
    response_add_header(response, "Vary", "Accept");
    if (request->wants_html) {
        /* The page opens whatever the query is, since shared links pick up parameters. */
        send_file(embedded_page, text_of("index.html"), response);
        return;
    }
    if (!takes_no_options(request, response))
        return;
    struct buffer *out = &response->body;
    emit_object(out, NULL);
    emit_string(out, "name", "puzzled");
    emit_string(out, "version", PUZZLED_VERSION);
    emit_array(out, "routes");
    for (size_t i = 0; i < router_size(server->router); i++)
        emit_route(out, router_entry(server->router, i)->route);
    emit_array_end(out);
    emit_object_end(out);
}

static void get_page_file(const struct request *request, struct response *response)
{
    if (takes_no_options(request, response))
        send_file(embedded_page, request->argument, response);
}

static void get_openapi_yaml(const struct request *request, struct response *response)
{
    if (takes_no_options(request, response))
        send_file(embedded_contract, text_of("openapi.yaml"), response);
}

static void get_openapi_json(const struct request *request, struct response *response)
{
    if (takes_no_options(request, response))
        send_file(embedded_contract, text_of("openapi.json"), response);
}

static void get_health(const struct request *request, struct response *response)
{
    if (takes_no_options(request, response))
        emit_literal(&response->body, NULL, "{\"status\":\"ok\"}");
}

static void get_readiness(const struct request *request, struct response *response)
{
    const struct server *server = request->state;
    if (server->stopping)
        problem_set(&response->problem, PROBLEM_BUSY, "the service is stopping");
    else
        get_health(request, response);
}

static void get_metrics(const struct request *request, struct response *response)
{
    const struct server *server = request->state;
    if (!server->metrics) {
        problem_set(&response->problem, PROBLEM_NO_SUCH_ROUTE,
                    "only a running service has metrics");
        return;
    }
    if (!takes_no_options(request, response))
        return;
    response->content_type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(server, &response->body);
}

const struct route server_routes[] = {
    {.pattern = "/", .get = get_index, .caching = CACHING_REVALIDATE},
    {.pattern = "/web/{file}", .get = get_page_file, .caching = CACHING_REVALIDATE, .nested = true},
    {.pattern = "/openapi.yaml", .get = get_openapi_yaml, .caching = CACHING_REVALIDATE},
    {.pattern = "/openapi.json", .get = get_openapi_json, .caching = CACHING_REVALIDATE},
    {.pattern = "/healthz", .get = get_health, .caching = CACHING_NEVER},
    {.pattern = "/readyz", .get = get_readiness, .caching = CACHING_NEVER, .probe = true},
    {.pattern = "/metrics", .get = get_metrics, .caching = CACHING_NEVER, .essential = true},
    {0},
};
