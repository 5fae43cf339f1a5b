#include "screens/menus/atlas.h"

#include "prose/figure.h"
#include "scene/labels.h"
#include "screens/menus/cockpit.h"
#include "screens/menus/sensors.h"
#include "screens/parts/orrery.h"
#include "ui/rect.h"

#include <cglm/struct.h>

/* Of the brightest stars all round: how many can be picked, are named, and are listed. */
enum { PICKED_STARS = 2500, NAMED_STARS = 60, LISTED_STARS = 4 };

void explorer_begin(Explorer *explorer, const Content *content, int64_t seed)
{
    explorer_free(explorer);
    explorer->seed = seed;
    explorer->picker = place_picker_new(content);
    voyage_begin(&explorer->voyage, (Cosmos){content, cosmos_sky_seed((uint64_t)seed)},
                 place_default(content));
}

void explorer_free(Explorer *explorer)
{
    place_picker_free(&explorer->picker);
    ARRAY_FREE(&explorer->landmarks);
    *explorer = (Explorer){0};
}

static int brightest_first(const void *first, const void *second)
{
    const SkyStar *a = first, *b = second;
    return COMPARE(b->glare, a->glare);
}

static void find_landmarks(Explorer *explorer, const Starfield *stars)
{
    const Voyage *voyage = &explorer->voyage;
    explorer->landmarks.count = 0;
    if (voyage_is_flying(voyage) || stars->cosmos.content != voyage->cosmos.content ||
        stars->cosmos.sky_seed != voyage->cosmos.sky_seed)
        return;
    starfield_gather(stars, voyage_moment(voyage).sky.place, PICKED_STARS, &explorer->landmarks);
    ARRAY_SORT(&explorer->landmarks, brightest_first);
}

static const char *describe(Ui *ui, Cosmos cosmos, const SkyStar *landmark)
{
    Fixed distance = fixed_from_double(glms_vec3_norm(landmark->offset));
    return MESSAGE(
        /* Translators: "ly" is light years. */
        ui_arena(ui), "{class} \u00B7 {distance} ly",
        {"class", star_class_get(cosmos.content, landmark->star->location.star_class)->name},
        {"distance",
         figure_text(ui_arena(ui), distance, distance < FIXED(10) ? UNIT_NUMBER : UNIT_CROWNS)});
}

static void build_landmarks(Ui *ui, Explorer *explorer)
{
    Cosmos cosmos = explorer->voyage.cosmos;
    if (explorer->landmarks.count)
        ui_heading(ui, "%s", _("Brightest in this sky"));
    for (int i = 0; i < MIN(explorer->landmarks.count, LISTED_STARS); i++) {
        const SkyStar *landmark = &explorer->landmarks.items[i];
        ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("landmark %d"), i + 1), .gap = UI_SPACE_S,
                                 .justify = UI_ALIGN_SPREAD});
        Name name = voyage_star_name(cosmos, landmark->star->location);
        if (ui_button(ui, (UiButton){name.text, "visit", .kind = UI_BUTTON_LINK}))
            voyage_fly_to_star(&explorer->voyage, landmark->star->location);
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", describe(ui, cosmos, landmark));
        ui_end(ui);
    }
}

static void build_voyage_pick(Ui *ui, Explorer *explorer, Request *request)
{
    Voyage *voyage = &explorer->voyage;
    GalaxyPlace here = voyage_moment(voyage).sky.place, mark = {here.x, here.y};
    ui_panel_begin(ui,
                   (UiBox){"navigation", .width = UI_FIXED(UI_PANEL_MEDIUM), .gap = UI_SPACE_XS});
    ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", _("Atlas"));
    if (ui_button(ui, (UiButton){_("Back"), "back", .hotkey = UI_KEY_ESCAPE}))
        request->kind = REQUEST_CLOSE;
    ui_end(ui);
    ui_label(
        ui, UI_CAPTION, UI_QUIET, "%s",
        MESSAGE(ui_arena(ui), "The galaxy of seed {seed}", with_number("seed", explorer->seed)));
    if (place_locator(ui, &explorer->picker, UI_PANEL_NARROW, &mark, false))
        voyage_fly_near(voyage, mark);
    destination_form(ui, &explorer->destination, voyage);
    cockpit_switch(ui, voyage);
    build_landmarks(ui, explorer);
    ui_end(ui);
}

static const SkyStar *landmark_at(const Explorer *explorer, Eye eye, Point pointer)
{
    const SkyStar *best = NULL;
    float least = UI_SPACE_M;
    eye.position = GLMS_VEC3_ZERO;
    EACH(landmark, explorer->landmarks) {
        Sighting seen = eye_sight(&eye, landmark->offset);
        float gap = hypotf(seen.point.x - pointer.x, seen.point.y - pointer.y) - landmark->glare;
        if (seen.scale > 0 && gap < least) {
            least = gap;
            best = landmark;
        }
    }
    return best;
}

