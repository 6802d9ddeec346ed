/* e%, which reads a format as Java's String.format does. field.c writes each value. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/operators/field.h"
#include "core/quine/cjam/print.h"
#include "core/quine/cjam/stack.h"

#define SPECIFIER_COST 8

/* In the order of the flags' bits. */
static const char flag_symbols[] = "-#+ 0,(<";

enum precision_use {
    REFUSED,
    CUTS_TEXT,
    COUNTS_DIGITS,
};

static const struct conversion {
    const char *letters;
    unsigned flags;
    enum precision_use precision;
    enum type types; /* 0 if it takes no argument */
    field_function *format;
    const char *text; /* in place of `format` */
} conversions[] = {
    {"d", COMMON | SIGNS | ZEROS | GROUPS, REFUSED, WHOLE, format_integer, NULL},
    {"oxX", COMMON | SIGNS | ZEROS | ALTERNATE, REFUSED, WHOLE, format_integer, NULL},
    {"f", COMMON | SIGNS | ZEROS | GROUPS | ALTERNATE, COUNTS_DIGITS, FLOAT, format_float, NULL},
    {"eE", COMMON | SIGNS | ZEROS | ALTERNATE, COUNTS_DIGITS, FLOAT, format_float, NULL},
    {"gG", COMMON | SIGNS | ZEROS | GROUPS, COUNTS_DIGITS, FLOAT, format_float, NULL},
    {"aA", COMMON | PLUS | SPACE | ZEROS | ALTERNATE, COUNTS_DIGITS, FLOAT, format_float, NULL},
    {"sS", COMMON, CUTS_TEXT, ANY, format_text, NULL},
    {"cC", COMMON, REFUSED, CHARACTER, format_text, NULL},
    {"hH", COMMON, CUTS_TEXT, ANY, format_hash, NULL},
    {"bB", COMMON, CUTS_TEXT, ANY, NULL, "true"},
    {"%", LEFT, REFUSED, 0, NULL, "%"},
    {"n", 0, REFUSED, 0, NULL, "\n"},
};

struct formatter {
    struct machine *machine;
    const struct array *format;
    size_t next;
    struct elements arguments;
    int64_t in_turn;  /* how many arguments have been taken without naming a position */
    int64_t previous; /* the position of the latest argument, or 0 */
    struct units out;
};

/* The next unit of the format if it is ASCII, and otherwise or at the end 0. */
static int look(const struct formatter *formatter)
{
    const struct array *format = formatter->format;
    int64_t unit = formatter->next < format->length ? format->items[formatter->next].number : 0;
    return unit < 0x80 ? (int)unit : 0;
}

static bool skip(struct formatter *formatter, int unit)
{
    bool found = look(formatter) == unit;
    formatter->next += found;
    return found;
}

static _Noreturn void refuse(const struct formatter *formatter, const char *reason)
{
    machine_stop(formatter->machine, CJAM_FAILED, "at character %zu of the format, %s",
                 formatter->next, reason);
}

static int64_t read_number(struct formatter *formatter)
{
    int64_t number = ABSENT;
    for (int unit; (unit = look(formatter)) >= '0' && unit <= '9'; formatter->next++) {
        machine_spend(formatter->machine, 1);
        number = (number == ABSENT ? 0 : number * 10) + unit - '0';
        if (number > INT32_MAX)
            refuse(formatter, "a number is past 32 bits");
    }
    return number;
}

/* Reads what stands between the % and the letter. */
static void read_options(struct formatter *formatter, struct field *field)
{
    size_t start = formatter->next;
    field->position = read_number(formatter);
    if (field->position == ABSENT || !skip(formatter, '$')) {
        field->position = ABSENT;
        formatter->next = start;
    }
    if (field->position == 0)
        refuse(formatter, "arguments count from 1");
    for (const char *symbol; look(formatter) && (symbol = strchr(flag_symbols, look(formatter)));) {
        unsigned flag = 1U << (symbol - flag_symbols);
        formatter->next++;
        if (field->flags & flag)
            refuse(formatter, "a flag is repeated");
        field->flags |= flag;
    }
    field->width = read_number(formatter);
    bool has_point = skip(formatter, '.');
    field->precision = has_point ? read_number(formatter) : ABSENT;
    if (has_point && field->precision == ABSENT)
        refuse(formatter, "a precision must follow the point");
}

