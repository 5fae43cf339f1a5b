/* The council's advice, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/advice.h"

/* "Your council is divided", "Your household suggests". */
const char *consultation_title(const Consultation *said);

/* What the danger is; empty if there is none. */
Phrase peril_phrase(Teller teller, const Peril *peril);

/* What a minister says for it, in quotation marks; NULL for the household's. */
const char *advice_speech(Teller teller, const Advice *advice);

/* How far a minister is to be relied on: "Marshal, with a command of 7". */
const char *minister_text(Teller teller, CharacterId id);

/* What agents have found of a minister's motives; empty if nothing. */
Phrase advice_suspicion(Teller teller, const Advice *advice);

/* For when there is no advice. */
const char *no_advice_text(Teller teller);
