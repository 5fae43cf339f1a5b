/* What Houses and people think of a House. All of it follows from what is public. */
#pragma once

#include "rules/tally.h"

/* Where a vassal's loyalty is heading. FIXED_UNKNOWN for a House with no liege. */
Fixed house_loyalty_target(const State *state, HouseId id, Breakdown *why);

/* What a House thinks of any other: its loyalty, if that is its liege. */
Fixed house_regard(const State *state, HouseId id, HouseId toward, Breakdown *why);

/* A character's loyalty to their own House, or opinion of any other. */
Fixed character_opinion(const State *state, CharacterId id, HouseId toward, Breakdown *why);

/* The part of a vassal's loyalty that rests on promises not yet kept. */
Fixed house_promised_loyalty(const State *state, HouseId id);

/* How many times more than most people a character, or a House's Head, cares for a boon. */
Fixed character_craving(const State *state, CharacterId id, Boon boon);
Fixed house_craving(const State *state, HouseId id, Boon boon);

/* That of its Head for land, the throne or freedom, as the game's difficulty whets it. */
Fixed house_ambition(const State *state, HouseId id, Boon boon);

/* The offices that its members hold from other Houses, and what so many do to its loyalty. */
int house_offices(const State *state, HouseId house);
Fixed loyalty_for_offices(const Court *court, int offices);

/* Whether a new deed only repeats one that is remembered, and what the two then come to. */
bool deed_repeats(const Deed *deed, const Deed *known);
Fixed deed_repeated(const Court *court, Fixed remembered, Fixed weight);

/* What a deed would add to the opinion of whoever remembers it. */
Fixed deed_gain(const State *state, const Deed *deed);

/* The deed that a character holds most against a House, or NULL. */
const Deed *character_grudge(const State *state, CharacterId id, HouseId toward);

/* The most loyalty that a vassal can feel. Under a Head who covets a throne or freedom it sinks
 * with the years, until the House has a new Head or swears anew. */
Fixed house_loyalty_ceiling(const State *state, HouseId id);

/* The most loyalty or support that anyone gives a House that is so feared. */
Fixed fear_ceiling(const State *state, HouseId feared);
