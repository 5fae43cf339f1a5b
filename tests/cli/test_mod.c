/* `fealty-cli mod`, and --mod. */
#include "cli/shell.h"
#include "support/games.h"

#include <regex.h>

static void append(Shell *shell, const char *name, const char *text)
{
    Scratch *scratch = shell->scratch;
    scratch_write(scratch, name,
                  arena_printf(&scratch->arena, "%s%s", scratch_read(scratch, name).data, text));
}

static void a_new_mod_is_sound_and_can_be_played_beside_another(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "mod", "new", "work/trade_fairs/"), "fealty-cli mod check");
    const char *said = RUN(shell, 0, "mod", "check", "work/trade_fairs", "--months", "2");
    assert_contains(said, "Trade fairs 0.1");
    assert_contains(said, "EdictKind trade_fairs_fair: Hold a trade fair");
    assert_contains(said, "Court.action_points from ");
    assert_contains(said, "no warnings. The AI played 2 months");
    assert_string_equal(shell->err, "");

    RUN(shell, 0, "mod", "new", SCRATCH_MODS "/markets");
    RUN(shell, 0, "new", "modded", "--systems", "20", "--mod", "work/trade_fairs", "--mod",
        "Markets");
    RUN(shell, 0, "order", "modded", "issue trade_fairs_fair on New Terra", "end");
    RUN(shell, 0, "mod", "new", "nearby");
    assert_contains(RUN(shell, 1, "mod", "check", "naerby"), "did you mean \"nearby\"?");
    const json_t *mods = json_object_get(RUN_JSON(shell, "info", "modded"), "mods");
    assert_int_equal(json_array_size(mods), 2);
    assert_string_equal(json_string_value(json_array_get(mods, 1)), "markets");
}

static void a_new_mod_overwrites_nothing(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/edicts.nyan", "Mine.");
    assert_contains(RUN(shell, 1, "mod", "new", "mine"), "has files in it already");
    assert_file_holds(shell->scratch, "mine/edicts.nyan", (Bytes){"Mine.", 5});
    assert_contains(RUN(shell, 1, "mod", "new", "game"), "Not a directory");
    assert_contains(RUN(shell, 2, "mod", "new", "base"), "another name");
    assert_string_equal(scratch_listing(shell->scratch), "game mine streams");

    scratch_write(shell->scratch, "kept/.gitignore", "");
    RUN(shell, 0, "mod", "new", "kept");
}

static void a_new_mod_may_have_any_name(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "mod", "new", "Ada's F\u00EAte"),
                    "check 'Ada'\\''s F\u00EAte'\n");
    const char *said = RUN(shell, 0, "mod", "check", "Ada's F\u00EAte", "--months", "1");
    assert_contains(said, "Ada's F\u00EAte 0.1");
    assert_contains(said, "EdictKind ada_s_fete_fair");
    RUN(shell, 0, "mod", "new", "my-mod");
    RUN(shell, 0, "new", "modded", "--systems", "20", "--mod", "my-mod");
    RUN(shell, 0, "order", "modded", "issue my_mod_fair on New Terra");
}

static void every_command_names_a_file_that_is_not_read(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, SCRATCH_MODS "/mine/mod.nyan",
                  MOD_OPENING("") "Tale(base.scenarios.Scenario):\n key = \"tale\"\n"
                                  " name = \"Tale\"\n seed = 1\n systems = 20\n");
    const char *folder = SCRATCH_MODS "/mine", *warning = "more.txt:1:1: warning: this file is not";
    scratch_write(shell->scratch, SCRATCH_MODS "/mine/more.txt", "More():\n pass\n");
    assert_contains(RUN(shell, 0, "mod", "check", "mine", "--months", "1"), "1 warning.");
    assert_contains(shell->err, warning);
    RUN(shell, 0, "new", "modded", "--systems", "20", "--mod", "mine");
    assert_contains(shell->err, warning);
    RUN(shell, 0, "new", "told", "--scenario", folder);
    assert_contains(shell->err, warning);
    assert_contains(RUN(shell, 0, "mod", "list"), "Warning: more.txt: this file is not read");
    assert_contains(RUN(shell, 0, "mod", "list", "--json"), "more.txt: this file is not read");
}

