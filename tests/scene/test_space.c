/* The orrery, the stars about a place, and flight between them. */
#include "cosmos/place.h"
#include "scene/appearance.h"
#include "scene/coordinates.h"
#include "scene/voyage.h"
#include "support/games.h"

#include <cglm/struct.h>

static const Rect window = {0, 0, 900, 600};

static Cosmos cosmos_of(void **fixture)
{
    return (Cosmos){library_content(*fixture), cosmos_sky_seed(1)};
}

static void begin(Voyage *voyage, void **fixture)
{
    Cosmos cosmos = cosmos_of(fixture);
    voyage_begin(voyage, cosmos, place_default(cosmos.content));
    voyage->rect = window;
    assert_true(voyage->port.system.count >= 3);
}

static float gap_between(GalaxyPlace a, GalaxyPlace b)
{
    return glms_vec3_norm(galaxy_place_offset(a, b));
}

static void an_orrery_keeps_the_order_shape_and_plane_of_its_orbits(void **fixture)
{
    Voyage voyage;
    begin(&voyage, fixture);
    const Orrery *orrery = &voyage.port.orrery;
    double inner = 0;
    for (int i = 0; i < voyage.port.system.count; i++) {
        const Orb *orb = &voyage.port.system.orbs[i];
        const OrreryBody *body = &orrery->bodies[i + 1];
        if (orb->moon)
            continue;
        assert_true(body->orbit.distance > inner);
        inner = body->orbit.distance;
        for (int eighth = 0; eighth < 8; eighth++) {
            OrbitPoint truth = orbit_position(&orb->orbit, orb->orbit.period * eighth / 8);
            vec3s drawn = orrery_place(orrery, i + 1, body->orbit.period * eighth / 8);
            vec3s shrunk = glms_vec3_scale((vec3s){{truth.x, truth.y, truth.z}},
                                           body->orbit.distance / orb->orbit.distance);
            assert_float_equal(glms_vec3_distance(drawn, shrunk), 0, 1e-3);
            Ellipse line = ellipse_of(&body->orbit);
            assert_float_equal(
                glms_vec3_distance(drawn, ellipse_point(&line, ellipse_angle(&line, drawn))), 0,
                1e-3);
        }
    }
}

static void the_camera_closes_on_any_body_and_comes_to_rest(void **fixture)
{
    Voyage voyage;
    begin(&voyage, fixture);
    const Orrery *orrery = &voyage.port.orrery;
    OrreryCamera *camera = &voyage.camera;
    for (int body = 0; body < orrery->count; body++) {
        orrery_camera_approach(camera, orrery, body);
        for (int frames = 0; orrery_camera_advance(camera, 0.05f); frames++)
            assert_true(frames < 100);
        OrreryMoment moment = orrery_camera_moment(camera, orrery, window);
        Disc disc = orrery_disc(orrery, &moment, body);
        assert_float_equal(disc.centre.x, moment.eye.centre.x, 1);
        assert_in_range(disc.radius, 40, window.height / 2);
        assert_int_equal(orrery_pick(orrery, &moment, disc.centre), body);
        assert_true(orrery_camera_has_moved_in(camera, orrery));
    }
    orrery_camera_withdraw(camera, orrery);
    assert_false(orrery_camera_has_moved_in(camera, orrery));
}

static void plants_take_their_colour_from_the_star_and_only_once_scanned(void **fixture)
{
    Voyage voyage;
    begin(&voyage, fixture);
    Cosmos cosmos = voyage.cosmos;
    Location location = voyage.port.system.location;
    Orb living = {{content_find(cosmos.content, DEF_PLANET_TYPE, "terran")},
                  3,
                  .pressure = 1,
                  .surface = 288,
                  .life = LIFE_PLANTS};
    Orb dead = {living.type, 3, .pressure = 9, .surface = 255, .locked = true, .tilt = 70};
    Ground ground = {0};
    Color green = likeness_of(cosmos, location, 5800, &living, &ground).surface.palette.accent;
    Color dusky = likeness_of(cosmos, location, 3000, &living, &ground).surface.palette.accent;
    Color bare = likeness_of(cosmos, location, 5800, &dead, &ground).surface.palette.accent;
    assert_true((green >> 16 & 0xFF) > green >> 24);
    assert_true((dusky >> 16 & 0xFF) < dusky >> 24);
    assert_true((bare >> 16 & 0xFF) < bare >> 24);

    Globe first = likeness_of(cosmos, location, 5800, &living, NULL);
    Globe second = likeness_of(cosmos, location, 5800, &dead, NULL);
    assert_memory_equal(&first.surface, &second.surface, sizeof first.surface);
    assert_memory_equal(&first.veil, &second.veil, sizeof first.veil);
    assert_true(first.axial_tilt == second.axial_tilt && first.glow == second.glow);
}

