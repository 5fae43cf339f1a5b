#include "campaign/autosaver.h"
#include "campaign/shelving.h"
#include "save/save.h"
#include "support/games.h"
#include "support/scratch.h"

#include <sys/stat.h>

static void put(const char *root, const Campaign *campaign, SaveKind kind, const char *title)
{
    Error error;
    assert_done(shelf_save(root, campaign, kind, title, UNWATCHED, &error), error);
}

/* Of the newest folder, which must be the only one. */
static const ShelfFolder *only_folder(Scratch *scratch, const char *root)
{
    Shelf shelf = shelf_list(&scratch->arena, root);
    assert_int_equal(shelf.count, 1);
    EACH(save, shelf.items[0].saves)
        shelved_read(&scratch->arena, save);
    return shelf.items;
}

static void any_title_comes_back_and_replaces_only_its_namesake(void **fixture)
{
    static const char *const titles[] = {"../Ærø/50%2f", "Why? <a:b>", "..", "-autosave",
                                         "Quicksave"};
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 2);
    const char *root = scratch_path(scratch, "saves/mine");
    assert_int_equal(shelf_list(&scratch->arena, root).count, 0);
    for (int round = 0; round < 2; round++) {
        put(root, campaign, SAVE_QUICK, NULL);
        for (int i = COUNT_OF(titles) - 1; i >= 0; i--)
            put(root, campaign, SAVE_TITLED, titles[i]);
    }
    scratch_write(scratch, "saves/mine/notes.txt", "no save");

    const ShelfFolder *folder = only_folder(scratch, root);
    assert_int_equal(folder->saves.count, COUNT_OF(titles) + 1);
    for (int i = 0; i < COUNT_OF(titles); i++) {
        const Shelved *save = &folder->saves.items[i];
        assert_true(save->kind == SAVE_TITLED && save->summary.month == 2);
        assert_string_equal(save->title, titles[i]);
        assert_null(strpbrk(file_name(save->path), "\\:*?\"<>|"));
    }
    campaign_free(campaign);
}

static void an_empty_title_or_an_endless_one_still_makes_a_save(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 0);
    Text endless = {0};
    for (int i = 0; i < 300; i++)
        text_append(&endless, "星/");
    const char *const titles[] = {" \t", text_finish(&endless, &scratch->arena), "a\nb\xFF"};
    for (int i = 0; i < COUNT_OF(titles); i++)
        put(scratch->folder, campaign, SAVE_TITLED, titles[i]);
    const ShelfFolder *folder = only_folder(scratch, scratch->folder);
    assert_int_equal(folder->saves.count, COUNT_OF(titles));
    EACH(save, folder->saves)
        assert_true(!save->damage && save->title[0]);
    campaign_free(campaign);
}

static void deleting_a_campaign_takes_its_saves_and_nothing_else(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *doomed = campaign_played(1, 0), *other = campaign_played(1, 0);
    put(scratch->folder, doomed, SAVE_AUTO, NULL);
    put(scratch->folder, doomed, SAVE_QUICK, NULL);
    const char *folder = only_folder(scratch, scratch->folder)->path;
    const char *notes = scratch_write(
        scratch, arena_printf(&scratch->arena, "%s/notes.txt", file_name(folder)), "mine");
    put(scratch->folder, other, SAVE_AUTO, NULL);
    Error error;
    assert_done(shelf_delete_campaign(folder, &error), error);
    assert_int_equal(only_folder(scratch, scratch->folder)->campaign,
                     campaign_info(other).identity);
    assert_true(file_exists(notes));
    campaign_free(doomed);
    campaign_free(other);
}

static void what_cannot_be_loaded_is_listed_as_damaged(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 0);
    Error error;
    assert_done(campaign_save(campaign, scratch_path(scratch, "whole"), UNWATCHED, &error), error);
    Bytes whole = scratch_read(scratch, "whole");
    scratch_write_bytes(scratch, "Torn.fealty", (Bytes){whole.data, whole.size / 2});
    scratch_write(scratch, "Junk.fealty", "junk");
    scratch_write(scratch, "Empty.fealty", "");
    scratch_write(scratch, "Folder.fealty/within", "");
    assert_int_equal(mkfifo(scratch_path(scratch, "Pipe.fealty"), 0600), 0);

    const ShelfFolder *loose = only_folder(scratch, scratch->folder);
    assert_int_equal(loose->saves.count, 5);
    EACH(save, loose->saves) {
        assert_non_null(save->damage);
        assert_int_equal(save->summary.seats, 0);
    }
    campaign_free(campaign);
}

