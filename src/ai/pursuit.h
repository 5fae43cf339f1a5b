/* The orders that carry out a plan's present step. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_for_agenda(Gatherer *gatherer);

/* The crowns that a plan has its House keep in hand, and the strength that it still lacks. */
Fixed agenda_savings(const Concerns *concerns, const Agenda *agenda);
Fixed agenda_strength_lacking(const Concerns *concerns, const Agenda *agenda);

/* The order that would begin a plan's war. False if there is none to give. */
bool agenda_blow(const State *state, const Agenda *agenda, Order *order);
