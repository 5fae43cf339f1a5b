#include "rules/court/plot.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"

bool plotter_can_secede(const State *state, CharacterId id, PlanetId planet, HouseId lord)
{
    return planet.n && SAME(planet_get(state, planet)->holder, lord) &&
           !SAME(house_get(state, lord)->capital, planet) &&
           !SAME(character_get(state, id)->house, lord);
}

bool plotter_can_seize(const State *state, CharacterId id, HouseId lord)
{
    HouseId own = character_get(state, id)->house;
    return SAME(own, lord) ? !character_is_head(state, id)
                           : SAME(house_get(state, own)->liege, lord);
}

Secret plot_devise(const State *state, CharacterId id)
{
    bool entitled = character_entitlement(state, id);
    HouseId lord = entitled ? character_patron(state, id) : character_lord(state, id);
    PlanetId charge = character_charge(state, id);
    const Deed *grudge = character_grudge(state, id, lord);
    Secret plot = {.character = id,
                   CRIME_MURDER,
                   lord,
                   .cause = grudge ? grudge->cause
                                   : house_get(state, character_get(state, id)->house)->grievance};
    if (entitled) {
        plot.crime = CRIME_SECESSION;
        plot.planet = character_fief(state, id);
    } else if (plotter_can_secede(state, id, charge, lord)) {
        plot.crime = CRIME_SECESSION;
        plot.planet = charge;
        plot.cause = plot.cause.n ? plot.cause : colony_at(state, charge)->riots;
    } else if (plotter_can_seize(state, id, lord) &&
               character_craving(state, id, BOON_THRONE) > FIXED_ONE) {
        plot.crime = CRIME_COUP;
    }
    return plot;
}

/* By their own grudge, or as the one whom a hostile House would send. */
static Fixed suspicion_of(const State *state, CharacterId id, HouseId victim, Crime crime)
{
    HouseId own = character_get(state, id)->house;
    const Intrigue *intrigue = &content_for(state, own)->intrigue;
    Fixed suspicion = house_commands(state, victim, own) ? character_scheming(state, id, NULL) : 0;
    Secret plot = suspicion ? plot_devise(state, id) : (Secret){0};
    if (!SAME(plot.victim, victim) || plot.crime != crime)
        suspicion = 0;
    bool could_be_sent =
        !SAME(own, victim) && SAME(house_schemer(state, own), id) &&
        (crime == CRIME_MURDER || (crime == CRIME_COUP && plotter_can_seize(state, id, victim)));
    if (could_be_sent)
        suspicion +=
            fixed_mul(intrigue->scheming,
                      MAX(intrigue->resentful_below - house_regard(state, own, victim, NULL), 0));
    return suspicion;
}

typedef struct Lineup {
    const State *state;
    const Secret *plot;
    Suspects suspects;
    Fixed suspicions[SUSPECT_LIMIT];
} Lineup;

/* The lineup stays in the order of suspicion. */
static void look_over(Lineup *lineup, HouseId house)
{
    const Secret *plot = lineup->plot;
    Suspects *suspects = &lineup->suspects;
    EACH(id, house_members(lineup->state, house)) {
        Fixed suspicion = suspicion_of(lineup->state, *id, plot->victim, plot->crime);
        int place = SUSPECT_LIMIT - 1;
        if (suspicion <= lineup->suspicions[place] || SAME(*id, plot->character))
            continue;
        for (; suspicion > lineup->suspicions[place - 1]; place--) {
            suspects->items[place] = suspects->items[place - 1];
            lineup->suspicions[place] = lineup->suspicions[place - 1];
        }
        suspects->items[place] = *id;
        lineup->suspicions[place] = suspicion;
        suspects->count = MIN(suspects->count + 1, SUSPECT_LIMIT);
    }
}

static int by_id(const void *left, const void *right)
{
    return COMPARE(((const CharacterId *)left)->n, ((const CharacterId *)right)->n);
}

Suspects plot_suspects(const State *state, const Secret *plot)
{
    const int most_peers = 16;
    HouseIds peers = house_peers(state, plot->victim);
    Lineup lineup = {state, plot, {{plot->character}, 1}, {FIXED_MAX}};
    look_over(&lineup, plot->victim);
    EACH(vassal, house_vassals(state, plot->victim))
        look_over(&lineup, *vassal);
    for (int i = 0; i < MIN(peers.count, most_peers); i++)
        if (!SAME(peers.items[i], plot->victim))
            look_over(&lineup, peers.items[i]);
    array_sort(lineup.suspects.items, lineup.suspects.count, sizeof(CharacterId), by_id);
    return lineup.suspects;
}
