/* Gomoku records: PGN, psq and SGF. */
#include "tests/handlers/tictactoe/replies.h"

#include <stdio.h>

#define PLAYOK "[Black \"Ann\"]\n[White \"Bob\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n"

/* Black's last move makes six in a row. */
#define OVERLINE "1. a8 a1 2. b8 c1 3. c8 e1 4. e8 g1 5. f8 i1 6. d8"

static const struct exchange_case readings[] = {
    {CSV,
     PLAYOK "1. h8 a1 2. i8 white 3. -- a2 4. j8 a3 5. k8\na4 6. l8 1-0\n\n" PLAYOK "1. a1 black *",
     "\n1,Ann Bob,win,1,9,\n9,Ann Bob,ongoing,,,\n"},
    {CSV, PLAYOK OVERLINE, ",ongoing,"},
    {CSV "&exact=false", PLAYOK OVERLINE, ",win,1,11,"},
    {CSV "&k=3", PLAYOK OVERLINE, ",win,1,5,"},
    {CSV, "[Event \"?\"]\n" OVERLINE, ",win,1,11,"},
    {BATCH "?echo=1&notation=a1", PLAYOK "1.h8! {a [note]} 1...i9 $1 (1... a1 (b2)) ; c3\n2. j8?",
     "\"game\":{\"width\":15,\"height\":15,\"k\":5,\"exact\":true,\"moves\":[\"h8\",\"i9\","
     "\"j8\"]"},
    {BATCH, "\n[Black \"A \\\"B\\\"\"][White \"C \"D\"\"][White \"E\"] 1. h8 0-1\nThe end\n",
     "\"row\":2,\"fields\":{\"Black\":\"A \\\"B\\\"\",\"White\":\"C \\\"D\\\"\"}}],"},
    {BATCH "?skip_rows=1", "My games\n" PLAYOK "1. h8 0-1\nThe end\n",
     "\"read\":{\"format\":\"pgn\",\"header\":null,\"skipped\":[1,8],"},
    {CSV, PLAYOK PLAYOK "1. h8 *\n1. h8 *",
     "\n1,Ann Bob,ongoing,,,\n6,Ann Bob,ongoing,,,\n12,,ongoing,"},
    {CSV "&winner_column=result", PLAYOK "1. h8 1-0", ",ongoing,,,,false\n"},
    {BATCH "?echo=1",
     "Piskvorky 20x16, 11:11, 0\r\n20,16,40\r\n1,1,47\r\none.exe\r\n2,2,0\r\n-1\r\n",
     "\"game\":{\"width\":20,\"height\":16,\"k\":5,\"exact\":false,\"moves\":[320,1]"},
    {BATCH, "Piskvorky 20x20, 11:11, 0\n1,1,47\none.exe\n-1\n",
     "\"format\":\"psq\",\"header\":null,\"skipped\":[3,4]"},
    {BATCH "?echo=1", "(;FF[4]GM[4]SZ[9]\n;B[aa]C[a; B[bb\\] (]\n(;W[ia](;B[ab])(;B[ac]))(;W[ii]))",
     "\"game\":{\"width\":9,\"height\":9,\"k\":5,\"exact\":false,\"moves\":[1,9,10]"},
    {BATCH "?echo=1", "(;GM[4];W[aa];B[oo])", "\"moves\":[1,225],\"first\":\"o\""},
    {BATCH, "(;GM[4]PB[Ann]PW[B\\]])", "{\"label\":\"Ann B]\",\"result\":\"ongoing\""},
    {BATCH, "(;GM[4])\nnotes (;GM[4])", "\"row\":2,\"fields\":{\"GM\":\"4\"}}]"},
    {CSV "&k=1&winner_column=RE", "(;GM[4]RE[B+R];B[aa])(;GM[4]RE[W+];B[aa])",
     ",true\n1,,win,1,1,,false\n"},
};

