/* Which of a campaign's autosaves are kept. Private to this layer and its tests. */
#pragma once

#include "campaign/shelf.h"

enum {
    RECENT_AUTOSAVES = 5, /* or two for each seat, if that is more */
    EVERY_YEAR_KEPT = 4,  /* years back; as far again keeps every second year, and so on */
};

/* Follows the writing of the folder's newest save, which is an autosave. Beside the recent ones it
 * keeps the first of some years, and sets aside the last of any line of play that has been left.
 * It deletes only autosaves, and none that it cannot read. */
void rotation_apply(Arena *arena, const ShelfFolder *folder);

/* Whether the first autosave of a year is kept, so many years later. */
bool rotation_keeps_year(int year, int age);
