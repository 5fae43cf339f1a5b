/* Characters: their age, health, Power and family, and a Head's travels. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

int character_age(const State *state, CharacterId id);

static inline bool character_is_child(const State *state, CharacterId id)
{
    return state_game(state)->month - character_get(state, id)->born <
           content_of_character(state, id)->lives.coming_of_age * 12;
}

static inline bool character_is_head(const State *state, CharacterId id)
{
    return SAME(house_get(state, character_get(state, id)->house)->head, id);
}

bool character_has_trait(const State *state, CharacterId id, TraitId trait);

/* Refuses the dead, the exiled and children. */
Refusal character_adult_check(const State *state, CharacterId id);

/* Whether a Head has arrived at that planet. */
bool character_is_at(const State *state, CharacterId id, PlanetId planet);

/* A Head's is the House's. Anyone else's comes from prestige and office. */
Fixed character_power(const State *state, CharacterId id, Breakdown *why);

Fixed character_health(const State *state, CharacterId id, Breakdown *why);

/* The chance of dying this month. */
Fixed character_frailty(const State *state, CharacterId id);

/* The Head's eldest child, or else the eldest of the next generation, or else of the Head's own.
 * Prisoners come last. None if the Head is alone. */
CharacterId house_next_of_kin(const State *state, HouseId house);

/* Whom the Head has named, or else their eldest child; or none. */
CharacterId house_heir(const State *state, HouseId house);

/* The member whom a House would wed to a stranger: its Head or else its eldest who is free to. */
CharacterId house_match_for(const State *state, HouseId house, CharacterId stranger);

int travel_months(const State *state, HouseId house, PlanetId destination);
