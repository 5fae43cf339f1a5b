#include "render/stage.h"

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
                    .region_count = REGIONS},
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

static void draw(Stage *stage, const Globe *globe, int facing_region, Direction light)
{
    GlobeView view = globe_view_new(whole);
    view.light = light;
    globe_view_face(&view, globe->surface.regions[facing_region].direction);
    stage_begin(stage, SIDE, SIDE, 1);
    renderer_draw_globe(stage->renderer, globe, &view);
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

STAGE_TEST(an_unscanned_planet_gives_nothing_away)
{
    Globe plain = sample_globe(GLOBE_CONTINENTS, 1), other = sample_globe(GLOBE_MOLTEN, 2);
    other.surface.regions[0].elevation = -1;
    other.settlement[0] = other.air_thickness = 1;
    other.air = other.glow = 0xFF0000FF;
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
        GlobeView view = globe_view_new((Rect){20, 20, 80, 80});
        uint64_t pictures[2];
        for (int i = 0; i < COUNT_OF(pictures); i++, globe.surface.seed++) {
            stage_begin(stage, SIDE, SIDE, 1);
            renderer_draw_globe(stage->renderer, &globe, &view);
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
static int draw_until_baked(Stage *stage, const Globe *globe, bool finished)
{
    GlobeView view = globe_view_new(whole);
    Error error;
    int frames = 0;
    do {
        Frame frame = {SIDE * 3 / 2, SIDE * 3 / 2, 1.5f, true, finished};
        assert_true(renderer_begin(stage->renderer, frame, &error));
        renderer_draw_globe(stage->renderer, globe, &view);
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
    Backdrop title = {BACKDROP_TITLE, sky_view_public(NULL, (Rect){0, 0, 160, 90})};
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
        cmocka_unit_test(hotter_lava_covers_more),
        cmocka_unit_test(an_unscanned_planet_gives_nothing_away),
        cmocka_unit_test(every_family_is_drawn_in_its_rectangle_and_varies_by_seed),
        cmocka_unit_test(baking_by_steps_ends_where_baking_at_once_does),
        cmocka_unit_test(the_title_leaves_room_for_a_menu_and_survives_one_pixel),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
