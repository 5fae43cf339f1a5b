/* First Reign, and what its year must leave. */
#pragma once

#include "model/snapshot.h"

#define FIRST_REIGN "first_reign"
enum { FIRST_REIGN_MONTHS = 12 };

/* Of a persona that has been given its part. */
Casting story_part(const State *state, const char *key);
HouseId story_house(const State *state, const char *key);

/* Fails unless the House still rules, and has an ally, an enemy and a debt. */
void assert_ally_enemy_and_debt(const State *state, HouseId house);
