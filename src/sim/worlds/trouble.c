#include "sim/worlds/trouble.h"

#include "sim/event.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/people.h"

/* How long a blow is still blamed for what follows. */
enum { BLAME_MONTHS = 18 };

static EventId tell(World *world, EventKind kind, PlanetId id, EventId cause, Fixed amount)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_LIEGES,
                                     .cause = cause,
                                     .house = planet_get(&world->state, id)->holder,
                                     .planet = id,
                                     .amount = amount});
}

static EventId recent_blow(const State *state, const Planet *planet)
{
    const Event *blow = planet->blow.n ? event_find(state, planet->blow) : NULL;
    bool recent = blow && blow->month + BLAME_MONTHS >= state_game(state)->month;
    return recent ? planet->blow : state_game(state)->gale;
}

static void watch_famine(World *world, PlanetId id, const People *people)
{
    Planet *planet = planet_edit(world, id);
    Fixed hunger = planet->shortage[GOOD_FOOD];
    if (!planet->famine.n && hunger > people->famine_above) {
        planet->famine = tell(world, EVENT_FAMINE, id, recent_blow(&world->state, planet), hunger);
    } else if (planet->famine.n && !hunger) {
        tell(world, EVENT_FAMINE_ENDED, id, planet->famine, 0);
        planet->blow = planet->famine;
        planet->famine = (EventId){0};
    }
}

static void watch_riots(World *world, PlanetId id, const People *people)
{
    Planet *planet = planet_edit(world, id);
    if (!planet->riots.n && planet->unrest > people->riots_above) {
        EventId cause = planet->famine.n ? planet->famine : recent_blow(&world->state, planet);
        planet->riots = tell(world, EVENT_RIOTS, id, cause, planet->support);
    } else if (planet->riots.n && planet->unrest < people->riots_above * 3 / 4) {
        tell(world, EVENT_RIOTS_ENDED, id, planet->riots, 0);
        planet->riots = (EventId){0};
    }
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
    Planet *planet = planet_edit(world, id);
    HouseId protector = planet->unrest > people->rising_above
                            ? find_protector(&world->state, planet)
                            : (HouseId){0};
    planet->rising_months = protector.n ? planet->rising_months + 1 : 0;
    if (planet->rising_months == 1)
        tell(world, EVENT_RISING_NEAR, id, planet->riots, FIXED(people->rising_months - 1));
    if (planet->rising_months < people->rising_months)
        return;

    EventId rising = event_tell(world, (Event){.kind = EVENT_RISING,
                                               .audience = AUDIENCE_EVERYONE,
                                               .cause = planet->riots,
                                               .house = planet->holder,
                                               .other = protector,
                                               .planet = id});
    planet_transfer(world, id, protector);
    planet->goodwill = 0;
    planet_gain_goodwill(world, id, people->goodwill_limit, rising);
    world_reindex(world);
}

void troubles_break_out(World *world)
{
    /* By id, not through the index, which a rising rebuilds. */
    EACH_ID(PlanetId, id, state_ids(&world->state, TABLE_PLANET)) {
        if (!planet_get(&world->state, id)->holder.n)
            continue;
        const People *people = &content_at(&world->state, id)->people;
        watch_famine(world, id, people);
        watch_riots(world, id, people);
        watch_rising(world, id, people);
    }
}
