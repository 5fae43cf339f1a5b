/* Scholars at work, and the turn of the month at which each House's rules change. */
#pragma once

#include "model/world.h"

/* A loss takes from both its learning and its insight, down to nothing. */
void house_gain_science(World *world, HouseId id, Fixed science);

/* Makes the discoveries that are paid for, and then renews every House's ruleset. Nothing after
 * this in a month may change an alliance, or a save would load with other rulesets than it was made
 * with.
 */
void research_advance(World *world);

/* Gives each House the rules that its discoveries and allies now call for. */
void rules_renew(World *world);
