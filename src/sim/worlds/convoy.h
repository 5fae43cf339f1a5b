/* Cargoes: how they are paid for, and how they sail and land. */
#pragma once

#include "model/world.h"
#include "rules/worlds/passage.h"

/* What lies on the convoys' way from one world to another, for those of the first one's holder. */
Passage planets_passage(World *world, PlanetId from, PlanetId to);

typedef struct Sale {
    PlanetId seller, buyer;
    Good good;
    Fixed amount, price;
    const Passage *passage; /* between their hubs */
} Sale;

/* The buyer pays the seller, the hubs on the way, and whoever has a tariff or a monopoly. It takes
 * no more than it can pay for. Returns the amount that sails. */
Fixed convoy_sell(World *world, Sale sale);

/* Sends a cargo unpaid. */
void convoy_dispatch(World *world, const Sale *sale);

/* Call once every convoy has sailed, with the count of those that were under way before. */
void convoys_sort(World *world, int sorted);

/* Unloads those that are due. */
void convoys_land(World *world);

/* Unloads every convoy that is bound for a world, due or not. */
void planet_land_convoys(World *world, PlanetId id);

/* Pirates take a share of what is on its way to a world. Returns its price. */
Fixed planet_lose_convoys(World *world, PlanetId id, Fixed share);
