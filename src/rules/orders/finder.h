/* Which of some names a person meant. Private to this folder. */
#pragma once

#include "base/unicode.h"

/* How well a name fits what was typed, in any letter case. */
typedef enum Fit {
    FIT_NONE,
    FIT_LOOSE,    /* but for accents, apostrophes, quotes or numerals */
    FIT_ALIAS,    /* exactly, as it is also known */
    FIT_UNQUOTED, /* exactly, between quotes */
    FIT_EXACT,
} Fit;

typedef struct Candidate {
    int32_t n; /* from 1 */
    const char *name;
    bool past; /* it yields to one of the present that fits as well */
} Candidate;

typedef struct Finder {
    Arena *arena;
    const char *typed;                  /* tidied, and without its quotes */
    const char *whole, *folded, *plain; /* for comparing; only the first has the quotes */
    Fit fit;                            /* of `best` */
    Candidate best, rival;              /* a rival fits just as well */
    Suggestion near;
    const char *nearest; /* what to suggest, or NULL */
} Finder;

Finder finder_begin(Arena *arena, const char *typed);

/* A quick test, which fails only if no name that starts so can fit exactly. */
bool finder_may_start(const Finder *finder, const char *start);

/* Weighs a candidate's name for an exact fit. */
void finder_try(Finder *finder, Candidate candidate);

/* Weighs one thing that a candidate is called for any lesser fit, and as a suggestion. This is the
 * slower, and of use only while nothing fits exactly. */
void finder_try_alias(Finder *finder, Candidate candidate, const char *alias);
