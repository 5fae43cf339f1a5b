#include "screens/play/map_scene.h"

#include "base/hash.h"
#include "prose/figure.h"
#include "prose/war/force.h"
#include "scene/labels.h"
#include "screens/parts/forces.h"
#include "screens/parts/links.h"
#include "screens/play/map_constellations.h"
#include "screens/play/map_modes.h"
#include "screens/play/map_overlay.h"
#include "screens/play/map_ship_counts.h"
#include "screens/play/map_trade.h"
#include "screens/play/map_voyage.h"

enum { KEY_PAN = 140 };

/* Where something was in the last frame; empty if it was not there. */
static Rect rect_of(Ui *ui, const char *path)
{
    const UiNode *node = ui_find(ui, path);
    return node ? node->rect : (Rect){0};
}

static void frame_realm(Screen *screen, Rect clearing)
{
    const State *state = screen->state;
    PlanetIds realm = house_domain(state, house_sovereign(state, screen->viewer));
    /* Of a vast realm, the viewer's own lands are enough to begin with. */
    const int most_legible = 80;
    if (realm.count > most_legible)
        realm = house_holdings(state, screen->viewer);
    int *systems = ARENA_NEW(screen->arena, int, realm.count);
    for (int i = 0; i < realm.count; i++)
        systems[i] = body_get(state, realm.items[i])->system.n - 1;
    map_camera_frame(&screen->desk->camera, &screen->desk->digest.map, systems, realm.count,
                     clearing);
}

static void steer(Screen *screen, Rect clearing)
{
    static const struct {
        Shortcut shortcut;
        Point way;
    } pans[] = {{SHORTCUT_LEFT, {-KEY_PAN, 0}},
                {SHORTCUT_RIGHT, {KEY_PAN, 0}},
                {SHORTCUT_UP, {0, -KEY_PAN}},
                {SHORTCUT_DOWN, {0, KEY_PAN}}};
    Ui *ui = screen->ui;
    MapCamera *camera = &screen->desk->camera;
    UiCanvas window = screen->window;
    if (window.dragging)
        map_camera_drag(camera,
                        (Point){window.pointer.x - window.drag.x, window.pointer.y - window.drag.y},
                        window.pointer);
    if (window.wheel)
        map_camera_zoom(camera, window.pointer, window.wheel);
    for (int i = 0; i < COUNT_OF(pans); i++)
        if (shortcut_pressed(ui, pans[i].shortcut))
            map_camera_pan(camera, pans[i].way);
    if (shortcut_pressed(ui, SHORTCUT_ZOOM_IN) || shortcut_pressed(ui, SHORTCUT_PREVIOUS_BODY))
        map_camera_zoom(camera, rect_center(clearing), 1);
    if (shortcut_pressed(ui, SHORTCUT_ZOOM_OUT) || shortcut_pressed(ui, SHORTCUT_NEXT_BODY))
        map_camera_zoom(camera, rect_center(clearing), -1);
    if (shortcut_pressed(ui, SHORTCUT_SHOW_ALL))
        frame_realm(screen, clearing);
}

/* The most populous world of a system; none if it is empty. */
static PlanetId chief_world(const State *state, SystemId system)
{
    PlanetId chief = {0};
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->population >
            (chief.n ? planet_get(state, chief)->population : 0))
            chief = id;
    return chief;
}

typedef struct Caption {
    SystemId system;
    const char *text;
    UiTone tone;
    ShipCounts ship_counts; /* beneath the text; on a lane there is no text */
} Caption;

