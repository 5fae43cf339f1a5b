/* Mods as they arrive: downloaded, unpacked, renamed, and saved by any editor. */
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

#define TRAIT(key) "It(base.kinds.Trait):\n key = \"" key "\"\n name = \"It\"\n"

static const char *install(Scratch *scratch, const char *file, const char *text)
{
    return scratch_write(scratch, arena_printf(&scratch->arena, SCRATCH_MODS "/%s", file), text);
}

static void install_mod(Scratch *scratch, const char *folder)
{
    install(scratch, arena_printf(&scratch->arena, "%s/mod.nyan", folder), MOD_OPENING(""));
}

/* The paths of the sources that load after the base game's, and then of those left out, each with
 * its reason; or else the error. */
static const char *load(Scratch *scratch, const char *choice)
{
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&choice, 1}, &error);
    if (!library)
        return arena_string(&scratch->arena, error.message);
    Text text = {0};
    EACH(file, library_mods(library)->files)
        if (!mods_path_is_in(file->path, "base"))
            text_printf(&text, "%s%s", text.length ? " " : "", file->path);
    EACH(file, library_mods(library)->left_out)
        text_printf(&text, "\n%s: %s", file->path, file->reason);
    library_free(library);
    return text_finish(&text, &scratch->arena);
}

/* Each of the user's as KEY, or as KEY: FAULT, on a line. */
static const char *listing(Scratch *scratch)
{
    Text text = {0};
    EACH(mod, mod_list_read(&scratch->arena, BASE_FOLDER, (Paths){0}))
        if (strstr(mod->manifest.folder, SCRATCH_MODS))
            text_printf(&text, "%s%s%s\n", mod->manifest.key, mod->fault ? ": " : "",
                        mod->fault ? mod->fault : "");
    return text_finish(&text, &scratch->arena);
}

static void a_folder_of_any_name_has_a_key(void **fixture)
{
    static const char *const names[][2] = {
        {"my-mod", "my_mod"},
        {"My Mod", "my_mod"},
        {"my-mod-1.2", "my_mod"},
        {"My Mod v2", "my_mod"},
        {"my-mod-main", "my_mod"},
        {"my-mod-master (2)", "my_mod"},
        {"my_mod (1)", "my_mod"},
        {"My_Mod - Copy", "My_Mod"},
        {"Chapter 2", "chapter_2"},
        {"2nd", "mod_2nd"},
        {"1.2", "mod_1_2"},
        {"\u00C9t\u00E9", "ete"},
        {"E\u0301te\u0301", "ete"},
        {"Ada\u2019s fairs", "ada_s_fairs"},
        /* A plain name is never changed, since saves and other mods have it. */
        {"My_Mod", "My_Mod"},
        {"my_mod_v2", "my_mod_v2"},
        {"_x__y", "_x__y"},
    };
    Scratch *scratch = *fixture;
    Arena *arena = &scratch->arena;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *folder = arena_printf(arena, "%d/%s", i, names[i][0]);
        scratch_write(scratch, arena_printf(arena, "%s/mod.nyan", folder), MOD_OPENING(""));
        assert_string_equal(load(scratch, scratch_path(scratch, folder)),
                            arena_printf(arena, "%s/mod.nyan", names[i][1]));
    }
}

static void names_in_other_alphabets_stay_apart(void **fixture)
{
    static const char *const names[] = {"\u043C\u0438\u0440", "\u043C\u043E\u0434", "\xE9t\xE9"};
    Scratch *scratch = *fixture;
    for (int i = 0; i < COUNT_OF(names); i++)
        install_mod(scratch, names[i]);
    assert_null(strchr(listing(scratch), ':'));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(
            load(scratch, names[i]),
            arena_printf(&scratch->arena, "%s/mod.nyan", mod_key_for(&scratch->arena, names[i])));
}

static void a_download_is_found_by_its_name_and_serves_as_a_dependency(void **fixture)
{
    Scratch *scratch = *fixture;
    install(scratch, "trade-fairs-1.2/mod.nyan", MOD_OPENING("") TRAIT("fair"));
    install(scratch, "More fairs/mod.nyan",
            MOD_OPENING("") "    dependencies = o{\"Trade fairs\"}\n"
                            "More(trade_fairs.mod.It):\n key = \"more\"\n");
    assert_string_equal(load(scratch, "more-fairs"), "trade_fairs/mod.nyan more_fairs/mod.nyan");
    assert_string_equal(load(scratch, "trade-fairs-1.2"), "trade_fairs/mod.nyan");
    assert_contains(load(scratch, "trade-fairs-1.1"), "did you mean \"trade-fairs-1.2\"?");
}

