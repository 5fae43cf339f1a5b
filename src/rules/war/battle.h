/* A battle's row and the Forces that are in it, as a combat; and fighting one in person. */
#pragma once

#include "rules/orders/check.h"
#include "rules/war/combat.h"

/* The Forces of a battle that is not over, with the flagship first and then the strongest. */
typedef ARRAY(ForceId) ForceList;
ForceList battle_forces(const State *state, BattleId id, Side side);

/* The ships that a Force puts into a fight. */
Fixed force_committed(const Force *force);

/* As the battle, which is not over, began. */
Combat battle_combat(const State *state, BattleId id, Dice dice);

/* The route that its flagship was given in a round, from 0, that has been fought in person. */
int battle_route(const Battle *battle, int round);

/* The flagship's ship, with the charge that the rounds fought so far have left it. */
Ship battle_flagship(const State *state, BattleId id);

/* The battle that waits for a House's ruler, if any. */
BattleId house_battle(const State *state, HouseId house);
