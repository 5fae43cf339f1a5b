/* What a House should do next, judged from its snapshot alone. The AI follows this counsel, as do a
 * player's officers and standing policies. */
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
    Fixed caution; /* strength against a neighbour's */
    Fixed growth;  /* of its own holdings, by colonies */

    Fixed works;      /* any project */
    Fixed thrift;     /* crowns in hand */
    Fixed standing;   /* with the Diet */
    Fixed votes;      /* what any order is likely to do to its own */
    bool is_thorough; /* it looks at every world and House each month, and not at some in turn */
} Temper;

/* A way to play out a war beforehand, from the House's own snapshot. A zeroed one offers none. */
typedef struct Foresight {
    /* Whether the order would win that strife. */
    bool (*wins)(void *context, const Order *blow, const Strife *strife);
    void *context;
} Foresight;

/* For a player. Appends the orders that its standing policies call for, as far as its spare action
 * points go. */
void counsel_routine(const Snapshot *snapshot, OrderList *orders);

/* For a House that the AI rules. Appends its answers to what waits, any change of its plan, and
 * then its orders, best first. A later one may be refused once the earlier have been given. */
void counsel_rule(const Snapshot *snapshot, Temper temper, Foresight foresight, OrderList *orders);

/* Only the answers. */
void counsel_answer(const Snapshot *snapshot, OrderList *orders);

/* The same for the orders that its governors and ministers give, every few months, under their
 * mandates. They spend only a share of the treasury. */
void counsel_delegate(const Snapshot *snapshot, CounselList *counsel);
bool counsel_officers_are_due(const State *state, HouseId house);

/* Whether a House that only the AI plays looks up from its affairs this month. Vassals do so every
 * few months, which their few worlds need and their saved points allow. */
bool counsel_is_due(const State *state, HouseId house);
