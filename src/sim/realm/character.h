/* Characters come of age, take office, travel, and die. */
#pragma once

#include "model/world.h"

/* Adds a member of that age, named unlike any of `kin`. The caller reindexes. */
CharacterId character_create(World *world, HouseId house, int age, CharacterIds kin);

void character_gain_prestige(World *world, CharacterId id, Fixed amount);

/* Gives each world without a viceroy the ablest free member of its holder's House. */
void vacancies_fill(World *world);

void appoint_resolve(World *world, const Order *order);
void travel_resolve(World *world, const Order *order);
void act_resolve(World *world, const Order *order);

void travellers_arrive(World *world);
void lives_pass(World *world);
