#include "prose/highlights.h"

Frequencies event_frequencies(const State *state)
{
    Frequencies frequencies = {0};
    EACH(event, event_all(state))
        frequencies.of_kind[event->kind]++;
    return frequencies;
}

const Event *event_most_striking(const Snapshot *snapshot, Events events,
                                 const Frequencies *frequencies)
{
    const Event *best = events.items[0];
    EACH(event, events) {
        int order = COMPARE(event_prominence(snapshot, *event), event_prominence(snapshot, best));
        if (order > 0 ||
            (!order && frequencies->of_kind[(*event)->kind] < frequencies->of_kind[best->kind]))
            best = *event;
    }
    return best;
}

static bool is_turning_point(const Snapshot *snapshot, const Event *event)
{
    bool own = SAME(event->house, snapshot->viewer) || SAME(event->other, snapshot->viewer);
    bool petty = EVENT_ARGUMENT(event, EdictKindId).n || event->kind == EVENT_STANCE_WORSE ||
                 event->kind == EVENT_ENDING || event->kind == EVENT_ORDER_FAILED ||
                 event->kind == EVENT_LIFE_FOUND || event->kind == EVENT_SECRET_EXPOSED;
    return own && !petty && event_prominence(snapshot, event) == PROMINENCE_MAJOR;
}

Events events_turning_points(Teller teller, int since, int most)
{
    EventSpan known = event_all(&teller.snapshot->state);
    const Event **events = ARENA_NEW(teller.arena, const Event *, known.count);
    int found = 0;
    EACH(event, known)
        if (event->month >= since && is_turning_point(teller.snapshot, event))
            events[found++] = event;

    Frequencies frequencies = event_frequencies(&teller.snapshot->state);
    int count = MIN(found, most);
    for (int i = 0; i < count; i++) {
        int first = found * i / count, end = found * (i + 1) / count;
        events[i] = event_most_striking(teller.snapshot, (Events){events + first, end - first},
                                        &frequencies);
        frequencies.of_kind[events[i]->kind] += known.count;
    }
    return (Events){events, count};
}
