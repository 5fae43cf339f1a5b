/* Short, pronounceable names for stars and constellations. */
#pragma once

#include "base/arena.h"
#include "base/dice.h"
#include "base/lookup.h"
#include "content/content.h"

/* Remembers what it has given out. A zeroed one is empty and ready. */
typedef struct Namer {
    Lookup taken;
    Arena arena;
} Namer;

/* Keeps a name from being given out. False if it is already taken, in any letter case. */
bool namer_reserve(Namer *namer, const char *name);

/* A name that is not yet taken. It lasts as long as the namer. */
const char *namer_coin(Namer *namer, const Content *content, Dice dice);

void namer_free(Namer *namer);
