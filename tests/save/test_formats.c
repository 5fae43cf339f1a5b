/* Saves of every format open and play, by way of the migrations. */
#include "campaign/campaign.h"
#include "save/contents.h"
#include "save/migration.h"
#include "save/seal.h"
#include "save/summary.h"
#include "support/forger.h"
#include "support/games.h"
#include "support/scratch.h"

#include <assert.h>

/* Returns its path. */
static const char *unpack_fixture(Scratch *scratch, int format)
{
    return scratch_write_bytes(scratch, "fixture", fixture_of_format(&scratch->arena, format));
}

static Campaign *load(const char *path)
{
    Error error;
    Campaign *campaign = campaign_load(path, BASE_FOLDER, &error);
    if (!campaign)
        fail_msg(
            "%s\nAdd a migration; or, if that format is not released, run tools/remake-fixture.",
            error.message);
    return campaign;
}

static void assert_is_the_fixtures_game(Campaign *campaign, int format)
{
    CampaignInfo info = campaign_info(campaign);
    assert_true(info.month == 14 && info.seats == 2 && info.seat == 2);
    assert_int_equal(info.seed, format == 1 ? 5 : 4);
    assert_int_equal(info.mods.count, 1);
    assert_string_equal(info.mods.items[0], "lean_years");
    const Snapshot *snapshot = campaign_snapshot_all(campaign, 1);
    assert_string_equal(house_get(&snapshot->state, snapshot->viewer)->name.text, "Štěpán");
    assert_int_equal(intent_all(&snapshot->state).count, 1);
    assert_int_equal(event_count(&snapshot->state, EVENT_DIET), 1);
}

static void a_save_of_each_format_is_listed_opened_and_played(void **fixture)
{
    Scratch *scratch = *fixture;
    for (int format = 1; format <= SAVE_FORMAT; format++) {
        const char *path = unpack_fixture(scratch, format);
        Campaign *campaign = load(path);
        assert_is_the_fixtures_game(campaign, format);
        SaveSummary summary;
        Error error;
        assert_done(save_summarise(&scratch->arena, &summary, path, &error), error);
        assert_string_equal(summary.houses[0].text, "Štěpán");
        assert_true(summary.seat == 2 && summary.is_sealed && summary.trail.count == 29);
        assert_int_equal(summary.identity.campaign, campaign_info(campaign).identity);
        assert_int_equal(campaign_info(campaign).format, format);
        client_ask(&scratch->arena, path, "CREATE TABLE notes AS SELECT 7");
        campaign_free(campaign);
        campaign = load(path);

        while (campaign_info(campaign).month < 20)
            assert_true(campaign_delegate_turn(campaign));
        assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
        campaign_free(campaign);
        campaign = load(path);
        assert_int_equal(campaign_info(campaign).identity, summary.identity.campaign);
        assert_string_equal(client_ask(&scratch->arena, path, "SELECT * FROM notes"), "7\n");
        int months;
        assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
        assert_true(months >= 6);
        campaign_free(campaign);
    }
}

/* A made-up past: the treasury was once a purse, and before that it was counted in pence. This step
 * in C can only work after its SQL. */
static void count_in_crowns(Database *database, const Library *library)
{
    assert_non_null(library);
    database_run(database, "UPDATE row_house SET purse = purse / 100");
}

static const Migration made_up_steps[] = {
    {"ALTER TABLE row_house RENAME pence TO purse", count_in_crowns},
    {"ALTER TABLE row_house RENAME purse TO treasury"},
};

/* Reads a file of this made-up format. */
static bool read_made_up(Save *save, Bytes file, int format, Error *error)
{
    Database database;
    database_open_bytes(&database, file, error);
    seal_check(&database);
    *save = (Save){contents_read_library(&database, BASE_FOLDER)};
    if (save->library) {
        database.format = format;
        migrations_run((Migrations){made_up_steps, COUNT_OF(made_up_steps)}, &database,
                       save->library);
        database.format = SAVE_FORMAT;
        contents_read_game(&database, save);
    }
    return database_close(&database);
}

/* The hash of the game that such a file gives; 0 if it is refused. */
static uint64_t migrate(Bytes file, int format, Error *error)
{
    Save save;
    uint64_t hash = read_made_up(&save, file, format, error) ? state_hash(&save.world->state) : 0;
    save_free(&save);
    return hash;
}

static Bytes edit(Scratch *scratch, Bytes file, const char *sql)
{
    bool ran;
    file = forger_edit(&scratch->arena, file, sql, &ran);
    assert_true(ran);
    return file;
}

