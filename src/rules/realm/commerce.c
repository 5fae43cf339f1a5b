#include "rules/realm/commerce.h"

#include "rules/orders/check.h"
#include "rules/realm/charter.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/market.h"

TradeTerms trade_terms(const State *state, HouseId house, HouseId other)
{
    if (pact_find(state, house, other, PACT_EMBARGO))
        return TERMS_EMBARGO;
    return pact_find(state, house, other, PACT_TARIFF) ? TERMS_TARIFF : TERMS_OPEN;
}

/* A House's terms bind all who are sworn under it, toward all who are under the other. Those of a
 * vassal toward one above it touch only that House's own worlds. */
static bool falls_between(const State *state, const Pact *pact, HouseId from, HouseId to)
{
    if (house_commands(state, pact->other, pact->house))
        return SAME(pact->other, to);
    return house_commands(state, pact->other, to) && !house_commands(state, pact->other, from);
}

static const Pact *terms_between(const State *state, HouseId from, HouseId to, PactKind kind)
{
    for (HouseId house = from; house.n; house = house_get(state, house)->liege)
        EACH(pact, pact_between(state, house.n, house.n))
            if (pact->kind == kind && falls_between(state, pact, from, to))
                return pact;
    return NULL;
}

/* One that has begun, and in which the first House's side has struck at the other's. */
static const Strife *war_on(const State *state, HouseId attacker, HouseId victim)
{
    for (; attacker.n; attacker = house_get(state, attacker)->liege)
        EACH(strife, strife_between(state, attacker.n, attacker.n))
            if (strife->war.n && !house_commands(state, attacker, victim) &&
                (SAME(strife->foe, victim) ||
                 (!house_get(state, attacker)->liege.n &&
                  SAME(house_sovereign(state, strife->foe), house_sovereign(state, victim)))))
                return strife;
    return NULL;
}

/* Trade rights hold even a vassal that withholds its tribute. */
static bool spites(const State *state, HouseId vassal, HouseId liege)
{
    return SAME(house_get(state, vassal)->liege, liege) && house_withholds_tribute(state, vassal) &&
           !pact_find(state, vassal, liege, PACT_TRADE);
}

Barrier trade_barrier(const State *state, HouseId seller, HouseId buyer)
{
    if (SAME(seller, buyer))
        return (Barrier){0};
    if (spites(state, seller, buyer))
        return (Barrier){seller, house_get(state, seller)->grievance};
    const Pact *embargo = terms_between(state, seller, buyer, PACT_EMBARGO);
    if (embargo)
        return (Barrier){embargo->house, embargo->cause};
    const Strife *war = war_on(state, seller, buyer);
    war = war ? war : war_on(state, buyer, seller);
    return war ? (Barrier){seller, war->war} : (Barrier){0};
}

Barrier good_barrier(const State *state, HouseId seller, HouseId buyer, Good good)
{
    const Charter *monopoly = SAME(seller, buyer) ? NULL : monopoly_over(state, buyer, good);
    Barrier barrier = monopoly ? trade_barrier(state, monopoly->holder, buyer) : (Barrier){0};
    return barrier.by.n ? barrier : trade_barrier(state, seller, buyer);
}

HouseId tariff_taker(const State *state, HouseId house, HouseId other)
{
    const Pact *tariff = terms_between(state, house, other, PACT_TARIFF);
    return tariff ? tariff->house : (HouseId){0};
}

bool hubs_trade(const State *state, HouseId house, HouseId other)
{
    HouseId ours = house_sovereign(state, house), theirs = house_sovereign(state, other);
    return SAME(ours, theirs) || pact_find(state, ours, theirs, PACT_TRADE) ||
           pact_find(state, house, other, PACT_TRADE);
}

static Surplus surplus_apart_from(const State *state, HouseId house, HouseId other)
{
    Surplus surplus = worlds_surplus(state, house_domain(state, house));
    if (house_commands(state, house, other)) {
        Surplus within = worlds_surplus(state, house_domain(state, other));
        EACH_CHOICE(Good, good)
            surplus.of[good] -= within.of[good];
    }
    return surplus;
}

static bool are_in_range(const State *state, HouseId house, HouseId other)
{
    PlanetId here = house_get(state, house)->capital, there = house_get(state, other)->capital;
    return here.n && there.n &&
           planet_distance(state, here, there) <= state->content->commerce.range;
}

Dependence houses_dependence(const State *state, HouseId house, HouseId other)
{
    const Content *content = state->content;
    Dependence dependence = {0};
    if (!are_in_range(state, house, other))
        return dependence;
    Surplus ours = surplus_apart_from(state, house, other),
            theirs = surplus_apart_from(state, other, house);
    EACH_CHOICE(Good, good) {
        Fixed bought = dependence.bought[good] = MAX(MIN(-ours.of[good], theirs.of[good]), 0),
              sold = dependence.sold[good] = MAX(MIN(ours.of[good], -theirs.of[good]), 0);
        Fixed price = content->economy.prices[good],
              relief = fixed_mul(price, content->commerce.relief);
        dependence.own += fixed_mul(bought, relief) + fixed_mul(sold, price);
        dependence.theirs += fixed_mul(sold, relief) + fixed_mul(bought, price);
    }
    return dependence;
}

