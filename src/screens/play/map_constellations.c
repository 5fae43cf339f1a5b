#include "screens/play/map_constellations.h"

#include "prose/worlds/astrography.h"
#include "rules/worlds/constellation.h"
#include "scene/constellations.h"
#include "screens/parts/words.h"

enum { MOST_NAMES = 120 };

typedef ARRAY(Rect) Rects;

/* The names that are still without a place. */
typedef struct Unplaced {
    ConstellationId ids[MOST_NAMES];
    Label labels[MOST_NAMES];
    int count;
} Unplaced;

static float opacity_of(const Desk *desk, ConstellationId id)
{
    /* A name is wider than its figure long before that has faded. */
    const float smallest_named = 3;
    float zoom = 1 / desk->camera.shot.span;
    if (SAME(id, desk->constellation))
        return 1;
    if (desk->digest.map.drift || desk->digest.map.routes.count)
        return 0; /* as its figure is not drawn */
    return 0.5F * constellations_strength(zoom) * CLAMP(zoom - smallest_named + 1, 0, 1);
}

static void find_names(Screen *screen, Rect bounds, Unplaced *names)
{
    const float faintest = 0.05F;
    const Desk *desk = screen->desk;
    EACH_ID(ConstellationId, id, state_ids(screen->state, TABLE_CONSTELLATION)) {
        MapSpot spot =
            map_camera_project(&desk->camera, desk->digest.map.constellations.items[id.n - 1]);
        if (names->count == MOST_NAMES || opacity_of(desk, id) < faintest || spot.zoom <= 0 ||
            !rect_contains(bounds, spot.point))
            continue;
        Point size =
            ui_text_size(screen->ui, UI_SPEECH, constellation_get(screen->state, id)->name.text);
        names->ids[names->count] = id;
        names->labels[names->count++] = (Label){spot.point, 0, size.x, size.y};
    }
}

static void avoid_stars(const Desk *desk, Rect bounds, Rects *avoid)
{
    EACH(system, desk->digest.map.systems) {
        MapSpot spot = map_camera_project(&desk->camera, system->place);
        if (spot.zoom <= 0 || !rect_contains(bounds, spot.point))
            continue;
        float reach = map_star_radius(system, spot) + UI_SPACE_HAIR;
        ARRAY_PUSH(avoid, (Rect){spot.point.x - reach, spot.point.y - reach, 2 * reach, 2 * reach});
    }
}

static void write_name(Screen *screen, ConstellationId id, Rect rect)
{
    const char *name = constellation_get(screen->state, id)->name.text;
    ui_row_begin(screen->ui, (UiBox){"constellation_label", (uint64_t)id.n, .anchor = UI_TOP_LEFT,
                                     .floating = true, .at = {rect.x, rect.y}});
    ui_text(
        screen->ui,
        (UiText){.style = UI_SPEECH, .color = ui_fade(UI_COLOR_GOLD, opacity_of(screen->desk, id))},
        "%s", name);
    ui_end(screen->ui);
}

void map_constellation_names(Screen *screen, Rect bounds, RectSpan taken)
{
    /* A name that finds no room moves by each of these in turn, which go round its middle. */
    static const Point moves[] = {{0, -10}, {0, 20},   {-24, -10}, {48, 0},  {-24, -26},
                                  {0, 52},  {-30, -8}, {60, -36},  {-60, 0}, {60, 36}};
    Unplaced *names = ARENA_NEW(screen->arena, Unplaced, 1);
    find_names(screen, bounds, names);
    if (!names->count)
        return;
    Rects avoid = {0};
    EACH(rect, taken)
        ARRAY_PUSH(&avoid, *rect);
    avoid_stars(screen->desk, bounds, &avoid);
    for (int round = 0; round < COUNT_OF(moves) && names->count; round++) {
        for (int i = 0; i < names->count; i++) {
            names->labels[i].anchor.x += moves[round].x;
            names->labels[i].anchor.y += moves[round].y;
        }
        labels_place(names->labels, names->count, bounds, (RectSpan){avoid.items, avoid.count});
        int left = 0;
        for (int i = 0; i < names->count; i++)
            if (names->labels[i].placed) {
                write_name(screen, names->ids[i], names->labels[i].rect);
                ARRAY_PUSH(&avoid, names->labels[i].rect);
            } else {
                names->ids[left] = names->ids[i];
                names->labels[left++] = names->labels[i];
            }
        names->count = left;
    }
    ARRAY_FREE(&avoid);
}

void map_constellation_frame(Screen *screen, Rect clearing)
{
    Desk *desk = screen->desk;
    if (!desk->constellation.n || desk->constellation_framed)
        return;
    desk->constellation_framed = true;
    SystemIds stars = constellation_systems(screen->arena, screen->state, desk->constellation);
    int *indexes = ARENA_NEW(screen->arena, int, stars.count);
    for (int i = 0; i < stars.count; i++)
        indexes[i] = stars.items[i].n - 1;
    /* Its card is to stand beneath it. */
    clearing.height -= MIN(UI_PICTURE_HERO, clearing.height / 2);
    map_camera_frame(&desk->camera, &desk->digest.map, indexes, stars.count, clearing);
}

void map_constellation_card(Screen *screen)
{
    Ui *ui = screen->ui;
    ConstellationId id = screen->desk->constellation;
    if (!id.n)
        return;
    SystemIds stars = constellation_systems(screen->arena, screen->state, id);
    const char **names = ARENA_NEW(screen->arena, const char *, stars.count);
    for (int i = 0; i < stars.count; i++)
        names[i] = markup_row(screen, TABLE_SYSTEM, stars.items[i].n);

    ui_panel_begin(ui, (UiBox){"constellation",
                               .width = UI_FIT_BETWEEN(UI_PANEL_MEDIUM, UI_PANEL_BROAD),
                               .gap = UI_SPACE_XS});
    ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_SPREAD});
    ui_text(ui, (UiText){"name", UI_NAME}, "%s", constellation_get(screen->state, id)->name.text);
    if (ui_button(ui, (UiButton){.name = "close",
                                 .kind = UI_BUTTON_BARE,
                                 .icon = UI_ICON_CROSS,
                                 .tooltip = _("Close")}))
        screen->desk->constellation = (ConstellationId){0};
    ui_end(ui);
    ui_paragraph(ui, UI_SPEECH, UI_PLAIN, "%s",
                 constellation_description(screen->arena, screen->state, id));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", words_and(screen->arena, names, stars.count));
    ui_end(ui);
}
