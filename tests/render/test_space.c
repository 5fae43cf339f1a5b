/* Stars, the orrery and the sky. */
#include "render/stage.h"
#include "scene/color.h"
#include "support/games.h"

#include <cglm/struct.h>

enum { WIDTH = 240, HEIGHT = 160 };

static const Rect whole = {0, 0, WIDTH, HEIGHT};

static Rect about(Point point, float reach)
{
    return (Rect){point.x - reach, point.y - reach, 2 * reach, 2 * reach};
}

/* Returns where its middle is drawn. */
static Point draw_orrery(RenderStage *stage, const Orrery *orrery, OrreryMoment *moment)
{
    OrreryCamera camera = orrery_camera_new(orrery, GLMS_XUP, 0);
    *moment = orrery_camera_moment(&camera, orrery, whole);
    stage_begin(stage, WIDTH, HEIGHT, 1);
    renderer_draw_backdrop(
        stage->renderer, &(Backdrop){BACKDROP_ORRERY, .orrery = orrery, .orrery_moment = *moment});
    stage_read(stage);
    return moment->eye.centre;
}

static Point draw_sun(RenderStage *stage, Sun sun)
{
    Orrery orrery = {{{true, sun, .radius = 0.1f}}, 1, glms_mat3_identity(), 0.6f};
    OrreryMoment moment;
    return draw_orrery(stage, &orrery, &moment);
}

STAGE_TEST(a_star_is_bluer_the_hotter_it_is_and_a_black_hole_is_black)
{
    static const float temperatures[] = {3000, 4500, 7200, 25000};
    float before = 0;
    for (int i = 0; i < COUNT_OF(temperatures); i++) {
        draw_sun(stage, (Sun){.color = color_of_star(temperatures[i]), .shine = 1, .corona = 1});
        Shade mean = stage_mean(stage, whole);
        assert_true(mean.blue / mean.red > before + 0.05f);
        before = mean.blue / mean.red;
    }
    Point centre = draw_sun(stage, (Sun){.is_hole = true});
    assert_true(stage_brightness(stage, about((Point){centre.x, centre.y - 4}, 3)) < 2);
    assert_true(stage_brightness(stage, about((Point){centre.x - 40, centre.y}, 3)) > 80);
}

STAGE_TEST(each_feature_adds_light_about_a_star)
{
    static const SunFeatures features[] = {{.flares = 1}, {.winds = 1}, {.disc = 1},
                                           {.nebula = 1}, {.beams = 1}, {.halo = 1}};
    Sun sun = {0.4f, color_of_star(3500)}; /* dim, so that its glare hides nothing */
    draw_sun(stage, sun);
    float bare = stage_mean(stage, whole).red;
    for (int i = 0; i < COUNT_OF(features); i++) {
        sun.features = features[i];
        draw_sun(stage, sun);
        assert_true(stage_mean(stage, whole).red > bare + 0.1f);
    }
}

STAGE_TEST(a_planet_in_the_orrery_is_lit_from_its_star)
{
    Globe white = {.veil = {0xFFFFFFFF, 0xFFFFFFFF}, .starlight = 0xFFFFFFFF};
    Orrery orrery = {{{true, .radius = 0.01f}}, 2, glms_mat3_identity(), 1};
    int sides = 0;
    for (int anomaly = 0; anomaly < 360; anomaly += 90) {
        orrery.bodies[1] = (OrreryBody){
            .globe = white, .radius = 0.2f, .orbit = {0.6, .anomaly = anomaly, .period = 1}};
        OrreryMoment moment;
        Point star = draw_orrery(stage, &orrery, &moment);
        Disc disc = orrery_disc(&orrery, &moment, 1);
        if (fabsf(disc.centre.x - star.x) < disc.radius)
            continue;
        float sunward = copysignf(0.7f * disc.radius, star.x - disc.centre.x);
        float day =
            stage_brightness(stage, about((Point){disc.centre.x + sunward, disc.centre.y}, 2));
        float night =
            stage_brightness(stage, about((Point){disc.centre.x - sunward, disc.centre.y}, 2));
        assert_true(day > 200 && night < day / 2);
        sides++;
    }
    assert_int_equal(sides, 2);
}

