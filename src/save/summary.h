/* What a list of saves knows of each. */
#pragma once

#include "save/identity.h"
#include "save/journal.h"

typedef struct SaveSummary {
    Identity identity;
    Name houses[SEAT_LIMIT]; /* by seat, from 0 */
    int month, systems, seats;
    int seat;       /* to move, from 1 */
    Ending ending;  /* of seat 1 */
    bool is_sealed; /* by ironman, as game_is_sealed() has it */
    Trail trail;
    int entries;     /* of its journal, with the orders of the turn under way */
    uint64_t digest; /* of those */
    Bytes thumbnail; /* empty if there is none. It is unchecked, so decode it with art_decode() */
} SaveSummary;

/* Fills in what comes from a journal. */
void summary_take_journal(Arena *arena, SaveSummary *summary, const Journal *journal);

/* Reads the journal and a few more pages of the file, however large it is, and so checks far less
 * than save_read() does. What it points to is in the arena. On failure the summary is empty. */
bool save_summarise(Arena *arena, SaveSummary *summary, const char *path, Error *error);
