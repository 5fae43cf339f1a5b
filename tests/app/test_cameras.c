/* The orrery, the moves between views, and the atlas, as a player meets them. */
#include "app/sitting.h"

#include <cglm/struct.h>

/* As the main loop does for each frame that it draws. */
static Scenery pass(Sitting *sitting, float seconds)
{
    client_advance(sitting->client, seconds);
    script_settle(sitting->script);
    return client_scenery(sitting->client, false);
}

static Disc disc_of(const Backdrop *backdrop, int body)
{
    return orrery_disc(backdrop->orrery, &backdrop->orrery_moment, body);
}

static GlobePose pose_of(const Backdrop *backdrop)
{
    return globe_camera_pose(&backdrop->globes[0].camera, &backdrop->globes[0].globe);
}

static void retype(Script *script, const char *field, const char *text)
{
    script_click(script, field);
    script_key(script, UI_CTRL | 'a');
    script_paste(script, text);
}

static void fly_to(Sitting *sitting, const char *coordinates)
{
    retype(sitting->script, "coordinates", coordinates);
    script_click(sitting->script, "Fly");
}

static void a_world_in_the_orrery_is_approached_and_then_opened(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    sitting_show(sitting, "system");
    const Backdrop *backdrop = client_backdrop(sitting->client);
    Disc far_off = disc_of(backdrop, 1);
    script_click_at(sitting->script, far_off.centre);
    pass(sitting, 5);
    assert_true(disc_of(backdrop, 1).radius > 4 * far_off.radius);
    script_audit(sitting->script);

    script_click_at(sitting->script, disc_of(backdrop, 1).centre);
    assert_string_equal(script_words(sitting->script, "astrography/title/name"),
                        planet_get(&sitting_snapshot(sitting)->state, (PlanetId){1})->name.text);
}

static void a_planet_grows_out_of_its_place_in_the_orrery(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    sitting_show(sitting, "system");
    Backdrop system = *pass(sitting, 0).behind;
    sitting_show(sitting, "planet");
    Scenery scenery = pass(sitting, 0);
    Disc start = disc_of(&system, scenery.before->body);
    GlobePose pose = pose_of(scenery.before);
    assert_float_equal(pose.centre.x, start.centre.x, 0.5);
    assert_float_equal(pose.radius, start.radius, 0.5);

    int frames = 0;
    for (; scenery.before; scenery = pass(sitting, 0.02f), frames++) {
        float radius = pose_of(scenery.before).radius;
        assert_true(radius >= pose.radius && radius < 1.25f * pose.radius);
        pose.radius = radius;
    }
    assert_in_range(frames, 10, 50);
    assert_float_equal(pose_of(scenery.behind).radius, pose.radius, 5);
}

static void the_map_zooms_to_a_system_and_back_but_not_to_a_table(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    float span = pass(sitting, 0).behind->camera->shot.span;
    sitting_show(sitting, "system");
    pass(sitting, 0);
    Scenery scenery = pass(sitting, 0.25f);
    assert_int_equal(scenery.before->kind, BACKDROP_ORRERY);
    assert_true(scenery.behind->camera->shot.span < span && scenery.veil > 0);
    assert_null(pass(sitting, 1).before);

    script_click(sitting->script, "tabs/Map");
    assert_non_null(pass(sitting, 0).before);
    assert_true(pass(sitting, 1).behind->camera->shot.span == span);
    script_click(sitting->script, "tabs/Houses");
    assert_null(pass(sitting, 0).before);
}

static void no_move_shows_the_last_seats_view(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(1, 40);
    setup.seats = 2;
    sitting_found(sitting, setup);
    script_click(sitting->script, "Take the seat");
    sitting_show(sitting, "planet");
    pass(sitting, 0);
    /* The curtain is lifted before a frame of it has been drawn. */
    end_month(sitting->script);
    script_key(sitting->script, ' ');
    Scenery scenery = pass(sitting, 0);
    assert_int_equal(scenery.behind->kind, BACKDROP_MAP);
    assert_null(scenery.before);
}

static void the_atlas_flies_to_coordinates_and_founds_a_game_there(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "atlas");
    fly_to(sitting, "far away");
    assert_contains(script_words(script, "trouble"), "three whole numbers");
    fly_to(sitting, "90000, 90000, 0");
    assert_contains(script_find(script, "Found a realm here")->box.disabled, "Too few stars");
    pass(sitting, 2);
    script_audit(script);

    fly_to(sitting, "-12000, 9000, 100");
    assert_contains(script_words(script, "flight"), "light years to go");
    pass(sitting, 60);
    assert_false(script_has(script, "flight"));
    assert_contains(script_words(script, "sensors"), "sector -120, 90, 1");
    script_click(script, "Found a realm here");
    script_click(script, "size/Small");
    script_click(script, "Take the throne");
    const System *home = system_get(&sitting_snapshot(sitting)->state, (SystemId){1});
    assert_int_equal(campaign_info(client_campaign(sitting->client)).seed, 1);
    assert_true(hypot(home->cell_x + 12000, home->cell_y - 9000) < SECTOR_CELLS);
}