static SkyCamera looking(GalaxyPlace place, vec3s forward)
{
    return (SkyCamera){.place = place,
                       .eye = {.turn = turn_looking(forward, GLMS_ZUP),
                               .centre = {WIDTH / 2.0f, HEIGHT / 2.0f},
                               .focal = HEIGHT}};
}

static void draw_sky(RenderStage *stage, SkyCamera camera, const Starfield *stars)
{
    stage_begin(stage, WIDTH, HEIGHT, 1);
    renderer_draw_sky(stage->renderer, &camera, stars);
    stage_read(stage);
}

STAGE_TEST(the_galaxy_is_a_band_from_within_and_a_disc_from_without)
{
    const Rect top = {0, 0, WIDTH, 20}, band = {0, HEIGHT / 2.0f - 20, WIDTH, 40};
    draw_sky(stage, looking((GalaxyPlace){SUN_RADIUS}, (vec3s){{-1, 0, 0}}), NULL);
    float coreward = stage_brightness(stage, band);
    assert_true(coreward > 1.5f * stage_brightness(stage, top));
    draw_sky(stage, looking((GalaxyPlace){SUN_RADIUS}, GLMS_XUP), NULL);
    assert_true(stage_brightness(stage, band) < coreward);

    draw_sky(stage, looking((GalaxyPlace){0, 0, 100000}, (vec3s){{0, 0, -1}}), NULL);
    assert_true(stage_brightness(stage, about((Point){WIDTH / 2.0f, HEIGHT / 2.0f}, 3)) > 150);
    assert_true(stage_brightness(stage, (Rect){0, 0, 30, HEIGHT}) < 10);
}

STAGE_TEST(a_real_neighbour_shines_where_it_lies)
{
    Library *library = library_with(NULL);
    Cosmos cosmos = {library_content(library), 3};
    const GalaxyPlace place = {SUN_RADIUS, 0, 3000};
    Starfield field = {0};
    SkyStars brightest = {0};
    starfield_aim(&field, cosmos, place);
    starfield_finish(&field);
    starfield_gather(&field, place, 5, &brightest);
    assert_true(brightest.count > 0);

    Rect middle = about((Point){WIDTH / 2.0f, HEIGHT / 2.0f}, 1);
    EACH(star, brightest) {
        GalaxyPlace lies = galaxy_place_of(cosmos, star->star->location);
        SkyCamera camera = looking(place, galaxy_place_offset(place, lies));
        draw_sky(stage, camera, &field);
        float without = stage_brightness(stage, middle);
        camera.cosmos = cosmos;
        draw_sky(stage, camera, &field);
        assert_true(stage_brightness(stage, middle) > without + 80);
    }
    ARRAY_FREE(&brightest);
    starfield_clear(&field);
    library_free(library);
}

STAGE_TEST(a_sky_that_rests_sharpens_to_what_a_screenshot_has)
{
    SkyCamera camera = looking((GalaxyPlace){SUN_RADIUS}, GLMS_YUP);
    Error error;
    int frames = 0;
    do {
        assert_true(renderer_begin(stage->renderer, (Frame){WIDTH, HEIGHT, 1, true}, &error));
        renderer_draw_sky(stage->renderer, &camera, NULL);
        assert_true(++frames < 20);
    } while (renderer_is_baking(stage->renderer));
    stage_read(stage);
    uint64_t by_steps = stage_hash(stage);
    assert_true(frames > 2);

    draw_sky(stage, looking((GalaxyPlace){SUN_RADIUS}, GLMS_XUP), NULL);
    assert_int_not_equal(stage_hash(stage), by_steps);
    draw_sky(stage, camera, NULL);
    assert_int_equal(stage_hash(stage), by_steps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_is_bluer_the_hotter_it_is_and_a_black_hole_is_black),
        cmocka_unit_test(each_feature_adds_light_about_a_star),
        cmocka_unit_test(a_planet_in_the_orrery_is_lit_from_its_star),
        cmocka_unit_test(the_galaxy_is_a_band_from_within_and_a_disc_from_without),
        cmocka_unit_test(a_real_neighbour_shines_where_it_lies),
        cmocka_unit_test(a_sky_that_rests_sharpens_to_what_a_screenshot_has),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
