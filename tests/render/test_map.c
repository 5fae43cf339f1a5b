#include "render/stage.h"
#include "scene/drift_chart.h"

#include <math.h>

enum { WIDTH = 400, HEIGHT = 240 };

static const MapMarks unmarked = {-1, -1};

typedef struct Sample {
    MapSystem systems[3];
    MapLane lane;
    MapRoute route; /* none if it has no colour */
    MapBadge badge; /* likewise */
    const DriftChart *drift;
    MapCamera camera;
    float scale;
} Sample;

static Sample sample_at(float scale)
{
    return (Sample){
        .systems = {{{-10, 0}, 0xFFFFFFFF, 1, 0xFF0000FF, true},
                    {{0, 0}, 0xFFFFFFFF, 1, 0x00FF00FF, true},
                    {{14, 0}, 0xFFFFFFFF, 1}},
        .lane = {1, 2},
        .scale = scale,
    };
}

static void draw(RenderStage *stage, Sample *sample, MapMarks marks)
{
    StarMap map = {{sample->systems, COUNT_OF(sample->systems)},
                   {&sample->lane, 1},
                   {&sample->route, sample->route.color != 0},
                   {&sample->badge, sample->badge.color != 0},
                   sample->drift};
    sample->camera = map_camera_new(&map, WIDTH, HEIGHT);
    stage_begin(stage, WIDTH, HEIGHT, sample->scale);
    renderer_draw_backdrop(stage->renderer, &(Backdrop){BACKDROP_MAP, .map = &map,
                                                        .camera = &sample->camera, .marks = marks});
    stage_read(stage);
}

/* The pixels within `reach` points of a place on the plane. */
static Rect about(const Sample *sample, float x, float y, float reach)
{
    Point at = map_camera_project(&sample->camera, (MapPlace){x, y}).point;
    float scale = sample->scale;
    return (Rect){(at.x - reach) * scale + 0.5f, (at.y - reach) * scale + 0.5f, 2 * reach * scale,
                  2 * reach * scale};
}

STAGE_TEST(stars_and_lanes_are_where_the_camera_says)
{
    for (int halves = 2; halves <= 4; halves++) {
        Sample sample = sample_at(halves / 2.0f);
        draw(stage, &sample, unmarked);
        assert_true(stage_brightness(stage, about(&sample, 0, 0, 1)) > 240);
        assert_in_range(stage_brightness(stage, about(&sample, 14, 0, 1)), 120, 200);
        assert_true(stage_brightness(stage, about(&sample, 8, 0, 1)) >
                    stage_brightness(stage, about(&sample, 8, 0.5f, 1)) + 8);
    }
}

STAGE_TEST(a_territory_takes_its_colour_and_follows_a_change)
{
    Sample sample = sample_at(1);
    draw(stage, &sample, unmarked);
    Shade left = stage_mean(stage, about(&sample, -10, 3, 2));
    Shade right = stage_mean(stage, about(&sample, 0, 3, 2));
    assert_true(left.red > left.green + 20 && right.green > right.red + 20);

    sample.systems[0].territory = 0;
    draw(stage, &sample, unmarked);
    assert_true(stage_mean(stage, about(&sample, -10, 3, 2)).red < left.red - 20);
}

STAGE_TEST(the_capital_the_selected_and_the_hovered_are_ringed)
{
    Sample sample = sample_at(1);
    sample.lane = (MapLane){0, 1};
    draw(stage, &sample, unmarked);
    Rect surroundings = about(&sample, 14, 0, 16);
    float plain = stage_brightness(stage, surroundings);

    const MapMarks marks[] = {{2, -1}, {-1, 2}, {-1, -1}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        sample.systems[2].capital = i == 2;
        draw(stage, &sample, marks[i]);
        assert_true(stage_brightness(stage, surroundings) > plain + 8);
    }
}

/* How red the map is in a column of pixels that crosses the line between its stars. */
static float redness_at(const RenderStage *stage, const Sample *sample, int pixels_along)
{
    Rect column = about(sample, 4, 0, 8);
    Shade mean = stage_mean(stage, (Rect){column.x + pixels_along, column.y, 1, column.height});
    return mean.red - mean.green;
}

