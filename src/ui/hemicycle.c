#include "ui/hemicycle.h"

#include "ui/canvas.h"
#include "ui/core/paint.h"
#include "ui/rect.h"

#include <math.h>

enum { SEGMENTS = 64 };

/* Where the first and last rows stand, in shares of the radius. */
static const float INNERMOST = 0.48F, OUTERMOST = 0.93F;
static const Color FLOOR = 0x0d121fb0U;

typedef struct Seat {
    float turn;     /* its share of the way round */
    float distance; /* in shares of the radius */
} Seat;

typedef struct Plan {
    Seat *seats; /* from left to right */
    int count;
    float pitch; /* between two, in shares of the radius */
    const UiBench *benches;
    int bench_count;
    float margin;
} Plan;

static int from_the_left(const void *left, const void *right)
{
    const Seat *a = left, *b = right;
    return a->turn != b->turn ? COMPARE(a->turn, b->turn) : COMPARE(b->distance, a->distance);
}

/* Rows stand as far apart as the seats within one, and each has seats in proportion to its length.
 */
static void lay_out(Plan *plan, Arena *arena)
{
    float depth = OUTERMOST - INNERMOST, middle = (OUTERMOST + INNERMOST) / 2;
    int rows =
        MAX((int)ceilf(sqrtf((float)plan->count * depth / ((float)M_PI * middle)) + 0.5F), 2);
    float length = middle * (float)rows, laid = 0;
    plan->seats = ARENA_NEW(arena, Seat, plan->count);
    plan->pitch = MIN(depth / (float)(rows - 1), (float)M_PI * length / (float)MAX(plan->count, 1));
    for (int row = 0, placed = 0; row < rows; row++) {
        float distance = INNERMOST + depth * (float)row / (float)(rows - 1);
        laid += distance;
        int end = row == rows - 1 ? plan->count : (int)lroundf((float)plan->count * laid / length);
        for (int i = 0, count = end - placed; i < count; i++)
            plan->seats[placed++] = (Seat){((float)i + 0.5F) / (float)count, distance};
    }
    array_sort(plan->seats, plan->count, sizeof(Seat), from_the_left);
}

static UiHemicycle fitted(Rect rect, float margin)
{
    float radius = MAX(MIN(rect.width / 2, rect.height) - margin, 0);
    return (UiHemicycle){{rect_center(rect).x, rect_bottom(rect)}, radius, -1};
}

Point ui_hemicycle_rim(UiHemicycle hemicycle, float share, float beyond)
{
    float angle = (float)M_PI * share, distance = hemicycle.radius + beyond;
    return (Point){hemicycle.centre.x - distance * cosf(angle),
                   hemicycle.centre.y - distance * sinf(angle)};
}

float ui_hemicycle_well(UiHemicycle hemicycle)
{
    return 1.6F * INNERMOST * hemicycle.radius;
}

static Rect seat_rect(UiHemicycle hemicycle, Seat seat, float side)
{
    Point at = ui_hemicycle_rim(hemicycle, seat.turn, (seat.distance - 1) * hemicycle.radius);
    side *= hemicycle.radius;
    return (Rect){at.x - side / 2, at.y - side / 2, side, side};
}

static void paint_floor(UiPainter *painter, Rect rect, UiHemicycle hemicycle)
{
    Point *rim = ARENA_NEW(ui_arena(painter->ui), Point, SEGMENTS + 1);
    for (int i = 0; i <= SEGMENTS; i++)
        rim[i] = ui_hemicycle_rim(hemicycle, (float)i / SEGMENTS, 0);
    paint_area(painter, rect, rim, SEGMENTS + 1, FLOOR);
    paint_line(painter, rect, rim, SEGMENTS + 1, UI_COLOR_LINE);
}

static void paint_hemicycle(UiPainter *painter, const UiNode *node)
{
    const Plan *plan = node->paint_data;
    UiHemicycle hemicycle = fitted(node->rect, plan->margin);
    bool any_is_lit = false;
    for (int i = 0; i < plan->bench_count; i++)
        any_is_lit |= plan->benches[i].is_lit;
    paint_floor(painter, node->rect, hemicycle);
    const Seat *seat = plan->seats;
    for (const UiBench *bench = plan->benches; bench < plan->benches + plan->bench_count; bench++)
        for (int i = 0; i < bench->seats; i++, seat++) {
            bool is_square = bench->shape == UI_SEAT_SQUARE;
            Rect rect = seat_rect(hemicycle, *seat, plan->pitch * (is_square ? 0.62F : 0.72F));
            Color color = ui_fade(bench->color, any_is_lit && !bench->is_lit ? 0.3F : 1);
            paint_surface(painter, rect,
                          (UiSurface){.fill = bench->shape == UI_SEAT_HOLLOW ? 0 : color,
                                      .border = bench->shape == UI_SEAT_HOLLOW ? color : 0,
                                      .radius = is_square ? 2 : rect.width / 2});
        }
}

static int bench_at(const Plan *plan, UiHemicycle hemicycle, Point point)
{
    const Seat *seat = plan->seats;
    for (int bench = 0; bench < plan->bench_count; bench++)
        for (int i = 0; i < plan->benches[bench].seats; i++)
            if (rect_contains(seat_rect(hemicycle, *seat++, plan->pitch * 1.2F), point))
                return bench;
    return -1;
}

UiHemicycle ui_hemicycle_begin(Ui *ui, const char *name, const UiBench *benches, int count,
                               float margin)
{
    Plan plan = {.benches = benches, .bench_count = count, .margin = margin};
    for (int i = 0; i < count; i++)
        plan.count += benches[i].seats;
    lay_out(&plan, ui_arena(ui));

    UiCanvas canvas =
        ui_canvas_begin(ui, (UiBox){name, .padding = UI_PAD(UI_SPACE_S), .justify = UI_ALIGN_END,
                                    .align = UI_ALIGN_CENTER});
    node_set_painter(ui, ui->open, paint_hemicycle, &plan, sizeof plan);
    UiHemicycle hemicycle = fitted(canvas.rect, margin);
    hemicycle.pointed = canvas.hovered ? bench_at(&plan, hemicycle, canvas.pointer) : -1;
    hemicycle.clicked = canvas.clicked && hemicycle.pointed >= 0;
    return hemicycle;
}
