#include "rules/worlds/hazard.h"

#include "rules/realm/character.h"

Fixed planet_quake_risk(const State *state, PlanetId planet, Breakdown *why)
{
    Tally chance =
        tally_begin(why, TERM_TECTONICS,
                    content_at(state, planet)->works.quakes[body_get(state, planet)->tectonics]);
    tally_effects(&chance, state, planet, STAT_QUAKE_RISK);
    return tally_end(&chance, 0, FIXED_ONE);
}

Fixed planet_bio_change(const State *state, PlanetId planet, Breakdown *why)
{
    Tally change = tally_begin(why, TERM_BASE, 0);
    tally_effects(&change, state, planet, STAT_BIO_CHANGE);
    return tally_end(&change, -FIXED(12), FIXED(12));
}

Fixed planet_defence(const State *state, PlanetId planet, Breakdown *why)
{
    const Colony *colony = colony_at(state, planet);
    /* Troops count for half their most when there is a regiment for every ten million people. */
    Fixed guarded = fixed_div(
        colony->troops, colony->troops + millions(planet_get(state, planet)->population) / 10);
    Tally defence = tally_begin(why, TERM_VICEROY_SKILL,
                                PERCENT(2) * viceroy_skill(state, planet, SKILL_COMMAND));
    tally_add(&defence, TERM_TERRAIN, (colony->shelter - FIXED_ONE) / 2);
    tally_add_for(&defence, TERM_TROOPS, colony->troops,
                  fixed_mul(guarded, content_at(state, planet)->works.troop_defence));
    tally_effects(&defence, state, planet, STAT_DEFENCE);
    return tally_end(&defence, 0, FIXED_ONE);
}
