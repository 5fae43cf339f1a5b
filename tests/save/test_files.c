#include "base/dice.h"
#include "save/save.h"
#include "support/forger.h"
#include "support/realm.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Campaign *found_with(const char *mod_folder)
{
    Error error;
    Library *library =
        campaign_open_library(BASE_FOLDER, (Paths){&mod_folder, !!mod_folder}, &error);
    assert_done(library, error);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    for (int month = 0; month < 6; month++)
        campaign_delegate_turn(campaign);
    return campaign;
}

/* Saves and frees the campaign, and returns its hash. */
static uint64_t put_away(Scratch *scratch, const char *name, Campaign *campaign)
{
    Error error;
    assert_done(campaign_save(campaign, scratch_path(scratch, name), UNWATCHED, &error), error);
    uint64_t hash = campaign_hash(campaign);
    campaign_free(campaign);
    return hash;
}

/* 0 if it does not load. */
static uint64_t hash_of(Scratch *scratch, const char *name, Error *error)
{
    Campaign *campaign = campaign_load(scratch_path(scratch, name), BASE_FOLDER, error);
    uint64_t hash = campaign ? campaign_hash(campaign) : 0;
    campaign_free(campaign);
    return hash;
}

static const char *ask(Scratch *scratch, const char *name, const char *sql)
{
    return client_ask(&scratch->arena, scratch_path(scratch, name), sql);
}

static void the_views_give_a_players_figures(void **fixture)
{
    Realm *realm = *fixture;
    static const char *const answers[][2] = {
        {"SELECT id, name, constellation, star_class > '', companions, x, y, z FROM systems"
         " WHERE id = 2",
         "2|Border|Enosis|1|0|30.0|40.0|0.0\n"},
        {"SELECT name, system_id, slot, type > '', size_class, bio, distance_au, surface_k,"
         " holder_id, viceroy_id, population, support, unrest, development, development_cap"
         " FROM planets WHERE id IN (5, 6)",
         "Deep|3|1|1|1|50|0.0|0|NULL|NULL|0|0.0|0.0|0|0\n"
         "Abroad|4|1|1|1|50|0.0|0|3|11|100200000|51.8|1.0|8|16\n"},
        {"SELECT id, terrain, infrastructure, safe_population FROM regions WHERE planet_id = 1",
         "1|test_flat|megalopolis|200000000\n2|test_flat|uninhabited|0\n"},
        {"SELECT sum(size), count(DISTINCT profession), max(happiness) > 1 FROM pops"
         " WHERE region_id = 11",
         "100200000|7|1\n"},
        {"SELECT name, liege_id, head_id, tradition, power, treasury, seat FROM houses WHERE id = "
         "4",
         "Ilesh|1|14|test_plain|5.0|990.0|NULL\n"},
        {"SELECT name, house_id, alive FROM characters WHERE id = 6", "Ada Varga|2|1\n"},
        {"SELECT id, planet_id, kind, status FROM edicts", "1|2|feast|preparing\n"},
        {"SELECT id, kind, administrator_id, status FROM projects", "1|green|3|running\n"},
        {"SELECT id, month, kind, planet_id, house_id, cause_id FROM chronicle",
         "1|1|edict_issued|2|1|NULL\n2|1|project_begun|1|1|NULL\n"},
        {"SELECT month, house_id, text FROM orders", "0|1|issue feast on #2\n"},
    };
    Save save = {realm->library, realm->world};
    journal_keep(&save.journal, realm->world, 0);
    journal_record(&save.journal, 0, AUREL, "issue feast on #2");
    journal_record(&save.journal, 0, AUREL, JOURNAL_AI_TURN);
    realm_order(realm, AUREL, "issue feast on March");
    realm_order(realm, AUREL, "commission green on Home led by Cal Aurel");
    realm_wait(realm, 1);

    Scratch *scratch = scratch_new();
    Error error;
    assert_done(save_write(&save, scratch_path(scratch, "game"), FILE_ABSENT, UNWATCHED, NULL,
                           &error) == WRITE_DONE,
                error);
    for (int i = 0; i < COUNT_OF(answers); i++)
        assert_string_equal(ask(scratch, "game", answers[i][0]), answers[i][1]);
    journal_free(&save.journal);
    scratch_free(scratch);
}

