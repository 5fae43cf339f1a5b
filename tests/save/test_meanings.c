/* What a save stores by name means the same after a migration, and after the content is edited. */
#include "base/text.h"
#include "prose/event.h"
#include "rules/names.h"
#include "rules/orders/text.h"
#include "rules/realm/deal.h"
#include "save/save.h"
#include "sim/war/force.h"
#include "support/forger.h"
#include "support/realm.h"
#include "support/scratch.h"

static Campaign *load_fixture(Scratch *scratch, int format, const char *sql, const char *base)
{
    bool ran;
    Bytes file =
        forger_edit(&scratch->arena, fixture_of_format(&scratch->arena, format), sql, &ran);
    assert_true(ran);
    Error error;
    Campaign *campaign = campaign_load(
        scratch_write_bytes(scratch, "game", forger_stamp(&scratch->arena, file)), base, &error);
    assert_done(campaign, error);
    return campaign;
}

static const Event *event_of(const State *state, int32_t id, EventKind kind)
{
    const Event *event = event_find(state, (EventId){id});
    assert_true(event && event->kind == kind);
    return event;
}

static void the_events_of_format_1_gain_named_arguments(void **fixture)
{
    Campaign *campaign = load_fixture(*fixture, 1, "", BASE_FOLDER);
    const State *state = &campaign_snapshot_all(campaign, 1)->state;
    assert_int_equal(event_of(state, 269, EVENT_ATTACK)->attack.months, 6);
    assert_int_equal(event_of(state, 21, EVENT_BIRTH)->birth.parent.n, 35);
    assert_int_equal(event_of(state, 264, EVENT_DIET)->diet.votes, 523188);
    assert_int_equal(event_of(state, 264, EVENT_DIET)->diet.confirmed, FLAG_NO);
    assert_int_equal(event_of(state, 306, EVENT_HAVEN_BURNT)->haven_burnt.crowns, 67595767);
    assert_int_equal(event_of(state, 301, EVENT_INDUSTRY_GREW)->industry_grew.industry,
                     PROFESSION_MERCHANT);
    assert_int_equal(event_of(state, 301, EVENT_INDUSTRY_GREW)->industry_grew.level, 5);
    assert_int_equal(event_of(state, 15, EVENT_OFFER)->offer.clause, CLAUSE_ALLIANCE);
    assert_int_equal(event_of(state, 59, EVENT_OFFER_FAILED)->offer_failed.clause, CLAUSE_TRADE);
    assert_int_equal(event_of(state, 51, EVENT_SECRET)->secret.crime, CRIME_SKIMMING);
    assert_int_equal(event_of(state, 43, EVENT_STANCE_WORSE)->stance_worse.stance,
                     STANCE_IN_LEAGUE);
    assert_int_equal(event_of(state, 99, EVENT_SURVEYED)->surveyed.scan, SCAN_GEOLOGY);
    assert_int_equal(event_of(state, 99, EVENT_SURVEYED)->surveyed.bio, 3);
    assert_int_equal(event_of(state, 225, EVENT_TAXES_SET)->taxes_set.raised, FLAG_YES);
    assert_fixed(event_of(state, 225, EVENT_TAXES_SET)->taxes_set.rate, 0.2);

    static const struct {
        int32_t id;
        const char *word;
    } answers[] = {{57, "defy"}, {58, "suppress"}, {113, "refuse"}, {286, "admit"}};
    for (int i = 0; i < COUNT_OF(answers); i++)
        assert_string_equal(
            event_of(state, answers[i].id, EVENT_MATTER_ANSWERED)->matter_answered.answer.text,
            answers[i].word);
    campaign_free(campaign);
}

/* The fixture has no offer or answer that waits, so these are put in as format 1 had them. */
#define OLD_CLAUSES                                                                     \
    "clause_1 = 'crowns', figure_1 = 300000000, clause_2 = 'tribute', asked_2 = 'yes'," \
    " figure_2 = 100000, clause_3 = 'holding', land_3 = 26, clause_4 = 'marriage', person_4 = 13"
#define OLD_OFFER                                                                              \
    "INSERT INTO row_offer SELECT 1, 1, 2, 15, NULL, clause_1, clause_2, clause_3, clause_4,"  \
    " clause_5, asked_1, asked_2, asked_3, asked_4, asked_5, 0, 0, 0, 0, 0, NULL, NULL, NULL," \
    " NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM row_intent; UPDATE row_offer SET " OLD_CLAUSES

static void the_offers_and_answers_of_format_1_keep_their_terms(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *terms = "offer #1: give crowns 300; ask tribute 10%; give holding #26; "
                        "give marriage #13";
    const char *const intents[][2] = {
        {"", "issue revoke on #26 as mining_world"},
        {"UPDATE row_intent SET kind = 'offer', other = 1, " OLD_CLAUSES, terms},
        {"UPDATE row_intent SET kind = 'answer', matter = 'fugitive', answer = 2",
         "answer fugitive with shelter"},
    };
    for (int i = 0; i < COUNT_OF(intents); i++) {
        Campaign *campaign = load_fixture(
            scratch, 1, arena_printf(&scratch->arena, "%s; %s", OLD_OFFER, intents[i][0]),
            BASE_FOLDER);
        const State *state = &campaign_snapshot_all(campaign, 1)->state;
        assert_string_equal(
            order_write(&scratch->arena, state, intent_all(state).items, NAMING_IDS),
            intents[i][1]);
        Deal deal = offer_deal(offer_all(state).items);
        Order offer = deal_order(&deal);
        assert_true(deal_is_well_formed(&deal));
        assert_string_equal(order_write(&scratch->arena, state, &offer, NAMING_IDS), terms);
        campaign_free(campaign);
    }
}

