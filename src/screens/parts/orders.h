/* Widgets that give orders, and that show those given. */
#pragma once

#include "screens/screen.h"

/* Why the viewer cannot give the order, or NULL. */
const char *order_objection(Screen *screen, const Order *order);

/* Shows the order's cost in points, is disabled with the reason if it would be refused, and
 * requests it when clicked. True if it did. */
bool order_button(Screen *screen, UiButton button, Order order);

/* A name over a caption, with the button at their right. `help` and `effects` are its tooltip. */
typedef struct Offer {
    const char *name, *caption;
    const char *help, *effects;
    const char *verb;
} Offer;

/* Leaves the row open for a button. Closed by ui_end(). */
void offer_begin(Screen *screen, Offer offer, const char *objection);
void offer_order(Screen *screen, Offer offer, Order order);

void offer_edict(Screen *screen, EdictKindId id, PlanetId planet);

/* Leads to the page on which its team is chosen. */
void offer_project(Screen *screen, ProjectKindId id, PlanetId planet);

/* Cards for work under way, and for an order that waits for the month to end. */
void edict_card(Screen *screen, const Edict *edict);
void project_card(Screen *screen, ProjectId id);
void intent_card(Screen *screen, const Order *intent);
