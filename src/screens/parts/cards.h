/* Cards for work under way, and for orders that wait for the month to end. */
#pragma once

#include "screens/screen.h"

void edict_card(Screen *screen, const Edict *edict);
void project_card(Screen *screen, ProjectId id);
void intent_card(Screen *screen, const Order *intent);

/* All of those that concern a planet; and only those that are edicts on one topic. */
void work_under_way(Screen *screen, PlanetId planet);
void topic_under_way(Screen *screen, PlanetId planet, Topic topic);

/* Only the edicts that would leave it more of a good. */
void provisions_under_way(Screen *screen, PlanetId planet, Good good);

/* A line on what an order to commission a project will bring. It need name no world. */
void project_reward(Screen *screen, const Order *commission);
