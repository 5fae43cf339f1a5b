#include "rules/realm/partner.h"

#include "rules/realm/pact.h"

static void count_inbound(const State *state, HouseId house, Partner *partner)
{
    bool is_above = house_commands(state, partner->house, house);
    EACH(id, house_domain(state, house)) {
        if (!is_above && house_commands(state, partner->house, planet_get(state, *id)->holder))
            continue;
        EACH(convoy, planet_convoys_due(state, *id)) {
            HouseId seller = planet_get(state, convoy->origin)->holder;
            if (house_commands(state, partner->house, seller) &&
                !(is_above && house_commands(state, house, seller)))
                partner->inbound[convoy->good] += convoy->amount;
        }
    }
}

static Partner terms_with(const State *state, HouseId house, HouseId other)
{
    const Pact *rights = pact_find(state, house, other, PACT_TRADE);
    return (Partner){other,
                     houses_dependence(state, house, other),
                     trade_terms(state, house, other),
                     trade_terms(state, other, house),
                     trade_barrier(state, other, house),
                     hubs_trade(state, house, other),
                     rights ? rights->until : 0};
}

Partner house_partner(const State *state, HouseId house, HouseId other)
{
    Partner partner = terms_with(state, house, other);
    count_inbound(state, house, &partner);
    return partner;
}

static Fixed stake_of(const Partner *partner)
{
    return MAX(partner->dependence.own, partner->dependence.theirs);
}

static int by_stake(const void *left, const void *right)
{
    const Partner *a = left, *b = right;
    return stake_of(a) != stake_of(b) ? COMPARE(stake_of(b), stake_of(a))
                                      : COMPARE(a->house.n, b->house.n);
}

static bool are_neighbours_in_rank(const State *state, HouseId house, HouseId other)
{
    HouseId liege = house_get(state, house)->liege, theirs = house_get(state, other)->liege;
    return !theirs.n || SAME(theirs, house) || SAME(theirs, liege) || SAME(other, liege);
}

static bool have_terms(const State *state, HouseId house, HouseId other)
{
    return trade_terms(state, house, other) || trade_terms(state, other, house) ||
           pact_find(state, house, other, PACT_TRADE);
}

Partners house_partners(Arena *arena, const State *state, HouseId house)
{
    ARRAY(Partner) found = {0};
    EACH(other, state_houses(state)) {
        bool is_bound = have_terms(state, house, *other);
        if (SAME(*other, house) || !(is_bound || are_neighbours_in_rank(state, house, *other)))
            continue;
        Partner partner = terms_with(state, house, *other);
        if (!is_bound && stake_of(&partner) < FIXED_ONE)
            continue;
        count_inbound(state, house, &partner);
        ARRAY_PUSH(&found, partner);
    }
    ARRAY_SORT(&found, by_stake);
    Partners partners = ARRAY_KEEP(Partners, arena, &found);
    ARRAY_FREE(&found);
    return partners;
}

Deal rights_deal(HouseId house, HouseId other)
{
    return (Deal){house, other, {{.kind = CLAUSE_TRADE, .asked = true}}, 1};
}

bool partner_wants_rights(const State *state, HouseId house, const Partner *partner)
{
    Deal deal = rights_deal(house, partner->house);
    return (!partner->is_connected || partner->rights_until || partner->barrier.by.n ||
            partner->theirs) &&
           !deal_check(state, &deal).kind;
}

bool partner_chief_good(const State *state, const Partner *partner, Good *good)
{
    Fixed most = 0;
    EACH_CHOICE(Good, each) {
        Fixed worth =
            fixed_mul(partner->dependence.bought[each], state->content->economy.prices[each]);
        if (worth > most) {
            most = worth;
            *good = each;
        }
    }
    return most;
}
