#include "base/array.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "cli/shell.h"

#include <limits.h>

static const char *play(Shell *shell, const char *input)
{
    shell->input = input;
    return RUN(shell, 0, "play", "game");
}

/* It must say just the same from a snapshot that has been encoded and decoded. */
static const char *look(Shell *shell, const char *input)
{
    const char *said = play(shell, input);
    setenv(ENCODE_SNAPSHOTS_VARIABLE, "1", true);
    const char *decoded = play(shell, input);
    unsetenv(ENCODE_SNAPSHOTS_VARIABLE);
    assert_string_equal(decoded, said);
    return said;
}

static const char *hash_of_game(Shell *shell)
{
    return member_text(RUN_JSON(shell, "info", "game"), "hash");
}

static void every_report_has_something_to_say_and_looking_is_free(void **fixture)
{
    Shell *shell = *fixture;
    json_t *accession = json_array_get(RUN_JSON(shell, "chronicle", "game"), 0);
    const char *const reports[][2] = {
        {"help", "issue EDICT on PLANET"},
        {"briefing", "Action points"},
        {"worlds", "New Terra"},
        {"look new terra", "ADM are free"},
        {"look new terra", "issue festival on New Terra"},
        {"treasury", "Province of"},
        {"trade", "Hub"},
        {"goods", "Prices in crowns"},
        {"goods", "Heavy materials\n"},
        {"goods", "The First Gale comes in"},
        {"look new terra", "Prices at New Terra:"},
        {"house #2", " to embargo\n"},
        {"forces", "Each ship takes"},
        {"lookup finds", "A native people;"},
        {"lookup lodes", "Lodes (Concept)"},
        {"sites", "Empty world"},
        {"houses", "Sovereign"},
        {"court", "Administration"},
        {"matters", "atter"},
        {"council", "entrust CHARACTER with"},
        {"fealty", "\n    "},
        {"house #2", "is heading for"},
        {"meet #2", "Loyalty to you"},
        {"weigh offer #2: give trade", "Their verdict is"},
        {"explain character #2 opinion", "Kinship"},
        {"works", "  "},
        {"advice", " "},
        {"diet", "To win"},
        {"lookup CONCEPTS", "Loyalty and stances;"},
        {"lookup loyalty", "Loyalty and stances (Concept)"},
        {"lookup hold festival", "While it is in force:\n  * Support +"},
        {"chronicle", "took the throne"},
        {arena_printf(&shell->scratch->arena, "why #%.0f", member_number(accession, "id")),
         "took the throne"},
        {"show house 1", "Treasury"},
        {"explain planet New Terra adm", "Capital of its House"},
        {"orders", "\nend\n"},
    };
    RUN(shell, 0, "order", "game", shell_an_order(shell), "end");
    Bytes before = scratch_read(shell->scratch, "game");
    size_t opening = strlen(play(shell, ""));
    for (int i = 0; i < COUNT_OF(reports); i++) {
        assert_contains(look(shell, reports[i][0]) + opening, reports[i][1]);
        assert_string_equal(shell->err, "");
    }
    assert_file_holds(shell->scratch, "game", before);
}

static void a_matter_is_answered_as_the_briefing_spells_it(void **fixture)
{
    Shell *shell = *fixture;
    const char *option = NULL;
    for (int month = 0; month < 12 && !option; month++) {
        RUN(shell, 0, "order", "game", "end");
        option = strstr(play(shell, ""), "> answer ");
    }
    assert_non_null(option);
    assert_contains(option, "If ignored until");
    const char *order =
        arena_substring(&shell->scratch->arena, option + 2, strcspn(option + 2, "\n"));
    RUN(shell, 0, "order", "game", order);
    assert_null(strstr(play(shell, ""), order));
}

static void a_ruler_is_designed_by_options(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "new", "game", "--force", "--systems", "20", "--name", "Vane",
                        "--ruler", "Ysolde", "--woman", "--age", "61", "--skills", "1,2,3,4,9",
                        "--traits", "bold, glory"),
                    "Ysolde Vane");
    const char *page = play(shell, "meet Ysolde Vane");
    assert_contains(page, "Intrigue 4 \u00B7 Charm 9");
    assert_contains(page, "Age 61");
    assert_contains(page, "Wants glory");

    assert_contains(RUN(shell, 2, "new", "other", "--skills", "9,9,9,9,9"), "lower a skill");
    assert_contains(RUN(shell, 2, "new", "other", "--skills", "1,1,1,1,1,1"), "just 5");
    assert_contains(RUN(shell, 2, "new", "other", "--skills", "1,1"), "command");
    assert_contains(RUN(shell, 2, "new", "other", "--traits", "glory,land"), "one ambition");
    assert_contains(RUN(shell, 2, "new", "other", "--traits", "bolt"), "did you mean");
}

