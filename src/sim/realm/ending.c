#include "sim/realm/ending.h"

#include "rules/realm/credit.h"
#include "rules/realm/ending.h"
#include "rules/realm/gale.h"
#include "sim/event.h"

void ending_reach(World *world, HouseId id, Ending ending, EventId cause)
{
    House *house = house_edit(world, id);
    if (!house->seat || house->ending)
        return;
    house->ending = ending;
    house->ended = state_game(&world->state)->month;
    house->score = house_score(&world->state, id, ending);
    event_tell(world, (Event){OF_KIND(ending, .ending = ending), .audience = AUDIENCE_EVERYONE,
                              .cause = cause, .house = id, .character = house->head});
}

static void judge_seat(World *world, HouseId id)
{
    const State *state = &world->state;
    const Game *game = state_game(state);
    House *house = house_edit(world, id);
    int grace = content_for(state, id)->endings.landless_months;
    house->landless_months = house_holdings(state, id).count ? 0 : house->landless_months + 1;
    if (house->landless_months == 1)
        event_tell(world, (Event){OF_KIND(landless, .months = grace), .audience = AUDIENCE_LIEGES,
                                  .house = id});

    if (house->landless_months > grace)
        ending_reach(world, id, ENDING_LANDLESS, (EventId){0});
    bool rules_all = house_domain(state, id).count == state_settled(state).count;
    house->dominion_months = rules_all ? house->dominion_months + 1 : 0;
    if (house->dominion_months == 1)
        event_tell(world,
                   (Event){OF_KIND(dominion_near, .months = house_months_to_dominion(state, id)),
                           .audience = AUDIENCE_EVERYONE, .house = id});
    if (rules_all && gale_any_passed(state) && !house_months_to_dominion(state, id) &&
        !house_debts(state, id))
        ending_reach(world, id, ENDING_DOMINION, (EventId){0});
    if (game->length && game->month >= game->length)
        ending_reach(world, id, ENDING_ENDURED, (EventId){0});
}

void endings_judge(World *world)
{
    EACH_ID(HouseId, id, state_ids(&world->state, TABLE_HOUSE)) {
        const House *house = house_get(&world->state, id);
        if (house->seat && !house->ending)
            judge_seat(world, id);
    }
}
