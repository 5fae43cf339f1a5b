#include "screens/play/map_trade.h"

#include "prose/figure.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/supply.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/industry.h"
#include "screens/parts/goods.h"

/* Of the chokepoints that nothing obstructs, only the busiest are marked. */
enum { CHOKEPOINTS_MARKED = 3 };

typedef ARRAY(MapBadge) BadgeList;

static bool is_marked(Chokepoints points, const Chokepoint *point)
{
    return point->choke.obstacle || point - points.items < CHOKEPOINTS_MARKED;
}

static const Chokepoint *chokepoint_at(Screen *screen, SystemId system)
{
    Chokepoints points = screen_shipping(screen).chokepoints;
    for (const Chokepoint *point = points.items;
         point < points.items + points.count && is_marked(points, point); point++)
        if (SAME(point->system, system))
            return point;
    return NULL;
}

static bool system_has_lode(const State *state, SystemId system, Good good)
{
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_has_lode(state, id, good))
            return true;
    return false;
}

static bool system_has_hub(const State *state, SystemId system)
{
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->holder.n && SAME(colony_at(state, id)->hub, id))
            return true;
    return false;
}

/* None if no find is known to wait there. */
static PlanetId system_mystery(const State *state, SystemId system)
{
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_mystery(state, id))
            return id;
    return (PlanetId){0};
}

static void mark_system(BadgeList *badges, Screen *screen, SystemId system)
{
    const State *state = screen->state;
    int index = system.n - 1, slot = 0;
    if (screen->desk->map_mode == MAP_TRADE) {
        const Chokepoint *point = chokepoint_at(screen, system);
        if (system_has_hub(state, system))
            ARRAY_PUSH(badges, (MapBadge){BADGE_HUB, COLOR_HUB, index, index});
        if (point)
            ARRAY_PUSH(badges, (MapBadge){BADGE_CHOKEPOINT,
                                          point->choke.obstacle ? UI_COLOR_BAD : COLOR_CHOKEPOINT,
                                          index, index});
    } else if (system_mystery(state, system).n) {
        ARRAY_PUSH(badges, (MapBadge){BADGE_FIND, COLOR_FIND, index, index, .slot = slot++});
    }
    EACH_CHOICE(Good, good)
        if (system_has_lode(state, system, good))
            ARRAY_PUSH(badges, (MapBadge){good == GOOD_RARE ? BADGE_RARE_LODE : BADGE_HEAVY_LODE,
                                          good_color(good), index, index, .slot = slot++});
}

/* A lane's weight is its share of the busiest's cargo. One that only stands ready is faint. */
static void lay_ways(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    Legs legs = screen_shipping(screen).legs;
    MapRoute *routes = ARENA_NEW(&digest->arena, MapRoute, legs.count);
    Fixed busiest = 0;
    EACH(leg, legs)
        busiest = MAX(busiest, leg->worth);
    for (int i = 0; i < legs.count; i++) {
        const Leg *leg = &legs.items[i];
        Color color = ui_recolor(digest->palette, leg->is_held_up ? UI_COLOR_BAD : COLOR_WAY);
        routes[i] =
            (MapRoute){leg->from.n - 1, leg->to.n - 1, ui_fade(color, leg->worth ? 1 : 0.55F),
                       (float)fixed_to_double(fixed_sqrt(fixed_div(leg->worth, busiest)))};
    }
    digest->map.routes.items = routes;
    digest->map.routes.count = legs.count;
}

static bool has_trade_signs(const Desk *desk)
{
    return desk->map_mode == MAP_TRADE || desk->map_mode == MAP_SURVEY;
}

void map_trade_refresh(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (!has_trade_signs(screen->desk) || digest->overlay)
        return;
    digest->overlay = 1;
    if (screen->desk->map_mode == MAP_TRADE)
        lay_ways(screen);
    BadgeList badges = {0};
    EACH_ID(SystemId, system, state_ids(screen->state, TABLE_SYSTEM))
        mark_system(&badges, screen, system);
    EACH(badge, badges)
        badge->color = ui_recolor(digest->palette, badge->color);
    digest->map.badges = ARRAY_KEEP(MapBadges, &digest->arena, &badges);
    ARRAY_FREE(&badges);
}

const char *map_trade_note(Screen *screen, SystemId system)
{
    if (screen->desk->map_mode == MAP_SURVEY && system_mystery(screen->state, system).n)
        return C_("a system with one", "find");
    if (screen->desk->map_mode != MAP_TRADE)
        return NULL;
    const Chokepoint *point = chokepoint_at(screen, system);
    if (point && point->choke.obstacle)
        return C_("a system in trade", "held up");
    return known_map_trade(screen->teller.snapshot, system) == TRADE_IN_WANT
               ? C_("a system in trade", "short")
               : NULL;
}

void map_trade_lines(Screen *screen, SystemId system)
{
    Ui *ui = screen->ui;
    Teller teller = screen->teller;
    if (!has_trade_signs(screen->desk))
        return;
    const Chokepoint *point =
        screen->desk->map_mode == MAP_TRADE ? chokepoint_at(screen, system) : NULL;
    if (point)
        ui_paragraph(ui, UI_CAPTION, point->choke.obstacle ? UI_BAD : UI_PLAIN, "%s",
                     phrase_plain(screen->arena, chokepoint_phrase(teller, point)));
    EACH_ID(PlanetId, id, system_planets(screen->state, system)) {
        const char *report = SENTENCES(screen->arena, lodes_text(teller, id),
                                       planet_mystery(screen->state, id)
                                           ? phrase_plain(screen->arena, find_phrase(teller, id))
                                           : NULL);
        if (report[0])
            ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s",
                         MESSAGE(screen->arena, "{planet}: {report}",
                                 with_planet(teller, "planet", id), {"report", report}));
    }
}

void map_trade_open(Screen *screen)
{
    screen->desk->map_mode = MAP_TRADE;
    screen->desk->chosen = (PlanetId){0};
    desk_open(screen->desk, (Page){PAGE_MAP});
}
