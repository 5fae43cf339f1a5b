/* What a House is after, in words. */
#pragma once

#include "prose/phrase.h"

/* A plan as the viewer has it: found by intel, or guessed from what all can see. */
typedef struct Intentions {
    Agenda agenda;
    bool is_known;
} Intentions;

Intentions house_intentions(Teller teller, HouseId house);

/* Of those Houses near the viewer's that want anything: its liege, its vassals, the other realms
 * and any that has a claim on it. Those with designs on the viewer come first. */
typedef SPAN(Intentions) Watchlist;
Watchlist houses_watched(Teller teller);

/* "Is thought to want your throne." */
Phrase intentions_phrase(Teller teller, const Intentions *intentions);

/* What one House wants of another, as the object of a sentence: "your throne". */
Phrase want_phrase(Teller teller, Want want, HouseId target, PlanetId planet);

/* The latest sign of its plan that the viewer has had, unless that is stale; or NULL. */
const Event *house_latest_sign(Teller teller, HouseId house);
