#include "sim/worlds/expedition.h"

#include "rules/stat.h"
#include "rules/worlds/frontier.h"
#include "sim/event.h"
#include "sim/worlds/colony.h"

static bool could_lie_at(const State *state, const Find *find, PlanetId id, HouseId house)
{
    const Body *body = body_get(state, id);
    return !planet_get(state, id)->colony.n && find->cradle == body->cradle &&
           (!find->star.n || SAME(find->star, system_get(state, body->system)->star_class)) &&
           !requirements_unmet(state, house, id, find->requirements);
}

static bool has_find(const State *state, SystemId system)
{
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->find.n || planet_get(state, id)->colony.n)
            return true;
    return false;
}

/* A system has one at most, and none if people have lived there. */
void system_uncover(World *world, SystemId system, HouseId house)
{
    const State *state = &world->state;
    if (world->imaginer.n || has_find(state, system))
        return;
    EACH_DEF(FindId, id, state->content, DEF_FIND) {
        const Find *find = find_get(state->content, id);
        Dice dice = dice_begin((uint64_t)state_game(state)->seed, find->key, 0, system.n);
        if (!dice_chance(&dice, find->chance))
            continue;
        PlanetId best = {0};
        EACH_ID(PlanetId, planet, system_planets(state, system))
            if ((!best.n || planet_get(state, planet)->bio > planet_get(state, best)->bio) &&
                could_lie_at(state, find, planet, house))
                best = planet;
        if (best.n) {
            planet_edit(world, best)->find = id;
            return;
        }
    }
}

static PlanetId lost_cradle(const State *state)
{
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (body_get(state, id)->cradle == FLAG_YES && !planet_get(state, id)->explorer.n)
            return id;
    return (PlanetId){0};
}

/* Old charts name a star next to the one that is sought. */
static void take_bearing(World *world, HouseId house, EventId cause)
{
    const State *state = &world->state;
    PlanetId cradle = lost_cradle(state);
    LaneSpan lanes =
        cradle.n ? system_lanes(state, body_get(state, cradle)->system) : (LaneSpan){0};
    if (!lanes.count)
        return;
    Dice dice = world_dice(world, "bearing", house.n);
    event_tell(world,
               (Event){OF_KIND(bearing, .system = lanes.items[dice_index(&dice, lanes.count)].end),
                       .cause = cause, .house = house});
}

void expedition_arrive(World *world, Occasion occasion)
{
    const State *state = &world->state;
    const Find *find = planet_mystery(state, occasion.planet);
    if (!find || !occasion.character.n)
        return;
    Planet *planet = planet_edit(world, occasion.planet);
    Dice dice = world_dice(world, "expedition", occasion.planet.n);
    Fixed chance = expedition_chance(state, occasion.planet, occasion.character, NULL);
    bool succeeds = dice_chance(&dice, chance);
    Event event = succeeds ? EVENT(expedition, .find = planet->find)
                           : EVENT(expedition_failed, .find = planet->find, .odds = chance);
    event.audience = succeeds ? AUDIENCE_EVERYONE : AUDIENCE_LIEGES;
    event.cause = occasion.cause;
    event.house = occasion.house;
    event.planet = occasion.planet;
    event.character = occasion.character;
    occasion.cause = event_tell(world, event);
    if (succeeds) {
        planet->explorer = occasion.house;
        if (find->cradle)
            planet->name = name_from(state->content->frontier.cradle_name);
        if (find->people && !planet->holder.n)
            colony_adopt(world, occasion, find->people);
        if (find->bearing)
            take_bearing(world, occasion.house, occasion.cause);
    }
    outcomes_apply(world, succeeds ? find->outcomes : find->mishaps, occasion);
}
