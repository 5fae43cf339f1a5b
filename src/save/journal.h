/* The seats' orders since a known state, from which a game can be replayed. */
#pragma once

#include "base/file.h"
#include "model/world.h"

/* Stands for a turn that the AI played for a seat. */
#define JOURNAL_AI_TURN "ai"

typedef struct JournalEntry {
    int32_t month;
    HouseId house;
    const char *text; /* an order by ids, END_TURN_TEXT or JOURNAL_AI_TURN */
} JournalEntry;

/* A zeroed one is empty. Entries before `first` were given under other rules, and cannot be
 * replayed. */
typedef struct Journal {
    ARRAY(JournalEntry) entries;
    int first;
    uint64_t fingerprint; /* of the rules and content */
    Bytes origin;         /* the packed world from which entries[first] starts */
    Arena arena;
} Journal;

/* Makes this world the origin of all that is recorded from now on. */
void journal_restart(Journal *journal, const World *world, uint64_t fingerprint);

void journal_record(Journal *journal, int32_t month, HouseId house, const char *text);

/* A journal of its own, with the first `count` entries. */
Journal journal_copy(const Journal *journal, int count);

/* The bytes that the origin claims to unpack to; SIZE_MAX if it makes no claim. */
size_t journal_origin_size(const Journal *journal);

/* A new world as it was at the origin. The library must be the one fingerprinted. */
World *journal_origin(const Journal *journal, const Library *library, Error *error);

/* The course that a campaign took to one of its saves: for each turn that was ended, a digest of
 * every entry until then. */
typedef SPAN(uint64_t) Trail;

Trail journal_trail(Arena *arena, const Journal *journal);

/* Of every entry, with those of the turn under way. */
uint64_t journal_digest(const Journal *journal);

/* Whether `later` has every turn of `earlier`. */
bool trail_leads_to(Trail earlier, Trail later);

void journal_free(Journal *journal);