static void a_save_lists_each_houses_patches_and_loads_with_them(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, OKORO)->tradition.n =
        realm_definition(realm, DEF_TRADITION, "test_friends");
    pact_add(realm->world, (Pact){AUREL, OKORO, PACT_ALLIANCE, 60});
    house_edit(realm->world, AUREL)->insight = FIXED(1000);
    realm_order(realm, AUREL, "research cart");
    realm_wait(realm, 2);

    Scratch *scratch = scratch_new();
    Save save = {realm->library, realm->world}, read;
    Error error;
    journal_keep(&save.journal, realm->world, 0);
    assert_done(save_write(&save, scratch_path(scratch, "game"), FILE_ABSENT, UNWATCHED, NULL,
                           &error) == WRITE_DONE,
                error);
    assert_string_equal(ask(scratch, "game", "SELECT discovery, month FROM discoveries"),
                        "wheel|1\ncart|2\n");
    assert_string_equal(
        ask(scratch, "game", "SELECT source, bundle, patch FROM patches WHERE house_id = 1"),
        "test_friends|team_setup|pinned.things.Friends.Envoys\n"
        "wheel|patches|pinned.things.Wheel.Adopt\n"
        "wheel|patches|pinned.things.Cart.Unlock\n"
        "cart|patches|pinned.things.Cart.Roads\n"
        "cart|patches|pinned.things.Race.Unlock\n");

    assert_done(save_read(&read, scratch_path(scratch, "game"), BASE_FOLDER, &error), error);
    assert_fixed(content_for(&read.world->state, AUREL)->government.base_adm, 2 + 4 + 1);
    assert_fixed(content_for(&read.world->state, VARGA)->government.base_adm, 2);
    save_free(&read);
    journal_free(&save.journal);
    scratch_free(scratch);
}

static void any_name_works_and_reading_changes_nothing(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *name = "file:Štěpán's 星?mode=memory";
    uint64_t hash = put_away(scratch, name, found_with(NULL));
    Bytes written = scratch_read(scratch, name);
    Error error;
    assert_int_equal(hash_of(scratch, name, &error), hash);
    assert_file_holds(scratch, name, written);
    assert_string_equal(scratch_listing(scratch), name);
}

static void a_full_disk_leaves_the_old_save(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found_with(NULL);
    const char *path = scratch_write(scratch, "game", "the old save");
    Error error;
    scratch_limit_file_size(20000);
    bool saved = campaign_save(campaign, path, UNWATCHED, &error);
    scratch_limit_file_size(0);
    assert_refused(saved, error, "cannot write");
    assert_string_equal(scratch_read(scratch, "game").data, "the old save");
    assert_string_equal(scratch_listing(scratch), "game");
    campaign_free(campaign);
}

/* The system kills a process that writes past its limit, unless that signal is ignored. */
static void crash_while_saving(const Campaign *campaign, const char *path)
{
    fflush(NULL);
    pid_t child = fork();
    if (!child) {
        Error error;
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        scratch_limit_file_size(20000);
        signal(SIGXFSZ, SIG_DFL);
        _exit(campaign_save(campaign, path, UNWATCHED, &error));
    }
    int end = 0;
    assert_int_equal(waitpid(child, &end, 0), child);
    assert_true(WIFSIGNALED(end) && WTERMSIG(end) == SIGXFSZ);
}

static void a_crash_leaves_the_old_save_and_the_next_clears_up(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found_with(NULL);
    crash_while_saving(campaign, scratch_write(scratch, "game", "the old save"));
    assert_string_equal(scratch_read(scratch, "game").data, "the old save");
    assert_contains(scratch_listing(scratch), ".tmp");
    put_away(scratch, "game", campaign);
    assert_string_equal(scratch_listing(scratch), "game");
}

static void saving_removes_another_programs_stale_journal(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "game-journal", "stale");
    put_away(scratch, "game", found_with(NULL));
    assert_string_equal(scratch_listing(scratch), "game");
}

static void a_mod_travels_in_the_save(void **fixture)
{
    Scratch *scratch = *fixture, *elsewhere = scratch_new();
    scratch_write(elsewhere, "busy/empty.nyan", "");
    scratch_write(elsewhere, "busy/mod.nyan", MOD_OPENING("busy.deep.more.Points"));
    scratch_write(elsewhere, "busy/deep/more.nyan",
                  "Points<base.figures.court.Court>():\n    action_points = 17\n");
    put_away(scratch, "game", found_with(scratch_path(elsewhere, "busy")));
    scratch_free(elsewhere);

    for (int round = 0; round < 2; round++) {
        Error error;
        Campaign *campaign = campaign_load(scratch_path(scratch, "game"), BASE_FOLDER, &error);
        assert_done(campaign, error);
        assert_int_equal(campaign_snapshot(campaign, 0)->state.content->court.action_points, 17);
        assert_int_equal(campaign_info(campaign).mods.count, 1);
        put_away(scratch, "game", campaign);
    }
}

