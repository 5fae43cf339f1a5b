/* Goods in words: how long they will last, who has them, what holds them up, and what a Gale would
 * do to a world's stores. */
#pragma once

#include "prose/worlds/options.h"
#include "rules/worlds/exposure.h"
#include "rules/worlds/shipping.h"
#include "rules/worlds/sufficiency.h"

/* "12 basic materials"; and for several, "40 food and 3 rare materials", or "" for none. */
const char *good_amount_text(Arena *arena, Good good, Fixed amount);
const char *goods_text(Arena *arena, const Fixed amounts[Good_COUNT]);

/* "Steady", "Imported", "Falling", "Short". */
const char *plenty_name(Plenty plenty);
Mood sufficiency_mood(const Sufficiency *sufficiency);

/* In two words at most: "Steady", "14 months", "3 years", or the name of the world that is
 * shortest. */
const char *sufficiency_brief(Teller teller, const Sufficiency *sufficiency);

/* The same in a sentence or two. */
Phrase sufficiency_phrase(Teller teller, const Sufficiency *sufficiency);

/* Who has a good to spare outside the viewer's domain, and whether they would sell it. */
Phrase outsider_phrase(Teller teller, Good good, Producers producers);

/* "A lode · 140 a month to spare". */
const char *producer_text(Teller teller, const Producer *producer, Good good);

/* "+35%", or "usual": a hub's price beside the usual one. */
const char *price_level_text(Teller teller, PlanetId hub, Good good);

/* What holds convoys up there, or who could; and how much goes through it. */
Phrase chokepoint_phrase(Teller teller, const Chokepoint *point);
const char *chokepoint_load_text(Arena *arena, const Chokepoint *point);

/* Of a world whose way to its hub is obstructed. */
Phrase hold_up_phrase(Teller teller, PlanetId planet);

/* When the next Gale comes, and how many of the viewer's worlds it would find wanting. */
const char *readiness_summary(Teller teller, Exposures exposures);

/* What it would do to one world. */
const char *exposure_text(Arena *arena, const Exposure *exposure);

/* The options that would narrow its gap, and that only a lack of means could stop. */
Options exposure_remedies(Teller teller, const Exposure *exposure);
