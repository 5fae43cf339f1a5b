/* Files that are built to do harm, with a right seal, are refused and write nothing. */
#include "save/database.h"
#include "save/save.h"
#include "save/summary.h"
#include "support/forger.h"
#include "support/games.h"
#include "support/scratch.h"

#include <unistd.h>
#include <zstd.h>

#define NUMBERS(most) \
    "WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r WHERE i < " #most ") "

static Bytes sound_save(Scratch *scratch)
{
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    Error error;
    campaign_delegate_turn(campaign);
    assert_done(campaign_save(campaign, scratch_path(scratch, "game"), UNWATCHED, &error), error);
    campaign_free(campaign);
    return scratch_read(scratch, "game");
}

static Bytes forge(Scratch *scratch, Bytes file, const char *sql)
{
    bool ran;
    file = forger_edit(&scratch->arena, file, sql, &ran);
    if (!ran)
        fail_msg("the forger cannot run %s", sql);
    return forger_stamp(&scratch->arena, file);
}

static bool loads(Scratch *scratch, Bytes file, Error *error)
{
    const char *path = scratch_write_bytes(scratch, "game", file);
    SaveSummary summary;
    save_summarise(&scratch->arena, &summary, path, error);
    Campaign *campaign = campaign_load(path, BASE_FOLDER, error);
    bool loaded = campaign;
    campaign_free(campaign);
    assert_string_equal(scratch_listing(scratch), "game");
    return loaded;
}

static void what_would_take_too_long_or_too_much_is_refused_for_that(void **fixture)
{
    Scratch *scratch = *fixture;
    static const char *const forgeries[][2] = {
        {"ALTER TABLE row_pop ADD slow AS (instr(zeroblob(99999), x'01'))", "not stored"},
        {"ALTER TABLE row_pop ADD large DEFAULT 'much'", "not stored"},
        {"DROP TABLE row_lane; CREATE TABLE ROW_LANE (n, origin AS (1))", "not stored"},
        {"DROP TABLE row_lane; CREATE VIEW row_lane AS WITH RECURSIVE r(n) AS"
         " (SELECT 1 UNION ALL SELECT n FROM r) SELECT max(n) AS n FROM r",
         "damaged"},
        {"DROP TABLE row_lane; CREATE VIEW row_lane AS SELECT 1 AS n", "prohibited"},
        {"DROP TABLE save_journal; CREATE VIRTUAL TABLE save_journal USING fts5(n)",
         "no such module"},
        {"CREATE TEMP TABLE one AS SELECT * FROM row_system LIMIT 1; UPDATE one SET n = "
         "NULL;" NUMBERS(20000) "INSERT INTO row_system SELECT one.* FROM one, r",
         "more than 20000 systems"},
        {"UPDATE row_pop SET n = n + 1000000", "pop 1 is missing"},
        {"UPDATE row_game SET month = 1 << 40", "impossible month"},
        {"UPDATE save_journal SET text = hex(zeroblob(600))", "too long"},
        {"DELETE FROM save_keyframe", "no beginning"},
        {"UPDATE save_keyframe SET entries = 2", "keyframe 1 is garbled"},
        {"UPDATE save_keyframe SET format = 99", "keyframe 1 is garbled"},
        {"UPDATE save_keyframe SET pieces = 1000000", "keyframe 1 is garbled"},
        {"DELETE FROM save_piece WHERE position = 1", "keyframe 1 is garbled"},
        {"UPDATE save_piece SET position = 0", "keyframe 1 is garbled"},
        {"UPDATE save_piece SET bytes = x'0102030405060708'", "keyframe 1 is garbled"},
        {"UPDATE save_thumbnail SET png = zeroblob(300000)", "thumbnail is too large"},
        {"UPDATE row_house SET tradition = 'lost'", "needs the tradition \"lost\""},
        {"INSERT INTO save_mod_file VALUES (1, 'base/more.nyan', '')", "no file of a mod"},
        {"INSERT INTO save_mod_file VALUES (1, '../up.nyan', '')", "only letters"},
        {NUMBERS(5000) "INSERT INTO save_mod_file SELECT i, 'many/f' || i || '.nyan', '' FROM r",
         "at most 4096 files"},
    };
    Bytes sound = sound_save(scratch);
    Error error;
    assert_done(loads(scratch, forge(scratch, sound, "UPDATE row_house SET treasury = 7"), &error),
                error);
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        const char *sql =
            arena_printf(&scratch->arena, "PRAGMA legacy_alter_table = ON; %s", forgeries[i][0]);
        assert_refused(loads(scratch, forge(scratch, sound, sql), &error), error, forgeries[i][1]);
    }
}

/* Rows that were written before a column was added take no room for it. */
static void a_small_file_cannot_fill_memory_with_rows(void **fixture)
{
    Scratch *scratch = *fixture;
    Text sql = {0};
    text_append(&sql,
                "DROP TABLE row_colony; CREATE TABLE row_colony (n INTEGER PRIMARY KEY);" NUMBERS(
                    100000) "INSERT INTO row_colony SELECT i FROM r;");
    EACH(field, table_schema(TABLE_COLONY)->fields)
        for (int i = 0; i < field_count(field); i++)
            text_printf(&sql, "ALTER TABLE row_colony ADD \"%s\";", field_column(field, i).text);
    Bytes file = forge(scratch, sound_save(scratch), text_finish(&sql, &scratch->arena));
    Error error;
    assert_refused(loads(scratch, file, &error), error, "too many rows for its size");
}

static void nor_with_a_keyframe_that_unpacks_to_far_more(void **fixture)
{
    Scratch *scratch = *fixture;
    const size_t size = 32 << 20;
    unsigned char packed[4096];
    void *zeros = calloc(size, 1);
    size_t length = ZSTD_compress(packed, sizeof packed, zeros, size, 1);
    free(zeros);
    assert_false(ZSTD_isError(length));
    Text sql = {0};
    text_append(&sql, "UPDATE save_piece SET bytes = x'");
    for (size_t i = 0; i < length; i++)
        text_printf(&sql, "%02x", packed[i]);
    text_append(&sql, "'");
    Bytes file = forge(scratch, sound_save(scratch), text_finish(&sql, &scratch->arena));
    Error error;
    assert_refused(loads(scratch, file, &error), error, "far too large");
}

static void a_file_past_the_size_limit_is_refused_unread(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = scratch_write_bytes(scratch, "game", sound_save(scratch));
    assert_int_equal(truncate(path, SAVE_SIZE_LIMIT + 1), 0);
    SaveSummary summary;
    Error error;
    assert_refused(campaign_load(path, BASE_FOLDER, &error), error, "limit of 1024 MiB");
    assert_refused(save_summarise(&scratch->arena, &summary, path, &error), error, "limit of");
}

static void reading_stops_when_its_time_is_up(void **fixture)
{
    Database database;
    Error error;
    database_open_bytes(&database, sound_save(*fixture), &error);
    database.seconds_left = 0.01;
    database_number(&database, NUMBERS(1e18) "SELECT count(*) FROM r");
    assert_refused(database_close(&database), error, "far too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_would_take_too_long_or_too_much_is_refused_for_that),
        SCRATCH_TEST(a_small_file_cannot_fill_memory_with_rows),
        SCRATCH_TEST(nor_with_a_keyframe_that_unpacks_to_far_more),
        SCRATCH_TEST(a_file_past_the_size_limit_is_refused_unread),
        SCRATCH_TEST(reading_stops_when_its_time_is_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