/* In the support mode the figure is in the label too, so that colour does not tell it alone. */
static Caption caption_of(Screen *screen, SystemId id, bool settled)
{
    const Snapshot *snapshot = screen->teller.snapshot;
    Caption caption = {id, system_get(screen->state, id)->name.text, settled ? UI_PLAIN : UI_QUIET};
    if (screen->desk->map_mode == MAP_SUPPORT && settled)
        caption.text =
            ui_format(screen->ui, "%s %s", caption.text,
                      figure_text(screen->arena, known_map_support(snapshot, id), UNIT_SHARE));
    if (screen->desk->map_mode == MAP_SURVEY && known_map_scan(snapshot, id) == SCAN_SEEN)
        caption.text = ui_format(screen->ui, "%s ?", caption.text);
    if (screen->desk->map_mode == MAP_DRIFT &&
        house_commands(screen->state, screen->viewer, known_map_holder(snapshot, id)))
        caption.tone = UI_GOLD;
    const char *note = map_trade_note(screen, id);
    if (note)
        caption.text = ui_format(screen->ui, "%s \u00B7 %s", caption.text, note);
    return caption;
}

static bool is_capital_of_its_holder(const Screen *screen, SystemId system)
{
    HouseId holder = known_map_holder(screen->teller.snapshot, system);
    PlanetId capital = holder.n ? house_get(screen->state, holder)->capital : (PlanetId){0};
    return capital.n && SAME(body_get(screen->state, capital)->system, system);
}

enum { MOST_LABELS = 400 };

typedef struct Lettering {
    Screen *screen;
    Rect bounds;
    Label labels[MOST_LABELS];
    Caption captions[MOST_LABELS];
    int count;
} Lettering;

static bool has_room_at(const Lettering *lettering, MapSpot spot)
{
    return lettering->count < MOST_LABELS && spot.zoom &&
           rect_contains(lettering->bounds, spot.point);
}

static void letter(Lettering *lettering, Caption caption, Point at, float clearance, int priority)
{
    Ui *ui = lettering->screen->ui;
    Point text = caption.text ? ui_text_size(ui, UI_CAPTION, caption.text) : (Point){0};
    Point ship_counts = ship_counts_size(lettering->screen, caption.ship_counts);
    lettering->captions[lettering->count] = caption;
    lettering->labels[lettering->count++] =
        (Label){at, clearance, MAX(text.x, ship_counts.x), text.y + ship_counts.y, priority};
}

/* By the index of each system, what its label keeps out of beyond the star for the sake of its
 * badges; 0 if it has none that ask for room, and so for a name. */
static const float *badge_margins(Screen *screen, const StarMap *map)
{
    float *margins = ARENA_NEW(screen->arena, float, map->systems.count);
    EACH(badge, map->badges) {
        bool is_wide = badge_is_alarm(badge->kind);
        bool is_sign = badge->kind == BADGE_HEAVY_LODE || badge->kind == BADGE_RARE_LODE ||
                       badge->kind == BADGE_FIND;
        if (is_sign || badge_is_ring(badge->kind))
            margins[badge->from] = MAX(margins[badge->from], is_wide ? UI_SPACE_XL : UI_SPACE_M);
    }
    return margins;
}