STAGE_TEST(a_route_flows_to_its_end_and_thickens_with_weight)
{
    enum { COLUMNS = 48, STEP = 4 };
    Sample sample = sample_at(1);
    sample.systems[0].territory = sample.systems[1].territory = 0;
    float ink[2] = {0};
    for (int heavy = 0; heavy <= 1; heavy++) {
        /* The light one runs leftwards, and the heavy one rightwards. */
        sample.route = (MapRoute){2 - heavy, 1 + heavy, 0xFF0000FF, heavy};
        stage->seconds = 0;
        draw(stage, &sample, unmarked);
        float before[COLUMNS], moved = 0, stayed = 0;
        for (int x = 0; x < COLUMNS; x++)
            ink[heavy] += before[x] = redness_at(stage, &sample, x);
        stage->seconds = 0.2;
        draw(stage, &sample, unmarked);
        for (int x = 0; x < COLUMNS; x++) {
            moved += fabsf(redness_at(stage, &sample, x + (heavy ? STEP : -STEP)) - before[x]);
            stayed += fabsf(redness_at(stage, &sample, x) - before[x]);
        }
        assert_true(moved < stayed / 4);
    }
    assert_true(ink[0] > 0 && ink[1] > 2 * ink[0]);
}

STAGE_TEST(a_force_stands_on_its_lane_as_far_as_it_has_come)
{
    Sample sample = sample_at(1);
    sample.badge = (MapBadge){BADGE_FORCE, 0x0000FFFF, 1, 2, 0.75f};
    draw(stage, &sample, unmarked);
    Shade there = stage_mean(stage, about(&sample, 10.5f, 0, 1)),
          behind = stage_mean(stage, about(&sample, 7, 0, 1));
    assert_true(there.blue > there.red + 200 && behind.blue < behind.red + 40);
}

/* A storm on the left, cloud in the middle, and clear on the right. */
static float murk_by_thirds(const void *context, MapPlace place)
{
    return place.x < -6 ? *(const float *)context : place.x < 6 ? *(const float *)context / 3 : -1;
}

static Point eastward(const void *context, MapPlace place)
{
    (void)context;
    (void)place;
    return (Point){0.4f, 0};
}

STAGE_TEST(storms_are_violet_clouds_are_blue_and_both_follow_the_chart)
{
    Sample sample = sample_at(1);
    sample.systems[0].territory = sample.systems[1].territory = 0;
    StarMap map = {{sample.systems, COUNT_OF(sample.systems)}};
    const float murks[] = {1.8f, -3};
    for (int month = 0; month < COUNT_OF(murks); month++) {
        DriftChart chart = drift_chart_sound(
            &map, (DriftSounder){murk_by_thirds, eastward, &murks[month]}, 1 + month);
        sample.drift = &chart;
        draw(stage, &sample, unmarked);
        Shade storm = stage_mean(stage, about(&sample, -12, 6, 20)),
              cloud = stage_mean(stage, about(&sample, 0, 6, 20));
        float clear = stage_brightness(stage, about(&sample, 14, 6, 20));
        assert_int_equal(storm.red > 1.2f * storm.green && storm.blue > 2 * storm.green,
                         month == 0);
        assert_int_equal(cloud.blue > cloud.red && cloud.blue > clear + 30, month == 0);
        drift_chart_free(&chart);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_force_stands_on_its_lane_as_far_as_it_has_come),
        cmocka_unit_test(storms_are_violet_clouds_are_blue_and_both_follow_the_chart),
        cmocka_unit_test(stars_and_lanes_are_where_the_camera_says),
        cmocka_unit_test(a_territory_takes_its_colour_and_follows_a_change),
        cmocka_unit_test(the_capital_the_selected_and_the_hovered_are_ringed),
        cmocka_unit_test(a_route_flows_to_its_end_and_thickens_with_weight),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
