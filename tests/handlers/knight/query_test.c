/* The parameters that choose a walk. A page's Link header shows how they were understood. */
#include "tests/support/call.h"
#include "tests/support/suite.h"

#include <stdio.h>

static const struct reply *first_step(const char *query)
{
    char target[200];
    ck_assert_int_gt(snprintf(target, sizeof target, "/knight?count=1&%s", query), 0);
    return get(target);
}

static const char *const spellings[][2] = {
    {"piece=knight&board=spiral&start=1&rule=lowest", ""},
    {"piece=&board=&start=&rule=&_=17", ""},
    {"piece=2,1", ""},
    {"piece=%20KNIGHT%20", ""},
    {"piece=knight+1,2", ""},
    {"piece=01%20,%202.0", ""},
    {"piece=1%2C%C2%A02", ""},
    {"piece=1,0", "piece=wazir&"},
    {"piece=1,1", "piece=ferz&"},
    {"piece=1,3", "piece=camel&"},
    {"piece=1,4", "piece=giraffe&"},
    {"piece=2,3", "piece=zebra&"},
    {"piece=3,4", "piece=antelope&"},
    {"piece=ferz+wazir", "piece=king&"},
    {"piece=camel%2Bknight", "piece=wildebeest&"},
    {"piece=camel%20%2B%20knight%2B", "piece=wildebeest&"},
    {"piece=200,0+12,+1", "piece=0,200+1,12&"},
    {"piece=5,5+king+zebra+wildebeest", "piece=wildebeest+king+zebra+5,5&"},
    {"Rule=Chebyshev&START=1000000000&board=+quadrant",
     "board=quadrant&start=1000000000&rule=chebyshev&"},
    {"piece=(1,3)", "piece=camel&"},
    {"piece=(%201%20,%2012%20)-leaper%20%2B%20(Fers)", "piece=ferz+1,12&"},
    {"piece=gnu+dabbaba+alfil+1024,1023", "piece=wildebeest+0,2+2,2+1023,1024&"},
    {"rule=number&base=1&visits=1&trap=STOP", ""},
    {"rule=taxicab,euclidean", "rule=taxicab&"},
    {"rule=taxicab,lowest", "rule=taxicab,number&"},
    {"rule=%20-%20Divisors%20,%20%E2%88%92x,", "rule=-divisors,-x&"},
    {"rule=neighbors%20:%2006,neighbours:0", "rule=neighbours:6,neighbours&"},
    {"base=0&start=0", "base=0&"},
    {"base=0&start=1&radius=9&visits=255&board=Half-Shells",
     "board=half-shells&start=1&base=0&radius=9&visits=255&"},
    {"piece=camel%0D%0A", "piece=camel&"},
};

START_TEST(a_walk_is_understood_however_it_is_typed)
{
    char expected[200];
    ck_assert_int_gt(snprintf(expected, sizeof expected,
                              "Link: </knight?%sfrom=2&count=1>; rel=\"next\"\n", spellings[_i][1]),
                     0);
    ck_assert_str_eq(first_step(spellings[_i][0])->headers, expected);
}
END_TEST

static const char *const wrong_pieces[][3] = {
    {"piece=dragon", "bad-parameter", "'dragon', which is no name or leap"},
    {"piece=12", "bad-parameter", "'12'"},
    {"piece=knight%00", "bad-parameter", "'knight\\x00'"},
    {"piece=0,0", "bad-parameter", "the leap 0,0"},
    {"piece=1,1025", "bad-parameter", "length '1025'"},
    {"piece=-1,2", "bad-parameter", "length '-1'"},
    {"piece=4294967297,2", "bad-parameter", "length '4294967297'"},
    {"piece=1,2,3", "bad-parameter", "a comma after the leap 1,2"},
    {"piece=knight,camel", "bad-parameter", "'knight' beside a comma"},
    {"piece=1.5,2", "bad-syntax", "'1.5'"},
    {"piece=1,", "bad-syntax", "nothing beside a comma"},
    {"piece=,", "bad-syntax", "nothing beside a comma"},
    {"piece=(1,3", "bad-syntax", "a bracket with no partner"},
    {"piece=1,3)", "bad-syntax", "a bracket with no partner"},
    {"piece=)", "bad-parameter", "')'"},
    {"piece=%2B", "bad-parameter", "no leap"},
    {"piece=0,1+0,2+0,3+0,4+0,5", "bad-parameter", "too many parts"},
};

START_TEST(a_wrong_piece_is_named_and_the_right_ones_are_listed)
{
    const struct reply *reply = first_step(wrong_pieces[_i][0]);
    assert_problem(reply, wrong_pieces[_i][1], wrong_pieces[_i][2]);
    assert_problem(reply, wrong_pieces[_i][1],
                   "wazir, dabbaba, ferz, fers, knight, camel, giraffe, alfil, zebra, antelope, "
                   "king, wildebeest, gnu, or up to 4 of those joined by +");
}
END_TEST

static const char *const wrong_values[][2] = {
    {"board=torus", "spiral, quadrant, diamond, zigzag, shells, half-shells or half-zigzag"},
    {"rule=highest", "a rule is lowest, or up to 8 of number, euclidean, taxicab"},
    {"rule=prime:2", "'prime:2', which is no key"},
    {"rule=neighbours:65", "from 0 to 64"},
    {"rule=x,x,x,x,x,x,x,x,x", "too many keys"},
    {"rule=,", "no key"},
    {"base=2", "from 0 to 1"},
    {"radius=-1", "from 0 to 10000000"},
    {"visits=256", "from 1 to 255"},
    {"trap=forward", "stop or back"},
    {"start=10&radius=1", "at (2, -1), outside the radius of 1"},
    {"start=0", "from 1 to 1000000000"},
    {"start=1000000001", "from 1 to 1000000000"},
    {"piece=camel&piece=camel", "repeated"},
    {"peice=camel", "piece, board, start, rule, base, radius, visits, trap, from, count"},
};

START_TEST(any_other_wrong_value_is_told_what_is_allowed)
{
    const char *query = wrong_values[_i][0];
    const struct reply *reply = first_step(query);
    assert_problem(reply, "bad-parameter", wrong_values[_i][1]);
    const char *parameter = json_string_value(json_object_get(reply->json, "parameter"));
    ck_assert(parameter && strncmp(query, parameter, strcspn(query, "=")) == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_walk_is_understood_however_it_is_typed, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_wrong_piece_is_named_and_the_right_ones_are_listed, 0,
                        COUNT_OF(wrong_pieces));
    tcase_add_loop_test(tests, any_other_wrong_value_is_told_what_is_allowed, 0,
                        COUNT_OF(wrong_values));
}
