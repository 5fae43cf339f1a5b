/* The one way in which crowns enter, leave or pass between treasuries during a month. */
#pragma once

#include "model/world.h"

/* A treasury with its ledger. It lasts until its table gains or loses a row. */
typedef struct Purse {
    Fixed *treasury, *ledger;
} Purse;

Purse house_purse(World *world, HouseId house);
Purse planet_purse(World *world, PlanetId planet);
Purse province_purse(World *world, const Province *province);

/* A source, or with a negative amount a sink. Returns what the treasury could hold or pay. */
Fixed purse_book(Purse purse, Entry entry, Fixed amount);

/* Returns what `from` could pay. What one books as imports, the other books as exports. */
Fixed purse_transfer(Purse from, Purse to, Entry entry, Fixed amount);

/* Books what a House gets back for an order or, if negative, must add to it. */
void house_refund(World *world, HouseId house, Fixed crowns);

/* Clears last month's ledgers and flows, but for the orders that were just carried out. */
void books_open(World *world);
