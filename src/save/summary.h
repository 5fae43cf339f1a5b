/* What a list of saves shows of each. */
#pragma once

#include "base/file.h"
#include "model/realm.h"

typedef struct SaveSummary {
    Name houses[SEAT_LIMIT]; /* by seat, from 0 */
    int month, systems, seats;
    Ending ending;   /* of seat 1 */
    Bytes thumbnail; /* empty if there is none. It is unchecked, so decode it with art_decode() */
} SaveSummary;

/* Reads a few pages of the file, however large it is, and so checks far less than save_read() does.
 * The thumbnail is in the arena. On failure the summary is empty. */
bool save_summarise(Arena *arena, SaveSummary *summary, const char *path, Error *error);