static void the_forces_of_format_1_keep_their_names(void **fixture)
{
    static const struct {
        const char *name;
        int founder, number;
    } forces[] = {
        {"First Fleet of Štěpán", 1, 1},  {"Tenth Fleet of Berenger", 2, 10},
        {"Fleet 12 of Nakamur", 3, 12},   {"Second Fleet of Kessary", 6, 2}, /* now Ashgrove's */
        {"First Fleet of Valdane", 5, 1}, {"First Fleet of Kessary", 6, 1},
        {"Laughing Company", 0, 0},
    };
    Scratch *scratch = *fixture;
    Text sql = {0};
    for (int i = 0; i < COUNT_OF(forces); i++)
        text_printf(&sql, "UPDATE row_force SET name = '%s' WHERE n = %d;", forces[i].name, i + 1);
    Campaign *campaign = load_fixture(scratch, 1, text_finish(&sql, &scratch->arena), BASE_FOLDER);
    const State *state = &campaign_snapshot_all(campaign, 1)->state;
    for (int i = 0; i < COUNT_OF(forces); i++) {
        const Force *force = force_get(state, (ForceId){i + 1});
        assert_int_equal(force->founder.n, forces[i].founder);
        assert_int_equal(force->number, forces[i].number);
        assert_string_equal(force->name.text, force->founder.n ? "" : forces[i].name);
        assert_string_equal(row_name(&scratch->arena, state, TABLE_FORCE, i + 1), forces[i].name);
    }
    campaign_free(campaign);
}

/* A copy of the base game with these words in place of those. Returns its folder. */
static const char *base_with(Scratch *scratch, const char *words, const char *instead)
{
    Mods mods = {0};
    Error error;
    int edits = 0;
    assert_done(mods_add_folder(&mods, BASE_FOLDER, &error), error);
    EACH(file, mods.art)
        scratch_write_bytes(scratch, file->path, file->bytes);
    EACH(file, mods.files) {
        const char *text = arena_substring(&scratch->arena, file->text.data, file->text.size);
        const char *at = strstr(text, words);
        edits += at != NULL;
        scratch_write(scratch, file->path,
                      at ? arena_printf(&scratch->arena, "%.*s%s%s", (int)(at - text), text,
                                        instead, at + strlen(words))
                         : text);
    }
    assert_int_equal(edits, 1);
    mods_free(&mods);
    return scratch_path(scratch, "base");
}

static const char *chronicle_of(Scratch *scratch, int format, const char *base)
{
    Campaign *campaign = load_fixture(scratch, format, "", base);
    Teller teller = {&scratch->arena, campaign_snapshot_all(campaign, 1)};
    Text words = {0};
    EACH(event, event_all(&teller.snapshot->state))
        text_printf(&words, "%s\n", phrase_plain(teller.arena, event_phrase(teller, event)));
    campaign_free(campaign);
    return text_finish(&words, &scratch->arena);
}

static void swapping_two_answers_of_a_matter_rewrites_no_chronicle(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *swapped =
        base_with(scratch, "o{Dampers, Suppress, Admit}", "o{Dampers, Admit, Suppress}");
    for (int format = 1; format <= SAVE_FORMAT; format++) {
        const char *words = chronicle_of(scratch, format, BASE_FOLDER);
        assert_contains(words, "was told the truth about its foundations");
        assert_string_equal(chronicle_of(scratch, format, swapped), words);
    }
}

static Force *launch(World *world, HouseId house)
{
    Force *force = force_edit(world, force_found(world, house, (ShipDesignId){1}, (SystemId){1}));
    force->ships = 1;
    return force;
}

static void the_view_of_forces_names_them_as_the_game_does(void **fixture)
{
    Realm *realm = *fixture;
    World *world = realm->world;
    for (int number = 1; number <= 12; number++)
        launch(world, VARGA)->number = number;
    launch(world, AUREL)->house = OKORO;
    launch(world, (HouseId){0})->name = name_from("Red Lantern");
    world_reindex(world);

    Text names = {0};
    EACH_ID(ForceId, id, state_ids(realm->state, TABLE_FORCE))
        text_printf(&names, "%s\n",
                    row_name_in(IN_ENGLISH, &realm->arena, realm->state, TABLE_FORCE, id.n));
    const char *expected = text_finish(&names, &realm->arena);
    assert_contains(expected, "Tenth Fleet of Varga\nFleet 11 of Varga\nFleet 12 of Varga\n"
                              "First Fleet of Aurel\nRed Lantern\n");

    Scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "game");
    Save save = {realm->library, world};
    Error error;
    journal_keep(&save.journal, world, 0);
    assert_done(save_write(&save, path, FILE_ANY, UNWATCHED, NULL, &error) == WRITE_DONE, error);
    assert_string_equal(client_ask(&realm->arena, path, "SELECT name FROM forces ORDER BY id"),
                        expected);
    journal_free(&save.journal);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_events_of_format_1_gain_named_arguments),
        SCRATCH_TEST(the_offers_and_answers_of_format_1_keep_their_terms),
        SCRATCH_TEST(the_forces_of_format_1_keep_their_names),
        SCRATCH_TEST(swapping_two_answers_of_a_matter_rewrites_no_chronicle),
        REALM_TEST(the_view_of_forces_names_them_as_the_game_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
