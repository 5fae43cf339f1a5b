/* Characters, and the orders that concern one. */
#pragma once

#include "model/index.h"
#include "rules/orders/check.h"

int character_age(const State *state, CharacterId id);
bool character_is_head(const State *state, CharacterId character);

/* Whether a Head has arrived at that planet. */
bool character_is_at(const State *state, CharacterId character, PlanetId planet);

/* From prestige, and the rank of a Head or a viceroy. */
Fixed character_power(const State *state, CharacterId id);

/* The chance of dying this month. */
Fixed character_frailty(const State *state, CharacterId id);

/* The eldest of the next generation, or else of the Head's own. None if the Head is alone. */
CharacterId house_heir(const State *state, HouseId house);

/* The skill of a planet's viceroy; the least there is, if it has none. */
int viceroy_skill(const State *state, PlanetId planet, Skill skill);

/* Why a House cannot give a character a viceroyalty or a project to lead, if it cannot. */
Refusal character_office_check(const State *state, HouseId house, CharacterId id);

/* Why it cannot call on a character at all: as above, but viceroys and Heads may serve. */
Refusal character_service_check(const State *state, HouseId house, CharacterId id);

int travel_months(const State *state, HouseId house, PlanetId destination);

/* What an action weighs with the character's House when it is new, and what it adds now. */
Fixed act_weight(const State *state, const Order *order);
Fixed act_loyalty_gain(const State *state, const Order *order);

Price appoint_price(const State *state, const Order *order);
Refusal appoint_check(const State *state, const Order *order);
Price travel_price(const State *state, const Order *order);
Refusal travel_check(const State *state, const Order *order);
Price act_price(const State *state, const Order *order);
Refusal act_check(const State *state, const Order *order);
