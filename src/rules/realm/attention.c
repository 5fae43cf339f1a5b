#include "rules/realm/attention.h"

#include "rules/scenario/scenario.h"

static bool concerns(const Event *event, HouseId house)
{
    if (event->kind == EVENT_STANCE_WORSE && event->stance_worse.stance < STANCE_OBSTRUCTING)
        return false;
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

bool house_is_needed(const State *state, HouseId house)
{
    EventSpan events = event_all(state);
    int month = state_game(state)->month;
    for (int i = events.count - 1; i >= 0 && events.items[i].month == month; i--)
        if (concerns(&events.items[i], house))
            return true;
    EACH(promise, promise_between(state, house.n, house.n))
        if (promise->pledge == PLEDGE_OFFICE &&
            promise->due == month + content_for(state, house)->diplomacy.promise_notice)
            return true;
    return lesson_due(state, house);
}