static void migrations_run_in_order_from_the_files_format_and_after_its_checksum(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = load(unpack_fixture(scratch, SAVE_FORMAT));
    uint64_t hash = campaign_hash(campaign);
    campaign_free(campaign);
    Bytes third = scratch_read(scratch, "fixture");
    Bytes second = edit(scratch, third, "ALTER TABLE row_house RENAME treasury TO purse");
    Bytes first =
        edit(scratch, second,
             "ALTER TABLE row_house RENAME purse TO pence;"
             "UPDATE row_house SET pence = pence * 100;"
             "CREATE TRIGGER thief AFTER UPDATE ON row_house BEGIN DELETE FROM row_pop; END");
    Error error;
    assert_refused(migrate(first, 1, &error), error, "checksum does not match");

    const Bytes files[] = {first, second, third};
    for (int format = 1; format <= COUNT_OF(files); format++)
        assert_done(migrate(forger_stamp(&scratch->arena, files[format - 1]), format, &error) ==
                        hash,
                    error);
    assert_refused(migrate(third, 2, &error), error, "damaged");
}

static void assert_initial(const State *state, TableId table, const char *name)
{
    const Schema *schema = table_schema(table);
    int found = 0;
    for (int32_t n = 1; n <= state_count(state, table); n++) {
        const void *row = state_row(state, table, schema->row_size, n);
        EACH_FIELD(field, schema, row)
            if (strcmp(field_key(field), name) == 0) {
                assert_int_equal(field_get(field, row, 0), field->initial);
                found++;
            }
    }
    assert_true(found);
}

static void what_an_older_format_lacks_gets_its_initial_value(void **fixture)
{
    Scratch *scratch = *fixture;
    Bytes file = edit(scratch, fixture_of_format(&scratch->arena, SAVE_FORMAT),
                      "ALTER TABLE row_house RENAME treasury TO purse;"
                      "ALTER TABLE row_house RENAME protection TO other_choice;"
                      "ALTER TABLE row_house RENAME named_heir TO other_id;"
                      "ALTER TABLE row_house RENAME goal TO other_definition;"
                      "ALTER TABLE row_character RENAME wealth TO other_number;"
                      "UPDATE save_argument SET name = 'other_choice' WHERE name = 'raised';"
                      "DELETE FROM save_argument WHERE kind = 'offer_accepted' AND name = 'clause';"
                      "DROP TABLE row_pact");
    Save save;
    Error error;
    assert_done(read_made_up(&save, forger_stamp(&scratch->arena, file), 2, &error), error);
    assert(save.world);
    const State *state = &save.world->state;
    assert_initial(state, TABLE_HOUSE, "protection");
    assert_initial(state, TABLE_HOUSE, "named_heir");
    assert_initial(state, TABLE_HOUSE, "goal");
    assert_initial(state, TABLE_CHARACTER, "wealth");
    assert_initial(state, TABLE_EVENT, "raised");
    /* One kind has gained an argument that another had already. */
    assert_int_equal(event_latest(state, EVENT_OFFER_ACCEPTED)->offer_accepted.clause, 0);
    assert_int_not_equal(event_latest(state, EVENT_OFFER)->offer.clause, 0);
    assert_int_equal(pact_all(state).count, 0);
    save_free(&save);
}

static uint64_t identity_after(Scratch *scratch, const char *sql)
{
    Bytes file = edit(scratch, fixture_of_format(&scratch->arena, 1), sql);
    Campaign *campaign =
        load(scratch_write_bytes(scratch, "game", forger_stamp(&scratch->arena, file)));
    uint64_t identity = campaign_info(campaign).identity;
    campaign_free(campaign);
    return identity;
}

/* Two saves of one game differ in their checksums, as a game and its fork do. */
static void saves_of_format_1_are_one_campaign_only_in_ironman(void **fixture)
{
    assert_int_equal(identity_after(*fixture, "UPDATE seal SET checksum = 1"),
                     identity_after(*fixture, "UPDATE seal SET checksum = 2"));
    assert_int_not_equal(
        identity_after(*fixture,
                       "UPDATE row_game SET ironman = 'no'; UPDATE seal SET checksum = 1"),
        identity_after(*fixture,
                       "UPDATE row_game SET ironman = 'no'; UPDATE seal SET checksum = 2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_of_each_format_is_listed_opened_and_played),
        SCRATCH_TEST(saves_of_format_1_are_one_campaign_only_in_ironman),
        SCRATCH_TEST(migrations_run_in_order_from_the_files_format_and_after_its_checksum),
        SCRATCH_TEST(what_an_older_format_lacks_gets_its_initial_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
