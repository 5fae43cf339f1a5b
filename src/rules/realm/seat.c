#include "rules/realm/seat.h"

#include "rules/realm/ending.h"

bool game_is_over(const State *state)
{
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_is_played(house_get(state, id)) && !house_get(state, id)->ending)
            return false;
    return true;
}

bool game_has_ended_for_all(const State *state)
{
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_get(state, id)->seat && !house_get(state, id)->ending)
            return false;
    return true;
}

bool game_is_sealed(const State *state)
{
    return state_game(state)->ironman && !game_has_ended_for_all(state);
}

/* A seat leaves or moves, but not both. */
static Refusal once_check(const State *state, const Order *order)
{
    EACH(intent, house_intents(state, order->house))
        if (order->kind == ORDER_RECALL
                ? intent->kind == ORDER_RECALL && SAME(intent->recall.other, order->recall.other)
                : intent->kind == ORDER_LEAVE || intent->kind == ORDER_TAKE)
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return ALLOWED;
}

static Refusal leave_check(const State *state, const Order *order)
{
    if (!house_is_played(house_get(state, order->house)) || state_players(state) == 1)
        return (Refusal){REFUSAL_LAST_PLAYER};
    return once_check(state, order);
}

static Refusal recall_check(const State *state, const Order *order)
{
    return house_get(state, order->recall.other)->away ? once_check(state, order)
                                                       : (Refusal){REFUSAL_NOT_AWAY};
}

static Refusal take_check(const State *state, const Order *order)
{
    const House *own = house_get(state, order->house), *other = house_get(state, order->take.other);
    if (!own->seat || ending_result(own->ending) != RESULT_LOST || own->adopted)
        return (Refusal){REFUSAL_NOT_FALLEN};
    if (other->seat)
        return (Refusal){REFUSAL_SEATED};
    return other->capital.n ? once_check(state, order) : (Refusal){REFUSAL_LANDLESS};
}

const OrderRule leave_rule = {.check = leave_check, .is_unlisted = true};
const OrderRule recall_rule = {.check = recall_check, .is_unlisted = true};
const OrderRule take_rule = {.check = take_check, .is_unlisted = true};
