/* What a House should do next, judged from its snapshot alone. The AI follows this counsel, and
 * players are shown it. */
#pragma once

#include "model/snapshot.h"

typedef struct Counsel {
    Order order;
    Motive motive;
    Fixed worth; /* in crowns, for each action point */
    int serial;  /* breaks ties */
} Counsel;

typedef ARRAY(Counsel) CounselList;

/* How a way of ruling departs from the usual one. Each is a share that is added to what something
 * is held to be worth, so a zeroed one is the usual. */
typedef struct Temper {
    Fixed love;   /* of the people */
    Fixed favour; /* of vassals, won by kindness */
    Fixed fear;
    Fixed land;   /* taken by force */
    Fixed throne; /* another sovereign's */
    Fixed ships;
} Temper;

/* Replaces `counsel` with legal orders, best first, that the House can afford all together. */
void counsel_take(const Snapshot *snapshot, CounselList *counsel);
void counsel_take_in(const Snapshot *snapshot, Temper temper, CounselList *counsel);

/* The same for the orders that its governors and ministers give, every few months, under their
 * mandates. They spend only a share of the treasury. */
void counsel_delegate(const Snapshot *snapshot, CounselList *counsel);
bool counsel_officers_are_due(const State *state, HouseId house);

/* Whether a House that only the AI plays looks up from its affairs this month. Vassals do so every
 * few months, which their few worlds need and their saved points allow. */
bool counsel_is_due(const State *state, HouseId house);