static void check_lists_every_mistake_with_its_place(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/mod.nyan", MOD_OPENING(""));
    for (int i = 0; i < 60; i++)
        append(shell, "mine/mod.nyan",
               arena_printf(&shell->scratch->arena, "Edict%d(base.kinds.EdictKin):\n pass\n", i));
    const char *said = RUN(shell, 1, "mod", "check", "mine");
    assert_contains(said, "mine/mod.nyan:5:8: unknown name 'base.kinds.EdictKin'; did you mean");
    assert_contains(said, "mine/mod.nyan:123:9: ");
    assert_contains(said, "\n60 errors\n");

    scratch_write(
        shell->scratch, "mine/mod.nyan",
        MOD_OPENING("Idle") "Idle<base.figures.court.Court>():\n action_points = 0\n"
                            " levies = {base.words.Devoted: 7.0}\n"
                            "Dear(base.edicts.people.Festival):\n key = \"dear\"\n points = 9\n"
                            "Dearer(Dear):\n key = \"dearer\"\n");
    assert_contains(RUN(shell, 1, "mod", "check", "mine"), "mine/mod.nyan:6:2: ");
    assert_contains(shell->err, "mod.nyan:7:2: base.figures.court.Court.levies is 7, but must be");
    assert_contains(shell->err,
                    "mod.nyan:10:2: mine.mod.Dear.points is 9, but must be from 1 to 8");
    assert_contains(shell->err, "; for 7% write 0.07\n");
    assert_contains(shell->err, "\n3 errors\n");
    /* The value can be asked about though the game refuses it. */
    assert_contains(RUN(shell, 0, "mod", "why", "Court.action_points", "--mod", "mine"), " is 0\n");
}

static void check_warns_of_what_loads_but_does_not_do_what_it_seems_to(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/mod.nyan",
                  MOD_OPENING("Trap") "Unlisted<base.figures.court.Court>():\n action_points += 1\n"
                                      "Keyless(base.kinds.EdictKind):\n"
                                      " Stray(base.effects.Goodwill):\n  amount = 0.1\n"
                                      "Nameless(base.kinds.Gale):\n months = 1\n"
                                      "Trap<Keyless>():\n points -= 0\n");
    assert_contains(RUN(shell, 0, "mod", "check", "mine", "--months", "1"), "4 warnings");
    assert_contains(shell->err, "mod.nyan:5:1: warning: 'mine.mod.Unlisted' is never applied");
    assert_contains(shell->err, "mod.nyan:8:2: warning: 'mine.mod.Keyless.Stray' does nothing");
    assert_contains(shell->err, "mod.nyan:10:1: warning: 'mine.mod.Nameless' is not in the game");
    assert_contains(shell->err, "mod.nyan:13:2: warning: 'mine.mod.Keyless' has no 'points ='");
}

static void the_examples_and_the_base_game_have_no_warnings(void **fixture)
{
    Shell *shell = *fixture;
    const json_t *list = RUN_JSON(shell, "mod", "list");
    assert_true(json_array_size(list) >= 3);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *mod = json_array_get(list, i);
        assert_string_equal(member_text(mod, "error"), "");
        RUN(shell, 0, "mod", "check", member_text(mod, "key"), "--months", "1");
        assert_string_equal(shell->err, "");
    }
    const char *base = BASE_FOLDER;
    assert_contains(RUN(shell, 0, "mod", "check", base, "--months", "1"), "no warnings");
}

static void the_list_shows_a_broken_mod_and_commands_no_terminal(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, SCRATCH_MODS "/red\x1b[31m/mod.nyan", MOD_OPENING("Lost"));
    const char *said = RUN(shell, 0, "mod", "list");
    assert_contains(said, "Does not load: ");
    assert_contains(said, "long_winter: The long winter 1.0\n");
    assert_contains(said, "Needs lean_years >= 1.1.");
    assert_null(strchr(said, '\x1b'));
    assert_null(strchr(RUN(shell, 0, "mod", "list", "--csv"), '\x1b'));
}

static void why_names_each_file_mod_and_patch(void **fixture)
{
    static const char *const steps[][3] = {
        {"base", "=", "figures/economy.nyan"},
        {"lean_years", "-=", "lean_years/mod.nyan"},
        {"long_winter", "@+=", "long_winter/mod.nyan"},
    };
    Shell *shell = *fixture;
    const json_t *why =
        RUN_JSON(shell, "mod", "why", "economy.STORE_MONTHS", "--mod", "long_winter");
    assert_string_equal(member_text(why, "object"), "base.figures.economy.Economy");
    const json_t *origins = json_object_get(why, "origins");
    assert_int_equal(json_array_size(origins), COUNT_OF(steps));
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const json_t *origin = json_array_get(origins, i);
        assert_string_equal(member_text(origin, "mod"), steps[i][0]);
        assert_string_equal(member_text(origin, "operator"), steps[i][1]);
        assert_contains(member_text(origin, "file"), steps[i][2]);
        assert_int_equal(member_number(origin, "patch_depth"), i);
    }
    assert_contains(
        RUN(shell, 0, "mod", "why", "Economy.store_months", "--mod", "lean_years"),
        "-= 4 by the patch lean_years.mod.DampStores\n      from the mod lean_years, at ");
}

