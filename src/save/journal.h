/* The seats' orders, and the keyframes from which they can be replayed. */
#pragma once

#include "save/keyframes.h"

/* Stands for a turn that the AI played for a seat. */
#define JOURNAL_AI_TURN "ai"

typedef struct JournalEntry {
    int32_t month;
    HouseId house;
    const char *text; /* an order by ids, END_TURN_TEXT or JOURNAL_AI_TURN */
} JournalEntry;

/* A zeroed one is empty. */
typedef struct Journal {
    ARRAY(JournalEntry) entries;
    Keyframes keyframes;
    Arena arena;
} Journal;

/* Keeps a keyframe of the world to which all the entries have led. */
void journal_keep(Journal *journal, const World *world, uint64_t rules);

void journal_record(Journal *journal, int32_t month, HouseId house, const char *text);

/* Removes the nth entry from the end, from 1, with any keyframe of which it was a part. */
void journal_strike(Journal *journal, int from_end);

/* A journal of its own, with the first `count` entries and their keyframes. */
Journal journal_copy(const Journal *journal, int count);

/* The course that a campaign took to one of its saves: for each turn that was ended, a digest of
 * every entry until then. */
typedef SPAN(uint64_t) Trail;

Trail journal_trail(Arena *arena, const Journal *journal);

/* Of every entry, with those of the turn under way. */
uint64_t journal_digest(const Journal *journal);

/* Whether `later` has every turn of `earlier`. */
bool trail_leads_to(Trail earlier, Trail later);

void journal_free(Journal *journal);
