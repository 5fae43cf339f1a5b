/* A ship's power, one round at a time, in whole units.
 *
 * In the first pass, consumers draw from reactors and then capacitors, through conduits, a unit
 * each in turn. Spare power charges the capacitors. In the second, the route's destinations draw
 * again, from its sources alone: what those drew, and then their own cells. Modules touch only the
 * conduits above, below and beside them.
 */
#pragma once

#include "rules/war/layout.h"

typedef struct Ship {
    const ShipDesign *design;
    const Battles *figures;                /* of the House whose it is */
    const ModuleKind *modules[SHIP_CELLS]; /* NULL where a cell is empty */
    Layout layout;
    int routes;
    int charge[SHIP_CELLS]; /* in capacitors, and in consumers' cells, which a battle does not
                               refill */
} Ship;

/* Fully charged. */
Ship ship_from(const Content *content, ShipDesignId design, const Layout *layout);

typedef enum Pass { PASS_FIRST, PASS_SECOND, PASS_COUNT } Pass;

/* What went where in a round. */
typedef struct Flow {
    int used[SHIP_CELLS];                /* by each consumer */
    int given[PASS_COUNT][SHIP_CELLS];   /* by each reactor, capacitor or source */
    int carried[PASS_COUNT][SHIP_CELLS]; /* by each conduit */
    int rightward[PASS_COUNT][SHIP_CELLS],
        downward[PASS_COUNT][SHIP_CELLS]; /* to the next cell; may be negative */
    Fixed quality; /* the share of its capacity that a conduit has again in the second pass */
} Flow;

/* A route that the ship lacks is route 0. */
Flow ship_power(Ship *ship, int route);

/* 1 at its rated power, and more in overdrive. */
Fixed flow_efficiency(const Ship *ship, const Flow *flow, int cell);

/* What one ship does with a round's power. */
typedef struct Rating {
    Fixed guns, missiles; /* harm */
    Fixed recharge;       /* of its shields */
    Fixed thrust;         /* for its mass; 1 is ordinary */
    Fixed air;            /* its life support's efficiency */
} Rating;

Rating flow_rating(const Ship *ship, const Flow *flow);

/* The most that its shields hold. */
Fixed ship_shields(const Ship *ship);
