#include "core/quine/cjam/operators/table.h"

#include "core/quine/cjam/execute.h"
#include "core/quine/cjam/stack.h"
#include "core/quine/format.h"

#define SYMBOL_COUNT 128

/* clang-format off */
#define PLAIN(function) {.plain = (function)}
#define ONE_OPERAND(...) {.arity = UNARY, .overloads = (const struct overload[]){__VA_ARGS__, {0}}}
#define TWO_OPERANDS(...) {.arity = BINARY, .overloads = (const struct overload[]){__VA_ARGS__, {0}}}
#define ON(types, function) {.left = (types), .unary = (function)}
#define IN_ORDER(first, second, function) {.left = (first), .right = (second), .binary = (function)}
#define ANY_ORDER(first, second, function) \
    {.left = (first), .right = (second), .binary = (function), .either_order = true}

/* The first overload that fits is taken. */
static const struct operation operators[SYMBOL_COUNT] = {
    ['!'] = ONE_OPERAND(ON(ANY, op_not)),
    ['#'] = TWO_OPERANDS(IN_ORDER(INTEGER, INTEGER, op_power),
                         IN_ORDER(ARRAY, ARRAY, op_find_run),
                         ANY_ORDER(ARRAY, SCALAR, op_find_element),
                         ANY_ORDER(ARRAY, BLOCK, op_find_index)),
    ['$'] = ONE_OPERAND(ON(INTEGER, op_copy), ON(ARRAY, op_sort), ON(BLOCK, op_sort_by)),
    ['%'] = TWO_OPERANDS(IN_ORDER(INTEGER, INTEGER, op_remainder),
                         ANY_ORDER(ARRAY, INTEGER, op_every_nth),
                         IN_ORDER(ARRAY, ARRAY | CHARACTER, op_split_dropping_empty),
                         ANY_ORDER(ARRAY | INTEGER, BLOCK, op_map)),
    ['&'] = TWO_OPERANDS(ANY_ORDER(SCALAR, INTEGER, op_and),
                         IN_ORDER(ARRAY, ARRAY | SCALAR, op_intersection),
                         IN_ORDER(SCALAR, ARRAY, op_intersection),
                         IN_ORDER(ANY, BLOCK, op_run_if)),
    ['('] = ONE_OPERAND(ON(SCALAR, op_decrement), ON(ARRAY, op_take_first)),
    [')'] = ONE_OPERAND(ON(SCALAR, op_increment), ON(ARRAY, op_take_last)),
    ['*'] = TWO_OPERANDS(IN_ORDER(INTEGER, INTEGER, op_multiply),
                         ANY_ORDER(ARRAY | CHARACTER, INTEGER, op_repeat),
                         ANY_ORDER(BLOCK, INTEGER, op_times),
                         ANY_ORDER(ARRAY, ARRAY | CHARACTER, op_join),
                         ANY_ORDER(ARRAY, BLOCK, op_fold)),
    ['+'] = TWO_OPERANDS(ANY_ORDER(SCALAR, INTEGER, op_add),
                         IN_ORDER(CHARACTER, CHARACTER, op_concatenate),
                         IN_ORDER(ARRAY, ANY, op_concatenate),
                         IN_ORDER(ANY, ARRAY, op_concatenate)),
    [','] = ONE_OPERAND(ON(SCALAR, op_range), ON(ARRAY, op_length), ON(BLOCK, op_filter)),
    ['-'] = TWO_OPERANDS(IN_ORDER(SCALAR, INTEGER, op_subtract),
                         IN_ORDER(CHARACTER, CHARACTER, op_subtract),
                         IN_ORDER(ARRAY, ARRAY | SCALAR, op_difference),
                         IN_ORDER(SCALAR, ARRAY, op_difference)),
    ['/'] = TWO_OPERANDS(IN_ORDER(INTEGER, INTEGER, op_divide),
                         ANY_ORDER(ARRAY, INTEGER, op_chunks),
                         IN_ORDER(ARRAY, ARRAY | CHARACTER, op_split),
                         ANY_ORDER(ARRAY | INTEGER, BLOCK, op_each)),
    [';'] = ONE_OPERAND(ON(ANY, op_drop)),
    ['<'] = TWO_OPERANDS(ANY_ORDER(ARRAY, INTEGER, op_before), IN_ORDER(ANY, ANY, op_less)),
    ['='] = TWO_OPERANDS(IN_ORDER(SCALAR, SCALAR, op_same_number),
                         IN_ORDER(ARRAY, ARRAY, op_same),
                         IN_ORDER(BLOCK, BLOCK, op_same),
                         ANY_ORDER(ARRAY, INTEGER, op_element),
                         ANY_ORDER(ARRAY, BLOCK, op_find_item)),
    ['>'] = TWO_OPERANDS(ANY_ORDER(ARRAY, INTEGER, op_from), IN_ORDER(ANY, ANY, op_greater)),
    ['?'] = PLAIN(op_choose),
    ['@'] = PLAIN(op_rotate),
    ['['] = PLAIN(stack_mark),
    ['\\'] = TWO_OPERANDS(IN_ORDER(ANY, ANY, op_swap)),
    [']'] = PLAIN(stack_gather),
    ['^'] = TWO_OPERANDS(IN_ORDER(SCALAR, SCALAR, op_xor),
                         IN_ORDER(ARRAY | SCALAR, ARRAY | SCALAR, op_symmetric_difference)),
    ['_'] = {.arity = UNARY, .plain = op_duplicate},
    ['`'] = ONE_OPERAND(ON(ANY, op_represent)),
    ['a'] = ONE_OPERAND(ON(ANY, op_wrap)),
    ['b'] = TWO_OPERANDS(IN_ORDER(INTEGER, INTEGER, op_digits),
                         ANY_ORDER(ARRAY, INTEGER, op_from_digits)),
    ['c'] = ONE_OPERAND(ON(SCALAR | ARRAY, op_to_character)),
    ['g'] = ONE_OPERAND(ON(INTEGER, op_sign), ON(BLOCK, op_do_popping), ON(ARRAY, op_fetch)),
    ['h'] = ONE_OPERAND(ON(BLOCK, op_do_keeping)),
    ['i'] = ONE_OPERAND(ON(SCALAR | ARRAY, op_to_integer)),
    ['l'] = PLAIN(op_read_line),
    ['o'] = ONE_OPERAND(ON(ANY, op_print)),
    ['p'] = ONE_OPERAND(ON(ANY, op_print_representation)),
    ['q'] = PLAIN(op_read_all),
    ['r'] = PLAIN(op_read_word),
    ['s'] = ONE_OPERAND(ON(ANY, op_to_string)),
    ['t'] = PLAIN(op_set_element),
    ['w'] = TWO_OPERANDS(IN_ORDER(BLOCK, BLOCK, op_while)),
    ['z'] = ONE_OPERAND(ON(INTEGER, op_absolute), ON(ARRAY, op_transpose)),
    ['|'] = TWO_OPERANDS(ANY_ORDER(SCALAR, INTEGER, op_or),
                         IN_ORDER(ARRAY, ARRAY | SCALAR, op_union),
                         IN_ORDER(SCALAR, ARRAY, op_union),
                         IN_ORDER(ANY, BLOCK, op_run_unless)),
    ['~'] = ONE_OPERAND(ON(INTEGER, op_complement), ON(BLOCK, run_block),
                        ON(CHARACTER, op_evaluate), ON(ARRAY, op_evaluate_or_spread)),
};

