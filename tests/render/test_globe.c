#include "render/stage.h"
#include "support/games.h"

#include <math.h>

enum { SIDE = 120, REGIONS = 12 };

static const Rect whole = {0, 0, SIDE, SIDE}, middle = {SIDE / 2.0f - 2, SIDE / 2.0f - 2, 4, 4};
static const Direction noon = {0.6f, 0, 0.8f}, midnight = {0, 0, -1};

/* Cloudless, with red land, and blue sea in every odd region. */
static Globe sample_globe(GlobeFamily family, uint32_t seed)
{
    Globe globe = {
        .surface = {.seed = seed,
                    .family = family,
                    .palette = {0x102060FF, 0xA06030FF, 0x906040FF, 0x805020FF},
                    .sea_level = 0.5f,
                    .relief = 0.5f,
                    .temperature = 300,
                    .towns = {17, 1.1f, .cores = 0.75f, .roads = 0.21f, .villages = 0.3f,
                              .sprawl = 0.21f},
                    .region_count = REGIONS},
        .lights = 0xFFBF5FFF,
        .starlight = 0xFFFFFFFF,
        .veil = {0x506080FF, 0x8090B0FF},
        .axial_tilt = 20,
        .scanned = true,
    };
    for (int i = 0; i < REGIONS; i++)
        globe.surface.regions[i] = (GlobeRegion){direction_from_degrees(11 * i - 60, 137.5f * i),
                                                 .elevation = i % 2 ? -1 : 0.5f};
    return globe;
}

static void draw(RenderStage *stage, const Globe *globe, int facing_region, Direction light)
{
    GlobeCamera camera = globe_camera_new(whole);
    camera.light = light;
    globe_camera_face(&camera, globe->surface.regions[facing_region].direction);
    stage_begin(stage, SIDE, SIDE, 1);
    renderer_draw_globe(stage->renderer, globe, &camera);
    stage_read(stage);
}

STAGE_TEST(ocean_regions_are_water_and_the_rest_are_land)
{
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Globe globe = sample_globe(GLOBE_CONTINENTS, seed);
        for (int region = 0; region < REGIONS; region++) {
            draw(stage, &globe, region, noon);
            Shade ground = stage_mean(stage, middle);
            assert_int_equal(ground.blue > ground.red, region % 2);
        }
    }
}

STAGE_TEST(the_night_brightens_where_there_is_settlement)
{
    const Rect region = {40, 40, 40, 40};
    Globe globe = sample_globe(GLOBE_CONTINENTS, 1);
    draw(stage, &globe, 4, midnight);
    float elsewhere = stage_brightness(stage, region), before = -1;
    for (int level = 0; level <= 3; level++) {
        globe.settlement[6] = level / 3.0f;
        draw(stage, &globe, 6, midnight);
        assert_true(stage_brightness(stage, region) > before + 1);
        before = stage_brightness(stage, region);
    }
    draw(stage, &globe, 4, midnight);
    assert_float_equal(stage_brightness(stage, region), elsewhere, 0.5);
}

/* How far apart two colours are, whatever their brightness: from 0 to 2. */
static float hue_distance(Shade a, Shade b)
{
    float of_a = a.red + a.green + a.blue, of_b = b.red + b.green + b.blue;
    return fabsf(a.red / of_a - b.red / of_b) + fabsf(a.green / of_a - b.green / of_b) +
           fabsf(a.blue / of_a - b.blue / of_b);
}

STAGE_TEST(each_tradition_lights_the_night_in_its_own_colour_and_pattern)
{
    const Rect inner = {25, 25, 70, 70};
    Library *library = library_with(NULL);
    Globe globe = sample_globe(GLOBE_CRATERS, 1);
    globe.surface.palette = (GlobePalette){0xFF, 0xFF, 0xFF, 0xFF};
    for (int i = 0; i < REGIONS; i++) {
        globe.settlement[i] = 1;
        globe.surface.regions[i].elevation = 0.5f;
    }
    ARRAY(Shade) hues = {0};
    ARRAY(uint64_t) patterns = {0};
    EACH_DEF(TraditionId, id, library_content(library), DEF_TRADITION) {
        globe_set_style(&globe, &library_tradition(library, id)->style);
        draw(stage, &globe, 6, midnight);
        Shade hue = stage_mean(stage, inner);
        assert_true(stage_brightness(stage, inner) > 20);
        EACH(other, hues)
            assert_true(hue_distance(hue, *other) > 0.05f);
        ARRAY_PUSH(&hues, hue);

        globe.lights = 0xFFFFFFFF;
        draw(stage, &globe, 6, midnight);
        EACH(other, patterns)
            assert_int_not_equal(stage_hash(stage), *other);
        ARRAY_PUSH(&patterns, stage_hash(stage));
    }
    ARRAY_FREE(&hues);
    ARRAY_FREE(&patterns);
    library_free(library);
}

