#include "sim/realm/claim.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "sim/court/character.h"
#include "sim/court/office.h"
#include "sim/court/writ.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/worlds/holding.h"

void claim_lay(World *world, Claim claim, bool lost)
{
    const State *state = &world->state;
    EACH(known, house_claims(state, claim.house))
        if (known->right == claim.right && SAME(known->planet, claim.planet) &&
            SAME(known->other, claim.other))
            return;
    claim.since =
        state_game(state)->month - (lost ? content_for(state, claim.house)->feuds.ripe_months : 0);
    if (!lost)
        claim.cause = event_tell(world, (Event){OF_KIND(claim_laid, .right = claim.right),
                                                .audience = AUDIENCE_EVERYONE, .cause = claim.cause,
                                                .house = claim.house, .other = claim.other,
                                                .planet = claim.planet});
    claim_add(world, claim);
}

void claims_give_up(World *world, HouseId house, HouseId other)
{
    for (const Claim *claim; (claim = claim_against(&world->state, house, other));)
        claim_remove(world, claim);
}

void claim_lose(World *world, const Strife *strife)
{
    const State *state = &world->state;
    const Claim *claim = strife->aim == AIM_THRONE
                             ? throne_claim(state, strife->house, strife->foe)
                             : claim_to(state, strife->house, RIGHT_WORLD, strife->planet);
    if (claim)
        claim_remove(world, claim);
}

static void contest_resolve(World *world, const Order *order)
{
    Claim claim = contest_claim(&world->state, order);
    if (claim_is_within_realm(&world->state, &claim))
        house_edit(world, order->house)->claims_again =
            claim.since + content_for(&world->state, order->house)->feuds.rest_months;
    const Agenda *agenda = agenda_of(&world->state, order->house);
    claim.cause = agenda ? agenda->cause : (EventId){0};
    claim_lay(world, claim, false);
}

void ruling_enforce(World *world, HouseId holder, PlanetId planet, HouseId claimant, EventId cause)
{
    if (SAME(planet_get(&world->state, planet)->holder, holder))
        planet_hand_over(world, planet, claimant, EVENT_FORFEIT, cause);
}

/* A player is asked before a world is taken, and a discontented House may refuse. */
static void award_world(World *world, const Claim *claim, HouseId judge, EventId ruling)
{
    const State *state = &world->state;
    Writ writ = {claim->other, judge, .planet = claim->planet, claim->house, .cause = ruling};
    Dice dice = world_dice(world, "ruling defied", claim->other.n);
    if (house_get(state, claim->other)->seat)
        writ_serve(world, writ);
    else if (house_get(state, claim->other)->away ||
             dice_chance(&dice, house_refusal_chance(state, judge, claim->other)))
        writ_defy(world, &writ);
    else
        ruling_enforce(world, claim->other, claim->planet, claim->house, ruling);
}

static void award(World *world, const Claim *claim, HouseId judge, EventId ruling)
{
    const State *state = &world->state;
    if (claim->right == RIGHT_WORLD) {
        award_world(world, claim, judge, ruling);
        return;
    }
    const Planet *planet = claim->right == RIGHT_OFFICE ? planet_get(state, claim->planet) : NULL;
    CharacterId candidate =
        planet && planet->holder.n && !incumbent_check(state, planet->viceroy).kind
            ? house_candidate(state, planet->holder, claim->house, SKILL_ADMINISTRATION)
            : (CharacterId){0};
    if (candidate.n) {
        viceroy_appoint(world, claim->planet, candidate, ruling);
        world_reindex(world);
    }
}

/* A ruling ends the feud, and any war over it. */
static void judge_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    HouseId winner = order->judge.other, loser = order->judge.loser;
    const Claim *row = houses_feud(state, winner, loser);
    Claim claim = *row;
    claim_remove(world, row);
    EventId news =
        event_tell(world, (Event){OF_KIND(ruling, .right = claim.right, .loser = loser),
                                  .audience = AUDIENCE_EVERYONE, .cause = claim.cause,
                                  .house = order->house, .other = winner, .planet = claim.planet});
    const Feuds *feuds = &content_for(state, winner)->feuds;
    house_remember(
        world, (Deed){winner, order->house, DEED_UPHELD, .cause = news, .weight = feuds->upheld});
    house_remember(world, (Deed){loser, order->house, DEED_OVERRULED, .cause = news,
                                 .weight = ruling_offence(state, &claim, loser)});
    pact_make(world, winner, loser, PACT_TRUCE, news);
    if (claim.right == RIGHT_PRECEDENCE) {
        CharacterId humbled = house_get(state, loser)->head;
        Fixed prestige = MIN(feuds->precedence_prestige, character_get(state, humbled)->prestige);
        character_gain_prestige(world, humbled, -prestige);
        character_gain_prestige(world, house_get(state, winner)->head, prestige);
    }
    if (SAME(winner, claim.house))
        award(world, &claim, order->house, news);
}

static bool still_stands(const void *row, const void *context)
{
    const Claim *claim = row;
    const State *state = context;
    const House *house = house_get(state, claim->house), *other = house_get(state, claim->other);
    if (claim->right == RIGHT_THRONE)
        return !other->liege.n || SAME(house->liege, claim->other);
    if (state_game(state)->month >=
        claim->since + content_for(state, claim->house)->feuds.claim_months)
        return false;
    if (claim->right == RIGHT_PRECEDENCE)
        return house->liege.n && SAME(house->liege, other->liege);
    const Planet *planet = planet_get(state, claim->planet);
    if (claim->right == RIGHT_WORLD)
        return SAME(planet->holder, claim->other);
    return planet->viceroy.n && SAME(character_get(state, planet->viceroy)->house, claim->other) &&
           claim_is_before(state, claim, planet->holder);
}

/* The fellow vassal whose Power is next above a House's, or none. */
static HouseId next_in_power(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    HouseId next = {0};
    EACH(fellow, house_vassals(state, house->liege)) {
        Fixed power = house_get(state, *fellow)->power;
        if (power > house->power && (!next.n || power < house_get(state, next)->power))
            next = *fellow;
    }
    return next;
}

/* Each vassal has one month of the year in which to take offence. */
static void dispute_precedence(World *world, HouseId id)
{
    const State *state = &world->state;
    const House *house = house_get(state, id);
    if (!house->liege.n || house->seat || (state_game(state)->month + id.n) % 12 ||
        state_game(state)->month < PEACEFUL_MONTHS || house_claims(state, id).count)
        return;
    Dice dice = world_dice(world, "precedence", id.n);
    HouseId other = next_in_power(state, id);
    if (other.n && !houses_feud(state, id, other) && !pact_find(state, id, other, PACT_TRUCE) &&
        dice_chance(&dice, fixed_mul(content_for(state, id)->feuds.precedence,
                                     character_craving(state, house->head, BOON_HONOUR))))
        claim_lay(world, (Claim){id, other, RIGHT_PRECEDENCE}, false);
}

void claims_review(World *world)
{
    const State *state = &world->state;
    EACH(claim, claim_all(state)) {
        HouseId holder =
            claim->right == RIGHT_WORLD ? planet_get(state, claim->planet)->holder : (HouseId){0};
        if (holder.n && !SAME(holder, claim->house))
            claim_edit(world, claim)->other = holder;
    }
    world_filter(world, TABLE_CLAIM, still_stands, state);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        dispute_precedence(world, id);
}

const OrderResolver contest_resolver = {.round = ROUND_COURT, .resolve = contest_resolve};
const OrderResolver judge_resolver = {.round = ROUND_COURT, .resolve = judge_resolve};
