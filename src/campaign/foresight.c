#include "campaign/foresight.h"

#include "rules/realm/strife.h"
#include "sim/imagine.h"
#include "sim/orders/order.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

/* Every sovereign has a turn within so many months, however many there are; and a game with more
 * than fit in them has only its greatest look ahead. */
enum { ROUND_MONTHS = 4 };

static int trials_of(const State *state)
{
    return state->content->ai_agendas.trials[state_game(state)->difficulty];
}

/* How many sovereigns that the AI plays have more votes. */
static int rank_of(const State *state, HouseId id)
{
    Fixed votes = house_get(state, id)->votes;
    int rank = 0;
    EACH(other, state_sovereigns(state)) {
        const House *house = house_get(state, *other);
        rank += !house->seat && (house->votes != votes ? house->votes > votes : other->n < id.n);
    }
    return rank;
}

static bool has_won(const State *state, const Strife *strife)
{
    return house_commands(state, strife->house,
                          strife->planet.n ? planet_get(state, strife->planet)->holder
                                           : strife->foe);
}

/* Nobody gives orders in it, and it is made of nothing but the seer's own snapshot. */
static bool wins(void *context, const Order *blow, const Strife *strife)
{
    const Seer *seer = context;
    const State *known = &seer->layer->state;
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, seer->layer, seer->world, seer->house, SNAPSHOT_WITH_HISTORY);
    World *trial = world_imagine(&snapshot);
    snapshot_free(&snapshot);
    /* It would save up for the blow. */
    house_edit(trial, seer->house)->treasury += order_price(&trial->state, blow).crowns;
    bool fights = !order_check(&trial->state, blow).kind;
    if (fights)
        order_apply(trial, *blow);
    for (int month = 0; fights && month < known->content->ai_agendas.trial_months; month++) {
        world_tick(trial, 1);
        fights = strife_of(&trial->state, strife->house, strife->foe);
    }
    bool won = has_won(&trial->state, strife);
    world_free(trial);
    return won;
}

Foresight foresight_of(Seer *seer)
{
    const State *known = &seer->layer->state;
    const House *house = house_get(known, seer->house);
    if (!trials_of(known) || house->liege.n || house->seat)
        return (Foresight){0};
    int rank = rank_of(known, seer->house), turn = state_game(known)->month % ROUND_MONTHS;
    bool has_turn = rank < trials_of(known) * ROUND_MONTHS && rank % ROUND_MONTHS == turn;
    return has_turn ? (Foresight){wins, seer} : (Foresight){0};
}

Foresight foresight_for_bot(Seer *seer)
{
    return state_game(&seer->layer->state)->month % ROUND_MONTHS ? (Foresight){0}
                                                                 : (Foresight){wins, seer};
}