static bool has_market(const State *state, HouseId house)
{
    EACH(id, house_holdings(state, house))
        if (SAME(colony_at(state, *id)->hub, *id))
            return true;
    return !house_get(state, house)->liege.n;
}

/* Whether a barrier between the two would outlast new rights, being some third House's. */
static bool is_barred_by_another(const State *state, HouseId seller, HouseId buyer)
{
    HouseId by = trade_barrier(state, seller, buyer).by;
    return by.n && !SAME(by, seller);
}

/* A House that has other partners gains the less from one more. */
Dependence trade_opened(const State *state, HouseId house, HouseId other)
{
    bool is_barred = trade_terms(state, house, other) == TERMS_EMBARGO ||
                     trade_terms(state, other, house) == TERMS_EMBARGO ||
                     spites(state, house, other) || spites(state, other, house);
    bool is_foreign = !SAME(house_sovereign(state, house), house_sovereign(state, other));
    const Pact *rights = pact_find(state, house, other, PACT_TRADE);
    bool opens = is_foreign ? (rights || !hubs_trade(state, house, other)) &&
                                  has_market(state, house) && has_market(state, other)
                            : is_barred;
    if (!opens || is_barred_by_another(state, house, other) ||
        is_barred_by_another(state, other, house))
        return (Dependence){0};
    Dependence dependence = houses_dependence(state, house, other);
    dependence.own /= MAX(house_pact_count(state, house, PACT_TRADE) + !rights, 1);
    dependence.theirs /= MAX(house_pact_count(state, other, PACT_TRADE) + !rights, 1);
    return dependence;
}

Fixed tariff_yield(const State *state, HouseId house, HouseId other)
{
    const Content *content = content_for(state, house);
    Dependence dependence = houses_dependence(state, house, other);
    Fixed worth = 0;
    EACH_CHOICE(Good, good)
        worth += fixed_mul(dependence.bought[good] + dependence.sold[good],
                           content->economy.prices[good]);
    return hubs_trade(state, house, other) ? fixed_mul(worth, content->commerce.tariff) : 0;
}

static int months_left(const State *state, const Pact *pact)
{
    return pact ? MAX(pact->until - state_game(state)->month, 0) : 0;
}

int rights_months_gained(const State *state, HouseId house, HouseId other)
{
    return MAX(content_for(state, house)->diplomacy.pact_months -
                   months_left(state, pact_find(state, house, other, PACT_TRADE)),
               0);
}

Fixed tariff_prospect(const State *state, HouseId house, HouseId other)
{
    int months = months_left(state, pact_find(state, house, other, PACT_TARIFF));
    return months ? tariff_yield(state, house, other) * months : 0;
}

int terms_age(const State *state, HouseId house, HouseId other)
{
    PactKind kind = trade_terms(state, house, other) == TERMS_TARIFF ? PACT_TARIFF : PACT_EMBARGO;
    return content_for(state, house)->diplomacy.pact_months -
           months_left(state, pact_find(state, house, other, kind));
}

Fixed ransom_share(const State *state, HouseId house, HouseId other)
{
    const Commerce *figures = &content_for(state, other)->commerce;
    if (!trade_terms(state, other, house))
        return FIXED_ONE;
    return terms_age(state, other, house) < figures->ransom_months ? 0 : figures->ransom;
}

const Pact *rights_broken_by(const State *state, HouseId house, HouseId other, TradeTerms terms)
{
    const Pact *rights = terms ? pact_find(state, house, other, PACT_TRADE) : NULL;
    return rights && (terms == TERMS_EMBARGO || rights->price) ? rights : NULL;
}

Fixed house_lack(const State *state, HouseId house, Good good)
{
    Fixed made = 0, needed = 0;
    EACH(id, house_domain(state, house)) {
        made += colony_at(state, *id)->made[good];
        needed += colony_at(state, *id)->needed[good];
    }
    return fixed_div(MAX(needed - made, 0), needed);
}

static Price trade_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->commerce.terms_points};
}

static Refusal trade_check(const State *state, const Order *order)
{
    HouseId other = order->trade.other;
    if (SAME(order->house, other))
        return (Refusal){REFUSAL_OWN_HOUSE};
    if (trade_terms(state, order->house, other) == order->trade.terms)
        return (Refusal){REFUSAL_ALREADY_SO};
    if (order->trade.terms && !house_domain(state, other).count)
        return (Refusal){REFUSAL_LANDLESS};
    if (order->trade.terms && !house_domain(state, order->house).count)
        return (Refusal){REFUSAL_NO_CAPITAL};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_TRADE && SAME(intent->trade.other, other))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return ALLOWED;
}

const OrderRule trade_rule = {.price = trade_price, .check = trade_check};
