/* Claims are laid, ruled on, given up and forgotten. */
#pragma once

#include "model/world.h"

/* One for a thing that has just been `lost` needs no telling, and is cause for war at once. Does
 * nothing if the House has that claim already. */
void claim_lay(World *world, Claim claim, bool lost);

/* Ends all of one House's claims on another; and the one that a strife was fought for. */
void claims_give_up(World *world, HouseId house, HouseId other);
void claim_lose(World *world, const Strife *strife);

/* Gives a world to the House that a ruling favoured, if the other still holds it. */
void ruling_enforce(World *world, HouseId holder, PlanetId planet, HouseId claimant, EventId cause);

/* Claims follow what they are for, or lapse; and vassals fall out over precedence. */
void claims_review(World *world);
