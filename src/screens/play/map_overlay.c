#include "screens/play/map_overlay.h"

#include "base/hash.h"
#include "rules/war/drift.h"
#include "rules/war/muster.h"
#include "screens/play/map_voyage.h"

static Fixed fixed_of(float light_years)
{
    return (Fixed)((double)light_years * FIXED_ONE);
}

static float sound_murk(const void *context, MapPlace place)
{
    const Weather *weather = context;
    const Drift *drift = weather->figures;
    Fixed pressure = weather_pressure(weather, fixed_of(place.x), fixed_of(place.y));
    return (float)(drift->cloud_below - pressure) /
           (float)MAX(drift->cloud_below - drift->storm_below, PERCENT(1));
}

static Point sound_current(const void *context, MapPlace place)
{
    const Weather *weather = context;
    Current current = weather_current(weather, fixed_of(place.x), fixed_of(place.y));
    return (Point){(float)fixed_to_double(fixed_mul(current.x, weather->figures->pull)),
                   (float)fixed_to_double(fixed_mul(current.y, weather->figures->pull))};
}

static void chart_weather(Screen *screen)
{
    Desk *desk = screen->desk;
    StarMap *map = &desk->digest.map;
    Weather weather =
        weather_in(screen->state, state_game(screen->state)->month + desk->voyage_pick.ahead);
    const int64_t facts[] = {weather.month, weather.depth, map->systems.count};
    uint64_t key = hash_bytes(weather.seed, facts, sizeof facts);
    key = hash_bytes(key, &map->systems.items[0].place, sizeof(MapPlace));
    key = hash_bytes(key, weather.figures, sizeof *weather.figures);
    if (key != desk->drift.key) {
        drift_chart_free(&desk->drift);
        desk->drift =
            drift_chart_sound(map, (DriftSounder){sound_murk, sound_current, &weather}, key);
    }
    map->drift = &desk->drift;
}

typedef struct Tracing {
    const State *state;
    ARRAY(MapRoute) routes;
    ARRAY(MapBadge) badges;
    ARRAY(ShipCount) ship_counts;
    int *slots_taken; /* by the index of a system: the badges that stand beside it */
} Tracing;

static void add_course(Tracing *tracing, Voyager from, SystemId to, Color color, float weight)
{
    Course course = {0};
    course_plot(&course, tracing->state, from.system, to, from.speed);
    SystemId last = from.system;
    EACH(stop, course.stops) {
        ARRAY_PUSH(&tracing->routes, (MapRoute){last.n - 1, stop->n - 1, color, weight});
        last = *stop;
    }
    ARRAY_FREE(&course.stops);
}

static void add_badge(Tracing *tracing, MapBadge badge)
{
    if (badge.from == badge.to && !badge_is_ring(badge.kind))
        badge.slot = tracing->slots_taken[badge.from]++;
    ARRAY_PUSH(&tracing->badges, badge);
}

static void mark_system(Tracing *tracing, SystemId system, BadgeKind kind, Color color)
{
    add_badge(tracing, (MapBadge){kind, color, system.n - 1, system.n - 1});
}

static void add_perils(Tracing *tracing, bool with_hazards)
{
    EACH_ID(SystemId, id, state_ids(tracing->state, TABLE_SYSTEM)) {
        const Sea *sea = sea_get(tracing->state, id);
        if (sea->haven)
            mark_system(tracing, id, BADGE_HAVEN, UI_COLOR_BAD);
        if (sea->hazard && with_hazards)
            mark_system(tracing, id, BADGE_HAZARD, COLOR_HAZARD);
    }
}

static void add_wars(Tracing *tracing)
{
    const State *state = tracing->state;
    EACH(strife, strife_all(state)) {
        PlanetId objective = strife_objective(state, strife);
        if (!objective.n)
            continue;
        bool besieged =
            planet_get(state, objective)->holder.n && colony_at(state, objective)->besieger.n;
        mark_system(tracing, body_get(state, objective)->system,
                    besieged ? BADGE_SIEGE : BADGE_OBJECTIVE, UI_COLOR_BAD);
    }
}

/* Within a system, those that lie there come first. */
static int by_place(const void *left, const void *right)
{
    const ShipCount *a = left, *b = right;
    const int order[] = {COMPARE(a->badge.from, b->badge.from),
                         COMPARE(a->badge.to != a->badge.from, b->badge.to != b->badge.from),
                         COMPARE(a->badge.to, b->badge.to),
                         COMPARE(a->badge.progress, b->badge.progress),
                         COMPARE(a->house.n, b->house.n)};
    for (int i = 0; i < COUNT_OF(order); i++)
        if (order[i])
            return order[i];
    return 0;
}

