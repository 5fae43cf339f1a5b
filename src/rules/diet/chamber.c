#include "rules/diet/chamber.h"

#include "base/array.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/diet/sway.h"
#include "rules/orders/check.h"
#include "rules/realm/claim.h"
#include "rules/realm/haggle.h"

/* The most Houses that are listed for each motion about someone. */
enum { SUBJECTS_LISTED = 6 };

static int most_seats_first(const void *left, const void *right)
{
    const Voter *a = left, *b = right;
    return a->seats != b->seats ? COMPARE(b->seats, a->seats) : COMPARE(a->house.n, b->house.n);
}

Chamber motion_chamber(Arena *arena, const State *state, MotionId id)
{
    const Motion *motion = motion_get(state, id);
    int houses = state_count(state, TABLE_HOUSE), seated = 0;
    Voter *voters = ARENA_NEW(arena, Voter, houses);
    Count count = motion_count(state, motion, id, voters);
    bool is_tabled = motion->status == MOTION_TABLED;
    for (int i = 0; i < houses; i++)
        if (voters[i].seats && (is_tabled || ballot_find(state, voters[i].house, id)))
            voters[seated++] = voters[i];
    array_sort(voters, seated, sizeof *voters, most_seats_first);
    return (Chamber){{voters, seated},
                     is_tabled ? count
                               : (Count){motion->seats, motion->ayes, motion->noes, motion->ayes}};
}

Vote house_side(const State *state, HouseId house, MotionId id)
{
    const Order *ordered = vote_ordered(state, house, id);
    return ordered ? ordered->vote.vote
                   : motion_voter(state, motion_get(state, id), id, house).vote;
}

typedef struct Waverer {
    Voter voter;
    Fixed promise;
} Waverer;

static int most_promising_first(const void *left, const void *right)
{
    const Waverer *a = left, *b = right;
    return a->promise != b->promise ? COMPARE(b->promise, a->promise)
                                    : COMPARE(a->voter.house.n, b->voter.house.n);
}

Voters chamber_waverers(Arena *arena, const State *state, const Chamber *chamber, HouseId house,
                        Vote side)
{
    Fixed decided = state->content->diet.decided;
    ARRAY(Waverer) found = {0};
    EACH(voter, chamber->voters) {
        Fixed distance = decided - voter->leaning * vote_sign(side);
        if (!SAME(voter->house, house) && (side ? voter->vote != side : !voter->vote) &&
            distance < FIXED_ONE && distance > decided / 4)
            ARRAY_PUSH(&found, (Waverer){*voter, (voter->vote ? 0 : FIXED_MAX / 2) +
                                                     fixed_div(FIXED(voter->seats),
                                                               MAX(distance, decided))});
    }
    ARRAY_SORT(&found, most_promising_first);
    Voter *voters = ARENA_NEW(arena, Voter, found.count);
    for (int i = 0; i < found.count; i++)
        voters[i] = found.items[i].voter;
    Voters waverers = {voters, found.count};
    ARRAY_FREE(&found);
    return waverers;
}

static Fixed approach_chance(const State *state, const Voter *voter, const Order *order)
{
    if (order->kind != ORDER_URGE)
        return FIXED_ONE;
    Voter swayed =
        voter_swayed(state, *voter, urging_force(state, order) * vote_sign(order->urge.vote));
    return voter_chance(state, &swayed, order->urge.vote);
}

/* It goes after any that is as sure. */
static void add_approach(OrderSpan *sorted, Order *room, const State *state, const Voter *voter,
                         Order order)
{
    Fixed chance = approach_chance(state, voter, &order);
    int place = sorted->count++;
    for (; place && approach_chance(state, voter, &room[place - 1]) < chance; place--)
        room[place] = room[place - 1];
    room[place] = order;
}

