/* Figures, dates and lists as a player reads them. */
#include "prose/figure.h"
#include "support/test.h"

TEST(figures_read_as_a_player_would_write_them)
{
    Arena arena = {0};
    const char *const figures[][2] = {
        {figure_text(&arena, FIXED(12480) + PERCENT(40), UNIT_CROWNS), "12,480"},
        {figure_text(&arena, FIXED(-1000005), UNIT_NUMBER), "\u22121,000,005"},
        {figure_brief(&arena, FIXED(9480)), "9,480"},
        {figure_brief(&arena, FIXED(67512)), "68k"},
        {figure_text(&arena, 3450000, UNIT_NUMBER), "3.5"},
        {figure_text(&arena, 1050000, UNIT_NUMBER), "1.05"},
        {figure_text(&arena, 800, UNIT_NUMBER), "under 0.01"},
        {figure_text(&arena, 575000, UNIT_SHARE), "58%"},
        {figure_text(&arena, 1800, UNIT_SMALL_SHARE), "0.18%"},
        {figure_text(&arena, FIXED_UNKNOWN, UNIT_SHARE), "unknown"},
        {figure_change(&arena, -12000, UNIT_SHARE), "\u22121.2"},
        {figure_change(&arena, FIXED(310), UNIT_CROWNS), "+310"},
        {figure_change(&arena, -1, UNIT_CROWNS), "0"},
        {figure_people(&arena, 31400), "31,000"},
        {figure_people(&arena, 999600), "1 million"},
        {figure_people(&arena, 1250000000), "1.25 billion"},
        {figure_months(&arena, 1), "1 month"},
        {figure_months(&arena, 0), "0 months"},
        {figure_date(&arena, 16), "May 3051"},
        {figure_date(&arena, -1), "December 3049"},
    };
    for (int i = 0; i < COUNT_OF(figures); i++)
        assert_string_equal(figures[i][0], figures[i][1]);
    arena_free(&arena);
}

TEST(a_figure_takes_the_plural_of_what_is_shown)
{
    Arena arena = {0};
    const struct {
        Fixed value;
        const char *words;
    } cases[] = {{FIXED_ONE, "1 crown"},
                 {FIXED_ONE + 1, "1 crown"},
                 {PERCENT(140), "1.4 crowns"},
                 {PERCENT(80), "0.8 crowns"},
                 {FIXED(1200), "1,200 crowns"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(MESSAGE(&arena, PLURAL("{count} crown", "{count} crowns"),
                                    with_figure(&arena, cases[i].value, UNIT_NUMBER)),
                            cases[i].words);
    arena_free(&arena);
}

TEST(names_and_sentences_are_joined)
{
    Arena arena = {0};
    const char *const names[] = {"Ada", "Ben", "Cy"};
    assert_string_equal(words_and(&arena, names, 0), "");
    assert_string_equal(words_and(&arena, names, 1), "Ada");
    assert_string_equal(words_or(&arena, names, 2), "Ada or Ben");
    assert_string_equal(words_and(&arena, names, 3), "Ada, Ben and Cy");
    assert_string_equal(SENTENCES(&arena, "", "Go.", NULL, "Stay."), "Go. Stay.");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_read_as_a_player_would_write_them),
        cmocka_unit_test(a_figure_takes_the_plural_of_what_is_shown),
        cmocka_unit_test(names_and_sentences_are_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
