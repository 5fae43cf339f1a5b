#include "rules/realm/claim.h"

#include "rules/court/writ.h"
#include "rules/realm/pact.h"
#include "rules/worlds/distance.h"

ClaimSpan house_claims(const State *state, HouseId house)
{
    return claim_between(state, house.n, house.n);
}

const Claim *claim_to(const State *state, HouseId house, Right right, PlanetId planet)
{
    EACH(claim, house_claims(state, house))
        if (claim->right == right && SAME(claim->planet, planet))
            return claim;
    return NULL;
}

const Claim *throne_claim(const State *state, HouseId house, HouseId other)
{
    EACH(claim, house_claims(state, house))
        if (claim->right == RIGHT_THRONE && SAME(claim->other, other))
            return claim;
    return NULL;
}

const Claim *claim_against(const State *state, HouseId house, HouseId other)
{
    EACH(claim, house_claims(state, house))
        if (SAME(claim->other, other))
            return claim;
    return NULL;
}

const Claim *houses_feud(const State *state, HouseId a, HouseId b)
{
    const Claim *first = claim_against(state, a, b), *second = claim_against(state, b, a);
    if (!first || !second)
        return first ? first : second;
    return first->cause.n <= second->cause.n ? first : second;
}

bool claim_is_next(const State *state, const Claim *claim)
{
    const Claim *next = houses_feud(state, claim->house, claim->other);
    return SAME(next->house, claim->house) && next->right == claim->right &&
           SAME(next->planet, claim->planet);
}

int claim_ripens(const State *state, const Claim *claim)
{
    return claim->since + content_for(state, claim->house)->feuds.ripe_months;
}

bool claim_is_ripe(const State *state, const Claim *claim)
{
    return claim && claim_ripens(state, claim) <= state_game(state)->month;
}

bool claim_is_before(const State *state, const Claim *claim, HouseId judge)
{
    return claim->right != RIGHT_THRONE &&
           house_commands(state, judge, house_get(state, claim->house)->liege) &&
           house_commands(state, judge, house_get(state, claim->other)->liege);
}

bool claim_is_within_realm(const State *state, const Claim *claim)
{
    return SAME(house_sovereign(state, claim->house), house_sovereign(state, claim->other));
}

Claim contest_claim(const State *state, const Order *order)
{
    const Planet *planet = planet_get(state, order->contest.planet);
    Claim claim = {order->house, .right = order->contest.right, order->contest.planet,
                   state_game(state)->month};
    if (claim.right == RIGHT_WORLD)
        claim.other = planet->holder;
    if (claim.right == RIGHT_OFFICE && planet->viceroy.n)
        claim.other = character_get(state, planet->viceroy)->house;
    return claim;
}

static Price contest_price(const State *state, const Order *order)
{
    const Feuds *feuds = &content_for(state, order->house)->feuds;
    return (Price){feuds->contest_points, feuds->contest_price};
}

/* An office is contested with a fellow vassal, in the gift of a House above both. */
static bool is_contestable(const State *state, const Claim *claim)
{
    if (!claim->other.n || SAME(claim->other, claim->house))
        return false;
    return claim->right == RIGHT_WORLD
               ? !house_commands(state, claim->house, claim->other) &&
                     !house_commands(state, claim->other, claim->house)
               : claim_is_before(state, claim, planet_get(state, claim->planet)->holder);
}

static Refusal contest_check(const State *state, const Order *order)
{
    const Feuds *feuds = &content_for(state, order->house)->feuds;
    Claim claim = contest_claim(state, order);
    PlanetId capital = house_get(state, order->house)->capital;
    if (!is_contestable(state, &claim))
        return (Refusal){REFUSAL_NO_RIVAL};
    if (claim.right == RIGHT_WORLD && SAME(house_get(state, claim.other)->capital, claim.planet) &&
        claim_is_within_realm(state, &claim))
        return (Refusal){REFUSAL_FELLOWS_CAPITAL};
    if (claim_to(state, order->house, claim.right, claim.planet))
        return (Refusal){REFUSAL_ALREADY_SO};
    if (house_has_ordered(state, order->house, ORDER_CONTEST))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    int rest = house_get(state, order->house)->claims_again - claim.since;
    if (rest > 0 && claim_is_within_realm(state, &claim))
        return (Refusal){REFUSAL_CLAIMED_LATELY, FIXED(rest)};
    if (house_claims(state, order->house).count >= feuds->most_claims)
        return (Refusal){REFUSAL_TOO_MANY_CLAIMS, FIXED(feuds->most_claims)};
    if (pact_find(state, order->house, claim.other, PACT_TRUCE) ||
        pact_find(state, order->house, claim.other, PACT_ALLIANCE))
        return (Refusal){REFUSAL_TRUCE};
    if (claim.right == RIGHT_WORLD && !capital.n)
        return (Refusal){REFUSAL_NO_CAPITAL};
    if (claim.right == RIGHT_WORLD && planet_distance(state, capital, claim.planet) > feuds->reach)
        return (Refusal){REFUSAL_TOO_FAR, feuds->reach};
    return ALLOWED;
}

Fixed ruling_offence(const State *state, const Claim *claim, HouseId loser)
{
    const Feuds *feuds = &content_for(state, loser)->feuds;
    bool dispossessed = claim->right == RIGHT_WORLD && SAME(claim->other, loser);
    return fixed_mul(feuds->overruled, dispossessed ? feuds->dispossessed : FIXED_ONE);
}

static Price judge_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->feuds.judge_points};
}

static Refusal judge_check(const State *state, const Order *order)
{
    const Claim *claim = houses_feud(state, order->judge.other, order->judge.loser);
    if (!claim)
        return (Refusal){REFUSAL_NO_FEUD};
    if (!claim_is_before(state, claim, order->house))
        return (Refusal){REFUSAL_NOT_JUDGE};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_JUDGE &&
            houses_feud(state, intent->judge.other, intent->judge.loser) == claim)
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    if (writ_find(state, claim->other, order->house))
        return (Refusal){REFUSAL_WRIT_WAITS};
    return ALLOWED;
}

const OrderRule contest_rule = {.price = contest_price, .check = contest_check};
const OrderRule judge_rule = {.price = judge_price, .check = judge_check};
