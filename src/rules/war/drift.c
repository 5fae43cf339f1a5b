#include "rules/war/drift.h"

#include "base/memory.h"
#include "base/noise.h"
#include "rules/realm/gale.h"

Weather weather_in(const State *state, int month)
{
    GaleSeason season = gale_season(state, month);
    bool blows = season.gale.n && season.start <= month;
    return (Weather){&state->content->drift, (uint64_t)state_game(state)->sky_seed, month,
                     blows ? gale_get(state->content, season.gale)->depth : 0};
}

/* A place in the cells of each octave. They slide in different directions, so that lows form and
 * fill as well as move. */
typedef struct Octaves {
    Current swell, ripple;
} Octaves;

static Octaves octaves_at(const Weather *weather, Fixed x, Fixed y)
{
    Fixed slid = weather->figures->slide * weather->month, cell = weather->figures->cell;
    return (Octaves){{fixed_div(x - slid, cell), fixed_div(y - slid / 3, cell)},
                     {fixed_div(x - slid / 4, cell), fixed_div(y + slid, cell)}};
}

/* So many cells from a place. */
static Fixed pressure_near(const Weather *weather, const Octaves *at, Fixed dx, Fixed dy)
{
    Fixed swell = noise_simplex(weather->seed, at->swell.x + dx, at->swell.y + dy, DRIFT_PERIOD);
    Fixed ripple = noise_simplex(weather->seed + 1, 2 * (at->ripple.x + dx),
                                 2 * (at->ripple.y + dy), 2 * DRIFT_PERIOD);
    return fixed_toward(swell, ripple, weather->figures->ripples) - weather->depth;
}

Fixed weather_pressure(const Weather *weather, Fixed x, Fixed y)
{
    Octaves at = octaves_at(weather, x, y);
    return pressure_near(weather, &at, 0, 0);
}

/* Opposite neighbours are taken in pairs, in which the pressure at the centre cancels. */
Current weather_current(const Weather *weather, Fixed x, Fixed y)
{
    enum { DIAGONAL = 707107 };
    static const Current directions[] = {
        {FIXED_ONE, 0}, {DIAGONAL, DIAGONAL}, {0, FIXED_ONE}, {-DIAGONAL, DIAGONAL}};
    Octaves at = octaves_at(weather, x, y);
    Fixed reach = fixed_div(weather->figures->reach, weather->figures->cell);
    Current current = {0};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        Fixed dx = fixed_mul(directions[i].x, reach), dy = fixed_mul(directions[i].y, reach);
        Fixed fall = pressure_near(weather, &at, -dx, -dy) - pressure_near(weather, &at, dx, dy);
        current.x += fixed_mul(directions[i].x, fall);
        current.y += fixed_mul(directions[i].y, fall);
    }
    return current;
}

Fixed system_hazard(const State *state, SystemId id)
{
    const Content *content = state->content;
    const System *system = system_get(state, id);
    const StarTraitId traits[] = {system->trait, system->second_trait};
    Fixed hazard = star_class_get(content, system->star_class)->stage == STAR_REMNANT
                       ? content->drift.remnant_hazard
                       : 0;
    for (int i = 0; i < COUNT_OF(traits); i++)
        hazard += traits[i].n ? star_trait_get(content, traits[i])->hazard : 0;
    return hazard;
}

bool sea_is_stormy(const State *state, SystemId system)
{
    return sea_get(state, system)->pressure < state->content->drift.storm_below;
}

bool sea_is_clouded(const State *state, SystemId system)
{
    return sea_get(state, system)->pressure < state->content->drift.cloud_below;
}

Fixed drift_factor(const State *state, SystemId from, SystemId to, Fixed distance)
{
    const Drift *drift = &state->content->drift;
    const System *start = system_get(state, from), *end = system_get(state, to);
    const Sea *here = sea_get(state, from), *there = sea_get(state, to);
    Fixed along = fixed_mul(end->x - start->x, here->current_x + there->current_x) +
                  fixed_mul(end->y - start->y, here->current_y + there->current_y);
    Fixed pull = fixed_muldiv(along, drift->pull, 2 * distance);
    return FIXED_ONE + CLAMP(pull, -drift->most_pull, drift->most_pull);
}

const Lane *lane_joining(const State *state, SystemId from, SystemId to)
{
    EACH(lane, system_lanes(state, from))
        if (SAME(lane->end, to))
            return lane;
    return NULL;
}

Fixed lane_months(const State *state, const Lane *lane, Fixed speed)
{
    Fixed made_good = fixed_mul(speed, drift_factor(state, lane->origin, lane->end, lane->length));
    return MAX(fixed_div(lane->length, MAX(made_good, PERCENT(1))), 1);
}

