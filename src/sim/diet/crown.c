#include "sim/diet/crown.h"

#include "base/array.h"
#include "base/memory.h"
#include "rules/diet/apportion.h"
#include "rules/diet/crown.h"
#include "rules/realm/credit.h"
#include "rules/realm/ending.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "sim/event.h"
#include "sim/realm/ending.h"

enum { QUARTER = 3 };

static void add_votes(Fixed *votes, const Elector *elector)
{
    votes[elector->sovereign.n] += elector_gives(elector, elector->sovereign);
    if (elector->chance && !SAME(elector->suitor, elector->sovereign))
        votes[elector->suitor.n] += elector_gives(elector, elector->suitor);
}

void diet_count(World *world)
{
    const State *state = &world->state;
    Electorate all = diet_apportion(world);
    Fixed *votes = NEW(Fixed, state_count(state, TABLE_HOUSE) + 1);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        Elector elector = crown_elector(state, all, id);
        add_votes(votes, &elector);
    }
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        house_edit(world, id)->votes = MIN(votes[id.n], FIXED_ONE);
    free(votes);
}

/* It turns to another candidate only once that one would have more of it than the last has. */
static void lean(World *world, HouseId id, HouseIds candidates)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    HouseId best = {0};
    Fixed most = 0, present = 0, pace = content_for(state, id)->diet.leaning_pace;
    EACH(candidate, candidates) {
        Fixed target = crown_leaning_target(state, id, *candidate, NULL);
        present = SAME(*candidate, house->suitor) ? target : present;
        best = target > most ? *candidate : best;
        most = MAX(most, target);
    }
    house->leaning = fixed_toward(house->leaning, present, pace);
    if (fixed_mul(most, pace) > house->leaning) {
        house->suitor = best;
        house->leaning = fixed_mul(most, pace);
    } else if (!present && house->leaning < PERCENT(1)) {
        house->suitor = (HouseId){0};
        house->leaning = 0;
    }
}

static void houses_lean(World *world)
{
    const State *state = &world->state;
    ARRAY(HouseId) candidates = {0};
    EACH(id, state_sovereigns(state))
        if (house_is_candidate(state, *id))
            ARRAY_PUSH(&candidates, *id);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if ((state_game(state)->month + id.n) % QUARTER == 0)
            lean(world, id, (HouseIds){candidates.items, candidates.count});
    ARRAY_FREE(&candidates);
}

/* How a House votes on the day. */
static Elector elector_today(const World *world, Electorate all, HouseId id)
{
    Dice dice = world_dice(world, "crown", id.n);
    return elector_decided(crown_elector(&world->state, all, id), &dice);
}

/* Who had the most votes on the day, and how many. */
typedef struct Returns {
    HouseId leader;
    Fixed votes;
} Returns;

static Returns count_returns(const World *world, Electorate all)
{
    const State *state = &world->state;
    Fixed *votes = NEW(Fixed, state_count(state, TABLE_HOUSE) + 1);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        Elector elector = elector_today(world, all, id);
        add_votes(votes, &elector);
    }
    Returns returns = {.votes = -1};
    EACH(id, state_sovereigns(state))
        if (votes[id->n] > returns.votes)
            returns = (Returns){*id, MIN(votes[id->n], FIXED_ONE)};
    free(votes);
    return returns;
}

static bool made_king(const World *world, Electorate all, HouseId id, Returns returns)
{
    const State *state = &world->state;
    const Promise *debt = promise_find(state, returns.leader, id);
    Elector elector = elector_today(world, all, id);
    return debt && !debt->overdue && debt->crowns >= state->content->court.kingmakers_due &&
           pact_find(state, id, returns.leader, PACT_VOTES) &&
           returns.votes >= diet_majority(state) &&
           returns.votes - elector_gives(&elector, returns.leader) < diet_majority(state);
}

/* A House that began as a vassal wins if it has been free for long enough and owes nothing, or if
 * the acclaimed needed the votes that it pledged and has promised it a great sum. */
static void decide(World *world)
{
    const State *state = &world->state;
    Electorate all = diet_electorate(state);
    Returns returns = count_returns(world, all);
    bool confirms = returns.votes >= diet_majority(state);
    EventId news = event_tell(
        world, (Event){OF_KIND(diet, .votes = returns.votes, .confirmed = (Flag)confirms),
                       .audience = AUDIENCE_EVERYONE, .house = returns.leader});
    if (confirms)
        ending_reach(world, returns.leader, ENDING_ACCLAIMED, news);
    for (int seat = 1; seat <= state_game(state)->seats; seat++) {
        HouseId id = state_seat_house(state, seat);
        const House *house = house_get(state, id);
        if (!house->began_sworn)
            continue;
        if (made_king(world, all, id, returns))
            ending_reach(world, id, ENDING_KINGMAKER, news);
        if (!house->liege.n && house->capital.n && !house_months_to_freedom(state, id) &&
            !house_debts(state, id))
            ending_reach(world, id, ENDING_FREE, news);
    }
}

void crown_contest(World *world)
{
    const State *state = &world->state;
    houses_lean(world);
    diet_count(world);

    int month = state_game(state)->month;
    if (gale_all_passed(state)) {
        if (month % 12 == 0 || gale_season(state, month - 1).end == month)
            decide(world);
    } else if (month % 12 == 0) {
        HouseId leader = diet_leader(state, (HouseId){0});
        event_tell(world, (Event){OF_KIND(diet, .votes = house_get(state, leader)->votes),
                                  .audience = AUDIENCE_EVERYONE, .house = leader});
    }
}
