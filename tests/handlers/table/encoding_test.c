/* The first stage of reading a table: bytes to text. */
#include "tests/support/call.h"
#include "tests/support/suite.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t length;
    const char *detail;
} binaries[] = {
    {BYTES("\x1f\x8b\x08\x00"), "gzip"},
    {BYTES("\x28\xb5\x2f\xfd"), "zstd"},
    {BYTES("PK\3\4\0\0xl/workbook.xml"), "(.xlsx): save the sheet as CSV"},
    {BYTES("PK\3\4\0\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet"), "(.ods)"},
    {BYTES("PK\3\4\0\0games.csv"), "ZIP archive"},
    {BYTES("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "(.xls)"},
    {BYTES("%PDF-1.7\n%\xe2\xe3"), "PDF"},
    {BYTES("1\0,\0002\0"), "the byte 0x00 on line 1"},
    {BYTES("\xef\xbb\xbfRen\xe9,1"), "the byte 0xE9 on line 1"},
};

START_TEST(a_body_that_is_no_text_is_named_on_any_route)
{
    static const char *const targets[] = {"/tictactoe/batch", "/tictactoe", "/quine"};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        struct call request = {
            .target = targets[i], .body = binaries[_i].bytes, .body_length = binaries[_i].length};
        assert_problem(call(request), "bad-syntax", binaries[_i].detail);
    }
}
END_TEST

START_TEST(only_a_file_of_games_may_be_windows_1252)
{
    assert_holds(post("/tictactoe/batch", "\x8a\x9c\x92\xff\x81,1"),
                 "\"\u0160\u0153\u2019\u00ff\xc2\x81\"");
    assert_problem(post("/tictactoe", "1\xa0,2"), "bad-syntax", "save it as UTF-8");
    assert_problem(post("/quine", "{\"source\":\"\xe9\"}"), "bad-syntax", "save it as UTF-8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_body_that_is_no_text_is_named_on_any_route, 0, COUNT_OF(binaries));
    tcase_add_test(tests, only_a_file_of_games_may_be_windows_1252);
}
