/* The window keeps every campaign, the file that it was given, and ironman's secrets. */
#include "app/sitting.h"
#include "campaign/shelving.h"
#include "support/forger.h"

#include <stdio.h>
#include <sys/stat.h>

enum { F5 = UI_KEY_F1 + 4, F9 = UI_KEY_F1 + 8 };

static CampaignInfo info_of(const Sitting *sitting)
{
    return campaign_info(client_campaign(sitting->client));
}

static Setup setup_for(const char *house, int seats, bool ironman)
{
    Setup setup = setup_of(1, 20);
    setup.seat_choices[0].house = name_from(house);
    setup.seats = seats;
    setup.ironman = ironman;
    return setup;
}

static void end_turns(Sitting *sitting, int turns)
{
    while (turns--) {
        if (client_state(sitting->client) == STATE_CURTAIN)
            script_click(sitting->script, "Take the seat");
        end_month(sitting->script);
        client_await_autosave(sitting->client);
    }
}

static void choose_from_menu(Sitting *sitting, const char *entry)
{
    script_click(sitting->script, "Menu");
    script_click(sitting->script, sitting_path(sitting, "menu/%s", entry));
}

static void open_file(Sitting *sitting, const char *path)
{
    Error error;
    assert_done(client_load(sitting->client, path, &error), error);
    script_settle(sitting->script);
}

/* A new game in a file that is not on the shelf, as one that came by mail. */
static const char *mail(Sitting *sitting, Setup setup)
{
    Error error;
    const char *path = scratch_write(sitting->scratch, ".mail/turn.fealty", "");
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
    return path;
}

static CampaignInfo info_in(const char *path)
{
    Campaign *campaign = campaign_from(path);
    CampaignInfo info = campaign_info(campaign);
    campaign_free(campaign);
    return info;
}

static void each_campaign_has_its_own_autosaves_and_quicksave(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_for("Corvane", 1, false));
    end_turns(sitting, 1);
    script_key(script, F5);
    end_turns(sitting, 1);
    choose_from_menu(sitting, "Title screen");

    sitting_found(sitting, setup_for("Sorrel", 1, false));
    script_key(script, F9);
    assert_true(script_shows(script, "no quicksave yet"));
    end_turns(sitting, 8);
    script_key(script, F5);

    script_resize(script, 1280, 720, 1);
    choose_from_menu(sitting, "Load game");
    assert_contains(script_find(script, "Delete campaign")->box.disabled, "being played");
    script_click(script, "campaigns/form/House Corvane");
    script_audit(script);
    script_click(script, "list/March 3050");
    assert_string_equal(sitting_house(sitting)->name.text, "Corvane");
    script_key(script, F9);
    assert_string_equal(sitting_house(sitting)->name.text, "Corvane");
    assert_int_equal(info_of(sitting).month, 1);

    client_quit(sitting->client);
    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    assert_string_equal(sitting_house(sitting)->name.text, "Corvane");
    assert_int_equal(info_of(sitting).month, 1);
}

static void only_the_player_deletes_and_is_asked_first(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_for("Corvane", 1, false));
    end_turns(sitting, 2);
    choose_from_menu(sitting, "Title screen");
    script_click(script, "Load game");
    script_click(script, "March 3050/delete");
    script_audit(script);
    script_click(script, "question/Delete");
    assert_false(script_has(script, "list/March 3050"));

    script_click(script, "Delete campaign");
    script_key(script, UI_KEY_ENTER);
    script_key(script, UI_KEY_ESCAPE);
    assert_contains(scratch_listing(sitting->scratch), "Corvane");
    if (client_state(sitting->client) == STATE_TITLE)
        script_click(script, "Load game");
    script_click(script, "Delete campaign");
    script_click(script, "question/Delete");
    assert_string_equal(scratch_listing(sitting->scratch), "");
    script_click(script, "Back");
    assert_false(script_has(script, "Continue"));
}

static void the_autosaves_of_version_1_are_listed_and_never_written(void **fixture)
{
    static const char *const names[] = {"Autosave 1.fealty", "Quicksave.fealty"};
    Sitting *sitting = *fixture;
    Bytes old = fixture_of_format(&sitting->scratch->arena, 1);
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_write_bytes(sitting->scratch, names[i], old);
    sitting_restart(sitting);
    Script *script = sitting->script;
    script_click(script, "Continue");
    assert_false(script_has(script, "write"));
    end_turns(sitting, 8);
    script_click(script, "Title screen");

    script_click(script, "Load game");
    script_click(script, "Other saves");
    assert_contains(script_words(script, "list/Quicksave"), "March 3051 \u00B7 House ");
    assert_non_null(script_find(script, "Delete campaign")->box.disabled);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_file_holds(sitting->scratch, names[i], old);
}

