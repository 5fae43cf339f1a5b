#include "rules/realm/strife.h"

#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/diet/standing.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/pact.h"
#include "rules/realm/worth.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"

const Strife *strife_of(const State *state, HouseId house, HouseId foe)
{
    EACH(strife, strife_between(state, house.n, house.n))
        if (!foe.n || SAME(strife->foe, foe))
            return strife;
    return NULL;
}

const Strife *strife_against(const State *state, HouseId house, HouseId other)
{
    EACH(strife, strife_between(state, house.n, house.n))
        if (SAME(strife->foe, other) || SAME(strife_leader(state, strife, DUTY_AGAINST), other))
            return strife;
    return NULL;
}

RefusalKind strife_check(const State *state, HouseId house, HouseId foe)
{
    if (state_game(state)->month < PEACEFUL_MONTHS)
        return REFUSAL_FIRST_YEAR;
    if (strife_against(state, house, foe) ||
        (SAME(house_get(state, house)->liege, foe) && league_strife(state, foe)))
        return REFUSAL_AT_STRIFE;
    if (strife_between(state, house.n, house.n).count >=
        content_for(state, house)->diplomacy.most_wars)
        return REFUSAL_TOO_MANY_WARS;
    return pact_find(state, house, foe, PACT_TRUCE) || pact_find(state, house, foe, PACT_ALLIANCE)
               ? REFUSAL_TRUCE
               : REFUSAL_NONE;
}

int thrones_fall_open(const State *state)
{
    return gale_calendar_end(state) - game_portion(state, state->content->diplomacy.open_claims);
}

/* Its league counts for the claimant, and not for it. */
Fixed throne_war_limit(const State *state, HouseId house, HouseId foe)
{
    Fixed league = house_league_against(state, foe).strength;
    return league + fixed_mul(house_realm_power(state, house) + league,
                              content_for(state, house)->diplomacy.throne_war_below);
}

RefusalKind foreign_claim_check(const State *state, HouseId house, HouseId foe)
{
    if (house_get(state, house)->liege.n || house_get(state, foe)->liege.n || SAME(house, foe))
        return REFUSAL_NOT_TWO_SOVEREIGNS;
    if (!throne_claim(state, house, foe) && !house_league_against(state, foe).strength)
        return REFUSAL_NO_LEAGUE;
    bool is_open =
        throne_claim(state, house, foe) && state_game(state)->month >= thrones_fall_open(state);
    if (!is_open && house_realm_power(state, foe) > throne_war_limit(state, house, foe))
        return REFUSAL_THRONE_SECURE;
    return league_strife(state, foe) ? REFUSAL_AT_STRIFE : strife_check(state, house, foe);
}

bool aim_is_of_rebels(WarAim aim)
{
    return aim == AIM_THRONE || aim == AIM_FREEDOM || aim == AIM_TERMS;
}

bool strife_is_revolt(const State *state, const Strife *strife)
{
    return aim_is_of_rebels(strife->aim) &&
           SAME(house_get(state, strife->house)->liege, strife->foe);
}

bool strife_is_foreign_claim(const State *state, const Strife *strife)
{
    return strife->aim == AIM_THRONE && !house_get(state, strife->house)->liege.n &&
           !house_get(state, strife->foe)->liege.n;
}

bool strife_has_rebel(const State *state, const Strife *strife, HouseId id)
{
    const House *house = house_get(state, id);
    if (!aim_is_of_rebels(strife->aim) || !SAME(house->liege, strife->foe))
        return false;
    return SAME(id, strife->house) || house->stance == STANCE_IN_LEAGUE ||
           (house->stance >= STANCE_COMPLAINING && !house_is_played(house) &&
            pact_find(state, id, strife->house, PACT_ALLIANCE));
}

bool strife_has_grounds(const State *state, const Strife *strife)
{
    if (strife->aim == AIM_THRONE || house_is_outlaw(state, strife->foe) ||
        pact_find(state, strife->house, strife->foe, PACT_AFFRONT))
        return true;
    EACH(claim, house_claims(state, strife->house)) {
        bool covers = claim->right == RIGHT_THRONE
                          ? SAME(claim->other, house_sovereign(state, strife->foe)) &&
                                !house_get(state, strife->house)->liege.n
                          : claim->right == RIGHT_WORLD &&
                                SAME(claim->planet, strife_objective(state, strife));
        if (covers && claim_is_ripe(state, claim))
            return true;
    }
    return false;
}

PlanetId strife_forfeit(const State *state, const Strife *strife)
{
    if (strife_is_revolt(state, strife))
        return house_get(state, strife->house)->capital;
    return strife->aim == AIM_THRONE ? house_least_holding(state, strife->house, false)
                                     : (PlanetId){0};
}

