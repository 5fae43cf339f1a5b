/* The names that releases have had, and saves and mods that outlive changes to them. */
#include "base/folder.h"
#include "base/text.h"
#include "campaign/scenario.h"
#include "content/definition_kind.h"
#include "content/quotation.h"
#include "nyan/messages.h"
#include "support/games.h"
#include "support/scratch.h"

#include <libgen.h>
#include <stdio.h>

#define FIRST_REIGN SOURCE_DIR "/saves/first_reign"

/* Released names */

typedef struct Base {
    const Library *library;
    NyanDatabase *database;
    NyanView *view;
    NyanValue removed;
    Arena *arena;
} Base;

static bool has_file(const Base *base, const char *space)
{
    char *path = arena_printf(base->arena, "%s.nyan", space);
    for (size_t i = 0; space[i]; i++)
        path[i] = path[i] == '.' ? '/' : path[i];
    EACH(file, library_mods(base->library)->files)
        if (strcmp(file->path, path) == 0)
            return true;
    /* Its objects may have moved one by one. */
    EACH(rename, library_mods(base->library)->renames)
        if (nyan_name_is_within(rename->from, space))
            return true;
    return false;
}

static bool has_member(const Base *base, const char *name)
{
    const char *member = strrchr(name, '.') + 1;
    NyanObject object =
        nyan_find(base->database, arena_substring(base->arena, name, (size_t)(member - 1 - name)));
    return object && nyan_declarer(base->view, object, member);
}

static bool has_key(const Base *base, const char *name)
{
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        if (nyan_name_is_within(name, definition_kind_name(kind)))
            return content_find(library_content(base->library), kind, strchr(name, '.') + 1);
    return false;
}

/* A save's rows hold keys, so one of those cannot merely be removed. */
static bool resolves(const Base *base, const char *sort, const char *name)
{
    const Mods *mods = library_mods(base->library);
    if (strcmp(sort, "key") == 0)
        return has_key(base, name);
    const char *present = nyan_renamed(mods->renames, name, base->arena);
    for (int i = 0; i < base->removed.count; i++)
        if (nyan_name_is_within(present, base->removed.items[i].text))
            return true;
    if (strcmp(sort, "picture") == 0)
        return mods_find_art(mods, name);
    if (strcmp(sort, "file") == 0)
        return has_file(base, present);
    return strcmp(sort, "member") == 0 ? has_member(base, present)
                                       : nyan_find(base->database, present);
}

static void list_lost_names(const Base *base, const char *release, Text *lost)
{
    Bytes list = {""};
    Error error;
    assert_done(file_read(base->arena, release, NYAN_FILE_LIMIT, &list, &error), error);
    assert_true(list.size > 0);
    char *rest, *lines = arena_string(base->arena, list.data);
    for (char *sort = strtok_r(lines, " ", &rest); sort; sort = strtok_r(NULL, " ", &rest)) {
        const char *name = strtok_r(NULL, "\n", &rest);
        if (!resolves(base, sort, name))
            text_printf(lost, "%s %s\n", sort, name);
    }
}

/* The lines of every release's list that lead nowhere in this base game. */
static const char *lost_names(Arena *arena, const char *folder)
{
    Error error;
    Library *library = campaign_open_library(folder, (Paths){0}, &error);
    assert_done(library, error);
    NyanProblems none = {0};
    Base base = {library, mods_load(library_mods(library), &none), .arena = arena};
    base.view = nyan_view_new(base.database);
    assert_done(nyan_get(base.view, nyan_find(base.database, "base.renames.Renames"), "removed",
                         arena, &base.removed, &error),
                error);

    Text lost = {0};
    Paths releases = folder_list(arena, SOURCE_DIR "/tests/content/released");
    assert_true(releases.count > 0);
    EACH(release, releases)
        list_lost_names(&base, *release, &lost);
    nyan_view_free(base.view);
    nyan_free(base.database);
    library_free(library);
    return text_finish(&lost, arena);
}

static void every_released_name_still_resolves(void **fixture)
{
    const char *lost = lost_names(&((Scratch *)*fixture)->arena, BASE_FOLDER);
    if (lost[0])
        fail_msg("say in assets/base/renames.nyan what became of these:\n%s", lost);
}

/* A later release */

typedef struct Edit {
    const char *from, *to;
} Edit;

static const char *edited(Arena *arena, const char *text, const Edit *edits)
{
    for (const Edit *edit = edits; edit->from; edit++) {
        Text result = {0};
        for (const char *at; (at = strstr(text, edit->from)); text = at + strlen(edit->from))
            text_printf(&result, "%.*s%s", (int)(at - text), text, edit->to);
        text_append(&result, text);
        text = text_finish(&result, arena);
    }
    return text;
}

