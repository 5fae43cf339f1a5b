/* Forces, their ships' routes, and the Drift, in words. */
#pragma once

#include "prose/names.h"
#include "prose/phrase.h"
#include "rules/war/layout.h"

/* "12 × Frigate", with any that are damaged or on order. */
const char *force_makeup(Arena *arena, const State *state, const Force *force);

/* Where it is and what it is about, as far as the viewer knows: "At Vesta, on guard." */
Phrase force_doing(Teller teller, ForceId id);

/* "Normal running", "To: guns · From: engines": made from what it marks. */
const char *route_name(Arena *arena, const Content *content, const Layout *layout, int route);

const char *stage_name(Stage stage);
const char *siege_meaning(Siege siege);

/* "Storm", "Cloud" or "Clear", and any hazard or haven. */
const char *sea_text(Arena *arena, const State *state, SystemId system);

/* "3 months out, 5 home", in this month's weather. */
const char *voyage_text(Arena *arena, const State *state, SystemId from, SystemId to, Fixed speed);
/* What it costs the viewer to have more ships than berths. */
const char *berths_text(Teller teller);
