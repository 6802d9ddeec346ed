#include "handlers/knight/range.h"

int64_t combinations_of(int64_t a, int64_t b)
{
    return b > 0 && a > TOO_MANY_COMBINATIONS / b ? TOO_MANY_COMBINATIONS : a * b;
}

bool range_split(struct text text, struct text *low, struct text *high)
{
    *low = *high = text;
    for (size_t at = 0; at < text.length; at++) {
        if (text_starts_with(text_after(text, at), "..")) {
            low->length = at;
            *high = text_after(text, at + 2);
            return true;
        }
    }
    return false;
}

bool range_read(struct text text, struct range_spec spec, struct range *range,
                struct problem *problem)
{
    struct value low = {0};
    struct value high = {0};
    range->is_swept = range_split(text, &low.text, &high.text);
    if (range->is_swept && !spec.may_sweep)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "%s is %s, which is not a whole number (ranges are for /knight/sweep)",
                            spec.name, text_quote(text).text);
    if (!value_in_range(low, spec.name, spec.min, spec.max, &range->low, problem) ||
        !value_in_range(high, spec.name, spec.min, spec.max, &range->high, problem)) {
        if (spec.may_sweep && problem->code == PROBLEM_BAD_SYNTAX)
            problem_append(problem, "; a range is written a..b");
        return false;
    }
    return range->low <= range->high ||
           PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "%s is %s, but a range runs upward",
                        spec.name, text_quote(text).text);
}

void range_write(struct buffer *out, struct range range)
{
    buffer_append_integer(out, range.low);
    if (range.is_swept) {
        buffer_append_string(out, "..");
        buffer_append_integer(out, range.high);
    }
}