STAGE_TEST(hotter_lava_covers_more)
{
    Globe globe = sample_globe(GLOBE_MOLTEN, 1);
    globe.glow = 0xFF5A14FF;
    int before = 0;
    for (int kelvin = 700; kelvin <= 2100; kelvin += 700) {
        globe.surface.temperature = kelvin;
        draw(stage, &globe, 0, midnight);
        int glowing = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            glowing += image_at(&stage->image, i % SIDE, i / SIDE)[0] > 120;
        assert_true(glowing > before + 200);
        before = glowing;
    }
}

STAGE_TEST(a_locked_lava_world_has_one_sea_under_its_star)
{
    Globe globe = sample_globe(GLOBE_MOLTEN, 1);
    globe.glow = 0xFF5A14FF;
    globe.starlight = 0x000000FF;
    globe.surface.temperature = 1400;
    globe.surface.locked = FLAG_YES;
    globe.surface.regions[0].direction = direction_from_degrees(0, 0);
    globe.surface.regions[1].direction = direction_from_degrees(0, 180);
    const Rect inner = {40, 40, 40, 40};
    draw(stage, &globe, 0, noon);
    assert_true(stage_mean(stage, inner).red > 170);
    draw(stage, &globe, 1, noon);
    assert_true(stage_mean(stage, inner).red < 70);
}

STAGE_TEST(bombing_darkens_the_ground_and_puts_out_its_lights)
{
    const Rect region = {40, 40, 40, 40};
    const Direction lights[] = {noon, midnight};
    for (int i = 0; i < COUNT_OF(lights); i++) {
        Globe globe = sample_globe(GLOBE_CONTINENTS, 1);
        globe.settlement[6] = 1;
        draw(stage, &globe, 6, lights[i]);
        float unharmed = stage_brightness(stage, region);
        globe.scars[6] = 0.5f;
        draw(stage, &globe, 6, lights[i]);
        float half_ruined = stage_brightness(stage, region);
        assert_true(half_ruined < 0.85f * unharmed);
        globe.scars[6] = 1;
        draw(stage, &globe, 6, lights[i]);
        assert_true(stage_brightness(stage, region) < half_ruined);
    }
}

STAGE_TEST(living_coasts_clouds_and_natives_each_glow_at_night)
{
    Globe globe = sample_globe(GLOBE_CONTINENTS, 1);
    globe.surface.cloud = 0.5f;
    float before = 0;
    for (int step = 0; step <= 3; step++) {
        globe.glow = step >= 1 ? 0x28E0D0A0 : 0;
        globe.cloud_glow = step >= 2;
        globe.natives = step >= 3;
        draw(stage, &globe, 6, midnight);
        assert_true(stage_brightness(stage, whole) > before + 1);
        before = stage_brightness(stage, whole);
    }
}

STAGE_TEST(rings_cast_a_shadow_and_lie_in_one)
{
    Globe globe = sample_globe(GLOBE_OVERCAST, 1);
    globe.axial_tilt = 0;
    globe.rings = 0xFFFFFFFF;
    GlobeCamera camera = globe_camera_new(whole);
    float radius = globe_camera_pose(&camera, &globe).radius, shades[2];

    /* From over the pole, the planet hides the light from one side of the rings. */
    camera.pitch = (float)M_PI_2;
    camera.light = (Direction){-1, 0, 0};
    stage_begin(stage, SIDE, SIDE, 1);
    renderer_draw_globe(stage->renderer, &globe, &camera);
    stage_read(stage);
    for (int side = 0; side < 2; side++)
        shades[side] = stage_brightness(
            stage, (Rect){middle.x + (side ? 1.65f : -1.65f) * radius, middle.y, 4, 4});
    assert_true(shades[1] < shades[0] / 3);

    /* From their own plane they hide nothing, and light from above throws their shadow south. */
    camera.pitch = 0;
    camera.light = (Direction){0, 0.45f, 0.893f};
    for (int dense = 0; dense < 2; dense++) {
        globe.rings = dense ? 0xFFFFFFFF : 0xFFFFFF01;
        stage_begin(stage, SIDE, SIDE, 1);
        renderer_draw_globe(stage->renderer, &globe, &camera);
        stage_read(stage);
        shades[dense] = stage_brightness(stage, (Rect){middle.x, middle.y + 0.4f * radius, 4, 4});
    }
    assert_true(shades[1] < 0.8f * shades[0]);
}

