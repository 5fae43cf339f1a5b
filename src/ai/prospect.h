/* What a Head might set out to do, and what each such plan is worth. Private to this layer. */
#pragma once

#include "ai/concerns.h"

typedef struct Prospect {
    Agenda agenda;
    Fixed worth; /* in crowns, allowing for the chance of failure; none if it cannot be done */
} Prospect;

/* What it stands to gain, if all goes well. */
Fixed agenda_prize(const Concerns *concerns, const Agenda *agenda);

/* Whether it is still to be had, and what it is worth now. */
bool agenda_is_open(const Concerns *concerns, const Agenda *agenda);
Fixed agenda_worth(const Concerns *concerns, const Agenda *agenda);

/* The best that the House can find, other than `except`, which may be NULL. */
Prospect prospect_best(const Concerns *concerns, const Agenda *except);

/* The order that would lay the claim which a plan lacks; false if it needs none, or can have none.
 */
bool agenda_contest(const State *state, const Agenda *agenda, Order *order);
/* The best piece of a realm that is ripe to be taken now. Its want is nothing if there is none. */
typedef bool (*Ripeness)(const Concerns *concerns, const Agenda *agenda);
Agenda prospect_at_hand(const Concerns *concerns, HouseId sovereign, Ripeness is_ripe);
