/* Forces, voyages and the two sides of a war, as the widgets that several pages share. */
#pragma once

#include "screens/screen.h"

/* Where a voyage would begin, which may be none, and its light years a month in still water. */
typedef struct Voyager {
    SystemId system;
    Fixed speed;
} Voyager;

/* On a lane, it must reach the end before it can turn. */
Voyager force_voyager(const Force *force);

/* Its months out and home, with its lanes in a tooltip. It builds nothing if it goes nowhere. */
void voyage_row(Screen *screen, const char *label, Voyager voyager, SystemId to);

/* A drop-down of the system that is picked, if any, and those of the viewer's domain. */
bool system_picker(Screen *screen, SystemId *pick);

/* Of a House's ships, or of pirates' for none. The picture is twice as wide as it is high. */
Color force_color(const State *state, HouseId house);
UiCollage force_picture(const State *state, HouseId house);

/* The causes of a Force's strength, in the tooltip of the widget just built. */
void force_strength_tooltip(Screen *screen, const Force *force);

/* Its ship, name, makeup and strength; and, `with_doing`, where it is and what it is about. */
void force_line(Screen *screen, ForceId id, bool with_doing);

/* The first few of those seen to lie at a system. Returns how many there are. */
int force_lines_at(Screen *screen, SystemId system);

/* Whether either side is of the viewer's realm. */
bool strife_touches_realm(const Screen *screen, const Strife *strife);

/* A row with a chance, and a meter beneath it. `help` is its tooltip. */
void odds_row(Screen *screen, const char *label, Fixed odds, const char *help);
