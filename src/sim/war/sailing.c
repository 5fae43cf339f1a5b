#include "sim/war/sailing.h"

#include "base/memory.h"
#include "rules/realm/strife.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "rules/worlds/distance.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/war/force.h"

/* Returns the time that is left when it reaches the end of its lane, or none. */
static Fixed follow_lane(World *world, ForceId id, Fixed time)
{
    const State *state = &world->state;
    Force *force = force_edit(world, id);
    const Lane *lane = lane_joining(state, force->system, force->next);
    Fixed whole = lane ? lane_months(state, lane, force->speed) : 0,
          left = fixed_mul(whole, FIXED_ONE - force->progress);
    if (left > time) {
        force->progress = MIN(force->progress + fixed_div(time, whole), FIXED_ONE);
        return 0;
    }
    force->system = force->next;
    force->next = (SystemId){0};
    force->progress = 0;
    force_suffer(world, id, sea_get(state, force->system)->hazard, 0);
    return time - left;
}

void force_sail(World *world, ForceId id, SystemId destination)
{
    const State *state = &world->state;
    Force *force = force_edit(world, id);
    Fixed time = force->next.n ? follow_lane(world, id, FIXED_ONE) : FIXED_ONE;
    Course course = {0};
    if (time && !SAME(force->system, destination))
        course_plot(&course, state, force->system, destination, force->speed);
    for (int i = 0; i < course.stops.count && time && force->ships &&
                    !sea_is_stormy(state, course.stops.items[i]);
         i++) {
        force->next = course.stops.items[i];
        time = follow_lane(world, id, time);
    }
    ARRAY_FREE(&course.stops);

    bool sheltered = !force->next.n && (force->house.n ? force_port(state, force, force->system).n
                                                       : SAME(force->system, force->station));
    if (!sheltered && sea_is_stormy(state, force->system))
        force_suffer(world, id, state->content->drift.storm_damage, 0);
}

static SystemId nearest_port(const State *state, const Force *force)
{
    SystemId nearest = force->station;
    Fixed least = FIXED_MAX;
    EACH(planet, house_domain(state, house_sovereign(state, force->house))) {
        SystemId system = body_get(state, *planet)->system;
        Fixed distance = system_distance_squared(state, force->system, system);
        if (distance < least && !colony_at(state, *planet)->besieger.n) {
            nearest = system;
            least = distance;
        }
    }
    return nearest;
}

/* The nearest pirates that it can see and could beat, within its range of its station. */
static SystemId quarry_of(const State *state, const Force *hunter)
{
    const Piracy *piracy = &content_for(state, hunter->house)->piracy;
    Fixed range = fixed_mul_trunc(piracy->range, piracy->hunt_range),
          least = fixed_mul(range, range);
    SystemId quarry = {0};
    EACH(id, house_forces(state, (HouseId){0})) {
        const Force *pirates = force_get(state, *id);
        bool harboured = sea_get(state, pirates->station)->haven;
        if ((!harboured && force_is_hidden(state, pirates)) ||
            fixed_mul_trunc(force_strength(pirates), piracy->hunt_margin) > force_strength(hunter))
            continue;
        SystemId lair = harboured         ? pirates->station
                        : pirates->next.n ? pirates->next
                                          : pirates->system;
        Fixed distance = system_distance_squared(state, hunter->station, lair);
        if (distance < least) {
            quarry = lair;
            least = distance;
        }
    }
    return quarry;
}

/* Defenders sail at once, and besiegers when the war begins. */
static SystemId post_of_duty(const State *state, const Force *force)
{
    const Strife *strife = force_strife(state, force);
    PlanetId post = strife ? strife_objective(state, strife) : muster_place(state, force->cause_of);
    bool waits = strife && !strife->war.n && force->duty == strife_besiegers(strife);
    return post.n && !waits ? body_get(state, post)->system : force->station;
}

static SystemId destination_of(const State *state, const Force *force)
{
    if (force->mending)
        return nearest_port(state, force);
    if (force->duty)
        return post_of_duty(state, force);
    bool hunts = force->mission == MISSION_HUNT &&
                 force->damage < content_for(state, force->house)->piracy.hunt_damage;
    SystemId quarry = hunts ? quarry_of(state, force) : (SystemId){0};
    return quarry.n ? quarry : force->station;
}

/* Returns whether it sank. */
static bool sail_to_orders(World *world, ForceId id)
{
    const State *state = &world->state;
    Force *force = force_edit(world, id);
    if (!force->house.n || !force->ships || force->ready > state_game(state)->month)
        return false;
    if (force->damage < content_for(state, force->house)->war.mended_below && !force->next.n &&
        force_port(state, force, force->system).n)
        force->mending = FLAG_NO;
    force->quarry = destination_of(state, force);
    force_sail(world, id, force->quarry);
    return force_is_gone(force);
}

void forces_sail(World *world)
{
    const State *state = &world->state;
    ForceIds forces = state_forces(state);
    bool *sunk = NEW(bool, forces.count + 1), lost = false;
    EACH_AT_ONCE(i, forces.count, world)
        sunk[i] = sail_to_orders(world, forces.items[i]);
    for (int i = 0; i < forces.count; i++) {
        const Force *force = force_get(state, forces.items[i]);
        if (sunk[i])
            event_tell(world, (Event){OF_KIND(force_lost, .force = forces.items[i]),
                                      .cause = sea_get(state, force->system)->storm,
                                      .house = force->house});
        lost |= sunk[i];
    }
    free(sunk);
    if (lost)
        world_reindex(world);
}
