/* The people at the table: leaving it, coming back, and beginning again after a fall. */
#pragma once

#include "rules/orders/check.h"

/* Whether every seat that is at the table has had its ending. */
bool game_is_over(const State *state);

/* The same, and so has every seat that has left it, since that may yet be recalled. Until then the
 * seats keep their secrets from one another. */
bool game_has_ended_for_all(const State *state);

/* Whether ironman still forbids going back, forking, and looking behind another's curtain. */
bool game_is_sealed(const State *state);
