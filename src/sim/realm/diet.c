#include "sim/realm/diet.h"

#include "rules/realm/credit.h"
#include "rules/realm/diet.h"
#include "rules/realm/ending.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "sim/event.h"
#include "sim/realm/ending.h"

void diet_count(World *world)
{
    const State *state = &world->state;
    Electorate electorate = diet_electorate(state);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        house_edit(world, id)->votes = diet_tally(state, electorate, id, (HouseId){0}, NULL);
}

/* A House that began as a vassal wins if it has been free for long enough and owes nothing, or if
 * the `acclaimed` needed the votes that it pledged and has promised it a great sum. */
static void judge_former_vassal(World *world, HouseId id, HouseId acclaimed, EventId diet)
{
    const State *state = &world->state;
    const House *house = house_get(state, id);
    if (!house->began_sworn)
        return;
    const Promise *debt = acclaimed.n ? promise_find(state, acclaimed, id) : NULL;
    if (debt && !debt->overdue && debt->crowns >= state->content->court.kingmakers_due &&
        pact_find(state, id, acclaimed, PACT_VOTES) &&
        diet_tally(state, diet_electorate(state), acclaimed, id, NULL) < diet_majority(state))
        ending_reach(world, id, ENDING_KINGMAKER, diet);
    if (!house->liege.n && house->capital.n && !house_months_to_freedom(state, id) &&
        !house_debts(state, id))
        ending_reach(world, id, ENDING_FREE, diet);
}

void diet_meet(World *world)
{
    const State *state = &world->state;
    diet_count(world);
    int month = state_game(state)->month;
    bool may_confirm = gale_all_passed(state);
    if (month % 12 && !(may_confirm && gale_season(state, month - 1).end == month))
        return;

    HouseId leader = state_sovereigns(state).items[0];
    EACH(sovereign, state_sovereigns(state))
        if (house_get(state, *sovereign)->votes > house_get(state, leader)->votes)
            leader = *sovereign;
    Fixed votes = house_get(state, leader)->votes;
    bool confirms = may_confirm && votes >= diet_majority(state);
    EventId news =
        event_tell(world, (Event){OF_KIND(diet, .votes = votes, .confirmed = (Flag)confirms),
                                  .audience = AUDIENCE_EVERYONE, .house = leader});
    if (confirms)
        ending_reach(world, leader, ENDING_ACCLAIMED, news);
    for (int seat = 1; may_confirm && seat <= state_game(state)->seats; seat++)
        judge_former_vassal(world, state_seat_house(state, seat), confirms ? leader : (HouseId){0},
                            news);
}