static const struct conversion *read_letter(struct formatter *formatter, struct field *field)
{
    int letter = look(formatter);
    formatter->next++;
    if (letter == 't' || letter == 'T')
        machine_stop(formatter->machine, CJAM_UNSUPPORTED,
                     "dates are not supported, since they depend on the clock's time zone");
    field->upper_case = letter >= 'A' && letter <= 'Z';
    field->letter = field->upper_case ? letter - 'A' + 'a' : letter;
    for (size_t i = 0; letter && i < sizeof conversions / sizeof conversions[0]; i++) {
        if (strchr(conversions[i].letters, letter))
            return &conversions[i];
    }
    refuse(formatter, "one of the letters d, o, x, f, e, g, a, s, c, h, b and n, or %, must stand");
}

static void check_options(const struct formatter *formatter, const struct field *field,
                          const struct conversion *conversion)
{
    unsigned flags = field->flags;
    if ((flags & ~conversion->flags) || (field->letter == 'n' && field->width != ABSENT))
        refuse(formatter, "the letter does not take these flags");
    if (((flags & LEFT) && (flags & ZEROS)) || ((flags & PLUS) && (flags & SPACE)))
        refuse(formatter, "two flags contradict each other");
    if ((flags & (LEFT | ZEROS)) && field->width == ABSENT)
        refuse(formatter, "the flags need a width");
    if (field->precision != ABSENT && conversion->precision == REFUSED)
        refuse(formatter, "the letter takes no precision");
}

static struct value take_argument(struct formatter *formatter, const struct field *field,
                                  enum type types)
{
    if (!(field->flags & SAME_ARGUMENT))
        formatter->previous = field->position == ABSENT ? ++formatter->in_turn : field->position;
    if (formatter->previous == 0 || (size_t)formatter->previous > formatter->arguments.count)
        refuse(formatter, "there is no such argument");
    struct value argument = formatter->arguments.items[formatter->previous - 1];
    if (!(argument.type & types))
        machine_stop(formatter->machine, CJAM_FAILED, "%%%c cannot format %s", field->letter,
                     type_name(argument.type));
    return argument;
}

static void write_field(struct formatter *formatter)
{
    struct machine *machine = formatter->machine;
    machine_spend(machine, SPECIFIER_COST);
    struct field field = {.machine = machine};
    read_options(formatter, &field);
    const struct conversion *conversion = read_letter(formatter, &field);
    check_options(formatter, &field, conversion);
    struct value argument = {0};
    if (conversion->types)
        argument = take_argument(formatter, &field, conversion->types);
    if (conversion->format)
        conversion->format(&field, argument);
    else
        write_ascii(machine, &field.text, conversion->text);

    if (conversion->precision == CUTS_TEXT && (uint64_t)field.precision < field.text.length)
        field.text.length = (size_t)field.precision;
    if (field.upper_case) {
        struct units lower = field.text;
        field.text = (struct units){0};
        write_upper_case(machine, &field.text, &lower);
        heap_release(machine, lower.data);
    }
    field_widen(&field, field.width, field.flags & LEFT ? field.text.length : 0, ' ');
    for (size_t i = 0; i < field.text.length; i++)
        write_unit(machine, &formatter->out, field.text.data[i]);
    heap_release(machine, field.text.data);
}

void op_format(struct machine *machine, struct value left, struct value right)
{
    bool in_order = value_is_string(machine, left);
    if (!in_order && !value_is_string(machine, right))
        machine_stop(machine, CJAM_FAILED, "it needs a string as the format");
    struct formatter formatter = {.machine = machine,
                                  .format = in_order ? left.array : right.array,
                                  .arguments = elements_of(in_order ? &right : &left)};
    while (formatter.next < formatter.format->length) {
        uint16_t unit = (uint16_t)formatter.format->items[formatter.next++].number;
        if (unit == '%')
            write_field(&formatter);
        else
            write_unit(machine, &formatter.out, unit);
    }
    push(machine, string_of(machine, formatter.out.data, formatter.out.length));
    heap_release(machine, formatter.out.data);
}
