#include "scene/globe_camera.h"
#include "scene/map_camera.h"
#include "support/test.h"

static const MapSystem systems[] = {
    {{0, 0, 0}}, {{10, 0, 3}}, {{0, 10, -3}}, {{-300, -200, 0}}, {{250, 400, 0}}, {{60, -40, 0}},
};
static const StarMap map = {{systems, COUNT_OF(systems)}};
static const Rect between_panels = {300, 60, 700, 600};

static void assert_near(Point actual, Point expected)
{
    assert_float_equal(actual.x, expected.x, 0.1);
    assert_float_equal(actual.y, expected.y, 0.1);
}

static Point point_of(const MapCamera *camera, MapPlace place)
{
    return map_camera_project(camera, place).point;
}

TEST(the_far_side_is_higher_and_smaller)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    MapSpot near = map_camera_project(&camera, (MapPlace){0, -100});
    MapSpot far = map_camera_project(&camera, (MapPlace){0, 100});
    assert_true(far.point.y < near.point.y && far.zoom < near.zoom);
    assert_true(point_of(&camera, (MapPlace){0, 100, 5}).y < far.point.y);
    assert_float_equal(map_camera_project(&camera, (MapPlace){0, -1e5f}).zoom, 0, 0);
}

TEST(a_drag_keeps_the_plane_under_the_pointer)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    Point from = {500, 200}, to = {900, 520};
    MapPlace held = map_camera_ground(&camera, from);
    assert_near(point_of(&camera, held), from);
    map_camera_drag(&camera, from, to);
    assert_near(point_of(&camera, held), to);
}

TEST(a_zoom_holds_its_point_still_all_the_way)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    Point about = {950, 300};
    MapPlace held = map_camera_ground(&camera, about);
    float span = camera.shot.span;
    map_camera_zoom(&camera, about, 3);
    int frames = 0;
    while (map_camera_advance(&camera, 1 / 60.0f)) {
        assert_near(point_of(&camera, held), about);
        assert_true(++frames < 120);
    }
    assert_true(frames > 10);
    assert_float_equal(span / camera.shot.span, 1.953, 0.001);
}

TEST(the_map_cannot_be_lost)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    map_camera_zoom(&camera, (Point){800, 450}, -1000);
    map_camera_pan(&camera, (Point){1e6f, 0});
    map_camera_settle(&camera);
    assert_in_range(point_of(&camera, systems[4].place).x, 1, 800);
    assert_true(camera.shot.span < 2);
}

TEST(framed_systems_fill_the_rectangle)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    const int chosen[] = {0, 1, 3, 5};
    map_camera_frame(&camera, &map, chosen, COUNT_OF(chosen), between_panels);
    map_camera_settle(&camera);
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        Point point = point_of(&camera, systems[chosen[i]].place);
        assert_in_range(point.x, 300, 1000);
        assert_in_range(point.y, 60, 660);
    }
    assert_true(point_of(&camera, systems[5].place).x - point_of(&camera, systems[3].place).x >
                650);
}

TEST(a_glide_ends_on_its_system_which_can_then_be_picked)
{
    MapCamera camera = map_camera_new(&map, 1600, 900);
    map_camera_glide(&camera, systems[0].place, between_panels);
    map_camera_settle(&camera);
    assert_near(point_of(&camera, systems[0].place), (Point){650, 360});
    assert_int_equal(map_camera_pick(&camera, &map, (Point){655, 365}), 0);
    assert_int_equal(map_camera_pick(&camera, &map, point_of(&camera, systems[2].place)), 2);
    assert_int_equal(map_camera_pick(&camera, &map, (Point){620, 400}), -1);
}

TEST(an_empty_map_and_a_tiny_window_are_survived)
{
    MapCamera camera = map_camera_new(&(StarMap){0}, 1, 1);
    map_camera_zoom(&camera, (Point){0, 0}, 1);
    map_camera_settle(&camera);
    assert_true(map_camera_project(&camera, (MapPlace){0}).zoom > 0);
}

static Globe two_regions(void)
{
    return (Globe){
        .surface = {.region_count = 2,
                    .regions = {{direction_from_degrees(30, 100)},
                                {direction_from_degrees(0, -60)}}},
        .axial_tilt = 25,
        .scanned = true,
    };
}

TEST(a_faced_region_is_in_the_middle_and_is_picked_once_scanned)
{
    Globe globe = two_regions();
    GlobeCamera camera = globe_camera_new((Rect){100, 100, 400, 400});
    for (int region = 0; region < 2; region++) {
        Point point;
        globe_camera_face(&camera, globe.surface.regions[region].direction);
        assert_false(globe_camera_project(&camera, &globe,
                                          globe.surface.regions[1 - region].direction, &point));
        assert_true(
            globe_camera_project(&camera, &globe, globe.surface.regions[region].direction, &point));
        assert_near(point, (Point){300, 300});
        assert_int_equal(globe_camera_pick(&camera, &globe, point), region);
    }
    assert_int_equal(globe_camera_pick(&camera, &globe, (Point){110, 110}), -1);
    globe.scanned = false;
    assert_int_equal(globe_camera_pick(&camera, &globe, (Point){300, 300}), -1);
}

TEST(a_tilted_globe_follows_a_drag)
{
    Globe globe = two_regions();
    GlobeCamera camera = globe_camera_new((Rect){100, 100, 400, 400});
    Direction place = globe.surface.regions[1].direction;
    globe_camera_face(&camera, place);
    globe_camera_drag(&camera, &globe, (Point){8, -5});
    Point point;
    assert_true(globe_camera_project(&camera, &globe, place, &point));
    assert_near(point, (Point){308, 295});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_far_side_is_higher_and_smaller),
        cmocka_unit_test(a_drag_keeps_the_plane_under_the_pointer),
        cmocka_unit_test(a_zoom_holds_its_point_still_all_the_way),
        cmocka_unit_test(the_map_cannot_be_lost),
        cmocka_unit_test(framed_systems_fill_the_rectangle),
        cmocka_unit_test(a_glide_ends_on_its_system_which_can_then_be_picked),
        cmocka_unit_test(an_empty_map_and_a_tiny_window_are_survived),
        cmocka_unit_test(a_faced_region_is_in_the_middle_and_is_picked_once_scanned),
        cmocka_unit_test(a_tilted_globe_follows_a_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
