/* The choices with which a game is founded. */
#pragma once

#include "base/error.h"
#include "model/realm.h"

enum {
    FEWEST_SYSTEMS = 20,
    MOST_SYSTEMS = 20000,
    SHORTEST_LENGTH = 36,
    LONGEST_LENGTH = 12000,
    HOUSE_NAME_LIMIT = 48, /* bytes; of a ruler's name too */
    NAME_FIELD_SIZE = 256, /* room to paste a name that is too long, and be told so */
    SYSTEMS_FOR_A_RIVAL = 10,
    USUAL_RIVALS = -1, /* one for every 50 systems */
};

/* A ruler as a player designs one. An empty name is left to the founding. */
typedef struct Ruler {
    Name name;
    bool woman;
    int age, skill[Skill_COUNT];
    TraitId trait[TraitSlot_COUNT];
} Ruler;

/* What a seat begins as. Those that do not mind are dealt what is left: the throne, then the Great
 * Houses, the rivals and the minor Houses. */
#define ESTATE_CHOICES(X) \
    X(ESTATE_ANY, "any")  \
    X(ESTATE_THRONE, "throne") X(ESTATE_VASSAL, "vassal") X(ESTATE_RIVAL, "rival")
DECLARE_CHOICES(Estate, ESTATE_CHOICES);

/* One player's choices. A name that is empty, or no tradition, is left to the founding. */
typedef struct SeatChoice {
    Estate estate;
    Name house;
    TraditionId tradition;
} SeatChoice;

typedef struct Setup {
    int64_t seed;
    int systems, rivals, seats;
    int length;                          /* in months; 0 is endless */
    SeatChoice seat_choices[SEAT_LIMIT]; /* by seat, from 0 */
    bool ironman;
    Difficulty difficulty;
    EmblemId emblem; /* of seat 1; none for the content's own */
    bool placed;     /* false for the content's first neighbourhood */
    SectorAt place;  /* must pass place_check() */
    Ruler ruler;     /* of seat 1; must pass ruler_check(), or have an age of 0 to be dealt */
} Setup;

/* A seed from the clock, short enough to pass on to a friend. */
int64_t setup_fresh_seed(void);

/* The standard game. */
Setup setup_standard(int64_t seed);

/* These tidy what was typed, and refuse a name that is too long or not printable. */
bool ruler_name(Ruler *ruler, const char *typed, Error *error);
bool seat_choice_name_house(SeatChoice *seat_choice, const char *typed, Error *error);

/* Refuses a choice that is out of range, and states the range, and seats that clash. */
bool setup_check(const Setup *setup, Error *error);

int setup_rivals(const Setup *setup);
