#include "base/array.h"
#include "cli/shell.h"

static const char *hash_of(Shell *shell, const char *save)
{
    return member_text(RUN_JSON(shell, "info", save), "hash");
}

static void every_listed_command_has_help_with_an_example(void **fixture)
{
    Shell *shell = *fixture;
    Arena *arena = &shell->scratch->arena;
    const char *list = RUN(shell, 0, "--help");
    int commands = 0;
    for (const char *line = list; (line = strstr(line, "\n  ")); line++) {
        const char *name = arena_substring(arena, line + 3, strcspn(line + 3, " "));
        if (strcmp(name, "fealty-cli") == 0)
            continue;
        assert_contains(RUN(shell, 0, name, "--help"),
                        arena_printf(arena, "Example:\n  fealty-cli %s", name));
        assert_contains(RUN(shell, 2, name, "--no-such-option"), "--help");
        commands++;
    }
    assert_true(commands >= 14);
}

static void wrong_usage_exits_with_2_and_gives_the_remedy(void **fixture)
{
    Shell *shell = *fixture;
    static const struct {
        const char *remedy, *words[7];
    } misuses[] = {
        {"Usage:", {NULL}},
        {"did you mean \"verify\"?", {"veirfy", "game"}},
        {"too few arguments", {"show", "game", "planet"}},
        {"too many arguments", {"info", "game", "game"}},
        {"did you mean --systems?", {"new", "other", "--sytems", "60"}},
        {"--seed needs a value", {"new", "other", "--seed"}},
        {"from 20 to 20000", {"new", "other", "--systems", "19"}},
        {"or 0 for endless", {"new", "other", "--length", "12"}},
        {"printable", {"new", "other", "--name", "\xFF"}},
        {"no tradition", {"new", "other", "--tradition", "none"}},
        {"no emblem", {"new", "other", "--emblem", "none"}},
        {"--months N", {"run", "game"}},
        {"whole number", {"run", "game", "--months", "1.5"}},
        {"from 1 to 1,", {"chronicle", "game", "--seat", "2"}},
        {"choose one", {"orders", "game", "--json", "--csv"}},
    };
    for (int i = 0; i < COUNT_OF(misuses); i++)
        assert_contains(shell_run(shell, 2, misuses[i].words), misuses[i].remedy);
    assert_string_equal(scratch_listing(shell->scratch), "game streams");
}

static void a_refusal_exits_with_1_and_changes_nothing(void **fixture)
{
    Shell *shell = *fixture;
    Bytes before = scratch_read(shell->scratch, "game");
    scratch_write(
        shell->scratch, "broken/mod.nyan",
        "Broken<NoSuchThing>():\n    cost += 1\nMod(base.kinds.Mod):\n    name = \"Broken\"\n");
    const struct {
        const char *remedy, *words[7];
    } refusals[] = {
        {"--force", {"new", "game"}},
        {"broken/mod.nyan:1:8: ", {"new", "game", "--force", "--mod", "broken"}},
        {"cannot write", {"new", "lost/game", "--systems", "20"}},
        {"Nothing was changed", {"order", "game", shell_an_order(shell), "end", "polish the moon"}},
        {"You are there already", {"order", "game", "travel to New Terra"}},
        {"did you mean New Terra?", {"show", "game", "planet", "New Tera"}},
        {"choose planet", {"show", "game", "moon", "1"}},
        {"did you mean adm?", {"explain", "game", "planet", "New Terra", "amd"}},
        {"that you know of", {"explain", "game", "house", "2", "income"}},
        {"no event #999", {"why", "game", "999"}},
        {"No such file", {"info", "lost"}},
        {"not a Fealty save", {"play", "broken/mod.nyan"}},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++)
        assert_contains(shell_run(shell, 1, refusals[i].words), refusals[i].remedy);
    assert_file_holds(shell->scratch, "game", before);
    assert_string_equal(scratch_listing(shell->scratch), "broken game streams");
}

static void a_game_is_founded_ordered_run_and_verified(void **fixture)
{
    Shell *shell = *fixture;
    json_t *info = RUN_JSON(shell, "info", "game");
    assert_true(member_number(info, "format") == 2 && member_number(info, "seed") == 7 &&
                member_number(info, "month") == 0 && member_number(info, "seat") == 1);
    assert_string_equal(member_text(info, "result"), "ongoing");
    assert_true(json_equal(json_object_get(info, "mods"), shell_json(shell, "[]")));

    assert_contains(RUN(shell, 0, "order", "game", shell_an_order(shell)), "Ordered.");
    assert_string_not_equal(hash_of(shell, "game"), member_text(info, "hash"));
    assert_contains(RUN(shell, 0, "order", "game", "end"), "February 3050");
    assert_contains(RUN(shell, 0, "run", "game", "--months=11", "--threads", "2"), "January 3051");
    assert_contains(RUN(shell, 0, "verify", "game"), "12 months");
    RUN(shell, 0, "new", "game", "--seed", "7", "--systems", "20", "--force");
    assert_string_equal(hash_of(shell, "game"), member_text(info, "hash"));
}

