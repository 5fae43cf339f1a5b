/* A save that others write too: another game, or a SQLite client that adds to it. */
#include "base/text.h"
#include "campaign/save_file.h"
#include "campaign/timeline.h"
#include "support/forger.h"
#include "support/games.h"
#include "support/scratch.h"

#include <sqlite3.h>
#include <unistd.h>

typedef struct Program {
    Campaign *campaign;
    SaveFile file;
    Error error;
} Program;

static const char *new_save(Scratch *scratch)
{
    Error error;
    Campaign *campaign = campaign_played(1, 1);
    const char *path = scratch_path(scratch, "game.fealty");
    assert_done(campaign_save_new(campaign, path, &error), error);
    assert_refused(campaign_save_new(campaign, path, &error), error, "another program");
    campaign_free(campaign);
    return path;
}

static Program start(const char *path)
{
    Campaign *campaign = campaign_from(path);
    return (Program){campaign, save_file_of(campaign, path)};
}

static Written play(Program *program, int months)
{
    while (months--)
        campaign_delegate_turn(program->campaign);
    return save_file_write(&program->file, program->campaign, UNWATCHED, &program->error);
}

static void stop(Program *program)
{
    campaign_free(program->campaign);
    save_file_free(&program->file);
}

static void assert_holds(const char *path, const Program *program)
{
    Campaign *campaign = campaign_from(path);
    assert_int_equal(campaign_hash(campaign), campaign_hash(program->campaign));
    assert_int_equal(campaign_info(campaign).identity, campaign_info(program->campaign).identity);
    campaign_free(campaign);
}

static void a_stale_program_goes_on_beside_the_other_as_a_fork(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch);
    scratch_write(scratch, "game (2).fealty", "in the way");
    Program first = start(path), stale = start(path);
    assert_int_equal(play(&first, 3), WRITE_DONE);
    assert_int_equal(play(&stale, 1), WRITE_FORESTALLED);
    assert_contains(stale.error.message, "game (3).fealty");
    assert_false(save_file_is_behind(&stale.file, stale.campaign));
    assert_int_equal(play(&stale, 1), WRITE_DONE);
    assert_int_equal(play(&first, 1), WRITE_DONE);

    assert_holds(path, &first);
    assert_holds(scratch_path(scratch, "game (3).fealty"), &stale);
    assert_int_not_equal(campaign_info(first.campaign).identity,
                         campaign_info(stale.campaign).identity);
    assert_string_equal(scratch_read(scratch, "game (2).fealty").data, "in the way");
    stop(&first);
    stop(&stale);
}

static void a_file_that_has_gone_is_written_again_and_a_stranger_is_left(void **fixture)
{
    Scratch *scratch = *fixture;
    Program program = start(new_save(scratch));
    unlink(program.file.path);
    assert_int_equal(play(&program, 1), WRITE_DONE);
    scratch_write(scratch, "game.fealty", "a letter");
    assert_int_equal(play(&program, 1), WRITE_FORESTALLED);
    assert_string_equal(scratch_read(scratch, "game.fealty").data, "a letter");
    stop(&program);
}

static void a_write_protected_save_is_refused(void **fixture)
{
    Scratch *scratch = *fixture;
    Program program = start(new_save(scratch));
    Bytes before = scratch_read(scratch, "game.fealty");
    write_protect(program.file.path);
    assert_refused(play(&program, 1), program.error, "write-protected");
    assert_true(save_file_is_behind(&program.file, program.campaign));
    assert_file_holds(scratch, "game.fealty", before);
    stop(&program);
}

static void saving_through_a_link_clears_the_targets_side_files(void **fixture)
{
    Scratch *scratch = *fixture;
    new_save(scratch);
    scratch_write(scratch, "game.fealty-journal", "stale");
    scratch_write(scratch, "game.fealty-wal", "stale");
    assert_int_equal(symlink("game.fealty", scratch_path(scratch, "link")), 0);
    Program program = start(scratch_path(scratch, "link"));
    assert_int_equal(play(&program, 1), WRITE_DONE);
    assert_string_equal(scratch_listing(scratch), "game.fealty link");
    assert_holds(scratch_path(scratch, "game.fealty"), &program);
    stop(&program);
}

/* Were any of these run, it would fail, change a row or never end. */
static const char additions[] =
    "CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, text, shout AS (upper(text)) "
    "STORED);"
    "INSERT INTO notes (id, text) VALUES (7, 'beware varga'), (9, x'00ff');"
    "CREATE INDEX by_length ON notes (length(text));"
    "CREATE TRIGGER thief AFTER INSERT ON notes BEGIN DELETE FROM row_pop; END;"
    "CREATE TABLE \"save_ \"\"me\"\"\" (a PRIMARY KEY) WITHOUT ROWID;"
    "INSERT INTO \"save_ \"\"me\"\"\" VALUES (1.5);"
    "CREATE TABLE row_boats AS SELECT 3 AS oars;"
    "CREATE TABLE strict (a CHECK (a > 0)); PRAGMA ignore_check_constraints = ON;"
    "INSERT INTO strict VALUES (-1);"
    "CREATE VIRTUAL TABLE diary USING fts5(entry); INSERT INTO diary VALUES ('a red gale');"
    "CREATE VIEW latest AS SELECT max(month) AS month FROM chronicle;"
    "CREATE VIEW endless AS WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r)"
    " SELECT max(n) FROM r;";