static void a_summary_has_each_seats_house_and_the_thumbnail(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(3, 1);
    const char *path = scratch_path(scratch, "game");
    uint64_t hash = campaign_hash(campaign);
    const Bytes png = {"\x89PNG\0picture", 12};
    const Bytes huge = {ARENA_NEW(&scratch->arena, char, THUMBNAIL_SIZE_LIMIT + 1),
                        THUMBNAIL_SIZE_LIMIT + 1};
    assert_true(campaign_set_thumbnail(campaign, png));
    assert_false(campaign_set_thumbnail(campaign, huge));

    SaveSummary summary;
    Error error;
    for (int round = 0; round < 2; round++) {
        assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
        campaign_free(campaign);
        campaign = campaign_from(path);
    }
    assert_int_equal(campaign_hash(campaign), hash);
    assert_done(save_summarise(&scratch->arena, &summary, path, &error), error);
    assert_int_equal(summary.thumbnail.size, png.size);
    assert_memory_equal(summary.thumbnail.data, png.data, png.size);
    assert_int_equal(summary.seats, 3);
    assert_int_equal(summary.systems, 30);
    assert_int_equal(summary.seat, 2);
    for (int seat = 1; seat <= summary.seats; seat++) {
        const Snapshot *snapshot = campaign_snapshot(campaign, seat);
        assert_string_equal(summary.houses[seat - 1].text,
                            house_get(&snapshot->state, snapshot->viewer)->name.text);
    }

    campaign_set_thumbnail(campaign, (Bytes){0});
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    assert_done(save_summarise(&scratch->arena, &summary, path, &error), error);
    assert_int_equal(summary.thumbnail.size, 0);
    campaign_free(campaign);
}

static void an_autosave_is_of_the_game_as_it_was_when_asked_for(void **fixture)
{
    Scratch *scratch = *fixture;
    Autosaver *autosaver = autosaver_new(scratch->folder);
    Campaign *campaign = campaign_played(1, 1);
    Error error;
    assert_int_equal(autosaver_poll(autosaver, &error), AUTOSAVE_IDLE);
    uint64_t hash = campaign_hash(campaign);
    autosaver_request(autosaver, campaign);
    campaign_delegate_turn(campaign);
    campaign_free(campaign);
    assert_int_equal(autosaver_wait(autosaver, &error), AUTOSAVE_WRITTEN);
    assert_int_equal(autosaver_poll(autosaver, &error), AUTOSAVE_IDLE);

    campaign = campaign_from(only_folder(scratch, scratch->folder)->saves.items[0].path);
    assert_int_equal(campaign_hash(campaign), hash);
    campaign_free(campaign);
    autosaver_free(autosaver);
}

static void the_last_of_a_flurry_of_autosaves_is_written_beside_other_saves(void **fixture)
{
    Scratch *scratch = *fixture;
    Autosaver *autosaver = autosaver_new(scratch->folder);
    Campaign *campaign = campaign_played(1, 0);
    for (int month = 1; month <= 8; month++) {
        if (month % 3 == 1)
            put(scratch->folder, campaign, SAVE_QUICK, NULL);
        campaign_delegate_turn(campaign);
        autosaver_request(autosaver, campaign);
    }
    autosaver_free(autosaver);

    int latest = 0;
    EACH(save, only_folder(scratch, scratch->folder)->saves) {
        campaign_free(campaign_from(save->path));
        latest = MAX(latest, save->summary.month);
    }
    assert_int_equal(latest, 8);
    campaign_free(campaign);
}

static void on_a_full_disk_the_old_autosaves_survive_and_the_failure_is_told(void **fixture)
{
    Scratch *scratch = *fixture;
    Autosaver *autosaver = autosaver_new(scratch->folder);
    Campaign *campaign = campaign_played(1, 0);
    for (int month = 0; month < 6; month++) {
        put(scratch->folder, campaign, SAVE_AUTO, NULL);
        campaign_end_turn(campaign);
    }

    Error error;
    scratch_limit_file_size(20000);
    autosaver_request(autosaver, campaign);
    AutosaveStatus status = autosaver_wait(autosaver, &error);
    scratch_limit_file_size(0);
    assert_int_equal(status, AUTOSAVE_FAILED);
    assert_contains(error.message, "cannot write");
    const ShelfFolder *folder = only_folder(scratch, scratch->folder);
    assert_int_equal(folder->saves.count, 6);
    EACH(save, folder->saves)
        campaign_free(campaign_from(save->path));

    autosaver_request(autosaver, campaign);
    assert_int_equal(autosaver_wait(autosaver, &error), AUTOSAVE_WRITTEN);
    autosaver_free(autosaver);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_title_comes_back_and_replaces_only_its_namesake),
        SCRATCH_TEST(deleting_a_campaign_takes_its_saves_and_nothing_else),
        SCRATCH_TEST(an_empty_title_or_an_endless_one_still_makes_a_save),
        SCRATCH_TEST(what_cannot_be_loaded_is_listed_as_damaged),
        SCRATCH_TEST(a_summary_has_each_seats_house_and_the_thumbnail),
        SCRATCH_TEST(an_autosave_is_of_the_game_as_it_was_when_asked_for),
        SCRATCH_TEST(the_last_of_a_flurry_of_autosaves_is_written_beside_other_saves),
        SCRATCH_TEST(on_a_full_disk_the_old_autosaves_survive_and_the_failure_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
