/* Breakdowns as rows, in place or in the tooltip of the widget just built. A `subject` is a planet
 * or a House or a character, as the stat requires. */
#pragma once

#include "prose/stat.h"
#include "screens/screen.h"

/* A stat as the viewer knows it. */
Fixed stat_known(const Screen *screen, Stat stat, int32_t subject, Breakdown *why);
const char *stat_text(const Screen *screen, Stat stat, int32_t subject);

/* `rise` is how a rise in the figure would be taken. */
void causes_rows(Screen *screen, const Breakdown *why, Unit unit, Mood rise);

void causes_list(Screen *screen, Stat stat, int32_t subject);

/* `note` is a plain closing line; NULL gives the stat's meaning. */
void causes_tooltip(Screen *screen, Stat stat, int32_t subject, const char *note);

/* A row with the stat's name, its value with any unit, and that tooltip. */
void causes_stat_row(Screen *screen, Stat stat, int32_t subject);

/* A table's cell with its value and that tooltip. */
void causes_cell(Screen *screen, UiTable *table, Stat stat, int32_t subject);

/* Last month's entries in a treasury, receipts first, and their sum. */
void ledger_rows(Screen *screen, const Fixed ledger[Entry_COUNT]);
void ledger_tooltip(Screen *screen, const char *title, const Fixed ledger[Entry_COUNT]);
