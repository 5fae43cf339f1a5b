/* What the terminal prints can be pasted back into it. */
#include "base/array.h"
#include "cli/shell.h"

static const char *play(Shell *shell, const char *input)
{
    shell->input = input;
    return RUN(shell, 0, "play", "game");
}

static void a_pasted_line_does_what_a_typed_one_does(void **fixture)
{
    static const char *const lines[][2] = {
        {"worlds", "6 AP> worlds"},
        {"advice", "\"advice\""},
        {"look New Terra", "> look “New Terra”"},
        {"house Aurel", "house House Aurel"},
        {"lookup concepts", "lookup \"concepts\""},
        {"show house Aurel", "show house 'House Aurel'"},
        {"explain planet New Terra adm", "explain planet \"New Terra\" \"ADM\""},
        {"weigh offer #2: give crowns 1000", "Try: weigh offer #2: give 1,000 crowns"},
        {"forecast issue festival on New Terra", "6 AP> forecast > issue festival on New Terra"},
        {"end", "6 AP> > end"},
        {"worlds\nhouses\ndiet\n", "worlds\rhouses\r\ndiet\r"},
    };
    Shell *shell = *fixture;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *shown[2];
        for (int pasted = 0; pasted < 2; pasted++) {
            RUN(shell, 0, "new", "game", "--seed", "7", "--systems", "20", "--force");
            shown[pasted] = play(shell, lines[i][pasted]);
            assert_string_equal(shell->err, "");
        }
        assert_string_equal(shown[1], shown[0]);
    }
}

static void commands_take_what_is_pasted(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "order", "game", "> issue festival on New Terra", "3 AP> end"),
                    "February");
    const char *by_key = RUN(shell, 0, "explain", "game", "planet", "New Terra", "support_target");
    assert_string_equal(RUN(shell, 0, "explain", "game", "planet", "New Terra", "Support target"),
                        by_key);

    RUN(shell, 0, "new", "other", "--seed", "1,500", "--systems", "20");
    assert_int_equal(member_number(RUN_JSON(shell, "info", "other"), "seed"), 1500);
    assert_contains(RUN(shell, 2, "new", "third", "--systems", "1.500"), "begin a fraction");
}

static void what_is_too_long_is_refused_whole(void **fixture)
{
    Shell *shell = *fixture;
    Arena *arena = &shell->scratch->arena;
    Bytes before = scratch_read(shell->scratch, "game");
    play(shell, arena_printf(arena, "end%5000s\n", "of the line"));
    assert_contains(shell->err, "a line is at most 4000 bytes long");
    assert_file_holds(shell->scratch, "game", before);

    const char *name = arena_printf(arena, "%049d", 0);
    assert_contains(RUN(shell, 2, "new", "other", "--ruler", name), "48 bytes long, not 49");
}

static void a_force_is_shown_with_the_whole_of_its_name(void **fixture)
{
    Shell *shell = *fixture;
    const char *house = "Saxe-Coburg-Gotha-Hohenzollern-Sigmaringen-Lippe";
    const char *force = arena_printf(&shell->scratch->arena, "Second Fleet of %s", house);
    RUN(shell, 0, "new", "game", "--seed", "11", "--systems", "20", "--name", house, "--force");
    RUN(shell, 0, "order", "game", "raise corvette at New Terra", "end");
    assert_string_equal(member_text(RUN_JSON(shell, "show", "game", "force", force), "name"),
                        force);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_pasted_line_does_what_a_typed_one_does),
        SHELL_TEST(commands_take_what_is_pasted),
        SHELL_TEST(what_is_too_long_is_refused_whole),
        SHELL_TEST(a_force_is_shown_with_the_whole_of_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
