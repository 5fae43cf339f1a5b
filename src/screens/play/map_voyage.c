#include "screens/play/map_voyage.h"

#include "prose/realm/strife.h"
#include "prose/war/force.h"
#include "rules/names.h"
#include "rules/war/drift.h"
#include "rules/war/muster.h"
#include "rules/worlds/distance.h"
#include "screens/court/dialogs.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/play/map_legend.h"

#include <string.h>

enum { FORECAST_MONTHS = 6 };

bool map_has_voyage_pick(const Desk *desk)
{
    return desk->map_mode == MAP_DRIFT || desk->map_mode == MAP_MILITARY;
}

static bool is_own(const Screen *screen, ForceId id)
{
    const Force *force = id.n ? force_get(screen->state, id) : NULL;
    return force && !force_is_gone(force) && SAME(force->house, screen->viewer);
}

Voyager voyage_pick_voyager(const Screen *screen)
{
    const State *state = screen->state;
    ForceId chosen = screen->desk->voyage_pick.force;
    if (is_own(screen, chosen))
        return force_voyager(force_get(state, chosen));
    CharacterId head = house_get(state, screen->viewer)->head;
    PlanetId court = character_get(state, head)->location;
    ForceId flagship = character_force(state, head);
    Voyager ruler = {.speed = content_for(state, screen->viewer)->court.travel_speed};
    if (court.n || flagship.n)
        ruler.system =
            court.n ? body_get(state, court)->system : force_get(state, flagship)->system;
    return ruler;
}

static void build_forecast(Screen *screen)
{
    Ui *ui = screen->ui;
    int *ahead = &screen->desk->voyage_pick.ahead;
    ui_value_row(ui, *ahead ? _("Forecast for") : _("Weather in"), *ahead ? UI_GOLD : UI_PLAIN,
                 "%s", figure_date(screen->arena, state_game(screen->state)->month + *ahead));
    ui_slider(ui,
              (UiSlider){"months ahead", 0, FORECAST_MONTHS,
                         .tooltip = _("Look up to six months ahead. The forecast is never wrong.")},
              ahead);
}

/* In the military mode there is no voyage of the ruler's. */
static void build_voyager_picker(Screen *screen)
{
    VoyagePick *voyage_pick = &screen->desk->voyage_pick;
    ForceIds forces = house_forces(screen->state, screen->viewer);
    int first = screen->desk->map_mode == MAP_DRIFT || !forces.count, chosen = 0;
    const char **labels = ARENA_NEW(screen->arena, const char *, first + forces.count);
    labels[0] = _("Yourself");
    for (int i = 0; i < forces.count; i++) {
        labels[first + i] = row_name(screen->arena, screen->state, TABLE_FORCE, forces.items[i].n);
        chosen = SAME(forces.items[i], voyage_pick->force) ? first + i : chosen;
    }
    ui_drop_down(screen->ui, (UiChoice){"voyager", labels, first + forces.count, .width = UI_GROW},
                 &chosen);
    voyage_pick->force = chosen < first ? (ForceId){0} : forces.items[chosen - first];
    if (voyage_pick->force.n)
        ui_rich_text(
            screen->ui, UI_CAPTION, UI_QUIET, "%s. %s",
            ui_escape(screen->ui, force_makeup(screen->arena, screen->state,
                                               force_get(screen->state, voyage_pick->force))),
            markup_phrase(screen, force_doing(screen->teller, voyage_pick->force)));
}

typedef enum Skies { SKIES_CLEAR, SKIES_CLOUDY, SKIES_STORMY } Skies;

static Skies skies_in(const State *state, SystemId id, int month)
{
    const System *system = system_get(state, id);
    Weather weather = weather_in(state, month);
    Fixed pressure = weather_pressure(&weather, system->x, system->y);
    return pressure < weather.figures->storm_below   ? SKIES_STORMY
           : pressure < weather.figures->cloud_below ? SKIES_CLOUDY
                                                     : SKIES_CLEAR;
}

static void build_outlook(Screen *screen, SystemId system)
{
    static const char *const changes[] = {[SKIES_CLEAR] = N_("Clear from {date}"),
                                          [SKIES_CLOUDY] = N_("Cloud from {date}"),
                                          [SKIES_STORMY] = N_("Storm from {date}")};
    Arena *arena = screen->arena;
    int now = state_game(screen->state)->month, month = now + 1;
    Skies skies = skies_in(screen->state, system, now);
    while (month <= now + FORECAST_MONTHS && skies_in(screen->state, system, month) == skies)
        month++;
    ui_value_row(
        screen->ui, _("Outlook"), UI_PLAIN, "%s",
        month > now + FORECAST_MONTHS
            ? MESSAGE(arena, PLURAL("No change for {count} month", "No change for {count} months"),
                      with_count(FORECAST_MONTHS))
            : MESSAGE(arena, changes[skies_in(screen->state, system, month)],
                      {"date", figure_date(arena, month)}));
}

