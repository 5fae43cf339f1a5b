#include "campaign/autosaver.h"
#include "campaign/shelf.h"
#include "save/save.h"
#include "support/games.h"
#include "support/scratch.h"

#include <sys/stat.h>

static Campaign *found(int seats, int months)
{
    Setup setup = setup_of(1, 30);
    setup.seats = seats;
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    while (campaign_info(campaign).month < months)
        campaign_delegate_turn(campaign);
    return campaign;
}

static Campaign *load(const char *path)
{
    Error error;
    Campaign *campaign = campaign_load(path, BASE_FOLDER, &error);
    assert_done(campaign, error);
    return campaign;
}

static void a_shelf_lists_any_title_and_reuses_its_slots(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found(1, 2);
    const char *folder = scratch_path(scratch, "saves/mine");
    Error error;
    assert_int_equal(shelf_list(&scratch->arena, folder).count, 0);
    assert_done(shelf_save(campaign, folder, "../Ærø/50%", UNWATCHED, &error), error);
    for (int round = 0; round < AUTOSAVE_SLOTS + 2; round++) {
        assert_done(shelf_autosave(campaign, folder, &error), error);
        assert_done(shelf_save(campaign, folder, QUICKSAVE_TITLE, UNWATCHED, &error), error);
    }
    scratch_write(scratch, "saves/mine/notes.txt", "no save");

    Shelf shelf = shelf_list(&scratch->arena, folder);
    assert_int_equal(shelf.count, AUTOSAVE_SLOTS + 2);
    int odd_titles = 0, quicksaves = 0;
    EACH(save, shelf) {
        assert_null(save->damage);
        assert_int_equal(save->summary.month, 2);
        odd_titles += strcmp(save->title, "..\u2215Ærø\u221550%") == 0;
        quicksaves += strcmp(save->title, QUICKSAVE_TITLE) == 0;
    }
    assert_int_equal(odd_titles, 1);
    assert_int_equal(quicksaves, 1);
    campaign_free(campaign);
}

static void an_empty_title_or_an_endless_one_still_makes_a_save(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found(1, 0);
    Text endless = {0};
    for (int i = 0; i < 300; i++)
        text_append(&endless, "星/");
    const char *const titles[] = {" \t", text_finish(&endless, &scratch->arena), "..", "a\nb\xFF"};
    Error error;
    for (int i = 0; i < COUNT_OF(titles); i++)
        assert_done(shelf_save(campaign, scratch->folder, titles[i], UNWATCHED, &error), error);
    Shelf shelf = shelf_list(&scratch->arena, scratch->folder);
    assert_int_equal(shelf.count, COUNT_OF(titles));
    EACH(save, shelf)
        assert_true(!save->damage && save->title[0]);
    campaign_free(campaign);
}

static void what_cannot_be_loaded_is_listed_as_damaged(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found(1, 0);
    Error error;
    assert_done(campaign_save(campaign, scratch_path(scratch, "whole"), UNWATCHED, &error), error);
    Bytes whole = scratch_read(scratch, "whole");
    scratch_write_bytes(scratch, "Torn.fealty", (Bytes){whole.data, whole.size / 2});
    scratch_write(scratch, "Junk.fealty", "junk");
    scratch_write(scratch, "Empty.fealty", "");
    scratch_write(scratch, "Folder.fealty/within", "");
    assert_int_equal(mkfifo(scratch_path(scratch, "Pipe.fealty"), 0600), 0);

    Shelf shelf = shelf_list(&scratch->arena, scratch->folder);
    assert_int_equal(shelf.count, 5);
    EACH(save, shelf) {
        assert_non_null(save->damage);
        assert_int_equal(save->summary.seats, 0);
    }
    campaign_free(campaign);
}

