/* The pages of a game in progress. Each fills the row between the top bar and the ruler's. */
#pragma once

#include "screens/screen.h"

void page_map(Screen *screen);
void page_worlds(Screen *screen);
void page_system(Screen *screen, SystemId id);
void page_planet(Screen *screen, PlanetId id);
void page_houses(Screen *screen);
void page_house(Screen *screen, HouseId id);
void page_court(Screen *screen);
void page_council(Screen *screen);
void page_fealty(Screen *screen);
void page_league(Screen *screen);
void page_offer(Screen *screen, HouseId other);
void page_character(Screen *screen, CharacterId id);
void page_projects(Screen *screen);
void page_project(Screen *screen);
void page_research(Screen *screen);

/* These three take no id as leave to choose their own subject. */
void page_forces(Screen *screen, ForceId id);
void page_engineering(Screen *screen, ShipDesignId id);
void page_battle(Screen *screen, BattleId id);

void page_treasury(Screen *screen);
void page_goods(Screen *screen);
void page_diet(Screen *screen);
void page_chronicle(Screen *screen);
void page_charts(Screen *screen);

/* With no id, it opens at the beginning. */
void page_encyclopedia(Screen *screen, ArticleId id);