static void why_finds_an_object_by_its_key_or_the_end_of_its_name(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/mod.nyan",
                  MOD_OPENING("") "Ship():\n key : text = \"galley\"\n Hold():\n  size : int = 3\n"
                                  "Barge():\n Hold():\n  size : int = 9\n");
    assert_contains(RUN(shell, 0, "mod", "why", "galley", "--mod", "mine"), "mine.mod.Ship\n");
    assert_contains(RUN(shell, 0, "mod", "why", "barge.hold.size", "--mod", "mine"), " is 9\n");
    assert_contains(RUN(shell, 1, "mod", "why", "Hold.size", "--mod", "mine"),
                    "\n  mine.mod.Ship.Hold\n  mine.mod.Barge.Hold");
    assert_contains(RUN(shell, 1, "mod", "why", "Barge.Hold.sise", "--mod", "mine"),
                    "did you mean 'size'?");
    assert_contains(RUN(shell, 1, "mod", "why", "Econmy.toll"), "did you mean \"Economy\"?");
    assert_contains(RUN(shell, 1, "mod", "why", "ThinSoil", "--mod", "lean_years"), "is a patch");
    RUN(shell, 1, "mod", "why", "");
    RUN(shell, 1, "mod", "why", "..");
}

static void why_answers_for_one_house_of_a_save(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/mod.nyan",
                  MOD_OPENING("Even") "Even<base.figures.court.Court>():\n wealth_limit = 1000.0\n"
                                      "Misers(base.kinds.Tradition):\n key = \"misers\"\n"
                                      " name = \"Misers\"\n description = \"Thrifty.\"\n"
                                      " civ_setup = o{Hoard}\n"
                                      "Hoard<base.figures.court.Court>():\n wealth_limit *= 3.0\n");
    RUN(shell, 0, "new", "modded", "--seed", "7", "--systems", "20", "--mod", "mine", "--tradition",
        "misers");
    const char *said = RUN(shell, 0, "mod", "why", "Court.wealth_limit", "--save", "modded");
    assert_contains(said, "Court.wealth_limit is 3000\n");
    assert_contains(said, "from the mod mine, at mine/mod.nyan:6:2\n");
    assert_contains(said, "from the tradition Misers in the mod mine, at mine/mod.nyan:13:2\n");
    assert_contains(
        RUN(shell, 0, "mod", "why", "Court.wealth_limit", "--save", "modded", "--house", "2"),
        " is 1000\n");

    assert_contains(RUN(shell, 1, "mod", "why", "Court", "--save", "game", "--house", "Aurl"),
                    "did you mean Aurel?");
    assert_contains(RUN(shell, 2, "mod", "why", "Court", "--house", "Aurel"), "--save");
    assert_contains(RUN(shell, 2, "mod", "why", "Court", "--save", "game", "--mod", "mine"),
                    "not both");
}

static void texts_gives_what_a_mod_writes_and_patches_as_a_template(void **fixture)
{
    Shell *shell = *fixture;
    scratch_write(shell->scratch, "mine/mod.nyan",
                  MOD_OPENING("Rename") "Rename<base.edicts.people.Festival>():\n"
                                        "    name = \"Say \\\"hooray\\\"\"\n"
                                        "Plain(base.kinds.Trait):\n"
                                        "    key = \"plain\"\n"
                                        "    name = \"Plain\"\n"
                                        "    description = \"Says\n        little.\"\n"
                                        "Twin(Plain):\n"
                                        "    key = \"twin\"\n"
                                        "    name = \"Plain\"\n"
                                        "    description += \" Twice.\"\n"
                                        "Guest(base.scenarios.Persona):\n"
                                        "    key = \"guest\"\n"
                                        "    name = \"Imke\"\n"
                                        "    newcomer = 30\n");
    const char *texts = RUN(shell, 0, "mod", "texts", "mine");
    assert_contains(texts, "charset=UTF-8");
    assert_contains(texts,
                    "#. base.edicts.people.Festival.name\n#: mine/mod.nyan:6\n"
                    "msgctxt \"EdictKind.name\"\nmsgid \"Say \\\"hooray\\\"\"\nmsgstr \"\"\n");
    assert_contains(texts, "#: mine/mod.nyan:9\n#. mine.mod.Twin.name\n#: mine/mod.nyan:14\n"
                           "msgctxt \"Trait.name\"\nmsgid \"Plain\"\n");
    assert_contains(texts, "msgid \"Says little.\"\n");
    assert_contains(texts, "msgid \"Says little. Twice.\"\n");
    assert_contains(texts, "msgctxt \"Mod.name\"\nmsgid \"An extra\"\n");
    assert_null(strstr(texts, "Imke"));
    assert_null(strstr(texts, "assets/base"));

    scratch_write(shell->scratch, "mine/po/de.po", texts);
    RUN(shell, 0, "mod", "check", "mine", "--months", "1");
}

