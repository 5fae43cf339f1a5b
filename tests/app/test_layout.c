/* Every screen, tab and dialog is audited. */
#include "app/tour.h"

static void audit_screen(Sitting *sitting, const char *screen)
{
    sitting_show(sitting, screen);
    script_audit(sitting->script);
    for (const char *const *click = tour_clicks(screen); *click; click++) {
        script_click(sitting->script, *click);
        script_audit(sitting->script);
    }
}

static void a_late_game_with_long_names_fits(void **fixture)
{
    Setup setup = setup_of(2, 150);
    Error error;
    assert_done(seat_choice_name_house(&setup.seat_choices[0],
                                       "Wolfeschlegelsteinhausen-Montmorency-Waldemarson", &error),
                error);
    sitting_load_played(*fixture, setup, 195);
    tour_at_every_size(*fixture, audit_screen);
}

static void the_first_month_of_a_large_game_fits(void **fixture)
{
    sitting_load_played(*fixture, setup_of(3, 600), 0);
    tour_at_every_size(*fixture, audit_screen);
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
