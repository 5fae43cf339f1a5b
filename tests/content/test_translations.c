/* The texts of the base game and of mods, in the player's language. */
#include "base/language/language.h"
#include "base/text.h"
#include "content/load_order.h"
#include "content/mod_texts.h"
#include "support/games.h"
#include "support/scratch.h"

#define FAIRS                       \
    MOD_OPENING("")                 \
    "Fair(base.kinds.EdictKind):\n" \
    "    key = \"fair\"\n"          \
    "    name = \"Hold a fair\"\n"  \
    "    description = \"Stalls,\n        and jugglers.\"\n"

#define ENTRY(context, english, translation) \
    "msgctxt \"" context "\"\nmsgid \"" english "\"\nmsgstr \"" translation "\"\n"

#define GAME_CATALOG "data/fealty/po/de.po"
#define FIRST_REIGN SOURCE_DIR "/saves/first_reign"

static void speak_german(Scratch *scratch)
{
    Error error;
    scratch_hold_user_data(scratch);
    assert_done(language_choose((LanguageCodes){(const char *[]){"de_AT", "de"}, 2}, &error),
                error);
}

static int tear_down(void **fixture)
{
    language_reset();
    return scratch_tear_down(fixture);
}

static Library *open_folders(Paths folders)
{
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, folders, &error);
    assert_done(library, error);
    return library;
}

static Library *open_fairs(Scratch *scratch)
{
    scratch_write(scratch, "fairs/mod.nyan", FAIRS);
    return open_folders((Paths){(const char *[]){scratch_path(scratch, "fairs")}, 1});
}

static const EdictKind *fair_of(const Library *library)
{
    const Content *content = library_content(library);
    return edict_kind_get(content, (EdictKindId){content_find(content, DEF_EDICT_KIND, "fair")});
}

static void later_mods_come_first_and_the_games_catalog_last(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, GAME_CATALOG,
                  ENTRY("EdictKind.name", "Hold a fair", "Spiel")
                      ENTRY("EdictKind.description", "Stalls, and jugglers.", "Buden."));
    scratch_write(scratch, "fairs/po/de.po", ENTRY("EdictKind.name", "Hold a fair", "Jahrmarkt"));
    scratch_write(scratch, "fairs/po/fr.po", ENTRY("EdictKind.name", "Hold a fair", "Foire"));
    scratch_write(scratch, "later/mod.nyan", MOD_OPENING(""));
    scratch_write(scratch, "later/po/de_AT.po", "msgid \"Hold a fair\"\nmsgstr \"Kirtag\"\n");

    Library *english = open_fairs(scratch);
    assert_string_equal(fair_of(english)->name, "Hold a fair");
    speak_german(scratch);
    Library *alone = open_fairs(scratch);
    const Content *content = library_content(alone);
    assert_string_equal(fair_of(alone)->name, "Jahrmarkt");
    assert_string_equal(fair_of(alone)->description, "Buden.");
    assert_string_equal(content_english_name(content, DEF_EDICT_KIND,
                                             content_find(content, DEF_EDICT_KIND, "fair")),
                        "Hold a fair");
    assert_int_equal(library_fingerprint(alone), library_fingerprint(english));

    const char *both[] = {scratch_path(scratch, "fairs"), scratch_path(scratch, "later")};
    Library *overruled = open_folders((Paths){both, COUNT_OF(both)});
    assert_string_equal(fair_of(overruled)->name, "Kirtag");
    library_free(overruled);
    library_free(alone);
    library_free(english);
}

static void a_verb_is_translated_within_each_of_its_sentences(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, GAME_CATALOG,
                  ENTRY("Action.told", "You arrested {character}.", "Ihr nahmt {character} fest.")
                      ENTRY("Action.told", "{house} arrested {character}.",
                            "{house} nahm {character} fest."));
    speak_german(scratch);
    Library *library = open_folders((Paths){0});
    const Content *content = library_content(library);
    ActionVerb verb =
        action_get(content, (ActionId){content_find(content, DEF_ACTION, "arrest")})->told;
    assert_string_equal(verb.sentences[VOICE_YOU], "Ihr nahmt {character} fest.");
    assert_string_equal(verb.sentences[VOICE_HOUSE], "{house} nahm {character} fest.");
    assert_string_equal(verb.sentences[VOICE_YOUR_AGENT],
                        "In your name, {agent} arrested {character}.");
    library_free(library);
}