static void sites_are_listed_best_first(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "new", "game", "--force", "--seed", "7", "--systems", "150");
    const char *table = strstr(play(shell, "sites"), "Empty world");
    int rows = 0;
    long before = LONG_MAX;
    size_t column = (size_t)(strstr(table, "Crowns a month") - table);
    for (const char *line = strchr(table, '\n') + 1;
         strncmp(line, "Surveys", 7) != 0 && strncmp(line, "Finds", 5) != 0;
         line = strchr(line, '\n') + 1, rows++) {
        long crowns = strtol(line + column, NULL, 10);
        assert_in_range(crowns, 1, before);
        before = crowns;
    }
    assert_true(rows > 1);
}

static void orders_are_saved_at_the_end_of_input_and_can_be_undone_later(void **fixture)
{
    Shell *shell = *fixture;
    const char *before = hash_of_game(shell);
    assert_contains(play(shell, shell_an_order(shell)), "Ordered.");
    assert_string_not_equal(hash_of_game(shell), before);
    play(shell, "undo\nundo\nquit\nend\n");
    assert_contains(shell->err, "no order this month");
    assert_string_equal(hash_of_game(shell), before);
}

static void a_mistake_is_explained_and_play_goes_on(void **fixture)
{
    Shell *shell = *fixture;
    const char *input = arena_printf(
        &shell->scratch->arena, "advise\nlook\nlook New Tera\n\033[2J\xFF\n%09000d\n\nend\n", 0);
    assert_contains(play(shell, input), "February 3050");
    assert_contains(shell->err, "did you mean \"advice\"?");
    assert_contains(shell->err, "write it as: look PLANET");
    assert_contains(shell->err, "did you mean New Terra?");
    assert_contains(shell->err, "at most 4000 bytes");
    assert_null(strchr(shell->err, '\033'));
}

static void commands_saved_by_any_editor_play_the_same(void **fixture)
{
    Shell *shell = *fixture;
    Arena *arena = &shell->scratch->arena;
    Bytes start = scratch_read(shell->scratch, "game");
    const char *order = shell_an_order(shell);
    RUN(shell, 0, "order", "game", order, "end", "end");
    const char *expected = hash_of_game(shell);

    scratch_write_bytes(shell->scratch, "game", start);
    play(shell, arena_printf(arena, "\uFEFF%s\r\nEND\r\n\r\n\tend ", order));
    assert_string_equal(hash_of_game(shell), expected);
}

static void a_game_is_played_to_its_ending_which_shows_once(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "new", "game", "--force", "--seed", "7", "--systems", "20", "--length", "36");
    Text input = {0};
    for (int month = 0; month < 40; month++)
        text_append(&input, "end\n");
    const char *output = play(shell, text_finish(&input, &shell->scratch->arena));
    int endings = 0;
    for (const char *at = output; (at = strstr(at, "with a score of")); at++)
        endings++;
    assert_int_equal(endings, 1);
    assert_string_not_equal(member_text(RUN_JSON(shell, "info", "game"), "result"), "ongoing");
}

static void first_reign_is_taught_in_the_terminal(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(
        RUN(shell, 2, "new", "game", "--force", "--scenario", "first_reign", "--seed", "3"),
        "--seed");
    RUN(shell, 0, "new", "game", "--force", "--scenario", "first_reign");
    assert_contains(play(shell, ""), "Type: look ");
    const char *typed = strstr(play(shell, "end\n"), "Type: why ");
    assert_non_null(typed);
    typed += strlen("Type: ");
    assert_contains(
        play(shell, arena_substring(&shell->scratch->arena, typed, strcspn(typed, "\n"))),
        "pillar");
    RUN(shell, 0, "run", "game", "--months", "11");
    assert_contains(play(shell, ""), "Your enemy: ");
    RUN(shell, 0, "verify", "game");
}

static void league_alone_is_a_report_and_with_a_name_is_the_action(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "new", "game", "--force", "--seed", "7", "--as", "vassal");
    assert_contains(play(shell, "league\n"), "Against your liege");
    assert_contains(play(shell, "league #1\n"), "Ordered");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_report_has_something_to_say_and_looking_is_free),
        SHELL_TEST(a_matter_is_answered_as_the_briefing_spells_it),
        SHELL_TEST(first_reign_is_taught_in_the_terminal),
        SHELL_TEST(a_ruler_is_designed_by_options),
        SHELL_TEST(sites_are_listed_best_first),
        SHELL_TEST(orders_are_saved_at_the_end_of_input_and_can_be_undone_later),
        SHELL_TEST(a_mistake_is_explained_and_play_goes_on),
        SHELL_TEST(commands_saved_by_any_editor_play_the_same),
        SHELL_TEST(a_game_is_played_to_its_ending_which_shows_once),
        SHELL_TEST(league_alone_is_a_report_and_with_a_name_is_the_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
