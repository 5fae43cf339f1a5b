/* Planets are settled, change hands, and are abandoned. The caller then reindexes, and has edicts
 * reviewed and provinces drawn. */
#pragma once

#include "model/world.h"

/* Gives an empty planet a holder, one level of infrastructure, and its first people and stores. */
void planet_settle(World *world, PlanetId id, HouseId holder, int64_t people);

/* Moves capitals as needed. The viceroy stays only if the new holder commands that House. */
void planet_transfer(World *world, PlanetId id, HouseId to);

/* The same by force, which leaves its holder a claim on it. It reindexes. */
void planet_seize(World *world, PlanetId id, HouseId to, EventId cause);

/* A transfer that is told as an event of this kind. It reindexes. A landless vassal to whom its
 * liege cedes a world raises the Force that it then owes. */
void planet_hand_over(World *world, PlanetId id, HouseId to, EventKind kind, EventId cause);

/* A holder that was sworn protection blames its liege for harm to a world. */
void planet_note_unprotected(World *world, PlanetId id, EventId harm);

/* Takes its people and crowns to its holder's capital, which it must not be. */
void planet_abandon(World *world, PlanetId id, EventId cause);

/* Notes that a House has shown an interest, which counts if it is the planet's overlord or above.
 */
void planet_tend(World *world, PlanetId id, HouseId house);
