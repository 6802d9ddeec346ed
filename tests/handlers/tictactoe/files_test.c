/* Files of games, as spreadsheets and people save them. Each ends with the game 3, 5, 6, 7, 9. */
#include "tests/handlers/tictactoe/replies.h"

#include <stdio.h>

struct file {
    const char *text;
    const char *expected; /* its only game's label, or the detail of its first game's problem */
    const char *query;
};

static const struct reply *send_file(struct file file)
{
    char target[100];
    ck_assert_int_gt(snprintf(target, sizeof target, "/tictactoe/batch?%s", file.query), 0);
    return post(target, file.text);
}

static const struct file readable[] = {
    /* Delimiters, quotes, empty cells and line endings. */
    {"Ann,3,5,6,7,9", "Ann", ""},
    {"Ann;3;5;6;7;9\r", "Ann", ""},
    {"Ann\t3\t5\t6\t7\t9\r\n", "Ann", ""},
    {"  Ann  Lee 3 5\u00a06 7 9 \n", "Ann Lee", ""},
    {"\"Lee, Ann\" 3 5 6 7 9", "Lee, Ann", ""},
    {"Ann {3, 5, 6, 7, 9}", "Ann", ""},
    {"Ann Lee , 3 , 5 , 6 , 7 , 9\u00a0", "Ann Lee", ""},
    {"Game 12,3,5,6,7,9", "Game 12", ""},
    {"\"Ann\", \"3\" ,\"5\",\"6\",\"7\",\"9\",\"\"", "Ann", ""},
    {"\"Ann \"\"A\"\"\nLee\",\"3,5,6,7,9\"", "Ann \"A\"\nLee", ""},
    {"\"Ann\" Lee,35679", "\"Ann\" Lee", ""},
    {"\n,,,\n\r,Ann,,3,5,,6,7,9,,\n;;\n \n", "Ann", ""},
    {"Lee, Ann;3;5;6;7;9", "Lee, Ann", ""},
    {"Ann;3,5,6,7,9", "Ann", ""},
    {"Ann,3;5;6;7;9", "Ann", ""},
    {"Ann,3 5 6 7 9", "Ann", ""},
    {"Ann,[3,5,6,7,9]", "Ann", ""},
    {"Ann,..X/.OX/O.X", "Ann", ""},
    {"Ann,\"  X/ OX/O X\"", "Ann", ""},
    {"Ann,\"  X OXO X\"", "Ann", ""},
    {"[\"..X\",\".OX\",\"O.X\"]\n,", NULL, ""},
    {"id,moves\n[null,null,\"X\",null,\"O\",\"X\",\"O\",null,\"X\"]", NULL, ""},
    {"1. 3 5 6 7 9", "1.", ""},
    {"Ann,3.0,5.0,6.0,7.0,9.0", "Ann", ""},
    {"Nan,3E+00,5E+00,6E+00,7E+00,9E+00", "Nan", ""},
    {"Ann,\uff13,5,6,7,9", "Ann", ""},
    {"2024-01-05,5 Jan 2024,3E1,(late),X/O,12:30,3,5,6,7,9",
     "2024-01-05 5 Jan 2024 3E1 (late) X/O 12:30", ""},
    /* Titles and headers. */
    {"sep=;\nClass 3B, spring\n---------\nAnn;3;5;6;7;9", "Ann", ""},
    {"[Class 3B]\nAnn,3,5,6,7,9", "Ann", ""},
    {"Moves of the week\nname,first,second\nAnn,3,5,6,7,9", "Ann", ""},
    {"Game night, March\n3,5,6,7,9", NULL, ""},
    {"Game,Tic-tac-toe\n3,5,6,7,9", NULL, ""},
    {"id,name,Move 1,Move 2,Move 3,Move 4,Move 5,Move 6\n7,Ann,3,5,6,7,9,", "7 Ann", ""},
    {"id,moves,score\n7,\"3,5,6,7,9\",10", "7 10", ""},
    {"moves,id\n35679,7", "7", ""},
    {"moves id\n35679 7", "7", ""},
    {"id,moves,,,\n7,3,5,6,7,9", "7", ""},
    {"moves\n3;5;6;7;9", NULL, ""},
    {"id,moves,note\n7,35679,a,b", "7 a b", ""},
    {"id,Moves,,,,,note\n7,3,5,6,7,9,late", "7 late", ""},
    {"move1,,move2,move3,move4,move5\n3,,5,6,7,9", NULL, ""},
    {"move10,move2,move1,move3,move4,id\n9,5,3,6,7,1", "1", ""},
    {"name, in full;moves\nLee, Ann;3,5,6,7,9", "Lee, Ann", ""},
    {"id,moves\n,-\n-,-\n(number),(list)\n7,35679", "7", ""},
    {"id,moves\n[3,5,6,7,9]", NULL, ""},
    {"id,board\n7,..X/.OX/O.X", "7", ""},
    {"board,name,score\n..X/.OX/O.X,Ann,10", "Ann 10", ""},
    {"board,width,height\n,cells,cells\n..X/.OX/O.X,3E+00,3", "3E+00 3", ""},
    {"board,a,b,c,d,e\nA,3,5,6,7,9", "A", ""},
    {"name,moves,move_count\nAnn,\"3,5,6,7,9\",5", "Ann 5", ""},
    {"Moves total,move1,move2,move3,move4,move5\n5,3,5,6,7,9", "5", ""},
    {"movecount,a,b,c,d,e\n5,3,5,6,7,9", "5", ""},
    {"height,moves\n170,35679", "170", ""},
    {"width,height,k,moves\n3,3,,35679", "3 3", "width=4&height=4"},
    /* Serial numbers, where no column is named for the moves. */
    {"index,a,b,c,d,e\n1,3,5,6,7,9", "1", ""},
    {"name,game_id,cells\nAnn,1,3,5,6,7,9", "Ann 1", ""},
    {"a,b,c,d,e,No.\n3,5,6,7,9,1", "1", ""},
    {",a,b,c,d,e\n0,3,5,6,7,9", "0", ""},
    {"game,a,b,c,d,e\n1,3,5,6,7,9", "1", ""},
    {"grid,a,b,c,d\n3,5,6,7,9", NULL, ""},
    /* What cannot be guessed. */
    {"id,b,c,d,e\n3,5,6,7,9", NULL, "skip_columns=0"},
    {"1,Ann,3,5,6,7,9", "1 Ann", "skip_columns=1"},
    {"1;2;3,5,6,7,9", "1 2", "skip_columns=2"},
    {"moves made,moves\n5,35679", "5", "skip_columns=1"},
    {"Round: 1,3,5,6,7,9", "Round: 1", "skip_columns=1"},
    {"Year,2024\r\n\r\nname,1,2,3\r\nAnn 3 5 6 7 9", "Ann", "skip_rows=3"},
};

