/* The contest for the crown, and the ways to win, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/diet/chamber.h"
#include "rules/diet/road.h"

/* "An oath from Brannock"; and a sentence on how. */
Phrase road_step_phrase(Teller teller, const RoadStep *step);
const char *road_step_advice(Arena *arena, const RoadStep *step);

/* "The crown · decided in 3067". */
const char *crown_heading(Teller teller);

/* "Where 23 more could come from". */
const char *road_heading(Teller teller);

/* How a candidate's votes have moved: "+6 since last year". */
const char *candidate_trend(Teller teller, HouseId id, Mood *mood);

/* The chance that the viewer would be confirmed today, as a sentence. */
const char *crown_chance_text(Teller teller, Fixed chance);

/* "40% likely to vote for Jessam". */
Phrase doubter_phrase(Teller teller, const Doubter *doubter);

/* The viewer's own seats and standing, as a sentence. */
const char *own_seats_text(Teller teller);

/* One way for a House that has a liege, or began with one, to win. */
typedef struct Way {
    const char *title;
    Phrase state; /* how things stand, and what is lacking */
    Fixed share;  /* of the way that it has come, or the chance that it has */
} Way;

typedef SPAN(Way) Ways;

/* Empty for a House that was never a vassal. */
Ways vassal_ways(Teller teller);
