/* Characters are made, and leave their offices, their freedom or the world. */
#pragma once

#include "model/world.h"

/* Adds a member of that age, named unlike any of `kin`. The caller reindexes. */
CharacterId character_create(World *world, HouseId house, int age, CharacterIds kin);

void character_gain_prestige(World *world, CharacterId id, Fixed amount);
void character_gain_wealth(World *world, CharacterId id, Fixed crowns);

/* Their patron hears of it when they come to want their office made hereditary. */
void character_gain_following(World *world, CharacterId id, Fixed amount);
void character_sicken(World *world, CharacterId id, Fixed amount);
void characters_wed(World *world, CharacterId a, CharacterId b, EventId cause);

/* These reindex. A Head who dies or is exiled is succeeded. */
void character_leave_duties(World *world, CharacterId id);
void character_imprison(World *world, CharacterId id, HouseId jailer, EventId cause);
void character_exile(World *world, CharacterId id, EventId cause);
void character_die(World *world, CharacterId id, EventId cause);

/* Makes a member the Head, in place of whoever is. */
void house_enthrone(World *world, HouseId id, CharacterId head);

/* Whoever was heir until now becomes the new one's enemy. */
void house_name_heir(World *world, HouseId id, CharacterId heir);

/* As a reign begins: a sovereign or a player with no heir has the next of kin named for them. */
void house_presume_heir(World *world, HouseId id);

void character_bear_enmity(World *world, CharacterId id, CharacterId enemy);