START_TEST(a_record_gives_its_game_and_rules)
{
    assert_case(readings[_i]);
}
END_TEST

#define THEN_PGN "\n" PLAYOK "1. h8"
#define THEN_PSQ "\nPiskvorky 20x20, 11:11, 0\n1,1,0"
#define THEN_SGF "(;GM[4];B[aa])"

static const struct exchange_case bad_games[] = {
    {BATCH, PLAYOK "1. h8 h8 2. i9 1-0" THEN_PGN,
     "line 1: move 2 is 'h8', a cell that was already"},
    {BATCH, PLAYOK "1. h8 5" THEN_PGN, "move 2 is '5'"},
    {BATCH, PLAYOK "1. h8 {i9" THEN_PGN, "the { on line 6 is never closed"},
    {BATCH, "[Black \"a\"]\n[White b]\n1. h8" THEN_PGN, "on line 2 is no tag"},
    {BATCH, "[GameType \"20\"]\n1. e4 e5" THEN_PGN, "GameType is '20'"},
    {BATCH, "[GameType \"61,21\"]\n1. h8" THEN_PGN, "size is '21'"},
    {BATCH, "[GameType \"61,3\"]\n1. a1" THEN_PGN, "k is 5"},
    {BATCH, "Piskvorky 15x15, 11:11, 0\n1,1,0\n16,1,0\n2,2,0" THEN_PSQ,
     "move 2 is '16,1,0', which is off"},
    {BATCH, "Piskvorky 30x30, 11:11, 0\n1,1,0" THEN_PSQ, "size is '30x30'"},
    {BATCH, "Piskvorky 20x20, 11:11, 01,1,402,2,47" THEN_PSQ, "--data-binary"},
    {BATCH, "(;GM[1];B[aa])" THEN_SGF, "GM is '1'"},
    {BATCH, "(;B[aa])" THEN_SGF, "GM is missing"},
    {BATCH, "(;GM[4];B[aa];B[bb])" THEN_SGF, "Black's second in a row\",\"move\":2"},
    {BATCH, "(;GM[4];B[aa];W[])" THEN_SGF, "nobody may pass"},
    {BATCH, "(;GM[4];B[tt])" THEN_SGF, "off the 15 by 15 board"},
    {BATCH, "(;GM[4]AB[aa][bb];W[cc])" THEN_SGF, "'AB' sets up stones"},
    {BATCH, "(;GM[4];[aa])" THEN_SGF, "no property"},
    {BATCH, THEN_SGF "(;GM[4];B[aa", "the file ends before"},
};

START_TEST(a_bad_record_is_named_and_costs_no_other_its_verdict)
{
    const struct reply *reply = post(bad_games[_i].target, bad_games[_i].body);
    assert_holds(reply, bad_games[_i].expected);
    assert_holds(reply, "\"ongoing\":1,\"invalid\":1}");
}
END_TEST

START_TEST(options_for_tables_are_refused)
{
    assert_problem(post(BATCH "?moves_columns=1", THEN_SGF), "bad-parameter", "is for tables");
    assert_problem(post(BATCH "?skip_columns=1", THEN_PSQ), "bad-parameter", "this file is psq");
    assert_problem(post(BATCH "?winner_column=Winner", THEN_PGN), "bad-parameter", "or tag");
}
END_TEST

START_TEST(a_record_may_have_100_tags)
{
    char file[2000];
    size_t length = 0;
    for (int i = 1; i <= 101; i++) {
        length += (size_t)snprintf(file + length, sizeof file - length, "[T%d \"\"]\n", i);
        if (i >= 100)
            assert_holds(post(CSV, file), i == 100 ? "ongoing" : "limit of 100 tags");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_record_gives_its_game_and_rules, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, a_bad_record_is_named_and_costs_no_other_its_verdict, 0,
                        COUNT_OF(bad_games));
    tcase_add_test(tests, options_for_tables_are_refused);
    tcase_add_test(tests, a_record_may_have_100_tags);
}
