#include "ui/skirmish.h"

#include "base/dice.h"
#include "ui/core/paint.h"

#include <math.h>

enum { MOST_SHOTS = 10, WIDEST = 128, SPECKS = 40 };

/* A prime above UI_RANK_LIMIT, which scatters the order in which they fall. */
enum { STRIDE = 29 };

static const Color FIELD = 0x070a12ffU, SPECK = 0xb4c8ff70U;
static const float GHOST = 0.14F;

/* A rank as it is drawn up. `outward` is -1 above the middle of the field, and 1 below. */
typedef struct Formation {
    const UiRank *rank;
    Rect field;
    float outward, width;
    int per_row;
} Formation;

/* The most room that each of so many can have, in any number of rows. */
static float roomiest(int count, Rect field)
{
    float best = 1;
    for (int rows = 1; rows <= count; rows++) {
        int per_row = (count + rows - 1) / rows;
        best = MAX(best, MIN(field.width / (per_row + 1), field.height * 0.6F / MAX(rows, 1.5F)));
    }
    return MIN(best, WIDEST);
}

static Formation formation_of(const UiRank *rank, Rect field, float outward, float width)
{
    int across = MAX((int)(field.width / width - 0.9F), 1);
    int rows = MAX((rank->count + across - 1) / across, 1);
    return (Formation){rank, field, outward, width, (rank->count + rows - 1) / rows};
}

/* The place of the one that is `index` from the last to fall. */
static Point place_of(const Formation *formation, int index)
{
    int slot = index * STRIDE % formation->rank->count;
    int row = slot / formation->per_row, column = slot % formation->per_row;
    Point centre = rect_center(formation->field);
    float gap = formation->field.height * (0.08F + 0.09F * formation->rank->retreat);
    float along = column - (formation->per_row - 1) / 2.0F + (row % 2 ? -0.2F : 0.2F);
    return (Point){centre.x + along * formation->width,
                   centre.y + formation->outward * (gap + (row + 0.5F) * formation->width / 2)};
}

static void paint_rank(UiPainter *painter, const Formation *formation)
{
    const UiRank *rank = formation->rank;
    float width = roundf(formation->width * 0.78F), height = roundf(width / 2);
    for (int i = rank->count - 1; i >= 0; i--) {
        float life = CLAMP(rank->standing * rank->count - i, 0, 1),
              fall = (1 - life) * (1 - life) * height / 4;
        Point at = place_of(formation, i);
        Rect rect = {at.x - width / 2 - 2 * fall, at.y - height / 2 + formation->outward * fall,
                     width, height};
        if (life > 0 && rank->halo > 0)
            paint_surface(painter, rect_inflate(rect, height / 10),
                          (UiSurface){ui_fade(rank->color, 0.1F * rank->halo * life),
                                      ui_fade(rank->color, 0.6F * rank->halo * life), height});
        paint_cutout(painter, rect, &rank->picture,
                     ui_fade(UI_COLOR_BRIGHT, GHOST + (1 - GHOST) * life));
    }
}

static int survivors(const UiRank *rank)
{
    return (int)ceilf(CLAMP(rank->standing, 0, 1) * rank->count);
}

static Point between(Point from, Point to, float share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* Of those that are left, the one most nearly abreast of a point. */
static Point target_for(const Formation *formation, float x)
{
    Point target = place_of(formation, 0);
    for (int i = 1; i < survivors(formation->rank); i++)
        if (fabsf(place_of(formation, i).x - x) < fabsf(target.x - x))
            target = place_of(formation, i);
    return target;
}

static void paint_fire(UiPainter *painter, const Formation *own, const Formation *other,
                       float seconds)
{
    const float streak = 0.16F;
    int shooters = survivors(other->rank) ? survivors(own->rank) : 0;
    for (int shot = 0; shooters && shot < own->rank->fire * MOST_SHOTS; shot++) {
        float volley, flown = modff(seconds + shot * 0.37F + (own->outward + 1) / 4, &volley);
        Point from = place_of(own, ((int)volley + shot) % shooters), to = target_for(other, from.x);
        flown *= 1 - streak;
        Point line[] = {between(from, to, flown), between(from, to, flown + streak)};
        paint_line(painter, own->field, arena_copy(ui_arena(painter->ui), line, sizeof line),
                   COUNT_OF(line), own->rank->color);
    }
}

static void paint_specks(UiPainter *painter, Rect field)
{
    Dice dice = dice_begin(0, "specks behind a skirmish", 0, 0);
    Rect inner = rect_inflate(field, -UI_SPACE_XS);
    for (int i = 0; i < SPECKS; i++) {
        float x = inner.x + inner.width * (float)dice_unit(&dice);
        float y = inner.y + inner.height * (float)dice_unit(&dice);
        paint_fill(painter, (Rect){x, y, 1, 1}, SPECK);
    }
}

static void paint_skirmish(UiPainter *painter, const UiNode *node)
{
    const UiSkirmish *skirmish = node->paint_data;
    float width = roomiest(MAX(skirmish->upper.count, skirmish->lower.count), node->rect);
    Formation upper = formation_of(&skirmish->upper, node->rect, -1, width),
              lower = formation_of(&skirmish->lower, node->rect, 1, width);
    paint_specks(painter, node->rect);
    paint_fire(painter, &upper, &lower, skirmish->seconds);
    paint_fire(painter, &lower, &upper, skirmish->seconds);
    paint_rank(painter, &upper);
    paint_rank(painter, &lower);
}

static UiRank kept(Ui *ui, UiRank rank, int most)
{
    if (most > UI_RANK_LIMIT)
        rank.count = (int)ceil((double)rank.count * UI_RANK_LIMIT / most);
    rank.picture.svg = rank.picture.svg ? arena_string(ui_arena(ui), rank.picture.svg) : NULL;
    return rank;
}

void ui_skirmish(Ui *ui, UiSkirmish skirmish)
{
    int most = MAX(skirmish.upper.count, skirmish.lower.count);
    skirmish.upper = kept(ui, skirmish.upper, most);
    skirmish.lower = kept(ui, skirmish.lower, most);
    UiBox box = {skirmish.name, .width = UI_GROW, .height = skirmish.height,
                 .surface = {FIELD, UI_COLOR_LINE, UI_CORNER}};
    node_set_painter(ui, node_add(ui, UI_ROLE_PICTURE, box), paint_skirmish, &skirmish,
                     sizeof skirmish);
}