static void what_is_no_save_is_called_what_it_is(void **fixture)
{
    Scratch *scratch = *fixture;
    static const char *const edits[][2] = {
        {"PRAGMA user_version = 9999", "format 9999, newer than"},
        {"PRAGMA application_id = 7", "a database, but not a Fealty save"},
        {"UPDATE row_house SET treasury = treasury + 1", "checksum does not match"},
        {"DROP TABLE row_pop", "damaged"},
        {"DROP TABLE seal; CREATE VIEW seal AS WITH RECURSIVE r(checksum) AS"
         " (SELECT 1 UNION ALL SELECT 1 FROM r) SELECT max(checksum) AS checksum FROM r",
         "damaged"},
    };
    put_away(scratch, "game", found_with(NULL));
    Bytes whole = scratch_read(scratch, "game");
    Error error;
    for (int i = 0; i < COUNT_OF(edits); i++) {
        scratch_write_bytes(scratch, "bad", whole);
        ask(scratch, "bad", edits[i][0]);
        assert_refused(hash_of(scratch, "bad", &error), error, edits[i][1]);
    }
    scratch_write(scratch, "bad", "");
    assert_refused(hash_of(scratch, "bad", &error), error, "bad: it is empty");
    scratch_write(scratch, "bad", "A letter to an aunt, in the wrong folder.");
    assert_refused(hash_of(scratch, "bad", &error), error, "not a Fealty save");
    scratch_write_bytes(scratch, "bad", (Bytes){whole.data, whole.size / 2});
    assert_refused(hash_of(scratch, "bad", &error), error, "damaged");
}

static void a_save_survives_what_sqlite_clients_do_to_one(void **fixture)
{
    Scratch *scratch = *fixture;
    static const char *const habits[] = {
        "CREATE VIEW mine AS SELECT name FROM planets; CREATE TABLE notes (text)",
        "ANALYZE; VACUUM",
        "PRAGMA journal_mode = WAL",
    };
    uint64_t hash = put_away(scratch, "game", found_with(NULL));
    for (int i = 0; i < COUNT_OF(habits); i++) {
        Error error;
        ask(scratch, "game", habits[i]);
        assert_done(hash_of(scratch, "game", &error) == hash, error);
    }
}

static void flipped_bits_never_load_as_another_game(void **fixture)
{
    Scratch *scratch = *fixture;
    uint64_t hash = put_away(scratch, "game", found_with(NULL));
    Bytes whole = scratch_read(scratch, "game");
    int refused = 0;
    for (int trial = 0; trial < 60; trial++) {
        Dice dice = dice_begin(1, "flipped bits", 0, trial);
        unsigned char *bytes = arena_copy(&scratch->arena, whole.data, whole.size);
        for (int flip = 0; flip <= trial % 4; flip++) {
            int bit = dice_index(&dice, (int)whole.size * 8);
            bytes[bit / 8] ^= 1U << bit % 8;
        }
        scratch_write_bytes(scratch, "bad", (Bytes){(const char *)bytes, whole.size});
        Error error;
        uint64_t loaded = hash_of(scratch, "bad", &error);
        assert_true(!loaded || loaded == hash);
        refused += !loaded;
    }
    assert_true(refused > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(the_views_give_a_players_figures),
        REALM_TEST(a_save_lists_each_houses_patches_and_loads_with_them),
        SCRATCH_TEST(any_name_works_and_reading_changes_nothing),
        SCRATCH_TEST(a_full_disk_leaves_the_old_save),
        SCRATCH_TEST(a_crash_leaves_the_old_save_and_the_next_clears_up),
        SCRATCH_TEST(saving_removes_another_programs_stale_journal),
        SCRATCH_TEST(a_mod_travels_in_the_save),
        SCRATCH_TEST(what_is_no_save_is_called_what_it_is),
        SCRATCH_TEST(a_save_survives_what_sqlite_clients_do_to_one),
        SCRATCH_TEST(flipped_bits_never_load_as_another_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
