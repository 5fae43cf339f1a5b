/* Every screen, tab and dialog is audited. */
#include "app/sitting.h"

static const UiFrame windows[] = {{1280, 720, 1}, {1920, 1080, 1}, {1280, 720, 2}};

/* What to click, in order, to see all of a screen. */
static const struct {
    const char *screen;
    const char *clicks[20];
} tours[] = {
    {"map",
     {"mode/Support", "mode/Trade", "mode/Drift", "mode/Survey", "mode/Military", "mode/Fealty",
      "Menu", "Save game", "save/Cancel", "Menu", "menu/help", "help/Close"}},
    {"planet",
     {"tab/Regions", "tab/People", "tab/Economy", "tab/Production", "tab/Construction",
      "tab/Military", "tab/Intel", "tab/Chronicle", "tab/Orbit", "topic/Money", "topic/Government",
      "topic/Projects", "government/viceroy", "audience/Replace", "appoint/Cancel"}},
    {"drift", {"months ahead"}},
    {"forces", {"topic/Wars", "topic/Pirates", "topic/Battles", "topic/Designs", "topic/Muster"}},
    {"treasury", {"tier/Provinces", "tier/Worlds"}},
    {"worlds", {"scope/Foreign", "scope/Unsettled", "scope/Your domain"}},
    {"projects", {"kind/Raise the cities", "kind/Reform the law", "kind/Found a colony"}},
    {"research", {"discovery/dreadnoughts", "discovery/assemblies", "discovery/rejuvenation"}},
    {"engineering",
     {"routes/Route 2", "With its charge spent", "tool/Conduits", "ship/A1", "tool/Move",
      "tool/Mark", "Revert", "tab/Trial fight", "Fight a round", "Again", "tab/Figures"}},
    {"project", {"Free", "No feuds", "Suggest a team"}},
    {"houses", {"view/Fealty tree", "view/Diet", "view/Table"}},
    {"court", {"view/Council", "Explore/entrust", "entrust/Cancel"}},
    {"setup", {"Design the ruler", "ruler/Done", "Seats and hot-seat", "table/Done"}},
    {"settings", {"scale", "300%", "scale", "Automatic", "list/undo", "rebind/Cancel"}},
    {"traditions", {"traditions/Anchorites", "emblems/Bell", "traditions/Savants"}},
    {"encyclopedia", {"articles/Loyalty and stances", "top/find", "matches/Encyclopedia"}},
    {"chronicle", {"scope/Turning points", "scope/Everything"}},
};

static void audit_screen(Sitting *sitting, const char *screen)
{
    sitting_show(sitting, screen);
    script_audit(sitting->script);
    for (int i = 0; i < COUNT_OF(tours); i++)
        for (int click = 0; strcmp(tours[i].screen, screen) == 0 && tours[i].clicks[click];
             click++) {
            script_click(sitting->script, tours[i].clicks[click]);
            script_audit(sitting->script);
        }
}

static void audit_at_every_size(Sitting *sitting)
{
    for (int i = 0; i < COUNT_OF(windows); i++) {
        script_resize(sitting->script, windows[i].width, windows[i].height, windows[i].scale);
        sitting_visit_screens(sitting, audit_screen);
    }
}

static void a_late_game_with_long_names_fits(void **fixture)
{
    Setup setup = setup_of(2, 150);
    Error error;
    assert_done(chair_name_house(&setup.chairs[0],
                                 "Wolfeschlegelsteinhausen-Montmorency-Waldemarson", &error),
                error);
    sitting_load_played(*fixture, setup, 195);
    audit_at_every_size(*fixture);
}

static void the_first_month_of_a_large_game_fits(void **fixture)
{
    sitting_load_played(*fixture, setup_of(3, 600), 0);
    audit_at_every_size(*fixture);
}

static void audit_alone(Sitting *sitting, const char *screen)
{
    sitting_show(sitting, screen);
    script_audit(sitting->script);
}

static void a_vassals_seat_fits(void **fixture)
{
    Sitting *sitting = *fixture;
    /* Played by the AI, the seat may have won its freedom. */
    for (int seed = 4; seed <= 9 && (seed == 4 || !sitting_house(sitting)->liege.n); seed++) {
        Setup setup = setup_of(seed, 60);
        setup.seats = 3;
        sitting_load_played(sitting, setup, 58);
    }
    assert_int_not_equal(sitting_house(sitting)->liege.n, 0);
    script_resize(sitting->script, 1280, 720, 1);
    sitting_visit_screens(sitting, audit_alone);
}

static void a_window_of_one_pixel_is_survived(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(1, 20), 3);
    script_resize(sitting->script, 2, 2, 0.5F);
    sitting_visit_screens(sitting, sitting_show);
    script_resize(sitting->script, 1280, 720, 1);
    audit_alone(sitting, "map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_late_game_with_long_names_fits),
        SITTING_TEST(the_first_month_of_a_large_game_fits),
        SITTING_TEST(a_vassals_seat_fits),
        SITTING_TEST(a_window_of_one_pixel_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
