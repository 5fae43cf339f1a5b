#include "rules/realm/worth.h"

#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/industry.h"

static const Bargaining *figures_of(const State *state)
{
    return &state->content->bargaining;
}

Fixed house_point_price(const State *state, HouseId house)
{
    const Diplomacy *figures = &content_for(state, house)->diplomacy;
    return figures->point_price +
           fixed_mul(figures->point_price_per_power, house_get(state, house)->power);
}

/* A young world is valued for what it will grow to, and any other for the lodes that it works. */
Fixed world_worth(const State *state, PlanetId planet)
{
    const Content *content = state->content;
    Fixed income = planet_apparent_dues(state, planet);
    EACH_CHOICE(Good, good)
        income += lode_income(state, planet, good);
    return MAX(income, planet_prospects(state, planet, NULL)) * content->bargaining.horizon +
           fixed_mul(millions(planet_get(state, planet)->population), content->bargaining.world) +
           fixed_mul(content->court.holding_power, content->bargaining.votes_taken);
}

Fixed lode_relief(const State *state, HouseId house, PlanetId planet)
{
    const Content *content = state->content;
    Fixed relief = 0;
    EACH_CHOICE(Good, good)
        if (planet_has_lode(state, planet, good))
            relief += fixed_mul(
                lode_income(state, planet, good),
                MIN(2 * house_lack(state, house_sovereign(state, house), good), FIXED_ONE));
    return fixed_mul(relief, content->commerce.relief) * content->bargaining.horizon;
}

/* No craving makes a House pay what any other would sell for, or worlds could be bought and sold
 * for ever. */
Fixed world_gain(const State *state, HouseId house, PlanetId planet)
{
    const Bargaining *figures = figures_of(state);
    Fixed factor = (FIXED_ONE + house_craving(state, house, BOON_LAND)) / 2;
    if (!house_get(state, house)->capital.n)
        factor = fixed_mul(factor, figures->first_world);
    if (claim_to(state, house, RIGHT_WORLD, planet))
        factor = fixed_mul(factor, figures->claimed_world);
    return fixed_mul(world_worth(state, planet), MIN(factor, figures->world_given));
}

Fixed world_loss(const State *state, HouseId house, PlanetId planet)
{
    return fixed_mul(fixed_mul(world_worth(state, planet), figures_of(state)->world_given),
                     MAX(house_craving(state, house, BOON_LAND), FIXED_ONE));
}

Fixed tribute_worth(const State *state, HouseId vassal)
{
    return house_apparent_dues(state, vassal) * figures_of(state)->horizon;
}

Fixed levy_worth(const State *state, HouseId vassal)
{
    return fixed_mul(house_fleet_strength(state, vassal), figures_of(state)->levy_per_strength);
}

Fixed vassal_worth(const State *state, HouseId vassal)
{
    const Court *custom = &content_for(state, vassal)->court;
    return fixed_mul(tribute_worth(state, vassal), custom->tribute) +
           fixed_mul(levy_worth(state, vassal), custom->levy) +
           fixed_mul(house_realm_power(state, vassal), figures_of(state)->vassal);
}

static Fixed province_prize(const State *state, const Strife *strife)
{
    Fixed prize = 0;
    EACH(id, house_domain(state, house_sovereign(state, strife->foe)))
        if (SAME(colony_at(state, *id)->province, strife->planet))
            prize += world_gain(state, strife->house, *id);
    return prize;
}

Fixed strife_prize(const State *state, const Strife *strife)
{
    const Bargaining *figures = figures_of(state);
    HouseId house = strife->house;
    switch (strife->aim) {
    case AIM_CONQUEST:
        return world_gain(state, house, strife->planet) + lode_relief(state, house, strife->planet);
    case AIM_PROVINCE:
        return province_prize(state, strife);
    case AIM_OATH:
        return vassal_worth(state, strife->foe);
    case AIM_THRONE:
        return fixed_mul(fixed_mul(house_realm_power(state, strife->foe), figures->throne),
                         house_craving(state, house, BOON_THRONE));
    case AIM_FREEDOM:
        return fixed_mul(vassal_worth(state, house), house_craving(state, house, BOON_FREEDOM));
    case AIM_TERMS:
        break;
    }
    const House *own = house_get(state, house);
    return fixed_mul(fixed_mul(tribute_worth(state, house), own->tribute) +
                         fixed_mul(levy_worth(state, house), own->levy),
                     FIXED_ONE - content_for(state, house)->court.league_terms);
}

Fixed strife_stake(const State *state, const Strife *strife)
{
    PlanetId forfeit = strife_forfeit(state, strife);
    return war_cost(state, strife->house) + (forfeit.n ? world_worth(state, forfeit) : 0);
}

Fixed strife_worth(const State *state, const Strife *strife, Fixed odds)
{
    return fixed_mul(odds, strife_prize(state, strife)) -
           fixed_mul(FIXED_ONE - odds, strife_stake(state, strife));
}

Fixed war_cost(const State *state, HouseId house)
{
    return fixed_mul(house_get(state, house)->power, figures_of(state)->war);
}

Fixed claim_prize(const State *state, const Claim *claim)
{
    if (claim->right == RIGHT_WORLD)
        return world_gain(state, claim->house, claim->planet);
    if (claim->right == RIGHT_THRONE)
        return strife_prize(state, &(Strife){claim->house, claim->other, AIM_THRONE});
    return fixed_mul(house_point_price(state, claim->house),
                     content_for(state, claim->house)->diplomacy.clauses[CLAUSE_OFFICE]);
}

Fixed strength_ratio(const State *state, HouseId house, HouseId to)
{
    return fixed_div(house_realm_power(state, house), MAX(house_realm_power(state, to), FIXED_ONE));
}

static void fear(Danger *danger, const State *state, HouseId house, HouseId other, Fixed weight)
{
    Fixed level = MIN(fixed_mul(strength_ratio(state, other, house), weight), FIXED_ONE);
    if (level > danger->level)
        *danger = (Danger){other, level};
}

Danger house_danger(const State *state, HouseId house)
{
    const Fixed open_war = FIXED_ONE, menace = FIXED_ONE / 2;
    bool sovereign = !house_get(state, house)->liege.n;
    Danger danger = {0};
    EACH(strife, strife_all(state))
        if (house_commands(state, house, strife->foe) &&
            !house_commands(state, house, strife->house))
            fear(&danger, state, house, strife->house, open_war);
    EACH(claim, claim_all(state))
        if (SAME(claim->other, house) &&
            (claim->right == RIGHT_WORLD || claim->right == RIGHT_THRONE))
            fear(&danger, state, house, claim->house, menace);
    if (sovereign)
        EACH(other, state_sovereigns(state))
            if (!SAME(*other, house) &&
                house_get(state, *other)->votes > state->content->feuds.war_above)
                fear(&danger, state, house, *other, menace);
    return danger;
}
