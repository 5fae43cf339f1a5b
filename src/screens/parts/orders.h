/* Widgets that give orders. */
#pragma once

#include "screens/screen.h"

#define ONLY_LOOKING _("The inspector only looks. Play from here to give orders")

/* Why the viewer cannot give the order, or NULL. */
const char *order_objection(Screen *screen, const Order *order);

/* Shows the order's cost in points, is disabled with the reason if it would be refused, and
 * requests it when clicked. True if it did. A right click requests its forecast. */
bool order_button(Screen *screen, UiButton button, Order order);

/* The same, with the order and its consequences in its tooltip. */
bool explained_order_button(Screen *screen, UiButton button, Order order);

/* The number by which one of the viewer's orders of this month is undone; 0 for NULL. */
int intent_number(const Screen *screen, const Order *intent);

/* Requests an order's forecast. */
void forecast_button(Screen *screen, UiButtonKind kind, Order order);

/* A name over its effects and terms, with a button at their right. `help` is in its tooltip. */
typedef struct Proposal {
    const char *name, *terms, *help;
    const char *effects; /* markup; optional */
    const char *verb;
    ArticleId article; /* optional */
} Proposal;

void offer_order(Screen *screen, Proposal offer, Order order);

/* An order that needs no more words than its consequences and its price. */
void offer_plain_order(Screen *screen, const char *name, Order order);

/* Of an edict that takes no designation. */
void offer_edict(Screen *screen, EdictKindId id, PlanetId planet);

/* One of planet_options(). A designation has a picker, and a project leads to the page on which its
 * team is chosen. */
void offer_option(Screen *screen, const Order *option);

/* A planet's options that are edicts on one topic. Returns how many there are. */
int offer_topic(Screen *screen, PlanetId planet, Topic topic);

/* An option as one button, with its effects and terms in the tooltip. */
void option_button(Screen *screen, const Order *option);

/* An action on a character, as a row and as one button. */
void offer_action(Screen *screen, const Order *order);
void action_button(Screen *screen, const Order *order);
/* For the ruler to travel to a world of the domain. They build nothing where that cannot be. */
void offer_visit(Screen *screen, PlanetId planet);
void visit_button(Screen *screen, PlanetId planet);