static void saving_offers_the_file_first(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    end_turns(sitting, 1);
    assert_int_equal(info_in(path).month, 0);
    script_key(script, UI_CTRL | 's');
    assert_true(script_shows(script, "Save to turn.fealty"));
    script_audit(script);
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(info_in(path).month, 1);
    assert_int_equal(info_of(sitting).month, 1);
    choose_from_menu(sitting, "Quit");
    assert_true(client_is_done(sitting->client));
}

static void leaving_asks_about_the_file_and_so_does_the_next_day(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    choose_from_menu(sitting, "Title screen");
    assert_int_equal(client_state(sitting->client), STATE_TITLE);

    open_file(sitting, path);
    script_click(sitting->script, "counsel 1/Do it");
    client_offer_to_quit(sitting->client);
    script_settle(sitting->script);
    script_audit(sitting->script);
    script_click(sitting->script, "question/Cancel");
    end_turns(sitting, 1);
    choose_from_menu(sitting, "Quit");
    script_click(sitting->script, "Leave it as it is");
    assert_true(client_is_done(sitting->client));
    assert_int_equal(info_in(path).month, 0);

    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    choose_from_menu(sitting, "Quit");
    script_click(sitting->script, "question/Save to the file");
    assert_true(client_is_done(sitting->client));
    assert_int_equal(info_in(path).month, 1);
}

static void a_file_that_was_played_on_from_offers_to_go_on(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    end_turns(sitting, 3);
    client_quit(sitting->client);
    assert_true(client_is_done(sitting->client));

    sitting_restart(sitting);
    open_file(sitting, path);
    assert_contains(script_words(sitting->script, "question"), "April 3050");
    script_key(sitting->script, UI_KEY_ENTER);
    assert_int_equal(info_of(sitting).month, 3);
    script_key(sitting->script, UI_CTRL | 's');
    script_click(sitting->script, "write");
    assert_int_equal(info_in(path).month, 3);
}

static void this_turns_orders_are_offered_too(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    script_click(sitting->script, "counsel 1/Do it");
    uint64_t hash = campaign_hash(client_campaign(sitting->client));
    client_quit(sitting->client);
    sitting_restart(sitting);
    open_file(sitting, path);
    script_click(sitting->script, "Go on from there");
    assert_int_equal(campaign_hash(client_campaign(sitting->client)), hash);
}

/* As a friend or a script would, away from this shelf. */
static void play_elsewhere(const char *path, int turns)
{
    Error error;
    Campaign *campaign = campaign_from(path);
    while (turns--)
        campaign_delegate_turn(campaign);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
}

static void saving_an_earlier_turn_to_the_file_warns_and_loses_no_later_one(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    script_key(script, F5);
    play_elsewhere(path, 24);
    open_file(sitting, path);
    script_key(script, F9);
    choose_from_menu(sitting, "Title screen");
    assert_contains(script_words(script, "question"), "reached January 3052");
    script_click(script, "question/Save to the file");
    assert_int_equal(info_in(path).month, 0);
    script_click(script, "Load game");
    assert_contains(script_words(script, "list/January 3052"), "Set aside");
    assert_true(script_shows(script, "played from the file turn.fealty"));
}

static void continue_follows_a_file_that_has_come_back(void **fixture)
{
    Sitting *sitting = *fixture;
    for (int ironman = 0; ironman < 2; ironman++) {
        const char *path = mail(sitting, setup_for("Corvane", 3, ironman));
        open_file(sitting, path);
        end_turns(sitting, 1);
        script_click(sitting->script, "write");
        client_quit(sitting->client);
        play_elsewhere(path, 4);

        sitting_restart(sitting);
        script_click(sitting->script, "Continue");
        if (!ironman)
            script_click(sitting->script, "Go on from there");
        assert_true(info_of(sitting).month == 1 && info_of(sitting).seat == 1);
        end_turns(sitting, 1);
        script_click(sitting->script, "write");
        assert_int_equal(info_in(path).month, 2);
    }
}

