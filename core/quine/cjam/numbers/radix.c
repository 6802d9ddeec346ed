#include "core/quine/cjam/numbers/radix.h"

#include "core/quine/cjam/machine.h"
#include "core/quine/cjam/numbers/integer.h"
#include "core/quine/cjam/numbers/limbs.h"
#include "core/quine/cjam/unicode.h"

#define DIGIT_COST 3

/* Appends the digits lowest first, with zeros up to `least` of them. The array has the room. */
static void split_limb(struct machine *machine, struct array *digits, uint64_t limb, uint64_t base,
                       int least)
{
    size_t length = digits->length;
    for (; limb > 0 || least > 0; limb /= base, least--)
        digits->items[length++] = integer_value((int64_t)(limb % base));
    machine_spend(machine, DIGIT_COST * (length - digits->length));
    digits->length = length;
}

/* Each pass over the number divides out as many digits as a limb can hold. */
static void split_big(struct machine *machine, struct array *digits, struct view view,
                      uint64_t base)
{
    machine_afford(machine,
                   (uint64_t)view.size * (uint64_t)view.size / 2 / DIVIDED_LIMBS_AN_OPERATION);
    uint64_t power = base;
    int count = 1;
    for (uint64_t next; !__builtin_mul_overflow(power, base, &next); count++)
        power = next;
    struct big *rest = big_copy(machine, view, view.size);
    while (rest->size > 1) {
        machine_spend(machine, (size_t)rest->size / DIVIDED_LIMBS_AN_OPERATION);
        uint64_t limb = mpn_divrem_1(rest->limbs, 0, rest->limbs, rest->size, power);
        split_limb(machine, digits, limb, base, count);
        rest->size -= rest->limbs[rest->size - 1] == 0;
    }
    split_limb(machine, digits, rest->limbs[0], base, 0);
    heap_release(machine, rest);
}

static void split_by_big_base(struct machine *machine, struct array *digits, struct value integer,
                              struct value base)
{
    struct value rest = integer_absolute(machine, integer);
    do {
        struct division division = integer_divide(machine, rest, base);
        array_append(machine, digits, division.remainder);
        value_release(machine, rest);
        rest = division.quotient;
    } while (integer_sign(rest) > 0);
}

/* Exact for small operands, whose digits a program may keep by the thousand. */
static uint64_t room_for_digits(struct value integer, struct value base)
{
    if ((integer.type | base.type) != INTEGER)
        return integer_bit_count(integer) / (integer_bit_count(base) - 1) + 1;
    uint64_t count = 1;
    for (uint64_t power = (uint64_t)base.number; power <= magnitude(integer.number);) {
        count++;
        if (__builtin_mul_overflow(power, (uint64_t)base.number, &power))
            break;
    }
    return count;
}

struct value integer_digits(struct machine *machine, struct value integer, struct value base)
{
    struct view view = VIEW_OF(integer);
    struct array *digits = array_create(machine, room_for_digits(integer, base));
    if (base.type == BIG)
        split_by_big_base(machine, digits, integer, base);
    else if (integer.type == BIG)
        split_big(machine, digits, view, (uint64_t)base.number);
    else
        split_limb(machine, digits, view.limbs[0], (uint64_t)base.number, 1);
    for (size_t low = 0, high = digits->length - 1; low < high; low++, high--) {
        struct value digit = digits->items[low];
        digits->items[low] = digits->items[high];
        digits->items[high] = digit;
    }
    return array_value(digits);
}

/* Digits gather in 64 bits while they fit, so the big part is multiplied far less often. */
static bool add_to_low(struct horner *horner, struct value digit)
{
    int64_t scale;
    int64_t low;
    if ((horner->base.type | digit.type) != INTEGER ||
        __builtin_mul_overflow(horner->scale, horner->base.number, &scale) ||
        __builtin_mul_overflow(horner->low, horner->base.number, &low) ||
        __builtin_add_overflow(low, digit.number, &low))
        return false;
    horner->scale = scale;
    horner->low = low;
    return true;
}

static void add_to_high(struct machine *machine, struct horner *horner, struct value scale,
                        struct value addend)
{
    integer_update(machine, &horner->high, integer_multiply, scale);
    integer_update(machine, &horner->high, integer_add, addend);
}

struct value horner_finish(struct machine *machine, struct horner *horner)
{
    add_to_high(machine, horner, integer_value(horner->scale), integer_value(horner->low));
    horner->scale = 1;
    horner->low = 0;
    return horner->high;
}

void horner_add(struct machine *machine, struct horner *horner, struct value digit)
{
    machine_spend(machine, 1);
    if (add_to_low(horner, digit))
        return;
    horner_finish(machine, horner);
    if (!add_to_low(horner, digit))
        add_to_high(machine, horner, horner->base, digit);
}

bool integer_parse(struct machine *machine, const uint16_t *text, size_t length,
                   struct value *integer)
{
    size_t first = length > 0 && (text[0] == '-' || text[0] == '+');
    for (size_t i = first; i < length; i++) {
        if (unicode_digit(text[i]) < 0)
            return false;
    }
    if (first == length)
        return false;
    int sign = text[0] == '-' ? -1 : 1;
    struct horner horner = horner_start(integer_value(10));
    for (size_t i = first; i < length; i++)
        horner_add(machine, &horner, integer_value((int64_t)sign * unicode_digit(text[i])));
    *integer = horner_finish(machine, &horner);
    return true;
}
