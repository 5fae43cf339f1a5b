#include "sim/worlds/nova.h"

#include "rules/war/drift.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/nova.h"
#include "sim/event.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/hazard.h"

static void stir(World *world, SystemId id)
{
    const State *state = &world->state;
    const Novas *novas = &state->content->novas;
    Dice dice = world_dice(world, "nova stirs", id.n);
    if (!dice_chance(&dice, novas->stirring))
        return;
    int months = (int)dice_from(&dice, novas->least_warning, novas->more_warning);
    EventId news = event_tell(world, (Event){OF_KIND(nova_stirs, .system = id, .months = months),
                                             .audience = AUDIENCE_EVERYONE});
    sea_edit(world, id)->nova = news;
    sea_edit(world, id)->eruption = state_game(state)->month + months;
    EACH_ID(PlanetId, planet, system_planets(state, id))
        if (planet_get(state, planet)->holder.n)
            planet_tell(world, planet,
                        (Event){OF_KIND(nova_warning, .months = months), .cause = news});
}

static void scour(World *world, PlanetId id)
{
    Fixed scouring = content_at(&world->state, id)->novas.scouring;
    int bio = planet_get(&world->state, id)->bio;
    planet_change_bio(world, id, -(int)fixed_ceiling(bio * scouring));
}

static void strike(World *world, PlanetId id, EventId cause)
{
    const State *state = &world->state;
    const Novas *novas = &content_at(state, id)->novas;
    Fixed harm = FIXED_ONE - planet_defence(state, id, NULL), deaths = nova_deaths(state, id);
    Dice dice = world_dice(world, "nova strikes", id.n);
    Event event = {OF_KIND(nova_struck, .bio = planet_get(state, id)->bio), .cause = cause};
    EACH(district, planet_districts(state, id)) {
        bool levelled = dice_chance(&dice, fixed_mul(novas->levelling, harm)) &&
                        district->infrastructure > INFRASTRUCTURE_OUTPOST;
        event.nova_struck.regions += levelled;
        event.nova_struck.dead += district_strike(world, district, deaths, levelled);
    }
    EACH_CHOICE(Good, good)
        colony_windfall(world_colony(world, id), good, novas->fallout[good]);
    planet_lay_waste(world, id, fixed_mul(novas->goodwill, harm), planet_tell(world, id, event));
}

static void erupt(World *world, SystemId id)
{
    const State *state = &world->state;
    Sea *sea = sea_edit(world, id);
    EventId news = event_tell(world, (Event){OF_KIND(nova, .system = id),
                                             .audience = AUDIENCE_EVERYONE, .cause = sea->nova});
    sea->hazard = MIN(system_hazard(state, id) + state->content->novas.shell_hazard, FIXED_ONE);
    EACH_ID(PlanetId, planet, system_planets(state, id)) {
        scour(world, planet);
        if (planet_get(state, planet)->holder.n)
            strike(world, planet, news);
    }
}

static void fall_quiet(World *world, SystemId id)
{
    Sea *sea = sea_edit(world, id);
    sea->nova = (EventId){0};
    sea->hazard = system_hazard(&world->state, id);
}

void novas_advance(World *world)
{
    const State *state = &world->state;
    int month = state_game(state)->month;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM)) {
        NovaPhase phase = nova_phase(state, id);
        if (phase == NOVA_QUIET)
            stir(world, id);
        else if (phase == NOVA_SHELL && month == sea_get(state, id)->eruption)
            erupt(world, id);
        else if (phase == NOVA_SHELL && month >= nova_clears(state, id))
            fall_quiet(world, id);
    }
}
