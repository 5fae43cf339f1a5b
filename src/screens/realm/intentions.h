/* What a House is thought to want, as several pages show it. */
#pragma once

#include "prose/realm/agenda.h"
#include "screens/screen.h"

/* The plan or the guess, its latest sign, and a button to look into one that is only guessed. */
void intentions_lines(Screen *screen, const Intentions *intentions);
