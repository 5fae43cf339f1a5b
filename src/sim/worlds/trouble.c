#include "sim/worlds/trouble.h"

#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/support.h"

static EventId tell(World *world, Event event, PlanetId id, EventId cause)
{
    event.cause = cause;
    return planet_tell(world, id, event);
}

static EventId recent_blow(const State *state, const Colony *colony)
{
    const Event *blow = colony->blow.n ? event_find(state, colony->blow) : NULL;
    int blamed = content_at(state, colony->planet)->thresholds.blame_months;
    bool recent = blow && blow->month + blamed >= state_game(state)->month;
    return recent ? colony->blow : state_game(state)->gale;
}

static void watch_famine(World *world, PlanetId id, const People *people)
{
    Colony *colony = world_colony(world, id);
    Fixed hunger = colony->shortage[GOOD_FOOD];
    if (!colony->famine.n && hunger > people->famine_above) {
        EventId cause = colony->embargo.n      ? colony->embargo
                        : colony->bankruptcy.n ? colony->bankruptcy
                                               : recent_blow(&world->state, colony);
        colony->famine = tell(world, EVENT(famine, .shortage = hunger), id, cause);
    } else if (colony->famine.n && !hunger) {
        tell(world, EVENT(famine_ended, ), id, colony->famine);
        colony->blow = colony->famine;
        colony->famine = (EventId){0};
    }
}

static void watch_riots(World *world, PlanetId id, const People *people)
{
    Colony *colony = world_colony(world, id);
    if (!colony->riots.n && colony->unrest > people->riots_above) {
        EventId cause = colony->famine.n ? colony->famine : recent_blow(&world->state, colony);
        colony->riots =
            tell(world, EVENT(riots, .support = planet_get(&world->state, id)->support), id, cause);
    } else if (colony->riots.n &&
               colony->unrest < fixed_mul_trunc(people->riots_above, people->riots_end)) {
        tell(world, EVENT(riots_ended, ), id, colony->riots);
        colony->riots = (EventId){0};
    }
}

/* The edict that closes a hub or, if none does, the grudge of the House that holds it. */
static EventId embargo_cause(const State *state, PlanetId hub)
{
    EACH(edict, planet_edicts(state, hub))
        EACH(effect, edict_kind_get(content_for(state, edict->house), edict->kind)->effects)
            if (effect->stat == STAT_HUB_ACCESS && edict->status == EDICT_IN_FORCE)
                return edict->cause;
    return house_get(state, planet_get(state, hub)->holder)->grievance;
}

static void watch_embargo(World *world, PlanetId id)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    Fixed service = planet_hub_service(state, id);
    bool withheld = service < FIXED_ONE;
    if (withheld == (colony->embargo.n != 0))
        return;
    Event event = withheld ? EVENT(embargo, .service = service) : EVENT(embargo_lifted, );
    event.other = planet_get(state, colony->hub)->holder;
    EventId news =
        tell(world, event, id, withheld ? embargo_cause(state, colony->hub) : colony->embargo);
    colony->embargo = withheld ? news : (EventId){0};
}

static void watch_bankruptcy(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    if (!colony->arrears)
        colony->bankruptcy = (EventId){0};
    else if (!colony->bankruptcy.n)
        colony->bankruptcy = tell(world, EVENT(bankruptcy, .arrears = colony->arrears), id,
                                  recent_blow(&world->state, colony));
}

/* A world in revolt turns to its viceroy's House, or else to the best-loved foreign sovereign. */
static HouseId find_protector(const State *state, const Planet *planet)
{
    HouseId best = {0};
    if (planet->viceroy.n && !SAME(character_get(state, planet->viceroy)->house, planet->holder))
        return character_get(state, planet->viceroy)->house;
    EACH(sovereign, state_sovereigns(state))
        if (!house_commands(state, *sovereign, planet->holder) &&
            (!best.n || house_get(state, *sovereign)->popular_support >
                            house_get(state, best)->popular_support))
            best = *sovereign;
    return best;
}

static void watch_rising(World *world, PlanetId id, const People *people)
{
    const Planet *planet = planet_get(&world->state, id);
    Colony *colony = world_colony(world, id);
    HouseId protector = colony->unrest > people->rising_above
                            ? find_protector(&world->state, planet)
                            : (HouseId){0};
    colony->rising_months = protector.n ? colony->rising_months + 1 : 0;
    if (colony->rising_months == 1)
        tell(world, EVENT(rising_near, .months = people->rising_months - 1), id, colony->riots);
    if (colony->rising_months < people->rising_months)
        return;

    EventId rising = event_tell(world, (Event){.kind = EVENT_RISING,
                                               .audience = AUDIENCE_EVERYONE,
                                               .cause = colony->riots,
                                               .house = planet->holder,
                                               .other = protector,
                                               .planet = id});
    house_falter(world, planet->holder, rising);
    planet_seize(world, id, protector, rising);
    colony->goodwill = 0;
    planet_gain_goodwill(world, id, people->goodwill_limit, rising);
}

void troubles_break_out(World *world)
{
    /* By id, not through the index, which a rising rebuilds. */
    EACH_ID(ColonyId, colony, state_ids(&world->state, TABLE_COLONY)) {
        PlanetId id = colony_get(&world->state, colony)->planet;
        if (!planet_get(&world->state, id)->holder.n)
            continue;
        const People *people = &content_at(&world->state, id)->people;
        watch_embargo(world, id);
        watch_bankruptcy(world, id);
        watch_famine(world, id, people);
        watch_riots(world, id, people);
        watch_rising(world, id, people);
    }
}
