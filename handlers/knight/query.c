#include "handlers/knight/query.h"

#include "handlers/knight/classic.h"

#include <inttypes.h>

#define USUAL_LIMIT 10000000

bool query_resolve(const struct request *request, struct walk_query *query, struct problem *problem)
{
    if (!family_read(&query->family, &query->given, false, request->arena, problem) ||
        !family_at(&query->family, 0, &query->variant, problem))
        return false;
    query->is_classic = variant_is_classic(&query->variant);
    return true;
}

int64_t query_step_limit(const struct request *request, bool is_classic)
{
    return is_classic ? INT64_MAX : request->settings->max_steps;
}

static bool past_step_limit(const struct request *request, struct problem *problem)
{
    problem_append(problem, " past the limit of %" PRId64 " steps (--max-steps)",
                   request->settings->max_steps);
    return false;
}

/* `trap` is 0 if the walk's last step is not known. */
static void explain_steps(struct problem *problem, int64_t trap)
{
    problem_append(problem, ": the walk runs from step 1");
    if (trap > 0)
        problem_append(problem, " and is trapped at step %" PRId64, trap);
}

bool problem_after_trap(struct problem *problem, int64_t step, int64_t trap)
{
    problem_set(problem, PROBLEM_NO_SUCH_STEP, "there is no step %" PRId64, step);
    explain_steps(problem, trap);
    return false;
}

bool query_step(const struct request *request, bool is_classic, struct value value,
                const char *name, int64_t *step, struct problem *problem)
{
    const struct classic_walk *classic = request->state;
    int64_t trap = is_classic ? classic->length : 0;
    if (!value_whole_number(value, name, step, problem))
        return false;
    if (*step > query_step_limit(request, is_classic)) {
        problem_set(problem, PROBLEM_OVER_LIMIT, "%s is %s, which is", name,
                    value_quote(value).text);
        return past_step_limit(request, problem);
    }
    if (*step >= 1 && (trap == 0 || *step <= trap))
        return true;
    if (*step != INT64_MAX && *step != -INT64_MAX)
        return problem_after_trap(problem, *step, trap);
    problem_set(problem, PROBLEM_NO_SUCH_STEP, "there is no step %s", value_quote(value).text);
    explain_steps(problem, trap);
    return false;
}

static bool read_span(const struct request *request, bool is_classic, struct span span,
                      int64_t *last, struct problem *problem)
{
    int64_t room = query_step_limit(request, is_classic) - (span.from - 1);
    int64_t length = span.usual_length < room ? span.usual_length : room;
    if (value_given(span.length) && !value_whole_number(span.length, span.name, &length, problem))
        return false;
    if (length < 1 || (span.longest > 0 && length > span.longest))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "%s is %s: it must be from 1 to %" PRId64, span.name,
                            value_quote(span.length).text,
                            span.longest > 0 ? span.longest : request->settings->max_steps);
    if (length > room && !is_classic) {
        problem_set(problem, PROBLEM_OVER_LIMIT, "%s is %s, which from step %" PRId64 " goes",
                    span.name, value_quote(span.length).text, span.from);
        return past_step_limit(request, problem);
    }
    *last = span.from - 1 + (length < room ? length : room);
    return true;
}

bool query_last_step(const struct request *request, bool is_classic, struct span span,
                     int64_t *last, struct problem *problem)
{
    const struct classic_walk *classic = request->state;
    if (!read_span(request, is_classic, span, last, problem))
        return problem_blame(problem, span.name);
    if (is_classic && *last > classic->length)
        *last = classic->length;
    return true;
}

int64_t query_usual_limit(const struct request *request)
{
    return request->settings->max_steps < USUAL_LIMIT ? request->settings->max_steps : USUAL_LIMIT;
}

bool query_limit(const struct request *request, bool is_classic, struct value value, int64_t *limit,
                 struct problem *problem)
{
    struct span span = {"limit", value, .from = 1, .usual_length = query_usual_limit(request)};
    return query_last_step(request, is_classic, span, limit, problem);
}