static void copies_that_have_parted_each_keep_their_quicksave(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *first = mail(sitting, setup_for("Corvane", 1, false));
    const char *second = scratch_write_bytes(sitting->scratch, ".mail/copy.fealty",
                                             scratch_read(sitting->scratch, ".mail/turn.fealty"));
    play_elsewhere(second, 5);
    open_file(sitting, first);
    end_turns(sitting, 1);
    script_key(sitting->script, F5);
    Campaign *parted = campaign_from(shelf_quicksave(
        &sitting->scratch->arena, sitting->scratch->folder, client_campaign(sitting->client)));
    open_file(sitting, second);
    script_key(sitting->script, F9);
    assert_true(script_shows(sitting->script, "no quicksave yet"));
    script_key(sitting->script, F5);
    assert_int_equal(
        info_in(shelf_quicksave(&sitting->scratch->arena, sitting->scratch->folder, parted)).month,
        1);
    campaign_free(parted);
}

static void the_saves_in_a_renamed_folder_are_not_taken_for_files(void **fixture)
{
    Sitting *sitting = *fixture;
    Scratch *scratch = sitting->scratch;
    sitting_found(sitting, setup_for("Corvane", 1, false));
    end_turns(sitting, 1);
    assert_int_equal(
        rename(scratch_path(scratch, scratch_listing(scratch)), scratch_path(scratch, "My reign")),
        0);
    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    end_turns(sitting, 1);
    choose_from_menu(sitting, "Quit");
    assert_true(client_is_done(sitting->client));
}

static void ironman_goes_back_neither_within_a_turn_nor_in_a_stale_window(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_for("Corvane", 1, true));
    end_turns(sitting, 1);
    const char *start = shelf_newest(&sitting->scratch->arena, sitting->scratch->folder,
                                     client_campaign(sitting->client), SAVE_AUTO);
    script_click(script, "counsel 1/Do it");
    uint64_t hash = campaign_hash(client_campaign(sitting->client));
    choose_from_menu(sitting, "Load game");
    assert_true(script_shows(script, "closed by ironman"));
    open_file(sitting, start);
    assert_int_equal(campaign_hash(client_campaign(sitting->client)), hash);

    Error error;
    Campaign *other_window = campaign_from(start);
    campaign_end_turn(other_window);
    assert_done(
        shelf_save(sitting->scratch->folder, other_window, SAVE_AUTO, NULL, UNWATCHED, &error),
        error);
    campaign_free(other_window);
    end_month(script);
    assert_contains(script_words(script, "notice"), "another window");
    assert_int_equal(info_of(sitting).month, 1);
}

static void a_turn_is_sent_on_from_the_curtain(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *path = mail(sitting, setup_for("Corvane", 2, true));
    open_file(sitting, path);
    end_turns(sitting, 1);
    script_audit(sitting->script);
    script_key(sitting->script, UI_CTRL | 's');
    assert_int_equal(client_state(sitting->client), STATE_CURTAIN);
    assert_int_equal(info_in(path).seat, 2);

    /* The friend's reply opens, though this computer has since strayed further. */
    Error error;
    Campaign *reply = campaign_from(path);
    campaign_delegate_turn(reply);
    end_turns(sitting, 3);
    assert_done(campaign_save(reply, path, UNWATCHED, &error), error);
    open_file(sitting, path);
    assert_int_equal(campaign_hash(client_campaign(sitting->client)), campaign_hash(reply));
    campaign_free(reply);
}

static void a_file_that_cannot_be_written_back_stops_the_leaving(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *path = mail(sitting, setup_for("Corvane", 1, false));
    open_file(sitting, path);
    end_turns(sitting, 2);
    write_protect(path);
    choose_from_menu(sitting, "Quit");
    script_click(script, "question/Save to the file");
    assert_contains(script_words(script, "notice"), "write-protected");
    script_click(script, "notice/Close");

    chmod(path, 0644);
    uint64_t other = info_in(mail(sitting, setup_for("Sorrel", 1, false))).identity;
    choose_from_menu(sitting, "Quit");
    script_click(script, "question/Save to the file");
    assert_contains(script_words(script, "notice"), "turn (2).fealty");
    assert_false(client_is_done(sitting->client));
    assert_int_equal(info_in(path).identity, other);
    assert_int_equal(info_in(scratch_path(sitting->scratch, ".mail/turn (2).fealty")).month, 2);
}

