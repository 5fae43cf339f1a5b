/* What a player's ministers advise. The AI works it out, and prose puts it into words. */
#pragma once

#include "rules/realm/peril.h"

enum { ADVICE_LIMIT = 8 };

typedef struct Advice {
    CharacterId minister; /* none for the household, when there is no council */
    Order order;
    Motive motive;
    bool answers_peril;
    /* Where agents have found that it serves the minister's own House: what would otherwise have
     * been advised. */
    bool is_shaded;
    Order honest;
} Advice;

/* Answers to the peril come first, and then what each minister holds to be worth the most. Any
 * one can be afforded, but not always all. */
typedef struct Consultation {
    Peril peril;
    Advice items[ADVICE_LIMIT];
    int count;
} Consultation;

/* Whether two ministers would answer the peril, each in their own way. */
static inline bool consultation_is_divided(const Consultation *said)
{
    return said->count > 1 && said->items[1].minister.n && said->items[1].answers_peril;
}
