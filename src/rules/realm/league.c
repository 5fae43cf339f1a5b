#include "rules/realm/league.h"

#include "rules/court/opinion.h"
#include "rules/realm/claim.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"

League house_league_against(const State *state, HouseId liege)
{
    League league = {0};
    Fixed strongest = 0;
    EACH(vassal, house_vassals(state, liege)) {
        if (house_get(state, *vassal)->stance != STANCE_IN_LEAGUE)
            continue;
        Fixed power = house_realm_power(state, *vassal);
        league.strength += power;
        Fixed standing = throne_claim(state, *vassal, liege) ? AMOUNT_LIMIT + power : power;
        if (standing > strongest && !house_get(state, *vassal)->seat) {
            league.leader = *vassal;
            strongest = standing;
        }
    }
    return league;
}

WarAim house_aim(const State *state, HouseId leader)
{
    const House *house = house_get(state, leader);
    const Court *court = &content_for(state, leader)->court;
    Fixed throne = character_craving(state, house->head, BOON_THRONE),
          freedom = character_craving(state, house->head, BOON_FREEDOM);
    if (throne_claim(state, leader, house->liege) ||
        (throne > court->covetous_above && throne >= freedom))
        return AIM_THRONE;
    bool eased = house->tribute <= fixed_mul(court->tribute, court->league_terms);
    if (freedom > court->covetous_above)
        return AIM_FREEDOM;
    if (!eased)
        return AIM_TERMS;
    return freedom > throne ? AIM_FREEDOM : AIM_THRONE;
}

const Strife *league_strife(const State *state, HouseId liege)
{
    EACH(strife, strife_all(state))
        if (SAME(strife->foe, liege) &&
            (strife_is_revolt(state, strife) || strife_is_foreign_claim(state, strife)))
            return strife;
    return NULL;
}

/* A Head who cares little for the prize wants better odds, and one who is tired of serving accepts
 * worse with each year in league. */
Fixed league_nerve(const State *state, const Strife *strife)
{
    const Court *court = &content_for(state, strife->house)->court;
    Fixed longing = CLAMP(strife_longing(state, strife), court->least_longing, FIXED_ONE);
    bool restless = house_loyalty_ceiling(state, strife->house) < FIXED_ONE;
    int waited =
        restless ? state_game(state)->month - house_get(state, strife->house)->stance_since : 0;
    Fixed impatience =
        FIXED_ONE + MIN(court->league_impatience * waited / 12, court->most_impatience);
    return fixed_mul(strife_defence(state, strife, NULL),
                     fixed_div(court->league_dares, fixed_mul(longing, impatience)));
}

static Price concede_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.concede_points};
}

static Refusal concede_check(const State *state, const Order *order)
{
    const Strife *strife = league_strife(state, order->house);
    if (!strife || strife->aim == AIM_THRONE)
        return (Refusal){REFUSAL_NOTHING_TO_CONCEDE};
    if (strife->aim == AIM_FREEDOM && house_get(state, order->house)->away)
        return (Refusal){REFUSAL_ABSENT};
    return (Refusal){
        unless(!house_has_ordered(state, order->house, ORDER_CONCEDE), REFUSAL_ALREADY_ORDERED)};
}

const OrderRule concede_rule = {.price = concede_price, .check = concede_check};
