#include "scene/labels.h"

#include "base/memory.h"

#include <math.h>

enum { GRID_SIDE = 32 };

static const float gap = 2;

typedef struct Obstacle {
    Rect rect;
    int priority; /* a label of higher priority may cover it, failing anywhere better */
} Obstacle;

/* Each obstacle is listed in every cell that it touches. */
typedef struct Grid {
    Rect bounds;
    ARRAY(Obstacle) cells[GRID_SIDE][GRID_SIDE];
} Grid;

typedef struct CellRange {
    int left, top, right, bottom; /* all included */
} CellRange;

typedef struct Turn {
    int priority, index;
} Turn;

static bool overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool contains(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static int cell_at(float offset, float length)
{
    return (int)fminf(fmaxf(offset / length * GRID_SIDE, 0), GRID_SIDE - 1);
}

static CellRange cells_under(const Grid *grid, Rect rect)
{
    Rect bounds = grid->bounds;
    return (CellRange){
        cell_at(rect.x - bounds.x, bounds.width),
        cell_at(rect.y - bounds.y, bounds.height),
        cell_at(rect.x + rect.width - bounds.x, bounds.width),
        cell_at(rect.y + rect.height - bounds.y, bounds.height),
    };
}

static void grid_add(Grid *grid, Rect rect, int priority)
{
    CellRange range = cells_under(grid, rect);
    for (int y = range.top; y <= range.bottom; y++)
        for (int x = range.left; x <= range.right; x++)
            ARRAY_PUSH(&grid->cells[y][x], (Obstacle){rect, priority});
}

/* Whether the rectangle is in bounds and meets no obstacle of this priority or more. */
static bool grid_is_clear(const Grid *grid, Rect rect, int priority)
{
    if (!contains(grid->bounds, rect))
        return false;
    CellRange range = cells_under(grid, rect);
    for (int y = range.top; y <= range.bottom; y++)
        for (int x = range.left; x <= range.right; x++)
            EACH(obstacle, grid->cells[y][x])
                if (obstacle->priority >= priority && overlaps(obstacle->rect, rect))
                    return false;
    return true;
}

static bool place(Grid *grid, Label *label, int yielding_to)
{
    Point at = label->anchor;
    float away = label->clearance + gap, width = label->width, height = label->height;
    const Point corners[] = {
        {at.x - width / 2, at.y + away},
        {at.x - width / 2, at.y - away - height},
        {at.x + away, at.y - height / 2},
        {at.x - away - width, at.y - height / 2},
    };
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Rect rect = {corners[i].x, corners[i].y, width, height};
        if (grid_is_clear(grid, rect, yielding_to)) {
            label->rect = rect;
            grid_add(grid, (Rect){rect.x - 2 * gap, rect.y, width + 4 * gap, height}, INT32_MAX);
            return true;
        }
    }
    return false;
}

static int compare_turns(const void *first, const void *second)
{
    const Turn *a = first, *b = second;
    return a->priority != b->priority ? COMPARE(b->priority, a->priority)
                                      : COMPARE(a->index, b->index);
}

void labels_place(Label *labels, int count, Rect bounds, RectSpan avoid)
{
    Grid *grid = NEW(Grid, 1);
    grid->bounds = bounds;
    EACH(rect, avoid)
        grid_add(grid, *rect, INT32_MAX);

    ARRAY(Turn) turns = {0};
    for (int i = 0; i < count; i++) {
        labels[i].placed = false;
        if (grid_is_clear(grid, (Rect){labels[i].anchor.x, labels[i].anchor.y}, INT32_MAX))
            ARRAY_PUSH(&turns, (Turn){labels[i].priority, i});
    }
    ARRAY_SORT(&turns, compare_turns);
    EACH(turn, turns) {
        Point at = labels[turn->index].anchor;
        float reach = labels[turn->index].clearance;
        grid_add(grid, (Rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach}, turn->priority);
    }
    EACH(turn, turns) {
        Label *label = &labels[turn->index];
        label->placed = place(grid, label, INT32_MIN) || place(grid, label, label->priority);
    }

    ARRAY_FREE(&turns);
    for (int y = 0; y < GRID_SIDE; y++)
        for (int x = 0; x < GRID_SIDE; x++)
            ARRAY_FREE(&grid->cells[y][x]);
    free(grid);
}
