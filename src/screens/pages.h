/* The pages of a game in progress. Each fills the row between the top bar and the ruler's. */
#pragma once

#include "screens/screen.h"

void page_map(Screen *screen);
void page_worlds(Screen *screen);
void page_system(Screen *screen, SystemId system);
void page_planet(Screen *screen, PlanetId planet);
void page_houses(Screen *screen);
void page_house(Screen *screen, HouseId house);
void page_court(Screen *screen);
void page_character(Screen *screen, CharacterId character);
void page_projects(Screen *screen);
void page_project(Screen *screen);
void page_diet(Screen *screen);
void page_chronicle(Screen *screen);
