#include "sim/court/plot.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/realm/ending.h"
#include "sim/realm/house.h"
#include "sim/realm/strife.h"
#include "sim/worlds/holding.h"

/* A viceroy or a governor can take a world that is the lord's own, and not its capital. */
static bool can_secede(const State *state, CharacterId id, PlanetId planet, HouseId lord)
{
    return planet.n && SAME(planet_get(state, planet)->holder, lord) &&
           !SAME(house_get(state, lord)->capital, planet) &&
           !SAME(character_get(state, id)->house, lord);
}

static bool can_seize(const State *state, CharacterId id, HouseId lord)
{
    HouseId own = character_get(state, id)->house;
    return SAME(own, lord) ? !character_is_head(state, id)
                           : SAME(house_get(state, own)->liege, lord);
}

Secret plot_devise(const State *state, CharacterId id)
{
    HouseId lord = character_lord(state, id);
    PlanetId charge = character_charge(state, id);
    const Deed *grudge = character_grudge(state, id, lord);
    Secret plot = {.character = id,
                   CRIME_MURDER,
                   lord,
                   .cause = grudge ? grudge->cause
                                   : house_get(state, character_get(state, id)->house)->grievance};
    if (can_secede(state, id, charge, lord)) {
        plot.crime = CRIME_SECESSION;
        plot.planet = charge;
        plot.cause = plot.cause.n ? plot.cause : colony_at(state, charge)->riots;
    } else if (can_seize(state, id, lord) &&
               character_craving(state, id, BOON_THRONE) > FIXED_ONE) {
        plot.crime = CRIME_COUP;
    }
    return plot;
}

static EventId tell(World *world, EventKind kind, const Secret *plot, HouseId other,
                    CharacterId character)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_EVERYONE,
                                     .cause = plot->cause,
                                     .house = plot->victim,
                                     .other = other,
                                     .planet = plot->planet,
                                     .character = character});
}

static void seize_throne(World *world, const Secret *plot)
{
    CharacterId fallen = house_get(&world->state, plot->victim)->head;
    EventId news = tell(world, EVENT_COUP, plot, plot->house, plot->character);
    if (!SAME(plot->house, plot->victim)) {
        house_usurp(world, plot->house, plot->victim, news);
        return;
    }
    ending_reach(world, plot->victim, ENDING_DEPOSED, news);
    house_enthrone(world, plot->house, plot->character);
    character_imprison(world, fallen, plot->house, news);
}

void plot_succeed(World *world, const Secret *plot)
{
    const State *state = &world->state;
    /* Another plot of the same month may have killed the plotter, or crowned them. */
    if (character_is_gone(character_get(state, plot->character)) ||
        SAME(house_get(state, plot->victim)->head, plot->character))
        return;
    if (plot->crime == CRIME_MURDER) {
        CharacterId head = house_get(state, plot->victim)->head;
        character_die(world, head, tell(world, EVENT_MURDER, plot, (HouseId){0}, head));
    } else if (plot->crime == CRIME_COUP && can_seize(state, plot->character, plot->victim)) {
        seize_throne(world, plot);
    } else if (plot->crime == CRIME_SECESSION &&
               SAME(character_charge(state, plot->character), plot->planet) &&
               can_secede(state, plot->character, plot->planet, plot->victim)) {
        tell(world, EVENT_SECESSION, plot, plot->house, plot->character);
        house_gain_fear(world, plot->victim, -FIXED_ONE);
        planet_transfer(world, plot->planet, plot->house);
        world_reindex(world);
    }
}
