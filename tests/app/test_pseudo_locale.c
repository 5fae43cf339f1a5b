/* In the pseudo-locale the window shows nothing but messages, names and figures, and all fits. */
#include "app/proofreader.h"
#include "app/tour.h"
#include "base/language/language.h"
#include "rules/orders/check.h"
#include "rules/war/siege.h"
#include "support/story.h"

#include <stdio.h>

/* The game's title, size classes, and the letters that name keys and the squares of a ship. */
static const char unchanging[] =
    "Fealty II III IV A B C D E F G H I J K L M N O P Q R S T U V W X Y Z";

static Proofreader reader;

static int set_up(void **fixture)
{
    Error error;
    sitting_set_up(fixture);
    Sitting *sitting = *fixture;
    pseudo_install(sitting->scratch);
    assert_done(language_choose((LanguageCodes){(const char *[]){PSEUDO_CODE}, 1}, &error), error);
    sitting_restart(sitting);
    script_resize(sitting->script, 1280, 720, 1);
    allow_words(&reader.allowed, unchanging);
    allow_words(&reader.allowed, scratch_path(sitting->scratch, SCRATCH_MODS " Played"));
    return 0;
}

static int tear_down(void **fixture)
{
    fputs(text_string(&reader.faults), stderr);
    sitting_tear_down(fixture);
    proofreader_free(&reader);
    language_reset();
    return 0;
}

static void assert_no_fault(void)
{
    assert_int_equal(reader.faults.length, 0);
}

static void allow_the_games_names(Sitting *sitting)
{
    allow_names(&reader.allowed, &sitting_snapshot(sitting)->state);
}

/* The atlas names stars and planets that are in no game. */
static void allow_the_atlas_names(Script *script)
{
    allow_words(&reader.allowed, script_words(script, "atlas/space"));
    EACH(node, ui_nodes(script->ui))
        if ((*node)->box.name && strcmp((*node)->box.name, "visit") == 0)
            allow_words(&reader.allowed, (*node)->label);
}

/* The tooltips are the same in every window, so they are read in one. */
static void look(Sitting *sitting)
{
    if (client_state(sitting->client) == STATE_ATLAS)
        allow_the_atlas_names(sitting->script);
    UiFrame frame = sitting->script->setup.frame;
    proofread(&reader, sitting->script);
    if (frame.width == 1280 && frame.scale == 1)
        proofread_tooltips(&reader, sitting->script);
}

static void click(Sitting *sitting, const char *path)
{
    script_click(sitting->script, proofreader_path(&reader, sitting->script, path));
    look(sitting);
}

static void show(Sitting *sitting, const char *screen)
{
    sitting_show(sitting, screen);
    look(sitting);
}

static void follow(Sitting *sitting, const char *screen, const char *const *paths)
{
    show(sitting, screen);
    for (; *paths; paths++)
        click(sitting, *paths);
}

#define FOLLOW(sitting, screen, ...) follow(sitting, screen, (const char *[]){__VA_ARGS__, NULL})

static void tour(Sitting *sitting, const char *screen)
{
    follow(sitting, screen, tour_clicks(screen));
}

static void load_a_war(Sitting *sitting)
{
    sitting_play_until(sitting, setup_of(1, 40), has_much_to_say);
    allow_the_games_names(sitting);
}

static void every_screen_and_tab_is_translated_and_fits(void **fixture)
{
    load_a_war(*fixture);
    tour_at_every_size(*fixture, tour);
    assert_no_fault();
}

static const char *an_unmade_discovery(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    DiscoveryId id = {content_count(state->content, DEF_DISCOVERY)};
    while (order_check(state, &ORDER(snapshot->viewer, research, .discovery = id)).kind)
        id.n--;
    return discovery_get(state->content, id)->key;
}

