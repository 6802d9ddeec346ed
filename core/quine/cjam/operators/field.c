#include "core/quine/cjam/operators/field.h"

#include "core/quine/cjam/machine.h"
#include "core/quine/cjam/numbers/cast.h"
#include "core/quine/cjam/numbers/decimal.h"
#include "core/quine/cjam/numbers/integer.h"
#include "core/quine/cjam/numbers/radix.h"
#include "core/quine/cjam/print.h"

#include <math.h>

#define DEFAULT_PRECISION 6
#define MANTISSA_BITS 52
#define MANTISSA_HEX_DIGITS 13
#define EXPONENT_BIAS 1023

static void add(struct field *field, int unit)
{
    write_unit(field->machine, &field->text, (uint16_t)unit);
}

static void add_ascii(struct field *field, const char *text)
{
    write_ascii(field->machine, &field->text, text);
}

static void add_unsigned(struct field *field, uint64_t number, unsigned base)
{
    if (number >= base)
        add_unsigned(field, number / base, base);
    add(field, "0123456789abcdef"[number % base]);
}

void field_widen(struct field *field, int64_t width, size_t index, uint16_t unit)
{
    struct units *text = &field->text;
    if (width <= (int64_t)text->length)
        return;
    size_t missing = (size_t)width - text->length;
    size_t moved = text->length - index;
    machine_afford(field->machine, missing);
    for (size_t i = 0; i < missing; i++)
        add(field, unit);
    memmove(text->data + index + missing, text->data + index, moved * sizeof unit);
    for (size_t i = 0; i < missing; i++)
        text->data[index + i] = unit;
}

static void start_number(struct field *field, bool negative)
{
    if (negative)
        add(field, field->flags & PARENTHESES ? '(' : '-');
    else if (field->flags & (PLUS | SPACE))
        add(field, field->flags & PLUS ? '+' : ' ');
}

/* Zeros that fill the width go in at `first_digit`. */
static void end_number(struct field *field, bool negative, size_t first_digit)
{
    if (negative && (field->flags & PARENTHESES))
        add(field, ')');
    if (field->flags & ZEROS)
        field_widen(field, field->width, first_digit, '0');
}

/* Adds a digit of the whole part, with `after` more of them to come. */
static void add_whole_digit(struct field *field, int digit, size_t after)
{
    add(field, digit);
    if ((field->flags & GROUPS) && after > 0 && after % 3 == 0)
        add(field, ',');
}

void format_integer(struct field *field, struct value integer)
{
    unsigned base = field->letter == 'd' ? 10 : field->letter == 'o' ? 8 : 16;
    bool is_unsigned = base != 10 && integer.type == INTEGER;
    if (is_unsigned && (field->flags & SIGNS))
        machine_stop(field->machine, CJAM_FAILED, "%%%c shows 64 bits without a sign",
                     field->letter);
    bool negative = !is_unsigned && integer_sign(integer) < 0;
    start_number(field, negative);
    if (field->flags & ALTERNATE)
        add_ascii(field, base == 8 ? "0" : "0x");
    size_t first_digit = field->text.length;
    if (is_unsigned) {
        add_unsigned(field, (uint64_t)integer.number, base);
    } else {
        struct units digits = {0};
        write_magnitude(field->machine, &digits, integer, (int)base);
        for (size_t i = 0; i < digits.length; i++)
            add_whole_digit(field, digits.data[i], digits.length - 1 - i);
        heap_release(field->machine, digits.data);
    }
    end_number(field, negative, first_digit);
}

/* Adds the digits with the point before index `point`, and `places` of them after it. */
static void add_decimal(struct field *field, const struct decimal *decimal, int point,
                        int64_t places)
{
    machine_afford(field->machine, (uint64_t)places);
    for (int i = point > 0 ? 0 : point - 1; i < point; i++)
        add_whole_digit(field, decimal_digit(decimal, i), (size_t)(point - 1 - i));
    if (places > 0 || (field->flags & ALTERNATE))
        add(field, '.');
    for (int64_t i = 0; i < places; i++)
        add(field, decimal_digit(decimal, point + i));
}

/* %f, %e and %g round the digits that the float prints with, not its exact value. */
static void add_float(struct field *field, double real)
{
    struct decimal decimal = decimal_of(field->machine, real, DIGITS_FOR_FORMAT);
    int64_t precision = field->precision == ABSENT ? DEFAULT_PRECISION : field->precision;
    if (field->letter == 'f') {
        decimal_round(&decimal, decimal.point + precision);
        add_decimal(field, &decimal, decimal.point, precision);
        return;
    }
    int64_t significant = field->letter == 'e' || precision == 0 ? precision + 1 : precision;
    decimal_round(&decimal, significant);
    int exponent = decimal.point - 1;
    if (field->letter == 'g' && exponent >= -4 && exponent < significant) {
        add_decimal(field, &decimal, decimal.point, significant - decimal.point);
        return;
    }
    add_decimal(field, &decimal, 1, significant - 1);
    add_ascii(field, exponent < 0 ? "e-" : "e+");
    add_ascii(field, magnitude(exponent) < 10 ? "0" : "");
    add_unsigned(field, magnitude(exponent), 10);
}

