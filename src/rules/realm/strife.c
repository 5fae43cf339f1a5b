#include "rules/realm/strife.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"

const Strife *strife_of(const State *state, HouseId house, HouseId foe)
{
    EACH(strife, strife_between(state, house.n, house.n))
        if (!foe.n || SAME(strife->foe, foe))
            return strife;
    return NULL;
}

RefusalKind strife_check(const State *state, HouseId house, HouseId foe)
{
    if (state_game(state)->month < PEACEFUL_MONTHS)
        return REFUSAL_FIRST_YEAR;
    if (strife_of(state, house, (HouseId){0}))
        return REFUSAL_AT_STRIFE;
    return pact_find(state, house, foe, PACT_TRUCE) || pact_find(state, house, foe, PACT_ALLIANCE)
               ? REFUSAL_TRUCE
               : REFUSAL_NONE;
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
        if (power > strongest && !house_get(state, *vassal)->seat) {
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

static bool is_revolt(const Strife *strife)
{
    return strife->aim != AIM_CONQUEST;
}

static bool is_rebel(const State *state, const Strife *strife, HouseId id)
{
    const House *house = house_get(state, id);
    return SAME(id, strife->house) ||
           (SAME(house->liege, strife->foe) && house->stance == STANCE_IN_LEAGUE);
}

/* The liege's own officers who are of a rebel House, and love it the more. */
static Fixed turncoats(const State *state, const Strife *strife)
{
    Fixed power = 0;
    EACH(vassal, house_vassals(state, strife->foe))
        if (is_rebel(state, strife, *vassal))
            EACH(id, house_members(state, *vassal))
                if (SAME(character_employer(state, *id), strife->foe) &&
                    character_opinion(state, *id, *vassal, NULL) >
                        character_opinion(state, *id, strife->foe, NULL))
                    power += character_power(state, *id, NULL);
    return power;
}

/* Nobody comes who is bound to the other side, or is counted among its own already. */
static void tally_allies(Tally *side, const State *state, HouseId house, HouseId against)
{
    Fixed share = content_for(state, house)->diplomacy.allied_share;
    EACH(pact, pact_between(state, house.n, house.n)) {
        HouseId ally = pact->other;
        bool bound = house_commands(state, against, ally) || house_commands(state, ally, against) ||
                     pact_find(state, ally, against, PACT_ALLIANCE);
        bool comes = pact->kind == PACT_ALLIANCE ||
                     (pact->kind == PACT_BACKING && SAME(house_get(state, house)->liege, against));
        if (comes && !bound && !house_commands(state, house, ally))
            tally_apply(side, (Term){TERM_ALLY, ally.n,
                                     .amount = fixed_mul(share, house_realm_power(state, ally))});
    }
}

Fixed strife_attack(const State *state, const Strife *strife, Breakdown *why)
{
    Tally attack = {.why = why};
    if (is_revolt(strife)) {
        EACH(vassal, house_vassals(state, strife->foe))
            if (is_rebel(state, strife, *vassal))
                tally_apply(&attack, (Term){TERM_REBEL, vassal->n,
                                            .amount = house_realm_power(state, *vassal)});
        tally_add(&attack, TERM_TURNCOATS, turncoats(state, strife));
    } else {
        tally_add(&attack, TERM_OWN_POWER, house_get(state, strife->house)->power);
        tally_add(&attack, TERM_LEVIES,
                  fixed_mul(house_levies(state, strife->house, (HouseId){0}),
                            content_for(state, strife->house)->diplomacy.levies_abroad));
    }
    tally_allies(&attack, state, strife->house, strife->foe);
    /* Those who want only to leave can wait for their liege to come to them. */
    if (strife->aim == AIM_FREEDOM)
        tally_scale(&attack, TERM_HOME_GROUND,
                    content_for(state, strife->house)->diplomacy.home_ground);
    return tally_end(&attack, FIXED_ONE, FIXED_MAX);
}

/* Against another realm, a House is defended by its whole realm. */
Fixed strife_defence(const State *state, const Strife *strife, Breakdown *why)
{
    HouseId sovereign = house_sovereign(state, strife->foe);
    HouseId defender = is_revolt(strife) || house_commands(state, sovereign, strife->house)
                           ? strife->foe
                           : sovereign;
    Tally defence = tally_begin(why, TERM_OWN_POWER, house_get(state, defender)->power);
    tally_add(&defence, TERM_LEVIES, house_levies(state, defender, strife->house));
    if (is_revolt(strife))
        tally_add(&defence, TERM_TURNCOATS, -turncoats(state, strife));
    tally_allies(&defence, state, defender, strife->house);
    if (!is_revolt(strife))
        tally_scale(&defence, TERM_HOME_GROUND,
                    content_for(state, defender)->diplomacy.home_ground);
    tally_house_effects(&defence, state, defender, STAT_MUSTER);
    return tally_end(&defence, FIXED_ONE, FIXED_MAX);
}

Fixed strife_odds(const State *state, const Strife *strife)
{
    return contest_odds(strife_attack(state, strife, NULL), strife_defence(state, strife, NULL));
}

Strife attack_strife(const State *state, const Order *order)
{
    return (Strife){order->house, planet_get(state, order->planet)->holder, AIM_CONQUEST,
                    order->planet};
}

Price attack_price(const State *state, const Order *order)
{
    const Diplomacy *diplomacy = &content_for(state, order->house)->diplomacy;
    HouseId holder = planet_get(state, order->planet)->holder;
    Fixed power = holder.n ? house_get(state, holder)->power : 0;
    return (Price){diplomacy->attack_points,
                   FIXED(fixed_round(fixed_mul(diplomacy->attack_price, power)))};
}

Refusal attack_check(const State *state, const Order *order)
{
    HouseId holder = planet_get(state, order->planet)->holder;
    if (!holder.n || SAME(house_sovereign(state, holder), house_sovereign(state, order->house)))
        return (Refusal){REFUSAL_NOT_FOREIGN};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_ATTACK)
            return (Refusal){REFUSAL_AT_STRIFE};
    RefusalKind kind = strife_check(state, order->house, holder);
    return (Refusal){kind ? kind
                          : strife_check(state, order->house, house_sovereign(state, holder))};
}