START_TEST(a_file_gives_its_one_game_and_label)
{
    const struct reply *reply = send_file(readable[_i]);
    assert_holds(reply, RIGHT_COLUMN_WIN "}],");
    json_t *results = json_object_get(reply->json, "results");
    ck_assert_msg(json_array_size(results) == 1, "%s", reply->body);
    ck_assert_pstr_eq(json_string_value(json_object_get(json_array_get(results, 0), "label")),
                      readable[_i].expected);
}
END_TEST

static const struct file doubtful[] = {
    {"5.5,3,1\n35679", "line 1: move 1 is '5.5'", ""},
    {"0,4,8\n35679", "cells start at 1", ""},
    {"3 5 x 7\n35679", "line 1: move 3 is 'x'", ""},
    {"[x,5,6]\n35679", "line 1: move 1 is 'x'", ""},
    {"3,5,Ann\n35679", "move 3 is 'Ann'", ""},
    {"35,6\n35679", "move 1 is '35'", ""},
    {"NaN,5,6\n35679", "move 1 is 'NaN'", ""},
    {"Ann,#DIV/0!,5,6\n35679", "move 1 is '#DIV/0!'", ""},
    {"Ann: 3,5,6\n35679", "may end in the first move", ""},
    {"Ann:3,5,6\n35679", "may end in the first move", ""},
    {"1,\"3,5,6\"\n35679", "skip_columns", ""},
    {"[1,2],[3,4]\n35679", "other cells beside it", ""},
    {"Saved\n[[1,2],[3,4]]\n35679", "line 2: ", ""},
    {"\"3,5,6\n35679", "never closes", ""},
    {"\"3,5,6\n\"Bob\",35679", "never closes", ""},
    {"7,abc\n8,35679", "no number or move list", "skip_columns=1"},
    {"name,moves\nAnn,abc\nBob,35679", "line 2: move 1 is 'abc'", ""},
    {"name,moves\nAnn;3;5\nBob,35679", "ends before column 2", ""},
    {"moves,name\n3,5,6,Ann\n35679,Bob", "'5' in column 2 may be a move", ""},
    {"Moves of today\n3 5 6\n35679", "'5' in column 2 may be a move", ""},
    {"1. 5 3 2. 7 9\n35679", "move 3 is '2.'", ""},
    {"moves,Moves played\n\"1,2,3\",3\n3,5,6,7,9", "other cells beside it", ""},
    {"name,board\nAnn,X.Q/.../...\nBob,..X/.OX/O.X", "cell 3 of board is 'Q'", ""},
    {"width,height,moves\n21,3,1\n3,3,35679", "width is '21'", ""},
    {"width,height,k,moves\n3,3,4,1\n3,3,3,35679", "k is 4", ""},
    {"move1,move2\n12,\n3,5,6,7,9", "move 1 is '12'", ""},
    {"name,move1,move2,move3\nAnn,3,,6\nBob,3,5,6,7,9", "column 3 is empty, but '6' follows", ""},
};

