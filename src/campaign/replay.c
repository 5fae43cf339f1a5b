#include "campaign/replay.h"

#include "rules/invariants.h"
#include "rules/orders/check.h"
#include "rules/orders/text.h"
#include "sim/order.h"

#include <string.h>

static bool replay_entry(World *world, Council *council, const JournalEntry *entry, Error *error)
{
    const State *state = &world->state;
    if (entry->month != state_game(state)->month || !SAME(entry->house, turn_house(world)) ||
        entry->month >= MONTH_LIMIT)
        return error_set(error, "it is out of turn");

    bool delegated = strcmp(entry->text, JOURNAL_AI_TURN) == 0;
    if (delegated || strcmp(entry->text, END_TURN_TEXT) == 0) {
        turn_end(world, council, delegated ? MOVER_AI : MOVER_PLAYER);
        return true;
    }

    Order order;
    if (!order_parse(state, entry->house, entry->text, &order, error))
        return false;
    if (order_check(state, &order).kind)
        return error_set(error, "it is refused");
    order_apply(world, order);
    return true;
}

bool replay_month(World *world, Council *council, const Journal *journal, int *next, Error *error)
{
    int month = world_game(world)->month;
    for (; *next < journal->entries.count && world_game(world)->month == month; ++*next) {
        const JournalEntry *entry = &journal->entries.items[*next];
        if (!replay_entry(world, council, entry, error))
            return error_prefix(error, "the journal's \"%.200s\" of month %d does not replay: ",
                                entry->text, entry->month);
    }
    return true;
}

bool replay_verify(const Save *save, int threads, Progress progress, int *months, Error *error)
{
    const Journal *journal = &save->journal;
    World *world = journal_origin(journal, save->library, error);
    if (!world)
        return false;

    Council council = {.threads = threads};
    int first = world_game(world)->month;
    *months = state_game(&save->world->state)->month - first;
    bool sound = true;
    for (int next = journal->first; next < journal->entries.count && sound;) {
        if (!replay_month(world, &council, journal, &next, error))
            sound = false;
        else if (!world_admit(world, error))
            sound = error_prefix(error, "replayed to month %d, ", world_game(world)->month);
        else if (!progress_report(progress, world_game(world)->month - first, *months))
            sound = error_set(error, "the replay was stopped");
    }
    if (sound && state_hash(&world->state) != state_hash(&save->world->state))
        sound = error_set(error, "replaying the journal gives a different game");
    council_free(&council);
    world_free(world);
    return sound;
}