static void build_orders(Screen *screen, SystemId system)
{
    const State *state = screen->state;
    ForceId force = screen->desk->voyage_pick.force;
    if (force.n)
        offer_order(screen,
                    (Proposal){_("Station it here"), _("It stays until it is called away"),
                               _("It guards this system against pirates, and is mended at any "
                                 "world of your realm."),
                               .verb = C_("verb", "Station")},
                    ORDER(screen->viewer, station, .force = force, .system = system));
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        HouseId holder = planet_get(state, id)->holder;
        if (!holder.n)
            continue;
        ui_column_begin(screen->ui, (UiBox){"world", (uint64_t)id.n, .gap = UI_SPACE_XS});
        ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_M});
        ui_text(screen->ui, (UiText){.width = UI_GROW, .wrap = true, .markup = true}, "%s",
                MARKUP(screen,
                       teller_is(screen->teller, holder) ? N_("{planet}, held by you")
                                                         : N_("{planet}, held by {house}"),
                       with_planet(screen->teller, "planet", id),
                       with_house(screen->teller, "house", holder)));
        if (screen->desk->map_mode == MAP_MILITARY)
            attack_button(screen, id, UI_BUTTON_NORMAL);
        ui_end(screen->ui);
        if (!force.n)
            offer_visit(screen, id);
        ui_end(screen->ui);
    }
}

static void build_destination(Screen *screen, SystemId system)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    ui_column_begin(ui, (UiBox){"orders", .gap = UI_SPACE_XS});
    ui_text(ui,
            (UiText){"sea", .tone = sea_is_stormy(state, system) ? UI_BAD : UI_QUIET, .wrap = true},
            "%s", sea_text(screen->arena, state, system));
    if (screen->desk->map_mode == MAP_DRIFT)
        build_outlook(screen, system);
    voyage_row(screen, _("Voyage"), voyage_pick_voyager(screen), system);
    build_orders(screen, system);
    if (screen->desk->map_mode == MAP_MILITARY)
        force_lines_at(screen, system);
    ui_end(ui);
}

static void build_wars(Screen *screen)
{
    const State *state = screen->state;
    int count = 0;
    EACH(strife, strife_all(state)) {
        PlanetId objective = strife_objective(state, strife);
        bool is_here = objective.n &&
                       SAME(body_get(state, objective)->system, screen->desk->voyage_pick.system);
        if (!is_here && !strife_touches_realm(screen, strife))
            continue;
        if (!count++)
            ui_heading(screen->ui, "%s", _("Wars"));
        phrase_line(screen, UI_CAPTION, UI_PLAIN, strife_phrase(screen->teller, strife),
                    strife->cause);
    }
}

/* Of the viewer's own holdings, from the voyager; or none. */
static SystemId farthest_system(const Screen *screen)
{
    SystemId from = voyage_pick_voyager(screen).system, farthest = {0};
    Fixed greatest = 0;
    EACH(planet, house_holdings(screen->state, screen->viewer)) {
        SystemId system = body_get(screen->state, *planet)->system;
        Fixed distance = from.n ? system_distance_squared(screen->state, from, system) : 0;
        if (distance > greatest) {
            greatest = distance;
            farthest = system;
        }
    }
    return farthest;
}

void map_voyage_pick_panel(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    VoyagePick before = desk->voyage_pick;
    ui_heading(ui, "%s", desk->map_mode == MAP_DRIFT ? _("The Drift") : _("Forces in sight"));
    map_legend(screen);
    if (desk->map_mode == MAP_DRIFT)
        build_forecast(screen);
    ui_heading(ui, "%s", _("Who sails"));
    build_voyager_picker(screen);
    if (!desk->voyage_pick.system.n && desk->map_mode == MAP_DRIFT)
        desk->voyage_pick.system = farthest_system(screen);
    ui_heading(ui, "%s", _("Where to"));
    const UiNode *clearing = ui_find(ui, "map/clearing");
    if (system_picker(screen, &desk->voyage_pick.system) && clearing)
        map_camera_glide(&desk->camera,
                         desk->digest.map.systems.items[desk->voyage_pick.system.n - 1].place,
                         clearing->rect);
    if (desk->voyage_pick.system.n)
        build_destination(screen, desk->voyage_pick.system);
    if (desk->map_mode == MAP_MILITARY)
        build_wars(screen);
    if (screen->backdrop->marks.hovered < 0)
        screen->backdrop->marks.hovered = desk->voyage_pick.system.n - 1;
    if (memcmp(&before, &desk->voyage_pick, sizeof before) != 0)
        ui_refresh(ui);
}

void map_voyage_pick_open(Screen *screen, ForceId force, SystemId system)
{
    Desk *desk = screen->desk;
    desk->map_mode = MAP_MILITARY;
    desk->voyage_pick =
        (VoyagePick){system, is_own(screen, force) ? force : desk->voyage_pick.force};
    if (system.n && desk->camera_placed)
        map_camera_glide(&desk->camera, desk->digest.map.systems.items[system.n - 1].place,
                         ui_window(screen->ui));
    desk_open(desk, (Page){PAGE_MAP});
}