static void the_atlas_flies_to_a_star_of_its_sky(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "atlas");
    client_scenery(sitting->client, true);
    script_resize(script, 1280, 720, 1);
    script_audit(script);
    script_click(script, "sensors/planet 2");
    assert_true(script_shows(script, "Native life"));

    const char *name = script_words(script, "landmark 1/visit");
    script_click(script, "landmark 1/visit");
    script_click(script, "Arrive now");
    assert_string_equal(script_words(script, "sensors/name"), name);
    assert_int_equal(pass(sitting, 0).behind->kind, BACKDROP_ORRERY);
    script_wander(script, 6, 60);
}

static void the_atlas_visits_the_sun_and_flies_freely_from_it(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "atlas");
    script_click(script, "sights");
    script_click(script, "The Sun");
    pass(sitting, 60);
    assert_contains(script_words(script, "sensors/planet 3"), "Earth");

    script_click(script, "Fly freely");
    SkyCamera before = pass(sitting, 1).behind->sky;
    for (int i = 0; i < 6; i++)
        script_click(script, "Faster");
    vec3s gone = galaxy_place_offset(before.place, pass(sitting, 10).behind->sky.place);
    assert_float_equal(glms_vec3_dot(gone, turn_forward(before.eye.turn)), 10 * 0.004 * 243, 0.01);
    script_key(script, UI_KEY_LEFT);
    vec3s ahead = turn_forward(pass(sitting, 0).behind->sky.eye.turn);
    assert_true(glms_mat3_mulv(before.eye.turn, ahead).x < -0.01f);
    script_click(script, "Stop");
    assert_string_equal(script_words(script, "speed"), "At rest");
    script_audit(script);
}

static void the_atlas_flies_to_local_coordinates(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "atlas");
    script_click(script, "Local coordinates");
    retype(script, "sector", "-120, 90, 1");
    retype(script, "cell", "0, 50, 100");
    retype(script, "offset", "0, 31620, 7");
    script_click(script, "Fly");
    assert_contains(script_words(script, "trouble"), "99");
    retype(script, "cell", "0, 50, 99");
    script_click(script, "Fly");
    GalaxyPlace place = pass(sitting, 60).behind->sky.place;
    assert_true(place.x == -12050 && fabs(place.y - 9000.5) < 1e-4 && floor(place.z) == 149);
    assert_contains(script_words(script, "position"), "0, 50, 99 \u00B7 0, 31620, 7");
    script_audit(script);
    script_click(script, "Visit it");
    assert_int_equal(pass(sitting, 60).behind->kind, BACKDROP_ORRERY);
}

static void a_constellation_is_drawn_named_and_found(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 60));
    script_click(script, "top/find");
    script_type(script, "enosis");
    script_key(script, UI_KEY_ENTER);
    pass(sitting, 5);
    assert_contains(script_words(script, "clearing/constellation"),
                    "first agreed to be one people");
    assert_true(script_has(script, "constellation_label"));
    script_audit(script);

    const Backdrop *backdrop = client_backdrop(sitting->client);
    assert_int_equal(backdrop->marks.constellation, 1);
    int strokes = 0;
    EACH(lane, backdrop->map->lanes)
        strokes += lane->in_figure;
    assert_int_equal(strokes, 60 - backdrop->map->constellations.count);
    script_click(script, "constellation/close");
    assert_false(script_has(script, "clearing/constellation"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_world_in_the_orrery_is_approached_and_then_opened),
        SITTING_TEST(a_planet_grows_out_of_its_place_in_the_orrery),
        SITTING_TEST(the_map_zooms_to_a_system_and_back_but_not_to_a_table),
        SITTING_TEST(no_move_shows_the_last_seats_view),
        SITTING_TEST(the_atlas_flies_to_coordinates_and_founds_a_game_there),
        SITTING_TEST(the_atlas_flies_to_a_star_of_its_sky),
        SITTING_TEST(the_atlas_visits_the_sun_and_flies_freely_from_it),
        SITTING_TEST(the_atlas_flies_to_local_coordinates),
        SITTING_TEST(a_constellation_is_drawn_named_and_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
