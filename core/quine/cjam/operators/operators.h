/*
 * What the operators do; table.c says which symbol and operand types lead to each. They borrow
 * their operands and push their results.
 */
#pragma once

#include "core/quine/cjam/value.h"

typedef void plain_function(struct machine *machine); /* pops for itself */
typedef void unary_function(struct machine *machine, struct value operand);
typedef void binary_function(struct machine *machine, struct value left, struct value right);

/* numbers.c */
unary_function op_decrement, op_increment, op_complement, op_sign, op_absolute, op_to_integer,
    op_to_character, op_range;
binary_function op_add, op_subtract, op_multiply, op_divide, op_remainder, op_power, op_and, op_or,
    op_xor, op_digits, op_from_digits;

/* arrays.c */
plain_function op_set_element;
unary_function op_wrap, op_length, op_take_first, op_take_last, op_transpose;
binary_function op_concatenate, op_repeat, op_join, op_element, op_before, op_from, op_every_nth,
    op_chunks;

/* search.c */
binary_function op_find_element, op_find_run, op_split, op_split_dropping_empty, op_difference,
    op_intersection, op_union, op_symmetric_difference;

/* sort.c */
unary_function op_sort, op_sort_by;

/* logic.c */
plain_function op_choose;
unary_function op_not;
binary_function op_same, op_same_number, op_less, op_greater, op_minimum, op_maximum, op_run_if,
    op_run_unless, op_logical_and, op_logical_or;

/* loops.c */
unary_function op_filter, op_do_popping, op_do_keeping;
binary_function op_each, op_map, op_fold, op_times, op_while, op_find_index, op_find_item;

/* shuffle.c */
plain_function op_duplicate, op_rotate;
unary_function op_drop, op_copy;
binary_function op_swap;

/* text.c */
plain_function op_read_all, op_read_line, op_read_word;
unary_function op_to_string, op_represent, op_print, op_print_representation, op_evaluate,
    op_evaluate_or_spread, op_fetch;

/* A loop's items are an array's elements, or the integers below an integer. */
static inline int64_t item_count(struct value items)
{
    return items.type == ARRAY ? (int64_t)items.array->length : items.number;
}

/* Borrowed. */
static inline struct value item_at(struct value items, int64_t index)
{
    return items.type == ARRAY ? items.array->items[index] : integer_value(index);
}
