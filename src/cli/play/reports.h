/* The screens of the terminal game. */
#pragma once

#include "base/error.h"
#include "prose/phrase.h"

void report_briefing(Teller teller);
void report_lesson(Teller teller); /* of a scenario's adviser, if one is due */

void report_worlds(Teller teller);
void report_treasury(Teller teller);
void report_trade(Teller teller);
void report_sites(Teller teller);
void report_houses(Teller teller);
void report_court(Teller teller);
void report_works(Teller teller);

/* Each good, its prices and sources, other Houses' trade, chokepoints, charters and the Gale; and
 * the trade with one House, with the orders that would change it. */
void report_goods(Teller teller);
void report_partner(Teller teller, HouseId other);

void report_ending(Teller teller);

/* One planet's story, and every edict and project that could be ordered there. */
bool report_planet(Teller teller, const char *name, Error *error);

/* What waits for an answer, with the orders that would give one. Returns how many there are. */
int report_waiting(Teller teller);
void report_matters(Teller teller);
/* Officers and vacant mandates, secrets, promises and prisoners. */
void report_council(Teller teller);
void report_fealty(Teller teller);
/* Factions, plans, feuds and servants; and one House's plan, and one servant's following. */
void report_league(Teller teller);
void report_intentions(Teller teller, HouseId house);
void report_following(Teller teller, CharacterId id);
/* A character or a House, and all that could be done about them. */
bool report_character(Teller teller, const char *name, Error *error);
bool report_house(Teller teller, const char *name, Error *error);
/* What an order would cost and do: an offer's verdict, an attack's odds, an action's effects. */
bool report_order(Teller teller, const char *text, Error *error);

/* The article that best matches some words, or the titles in a volume that they name. */
bool report_lookup(Teller teller, const char *words, Error *error);

/* What could be discovered, and what has been. */
void report_science(Teller teller);
void report_tradition(Teller teller, HouseId house);

/* The realm's Forces, the pirates in sight, and every war. */
void report_forces(Teller teller);
/* The designs that could be built, with their grids and routes. */
void report_ships(Teller teller);
void report_battle(Teller teller);

/* The contest for the crown and the Diet's business; its laws and what could be moved; and who
 * stands where on one motion. */
void report_diet(Teller teller);
void report_laws(Teller teller);
bool report_motion(Teller teller, const char *name, Error *error);

void report_advice(Teller teller);
void report_held_aims(Teller teller);
void report_aims(Teller teller);     /* those on offer too */
void report_policies(Teller teller); /* and what a wait stops for */
