/* What people read follows LANGUAGE, and what programs read does not. */
#include "base/array.h"
#include "base/file.h"
#include "cli/shell.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>

static const char german[] =
    "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n"
    "msgid \"Says where a game stands.\"\nmsgstr \"Sagt, wie ein Spiel steht.\"\n"
    "msgid \"there is no option {typed}\"\nmsgstr \"{typed} gibt es nicht\"\n"
    "msgid \"Campaign\"\nmsgstr \"Feldzugsschlüssel\"\n"
    "msgid \"Hash\"\nmsgstr \"Prüfsumme\"\n"
    "msgid \"Treasury\"\nmsgstr \"Schatz\"\n"
    "msgid \"Type\"\nmsgstr \"Art\"\n"
    "msgid \"Region\"\nmsgstr \"Gegend\"\n"
    "msgid \"yes\"\nmsgstr \"ja\"\n"
    "msgid \"Holder\"\nmsgstr \"Lehnsherr\"\n"

    "msgid \"House {name}\"\nmsgstr \"Haus {name}\"\n"
    "msgid \"The map\"\nmsgstr \"<b>Karte</b>\"\n"
    "msgid \"The realms among the stars\"\nmsgstr \"Die \\\"Reiche\\\"\"\n"
    "msgid \"{count} system\"\nmsgid_plural \"{count} systems\"\n"
    "msgstr[0] \"ein System\"\nmsgstr[1] \"{count} Systeme\"\n";

static int set_up(void **fixture)
{
    setenv("LANGUAGE", "en", 1);
    shell_set_up(fixture);
    Shell *shell = *fixture;
    Arena *arena = &shell->scratch->arena;
    Error error;
    assert_done(file_make_folder(file_user_path(arena, "po"), &error), error);
    assert_done(
        file_replace(file_user_path(arena, "po/de.po"), (Bytes){german, strlen(german)}, &error),
        error);
    return 0;
}

static void people_are_answered_in_their_language(void **fixture)
{
    Shell *shell = *fixture;
    const char *hash = member_text(RUN_JSON(shell, "info", "game"), "hash");

    setenv("LANGUAGE", "de_AT", 1);
    assert_contains(RUN(shell, 0, "--help"), "Sagt, wie ein Spiel steht.");
    assert_contains(RUN(shell, 0, "info", "--help"), "Sagt, wie ein Spiel steht.");
    assert_contains(RUN(shell, 2, "info", "-x"), "-x gibt es nicht");
    assert_contains(RUN(shell, 0, "info", "game"),
                    arena_printf(&shell->scratch->arena, "\nPrüfsumme          %s\n", hash));
    assert_contains(RUN(shell, 0, "show", "game", "house", "1"), "  Schatz ");
    assert_contains(RUN(shell, 0, "cosmos", "place", "260", "0", "0"), "Gegend");

    shell->input = "worlds\n";
    assert_contains(RUN(shell, 0, "play", "game"), "Lehnsherr");
}

static void programs_are_answered_alike_in_every_language(void **fixture)
{
    static const char *const calls[][12] = {
        {"info", "game", "--json"},
        {"info", "game", "--csv"},
        {"show", "game", "house", "1", "--csv"},
        {"chronicle", "game", "--json"},
        {"chronicle", "game", "--csv"},
        {"orders", "game"},
        {"cosmos", "place", "260", "0", "0", "--json"},
        {"cosmos", "sector", "260", "0", "0"},
        {"cosmos", "systems", "--class", "G", "--count", "1", "--material", "5", "--companions",
         "0"},
    };
    Shell *shell = *fixture;
    for (int i = 0; i < COUNT_OF(calls); i++) {
        setenv("LANGUAGE", "en", 1);
        const char *english = shell_run(shell, 0, calls[i]);
        setenv("LANGUAGE", "de", 1);
        assert_string_equal(shell_run(shell, 0, calls[i]), english);
    }
}

static void a_game_is_the_same_in_every_language(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "run", "game", "--months", "2");
    setenv("LANGUAGE", "de", 1);
    assert_contains(RUN(shell, 0, "new", "spiel", "--seed", "7", "--systems", "20"), "20 Systeme");
    RUN(shell, 0, "run", "spiel", "--months", "2");
    assert_string_equal(member_text(RUN_JSON(shell, "info", "spiel"), "hash"),
                        member_text(RUN_JSON(shell, "info", "game"), "hash"));
}

static void a_report_names_its_language_and_escapes_translations(void **fixture)
{
    Shell *shell = *fixture;
    setenv("LANGUAGE", "xx", 1);
    RUN(shell, 0, "report", "game", "--out", "page");
    assert_contains(scratch_read(shell->scratch, "page").data, "<html lang=\"en\">");

    setenv("LANGUAGE", "xx:de", 1);
    RUN(shell, 0, "report", "game", "--out", "page");
    const char *page = scratch_read(shell->scratch, "page").data;
    assert_contains(page, "<html lang=\"de\">");
    assert_contains(page, "<h1>Haus <bdi>");
    assert_contains(page, "<h2>&#60;b&#62;Karte&#60;/b&#62;</h2>");
    assert_contains(page, "aria-label=\"Die &#34;Reiche&#34;\"");
}

/* A field without a label is shown by its key, which is in small letters. */
static void every_field_that_is_shown_has_a_label(void **fixture)
{
    static const char *const subjects[][2] = {{"planet", "New Terra"}, {"system", "1"},
                                              {"house", "1"},          {"character", "1"},
                                              {"force", "1"},          {"project", "1"}};
    Shell *shell = *fixture;
    const char *commission = strstr(RUN(shell, 0, "orders", "game"), "\ncommission ");
    assert_non_null(commission);
    RUN(shell, 0, "order", "game",
        arena_substring(&shell->scratch->arena, commission + 1, strcspn(commission + 1, "\n")),
        "end");
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        const char *shown = RUN(shell, 0, "show", "game", subjects[i][0], subjects[i][1], "--all");
        for (const char *line = shown; (line = strstr(line, "\n  ")); line++)
            if (islower((unsigned char)line[3]))
                fail_msg("a %s has no label for %.30s", subjects[i][0], line + 3);
    }
}

#define LANGUAGE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, shell_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LANGUAGE_TEST(people_are_answered_in_their_language),
        LANGUAGE_TEST(programs_are_answered_alike_in_every_language),
        LANGUAGE_TEST(a_game_is_the_same_in_every_language),
        LANGUAGE_TEST(a_report_names_its_language_and_escapes_translations),
        LANGUAGE_TEST(every_field_that_is_shown_has_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
