/* What the Diet's page takes a while to work out. Each part is drawn up when it is first wanted. */
#pragma once

#include "prose/diet/crown.h"
#include "rules/diet/chamber.h"

enum { WAVERERS_SHOWN = 3 };

/* A motion that is being looked at. */
typedef struct Debate {
    MotionId id;
    Chamber chamber;
    Vote side; /* the viewer's */
    Voters waverers;
    OrderSpan approaches[WAVERERS_SHOWN]; /* to the first of those */
} Debate;

/* The contest for the crown. */
typedef struct Race {
    bool is_ready;
    SPAN(RoadStep) road;
    Ways ways;
    Doubters doubters;
    Fixed chance; /* the viewer's */
} Race;

/* A zeroed one has nothing yet. */
typedef struct DietDigest {
    Debate debates[2 * MOTION_LIMIT]; /* those to come, and the last sitting's */
    int next_debate;
    Race race;
    Propositions drafts;
    HouseId approached; /* on the motion `approached_on` */
    MotionId approached_on;
    OrderSpan approaches;
} DietDigest;

/* They work it out in the teller's arena, which must last as long as the digest. */
const Debate *digest_debate(DietDigest *digest, Teller teller, MotionId id);
const Race *digest_race(DietDigest *digest, Teller teller);
Propositions digest_drafts(DietDigest *digest, Teller teller);
OrderSpan digest_approaches(DietDigest *digest, Teller teller, MotionId id, const Voter *voter);