static void two_folders_with_one_key_are_both_named(void **fixture)
{
    Scratch *scratch = *fixture;
    install_mod(scratch, "fairs-1.1");
    install_mod(scratch, "fairs-1.2");
    assert_contains(load(scratch, "fairs"), "fairs-1.1 or ");
    assert_contains(load(scratch, "fairs"), "fairs-1.2; remove or rename one");
    assert_string_equal(load(scratch, "fairs-1.2"), "fairs/mod.nyan");
    assert_contains(listing(scratch), "one\nfairs: \"fairs\" could mean either");

    install_mod(scratch, "fairs");
    assert_string_equal(load(scratch, "Fairs"), "fairs/mod.nyan");
    assert_contains(listing(scratch), "fairs\nfairs: the name \"fairs\" is taken by ");
}

static void a_mod_loads_from_the_folders_that_unpacking_put_around_it(void **fixture)
{
    Scratch *scratch = *fixture;
    install_mod(scratch, "download/fairs");
    install(scratch, "download/README.txt", "Put it in your mods.");
    install(scratch, "download/__MACOSX/fairs/._mod.nyan", "\x05\x16\x07");
    install(scratch, "download/fairs/._mod.nyan", "\x05\x16\x07");
    install(scratch, "__MACOSX/fairs/._mod.nyan", "\x05\x16\x07");
    install_mod(scratch, "pack/pack-main/left");
    install_mod(scratch, "pack/pack-main/right");
    assert_string_equal(listing(scratch), "fairs\nleft\nright\n");

    const char *const ways[] = {"fairs", "download",
                                scratch_path(scratch, SCRATCH_MODS "/download/"),
                                scratch_path(scratch, SCRATCH_MODS "/download/fairs/mod.nyan")};
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_string_equal(load(scratch, ways[i]), "fairs/mod.nyan");
    assert_contains(load(scratch, scratch_path(scratch, SCRATCH_MODS "/pack")), "holds 2 mods");
}

static void what_was_only_meant_as_a_mod_is_listed_with_the_remedy(void **fixture)
{
    static const char *const strays[][3] = {
        {"packed.zip", "packed", "packed.zip is an archive; unpack it"},
        {"Tarred-1.0.TAR.GZ", "tarred", "TAR.GZ is an archive; unpack it"},
        {"twice/twice.7z", "twice", "twice.7z is an archive; unpack it"},
        {"loose.nyan", "loose", "move the mod's files into a folder of their own"},
        {"headless/modules.nyan", "headless", "headless has no mod.nyan; add one"},
        {"plain/mod.txt", "plain", "save mod.txt as plain text, and call it that"},
        {"rich/mod.nyan.rtf", "rich", "save mod.nyan.rtf as plain text"},
        {"inner/inner/mod.txt", "inner", "inner/inner has no mod.nyan"},
    };
    Scratch *scratch = *fixture;
    for (int i = 0; i < COUNT_OF(strays); i++)
        install(scratch, strays[i][0], MOD_OPENING(""));
    assert_int_equal(symlink("nowhere", scratch_path(scratch, SCRATCH_MODS "/moved")), 0);
    const char *listed = listing(scratch);
    assert_contains(listed, "moved: cannot read the mod ");
    for (int i = 0; i < COUNT_OF(strays); i++) {
        assert_contains(listed, strays[i][2]);
        assert_contains(load(scratch, strays[i][1]), strays[i][2]);
    }

    install(scratch, "mine/mod.nyan", MOD_OPENING("") "    dependencies = o{\"packed\"}\n");
    assert_contains(load(scratch, "mine"), "packed.zip is an archive");
    install(scratch, "lean_years.zip", "");
    assert_string_equal(load(scratch, "lean_years"), "lean_years/mod.nyan");
}

static void files_load_however_they_were_named(void **fixture)
{
    Scratch *scratch = *fixture;
    install(scratch, "mine/Mod.nyan.txt",
            MOD_OPENING("") "Child(new_traits.odd_ones.It):\n key = \"child\"\n");
    install(scratch, "mine/a.NYAN", TRAIT("a"));
    install(scratch, "mine/b.nyan.txt", TRAIT("b"));
    install(scratch, "mine/c.v2.nyan.nyan", TRAIT("c"));
    install(scratch, "mine/New traits/odd-ones.nyan", TRAIT("d"));
    install(scratch, "mine/x-y.nyan", TRAIT("e"));
    install(scratch, "mine/x_y.nyan", TRAIT("f"));
    install(scratch, "mine/old.nyan.bak", TRAIT("a"));
    install(scratch, "mine/old.nyan~", TRAIT("a"));
    install(scratch, "mine/README.txt", "Traits, for those who like them.");
    install(scratch, "mine/LICENSE", "");
    assert_string_equal(load(scratch, "mine"),
                        "mine/mod.nyan mine/new_traits/odd_ones.nyan mine/a.nyan mine/b.nyan "
                        "mine/c_v2.nyan mine/x-y.nyan mine/x_y.nyan");
}

