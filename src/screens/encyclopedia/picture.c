#include "screens/encyclopedia/picture.h"

#include "scene/specimen.h"
#include "screens/war/ship_diagram.h"

static const float SKY_DIMMING = 0.5F;

static Cosmos cosmos_of(const Screen *screen)
{
    return (Cosmos){screen->state->content, state_game(screen->state)->sky_seed};
}

static void hang_sky(Screen *screen)
{
    SkyCamera *sky = &screen->backdrop->sky;
    *sky = sky_camera_scenic(cosmos_of(screen), screen->desk->encyclopedia.place,
                             ui_window(screen->ui));
    sky->dimming = SKY_DIMMING;
}

static void show_planet(Screen *screen, ArticleId id, Rect rect)
{
    EncyclopediaState *encyclopedia = &screen->desk->encyclopedia;
    if (!SAME(encyclopedia->pictured, id))
        encyclopedia->globe = specimen_planet(
            cosmos_of(screen), (PlanetTypeId){article_subject(id).n}, &encyclopedia->place);
    encyclopedia->pictured = id;
    hang_sky(screen);
    screen->backdrop->globes[0] =
        (PlacedGlobe){encyclopedia->globe, globe_camera_of(&encyclopedia->globe, rect)};
    screen->backdrop->globe_count = 1;
}

/* It borrows the orrery of the system page, which builds its own again when it is next shown. */
static void show_star(Screen *screen, ArticleId id, Rect rect)
{
    Desk *desk = screen->desk;
    if (!SAME(desk->encyclopedia.pictured, id) || desk->orrery_system.n)
        specimen_star(&desk->orrery, cosmos_of(screen), (StarClassId){article_subject(id).n},
                      &desk->encyclopedia.place);
    desk->encyclopedia.pictured = id;
    desk->orrery_system = (SystemId){0};
    hang_sky(screen);

    Backdrop *backdrop = screen->backdrop;
    OrreryCamera camera = orrery_camera_new(&desk->orrery, turn_forward(backdrop->sky.eye.turn), 0);
    orrery_camera_approach(&camera, &desk->orrery, 0);
    orrery_camera_settle(&camera);
    backdrop->kind = BACKDROP_ORRERY;
    backdrop->orrery = &desk->orrery;
    backdrop->orrery_moment = orrery_camera_moment(&camera, &desk->orrery, rect);
}

bool article_has_specimen(ArticleId id)
{
    return article_volume(id) == VOLUME_PLANETS || article_volume(id) == VOLUME_STARS;
}

void specimen_plate(Screen *screen, ArticleId id)
{
    Rect rect = ui_canvas_begin(screen->ui, (UiBox){"plate"}).rect;
    ui_end(screen->ui);
    if (!rect_is_empty(rect))
        (article_volume(id) == VOLUME_PLANETS ? show_planet : show_star)(screen, id, rect);
}

void ship_plate(Screen *screen, ShipDesignId design)
{
    Layout layout = house_layout(screen->state, screen->viewer, design);
    Ship ship = ship_from(content_for(screen->state, screen->viewer), design, &layout);
    ui_column_begin(screen->ui, (UiBox){"plate", .height = UI_FIXED(UI_PANEL_WIDE)});
    ship_diagram(screen, &ship, 0, HANDLING_NONE);
    ui_end(screen->ui);
}