static void the_sky_holds_the_generators_stars_and_keeps_them_as_it_moves(void **fixture)
{
    Cosmos cosmos = cosmos_of(fixture);
    GalaxyPlace place = {SUN_RADIUS, 0, 2000};
    Starfield field = {0};
    starfield_aim(&field, cosmos, place);
    int steps = 0;
    while (starfield_work(&field))
        steps++;

    SkyStars seen = {0};
    starfield_gather(&field, place, 300, &seen);
    assert_in_range(seen.count, 270, 330);
    Sector sector = {0};
    EACH(star, seen) {
        GalaxyPlace lies = galaxy_place_of(cosmos, star->star->location);
        assert_true(gap_between(place, lies) < STARFIELD_REACH);
        assert_float_equal(glms_vec3_distance(star->offset, galaxy_place_offset(place, lies)), 0,
                           0.01);
        sector_generate(&sector, cosmos, galaxy_place_sector(lies));
        int matches = 0;
        EACH(location, sector.locations)
            matches += memcmp(location, &star->star->location, sizeof *location) == 0;
        assert_int_equal(matches, 1);
    }

    place.x += SECTOR_CELLS;
    starfield_aim(&field, cosmos, place);
    int more = 0;
    while (starfield_work(&field))
        more++;
    assert_in_range(more, 1, steps / 2);
    sector_free(&sector);
    ARRAY_FREE(&seen);
    starfield_clear(&field);
}

static void a_flight_goes_steadily_to_the_star_nearest_its_goal(void **fixture)
{
    Voyage voyage;
    begin(&voyage, fixture);
    const GalaxyPlace goal = {-9000, 14000, 60};
    voyage_fly_near(&voyage, goal);
    assert_true(voyage.port.has_star && gap_between(goal, voyage.port.place) < 20);

    float left = INFINITY;
    VoyageMoment last = voyage_moment(&voyage);
    for (int frames = 0; voyage_is_flying(&voyage); frames++) {
        assert_true(frames < 600);
        voyage_advance(&voyage, 1 / 60.0f);
        VoyageMoment now = voyage_moment(&voyage);
        assert_true(gap_between(now.sky.place, voyage.port.place) <= left);
        left = gap_between(now.sky.place, voyage.port.place);
        assert_true(glms_vec3_dot(turn_forward(now.sky.eye.turn), turn_forward(last.sky.eye.turn)) >
                    0.995f);
        last = now;
    }
    assert_true(left == 0 && last.orrery == &voyage.port.orrery);

    voyage_fly_near(&voyage, (GalaxyPlace){SPACE_LIMIT, SPACE_LIMIT, -SPACE_LIMIT});
    voyage_advance(&voyage, 60);
    assert_false(voyage.port.has_star);
    assert_null(voyage_moment(&voyage).orrery);
}

TEST(coordinates_are_read_or_refused_with_a_reason)
{
    GalaxyPlace place;
    Error error;
    assert_done(coordinates_parse(" (26000; \u221240, +12) ", &place, &error), error);
    assert_true(place.x == 26000 && place.y == -40 && place.z == 12);
    assert_done(coordinates_parse("26,000, \u22121 040, 12", &place, &error), error);
    assert_true(place.x == 26000 && place.y == -1040 && place.z == 12);
    static const char *const refused[][2] = {
        {"", "three"},        {"1, 2", "three"},        {"26,000, 12", "three"},
        {"1 2 3 4", "three"}, {"1, north, 3", "north"}, {"1, 2, 100001", "100001"}};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_refused(coordinates_parse(refused[i][0], &place, &error), error, refused[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orrery_keeps_the_order_shape_and_plane_of_its_orbits),
        cmocka_unit_test(the_camera_closes_on_any_body_and_comes_to_rest),
        cmocka_unit_test(plants_take_their_colour_from_the_star_and_only_once_scanned),
        cmocka_unit_test(the_sky_holds_the_generators_stars_and_keeps_them_as_it_moves),
        cmocka_unit_test(a_flight_goes_steadily_to_the_star_nearest_its_goal),
        cmocka_unit_test(coordinates_are_read_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