static void a_mod_translates_its_own_name(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "fairs/mod.nyan", FAIRS);
    scratch_write(scratch, "fairs/po/de.po", ENTRY("Mod.name", "An extra", "Ein Zusatz"));
    speak_german(scratch);
    Manifest manifest;
    Error error;
    assert_done(manifest_read(&manifest, scratch_path(scratch, "fairs"), &scratch->arena, &error),
                error);
    assert_string_equal(manifest.name, "Ein Zusatz");
    assert_string_equal(manifest.description, "");
}

static void a_faulty_catalog_leaves_the_texts_in_english_and_says_so(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "fairs/po/de.po",
                  ENTRY("EdictKind.name", "Hold a fair", "Jahrmarkt") "msgid \"Unfinished");
    scratch_write(scratch, "fairs/de.po", "");
    speak_german(scratch);
    Library *library = open_fairs(scratch);
    assert_string_equal(fair_of(library)->name, "Hold a fair");
    assert_int_equal(library_notices(library).count, 1);
    assert_contains(library_notices(library).items[0],
                    "fairs/po/de.po:4:1: this translation is not used: a text lacks its closing");
    assert_int_equal(library_mods(library)->left_out.count, 1);
    assert_contains(library_mods(library)->left_out.items[0].reason, "as po/CODE.po");
    library_free(library);
}

static void catalogs_travel_in_a_save_whatever_language_wrote_it(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *catalog = scratch_write(scratch, "fairs/po/de.po",
                                        ENTRY("EdictKind.name", "Hold a fair", "Jahrmarkt"));
    Setup setup = setup_of(1, 20);
    Error error;
    Campaign *campaign = campaign_found(open_fairs(scratch), &setup, UNWATCHED);
    assert_done(campaign_save(campaign, scratch_path(scratch, "game"), UNWATCHED, &error), error);
    campaign_free(campaign);
    assert_done(file_remove(catalog, &error), error);

    speak_german(scratch);
    campaign = campaign_from(scratch_path(scratch, "game"));
    assert_string_equal(fair_of(campaign_snapshot(campaign, 1)->state.library)->name, "Jahrmarkt");
    campaign_free(campaign);
}

#define TELLING(text)                                                                 \
    MOD_OPENING("")                                                                   \
    "Guest(base.scenarios.Persona):\n    key = \"guest\"\n    name = \"The guest\"\n" \
    "Tale(base.scenarios.Scenario):\n    key = \"tale\"\n    name = \"Tale\"\n"       \
    "    seed = 1\n    incidents = o{Visit}\n"                                        \
    "Visit(base.scenarios.Incident):\n    month = 0\n    told = \"" text "\"\n"

static const char *told_with(Arena *arena, const char *mod)
{
    Library *library = library_with(mod);
    const char *told =
        arena_string(arena, content_scenario(library_content(library))->incidents.items[0].told);
    library_free(library);
    return told;
}

static void a_template_takes_what_a_message_does_and_a_translation_no_more(void **fixture)
{
    static const char *const refused[] = {
        TELLING("{ship} came."),
        TELLING("{character.tall} came."),
        TELLING("{character?woman={ship}|he} came."),
        TELLING("{ {house} came."),
        TELLING("{house came."),
    };
    Scratch *scratch = *fixture;
    Error error;
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_refused(library_try(refused[i], &error), error, "{character}, {planet}, {house}");
    assert_contains(told_with(&scratch->arena,
                              TELLING("{character.bare} left {house's} {planet} for "
                                      "{@guest.house}, {@guest?woman=her {@guest.planet}|his}.")),
                    " left ");

    scratch_write(scratch, GAME_CATALOG,
                  ENTRY("Incident.told", "{character} came.", "{character?woman=Sie|Er} kam.")
                      ENTRY("Incident.told", "{character} left.", "{character ging."));
    speak_german(scratch);
    assert_string_equal(told_with(&scratch->arena, TELLING("{character} came.")),
                        "{character?woman=Sie|Er} kam.");
    assert_string_equal(told_with(&scratch->arena, TELLING("{character} left.")),
                        "{character} left.");
}

