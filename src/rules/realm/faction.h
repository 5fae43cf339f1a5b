/* Those who have banded against a House, or have a claim to its place. */
#pragma once

#include "model/index.h"

/* The war that a faction has declared, or the one that it would. */
typedef struct Faction {
    Strife strife;
    bool declared;
} Faction;

typedef ARRAY(Faction) Factions;

/* Declared wars first, then its league, then each claimant to its throne. The caller frees it. */
Factions house_factions(const State *state, HouseId house);
