/* What mods say of themselves, where they are found, and the order in which they load. */
#include "base/text.h"
#include "content/load_order.h"
#include "content/mod_list.h"
#include "support/games.h"
#include "support/scratch.h"

#include <unistd.h>

static int set_up(void **fixture)
{
    scratch_set_up(fixture);
    scratch_hold_user_data(*fixture);
    return 0;
}

#define MODS_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, scratch_tear_down)

/* `members` start on line 4, at column 5. */
static const char *write_mod(Scratch *scratch, const char *folder, const char *members)
{
    Arena *arena = &scratch->arena;
    scratch_write(scratch, arena_printf(arena, "%s/mod.nyan", folder),
                  arena_printf(arena,
                               "import base\nMod(base.kinds.Mod):\n    name = \"A mod\"\n    %s\n",
                               members));
    return scratch_path(scratch, folder);
}

/* Each mod after the base game as KEY@VERSION, or else the error. */
static const char *plan(Scratch *scratch, const char *const *chosen, int count)
{
    Manifests order;
    Error error;
    if (!load_order_plan(&scratch->arena, BASE_FOLDER, (Paths){chosen, count}, &order, &error))
        return arena_string(&scratch->arena, error.message);
    assert_string_equal(order.items[0].key, "base");
    Text text = {0};
    for (int i = 1; i < order.count; i++)
        text_printf(&text, "%s%s@%s", i > 1 ? " " : "", order.items[i].key,
                    order.items[i].version.text);
    return text_finish(&text, &scratch->arena);
}

#define PLAN(scratch, ...)                         \
    plan((scratch), (const char *[]){__VA_ARGS__}, \
         sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

static void dependencies_load_first_and_once(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *top = write_mod(scratch, "top", "dependencies = o{\"left\", \" Right>=0.9 \"}");
    write_mod(scratch, "left", "dependencies = o{\"root\"}");
    write_mod(scratch, "right", "dependencies = {\"root\", \"base >= 0.1\"}");
    const char *root = write_mod(scratch, "root", "version = \"2.10\"");
    const char *expected = "root@2.10 left@1.0 right@1.0 top@1.0";
    assert_string_equal(PLAN(scratch, top), expected);
    assert_string_equal(PLAN(scratch, top, root, scratch_path(scratch, "left/../top/")), expected);
}

static void a_dependency_is_sought_among_the_chosen_then_beside_then_installed(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *mod = write_mod(scratch, "work/mine", "dependencies = o{\"lean_years\"}");
    assert_string_equal(PLAN(scratch, mod), "lean_years@1.1 mine@1.0");
    write_mod(scratch, SCRATCH_MODS "/lean_years", "version = \"2\"");
    assert_string_equal(PLAN(scratch, mod), "lean_years@2 mine@1.0");
    write_mod(scratch, "work/lean_years", "version = \"3\"");
    assert_string_equal(PLAN(scratch, mod), "lean_years@3 mine@1.0");
    const char *chosen = write_mod(scratch, "elsewhere/lean_years", "version = \"4\"");
    assert_string_equal(PLAN(scratch, mod, chosen), "lean_years@4 mine@1.0");
    assert_contains(PLAN(scratch, "lean_years", chosen), "\"lean_years\" is loaded already, from");
}

static void an_installed_mod_is_chosen_by_its_name_however_it_is_typed(void **fixture)
{
    Scratch *scratch = *fixture;
    write_mod(scratch, SCRATCH_MODS "/trade_fairs", "pass");
    assert_string_equal(PLAN(scratch, "trade_fairs"), "trade_fairs@1.0");
    assert_string_equal(PLAN(scratch, " Trade Fairs"), "trade_fairs@1.0");
    assert_contains(PLAN(scratch, "trade_fiars"), "did you mean \"trade_fairs\"?");
    assert_contains(PLAN(scratch, "nothing"), scratch_path(scratch, SCRATCH_MODS));

    const char *linked = write_mod(scratch, "work/linked", "pass");
    assert_int_equal(symlink(linked, scratch_path(scratch, SCRATCH_MODS "/linked")), 0);
    assert_string_equal(PLAN(scratch, "linked", linked), "linked@1.0");
}

static void the_order_is_the_players_unless_a_manifest_asks(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *a = write_mod(scratch, "a", "pass"), *b = write_mod(scratch, "b", "pass");
    const char *late = write_mod(scratch, "late", "load_after = o{\"a\", \"absent\"}");
    const char *early = write_mod(scratch, "early", "load_before = o{\"a\", \"absent\"}");
    assert_string_equal(PLAN(scratch, b, a), "b@1.0 a@1.0");
    assert_string_equal(PLAN(scratch, late, early), "late@1.0 early@1.0");
    assert_string_equal(PLAN(scratch, late, b, a, early), "early@1.0 a@1.0 late@1.0 b@1.0");
}

static void a_circle_is_refused_where_it_closes(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *a = write_mod(scratch, "a", "dependencies = o{\"b\"}");
    write_mod(scratch, "b", "dependencies = o{\"c\"}");
    write_mod(scratch, "c", "load_after = o{\"a\"}");
    assert_contains(PLAN(scratch, a), "c/mod.nyan:4:20: this closes a circle, which would load "
                                      "c after a after b after c");
    write_mod(scratch, "c", "pass");
    write_mod(scratch, "a", "dependencies = o{\"b\"}\n    load_before = o{\"c\"}");
    assert_contains(PLAN(scratch, a), "a/mod.nyan:5:21: this closes a circle");
}

static void a_faulty_manifest_is_refused_with_its_place(void **fixture)
{
    static const struct {
        const char *members, *place, *cause;
    } faults[] = {
        {"dependencies = o{\"fiars\"}", "4:22", "did you mean \"fairs\"?"},
        {"dependencies = o{\"fairs >= 1.10\"}", "4:22", "version 1.10 of \"fairs\" or a later"},
        {"dependencies = o{\"base >= 99\"}", "4:22", "version 99 of \"base\""},
        {"dependencies = o{\"mine\"}", "4:22", "mine after mine"},
        {"dependencies = o{fairs}", "4:22", "in quotes"},
        {"dependencies = o{\"fairs == 1\"}", "4:22", "like \"fairs >= 1.2\""},
        {"dependencies = o{\"../fairs\"}", "4:22", "name a mod like"},
        {"dependencies = o{\"fairs >= new\"}", "4:22", "a version is"},
        {"dependencies += o{\"fairs\"}", "4:5", "a plain '='"},
        {"load_before = o{\"base\"}", "4:21", "the base game loads first"},
        {"version = 1.2", "4:5", "in quotes"},
        {"version = \"\"", "4:5", "a version is"},
        {"version = \"1.2-beta\"", "4:5", "such as \"1.2\", not \"1.2-beta\""},
        {"version = \"99999999999\"", "4:5", "a version is"},
        {"description = \"\x1b[2J\"", "4:5", "a control character"},
        {"version = = \"1\"", "4:15", "expected a value"},
    };
    Scratch *scratch = *fixture;
    write_mod(scratch, "fairs", "version = \"1.9\"");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *said = PLAN(scratch, write_mod(scratch, "mine", faults[i].members));
        assert_contains(said, arena_printf(&scratch->arena, "mine/mod.nyan:%s: ", faults[i].place));
        assert_contains(said, faults[i].cause);
    }
}

