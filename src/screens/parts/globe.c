#include "screens/parts/globe.h"

#include "prose/names.h"
#include "scene/known_globe.h"
#include "screens/parts/words.h"

#include "rules/worlds/building.h"

/* Under the sky of its own system. With only a sliver of room, it is left out. */
static void place(Screen *screen, PlanetId planet, Globe globe, GlobeCamera camera)
{
    Backdrop *backdrop = screen->backdrop;
    if (backdrop->globe_count == BACKDROP_GLOBES ||
        MIN(camera.rect.width, camera.rect.height) < UI_COLUMN_MEDIUM)
        return;
    SystemId system = body_get(screen->state, planet)->system;
    backdrop->globes[backdrop->globe_count++] = (PlacedGlobe){globe, camera};
    backdrop->sky = known_sky(screen->state, system, ui_window(screen->ui));
    if (desk_page(screen->desk).kind == PAGE_PLANET) {
        backdrop->system = system.n;
        backdrop->body = planet.n - system_planets(screen->state, system).first + 1;
    }
}

static void name_region(Screen *screen, RegionId id, Point at)
{
    Ui *ui = screen->ui;
    const District *district = region_district(screen->state, id);
    Infrastructure level = district ? district->infrastructure : INFRASTRUCTURE_UNINHABITED;
    const char *terrain =
        terrain_get(screen->state->content, region_get(screen->state, id)->terrain)->name;
    ui_row_begin(ui, (UiBox){"region", .padding = UI_PAD_XY(UI_SPACE_S, UI_SPACE_XS),
                             .anchor = UI_BOTTOM, .floating = true,
                             .at = {at.x, at.y - UI_SPACE_XL}, .surface = UI_SURFACE_PANEL});
    ui_label(ui, UI_CAPTION, UI_PLAIN, "%s",
             MESSAGE(screen->arena, "{terrain} \u00B7 {infrastructure.lower}", {"terrain", terrain},
                     {"infrastructure", infrastructure_name(level)}));
    ui_end(ui);
}

void globe_stage(Screen *screen, PlanetId planet)
{
    Desk *desk = screen->desk;
    UiCanvas canvas = ui_canvas_begin(screen->ui, (UiBox){"globe"});
    if (planet.n) {
        Globe globe = known_globe(screen->teller.snapshot, planet);
        if (!SAME(desk->globe_planet, planet))
            desk->globe = globe_camera_of(&globe, canvas.rect);
        desk->globe_planet = planet;
        desk->globe.rect = canvas.rect;
        if (canvas.dragging)
            globe_camera_drag(&desk->globe, &globe, canvas.drag);
        globe_camera_zoom(&desk->globe, canvas.wheel);
        place(screen, planet, globe, desk->globe);

        Rect roomy = rect_inflate(canvas.rect, -UI_COLUMN_MEDIUM);
        bool pointing = canvas.hovered && !canvas.dragging && rect_contains(roomy, canvas.pointer);
        int region = pointing ? globe_camera_pick(&desk->globe, &globe, canvas.pointer) : -1;
        if (region >= 0)
            name_region(screen, (RegionId){planet_regions(screen->state, planet).first + region},
                        canvas.pointer);
    }
    ui_end(screen->ui);
}