/* Rounds half to even, so that `digits` hexadecimal digits follow the point. */
static double round_mantissa(double real, int digits, int *exponent)
{
    double scaled = ldexp(frexp(real, exponent), 4 * digits + 1);
    *exponent -= 4 * digits + 1;
    return nearbyint(scaled);
}

/* %a. The zeros that fill the width are counted before those that fill the precision. */
static void add_hexadecimal_float(struct field *field, double real)
{
    int64_t precision = field->precision == 0 ? 1 : field->precision;
    int exponent = 0;
    if (precision > 0 && precision < MANTISSA_HEX_DIGITS && real > 0)
        real = round_mantissa(real, (int)precision, &exponent);
    uint64_t bits = float_bits(real);
    int biased = (int)(bits >> MANTISSA_BITS);
    exponent += real == 0 ? 0 : (biased > 0 ? biased : 1) - EXPONENT_BIAS;

    add_ascii(field, "0x");
    size_t first_digit = field->text.length;
    add_ascii(field, biased > 0 ? "1." : "0.");
    int64_t shown = 0;
    for (bits <<= 64 - MANTISSA_BITS; bits != 0 || shown == 0; bits <<= 4, shown++)
        add_unsigned(field, bits >> 60, 16);
    size_t end_of_digits = field->text.length;
    add(field, 'p');
    write_text(field->machine, &field->text, integer_value(exponent));
    int64_t filled = precision > shown ? precision - shown : 0;
    field_widen(field, (int64_t)field->text.length + filled, end_of_digits, '0');
    if (field->flags & ZEROS)
        field_widen(field, field->width + filled, first_digit, '0');
}

void format_float(struct field *field, struct value real)
{
    if (isnan(real.real)) {
        add_ascii(field, "NaN");
        return;
    }
    bool negative = signbit(real.real);
    start_number(field, negative);
    size_t first_digit = field->text.length;
    if (isinf(real.real)) {
        add_ascii(field, "Infinity");
        field->flags &= ~(unsigned)ZEROS;
    } else if (field->letter == 'a') {
        add_hexadecimal_float(field, fabs(real.real));
    } else {
        add_float(field, real.real);
    }
    end_number(field, negative, first_digit);
}

/* An array is written as Java writes a list: [1, [a, b]]. */
static void add_as_list(struct field *field, struct value value)
{
    if (value.type != ARRAY) {
        write_text(field->machine, &field->text, value);
        return;
    }
    add(field, '[');
    for (size_t i = 0; i < value.array->length; i++) {
        add_ascii(field, i > 0 ? ", " : "");
        add_as_list(field, value.array->items[i]);
    }
    add(field, ']');
}

void format_text(struct field *field, struct value value)
{
    if (value_is_string(field->machine, value))
        write_text(field->machine, &field->text, value);
    else
        add_as_list(field, value);
}

static uint32_t hash_code(struct machine *machine, struct value value);

static uint32_t hash_of_list(struct machine *machine, const struct array *array, uint32_t hash)
{
    for (size_t i = 0; i < array->length; i++)
        hash = 31 * hash + hash_code(machine, array->items[i]);
    return hash;
}

/* Java's hashCode, which its documentation fixes for every type but a block. */
static uint32_t hash_code(struct machine *machine, struct value value)
{
    machine_spend(machine, 1);
    if (value.type == BLOCK)
        machine_stop(machine, CJAM_UNSUPPORTED, "the hash code of a block is random");
    if (value.type == ARRAY)
        return hash_of_list(machine, value.array, 1);
    if (value.type != BIG) {
        uint64_t bits = value.type == FLOAT ? float_bits(value.real) : (uint64_t)value.number;
        return (uint32_t)(bits ^ bits >> 32);
    }
    struct value words = integer_digits(machine, value, integer_value((int64_t)1 << 32));
    uint32_t hash = hash_of_list(machine, words.array, 0);
    value_release(machine, words);
    return integer_sign(value) < 0 ? -hash : hash;
}

void format_hash(struct field *field, struct value value)
{
    struct machine *machine = field->machine;
    add_unsigned(field,
                 value_is_string(machine, value) ? hash_of_list(machine, value.array, 0)
                                                 : hash_code(machine, value),
                 16);
}