static void an_oversized_file_is_refused_by_name_without_being_read(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *folder = write_mod(scratch, "mine", "pass");
    static const char *const files[] = {"mine/more.nyan", "mine/mod.nyan"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Error error;
        assert_int_equal(truncate(scratch_write(scratch, files[i], ""), NYAN_FILE_LIMIT + 1), 0);
        assert_refused(campaign_open_library(BASE_FOLDER, (Paths){&folder, 1}, &error), error,
                       "larger than the limit of 16 MiB");
        assert_contains(error.message, files[i]);
    }
}

static const ListedMod *listed(ModList list, const char *key)
{
    EACH(mod, list)
        if (strcmp(mod->manifest.key, key) == 0)
            return mod;
    fail_msg("%s is not listed", key);
    return list.items;
}

static void the_list_tries_each_mod(void **fixture)
{
    Scratch *scratch = *fixture;
    write_mod(scratch, SCRATCH_MODS "/lean_years", "description = \"Mine,\n  instead.\"");
    write_mod(scratch, SCRATCH_MODS "/broken", "patches = o{Lost}");
    write_mod(scratch, SCRATCH_MODS "/.hidden", "pass");
    scratch_write(scratch, SCRATCH_MODS "/notes/readme.txt", "No mod.");
    ModList list = mod_list_read(&scratch->arena, BASE_FOLDER, (Paths){0});
    assert_int_equal(list.count, 4);
    assert_contains(listed(list, "broken")->fault, "mod.nyan:4:17: unknown name 'Lost'");
    assert_string_equal(listed(list, "lean_years")->manifest.description, "Mine, instead.");
    assert_null(listed(list, "pilgrim_roads")->fault);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODS_TEST(dependencies_load_first_and_once),
        MODS_TEST(a_dependency_is_sought_among_the_chosen_then_beside_then_installed),
        MODS_TEST(an_installed_mod_is_chosen_by_its_name_however_it_is_typed),
        MODS_TEST(the_order_is_the_players_unless_a_manifest_asks),
        MODS_TEST(a_circle_is_refused_where_it_closes),
        MODS_TEST(a_faulty_manifest_is_refused_with_its_place),
        MODS_TEST(an_oversized_file_is_refused_by_name_without_being_read),
        MODS_TEST(the_list_tries_each_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
