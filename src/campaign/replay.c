#include "campaign/replay.h"

#include "base/hash.h"
#include "rules/orders/check.h"
#include "rules/orders/text.h"
#include "sim/orders/order.h"

#include <string.h>

uint64_t replay_rules(const Library *library)
{
    return hash_string(library_fingerprint(library), FEALTY_VERSION);
}

static const Keyframe *keyframe_after(Past past, int stretch)
{
    const Keyframes *keyframes = &past.journal->keyframes;
    return stretch + 1 < keyframes->count ? &keyframes->items[stretch + 1] : NULL;
}

int past_end_month(Past past, int stretch)
{
    const Keyframe *end = keyframe_after(past, stretch);
    return end ? end->month : state_game(&past.present->state)->month;
}

int past_end_entry(Past past, int stretch)
{
    const Keyframe *end = keyframe_after(past, stretch);
    return MIN(end ? end->next : INT32_MAX, past.journal->entries.count);
}

static bool refuse_stranger(Error *error)
{
    return FAIL(error, "the journal is of another game");
}

bool past_check(Past past, Error *error)
{
    const Keyframes *keyframes = &past.journal->keyframes;
    for (int i = 0; i < keyframes->count; i++)
        if (keyframes->items[i].month > past_end_month(past, i))
            return refuse_stranger(error);
    return keyframes->count || FAIL(error, "the journal has no beginning");
}

Moment past_keyframe(Past past, int keyframe, Error *error)
{
    const Keyframe *stored = &past.journal->keyframes.items[keyframe];
    const State *present = &past.present->state;
    World *world = keyframe_world(stored, present->library, error);
    if (world && (world_game(world)->month != stored->month ||
                  world_game(world)->seats != state_game(present)->seats)) {
        refuse_stranger(error);
        world_free(world);
        return (Moment){0};
    }
    return (Moment){world, stored->next};
}

bool past_arrives(Past past, int stretch, const World *world, Error *error)
{
    World *stored = NULL;
    if (keyframe_after(past, stretch) && !(stored = past_keyframe(past, stretch + 1, error).world))
        return false;
    bool arrives =
        state_hash(&world->state) == state_hash(&(stored ? stored : past.present)->state);
    world_free(stored);
    return arrives || FAIL(error, "replaying the journal to month {month} gives a different game",
                           with_number("month", past_end_month(past, stretch)));
}

static bool replay_entry(World *world, Council *council, const JournalEntry *entry, Error *error)
{
    const State *state = &world->state;
    if (entry->month != state_game(state)->month || !SAME(entry->house, turn_house(world)) ||
        entry->month >= MONTH_LIMIT)
        return FAIL(error, "it is out of turn");

    bool delegated = strcmp(entry->text, JOURNAL_AI_TURN) == 0;
    if (delegated || strcmp(entry->text, END_TURN_TEXT) == 0) {
        turn_end(world, council, delegated ? MOVER_AI : MOVER_PLAYER);
        return true;
    }

    Order order;
    if (!order_parse(state, entry->house, entry->text, &order, error))
        return false;
    if (order_check(state, &order).kind)
        return FAIL(error, "it is refused");
    order_apply(world, order);
    return true;
}

bool replay_month(Past past, int stretch, Moment *moment, Council *council, Error *error)
{
    int month = world_game(moment->world)->month, end = past_end_entry(past, stretch);
    for (; moment->next < end && world_game(moment->world)->month == month; moment->next++) {
        const JournalEntry *entry = &past.journal->entries.items[moment->next];
        if (!replay_entry(moment->world, council, entry, error))
            return FAIL(error,
                        "the journal's \"{order}\" of month {month} does not replay: {cause}",
                        {"order", entry->text}, with_number("month", entry->month),
                        {"cause", error->message});
    }
    return true;
}
