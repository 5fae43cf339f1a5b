#include "rules/court/following.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"

static const Dynasties *figures_of(const State *state, CharacterId id)
{
    return &content_of_character(state, id)->dynasties;
}

HouseId character_patron(const State *state, CharacterId id)
{
    HouseId employer = character_employer(state, id);
    ProjectId project = character_get(state, id)->project;
    if (employer.n || !project.n || !SAME(project_get(state, project)->administrator, id))
        return employer;
    return project_get(state, project)->house;
}

static Fixed office_rate(const State *state, CharacterId id)
{
    const Dynasties *figures = figures_of(state, id);
    const Character *character = character_get(state, id);
    if (character->master.n)
        return character->province.n ? figures->governor : figures->minister;
    if (character_force(state, id).n)
        return figures->commander;
    return character_post(state, id).n ? figures->viceroy : figures->administrator;
}

Fixed following_growth(const State *state, CharacterId id)
{
    const Character *character = character_get(state, id);
    if (!character_patron(state, id).n || character_is_head(state, id))
        return -fixed_mul(character->following, figures_of(state, id)->fading);
    Fixed ambition = character_craving(state, id, BOON_LAND) +
                     character_craving(state, id, BOON_OFFICE) +
                     character_craving(state, id, BOON_THRONE) - FIXED(2);
    Fixed appeal =
        fixed_muldiv(CLAMP(ambition, 0, FIXED(2)), ORDINARY_SKILL + character->skill[SKILL_CHARM],
                     2L * ORDINARY_SKILL);
    return MIN(fixed_mul(office_rate(state, id), appeal), FIXED_ONE - character->following);
}

PlanetId character_fief(const State *state, CharacterId id)
{
    HouseId patron = character_patron(state, id);
    if (!patron.n)
        return (PlanetId){0};
    PlanetId capital = house_get(state, patron)->capital, post = character_post(state, id),
             province = character_get(state, id)->province, best = {0};
    if (post.n && !SAME(post, capital))
        return post;
    EACH(held, house_holdings(state, patron))
        if (province.n && !SAME(*held, capital) &&
            SAME(colony_at(state, *held)->province, province) &&
            (!best.n || planet_get(state, *held)->population > planet_get(state, best)->population))
            best = *held;
    return best.n ? best : house_least_holding(state, patron, false);
}

Fixed character_entitlement(const State *state, CharacterId id)
{
    if (!id.n)
        return 0;
    const Character *character = character_get(state, id);
    Fixed least = figures_of(state, id)->entitled_above;
    if (character->following <= least || character_is_head(state, id) ||
        SAME(house_heir(state, character->house), id) || !character_fief(state, id).n)
        return 0;
    return fixed_div(character->following - least, FIXED_ONE - least);
}

int character_skill(const State *state, CharacterId id, Skill skill)
{
    const Character *character = character_get(state, id);
    return character->skill[skill] +
           (int)(fixed_mul(character->following, figures_of(state, id)->skill) / FIXED_ONE);
}
