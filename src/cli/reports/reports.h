/* The screens of the terminal game. */
#pragma once

#include "base/error.h"
#include "prose/phrase.h"

void report_briefing(Teller teller);
void report_advice(Teller teller);
void report_worlds(Teller teller);
void report_treasury(Teller teller);
void report_trade(Teller teller);
void report_sites(Teller teller);
void report_houses(Teller teller);
void report_court(Teller teller);
void report_works(Teller teller);
void report_diet(Teller teller);
void report_ending(Teller teller);

/* One planet's story, and every edict and project that could be ordered there. */
bool report_planet(Teller teller, const char *name, Error *error);
