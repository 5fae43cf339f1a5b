/* The calendar of Gales. */
#pragma once

#include "rules/orders/check.h"

enum { STANDARD_LENGTH = 240 };

/* A Gale blows from the month `start` until the month `end` begins. */
typedef struct GaleSeason {
    GaleId gale;
    int start, end;
} GaleSeason;

/* The Gale that blows in that month, or else the next; none if all are over. An endless game
 * repeats the calendar of a standard one. */
GaleSeason gale_season(const State *state, int month);

GaleId gale_blowing(const State *state);

/* Whether any Gale is over, and whether the calendar's last one is. */
bool gale_any_passed(const State *state);
bool gale_all_passed(const State *state);

/* The month in which the last one ends, and the Diet may first confirm a dynasty. */
int gale_calendar_end(const State *state);
/* The months that are that share of the game's length, or of the standard one if it is longer or
 * endless. */
int game_portion(const State *state, Fixed share);
