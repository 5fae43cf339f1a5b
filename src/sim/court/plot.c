#include "sim/court/plot.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/office.h"
#include "rules/court/plot.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/realm/dynasty.h"
#include "sim/realm/ending.h"
#include "sim/realm/house.h"
#include "sim/realm/peace.h"
#include "sim/worlds/holding.h"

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
    } else if (plot->crime == CRIME_COUP &&
               plotter_can_seize(state, plot->character, plot->victim)) {
        seize_throne(world, plot);
    } else if (plot->crime == CRIME_SECESSION && character_entitlement(state, plot->character) &&
               SAME(character_patron(state, plot->character), plot->victim)) {
        character_secede(world, plot->character, plot->cause);
    } else if (plot->crime == CRIME_SECESSION &&
               SAME(character_charge(state, plot->character), plot->planet) &&
               plotter_can_secede(state, plot->character, plot->planet, plot->victim)) {
        EventId news = tell(world, EVENT_SECESSION, plot, plot->house, plot->character);
        house_falter(world, plot->victim, news);
        planet_seize(world, plot->planet, plot->house, news);
    }
}
