/* GET /knight/summary: a whole walk, in five figures. */
#include "handlers/knight/query.h"
#include "handlers/knight/routes.h"
#include "handlers/knight/walk.h"
#include "handlers/write/json.h"

struct summary_query {
    struct walk_query walk;
    struct value limit;
};

static const struct option_spec options[] = {
    {.type = OPTION_GROUP,
     .group = family_options,
     .offset = offsetof(struct summary_query, walk.given)},
    {.name = "limit", .type = OPTION_VALUE, .offset = offsetof(struct summary_query, limit)},
    {0},
};

void knight_get_summary(const struct request *request, struct response *response)
{
    struct problem *problem = &response->problem;
    struct summary_query query = {0};
    int64_t limit;
    if (!options_read(request, options, &query, problem) ||
        !query_resolve(request, &query.walk, problem) ||
        !query_limit(request, query.walk.is_classic, query.limit, &limit, problem))
        return;
    WALK_AUTO walk = walk_begin(request, &query.walk.variant, limit, 1, problem);
    if (!walk)
        return;
    struct knight_summary summary = knight_summarize(walk, limit);
    if (!walk_succeeded(request, walk, problem))
        return;
    emit_object(&response->body, NULL);
    emit_summary_members(&response->body, summary, query.walk.family.base);
    emit_object_end(&response->body);
}
