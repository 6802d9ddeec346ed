#include "server/http/cors.h"

#include "handlers/text.h"

static struct text without_ending(struct text text, const char *ending)
{
    size_t length = strlen(ending);
    if (text.length >= length && text_starts_with(text_after(text, text.length - length), ending))
        text.length -= length;
    return text;
}

/* Spells the origin as a browser sends it: with no final slash, and no default port. */
static bool next_origin(struct text *list, struct text *origin)
{
    if (!text_split(list, ',', origin))
        return false;
    *origin = without_ending(text_trim(*origin), "/");
    if (text_starts_with(*origin, "http://"))
        *origin = without_ending(*origin, ":80");
    if (text_starts_with(*origin, "https://"))
        *origin = without_ending(*origin, ":443");
    return true;
}

/* A scheme and a host, with no path or wildcard; or "null", which a page from a file sends. */
static bool is_origin(struct text origin)
{
    if (text_is_name(origin, "null"))
        return true;
    struct text scheme;
    text_split(&origin, ':', &scheme);
    if (scheme.length == 0 || !text_starts_with(origin, "//") || origin.length == 2)
        return false;
    for (size_t i = 2; i < origin.length; i++) {
        if (!is_letter(origin.data[i]) && !is_digit(origin.data[i]) &&
            !strchr(".-_:[]", origin.data[i]))
            return false;
    }
    return true;
}

bool cors_allows_all(const char *origins)
{
    return strcmp(origins, "*") == 0 || text_is_name(text_of(origins), "*");
}

bool cors_origins_valid(const char *origins)
{
    if (cors_allows_all(origins))
        return true;
    struct text list = text_of(origins);
    for (struct text origin; next_origin(&list, &origin);) {
        if (origin.length > 0 && !is_origin(origin))
            return false;
    }
    return true;
}

bool cors_lists(const char *origins, const char *origin)
{
    struct text list = text_of(origins);
    for (struct text listed; origin && next_origin(&list, &listed);) {
        if (listed.length > 0 && text_is_name(listed, origin))
            return true;
    }
    return false;
}