static const char *escaped(Arena *arena, const char *text)
{
    Text safe = {0};
    for (; *text; text++)
        text_printf(&safe, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    return text_finish(&safe, arena);
}

/* A catalog of all that the base game and a mod give a translator. Each text gains a first
 * character that turns the order of the texts around. */
static const char *catalog_of_everything(Arena *arena, const char *folder)
{
    Mods mods = {0};
    Error error;
    assert_done(mods_add_folder(&mods, BASE_FOLDER, &error) &&
                    mods_add_folder(&mods, folder, &error),
                error);
    NyanProblems problems = {0};
    NyanDatabase *database = mods_load(&mods, &problems);
    NyanView *view = nyan_view_new(database);
    Text catalog = {0};
    Lookup seen = {0};
    EACH(mod, mods.names)
        EACH(text, mod_texts(&mods, view, *mod, arena)) {
            const char *english = escaped(arena, text->english);
            const char *entry =
                arena_printf(arena, ENTRY("%s", "%s", "\u00AB%03d %s"), text->context, english,
                             255 - (unsigned char)english[0], english);
            text_append(&catalog, lookup_add(&seen, entry, 0) ? entry : "");
        }
    lookup_free(&seen);
    nyan_view_free(view);
    nyan_free(database);
    mods_free(&mods);
    return text_finish(&catalog, arena);
}

static uint64_t hash_after_a_reign(Library *library)
{
    Setup setup = setup_of(1, 60);
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    while (campaign_info(campaign).month < 24)
        campaign_delegate_turn(campaign);
    uint64_t hash = campaign_hash(campaign);
    campaign_free(campaign);
    return hash;
}

static bool is_translated(const char *text)
{
    return strncmp(text, "\u00AB", strlen("\u00AB")) == 0;
}

static void every_name_is_translated_but_those_in_the_state_and_the_game_is_the_same(void **fixture)
{
    Scratch *scratch = *fixture;
    Paths scenario = {(const char *[]){FIRST_REIGN}, 1};
    uint64_t in_english = hash_after_a_reign(open_folders(scenario));
    scratch_write(scratch, GAME_CATALOG, catalog_of_everything(&scratch->arena, FIRST_REIGN));
    speak_german(scratch);

    Library *library = open_folders(scenario);
    const Content *content = library_tradition(library, (TraditionId){1});
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        for (int32_t n = 1; n <= content_count(content, kind); n++) {
            bool is_in_state = kind == DEF_LORE || (kind == DEF_PERSONA &&
                                                    persona_get(content, (PersonaId){n})->newcomer);
            assert_int_equal(is_translated(content_named(content, kind, n).name), !is_in_state);
            assert_false(is_translated(content_english_name(content, kind, n)));
        }
    EACH_DEF(MatterKindId, id, content, DEF_MATTER_KIND)
        EACH(answer, matter_kind_get(content, id)->answers)
            assert_true(is_translated(answer->text) && is_translated(answer->told));
    EACH_DEF(ActionId, id, content, DEF_ACTION)
        for (Voice voice = 0; voice < VOICE_COUNT; voice++)
            assert_true(is_translated(action_get(content, id)->told.sentences[voice]));
    EACH_DEF(ConceptId, id, content, DEF_CONCEPT)
        EACH(paragraph, concept_get(content, id)->paragraphs)
            assert_true(is_translated(*paragraph));
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND)
        EACH(requirement, edict_kind_get(content, id)->requirements)
            assert_true(is_translated(requirement->otherwise));
    EACH(lesson, content_scenario(content)->lessons)
        assert_true(is_translated(lesson->name) && is_translated(lesson->task));
    assert_int_equal(hash_after_a_reign(library), in_english);
}

#define LANGUAGE_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LANGUAGE_TEST(later_mods_come_first_and_the_games_catalog_last),
        LANGUAGE_TEST(a_verb_is_translated_within_each_of_its_sentences),
        LANGUAGE_TEST(a_mod_translates_its_own_name),
        LANGUAGE_TEST(a_faulty_catalog_leaves_the_texts_in_english_and_says_so),
        LANGUAGE_TEST(catalogs_travel_in_a_save_whatever_language_wrote_it),
        LANGUAGE_TEST(a_template_takes_what_a_message_does_and_a_translation_no_more),
        LANGUAGE_TEST(every_name_is_translated_but_those_in_the_state_and_the_game_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