STAGE_TEST(a_moon_is_drawn_where_its_orbit_has_taken_it)
{
    Globe globe = sample_globe(GLOBE_CRATERS, 1);
    globe.moons[globe.moon_count++] = (GlobeMoon){2, 0.3f, 1.2f, .color = 0xFFFFFFFF};
    GlobeCamera camera = globe_camera_new((Rect){40, 40, 40, 40});
    camera.light = (Direction){0, 0, 1};
    Rect places[2];
    for (int i = 0; i < COUNT_OF(places); i++, camera.seconds += 100) {
        GlobePose pose = globe_camera_pose(&camera, &globe);
        vec3s moon = globe_moon_place(&globe.moons[0], &pose);
        places[i] = (Rect){middle.x + moon.x * pose.radius, middle.y - moon.y * pose.radius, 4, 4};
        stage_begin(stage, SIDE, SIDE, 1);
        renderer_draw_globe(stage->renderer, &globe, &camera);
        stage_read(stage);
        assert_true(stage_brightness(stage, places[i]) > 120);
    }
    assert_true(stage_brightness(stage, places[0]) < 1);
}

STAGE_TEST(the_limb_is_smooth)
{
    Globe globe = sample_globe(GLOBE_OVERCAST, 1);
    globe.surface.palette = (GlobePalette){0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF};
    draw(stage, &globe, 0, (Direction){-1, 0, 0});
    int partly_covered = 0, rows = 0;
    for (int y = 35; y < 85; y++, rows++) {
        int x = 0;
        while (image_at(&stage->image, x, y)[0] < 3)
            x++;
        partly_covered +=
            image_at(&stage->image, x, y)[0] < 0.9f * image_at(&stage->image, x + 2, y)[0];
    }
    assert_true(partly_covered > rows * 2 / 3);
}

STAGE_TEST(texture_memory_stays_within_its_limit)
{
    const size_t limit = (size_t)quality_detail(QUALITY_LOW).texture_megabytes << 20;
    renderer_set_quality(stage->renderer, QUALITY_LOW);
    Error error;
    /* So large a globe wants sheets that would not fit. The first is watched until its last size is
     * being baked, and the rest overfill the cache. */
    GlobeCamera camera = globe_camera_new((Rect){-4000, -4000, 8000, 8000});
    size_t most = 0;
    for (uint32_t seed = 100; seed < 130; seed++) {
        Globe globe = sample_globe(GLOBE_OVERCAST, seed);
        for (int frame = 0; frame < (seed == 100 ? 200 : 2); frame++) {
            assert_true(renderer_begin(stage->renderer, (Frame){8, 8, 1, true}, &error));
            renderer_draw_globe(stage->renderer, &globe, &camera);
            most = MAX(most, renderer_texture_bytes(stage->renderer));
        }
    }
    stage_read(stage);
    renderer_set_quality(stage->renderer, QUALITY_MEDIUM);
    assert_in_range(most, limit * 3 / 4, limit);
}

STAGE_TEST(an_unscanned_planet_gives_nothing_away)
{
    Globe plain = sample_globe(GLOBE_CONTINENTS, 1), other = sample_globe(GLOBE_MOLTEN, 2);
    other.surface.regions[0].elevation = -1;
    other.settlement[0] = other.air_thickness = 1;
    other.surface.towns.grid = 1;
    other.air = other.glow = other.lights = 0xFF0000FF;
    plain.scanned = other.scanned = false;
    draw(stage, &plain, 0, noon);
    uint64_t first = stage_hash(stage);
    assert_true(stage_brightness(stage, middle) > 50);
    draw(stage, &other, 0, noon);
    assert_int_equal(stage_hash(stage), first);
}