START_TEST(a_doubtful_row_is_refused_by_name_and_costs_the_next_nothing)
{
    const struct reply *reply = send_file(doubtful[_i]);
    assert_holds(reply, doubtful[_i].expected);
    assert_holds(reply, RIGHT_COLUMN_WIN "}],\"totals\":{\"player1\":1,\"player2\":0,\"draw\":0,"
                                         "\"ongoing\":0,\"invalid\":1}");
}
END_TEST

START_TEST(no_row_below_the_header_is_dropped)
{
    assert_holds(post("/tictactoe/batch?format=csv", "name,moves\nAnn,\nBob,1\nThe end\n"),
                 "\n2,Ann,ongoing,,,\n3,Bob,ongoing,,,\n4,The end,invalid,");
    assert_holds(post("/tictactoe/batch?format=csv", "Title\nBob,1\nThe end\n"),
                 "error\n2,Bob,ongoing,,,\n3,The end,invalid,");
    assert_holds(post("/tictactoe/batch", "Year,2024\nid,moves\n7,1"), "above it with skip_rows");
}
END_TEST

START_TEST(columns_may_give_each_game_its_size)
{
    assert_holds(post("/tictactoe/batch?format=csv",
                      "width,height,k,moves\n4,4,4,1 5 2 6 3\n4,4,3,1 5 2 6 3\n"),
                 "\n2,4 4 4,ongoing,,,\n3,4 4 3,win,1,5,\n");
    assert_holds(post("/tictactoe/batch?format=csv", "board,width,height\nXXO.,2,2\n"),
                 "\n2,2 2,win,1,3,\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_gives_its_one_game_and_label, 0, COUNT_OF(readable));
    tcase_add_loop_test(tests, a_doubtful_row_is_refused_by_name_and_costs_the_next_nothing, 0,
                        COUNT_OF(doubtful));
    tcase_add_test(tests, no_row_below_the_header_is_dropped);
    tcase_add_test(tests, columns_may_give_each_game_its_size);
}
