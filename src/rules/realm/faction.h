/* Those who have banded against a House, or have a claim to its place. */
#pragma once

#include "model/index.h"

/* The war that a faction has declared, or the one that it would. */
typedef struct Faction {
    Strife strife;
    bool declared;
    Fixed odds;
} Faction;

typedef ARRAY(Faction) Factions;

/* Declared wars first, and then its league and the claimants to its throne, by their odds. The
 * caller frees it. */
Factions house_factions(const State *state, HouseId house);