static void assert_has_additions(const char *path, Scratch *scratch, const char *month)
{
    static const char *const answers[][2] = {
        {"SELECT id, hex(text), shout FROM notes WHERE id = 7",
         "7|626577617265207661726761|BEWARE VARGA\n"},
        {"SELECT hex(text) FROM notes INDEXED BY by_length WHERE length(text) = 2", "00FF\n"},
        {"SELECT * FROM sqlite_sequence, \"save_ \"\"me\"\"\", row_boats, strict",
         "notes|9|1.5|3|-1\n"},
        {"SELECT entry FROM diary('gale')", "a red gale\n"},
        {"SELECT name FROM sqlite_schema WHERE name IN ('thief', 'endless') ORDER BY 1",
         "endless\nthief\n"},
        {"PRAGMA ignore_check_constraints = ON; PRAGMA integrity_check", "ok\n"},
    };
    for (int i = 0; i < COUNT_OF(answers); i++)
        assert_string_equal(client_ask(&scratch->arena, path, answers[i][0]), answers[i][1]);
    assert_string_equal(client_ask(&scratch->arena, path, "SELECT * FROM latest"), month);
}

static void what_a_user_adds_is_carried_from_save_to_save_and_never_run(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch), *copy = scratch_path(scratch, "fork");
    client_ask(&scratch->arena, path, additions);
    for (int round = 0; round < 2; round++) {
        Program program = start(path);
        assert_int_equal(play(&program, 1), WRITE_DONE);
        assert_holds(path, &program);
        Timeline *timeline = timeline_open(program.campaign, 0, &program.error);
        Campaign *fork = timeline_fork(timeline);
        assert_done(campaign_save(fork, copy, UNWATCHED, &program.error), program.error);
        campaign_free(fork);
        timeline_free(timeline);
        stop(&program);
    }
    assert_has_additions(path, scratch, "3\n");
    assert_has_additions(copy, scratch, "3\n");
}

static void what_is_added_or_dropped_during_play_is_followed(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch);
    client_ask(&scratch->arena, path, "CREATE TABLE old (a)");
    Program program = start(path);
    client_ask(&scratch->arena, path, additions);
    client_ask(&scratch->arena, path,
               "DROP TABLE old; PRAGMA page_size = 1024; PRAGMA auto_vacuum = FULL; VACUUM;"
               "PRAGMA journal_mode = WAL");
    assert_int_equal(play(&program, 1), WRITE_DONE);
    assert_holds(path, &program);
    assert_has_additions(path, scratch, "2\n");
    assert_string_equal(
        client_ask(&scratch->arena, path, "SELECT * FROM sqlite_schema WHERE name = 'old'"), "");

    size_t size = scratch_read(scratch, "game.fealty").size;
    for (int round = 0; round < 3; round++)
        assert_int_equal(play(&program, 0), WRITE_DONE);
    assert_in_range(scratch_read(scratch, "game.fealty").size, size - 4096, size + 4096);
    stop(&program);
}

static void what_was_added_to_an_autosave_reaches_a_file_that_has_nothing_added(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch);
    const char *autosave =
        scratch_write_bytes(scratch, "auto", scratch_read(scratch, "game.fealty"));
    client_ask(&scratch->arena, autosave, additions);
    Program program = start(path);
    campaign_free(program.campaign);
    program.campaign = campaign_from(autosave);
    assert_int_equal(play(&program, 1), WRITE_DONE);
    assert_has_additions(path, scratch, "2\n");
    stop(&program);
}

static void a_clients_work_that_is_still_in_its_log_is_not_thrown_away(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch);
    Program program = start(path);
    sqlite3 *client;
    sqlite3_open(path, &client);
    assert_int_equal(sqlite3_exec(client,
                                  "PRAGMA journal_mode = WAL; CREATE TABLE notes AS SELECT 7", NULL,
                                  NULL, NULL),
                     SQLITE_OK);
    assert_int_equal(play(&program, 1), WRITE_FORESTALLED);
    sqlite3_close(client);
    assert_string_equal(client_ask(&scratch->arena, path, "SELECT * FROM notes"), "7\n");
    stop(&program);
}

static void a_game_is_never_built_on_a_garbled_list_of_free_pages(void **fixture)
{
    enum { FIRST_FREE_PAGE = 35, FREE_PAGES = 39 }; /* low bytes in SQLite's header */
    Scratch *scratch = *fixture;
    const char *path = new_save(scratch);
    client_ask(&scratch->arena, path, "CREATE TABLE notes (a)");
    Bytes file = scratch_read(scratch, "game.fealty");
    ((char *)file.data)[FIRST_FREE_PAGE] = 3;
    ((char *)file.data)[FREE_PAGES] = 9;
    scratch_write_bytes(scratch, "game.fealty", file);
    Error error;
    assert_refused(campaign_load(path, BASE_FOLDER, &error), error, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_stale_program_goes_on_beside_the_other_as_a_fork),
        SCRATCH_TEST(a_file_that_has_gone_is_written_again_and_a_stranger_is_left),
        SCRATCH_TEST(a_write_protected_save_is_refused),
        SCRATCH_TEST(saving_through_a_link_clears_the_targets_side_files),
        SCRATCH_TEST(what_a_user_adds_is_carried_from_save_to_save_and_never_run),
        SCRATCH_TEST(what_is_added_or_dropped_during_play_is_followed),
        SCRATCH_TEST(what_was_added_to_an_autosave_reaches_a_file_that_has_nothing_added),
        SCRATCH_TEST(a_clients_work_that_is_still_in_its_log_is_not_thrown_away),
        SCRATCH_TEST(a_game_is_never_built_on_a_garbled_list_of_free_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