static void check_refuses_a_faulty_translation_that_a_game_passes_over(void **fixture)
{
    Shell *shell = *fixture;
    RUN(shell, 0, "mod", "new", "mine");
    scratch_write(shell->scratch, "mine/po/de.po", "# German\nmsgid \"Mine\"\nmsgstr \"{ship}\"\n");
    assert_contains(RUN(shell, 1, "mod", "check", "mine"),
                    "mine/po/de.po:2:1: the translation has the placeholder {ship}");
    RUN(shell, 0, "new", "modded", "--systems", "20", "--mod", "mine");
}

static void a_save_says_on_standard_error_which_patch_it_has_dropped(void **fixture)
{
    Shell *shell = *fixture;
    save_with_stale_mod(scratch_path(shell->scratch, "old"));
    assert_int_equal(member_number(RUN_JSON(shell, "info", "old"), "month"), 0);
    assert_contains(shell->err,
                    "extra/mod.nyan:6:5: 'jesters' is dropped from the patch 'extra.mod.Jest'");
}

static void each_part_has_help_and_a_near_miss_is_mended(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 0, "mod", "--help"), "\n  reference ");
    assert_contains(RUN(shell, 0, "mod", "Check", "--help"), "Usage: fealty-cli mod check MOD");
    assert_contains(RUN(shell, 2, "mod", "chekc", "mine"), "did you mean \"mod check\"?");
    assert_contains(RUN(shell, 2, "mod"), "fealty-cli mod --help");
}

static void the_reference_gives_every_number_a_range(void **fixture)
{
    Shell *shell = *fixture;
    const char *reference = RUN(shell, 0, "mod", "reference");
    assert_contains(reference, "| `points` | `int` | `1` | 1 to 8 | action points |\n");
    assert_contains(reference, "| `answers` | `orderedset(Answer)` | | 2 to 5 entries |");
    regex_t range;
    assert_int_equal(regcomp(&range, "\\| [-.0-9]+ to [-.0-9]+ \\|", REG_EXTENDED), 0);
    for (const char *line = reference; *line; line = strchr(line, '\n') + 1) {
        const char *row = arena_substring(&shell->scratch->arena, line, strcspn(line, "\n"));
        bool is_number = strstr(row, "| `int` |") || strstr(row, "| `float` |");
        /* A requirement's bounds may be anything, up to infinity. */
        if (is_number && !strstr(row, "inf` |") && regexec(&range, row, 0, NULL, 0) != 0)
            fail_msg("add the record of this member to src/content/ranges.c: %s", row);
    }
    regfree(&range);
}

static void the_reference_in_the_docs_is_current(void **fixture)
{
    Shell *shell = *fixture;
    Bytes page = {""};
    Error error;
    assert_done(file_read(&shell->scratch->arena, SOURCE_DIR "/docs/reference.md", NYAN_FILE_LIMIT,
                          &page, &error),
                error);
    if (strcmp(RUN(shell, 0, "mod", "reference"), page.data) != 0)
        fail_msg("it is stale; run: build/src/fealty-cli mod reference > docs/reference.md");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_new_mod_is_sound_and_can_be_played_beside_another),
        SHELL_TEST(a_new_mod_overwrites_nothing),
        SHELL_TEST(a_new_mod_may_have_any_name),
        SHELL_TEST(every_command_names_a_file_that_is_not_read),
        SHELL_TEST(check_lists_every_mistake_with_its_place),
        SHELL_TEST(check_warns_of_what_loads_but_does_not_do_what_it_seems_to),
        SHELL_TEST(the_examples_and_the_base_game_have_no_warnings),
        SHELL_TEST(the_list_shows_a_broken_mod_and_commands_no_terminal),
        SHELL_TEST(why_names_each_file_mod_and_patch),
        SHELL_TEST(why_finds_an_object_by_its_key_or_the_end_of_its_name),
        SHELL_TEST(why_answers_for_one_house_of_a_save),
        SHELL_TEST(texts_gives_what_a_mod_writes_and_patches_as_a_template),
        SHELL_TEST(check_refuses_a_faulty_translation_that_a_game_passes_over),
        SHELL_TEST(a_save_says_on_standard_error_which_patch_it_has_dropped),
        SHELL_TEST(each_part_has_help_and_a_near_miss_is_mended),
        SHELL_TEST(the_reference_gives_every_number_a_range),
        SHELL_TEST(the_reference_in_the_docs_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