/* Those that the tour leaves out, as they need something to have happened. */
static void the_dialogs_of_a_game_are_translated_and_fit(void **fixture)
{
    Sitting *sitting = *fixture;
    load_a_war(sitting);
    const Snapshot *snapshot = sitting_snapshot(sitting);
    HouseId foe = house_siege(&snapshot->state, snapshot->viewer)->foe;
    FOLLOW(sitting, "fealty",
           sitting_path(sitting, "realms/%s", house_get(&snapshot->state, foe)->name.text),
           "lists/row/attack", "siege/Blockade", "attack/cancel");
    FOLLOW(sitting, "map", "matters/matter/answer");
    FOLLOW(sitting, "chronicle", "Why?", "why/close");
    FOLLOW(sitting, "offer", "give/add");
    script_key(sitting->script, UI_KEY_ESCAPE);
    FOLLOW(sitting, "map", "top/find");
    script_type(sitting->script, "a");
    look(sitting);

    show(sitting, "research");
    click(sitting,
          sitting_path(sitting, "discovery/%s", an_unmade_discovery(sitting_snapshot(sitting))));
    script_right_click(sitting->script, "about/study");
    look(sitting);
    click(sitting, "forecast/close");
    assert_no_fault();
}

static void the_dialogs_about_saves_are_translated_and_fit(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(1, 20), 30);
    allow_the_games_names(sitting);
    FOLLOW(sitting, "map", "date/end", "date/end");
    client_await_autosave(sitting->client);
    FOLLOW(sitting, "load", "delete", "question/cancel", "Other saves", "Played/compare",
           "comparison/close");
    FOLLOW(sitting, "map", "open_menu", "menu/leave", "question/cancel");

    scratch_write(sitting->scratch, "Played.fealty", "");
    FOLLOW(sitting, "map", "open_menu", "menu/leave", "question/yes", "notice/close");
    assert_no_fault();
}

static void a_long_wait_is_translated_and_fits(void **fixture)
{
    Sitting *sitting = *fixture;
    allow_words(&reader.allowed, "Aurel");
    sitting_show(sitting, "setup");
    script_click(sitting->script, "systems");
    script_key(sitting->script, UI_CTRL | 'a');
    script_type(sitting->script, "20000");
    client_set_patience(sitting->client, 0);
    script_click(sitting->script, proofreader_path(&reader, sitting->script, "Take the throne"));
    client_advance(sitting->client, 1);
    script_settle(sitting->script);
    assert_true(script_has(sitting->script, "labour"));
    look(sitting);
    assert_no_fault();
}

static void a_vassal_among_other_players_is_translated_and_fits(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(4, 40);
    setup.seats = 3;
    sitting_load_played(sitting, setup, 0);
    allow_the_games_names(sitting);
    FOLLOW(sitting, "map", "open_menu", "menu/seats", "seats/close");
    sitting_visit_screens(sitting, show);
    assert_no_fault();
}

static void the_lessons_are_translated_and_fit(void **fixture)
{
    Sitting *sitting = *fixture;
    script_click(sitting->script, FIRST_REIGN);
    for (int month = 0; month <= FIRST_REIGN_MONTHS; month++) {
        allow_the_games_names(sitting);
        show(sitting, "planet");
        show(sitting, "map");
        end_month(sitting->script);
    }
    assert_no_fault();
}

static void plain_english_is_found(void **fixture)
{
    Sitting *sitting = *fixture;
    client_remark(sitting->client, "Planted");
    script_settle(sitting->script);
    look(sitting);
    assert_contains(text_string(&reader.faults), "PLANTED came from no message");
    text_clear(&reader.faults);
}

#define PSEUDO_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PSEUDO_TEST(every_screen_and_tab_is_translated_and_fits),
        PSEUDO_TEST(the_dialogs_of_a_game_are_translated_and_fit),
        PSEUDO_TEST(the_dialogs_about_saves_are_translated_and_fit),
        PSEUDO_TEST(a_long_wait_is_translated_and_fits),
        PSEUDO_TEST(a_vassal_among_other_players_is_translated_and_fits),
        PSEUDO_TEST(the_lessons_are_translated_and_fit),
        PSEUDO_TEST(plain_english_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
