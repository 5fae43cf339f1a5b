#include "base/text.h"
#include "support/realm.h"
#include "support/scratch.h"

#include <unistd.h>

#define MODS_EDICT                  \
    "Fair(base.kinds.EdictKind):\n" \
    "    name = \"Hold a fair\"\n"  \
    "    description = \"Stalls.\"\n"

/* A mod's own lines start at 5. */
TEST(bad_content_is_refused_with_its_file_line_and_column)
{
    static const struct {
        const char *mod, *place, *cause;
    } faults[] = {
        {MOD_OPENING("") "Broken<NoSuchThing>():\n    cost += 1\n", "5:8", "NoSuchThing"},
        {MOD_OPENING("") "Fair(base.kinds.EdictKin):\n    pass\n", "5:6", "EdictKind"},
        {MOD_OPENING("") "Fair():\n    cost : int = 1,5\n", "6:19", ","},
        {MOD_OPENING("") MODS_EDICT "    key = \"fair\"\n    points = 9\n", "9:5",
         "Fair.points is 9, but must be from 1 to 8"},
        {MOD_OPENING("") MODS_EDICT "    key = \"fair\"\n    crowns = inf\n", "9:5",
         "must be from"},
        {MOD_OPENING("") MODS_EDICT "    key = \"a fair\"\n", "8:5", "letters, digits"},
        {MOD_OPENING("") MODS_EDICT "    key = \"FESTIVAL\"\n", "5:1", "give it its own"},
        {MOD_OPENING("") "Fair(base.kinds.EdictKind):\n    key = \"fair\"\n", "5:1", "name"},
        {MOD_OPENING("Free") "Free<base.figures.court.Court>():\n    action_points = 0\n", "6:5",
         "action_points is 0"},
        {MOD_OPENING("Pale") "Pale<base.figures.founding.Founding>():\n"
                             "    imperial_color = \"white\"\n",
         "6:5", "a colour is written like"},
        {MOD_OPENING("Odd") "Odd<base.stats.Farming>():\n    key = \"farmign\"\n", "6:5",
         "try \"farming\""},
        {MOD_OPENING("Fair") "Fair():\n    pass\n", "4:5", "not a patch"},
        {"Other():\n    pass\n", "1:1", "needs an object"},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Error error;
        assert_refused(library_try(faults[i].mod, &error), error, faults[i].cause);
        assert_contains(error.message,
                        arena_printf(&arena, "extra/mod.nyan:%s: ", faults[i].place));
    }
    arena_free(&arena);
}

#define A_TRADITION(patch)         \
    MOD_OPENING("")                \
    "Odd(base.kinds.Tradition):\n" \
    "    key = \"odd\"\n"          \
    "    name = \"Odd\"\n"         \
    "    description = \"Odd.\"\n" \
    "    civ_setup = o{Patch}\n" patch

TEST(a_tradition_is_held_to_the_same_limits_and_may_change_no_key)
{
    Error error;
    assert_refused(
        library_try(A_TRADITION("Patch<base.figures.court.Court>():\n    tribute = 2.0\n"), &error),
        error, "mod.nyan:11:5: ");
    assert_contains(error.message, "with the tradition \"odd\"");
    assert_refused(
        library_try(A_TRADITION("Patch<base.gales.First>():\n    key = \"early\"\n"), &error),
        error, "may not be changed");
}

static void a_tradition_changes_only_its_own_houses_view(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->tradition.n =
        realm_definition(realm, DEF_TRADITION, "test_clerkly");
    world_renew_rulesets(realm->world);
    assert_fixed(content_for(realm->state, VARGA)->government.base_adm, 5);
    assert_fixed(content_at(realm->state, FIEF)->government.base_adm, 5);
    assert_fixed(content_for(realm->state, AUREL)->government.base_adm, 2);
    assert_fixed(content_at(realm->state, WILD)->government.base_adm, 2);

    Order by_vassal = realm_parse(realm, VARGA, "issue feast on Fief");
    Order by_liege = realm_parse(realm, AUREL, "issue feast on Fief");
    assert_fixed(order_price(realm->state, &by_vassal).crowns, 50);
    assert_fixed(order_price(realm->state, &by_liege).crowns, 100);
}