/* Not scratch_write(), which would wait for the disk after each of many files. */
static void write_quickly(Scratch *scratch, const char *name, const char *data, size_t size)
{
    const char *path = scratch_path(scratch, name);
    Error error;
    assert_done(file_make_folder(dirname(arena_string(&scratch->arena, path)), &error), error);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

/* Writes a copy of the base game, with each text replaced in its files and their paths. `renames`
 * is the body of the object Renames. */
static const char *later_base(Scratch *scratch, const Edit *edits, const char *renames)
{
    Arena *arena = &scratch->arena;
    Mods base = {0};
    Error error;
    assert_done(mods_add_folder(&base, BASE_FOLDER, &error), error);
    EACH(file, base.files) {
        const char *text =
            strcmp(file->path, "base/renames.nyan") == 0
                ? arena_printf(arena, "%s\nLater(Renames):\n%s", file->text.data, renames)
                : edited(arena, file->text.data, edits);
        write_quickly(scratch, edited(arena, file->path, edits), text, strlen(text));
    }
    EACH(file, base.art)
        write_quickly(scratch, edited(arena, file->path, edits), file->bytes.data,
                      file->bytes.size);
    mods_free(&base);
    return scratch_path(scratch, "base");
}

static const Edit renamings[] = {
    {"Skimming(Outcome)", "Embezzlement(Outcome)"},
    {"e.Skimming", "e.Embezzlement"},
    {"base/edicts/people.nyan", "base/edicts/folk.nyan"},
    {"edicts.people", "edicts.folk"},
    {"Memory", "Recollection"},
    {"art/emblems/axe.svg", "art/emblems/hatchet.svg"},
    {"key = \"terran\"", "key = \"earthlike\""},
    {0},
};

#define RENAMES                                                                                   \
    "    names = {\"base.effects.Skimming\": \"base.effects.Theft\",\n"                           \
    "        \"base.effects.Theft\": \"base.effects.Embezzlement\",\n"                            \
    "        \"base.edicts.people\": \"base.edicts.folk\",\n"                                     \
    "        \"base.edicts.folk.Festival.Memory\": \"base.edicts.folk.Festival.Recollection\",\n" \
    "        \"base/art/emblems/axe.svg\": \"base/art/emblems/hatchet.svg\"}\n"                   \
    "    keys = {\"PlanetType.terran\": \"PlanetType.earthlike\"}\n"

static void a_name_that_changes_is_found_lost_until_it_is_listed(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *lost = lost_names(&scratch->arena, later_base(scratch, renamings, "    pass\n"));
    assert_contains(lost, "object base.effects.Skimming\n");
    assert_contains(lost, "object base.edicts.people.Festival.Memory\n");
    assert_contains(lost, "file base.edicts.people\n");
    assert_contains(lost, "picture base/art/emblems/axe.svg\n");
    assert_contains(lost, "key PlanetType.terran\n");

    lost = lost_names(&scratch->arena, later_base(scratch, renamings, RENAMES));
    assert_null(strstr(lost, "Skimming"));
    assert_null(strstr(lost, "Festival"));
    assert_null(strstr(lost, "file "));
    assert_null(strstr(lost, "picture "));
    assert_null(strstr(lost, "key "));
}

static const char *save_with(Scratch *scratch, const char *mod)
{
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&mod, 1}, &error);
    assert_done(library, error);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    campaign_delegate_turn(campaign);
    assert_done(campaign_save(campaign, scratch_path(scratch, "game"), UNWATCHED, &error), error);
    campaign_free(campaign);
    return scratch_path(scratch, "game");
}

static Campaign *load_with(const char *save, const char *base)
{
    Error error;
    Campaign *campaign = campaign_load(save, base, &error);
    assert_done(campaign, error);
    return campaign;
}

static const Library *library_of(Campaign *campaign)
{
    return campaign_snapshot(campaign, 1)->state.library;
}

static void a_save_of_first_reign_outlives_renames(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *save = save_with(scratch, FIRST_REIGN);
    Error error;
    assert_refused(campaign_load(save, later_base(scratch, renamings, "    pass\n"), &error), error,
                   "terran");

    Campaign *campaign = load_with(save, later_base(scratch, renamings, RENAMES));
    const Content *content = library_content(library_of(campaign));
    assert_int_equal(library_notices(library_of(campaign)).count, 0);
    assert_int_not_equal(content_find(content, DEF_PLANET_TYPE, "earthlike"), 0);
    assert_int_equal(content_find(content, DEF_PLANET_TYPE, "terran"),
                     content_find(content, DEF_PLANET_TYPE, "earthlike"));
    campaign_delegate_turn(campaign);
    campaign_free(campaign);
}

static const EdictKind *edict_called(const Content *content, const char *key)
{
    return edict_kind_get(content, (EdictKindId){content_find(content, DEF_EDICT_KIND, key)});
}

static void a_mod_on_disk_is_read_through_renames(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(
        scratch, "old/mod.nyan",
        "import base.edicts.people as people\n" MOD_OPENING(
            "Fonder") "Fonder<people.Festival.Memory>():\n    amount = 0.5\n"
                      "Axe(base.kinds.Emblem):\n    key = \"old_axe\"\n    name = \"Axe\"\n"
                      "    picture = \"base/art/emblems/axe.svg\"\n");
    Error error;
    Paths old = {(const char *[]){scratch_path(scratch, "old")}, 1};
    Library *library = campaign_open_library(later_base(scratch, renamings, RENAMES), old, &error);
    assert_done(library, error);
    assert_true(edict_called(library_content(library), "festival")->outcomes.items[0].amount ==
                PERCENT(50));
    library_free(library);
}

