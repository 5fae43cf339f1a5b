/* Standing policies, and what ends a wait, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/attention.h"

/* "Be seen on every world"; and a sentence on what it orders. */
const char *policy_name(Policy policy);
const char *policy_meaning(Policy policy);

/* What all of them may spend. */
const char *policies_text(Teller teller);

/* "Dangers"; and a sentence on what counts as one. */
const char *stop_name(Stop stop);
const char *stop_meaning(Stop stop);

/* Why months that passed by themselves have stopped for the viewer, after so many. */
Phrase stop_phrase(Teller teller, int months);

/* That a matter will take its course if the month ends now; empty if none will. */
Phrase lapse_warning(Teller teller);