static void ironman_has_no_way_back_to_another_turn(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *path = mail(sitting, setup_for("Corvane", 3, true));
    open_file(sitting, path);
    script_click(script, "Take the seat");
    script_key(script, F5);
    assert_true(script_shows(script, "Ironman has no quicksave"));
    end_turns(sitting, 2);
    script_click(script, "Take the seat");
    script_key(script, F9);
    assert_int_equal(info_of(sitting).seat, 3);

    choose_from_menu(sitting, "Load game");
    Shelf shelf = shelf_list(&sitting->scratch->arena, sitting->scratch->folder);
    assert_int_equal(shelf.items[0].saves.count, 2);
    assert_contains(script_words(script, "list/January 3050"), " to move");
    int closed = 0;
    for (const char *at = script_dump(script); (at = strstr(at, "\"Inspect\" disabled")); at++)
        closed++;
    assert_int_equal(closed, 1);
    assert_non_null(script_find(script, "January 3050/delete")->box.disabled);

    /* Nor does naming an earlier file lead there, to play or to look. */
    const char *const earlier[] = {path, shelf.items[0].saves.items[1].path};
    for (int i = 0; i < COUNT_OF(earlier); i++) {
        Error error;
        sitting_restart(sitting);
        assert_done(client_inspect(sitting->client, earlier[i], &error), error);
        script_settle(sitting->script);
        assert_contains(script_words(sitting->script, "curtain"), "seat 3");
        open_file(sitting, earlier[i]);
        assert_int_equal(info_of(sitting).seat, 3);
    }
}

static void a_damaged_latest_save_gives_way_to_the_one_before_even_in_ironman(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_for("Corvane", 1, true));
    end_turns(sitting, 3);
    client_ask(&sitting->scratch->arena,
               shelf_newest(&sitting->scratch->arena, sitting->scratch->folder,
                            client_campaign(sitting->client), SAVE_AUTO),
               "DELETE FROM row_pop");
    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    assert_contains(script_words(sitting->script, "notice"), "damaged");
    script_click(sitting->script, "notice/Close");
    script_click(sitting->script, "Continue");
    assert_int_equal(info_of(sitting).month, 2);
    end_turns(sitting, 1);
    assert_int_equal(info_of(sitting).month, 3);
}

static void a_finished_ironman_game_opens_its_earlier_saves(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_for("Corvane", 1, true);
    setup.length = 36;
    const char *path = mail(sitting, setup);
    Campaign *campaign = campaign_from(path);
    Error error;
    while (!campaign_info(campaign).ending)
        campaign_delegate_turn(campaign);
    assert_done(shelf_save(sitting->scratch->folder, campaign, SAVE_AUTO, NULL, UNWATCHED, &error),
                error);
    campaign_free(campaign);
    open_file(sitting, path);
    assert_int_equal(info_of(sitting).month, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(each_campaign_has_its_own_autosaves_and_quicksave),
        SITTING_TEST(only_the_player_deletes_and_is_asked_first),
        SITTING_TEST(the_autosaves_of_version_1_are_listed_and_never_written),
        SITTING_TEST(saving_offers_the_file_first),
        SITTING_TEST(leaving_asks_about_the_file_and_so_does_the_next_day),
        SITTING_TEST(a_file_that_was_played_on_from_offers_to_go_on),
        SITTING_TEST(this_turns_orders_are_offered_too),
        SITTING_TEST(saving_an_earlier_turn_to_the_file_warns_and_loses_no_later_one),
        SITTING_TEST(continue_follows_a_file_that_has_come_back),
        SITTING_TEST(copies_that_have_parted_each_keep_their_quicksave),
        SITTING_TEST(the_saves_in_a_renamed_folder_are_not_taken_for_files),
        SITTING_TEST(ironman_goes_back_neither_within_a_turn_nor_in_a_stale_window),
        SITTING_TEST(a_turn_is_sent_on_from_the_curtain),
        SITTING_TEST(a_file_that_cannot_be_written_back_stops_the_leaving),
        SITTING_TEST(ironman_has_no_way_back_to_another_turn),
        SITTING_TEST(a_damaged_latest_save_gives_way_to_the_one_before_even_in_ironman),
        SITTING_TEST(a_finished_ironman_game_opens_its_earlier_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
