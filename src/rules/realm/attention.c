#include "rules/realm/attention.h"

#include "rules/diet/motion.h"
#include "rules/orders/check.h"
#include "rules/realm/policy.h"
#include "rules/scenario/scenario.h"

/* The months before a sitting at which a wait stops for it: the last but one in which votes can be
 * bought, since an offer to a player takes that long. */
enum { SITTING_NOTICE = 2 };

static bool is_usual(Stop stop)
{
    return stop < STOP_MATTERS;
}

static bool stands_to_stop(const State *state, HouseId house, Stop stop)
{
    return is_usual(stop) != (house_get(state, house)->stop_reversed[stop] == FLAG_YES);
}

const Order *stop_ordered(const State *state, HouseId house, Stop stop)
{
    EACH(intent, house_intents(state, house))
        if ((intent->kind == ORDER_HEED || intent->kind == ORDER_IGNORE) &&
            intent->heed.stop == stop)
            return intent;
    return NULL;
}

bool house_stops_for(const State *state, HouseId house, Stop stop)
{
    return stands_to_stop(state, house, stop) != (stop_ordered(state, house, stop) != NULL);
}

static bool concerns(const Event *event, HouseId house)
{
    if (event->kind == EVENT_STANCE_WORSE && event->stance_worse.stance < STANCE_IN_LEAGUE)
        return false;
    if (event->kind == EVENT_URGED)
        return SAME(event->other, house);
    switch (event_traits(event->kind).alarms) {
    case ALARMS_NOBODY:
        return false;
    case ALARMS_HOUSE:
        return SAME(event->house, house);
    case ALARMS_PARTIES:
        return SAME(event->house, house) || SAME(event->other, house);
    case ALARMS_EVERYONE:
        break;
    }
    return true;
}

const Matter *house_lapsing_matter(const State *state, HouseId house)
{
    EACH(matter, matter_between(state, house.n, house.n)) {
        bool lapses = matter->open && matter->due <= state_game(state)->month + 1;
        EACH(intent, house_intents(state, house))
            lapses &= !SAME(ORDER_ARGUMENT(intent, MatterKindId), matter->kind);
        if (lapses)
            return matter;
    }
    return NULL;
}

static Need deadline_need(const State *state, HouseId house)
{
    const Matter *matter = house_lapsing_matter(state, house);
    int notice = state_game(state)->month + content_for(state, house)->diplomacy.promise_notice;
    EACH(promise, promise_between(state, house.n, house.n))
        if (!matter && promise->pledge == PLEDGE_OFFICE && promise->due == notice)
            return (Need){true, STOP_DEADLINES, .promise = promise};
    return (Need){matter != NULL, STOP_DEADLINES, .matter = matter};
}

/* An offer is put off until its last month, so that it may share a stop. */
static Need offer_need(const State *state, HouseId house)
{
    EACH(offer, offer_between(state, house.n, house.n))
        if (offer->due <= state_game(state)->month + 1 &&
            !(house_keeps_policy(state, house, POLICY_ENVOYS) && offer_is_routine(state, offer)))
            return (Need){true, STOP_OFFERS, .offer = offer};
    return (Need){0};
}

bool sitting_is_near(const State *state)
{
    return state_game(state)->month + SITTING_NOTICE == diet_next_sitting(state) &&
           diet_business(state).count;
}

static Need need_of(const State *state, HouseId house, Stop stop)
{
    EventSpan events = event_all(state);
    int month = state_game(state)->month;
    for (int i = events.count - 1; i >= 0 && events.items[i].month == month; i--)
        if (event_traits(events.items[i].kind).stop == stop && concerns(&events.items[i], house))
            return (Need){true, stop, &events.items[i]};
    if (stop == STOP_DEADLINES)
        return deadline_need(state, house);
    if (stop == STOP_OFFERS)
        return offer_need(state, house);
    return (Need){stop == STOP_DIET && sitting_is_near(state), stop};
}

Need house_need(const State *state, HouseId house)
{
    const House *own = house_get(state, house);
    if (own->ending && own->ended == state_game(state)->month)
        return (Need){true, .is_ending = true};
    EACH_CHOICE(Stop, stop) {
        Need need = house_stops_for(state, house, stop) ? need_of(state, house, stop) : (Need){0};
        if (need.is_needed)
            return need;
    }
    bool has_lesson = lesson_due(state, house);
    return (Need){has_lesson, .is_lesson = has_lesson};
}

static Refusal stop_check(const State *state, const Order *order)
{
    if (stop_ordered(state, order->house, order->heed.stop))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    return (Refusal){
        unless(stands_to_stop(state, order->house, order->heed.stop) != (order->kind == ORDER_HEED),
               REFUSAL_ALREADY_SO)};
}

const OrderRule heed_rule = {.check = stop_check, .is_unlisted = true};
const OrderRule ignore_rule = {.check = stop_check, .is_unlisted = true};
