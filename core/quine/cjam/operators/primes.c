/* Primes and factors, which CJam offers for 64-bit integers only. */
#include "core/quine/cjam/operators/operators.h"

#include "core/quine/cjam/stack.h"

#include <gmp.h>

/* Smaller factors are found by trial division. */
#define TRIAL_LIMIT 256

#define WIDE_PRODUCT_COST 5
#define MOST_FACTORS 63

/* Pollard's method multiplies this many differences together for each gcd. */
#define STEPS_A_GCD 32

/* Many processors divide 32 bits much faster than 64. */
static uint64_t divide(uint64_t number, uint32_t divisor)
{
    return number <= UINT32_MAX ? (uint32_t)number / divisor : number / divisor;
}

static uint64_t multiply_modulo(struct machine *machine, uint64_t left, uint64_t right,
                                uint64_t modulus)
{
    if (modulus <= UINT32_MAX) {
        machine_spend(machine, 1);
        return left * right % modulus;
    }
    machine_spend(machine, WIDE_PRODUCT_COST);
    mp_limb_t product[2] = {left};
    product[1] = mpn_mul_1(product, product, 1, right);
    return mpn_mod_1(product, 2, modulus);
}

/* One round of Miller and Rabin's test, for an odd number above the base. */
static bool is_strong_probable_prime(struct machine *machine, uint64_t number, uint64_t base)
{
    int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            power = multiply_modulo(machine, power, base, number);
        base = multiply_modulo(machine, base, base, number);
    }
    if (power == 1)
        return true;
    for (; twos > 1 && power != number - 1; twos--)
        power = multiply_modulo(machine, power, power, number);
    return power == number - 1;
}

static bool is_prime(struct machine *machine, uint64_t number)
{
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < sizeof bases; i++) {
        machine_spend(machine, 1);
        if (number < (uint64_t)bases[i] * bases[i])
            return true;
        if (divide(number, bases[i]) * bases[i] == number)
            return false;
    }
    /* These are the least composites that pass for two bases and for four. None passes for all. */
    size_t rounds = number < 1373653 ? 2 : number < 3215031751 ? 4 : sizeof bases;
    for (size_t i = 0; i < rounds; i++) {
        if (!is_strong_probable_prime(machine, number, bases[i]))
            return false;
    }
    return true;
}

void op_is_prime(struct machine *machine, struct value operand)
{
    push_integer(machine, operand.number > 1 && is_prime(machine, (uint64_t)operand.number));
}

static uint64_t gcd(struct machine *machine, uint64_t left, uint64_t right)
{
    machine_spend(machine, 1);
    return right == 0 ? left : gcd(machine, right, left % right);
}

/*
 * Pollard's rho method with Brent's cycle finding, on x * x + increment. It returns the composite
 * itself when it meets all the factors in one batch.
 */
static uint64_t try_to_split(struct machine *machine, uint64_t composite, uint64_t increment,
                             uint64_t batch)
{
    uint64_t saved = 2;
    uint64_t x = 2;
    uint64_t product = 1;
    for (uint64_t step = 1;; step++) {
        x = (multiply_modulo(machine, x, x, composite) + increment) % composite;
        product = multiply_modulo(machine, product, x > saved ? x - saved : saved - x, composite);
        uint64_t divisor = step % batch == 0 ? gcd(machine, composite, product) : 1;
        if (divisor > 1)
            return divisor;
        if ((step & (step - 1)) == 0)
            saved = x;
    }
}

struct factors {
    int64_t primes[MOST_FACTORS]; /* ascending */
    size_t count;
};

static void add_factor(struct factors *factors, int64_t prime)
{
    size_t place = factors->count++;
    for (; place > 0 && factors->primes[place - 1] > prime; place--)
        factors->primes[place] = factors->primes[place - 1];
    factors->primes[place] = prime;
}

/* The number is a prime, or has no factor below TRIAL_LIMIT. */
static void add_large_factors(struct machine *machine, struct factors *factors, uint64_t number)
{
    if (number < (uint64_t)TRIAL_LIMIT * TRIAL_LIMIT || is_prime(machine, number)) {
        add_factor(factors, (int64_t)number);
        return;
    }
    uint64_t divisor = try_to_split(machine, number, 1, STEPS_A_GCD);
    for (uint64_t increment = 1; divisor == number; increment++)
        divisor = try_to_split(machine, number, increment, 1);
    add_large_factors(machine, factors, divisor);
    add_large_factors(machine, factors, number / divisor);
}

/* 2, 3, and then the numbers that neither divides. */
static uint32_t next_trial(uint32_t trial)
{
    return trial + (trial == 2 ? 1 : trial % 6 == 1 ? 4 : 2);
}

/* A number below 2 counts as its own only factor. */
static void find_factors(struct machine *machine, int64_t number, struct factors *factors)
{
    factors->count = 0;
    if (number < 2) {
        add_factor(factors, number);
        return;
    }
    uint64_t rest = (uint64_t)number;
    for (uint32_t trial = 2; trial < TRIAL_LIMIT && (uint64_t)trial * trial <= rest;) {
        machine_spend(machine, 1);
        uint64_t quotient = divide(rest, trial);
        if (quotient * trial == rest) {
            add_factor(factors, trial);
            rest = quotient;
        } else {
            trial = next_trial(trial);
        }
    }
    add_large_factors(machine, factors, rest);
}

void op_factors(struct machine *machine, struct value operand)
{
    struct factors factors;
    find_factors(machine, operand.number, &factors);
    struct array *primes = array_create(machine, factors.count);
    for (size_t i = 0; i < factors.count; i++)
        array_append(machine, primes, integer_value(factors.primes[i]));
    push(machine, array_value(primes));
}

void op_factor_powers(struct machine *machine, struct value operand)
{
    struct factors factors;
    find_factors(machine, operand.number, &factors);
    struct array *powers = array_create(machine, factors.count);
    for (size_t start = 0, end = 0; start < factors.count; start = end) {
        while (end < factors.count && factors.primes[end] == factors.primes[start])
            end++;
        struct value pair[] = {integer_value(factors.primes[start]),
                               integer_value((int64_t)(end - start))};
        array_append(machine, powers, array_of(machine, pair, 2));
    }
    push(machine, array_value(powers));
}
