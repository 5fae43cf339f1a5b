/* Aims in words. */
#pragma once

#include "prose/effect.h"

/* "Bring House Varga to swear". With no aim, or one that has ended, it is its kind's name. */
Phrase aim_title(Teller teller, const Aim *aim, AimKindId kind);

/* What it asks, from where things stand: "Support 61%, of 70%", "5 of 7 worlds". One that is only
 * offered is told as if it were adopted now. */
const char *aim_progress_text(Teller teller, const Aim *aim);

/* "By May 3054". */
const char *aim_deadline_text(Teller teller, const Aim *aim);

/* What fulfilling it pays, and what failing costs. */
Consequences aim_consequences(Teller teller, const Aim *aim);
