/* Arithmetic. CJam's integers have no bound, so a result past 64 bits is refused, not wrapped. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/print.h"
#include "core/quine/cjam/script.h"
#include "core/quine/cjam/stack.h"

/* A 64-bit division is slow beside the other steps of a loop. */
#define DIVISION_COST 2
#define MOST_DIGITS 64

static int64_t sum(struct machine *machine, int64_t left, int64_t right)
{
    int64_t result;
    if (__builtin_add_overflow(left, right, &result))
        machine_overflow(machine);
    return result;
}

static int64_t product(struct machine *machine, int64_t left, int64_t right)
{
    int64_t result;
    if (__builtin_mul_overflow(left, right, &result))
        machine_overflow(machine);
    return result;
}

/* A character and an integer give a character. Two of a kind give an integer. */
static void push_bits(struct machine *machine, struct value left, struct value right, uint64_t bits)
{
    push(machine, left.type != right.type ? character_value(bits) : integer_value((int64_t)bits));
}

void op_add(struct machine *machine, struct value left, struct value right)
{
    if (left.type == right.type)
        push_integer(machine, sum(machine, left.number, right.number));
    else
        push(machine, character_value((uint64_t)left.number + (uint64_t)right.number));
}

void op_subtract(struct machine *machine, struct value left, struct value right)
{
    int64_t wrapped;
    if (__builtin_sub_overflow(left.number, right.number, &wrapped) && left.type == INTEGER)
        machine_overflow(machine);
    push_bits(machine, left, right, (uint64_t)wrapped);
}

void op_increment(struct machine *machine, struct value operand)
{
    op_add(machine, operand, integer_value(1));
}

void op_decrement(struct machine *machine, struct value operand)
{
    op_add(machine, operand, integer_value(-1));
}

void op_multiply(struct machine *machine, struct value left, struct value right)
{
    push_integer(machine, product(machine, left.number, right.number));
}

static void check_divisor(struct machine *machine, int64_t divisor)
{
    machine_spend(machine, DIVISION_COST);
    if (divisor == 0)
        machine_stop(machine, CJAM_FAILED, "division by zero");
}

void op_divide(struct machine *machine, struct value left, struct value right)
{
    check_divisor(machine, right.number);
    push_integer(machine, right.number == -1 ? product(machine, left.number, -1)
                                             : left.number / right.number);
}

void op_remainder(struct machine *machine, struct value left, struct value right)
{
    check_divisor(machine, right.number);
    push_integer(machine, right.number == -1 ? 0 : left.number % right.number);
}

void op_power(struct machine *machine, struct value left, struct value right)
{
    if (right.number < 0)
        machine_stop(machine, CJAM_UNSUPPORTED,
                     "a negative exponent gives a float, and floats are not supported");
    int64_t result = 1;
    int64_t square = left.number;
    for (int64_t exponent = right.number; exponent > 0; exponent /= 2) {
        machine_spend(machine, 1);
        if (exponent % 2 == 1)
            result = product(machine, result, square);
        if (exponent > 1)
            square = product(machine, square, square);
    }
    push_integer(machine, result);
}

void op_and(struct machine *machine, struct value left, struct value right)
{
    push_bits(machine, left, right, (uint64_t)(left.number & right.number));
}

void op_or(struct machine *machine, struct value left, struct value right)
{
    push_bits(machine, left, right, (uint64_t)(left.number | right.number));
}

void op_xor(struct machine *machine, struct value left, struct value right)
{
    push_bits(machine, left, right, (uint64_t)(left.number ^ right.number));
}

void op_complement(struct machine *machine, struct value operand)
{
    push_integer(machine, ~operand.number);
}

void op_sign(struct machine *machine, struct value operand)
{
    push_integer(machine, (operand.number > 0) - (operand.number < 0));
}

void op_absolute(struct machine *machine, struct value operand)
{
    push_integer(machine, product(machine, operand.number, operand.number < 0 ? -1 : 1));
}

void op_range(struct machine *machine, struct value operand)
{
    if (operand.number < 0)
        machine_stop(machine, CJAM_FAILED, "a range cannot have a negative length");
    struct array *range = array_create(machine, (uint64_t)operand.number);
    for (int64_t i = 0; i < operand.number; i++)
        array_append(machine, range, (struct value){.type = operand.type, .number = i});
    push(machine, array_value(range));
}

void op_digits(struct machine *machine, struct value left, struct value right)
{
    uint64_t rest = magnitude(left.number);
    uint64_t base = magnitude(right.number);
    if (rest == 0) {
        op_wrap(machine, left);
    } else if (base == 0) {
        machine_stop(machine, CJAM_FAILED, "the base is zero");
    } else if (base == 1) {
        struct array *ones = array_create(machine, rest);
        while (ones->length < rest)
            array_append(machine, ones, integer_value(1));
        push(machine, array_value(ones));
    } else {
        struct value digits[MOST_DIGITS];
        size_t first = MOST_DIGITS;
        for (; rest > 0; rest /= base)
            digits[--first] = integer_value((int64_t)(rest % base));
        machine_spend(machine, DIVISION_COST * (MOST_DIGITS - first));
        push(machine, array_of(machine, digits + first, MOST_DIGITS - first));
    }
}

void op_from_digits(struct machine *machine, struct value left, struct value right)
{
    int64_t number = 0;
    for (size_t i = 0; i < left.array->length; i++) {
        struct value digit = left.array->items[i];
        machine_spend(machine, 1);
        if (!(digit.type & SCALAR))
            machine_stop(machine, CJAM_FAILED, "a digit must be an integer or a character, not %s",
                         type_name(digit.type));
        number = product(machine, number, right.number);
        number =
            sum(machine, right.number < 0 ? product(machine, number, -1) : number, digit.number);
    }
    push_integer(machine, number);
}

static void check_filled_string(struct machine *machine, struct value array)
{
    if (array.array->length == 0)
        machine_stop(machine, CJAM_FAILED, "an empty string cannot be converted");
    if (!value_is_string(machine, array))
        machine_stop(machine, CJAM_FAILED, "an array that is no string cannot be converted");
}

void op_to_character(struct machine *machine, struct value operand)
{
    if (operand.type == ARRAY)
        check_filled_string(machine, operand);
    push(machine, character_value((uint64_t)elements_of(&operand).items[0].number));
}

void op_to_integer(struct machine *machine, struct value operand)
{
    if (operand.type != ARRAY) {
        push_integer(machine, operand.number);
        return;
    }
    check_filled_string(machine, operand);
    struct units text = {0};
    write_text(machine, &text, operand);
    bool negative = text.data[0] == '-';
    size_t sign = negative || text.data[0] == '+';
    int64_t number;
    size_t digits = read_digits(machine, text.data + sign, text.length - sign, negative, &number);
    if (digits == 0 || sign + digits < text.length)
        machine_stop(machine, CJAM_FAILED,
                     "the string must be decimal digits, with a sign at most");
    heap_release(machine, text.data);
    push_integer(machine, number);
}
