#include "save/journal.h"

#include "base/hash.h"
#include "rules/orders/text.h"

#include <string.h>

void journal_keep(Journal *journal, const World *world, uint64_t rules)
{
    keyframes_add(&journal->keyframes, world, journal->entries.count, rules);
}

void journal_record(Journal *journal, int32_t month, HouseId house, const char *text)
{
    ARRAY_PUSH(&journal->entries,
               (JournalEntry){month, house, arena_string(&journal->arena, text)});
}

void journal_strike(Journal *journal, int from_end)
{
    int place = MAX(journal->entries.count - from_end, 0);
    for (int i = place + 1; i < journal->entries.count; i++)
        journal->entries.items[i - 1] = journal->entries.items[i];
    journal->entries.count = MAX(journal->entries.count - 1, 0);
    keyframes_cut(&journal->keyframes, place);
}

Journal journal_copy(const Journal *journal, int count)
{
    assert(count <= journal->entries.count);
    Journal copy = {.keyframes = keyframes_copy(&journal->keyframes)};
    keyframes_cut(&copy.keyframes, count);
    for (const JournalEntry *entry = journal->entries.items; count-- > 0; entry++)
        journal_record(&copy, entry->month, entry->house, entry->text);
    return copy;
}

Trail journal_trail(Arena *arena, const Journal *journal)
{
    uint64_t *turns = ARENA_NEW(arena, uint64_t, journal->entries.count);
    int count = 0;
    uint64_t digest = 0;
    EACH(entry, journal->entries) {
        digest = hash_string(digest, entry->text);
        if (strcmp(entry->text, END_TURN_TEXT) == 0 || strcmp(entry->text, JOURNAL_AI_TURN) == 0)
            turns[count++] = digest;
    }
    return (Trail){turns, count};
}

uint64_t journal_digest(const Journal *journal)
{
    uint64_t digest = 0;
    EACH(entry, journal->entries)
        digest = hash_string(digest, entry->text);
    return digest;
}

bool trail_leads_to(Trail earlier, Trail later)
{
    int last = earlier.count - 1;
    return last < 0 || (last < later.count && earlier.items[last] == later.items[last]);
}

void journal_free(Journal *journal)
{
    ARRAY_FREE(&journal->entries);
    keyframes_free(&journal->keyframes);
    arena_free(&journal->arena);
}