static double apply(double value, const json_t *term)
{
    const char *operation = member_text(term, "op");
    double amount = member_number(term, "amount");
    assert_true(member_text(term, "source")[0]);
    if (strcmp(operation, "add") == 0)
        return value + amount;
    if (strcmp(operation, "scale") == 0)
        return value * amount;
    return strcmp(operation, "min") == 0 ? MIN(value, amount) : MAX(value, amount);
}

static void an_explanations_terms_give_its_value(void **fixture)
{
    Shell *shell = *fixture;
    static const char *const stats[] = {"support_target", "adm",         "desirability",
                                        "revenue",        "ledger",      "happiness",
                                        "farmer_wage",    "heavy_output"};
    RUN(shell, 0, "order", "game", "end");
    for (int i = 0; i < COUNT_OF(stats); i++) {
        json_t *answer = RUN_JSON(shell, "explain", "game", "planet", "new", "terra", stats[i]);
        json_t *terms = json_object_get(answer, "terms");
        double value = 0;
        for (size_t n = 0; n < json_array_size(terms); n++)
            value = apply(value, json_array_get(terms, n));
        assert_true(json_array_size(terms) > 1);
        assert_float_equal(value, member_number(answer, "value"), 0.01);
    }
}

static void each_seat_is_shown_only_what_it_knows(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "new", "game", "--force", "--systems", "20", "--seats", "2", "--name", "Ærø");
    json_t *own = RUN_JSON(shell, "show", "game", "house", "æRØ");
    json_t *vassals = RUN_JSON(shell, "show", "game", "house", "#1", "--seat", "2");
    json_t *all = RUN_JSON(shell, "show", "game", "house", "1", "--seat", "2", "--all");
    assert_string_equal(member_text(vassals, "name"), "Ærø");
    assert_string_equal(member_text(vassals, "treasury"), "unknown");
    assert_true(member_number(own, "treasury") == member_number(all, "treasury"));
}

static void a_planet_is_shown_with_its_colony_and_a_house_without_its_paint(void **fixture)
{
    Shell *shell = *fixture;
    json_t *planet = RUN_JSON(shell, "show", "game", "planet", "New Terra");
    assert_true(member_number(planet, "treasury") > 0);
    assert_true(member_number(planet, "safe_population") > 0);
    assert_contains(RUN(shell, 0, "show", "game", "planet", "New Terra"), "Income tax");
    assert_null(strstr(RUN(shell, 0, "show", "game", "house", "1"), "Emblem"));
    RUN(shell, 0, "new", "owls", "--systems", "20", "--emblem", " OWL ");
    assert_string_equal(member_text(RUN_JSON(shell, "show", "owls", "house", "1"), "emblem"),
                        "owl");
}

static void lists_come_as_text_json_or_csv_and_reading_changes_nothing(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "run", "game", "--months", "6");
    Bytes before = scratch_read(shell->scratch, "game");
    const char *order = shell_an_order(shell);
    assert_string_equal(member_text(json_array_get(RUN_JSON(shell, "orders", "game"), 0), "text"),
                        order);
    assert_contains(RUN(shell, 0, "orders", "game", "--csv"), "text,action_points,crowns\n");

    json_t *events = RUN_JSON(shell, "chronicle", "game", "--all"), *effect = NULL;
    assert_string_equal(member_text(json_array_get(events, 0), "kind"), "accession");
    for (size_t n = 0; n < json_array_size(events); n++)
        if (json_is_number(json_object_get(json_array_get(events, n), "cause_id")))
            effect = json_array_get(events, n);
    const char *id = arena_printf(&shell->scratch->arena, "%.0f", member_number(effect, "id"));
    assert_contains(RUN(shell, 0, "why", "game", id, "--all"), "because of");

    static const char *const kinds[] = {"planet", "system", "house", "character"};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_contains(RUN(shell, 0, "show", "game", kinds[i], "1"), " #1)");
    assert_contains(RUN(shell, 0, "bench", "--systems", "20", "--months", "2", "--csv"),
                    "whole month,");
    assert_file_holds(shell->scratch, "game", before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_listed_command_has_help_with_an_example),
        SHELL_TEST(wrong_usage_exits_with_2_and_gives_the_remedy),
        SHELL_TEST(a_refusal_exits_with_1_and_changes_nothing),
        SHELL_TEST(a_game_is_founded_ordered_run_and_verified),
        SHELL_TEST(an_explanations_terms_give_its_value),
        SHELL_TEST(each_seat_is_shown_only_what_it_knows),
        SHELL_TEST(a_planet_is_shown_with_its_colony_and_a_house_without_its_paint),
        SHELL_TEST(lists_come_as_text_json_or_csv_and_reading_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
