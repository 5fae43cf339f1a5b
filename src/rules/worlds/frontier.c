#include "rules/worlds/frontier.h"

#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"

Fixed lode_income(const State *state, PlanetId planet, Good good)
{
    const Content *content = state->content;
    if (!planet_has_lode(state, planet, good))
        return 0;
    return fixed_mul(
        fixed_mul(content->economy.seams, content->economy.ore_mix[good]),
        fixed_mul(planet_richness(state, planet, good), content->economy.prices[good]));
}

Fixed planet_settlers_dues(const State *state, PlanetId planet, Breakdown *why)
{
    const Frontier *figures = &state->content->frontier;
    int bio = planet_get(state, planet)->bio;
    Tally crowns = {.why = why};
    tally_add_for(&crowns, TERM_SETTLERS, FIXED(bio),
                  fixed_muldiv(figures->income,
                               CLAMP(bio - figures->shunned_bio, 0, figures->loved_bio),
                               figures->loved_bio));
    return crowns.value;
}

Fixed planet_prospects(const State *state, PlanetId planet, Breakdown *why)
{
    Tally crowns = {planet_settlers_dues(state, planet, why), why};
    EACH_CHOICE(Good, good)
        tally_apply(&crowns, (Term){TERM_LODE, (int32_t)good,
                                    .amount = fixed_mul(lode_income(state, planet, good),
                                                        state->content->frontier.unrigged)});
    return crowns.value;
}

const Find *planet_mystery(const State *state, PlanetId planet)
{
    const Planet *row = planet_get(state, planet);
    return IS_KNOWN(row->find.n) && row->find.n && !row->explorer.n
               ? find_get(state->content, row->find)
               : NULL;
}

Fixed expedition_chance(const State *state, PlanetId planet, CharacterId leader, Breakdown *why)
{
    const Character *character = character_get(state, leader);
    int wits =
        character->skill[SKILL_INTELLIGENCE] + character->skill[SKILL_COMMAND] - 2 * ORDINARY_SKILL;
    Tally chance = tally_begin(why, TERM_BASE, FIXED_ONE);
    tally_add(&chance, TERM_DANGER, -planet_mystery(state, planet)->danger);
    tally_apply(&chance,
                (Term){TERM_CHARACTER, leader.n,
                       .amount = content_of_character(state, leader)->frontier.per_skill * wits});
    return tally_end(&chance, 0, FIXED_ONE);
}

ProjectId planet_rival_project(const State *state, HouseId house, PlanetId planet)
{
    HouseId realm = house_sovereign(state, house);
    EACH(other, state_houses(state))
        if (!house_commands(state, realm, *other))
            EACH(id, house_projects(state, *other))
                if (SAME(project_get(state, *id)->planet, planet))
                    return *id;
    return (ProjectId){0};
}