static bool are_abreast(const MapBadge *behind, const MapBadge *ahead)
{
    const float near = 0.2F;
    return behind->from == ahead->from && behind->to == ahead->to &&
           ahead->progress - behind->progress < near;
}

static void add_forces(Tracing *tracing)
{
    const State *state = tracing->state;
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (!force->ships || !IS_KNOWN(force->system.n))
            continue;
        MapBadge badge = {force->house.n ? BADGE_FORCE : BADGE_PIRATES,
                          force_color(state, force->house), force->system.n - 1,
                          (force->next.n ? force->next : force->system).n - 1,
                          force->next.n ? (float)fixed_to_double(force->progress) : 0};
        ARRAY_PUSH(&tracing->ship_counts, (ShipCount){badge, force->house, force->ships});
    }
    ShipCount *ship_counts = tracing->ship_counts.items;
    array_sort(ship_counts, tracing->ship_counts.count, sizeof *ship_counts, by_place);
    int kept = 0;
    for (int i = 0; i < tracing->ship_counts.count; i++)
        if (kept && !by_place(&ship_counts[kept - 1], &ship_counts[i]))
            ship_counts[kept - 1].ships += ship_counts[i].ships;
        else
            ship_counts[kept++] = ship_counts[i];
    tracing->ship_counts.count = kept;
    for (int i = 0; i < kept; i++) {
        MapBadge *badge = &ship_counts[i].badge;
        if (i && are_abreast(&ship_counts[i - 1].badge, badge))
            badge->slot = ship_counts[i - 1].badge.slot + 1;
        add_badge(tracing, *badge);
    }
}

static void add_own_courses(Tracing *tracing, HouseId viewer)
{
    const float weight = 0.35F;
    EACH(id, house_forces(tracing->state, viewer)) {
        const Force *force = force_get(tracing->state, *id);
        if (force->next.n)
            ARRAY_PUSH(&tracing->routes,
                       (MapRoute){force->system.n - 1, force->next.n - 1, COLOR_COURSE, weight});
        if (force->quarry.n)
            add_course(tracing, force_voyager(force), force->quarry, COLOR_COURSE, weight);
    }
}

/* Makes a span of a copy of an array. */
#define KEEP(arena, span, array)                                                              \
    ((span).count = (array).count,                                                            \
     (span).items = (array).count ? arena_copy((arena), (array).items,                        \
                                               sizeof *(array).items * (size_t)(array).count) \
                                  : NULL)

void map_overlay_refresh(Screen *screen)
{
    Desk *desk = screen->desk;
    Digest *digest = &desk->digest;
    uint64_t key = hash_bytes(1, &desk->voyage_pick, sizeof desk->voyage_pick);
    if (!map_has_voyage_pick(desk) || key == digest->overlay)
        return;
    digest->overlay = key;

    Tracing tracing = {screen->state,
                       .slots_taken = ARENA_NEW(screen->arena, int, digest->map.systems.count)};
    if (desk->map_mode == MAP_DRIFT) {
        chart_weather(screen);
    } else {
        add_wars(&tracing);
        add_forces(&tracing);
        add_own_courses(&tracing, screen->viewer);
    }
    add_perils(&tracing, desk->map_mode == MAP_DRIFT);
    Voyager voyager = voyage_pick_voyager(screen);
    if (voyager.system.n && desk->voyage_pick.system.n) {
        if (desk->map_mode == MAP_DRIFT)
            add_course(&tracing, (Voyager){desk->voyage_pick.system, voyager.speed}, voyager.system,
                       COLOR_HOME, 0.5F);
        add_course(&tracing, voyager, desk->voyage_pick.system, COLOR_OUT, 1);
    }

    EACH(route, tracing.routes)
        route->color = ui_recolor(digest->palette, route->color);
    EACH(badge, tracing.badges)
        badge->color = ui_recolor(digest->palette, badge->color);
    KEEP(&digest->arena, digest->map.routes, tracing.routes);
    KEEP(&digest->arena, digest->map.badges, tracing.badges);
    KEEP(&digest->arena, digest->ship_counts, tracing.ship_counts);
    ARRAY_FREE(&tracing.routes);
    ARRAY_FREE(&tracing.badges);
    ARRAY_FREE(&tracing.ship_counts);
}
