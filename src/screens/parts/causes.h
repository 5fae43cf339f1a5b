/* Breakdowns as rows, in place or in the tooltip of the widget just built. */
#pragma once

#include "rules/stat.h"
#include "screens/screen.h"

void causes_rows(Screen *screen, const Breakdown *why, Stat stat);

/* `subject` is a planet or a House, as the stat requires. `note` is a plain closing line, or NULL.
 */
void causes_list(Screen *screen, Stat stat, int32_t subject);
void causes_tooltip(Screen *screen, Stat stat, int32_t subject, const char *note);

/* A row with the stat's name, its value and that tooltip. `per` follows the value, as "a month". */
void causes_value_row(Screen *screen, Stat stat, int32_t subject, const char *per);