static void letter_systems(Lettering *lettering)
{
    Screen *screen = lettering->screen;
    const Desk *desk = screen->desk;
    const StarMap *map = &desk->digest.map;
    /* Points to the light year at which settled systems, and then all, are named. */
    const float settled_zoom = 1.5F, empty_zoom = desk->map_mode == MAP_SURVEY ? 4 : 9;
    float zoom = 1 / desk->camera.shot.span;
    /* From afar, a large map would be all names, so only the capitals of Houses keep theirs. */
    const float crowded_zoom = 4.5F;
    bool is_crowded = zoom < crowded_zoom && map->systems.count > MOST_LABELS;
    const float *margins = badge_margins(screen, map);
    for (int i = 0; i < map->systems.count; i++) {
        const MapSystem *system = &map->systems.items[i];
        SystemId id = {i + 1};
        MapSpot spot = map_camera_project(&desk->camera, system->place);
        bool is_foremost =
            system->capital || (map_has_voyage_pick(desk) && SAME(id, desk->voyage_pick.system));
        if (!has_room_at(lettering, spot) || (zoom < settled_zoom && !is_foremost))
            continue;
        bool settled = known_map_holder(screen->teller.snapshot, id).n;
        ShipCounts ship_counts = is_crowded ? (ShipCounts){0} : map_ship_counts(screen, id);
        if (!is_foremost && !ship_counts.count &&
            ((!settled && !margins[i] && zoom < empty_zoom) ||
             (is_crowded && !is_capital_of_its_holder(screen, id))))
            continue;
        Caption caption = caption_of(screen, id, settled);
        caption.ship_counts = ship_counts;
        float clearance =
            map_star_radius(system, spot) + MAX(margins[i], is_foremost ? UI_SPACE_S : UI_SPACE_XS);
        letter(lettering, caption, spot.point, clearance,
               settled + 2 * (ship_counts.count || margins[i]) + 3 * is_foremost);
    }
    if (is_crowded || zoom < settled_zoom)
        return;
    EACH(ship_count, desk->digest.ship_counts) {
        MapSpot spot = map_camera_badge(&desk->camera, map, &ship_count->badge);
        if (ship_count->badge.from != ship_count->badge.to && has_room_at(lettering, spot))
            letter(lettering, (Caption){.ship_counts = {ship_count, 1}}, spot.point, UI_SPACE_S, 2);
    }
}

static void build_labels(Screen *screen, Rect bounds)
{
    Ui *ui = screen->ui;
    Lettering *lettering = ARENA_NEW(screen->arena, Lettering, 1);
    lettering->screen = screen;
    lettering->bounds = bounds;
    letter_systems(lettering);

    Rect panels[] = {rect_of(ui, "map/affairs"),
                     rect_of(ui, "map/briefing"),
                     rect_of(ui, "bottom/ruler"),
                     rect_of(ui, "bottom/modes"),
                     rect_of(ui, "bottom/date"),
                     rect_of(ui, "play/hover"),
                     rect_of(ui, "clearing/constellation"),
                     rect_of(ui, "clearing/lesson")};
    labels_place(lettering->labels, lettering->count, bounds, (RectSpan){panels, COUNT_OF(panels)});
    ARRAY(Rect) taken = {0};
    for (int i = 0; i < COUNT_OF(panels); i++)
        ARRAY_PUSH(&taken, panels[i]);
    for (int i = 0; i < lettering->count; i++) {
        const Label *label = &lettering->labels[i];
        const Caption *caption = &lettering->captions[i];
        if (!label->placed)
            continue;
        ARRAY_PUSH(&taken, label->rect);
        const char *name =
            caption->text ? system_get(screen->state, caption->system)->name.text : NULL;
        ui_column_begin(ui, (UiBox){name ? "star_label" : "sailing",
                                    (uint64_t)(name ? caption->system.n : i), .label = name,
                                    .align = UI_ALIGN_CENTER, .anchor = UI_TOP_LEFT,
                                    .floating = true, .at = {label->rect.x, label->rect.y}});
        if (caption->text)
            ui_label(ui, UI_CAPTION, caption->tone, "%s", caption->text);
        ship_counts_build(screen, caption->ship_counts);
        ui_end(ui);
    }
    map_constellation_names(screen, bounds, (RectSpan){taken.items, taken.count});
    ARRAY_FREE(&taken);
}

