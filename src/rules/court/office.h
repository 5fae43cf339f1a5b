/* Viceroys, governors and ministers: who serves whom, and the orders that appoint them. */
#pragma once

#include "rules/orders/check.h"

/* The House from which a character holds an office, or none. */
HouseId character_employer(const State *state, CharacterId id);

/* The House that a character serves beside their own: their employer, or else their own House's
 * liege, or else that House itself. */
HouseId character_lord(const State *state, CharacterId id);

/* The world that they govern, or from which they govern a province; or none. */
PlanetId character_charge(const State *state, CharacterId id);

/* The skill of a planet's viceroy; the least there is, if it has none. */
int viceroy_skill(const State *state, PlanetId planet, Skill skill);

/* Why a House cannot give a character an office or a project to lead, if it cannot. */
Refusal character_office_check(const State *state, HouseId house, CharacterId id);

/* Refuses one who heads a House, or has a mandate or a world to govern. */
Refusal character_duty_check(const State *state, CharacterId id);

/* Why it cannot call on a character at all: as above, but officers and Heads may serve. */
Refusal character_service_check(const State *state, HouseId house, CharacterId id);

/* The ablest member of `house` whom `employer` could give an office, and who is not in disgrace. */
CharacterId house_candidate(const State *state, HouseId employer, HouseId house, Skill skill);

/* Refuses to put anyone in the place of one who wants it made hereditary. They may be none. */
Refusal incumbent_check(const State *state, CharacterId id);

/* Whether they hold a viceroyalty that was bargained for, and cannot lose it yet. */
bool character_has_tenure(const State *state, CharacterId id);

/* A holding that a House could give to another's member: one that is not its capital, and that its
 * own kin governs or nobody does. None if there is none. */
PlanetId house_spare_office(const State *state, HouseId house);

/* Whoever has that mandate from a House, over the province of `capital` if it is provincial. */
CharacterId house_officer(const State *state, HouseId house, MandateId mandate, PlanetId capital);

/* Whether it puts the characters whom it names to work, so that no other can. */
bool order_gives_work(const Order *order);