static void a_file_that_is_not_read_is_named_with_the_remedy(void **fixture)
{
    static const char *const files[][2] = {
        {"mod.nyan.txt", "because mod.nyan is read in its place; delete or rename one"},
        {"traits.txt", "a name that ends in .nyan"},
        {"traits", "a name that ends in .nyan"},
        {"traits.nayn", "a name that ends in .nyan"},
        {"traits.nyan.docx", "save it as plain text"},
        {"more.zip", "unpack it"},
    };
    Scratch *scratch = *fixture;
    install_mod(scratch, "mine");
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = arena_printf(&scratch->arena, "mine/%s", files[i][0]);
        const char *on_disk = install(scratch, path, TRAIT("a")), *said = load(scratch, "mine");
        assert_contains(said, arena_printf(&scratch->arena, "mine/mod.nyan\n%s: ", path));
        assert_contains(said, files[i][1]);
        assert_int_equal(unlink(on_disk), 0);
    }
    assert_int_equal(symlink("..", scratch_path(scratch, SCRATCH_MODS "/mine/shared")), 0);
    assert_contains(load(scratch, "mine"), "mine/shared: this link is not followed");

    install(scratch, "mine/mod.nyan", MOD_OPENING("shared.patches.Cheap"));
    assert_contains(load(scratch, "mine"), "unknown name 'shared.patches.Cheap'");
    assert_contains(load(scratch, "mine"), "mine/shared: this link is not followed");
}

static void a_file_that_was_put_aside_by_its_name_does_not_stop_its_mod(void **fixture)
{
    Scratch *scratch = *fixture;
    install(scratch, "mine/mod.nyan", MOD_OPENING("") TRAIT("a"));
    install(scratch, "mine/old.nyan.txt", TRAIT("a"));
    const char *said = load(scratch, "mine");
    assert_contains(said, "mine/mod.nyan\nmine/old.nyan: this file is not read, because");
    assert_contains(said, "old.nyan.txt:1:1: mine.old.It has the key \"a\"");
}

static void a_renamed_mod_still_finds_itself_and_travels_in_a_save(void **fixture)
{
    Scratch *scratch = *fixture;
    install(scratch, "Old markets/Traits.nyan.txt", TRAIT("a"));
    install(scratch, "Old markets/MOD.NYAN",
            "import fairs\nimport fairs.Traits as t\n" MOD_OPENING(
                "") "B(t.It):\n key = \"b\"\nC(fairs.Traits.It):\n key = \"c\"\n");
    Error error;
    const char *choice = "Old markets", *path = scratch_path(scratch, "game.fealty");
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&choice, 1}, &error);
    assert_done(library, error);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);

    install(scratch, "Old markets/Traits.nyan.txt", "Broken since.");
    campaign = campaign_load(path, BASE_FOLDER, &error);
    assert_done(campaign, error);
    assert_string_equal(campaign_info(campaign).mods.items[0], "old_markets");
    assert_int_not_equal(
        content_find(campaign_snapshot(campaign, 1)->state.content, DEF_TRAIT, "c"), 0);
    campaign_free(campaign);
}

static void a_missing_dependency_is_not_taken_for_the_mod_itself(void **fixture)
{
    Scratch *scratch = *fixture;
    install(scratch, "mine/mod.nyan",
            "import lean_years.mod as lean\n" MOD_OPENING("") "Thin<lean.ThinSoil>():\n pass\n");
    assert_contains(load(scratch, "mine"),
                    "1:8: there is no file, folder or object 'lean_years.mod' to import");
    install(scratch, "mine/mod.nyan", MOD_OPENING("") TRAIT("a") "B(base.mod.It):\n pass\n");
    assert_contains(load(scratch, "mine"), "unknown name 'base.mod.It'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODS_TEST(a_folder_of_any_name_has_a_key),
        MODS_TEST(names_in_other_alphabets_stay_apart),
        MODS_TEST(a_download_is_found_by_its_name_and_serves_as_a_dependency),
        MODS_TEST(two_folders_with_one_key_are_both_named),
        MODS_TEST(a_mod_loads_from_the_folders_that_unpacking_put_around_it),
        MODS_TEST(what_was_only_meant_as_a_mod_is_listed_with_the_remedy),
        MODS_TEST(files_load_however_they_were_named),
        MODS_TEST(a_file_that_is_not_read_is_named_with_the_remedy),
        MODS_TEST(a_file_that_was_put_aside_by_its_name_does_not_stop_its_mod),
        MODS_TEST(a_renamed_mod_still_finds_itself_and_travels_in_a_save),
        MODS_TEST(a_missing_dependency_is_not_taken_for_the_mod_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