OrderSpan voter_approaches(Arena *arena, const State *state, HouseId house, MotionId id,
                           const Voter *voter, Vote side)
{
    Order *room = ARENA_NEW(arena, Order, Means_COUNT + 1);
    OrderSpan approaches = {room};
    EACH_CHOICE(Means, means) {
        Deal deal = {house, voter->house, {ballot_clause(id, side, true)}, 1};
        if (means == MEANS_SECRET && !deal_check(state, &deal).kind &&
            deal_sweeten(state, &deal, house_sweeteners(state, house)))
            add_approach(&approaches, room, state, voter, deal_order(&deal));
        Order order =
            ORDER(house, urge, .other = voter->house, .vote = side, .motion = id, .means = means);
        if (!order_check_unpriced(state, &order).kind)
            add_approach(&approaches, room, state, voter, order);
    }
    return approaches;
}

static Fixed in_doubt(const Elector *elector)
{
    return fixed_mul(elector->voice, MIN(elector->chance, FIXED_ONE - elector->chance));
}

static int most_in_doubt_first(const void *left, const void *right)
{
    const Doubter *a = left, *b = right;
    Fixed first = in_doubt(&a->elector), second = in_doubt(&b->elector);
    return first != second ? COMPARE(second, first) : COMPARE(a->house.n, b->house.n);
}

Doubters crown_doubters(Arena *arena, const State *state, HouseId except)
{
    Doubter *doubters = ARENA_NEW(arena, Doubter, state_houses(state).count);
    Electorate all = diet_electorate(state);
    int count = 0;
    EACH(id, state_houses(state)) {
        doubters[count] = (Doubter){*id, crown_elector(state, all, *id)};
        count += !SAME(*id, except) && in_doubt(&doubters[count].elector) > 0;
    }
    array_sort(doubters, count, sizeof *doubters, most_in_doubt_first);
    return (Doubters){doubters, count};
}

typedef ARRAY(Proposition) PropositionList;

static bool add_draft(PropositionList *drafts, const State *state, Order order)
{
    Motion motion = order_motion(state, &order);
    if (motion_check(state, &motion).kind || motion_repeat_check(state, &motion).kind)
        return false;
    ARRAY_PUSH(drafts,
               (Proposition){order, motion, motion_count(state, &motion, (MotionId){0}, NULL),
                             motion_interest(state, &motion, order.house, NULL)});
    return true;
}

static int best_first(const void *left, const void *right)
{
    const Proposition *a = left, *b = right;
    int first = COMPARE(a->interest, 0), second = COMPARE(b->interest, 0);
    if (first != second)
        return COMPARE(second, first);
    if (a->count.hoped != b->count.hoped)
        return COMPARE(b->count.hoped, a->count.hoped);
    return a->motion.law.n != b->motion.law.n ? COMPARE(a->motion.law.n, b->motion.law.n)
                                              : COMPARE(a->motion.subject.n, b->motion.subject.n);
}

Propositions motions_possible(Arena *arena, const State *state, HouseId house)
{
    PropositionList drafts = {0};
    EACH_DEF(LawId, law, state->content, DEF_LAW)
        add_draft(&drafts, state,
                  statute_find(state, law) ? ORDER(house, repeal, .law = law)
                                           : ORDER(house, enact, .law = law));
    EACH(claim, house_claims(state, house))
        if (claim->right == RIGHT_WORLD)
            add_draft(&drafts, state, ORDER(house, confirm, .planet = claim->planet));
    int accused = 0;
    for (int sovereigns = 1; sovereigns >= 0; sovereigns--)
        EACH(id, state_houses(state))
            if ((house_get(state, *id)->liege.n == 0) == sovereigns && accused < SUBJECTS_LISTED &&
                house_offence(state, *id))
                accused += add_draft(&drafts, state, ORDER(house, outlaw, .other = *id)) +
                           add_draft(&drafts, state, ORDER(house, censure, .other = *id));
    EACH(id, state_sovereigns(state))
        if (SAME(*id, house) || house_is_candidate(state, *id))
            add_draft(&drafts, state, ORDER(house, nominate, .other = *id));
    ARRAY_SORT(&drafts, best_first);
    Propositions result = {
        arena_copy(arena, drafts.items, sizeof(Proposition) * (size_t)drafts.count), drafts.count};
    ARRAY_FREE(&drafts);
    return result;
}