TEST(a_quotation_follows_its_figure)
{
    const NyanRename rename = {"base.figures.court.Court.deeds",
                               "base.figures.court.Court.action_points"};
    Content content = {.court.action_points = 7};
    assert_int_equal(quotation_read(&content, "{court.deeds}").length, 0);
    content.renames = (NyanRenames){&rename, 1};
    assert_true(quotation_read(&content, "{court.deeds}").value == FIXED(7));
}

/* What is gone */

static const char stale_mod[] = MOD_OPENING(
    "Lost, Mixed, Fonder") "Lost<base.figures.court.Harem>():\n    size += 1\n"
                           "Mixed<base.figures.court.Court>():\n    jesters += 1\n    "
                           "action_points = 7\n"
                           "Fonder<base.edicts.people.Festival.Memory>():\n    amount = 0.5\n"
                           "Mirth(base.kinds.Concept):\n    key = \"mirth\"\n    name = \"Mirth\"\n"
                           "    summary = \"Jests.\"\n    paragraphs = o{\"{court.jesters} of "
                           "{court.action_points}.\"}\n";

/* A base game in which that mod was sound. */
static const Edit former_figures[] = {
    {"\nCourt():\n", "\nHarem():\n    size : int = 1\n\nCourt():\n    jesters : int = 1\n"},
    {0},
};

static void a_save_opens_without_the_patches_of_what_is_gone_and_names_them(void **fixture)
{
    Scratch *scratch = *fixture;
    Error error;
    Mods mods = {0};
    assert_done(mods_add_folder(&mods, later_base(scratch, former_figures, "    pass\n"), &error),
                error);
    mods.is_saved = true;
    assert_done(mods_add_file(&mods, "old/mod.nyan", "old/mod.nyan",
                              (Bytes){stale_mod, strlen(stale_mod)}, &error),
                error);
    Library *then = library_open(&mods, &error);
    assert_done(then, error);
    assert_int_equal(library_notices(then).count, 0);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(then, &setup, UNWATCHED);
    const char *save = scratch_path(scratch, "game");

    /* The second time, it has been loaded and saved again. */
    for (int i = 0; i < 2; i++) {
        assert_done(campaign_save(campaign, save, UNWATCHED, &error), error);
        campaign_free(campaign);
        campaign = load_with(save, BASE_FOLDER);
        LibraryNotices notices = library_notices(library_of(campaign));
        assert_int_equal(notices.count, 2);
        assert_string_equal(notices.items[0],
                            "old/mod.nyan:5:6: the patch 'old.mod.Lost' is dropped, because "
                            "'base.figures.court.Harem' no longer exists");
        assert_contains(notices.items[1],
                        "old/mod.nyan:8:5: 'jesters' is dropped from the patch 'old.mod.Mixed': "
                        "'base.figures.court.Court' has no member 'jesters'");
    }
    const Content *content = library_content(library_of(campaign));
    ConceptId mirth = {content_find(content, DEF_CONCEPT, "mirth")};
    assert_int_equal(content->court.action_points, 7);
    assert_true(edict_called(content, "festival")->outcomes.items[0].amount == PERCENT(50));
    assert_string_equal(concept_get(content, mirth)->paragraphs.items[0],
                        "? of {court.action_points}.");
    campaign_delegate_turn(campaign);
    campaign_free(campaign);

    assert_refused(library_try(stale_mod, &error), error,
                   "extra/mod.nyan:5:6: unknown name 'base.figures.court.Harem'");
    assert_contains(error.message, "extra/mod.nyan:8:5: ");
}

static void a_save_of_first_reign_outlives_an_object_that_is_gone(void **fixture)
{
    Scratch *scratch = *fixture;
    const Edit removal[] = {renamings[0], renamings[1], {0}};
    Campaign *campaign =
        load_with(save_with(scratch, FIRST_REIGN), later_base(scratch, removal, "    pass\n"));
    LibraryNotices notices = library_notices(library_of(campaign));
    assert_int_equal(notices.count, 2);
    EACH(notice, notices)
        assert_contains(*notice, "'e.Skimming'");
    while (campaign_info(campaign).month < 12)
        campaign_delegate_turn(campaign);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_released_name_still_resolves),
        SCRATCH_TEST(a_name_that_changes_is_found_lost_until_it_is_listed),
        SCRATCH_TEST(a_save_of_first_reign_outlives_renames),
        SCRATCH_TEST(a_mod_on_disk_is_read_through_renames),
        cmocka_unit_test(a_quotation_follows_its_figure),
        SCRATCH_TEST(a_save_opens_without_the_patches_of_what_is_gone_and_names_them),
        SCRATCH_TEST(a_save_of_first_reign_outlives_an_object_that_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