/* Names the brightest stars, away from the system, and tells more of the one that is pointed at. */
static void label_sky(Ui *ui, const Explorer *explorer, const SkyStar *hovered, Eye eye,
                      Rect bounds)
{
    Cosmos cosmos = explorer->voyage.cosmos;
    Label labels[NAMED_STARS + 1];
    const char *texts[NAMED_STARS + 1];
    int count = 0;
    eye.position = GLMS_VEC3_ZERO;
    EACH(landmark, explorer->landmarks) {
        Sighting seen = eye_sight(&eye, landmark->offset);
        bool is_hovered = landmark == hovered;
        bool is_named = landmark - explorer->landmarks.items < NAMED_STARS &&
                        (explorer->voyage.is_free ||
                         fabsf(seen.point.y - eye.centre.y) > 0.33f * bounds.height);
        if (!(is_hovered || is_named) || seen.scale <= 0 || !rect_contains(bounds, seen.point))
            continue;
        Name name = voyage_star_name(cosmos, landmark->star->location);
        texts[count] =
            is_hovered ? ui_format(ui, "%s \u00B7 %s", name.text, describe(ui, cosmos, landmark))
                       : ui_format(ui, "%s", name.text);
        Point size = ui_text_size(ui, UI_CAPTION, texts[count]);
        labels[count++] = (Label){seen.point, UI_SPACE_S, size.x, size.y, is_hovered};
    }
    labels_place(labels, count, bounds, (RectSpan){0});
    for (int i = 0; i < count; i++) {
        if (!labels[i].placed)
            continue;
        ui_row_begin(ui, (UiBox){.anchor = UI_TOP_LEFT,
                                 .floating = true,
                                 .at = {labels[i].rect.x, labels[i].rect.y}});
        ui_label(ui, UI_CAPTION, labels[i].priority ? UI_GOLD : UI_QUIET, "%s", texts[i]);
        ui_end(ui);
    }
}

static void build_at_rest(Ui *ui, Explorer *explorer, UiCanvas canvas, int *hovered)
{
    Voyage *voyage = &explorer->voyage;
    const Port *port = &voyage->port;
    int body = orrery_steer(ui, canvas, &voyage->camera, &port->orrery);
    OrreryMoment moment = voyage_moment(voyage).moment;
    *hovered = moment.hovered = MAX(body, 0);
    const SkyStar *landmark = canvas.hovered && !canvas.dragging && body < 0
                                  ? landmark_at(explorer, moment.eye, canvas.pointer)
                                  : NULL;

    /* The two kinds of label each keep to a band of their own, so that they cannot collide. */
    Rect bounds = canvas.rect;
    bounds.height -= UI_ROW_HEIGHT;
    if (landmark || !orrery_camera_has_moved_in(&voyage->camera, &port->orrery))
        label_sky(ui, explorer, landmark, moment.eye, bounds);
    const char *names[ORRERY_BODIES] = {0};
    for (int i = 0; i < port->system.count; i++)
        names[i + 1] = sensors_planet_name(ui_arena(ui), port, i);
    float band = 0.29f * bounds.height;
    if (!landmark)
        orrery_labels(ui, &port->orrery, &moment, names,
                      (Rect){bounds.x, moment.eye.centre.y - band, bounds.width, 2 * band});
    orrery_footer(ui, &voyage->camera, &port->orrery,
                  _("Drag to look around. Click any bright star to fly there."));
    if (landmark && canvas.clicked)
        voyage_fly_to_star(voyage, landmark->star->location);
}

static void build_at_helm(Ui *ui, Explorer *explorer, UiCanvas canvas)
{
    Voyage *voyage = &explorer->voyage;
    cockpit_build(ui, canvas, voyage);
    Eye eye = voyage_moment(voyage).moment.eye;
    const SkyStar *landmark =
        canvas.hovered && !canvas.dragging ? landmark_at(explorer, eye, canvas.pointer) : NULL;
    canvas.rect.height -= 4 * UI_ROW_HEIGHT;
    label_sky(ui, explorer, landmark, eye, canvas.rect);
    if (landmark && canvas.clicked)
        voyage_fly_to_star(voyage, landmark->star->location);
}

static void build_in_flight(Ui *ui, Voyage *voyage)
{
    vec3s ahead = galaxy_place_offset(voyage_moment(voyage).sky.place, voyage->port.place);
    ui_spacer(ui);
    ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_CENTER});
    ui_strip_begin(ui, (UiBox){"flight", .gap = UI_SPACE_L});
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             MESSAGE(ui_arena(ui), PLURAL("{count} light year to go", "{count} light years to go"),
                     with_count(lroundf(glms_vec3_norm(ahead)))));
    if (ui_button(ui, (UiButton){_("Arrive now"), "arrive", .hotkey = ' ',
                                 .tooltip = ui_key_name(ui_arena(ui), ' ')}))
        voyage_advance(voyage, voyage->duration);
    ui_end(ui);
    ui_end(ui);
}

void screen_atlas(Ui *ui, Explorer *explorer, const Starfield *stars, Backdrop *backdrop,
                  Request *request)
{
    Voyage *voyage = &explorer->voyage;
    int hovered = 0;
    find_landmarks(explorer, stars);
    ui_row_begin(ui, (UiBox){"atlas", .width = UI_GROW, .height = UI_GROW,
                             .padding = UI_PAD(UI_SPACE_L), .gap = UI_SPACE_L,
                             .align = UI_ALIGN_START});
    build_voyage_pick(ui, explorer, request);
    UiCanvas canvas = ui_canvas_begin(ui, (UiBox){"space"});
    voyage->rect = canvas.rect;
    if (voyage_is_flying(voyage))
        build_in_flight(ui, voyage);
    else if (voyage->is_free)
        build_at_helm(ui, explorer, canvas);
    else
        build_at_rest(ui, explorer, canvas, &hovered);
    ui_end(ui);
    sensors_panel(ui, voyage, &hovered, request);
    ui_end(ui);

    VoyageMoment seen = voyage_moment(voyage);
    backdrop->kind = seen.orrery ? BACKDROP_ORRERY : BACKDROP_SKY;
    backdrop->sky = seen.sky;
    backdrop->orrery = seen.orrery;
    backdrop->orrery_moment = seen.moment;
    backdrop->orrery_moment.hovered = hovered;
}