/* The pinned mod, with each line's end and indent written in another way. */
static const char *resave(Scratch *scratch, const char *opening, const char *ending,
                          const char *indent)
{
    static const char *const names[] = {"mod.nyan", "things.nyan"};
    Arena *arena = &scratch->arena;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes file = {""};
        Error error;
        const char *path = arena_printf(arena, PINNED_FOLDER "/%s", names[i]);
        assert_done(file_read(arena, path, NYAN_FILE_LIMIT, &file, &error), error);
        Text text = {0};
        text_append(&text, opening);
        for (const char *line = file.data; *line; line += strcspn(line, "\n") + 1) {
            text_append(&text, line == file.data ? "" : ending);
            for (; strncmp(line, "    ", 4) == 0; line += 4)
                text_append(&text, indent);
            text_append_bytes(&text, line, strcspn(line, "\n"));
        }
        scratch_write(scratch, arena_printf(arena, "pinned/%s", names[i]),
                      text_finish(&text, arena));
    }
    return scratch_path(scratch, "pinned/");
}

static uint64_t year_with(const char *folder)
{
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&folder, !!folder}, &error);
    assert_done(library, error);
    World *world = world_of(library, 1, 20);
    world_play(world, 12);
    uint64_t hash = state_hash(&world->state);
    world_free(world);
    library_free(library);
    return hash;
}

static void a_mod_plays_the_same_however_an_editor_saved_it(void **fixture)
{
    Scratch *scratch = *fixture;
    uint64_t expected = year_with(PINNED_FOLDER);
    assert_int_not_equal(year_with(NULL), expected);
    assert_int_equal(year_with(resave(scratch, "\uFEFF", "\r\n", "    ")), expected);
    assert_int_equal(year_with(resave(scratch, "", "\n", "\t")), expected);
}

static void assert_no_mod(Scratch *scratch, const char *folder, const char *cause)
{
    const char *path = scratch_path(scratch, folder);
    Error error;
    assert_refused(campaign_open_library(BASE_FOLDER, (Paths){&path, 1}, &error), error, cause);
}

static void a_folder_that_is_no_sound_mod_is_refused_with_the_remedy(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "notes/readme.txt", "No mod.");
    scratch_write(scratch, "base/mod.nyan", MOD_OPENING(""));
    scratch_write(scratch, "linked/mod.nyan", MOD_OPENING(""));
    assert_int_equal(symlink("../base/mod.nyan", scratch_path(scratch, "linked/more.nyan")), 0);
    assert_no_mod(scratch, "lost", "cannot read the mod");
    assert_no_mod(scratch, "notes", "a folder with a mod.nyan");
    assert_no_mod(scratch, ".", "holds 2 mods");
    assert_no_mod(scratch, "base", "loaded already");
    assert_no_mod(scratch, "linked", "is a link");
}

static void later_mods_patch_earlier_ones(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "later/mod.nyan",
                  MOD_OPENING("More") "More<base.figures.court.Court>():\n    tribute *= 2.0\n");
    scratch_write(scratch, "later/notes.txt", "Not nyan, and not read.");
    const char *folders[] = {PINNED_FOLDER, scratch_path(scratch, "later")};
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){folders, 2}, &error);
    assert_done(library, error);
    assert_fixed(library_content(library)->court.tribute, 0.5);
    library_free(library);
}

static void a_patch_of_an_earlier_mods_patch_comes_in_time(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(
        scratch, "first/mod.nyan",
        MOD_OPENING("Set, Raise") "Set<base.figures.court.Court>():\n    tribute = 0.1\n"
                                  "Raise<base.figures.court.Court>():\n    tribute += 0.1\n");
    scratch_write(scratch, "second/mod.nyan",
                  MOD_OPENING("Double") "Double<first.mod.Raise>():\n    tribute *= 2.0\n");
    scratch_write(scratch, "third/mod.nyan",
                  MOD_OPENING("Again") "Again<second.mod.Double>():\n    tribute += 1.0\n");
    const char *folders[] = {scratch_path(scratch, "first"), scratch_path(scratch, "second"),
                             scratch_path(scratch, "third")};
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){folders, 3}, &error);
    assert_done(library, error);
    assert_fixed(library_content(library)->court.tribute, 0.4);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_content_is_refused_with_its_file_line_and_column),
        cmocka_unit_test(a_tradition_is_held_to_the_same_limits_and_may_change_no_key),
        REALM_TEST(a_tradition_changes_only_its_own_houses_view),
        SCRATCH_TEST(a_mod_plays_the_same_however_an_editor_saved_it),
        SCRATCH_TEST(a_folder_that_is_no_sound_mod_is_refused_with_the_remedy),
        SCRATCH_TEST(later_mods_patch_earlier_ones),
        SCRATCH_TEST(a_patch_of_an_earlier_mods_patch_comes_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
