#include "rules/realm/attention.h"

#include "rules/realm/scenario.h"

static bool concerns(const Event *event, HouseId house)
{
    bool is_subject = SAME(event->house, house), is_party = is_subject || SAME(event->other, house);
    switch (event->kind) {
    case EVENT_GALE_WARNING:
    case EVENT_GALE_CALLED:
    case EVENT_GALE:
        return true;
    case EVENT_OFFER:
    case EVENT_ULTIMATUM:
    case EVENT_ATTACK:
    case EVENT_WAR:
    case EVENT_REVOLT:
    case EVENT_BLOCKADE:
    case EVENT_CONQUEST:
    case EVENT_ATTACK_REPELLED:
    case EVENT_REVOLT_CRUSHED:
    case EVENT_INDEPENDENCE:
    case EVENT_PLOT_EXPOSED:
        return is_party;
    case EVENT_STANCE_WORSE:
        return is_party && event->grade >= STANCE_OBSTRUCTING;
    case EVENT_MATTER:
    case EVENT_BATTLE_JOINED:
    case EVENT_PROJECT_COMPLETED:
    case EVENT_FAMINE:
    case EVENT_RIOTS:
    case EVENT_RISING_NEAR:
    case EVENT_WHISPERS:
    case EVENT_NO_HEIR:
    case EVENT_SUCCESSION:
    case EVENT_LANDLESS:
    case EVENT_ENDING:
        return is_subject;
    default:
        return false;
    }
}

bool house_is_needed(const State *state, HouseId house)
{
    EventSpan events = event_all(state);
    int month = state_game(state)->month;
    for (int i = events.count - 1; i >= 0 && events.items[i].month == month; i--)
        if (concerns(&events.items[i], house))
            return true;
    EACH(promise, promise_between(state, house.n, house.n))
        if (promise->pledge == PLEDGE_OFFICE && promise->due == month + 2)
            return true;
    return lesson_due(state, house);
}
