#include "rules/worlds/hazard.h"

#include "rules/court/office.h"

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
    const Works *works = &content_at(state, planet)->works;
    const Colony *colony = colony_at(state, planet);
    Fixed people = millions(planet_get(state, planet)->population);
    Fixed guarded = fixed_div(colony->troops,
                              colony->troops + fixed_mul_trunc(people, works->troops_per_million));
    Tally defence =
        tally_begin(why, TERM_VICEROY_SKILL,
                    works->command_defence * viceroy_skill(state, planet, SKILL_COMMAND));
    tally_add(&defence, TERM_TERRAIN,
              fixed_mul_trunc(colony->shelter - FIXED_ONE, works->terrain_defence));
    tally_add_for(&defence, TERM_TROOPS, colony->troops, fixed_mul(guarded, works->troop_defence));
    if (house_get(state, planet_get(state, planet)->holder)->protection)
        tally_add(&defence, TERM_PROTECTION,
                  content_at(state, planet)->diplomacy.protected_defence);
    tally_effects(&defence, state, planet, STAT_DEFENCE);
    return tally_end(&defence, 0, FIXED_ONE);
}
