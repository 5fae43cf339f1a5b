/* What a House's word is worth, from what all can see: its means, its debts and its record. */
#pragma once

#include "rules/tally.h"

/* Crowns a month that a world is thought to bring its holder, and a House's own worlds to bring it.
 */
Fixed planet_apparent_dues(const State *state, PlanetId planet);
Fixed house_apparent_dues(const State *state, HouseId house);

/* What a treasury of this size is known to hold at least. */
Fixed coffers_of(const State *state, Fixed treasury);

/* The crowns that it has promised and not paid; and whether any of them are overdue. */
Fixed house_debts(const State *state, HouseId house);
bool house_is_in_default(const State *state, HouseId house);

/* The month in which spoils that were promised now would fall due. */
int spoils_due(const State *state, HouseId house);

/* What it could pay by then, beyond its debts. */
Fixed house_means(const State *state, HouseId house, int due);

/* Its reputation as a share of the usual one, up to all; and how far what it has promised already
 * is believed. */
Fixed house_good_name(const State *state, HouseId house);
Fixed house_credit(const State *state, HouseId house);

/* The chance that it pays so many crowns more by then. */
Fixed promise_chance(const State *state, HouseId house, Fixed crowns, int due);

/* The regard that a gain of so many crowns earns from a House; and that a promise would, if it were
 * certain. No promise pleases more than the crowns themselves. */
Fixed house_gratitude(const State *state, HouseId house, Fixed crowns);
Fixed promise_pleasure(const State *state, const Promise *promise);

/* Whether its oath still binds it. */
bool house_is_bound(const State *state, HouseId house);

/* The month before which it would break its word by leaving or rising, since its oath is new or its
 * terms were paid for; or 0. */
int oath_holds_until(const State *state, HouseId house);