static const struct operation extended_operators[SYMBOL_COUNT] = {
    ['&'] = TWO_OPERANDS(IN_ORDER(ANY, ANY, op_logical_and)),
    ['<'] = TWO_OPERANDS(IN_ORDER(ANY, ANY, op_minimum)),
    ['>'] = TWO_OPERANDS(IN_ORDER(ANY, ANY, op_maximum)),
    ['|'] = TWO_OPERANDS(IN_ORDER(ANY, ANY, op_logical_or)),
};
/* clang-format on */

static const struct operation *find_in(const struct operation *table, int symbol)
{
    bool known = symbol < SYMBOL_COUNT && (table[symbol].plain || table[symbol].overloads);
    return known ? &table[symbol] : NULL;
}

const struct operation *find_operator(int symbol)
{
    return find_in(operators, symbol);
}

const struct operation *find_extended_operator(int symbol)
{
    return find_in(extended_operators, symbol);
}

static bool fits(const struct overload *overload, enum type left, enum type right)
{
    return (overload->left & left) && (overload->right & right);
}

/* The types that would have done in the place of the last operand: "an integer or an array". */
struct type_list {
    char text[sizeof "an integer or a character or an array or a block"];
};

static struct type_list list_types(const struct overload *overload, enum type left)
{
    unsigned types = 0;
    for (; overload->left; overload++) {
        if (overload->unary || (overload->either_order && (overload->right & left)))
            types |= overload->left;
        if (overload->left & left)
            types |= overload->right;
    }
    struct type_list list = {"nothing"};
    size_t length = 0;
    for (unsigned type = INTEGER; type <= BLOCK; type <<= 1) {
        if (types & type)
            length = format_append(list.text, sizeof list.text, length, "%s%s",
                                   length > 0 ? " or " : "", type_name(type));
    }
    return list;
}

static void apply_unary(struct machine *machine, const struct overload *overloads)
{
    struct value operand = pop(machine);
    for (const struct overload *overload = overloads; overload->left; overload++) {
        if (overload->left & operand.type) {
            overload->unary(machine, operand);
            value_release(machine, operand);
            return;
        }
    }
    machine_stop(machine, CJAM_FAILED, "it needs %s, not %s",
                 list_types(overloads, operand.type).text, type_name(operand.type));
}

static void apply_binary(struct machine *machine, const struct overload *overloads)
{
    struct value top = pop(machine);
    struct value below = pop(machine);
    for (const struct overload *overload = overloads; overload->left; overload++) {
        if (fits(overload, below.type, top.type))
            overload->binary(machine, below, top);
        else if (overload->either_order && fits(overload, top.type, below.type))
            overload->binary(machine, top, below);
        else
            continue;
        value_release(machine, below);
        value_release(machine, top);
        return;
    }
    machine_stop(machine, CJAM_FAILED, "after %s it takes %s, not %s", type_name(below.type),
                 list_types(overloads, below.type).text, type_name(top.type));
}

void apply_operator(struct machine *machine, const struct operation *operation)
{
    if (operation->plain)
        operation->plain(machine);
    else if (operation->arity == UNARY)
        apply_unary(machine, operation->overloads);
    else
        apply_binary(machine, operation->overloads);
}