/* Stands beside its star, on the side that has room. */
static void build_hover_card(Screen *screen, SystemId id, Rect clearing)
{
    Ui *ui = screen->ui;
    Point at = map_camera_project(&screen->desk->camera,
                                  screen->desk->digest.map.systems.items[id.n - 1].place)
                   .point,
          middle = rect_center(clearing);
    bool leftward = at.x > middle.x, upward = at.y > middle.y;
    static const UiAnchor corners[2][2] = {{UI_TOP_LEFT, UI_TOP_RIGHT},
                                           {UI_BOTTOM_LEFT, UI_BOTTOM_RIGHT}};
    at.x = CLAMP(at.x + (leftward ? -UI_PICTURE_LARGE : UI_PICTURE_LARGE), clearing.x,
                 rect_right(clearing));
    at.y = CLAMP(at.y, clearing.y, rect_bottom(clearing));
    ui_column_begin(ui, (UiBox){"hover", .width = UI_FIXED(UI_PANEL_NARROW),
                                .padding = UI_PAD(UI_SPACE_M), .gap = UI_SPACE_XS,
                                .anchor = corners[upward][leftward], .floating = true, .at = at,
                                .surface = UI_SURFACE_POPUP});
    PlanetId chief = chief_world(screen->state, id);
    if (chief.n) {
        explain_link(screen, (Link){TABLE_PLANET, chief.n});
    } else {
        const System *system = system_get(screen->state, id);
        ui_label(ui, UI_NAME, UI_PLAIN, "%s", system->name.text);
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
                 star_class_get(screen->state->content, system->star_class)->name);
        ui_label(ui, UI_BODY, UI_PLAIN, "%s \u00B7 %s",
                 MESSAGE(screen->arena, PLURAL("{count} planet", "{count} planets"),
                         with_count(system_planets(screen->state, id).count)),
                 known_map_scan(screen->teller.snapshot, id) ? C_("system", "surveyed")
                                                             : C_("system", "unsurveyed"));
    }
    if (map_has_voyage_pick(screen->desk))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", sea_text(screen->arena, screen->state, id));
    if (screen->desk->map_mode == MAP_MILITARY)
        force_lines_at(screen, id);
    map_trade_lines(screen, id);
    if (screen->backdrop->marks.court == id.n - 1)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s", _("The ring marks where you hold court"));
    ui_end(ui);
}

void map_scene(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    const StarMap *map = &desk->digest.map;
    Rect window = ui_window(ui), clearing = rect_of(ui, "map/clearing");
    if (rect_is_empty(clearing)) {
        ui_refresh(ui);
        return;
    }
    if (!desk->camera_placed) {
        desk->camera = map_camera_new(map, window.width, window.height);
        frame_realm(screen, clearing);
        map_camera_settle(&desk->camera);
        desk->camera_placed = true;
    }
    desk->camera.width = window.width;
    desk->camera.height = window.height;
    map_constellation_frame(screen, clearing);
    steer(screen, clearing);
    map_overlay_refresh(screen);
    map_trade_refresh(screen);

    bool pointing = screen->window.hovered && !screen->window.dragging;
    int hovered = pointing ? map_camera_pick(&desk->camera, map, screen->window.pointer) : -1;
    PlanetId here =
        character_get(screen->state, house_get(screen->state, screen->viewer)->head)->location;
    screen->backdrop->kind = BACKDROP_MAP;
    screen->backdrop->sky = sky_camera_under_map(screen->backdrop->sky, &desk->camera);
    screen->backdrop->map = map;
    screen->backdrop->camera = &desk->camera;
    screen->backdrop->marks = (MapMarks){here.n ? body_get(screen->state, here)->system.n - 1 : -1,
                                         hovered, desk->constellation.n};

    if (!screen->backdrop->is_arriving)
        build_labels(screen, (Rect){0, UI_BAR_HEIGHT, window.width, window.height - UI_BAR_HEIGHT});
    /* Labels make way for the card where it last stood, so they must follow it when it changes. */
    uint64_t card =
        hovered < 0 ? 0 : hash_number(hash_number(desk->digest.revision, desk->map_mode), hovered);
    if (card != desk->hover_card || (hovered >= 0 && rect_is_empty(rect_of(ui, "play/hover"))))
        ui_refresh(ui);
    desk->hover_card = card;
    if (hovered < 0)
        return;
    SystemId system = {hovered + 1};
    PlanetId chief = chief_world(screen->state, system);
    build_hover_card(screen, system, clearing);
    if (screen->window.clicked && !map_mode_choose(screen, system, chief))
        screen_follow(screen,
                      chief.n ? (Link){TABLE_PLANET, chief.n} : (Link){TABLE_SYSTEM, system.n});
}
