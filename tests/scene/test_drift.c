#include "scene/drift_chart.h"
#include "support/test.h"

#include <math.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static const MapSystem corners[] = {{{-100, -60}}, {{100, 60}}};
static const StarMap map = {{corners, COUNT_OF(corners)}};

static float no_murk(const void *context, MapPlace place)
{
    (void)context;
    (void)place;
    return -1;
}

/* Towards the middle of the map, and swifter farther out. */
static Point inward(const void *context, MapPlace place)
{
    float strength = *(const float *)context;
    return (Point){-strength * place.x, -strength * place.y};
}

static DriftChart chart_of(float strength)
{
    return drift_chart_sound(&map, (DriftSounder){no_murk, inward, &strength}, 1);
}

static int count_dashes(const DriftChart *chart, const MapCamera *camera)
{
    DriftDashes dashes = {0};
    drift_streaks(&dashes, chart, camera, 0);
    int count = dashes.count;
    ARRAY_FREE(&dashes);
    return count;
}

static void a_chart_gives_the_current_between_its_nodes_and_fades_beyond_the_map(void **fixture)
{
    (void)fixture;
    DriftChart chart = chart_of(0.01f);
    Point current = drift_chart_current(&chart, (MapPlace){33.3f, -17.1f});
    assert_float_equal(current.x, -0.333f, 1e-4f);
    assert_float_equal(current.y, 0.171f, 1e-4f);
    assert_true(drift_chart_presence(&chart, corners[1].place) == 1);
    assert_true(drift_chart_presence(&chart, (MapPlace){400, 0}) == 0);
    drift_chart_free(&chart);
}

static void streaks_run_with_the_current_and_move_on(void **fixture)
{
    (void)fixture;
    DriftChart chart = chart_of(0.01f);
    MapCamera camera = map_camera_new(&map, WIDTH, HEIGHT);
    DriftDashes dashes = {0};
    drift_streaks(&dashes, &chart, &camera, 0);
    int count = dashes.count;
    assert_true(count > 500);
    EACH(dash, dashes) {
        MapPlace from = map_camera_ground(&camera, dash->from),
                 to = map_camera_ground(&camera, dash->to);
        assert_true(hypotf(to.x, to.y) < hypotf(from.x, from.y) + 1e-3f);
    }
    drift_streaks(&dashes, &chart, &camera, 1);
    assert_memory_not_equal(dashes.items, dashes.items + count, 100 * sizeof *dashes.items);
    ARRAY_FREE(&dashes);
    drift_chart_free(&chart);
}

static void streaks_are_about_as_many_at_any_zoom_and_still_water_has_none(void **fixture)
{
    (void)fixture;
    DriftChart swift = chart_of(1), still = chart_of(0);
    MapCamera camera = map_camera_new(&map, WIDTH, HEIGHT);
    int afar = count_dashes(&swift, &camera);
    assert_int_equal(count_dashes(&still, &camera), 0);
    camera.shot.span /= 5;
    assert_in_range(count_dashes(&swift, &camera), afar / 2, afar * 2);
    drift_chart_free(&swift);
    drift_chart_free(&still);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_gives_the_current_between_its_nodes_and_fades_beyond_the_map),
        cmocka_unit_test(streaks_run_with_the_current_and_move_on),
        cmocka_unit_test(streaks_are_about_as_many_at_any_zoom_and_still_water_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