Fixed strife_longing(const State *state, const Strife *strife)
{
    static const Boon prizes[WarAim_COUNT] = {
        [AIM_CONQUEST] = BOON_LAND, [AIM_PROVINCE] = BOON_LAND,   [AIM_OATH] = BOON_THRONE,
        [AIM_THRONE] = BOON_THRONE, [AIM_FREEDOM] = BOON_FREEDOM, [AIM_TERMS] = BOON_CROWNS};
    Fixed longing = house_ambition(state, strife->house, prizes[strife->aim]);
    bool toward_throne = !house_get(state, strife->house)->liege.n &&
                         throne_claim(state, strife->house, house_sovereign(state, strife->foe));
    return toward_throne ? MAX(longing, house_ambition(state, strife->house, BOON_THRONE))
                         : longing;
}

Strife attack_strife(const State *state, const Order *order)
{
    static const WarAim aims[Prize_COUNT] = {[PRIZE_WORLD] = AIM_CONQUEST,
                                             [PRIZE_PROVINCE] = AIM_PROVINCE,
                                             [PRIZE_OATH] = AIM_OATH,
                                             [PRIZE_THRONE] = AIM_THRONE};
    PlanetId planet = order->attack.planet;
    Strife strife = {order->house, planet_get(state, planet)->holder, aims[order->attack.prize],
                     .siege = order->attack.siege};
    if (!strife.foe.n)
        return strife;
    if (strife.aim == AIM_CONQUEST || strife.aim == AIM_PROVINCE) {
        strife.planet = strife.aim == AIM_PROVINCE ? colony_at(state, planet)->province : planet;
        strife.foe = planet_get(state, strife.planet)->holder;
    }
    if (strife.aim == AIM_THRONE)
        strife.foe = house_sovereign(state, strife.foe);
    strife.just = (Flag)(strife.foe.n && strife_has_grounds(state, &strife));
    return strife;
}

/* Within a realm, only a world can be fought for, with grounds, and not with a House above. */
static RefusalKind private_war_check(const State *state, const Strife *strife)
{
    if (strife->aim != AIM_CONQUEST || house_commands(state, strife->foe, strife->house))
        return REFUSAL_NOT_FOREIGN;
    if (!content_for(state, strife->house)->feuds.private_war &&
        !house_commands(state, strife->house, strife->foe) && !house_is_outlaw(state, strife->foe))
        return REFUSAL_PRIVATE_WAR_BANNED;
    return unless(strife->just, REFUSAL_NO_GROUNDS);
}

static Refusal foreign_war_check(const State *state, const Strife *strife)
{
    HouseId sovereign = house_sovereign(state, strife->foe);
    PlanetId capital = house_get(state, sovereign)->capital;
    const Diplomacy *diplomacy = &content_for(state, strife->house)->diplomacy;
    Fixed most = diplomacy->oath_war_below;
    if (strife->aim != AIM_CONQUEST && house_get(state, strife->house)->liege.n)
        return (Refusal){REFUSAL_VASSALS_WAR};
    if (strife->aim == AIM_THRONE)
        return (Refusal){foreign_claim_check(state, strife->house, strife->foe),
                         .character = house_get(state, strife->foe)->head};
    if (strife->aim == AIM_PROVINCE && capital.n &&
        SAME(colony_at(state, capital)->province, strife->planet))
        return (Refusal){REFUSAL_HOME_PROVINCE};
    if (strife->aim == AIM_OATH && strength_ratio(state, strife->foe, strife->house) > most)
        return (Refusal){REFUSAL_TOO_STRONG, most * 100};
    return (Refusal){strife_check(state, strife->house, sovereign)};
}

Refusal strife_allowed(const State *state, const Strife *strife)
{
    if (!strife->foe.n)
        return (Refusal){REFUSAL_NOT_FOREIGN};
    if (strife->aim != AIM_THRONE && strife_is_revolt(state, strife))
        return (Refusal){strife_check(state, strife->house, strife->foe)};
    Refusal refusal =
        SAME(house_sovereign(state, strife->foe), house_sovereign(state, strife->house))
            ? (Refusal){private_war_check(state, strife)}
            : foreign_war_check(state, strife);
    if (!refusal.kind && !house_fleet_strength(state, strife->house))
        refusal.kind = REFUSAL_NO_SHIPS;
    return refusal.kind ? refusal : (Refusal){strife_check(state, strife->house, strife->foe)};
}

static Price attack_price(const State *state, const Order *order)
{
    const Diplomacy *diplomacy = &content_for(state, order->house)->diplomacy;
    HouseId foe = attack_strife(state, order).foe;
    Fixed crowns = foe.n ? fixed_mul(diplomacy->attack_price, house_get(state, foe)->power) : 0;
    if (order->attack.prize != PRIZE_WORLD)
        crowns = fixed_mul(crowns, diplomacy->great_war_price);
    return (Price){diplomacy->attack_points, FIXED(fixed_round(crowns))};
}

static Refusal attack_check(const State *state, const Order *order)
{
    Strife strife = attack_strife(state, order);
    Refusal refusal = strife_allowed(state, &strife);
    refusal.kind = refusal.kind ? refusal.kind : siege_check(state, order->house, strife.siege);
    if (!refusal.kind && house_has_ordered(state, order->house, ORDER_ATTACK))
        refusal.kind = REFUSAL_ALREADY_ORDERED;
    return refusal;
}

const OrderRule attack_rule = {.price = attack_price, .check = attack_check};