static void a_summary_has_each_seats_house_and_the_thumbnail(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found(3, 1);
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
        campaign = load(path);
    }
    assert_int_equal(campaign_hash(campaign), hash);
    assert_done(save_summarise(&scratch->arena, &summary, path, &error), error);
    assert_int_equal(summary.thumbnail.size, png.size);
    assert_memory_equal(summary.thumbnail.data, png.data, png.size);
    assert_int_equal(summary.seats, 3);
    assert_int_equal(summary.systems, 30);
    for (int seat = 1; seat <= summary.seats; seat++) {
        const Snapshot *view = campaign_view(campaign, seat);
        assert_string_equal(summary.houses[seat - 1].text,
                            house_get(&view->state, view->viewer)->name.text);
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
    Campaign *campaign = found(1, 1);
    Error error;
    assert_int_equal(autosaver_poll(autosaver, &error), AUTOSAVE_IDLE);
    uint64_t hash = campaign_hash(campaign);
    autosaver_request(autosaver, campaign);
    campaign_delegate_turn(campaign);
    campaign_free(campaign);
    assert_int_equal(autosaver_wait(autosaver, &error), AUTOSAVE_WRITTEN);
    assert_int_equal(autosaver_poll(autosaver, &error), AUTOSAVE_IDLE);

    campaign = load(scratch_path(scratch, "Autosave 1.fealty"));
    assert_int_equal(campaign_hash(campaign), hash);
    campaign_free(campaign);
    autosaver_free(autosaver);
}

static void the_last_of_a_flurry_of_autosaves_is_written_beside_other_saves(void **fixture)
{
    Scratch *scratch = *fixture;
    Autosaver *autosaver = autosaver_new(scratch->folder);
    Campaign *campaign = found(1, 0);
    Error error;
    for (int month = 1; month <= 8; month++) {
        if (month % 3 == 1)
            assert_done(shelf_save(campaign, scratch->folder, QUICKSAVE_TITLE, UNWATCHED, &error),
                        error);
        campaign_delegate_turn(campaign);
        autosaver_request(autosaver, campaign);
    }
    autosaver_free(autosaver);

    int latest = 0;
    EACH(save, shelf_list(&scratch->arena, scratch->folder)) {
        campaign_free(load(save->path));
        latest = MAX(latest, save->summary.month);
    }
    assert_int_equal(latest, 8);
    campaign_free(campaign);
}

static void on_a_full_disk_the_old_autosaves_survive_and_the_failure_is_told(void **fixture)
{
    Scratch *scratch = *fixture;
    static const char *const slots[AUTOSAVE_SLOTS] = {"Autosave 1.fealty", "Autosave 2.fealty",
                                                      "Autosave 3.fealty"};
    for (int i = 0; i < AUTOSAVE_SLOTS; i++)
        scratch_write(scratch, slots[i], "the old save");
    const char *listing = scratch_listing(scratch);
    Autosaver *autosaver = autosaver_new(scratch->folder);
    Campaign *campaign = found(1, 0);

    Error error;
    scratch_limit_file_size(20000);
    autosaver_request(autosaver, campaign);
    AutosaveStatus status = autosaver_wait(autosaver, &error);
    scratch_limit_file_size(0);
    assert_int_equal(status, AUTOSAVE_FAILED);
    assert_contains(error.message, "cannot write");
    assert_string_equal(scratch_listing(scratch), listing);
    for (int i = 0; i < AUTOSAVE_SLOTS; i++)
        assert_string_equal(scratch_read(scratch, slots[i]).data, "the old save");

    autosaver_request(autosaver, campaign);
    assert_int_equal(autosaver_wait(autosaver, &error), AUTOSAVE_WRITTEN);
    autosaver_free(autosaver);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_shelf_lists_any_title_and_reuses_its_slots),
        SCRATCH_TEST(an_empty_title_or_an_endless_one_still_makes_a_save),
        SCRATCH_TEST(what_cannot_be_loaded_is_listed_as_damaged),
        SCRATCH_TEST(a_summary_has_each_seats_house_and_the_thumbnail),
        SCRATCH_TEST(an_autosave_is_of_the_game_as_it_was_when_asked_for),
        SCRATCH_TEST(the_last_of_a_flurry_of_autosaves_is_written_beside_other_saves),
        SCRATCH_TEST(on_a_full_disk_the_old_autosaves_survive_and_the_failure_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