STAGE_TEST(every_family_is_drawn_in_its_rectangle_and_varies_by_seed)
{
    for (GlobeFamily family = 0; family < GLOBE_FAMILY_COUNT; family++) {
        Globe globe = sample_globe(family, 1);
        globe.rings = family == GLOBE_BANDS ? 0xFFFFFFFF : 0;
        GlobeCamera camera = globe_camera_new((Rect){20, 20, 80, 80});
        uint64_t pictures[2];
        for (int i = 0; i < COUNT_OF(pictures); i++, globe.surface.seed++) {
            stage_begin(stage, SIDE, SIDE, 1);
            renderer_draw_globe(stage->renderer, &globe, &camera);
            stage_read(stage);
            pictures[i] = stage_hash(stage);
        }
        assert_int_not_equal(pictures[0], pictures[1]);
        Rect ink = stage_ink(stage);
        assert_in_range(ink.x, 17, 26);
        assert_in_range(ink.x + ink.width, 94, 103);
    }
}

/* Returns the number of frames. */
static int draw_until_baked(RenderStage *stage, const Globe *globe, bool finished)
{
    GlobeCamera camera = globe_camera_new(whole);
    Error error;
    int frames = 0;
    do {
        Frame frame = {SIDE * 3 / 2, SIDE * 3 / 2, 1.5f, true, finished};
        assert_true(renderer_begin(stage->renderer, frame, &error));
        renderer_draw_globe(stage->renderer, globe, &camera);
        assert_true(++frames < 100);
    } while (renderer_is_baking(stage->renderer));
    stage_read(stage);
    return frames;
}

STAGE_TEST(baking_by_steps_ends_where_baking_at_once_does)
{
    Globe globe = sample_globe(GLOBE_CONTINENTS, 40);
    globe.surface.cloud = 0.5f;
    assert_true(draw_until_baked(stage, &globe, false) > 6);
    assert_int_equal(draw_until_baked(stage, &globe, false), 1);
    uint64_t by_steps = stage_hash(stage);

    /* A region past the count is never read, but makes this another globe to the cache. */
    globe.surface.regions[REGIONS].heat = 1;
    assert_int_equal(draw_until_baked(stage, &globe, true), 1);
    assert_int_equal(stage_hash(stage), by_steps);
}

STAGE_TEST(the_title_leaves_room_for_a_menu_and_survives_one_pixel)
{
    Backdrop title = {BACKDROP_TITLE, sky_camera_public(NULL, (Rect){0, 0, 160, 90})};
    stage_begin(stage, 160, 90, 1);
    renderer_draw_scenery(stage->renderer, (Scenery){&title}, NULL);
    stage_read(stage);
    assert_in_range(stage_brightness(stage, (Rect){0, 0, 50, 90}), 3, 30);
    assert_true(stage_brightness(stage, (Rect){90, 30, 30, 30}) > 60);

    stage_begin(stage, 1, 1, 1);
    renderer_draw_scenery(stage->renderer, (Scenery){&title}, NULL);
    stage_read(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ocean_regions_are_water_and_the_rest_are_land),
        cmocka_unit_test(the_night_brightens_where_there_is_settlement),
        cmocka_unit_test(each_tradition_lights_the_night_in_its_own_colour_and_pattern),
        cmocka_unit_test(hotter_lava_covers_more),
        cmocka_unit_test(a_locked_lava_world_has_one_sea_under_its_star),
        cmocka_unit_test(bombing_darkens_the_ground_and_puts_out_its_lights),
        cmocka_unit_test(living_coasts_clouds_and_natives_each_glow_at_night),
        cmocka_unit_test(rings_cast_a_shadow_and_lie_in_one),
        cmocka_unit_test(a_moon_is_drawn_where_its_orbit_has_taken_it),
        cmocka_unit_test(the_limb_is_smooth),
        cmocka_unit_test(texture_memory_stays_within_its_limit),
        cmocka_unit_test(an_unscanned_planet_gives_nothing_away),
        cmocka_unit_test(every_family_is_drawn_in_its_rectangle_and_varies_by_seed),
        cmocka_unit_test(baking_by_steps_ends_where_baking_at_once_does),
        cmocka_unit_test(the_title_leaves_room_for_a_menu_and_survives_one_pixel),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
