/* What the trade and survey modes lay over the map: convoys' ways, hubs, chokepoints, lodes and
 * finds. */
#pragma once

#include "screens/screen.h"

#define COLOR_WAY 0xFFD98AFFU
#define COLOR_HUB 0xE8C46AFFU
#define COLOR_CHOKEPOINT 0xF4E9CFFFU
#define COLOR_FIND 0x9CF0E0FFU

/* Lays them over the desk's map, unless they are there already or its mode has none. */
void map_trade_refresh(Screen *screen);

/* The words that follow a system's name in those modes, where colour alone would not do; or NULL.
 */
const char *map_trade_note(Screen *screen, SystemId system);

/* What the signs at a system mean, for the card of a star that is pointed at. */
void map_trade_lines(Screen *screen, SystemId system);

/* Opens the map in the trade mode. */
void map_trade_open(Screen *screen);
