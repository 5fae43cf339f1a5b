#include "scene/drift_chart.h"

#include "base/hash.h"
#include "base/memory.h"

#include <cglm/util.h>

/* Light years. */
static const float margin = 110, fading_margin = 60, finest_pitch = 1.5f;

/* A streak's streamline is so many steps long, and so many of them are lit at once. */
enum { LINE_STEPS = 6, LIT_STEPS = 5 };

static int current_nodes(int nodes)
{
    return (nodes - 1) / DRIFT_STRIDE + 1;
}

static int nodes_across(float length, float pitch)
{
    return (int)ceilf(length / pitch / DRIFT_STRIDE) * DRIFT_STRIDE + 1;
}

DriftChart drift_chart_sound(const StarMap *map, DriftSounder sounder, uint64_t key)
{
    MapCamera whole = map_camera_new(map, 1, 1);
    float width = whole.most.x - whole.least.x + 2 * margin,
          height = whole.most.y - whole.least.y + 2 * margin;
    float pitch =
        fmaxf(fmaxf(width, height) / (DRIFT_LONGEST_SIDE - DRIFT_STRIDE - 1), finest_pitch);
    DriftChart chart = {key,   whole.least.x - margin,     whole.least.y - margin,
                        pitch, nodes_across(width, pitch), nodes_across(height, pitch)};
    chart.murk = NEW(float, chart.columns *chart.rows);
    chart.currents = NEW(Point, current_nodes(chart.columns) * current_nodes(chart.rows));
    Point *current = chart.currents;
    for (int row = 0; row < chart.rows; row++)
        for (int column = 0; column < chart.columns; column++) {
            MapPlace place = {chart.x + column * pitch, chart.y + row * pitch};
            chart.murk[row * chart.columns + column] = sounder.murk(sounder.context, place);
            if (row % DRIFT_STRIDE == 0 && column % DRIFT_STRIDE == 0)
                *current++ = sounder.current(sounder.context, place);
        }
    return chart;
}

void drift_chart_free(DriftChart *chart)
{
    free(chart->murk);
    free(chart->currents);
    *chart = (DriftChart){0};
}

float drift_chart_presence(const DriftChart *chart, MapPlace place)
{
    float x = place.x - chart->x, y = place.y - chart->y;
    float within = fminf(fminf(x, (chart->columns - 1) * chart->pitch - x),
                         fminf(y, (chart->rows - 1) * chart->pitch - y));
    return glm_smoothstep(0, fading_margin, within);
}

static Point between(Point from, Point to, float share)
{
    return (Point){glm_lerp(from.x, to.x, share), glm_lerp(from.y, to.y, share)};
}

Point drift_chart_current(const DriftChart *chart, MapPlace place)
{
    int columns = current_nodes(chart->columns), rows = current_nodes(chart->rows);
    float x = glm_clamp((place.x - chart->x) / (chart->pitch * DRIFT_STRIDE), 0, columns - 1),
          y = glm_clamp((place.y - chart->y) / (chart->pitch * DRIFT_STRIDE), 0, rows - 1);
    int column = MIN((int)x, columns - 2), row = MIN((int)y, rows - 2);
    const Point *low = &chart->currents[row * columns + column], *high = low + columns;
    return between(between(low[0], low[1], x - column), between(high[0], high[1], x - column),
                   y - row);
}

typedef struct Streak {
    MapPlace source;
    float step; /* light years, in the swiftest current */
    float head; /* the steps that it has come */
} Streak;

/* Brightest at its head, and fading in and out at the ends of its streamline. */
static float light_at(Streak streak, float steps)
{
    float ends = fminf(fminf(steps, LINE_STEPS - steps), 1);
    return ends * (1 - (streak.head - steps) / LIT_STEPS);
}

static MapPlace carried(MapPlace place, Point current, float share)
{
    return (MapPlace){place.x + current.x * share, place.y + current.y * share};
}

static float swiftness(Point current)
{
    return sqrtf(current.x * current.x + current.y * current.y);
}

static void trace(DriftDashes *dashes, const DriftChart *chart, const MapCamera *camera,
                  Streak streak)
{
    const float swiftest = 0.55f, slack = 0.1f, least_cosine = 0.93f;
    float presence = drift_chart_presence(chart, streak.source);
    MapPlace place = streak.source;
    Point start = map_camera_project(camera, place).point;
    for (int step = 0; presence > 0 && step < LINE_STEPS && step < streak.head; step++) {
        Point here = drift_chart_current(chart, place);
        float speed = swiftness(here), pace = fminf(speed / swiftest, 1);
        if (pace < slack)
            return;
        float reach = streak.step * glm_lerp(0.4f, 1, pace);
        Point midway = drift_chart_current(chart, carried(place, here, reach / speed / 2));
        /* All currents end in a low, where they turn too sharply to be drawn in straight steps. */
        if (here.x * midway.x + here.y * midway.y <= least_cosine * speed * swiftness(midway))
            return;
        place = carried(place, midway, reach / swiftness(midway));
        Point end = map_camera_project(camera, place).point;
        float from = fmaxf(step, streak.head - LIT_STEPS), to = fminf(step + 1, streak.head);
        if (from < to)
            ARRAY_PUSH(dashes,
                       (DriftDash){between(start, end, from - step), between(start, end, to - step),
                                   presence * light_at(streak, from),
                                   presence * light_at(streak, to), pace});
        start = end;
    }
}

void drift_streaks(DriftDashes *dashes, const DriftChart *chart, const MapCamera *camera,
                   double seconds)
{
    const float longest_step = 5, lives_per_second = 0.22f;
    /* From afar, eddies are too small to follow, and more streaks would only be a fur. */
    float points_apart = glm_lerp(35, 52, glm_smoothstep(0.2f, 0.33f, camera->shot.span));
    float spacing = exp2f(roundf(3 * log2f(points_apart * camera->shot.span)) / 3);
    float step = fminf(0.65f * spacing, longest_step);
    Rect seen = map_camera_seen(camera);
    for (int row = (int)floorf(seen.y / spacing); row * spacing < seen.y + seen.height; row++)
        for (int column = (int)floorf(seen.x / spacing); column * spacing < seen.x + seen.width;
             column++) {
            uint64_t luck = hash_bytes(0, (int[]){column, row}, 2 * sizeof(int));
            float shares[3];
            for (int i = 0; i < COUNT_OF(shares); i++)
                shares[i] = (uint16_t)(luck >> (16 * (i + 1))) / 65536.0f;
            MapPlace source = {(column + shares[0]) * spacing, (row + shares[1]) * spacing};
            float x = map_camera_project(camera, source).point.x;
            float age = (float)fmod(seconds * lives_per_second + shares[2], 1);
            if (x > -points_apart && x < camera->width + points_apart)
                trace(dashes, chart, camera,
                      (Streak){source, step, age * (LINE_STEPS + LIT_STEPS)});
        }
}
