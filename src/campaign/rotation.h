/* Which of a campaign's saves are kept when another is written. Private to this layer and its
 * tests. */
#pragma once

#include "campaign/shelf.h"

enum {
    RECENT_AUTOSAVES = 5, /* or two for each seat, if that is more */
    EVERY_YEAR_KEPT = 4,  /* years back; as far again keeps every second year, and so on */
};

/* Follows the writing of the folder's newest save. After an autosave it keeps the recent ones and
 * the first of some years, and sets aside the last of any line of play that has been left. Any
 * other save replaces its namesake. None is deleted that cannot be read, or that another program
 * has written to. */
void rotation_apply(Arena *arena, const ShelfFolder *folder);

/* Whether the first autosave of a year is kept, so many years later. */
bool rotation_keeps_year(int year, int age);
