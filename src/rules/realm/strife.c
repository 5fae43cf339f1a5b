#include "rules/realm/strife.h"

#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/war/force.h"

const Strife *strife_of(const State *state, HouseId house, HouseId foe)
{
    EACH(strife, strife_between(state, house.n, house.n))
        if (!foe.n || SAME(strife->foe, foe))
            return strife;
    return NULL;
}

const Strife *strife_against(const State *state, HouseId house, HouseId other)
{
    const Strife *strife = strife_of(state, house, (HouseId){0});
    bool opposes = strife && (SAME(strife->foe, other) ||
                              SAME(strife_leader(state, strife, DUTY_AGAINST), other));
    return opposes ? strife : NULL;
}

/* A league speaks with one voice. */
static bool league_has_spoken(const State *state, HouseId liege)
{
    EACH(strife, strife_all(state))
        if (SAME(strife->foe, liege) && strife->aim != AIM_CONQUEST)
            return true;
    return false;
}

RefusalKind strife_check(const State *state, HouseId house, HouseId foe)
{
    if (state_game(state)->month < PEACEFUL_MONTHS)
        return REFUSAL_FIRST_YEAR;
    if (strife_of(state, house, (HouseId){0}))
        return REFUSAL_AT_STRIFE;
    if (SAME(house_get(state, house)->liege, foe) && league_has_spoken(state, foe))
        return REFUSAL_AT_STRIFE;
    return pact_find(state, house, foe, PACT_TRUCE) || pact_find(state, house, foe, PACT_ALLIANCE)
               ? REFUSAL_TRUCE
               : REFUSAL_NONE;
}

RefusalKind foreign_claim_check(const State *state, HouseId house, HouseId foe)
{
    if (house_get(state, house)->liege.n || house_get(state, foe)->liege.n || SAME(house, foe))
        return REFUSAL_NOT_TWO_SOVEREIGNS;
    if (!house_league_against(state, foe).strength)
        return REFUSAL_NO_LEAGUE;
    return league_has_spoken(state, foe) ? REFUSAL_AT_STRIFE : strife_check(state, house, foe);
}

League house_league_against(const State *state, HouseId liege)
{
    League league = {0};
    Fixed strongest = 0;
    EACH(vassal, house_vassals(state, liege)) {
        if (house_get(state, *vassal)->stance != STANCE_IN_LEAGUE)
            continue;
        Fixed power = house_realm_power(state, *vassal);
        league.strength += power;
        if (power > strongest && !house_is_played(house_get(state, *vassal))) {
            league.leader = *vassal;
            strongest = power;
        }
    }
    return league;
}

Aim house_aim(const State *state, HouseId leader)
{
    CharacterId head = house_get(state, leader)->head;
    return character_craving(state, head, BOON_FREEDOM) >
                   character_craving(state, head, BOON_THRONE)
               ? AIM_FREEDOM
               : AIM_THRONE;
}

Fixed strife_longing(const State *state, const Strife *strife)
{
    static const Boon prizes[Aim_COUNT] = {
        [AIM_THRONE] = BOON_THRONE, [AIM_FREEDOM] = BOON_FREEDOM, [AIM_CONQUEST] = BOON_LAND};
    return house_ambition(state, strife->house, prizes[strife->aim]);
}

Strife attack_strife(const State *state, const Order *order)
{
    return (Strife){order->house, planet_get(state, order->attack.planet)->holder, AIM_CONQUEST,
                    order->attack.planet, order->attack.siege};
}

static Price attack_price(const State *state, const Order *order)
{
    const Diplomacy *diplomacy = &content_for(state, order->house)->diplomacy;
    HouseId holder = planet_get(state, order->attack.planet)->holder;
    Fixed power = holder.n ? house_get(state, holder)->power : 0;
    return (Price){diplomacy->attack_points,
                   FIXED(fixed_round(fixed_mul(diplomacy->attack_price, power)))};
}

static Refusal attack_check(const State *state, const Order *order)
{
    HouseId holder = planet_get(state, order->attack.planet)->holder;
    if (!holder.n || SAME(house_sovereign(state, holder), house_sovereign(state, order->house)))
        return (Refusal){REFUSAL_NOT_FOREIGN};
    if (!house_fleet_strength(state, order->house))
        return (Refusal){REFUSAL_NO_SHIPS};
    if (house_has_ordered(state, order->house, ORDER_ATTACK))
        return (Refusal){REFUSAL_AT_STRIFE};
    RefusalKind kind = strife_check(state, order->house, holder);
    return (Refusal){kind ? kind
                          : strife_check(state, order->house, house_sovereign(state, holder))};
}

bool strife_is_foreign_claim(const State *state, const Strife *strife)
{
    return strife->aim == AIM_THRONE && !house_get(state, strife->house)->liege.n &&
           !house_get(state, strife->foe)->liege.n;
}

bool strife_has_rebel(const State *state, const Strife *strife, HouseId id)
{
    const House *house = house_get(state, id);
    return strife->aim != AIM_CONQUEST && SAME(house->liege, strife->foe) &&
           (SAME(id, strife->house) || house->stance == STANCE_IN_LEAGUE);
}

const OrderRule attack_rule = {.price = attack_price, .check = attack_check};
