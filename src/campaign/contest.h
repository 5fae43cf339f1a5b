/* How much a game was in doubt, and how much its map and its cast changed. */
#pragma once

#include "model/index.h"

/* It is looked at once a year, from the side of one seat. */
typedef struct Contest {
    Fixed early_votes;   /* the seat's, after four years */
    Fixed worst_setback; /* the most that it has fallen from its best since, while sovereign */
    Fixed turnover;      /* the share of the first worlds that have had another holder */
    int changes_of_liege, new_houses;
    int defences;    /* battles in which another House attacked the seat */
    bool challenged; /* two realms had a quarter of the votes each, from the tenth year on */
} Contest;

typedef struct ContestWatch {
    Contest contest;
    HouseId seat;
    Fixed best_votes;
    int first_houses, first_worlds;
    ARRAY(HouseId) lieges;  /* by House from 0, a year ago; a landless House has its own id */
    ARRAY(HouseId) holders; /* by planet from 0: the first, or none once it has had another */
} ContestWatch;

ContestWatch contest_begin(const State *state, HouseId seat);
void contest_watch_year(ContestWatch *watch, const State *state);

/* Frees the watch. */
Contest contest_end(ContestWatch *watch, const State *state);