typedef struct Waypoint {
    Fixed cost, months;
    SystemId before;
    bool reached, settled;
} Waypoint;

/* A binary heap of systems, by their cost so far and the least that could remain. */
typedef struct Lead {
    Fixed promise;
    SystemId system;
} Lead;

typedef ARRAY(Lead) Leads;

static bool is_better(Lead a, Lead b)
{
    return a.promise != b.promise ? a.promise < b.promise : a.system.n < b.system.n;
}

static void leads_push(Leads *leads, Lead lead)
{
    ARRAY_PUSH(leads, lead);
    int place = leads->count - 1;
    for (; place && is_better(lead, leads->items[(place - 1) / 2]); place = (place - 1) / 2)
        leads->items[place] = leads->items[(place - 1) / 2];
    leads->items[place] = lead;
}

static SystemId leads_pop(Leads *leads)
{
    Lead best = leads->items[0], last = leads->items[--leads->count];
    int place = 0;
    for (int child = 1; child < leads->count; place = child, child = 2 * child + 1) {
        child +=
            child + 1 < leads->count && is_better(leads->items[child + 1], leads->items[child]);
        if (!is_better(leads->items[child], last))
            break;
        leads->items[place] = leads->items[child];
    }
    leads->items[place] = last;
    return best.system;
}

/* Their distance is never less than its shadow on a side or a diagonal, which needs no root. */
static Fixed least_months(const State *state, SystemId from, SystemId to, Fixed fastest)
{
    const System *a = system_get(state, from), *b = system_get(state, to);
    Fixed x = llabs(a->x - b->x), y = llabs(a->y - b->y), z = llabs(a->z - b->z);
    Fixed side = MAX(MAX(x, y), z), face = (x + y + z - MIN(MIN(x, y), z)) * 707 / 1000,
          body = (x + y + z) * 577 / 1000;
    return fixed_div(MAX(MAX(side, face), body), fastest);
}

/* What a lane adds to a voyage: its months, and those with its perils counted as more. */
static Waypoint lane_leg(const State *state, const Lane *lane, Fixed speed)
{
    if (speed == STILL_WATER)
        return (Waypoint){lane->length, lane->length};
    const Drift *drift = &state->content->drift;
    bool stormy = sea_is_stormy(state, lane->end);
    Fixed months = lane_months(state, lane, speed) + (stormy ? FIXED_ONE : 0);
    Fixed peril = sea_get(state, lane->end)->hazard + (stormy ? drift->storm_damage : 0);
    return (Waypoint){months + fixed_mul(peril, drift->caution), months};
}

static void explore(Waypoint *points, const State *state, SystemId from, SystemId to, Fixed speed)
{
    Fixed fastest = speed == STILL_WATER
                        ? FIXED_ONE
                        : fixed_mul(speed, FIXED_ONE + state->content->drift.most_pull);
    Leads leads = {0};
    leads_push(&leads, (Lead){0, from});
    points[from.n].reached = true;
    while (leads.count && !points[to.n].settled) {
        SystemId system = leads_pop(&leads);
        Waypoint *here = &points[system.n];
        if (here->settled)
            continue;
        here->settled = true;
        EACH(lane, system_lanes(state, system)) {
            Waypoint *there = &points[lane->end.n];
            if (there->settled)
                continue;
            Waypoint leg = lane_leg(state, lane, speed);
            Fixed cost = here->cost + leg.cost;
            if (there->reached && there->cost <= cost)
                continue;
            *there = (Waypoint){cost, here->months + leg.months, system, true};
            leads_push(&leads,
                       (Lead){cost + least_months(state, lane->end, to, fastest), lane->end});
        }
    }
    ARRAY_FREE(&leads);
}

bool course_plot(Course *course, const State *state, SystemId from, SystemId to, Fixed speed)
{
    Waypoint *points = NEW(Waypoint, state_count(state, TABLE_SYSTEM) + 1);
    explore(points, state, from, to, speed);
    bool found = points[to.n].settled;
    int count = 0;
    for (SystemId at = to; found && !SAME(at, from); at = points[at.n].before)
        count++;
    ARRAY_RESERVE(&course->stops, count);
    course->stops.count = count;
    course->months = points[to.n].months;
    course->hazard = 0;
    for (SystemId at = to; count; at = points[at.n].before) {
        course->stops.items[--count] = at;
        course->hazard += sea_get(state, at)->hazard;
    }
    free(points);
    return found;
}

int voyage_months(const State *state, SystemId from, SystemId to, Fixed speed)
{
    Course course = {0};
    bool found = course_plot(&course, state, from, to, speed);
    ARRAY_FREE(&course.stops);
    return found ? (int)CLAMP(fixed_ceiling(course.months), 1, MONTH_LIMIT) : MONTH_LIMIT;
}
