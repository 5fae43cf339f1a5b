/* Definitions of ships, and of what surveys find. */
#pragma once

#include "content/vocabulary.h"

#define ROLE_CHOICES(X)                  \
    X(ROLE_CONDUIT, "conduit")           \
    X(ROLE_REACTOR, "reactor")           \
    X(ROLE_CAPACITOR, "capacitor")       \
    X(ROLE_ENGINE, "engine")             \
    X(ROLE_SHIELD, "shield")             \
    X(ROLE_GUN, "gun")                   \
    X(ROLE_MISSILES, "missiles")         \
    X(ROLE_LIFE_SUPPORT, "life_support") \
    X(ROLE_ENGINEERING, "engineering")
DECLARE_CHOICES(Role, ROLE_CHOICES);

/* A scale, in the order in which a battle passes through them. */
#define STAGE_CHOICES(X) \
    X(STAGE_APPROACH, "approach") X(STAGE_EXCHANGE, "exchange") X(STAGE_WITHDRAWAL, "withdrawal")
DECLARE_CHOICES(Stage, STAGE_CHOICES);

static inline bool role_consumes(Role role)
{
    return role != ROLE_CONDUIT && role != ROLE_REACTOR && role != ROLE_CAPACITOR;
}

/* A ship is so many decks of so many cells, with its bow to the right. Route 0 is normal running.
 */
enum { DECKS = 5, DECK_LENGTH = 7, SHIP_CELLS = DECKS * DECK_LENGTH, ROUTE_LIMIT = 4 };

/* One printable character of ASCII, other than a space or the full stop of an empty cell. */
typedef char Letter;
enum { EMPTY_CELL = '.' };

typedef struct Grid {
    Letter cells[SHIP_CELLS];
} Grid;

/* From its decks, with one space between them. False if the text has another shape. */
bool grid_read(const char *text, Grid *grid);

#define MODULE_KIND_MEMBERS(MEMBER, MEMBERS)     \
    NAMED_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(Translated, description, )            \
    MEMBER(Letter, letter, )                     \
    MEMBER(Role, role, )                         \
    MEMBER(int32_t, power, .min = 1, .max = 50)  \
    MEMBER(int32_t, store, .min = 0, .max = 500) \
    MEMBER(Fixed, overdrive, .min = 1, .max = 4) \
    MEMBER(Fixed, output, .min = 0, .max = 1000) \
    MEMBER(int32_t, routes, .min = 0, .max = ROUTE_LIMIT)
DECLARE_RECORD(ModuleKind, MODULE_KIND_MEMBERS);

typedef SPAN(ModuleKindId) ModuleKindIds;

/* A route as a design comes with it: it marks every module of these kinds. */
#define STOCK_ROUTE_MEMBERS(MEMBER, MEMBERS) \
    MEMBER(ModuleKindIds, destinations, )    \
    MEMBER(ModuleKindIds, sources, )         \
    MEMBER(ModuleKindIds, disabled, )
DECLARE_RECORD(StockRoute, STOCK_ROUTE_MEMBERS);
typedef SPAN(StockRoute) StockRoutes;

#define SHIP_DESIGN_MEMBERS(MEMBER, MEMBERS)     \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)            \
    MEMBER(Fixed, cost, .min = 1, .max = 1e5)    \
    MEMBER(Fixed, upkeep, .min = 0, .max = 1e3)  \
    MEMBER(Fixed, hull, .min = 1, .max = 1e5)    \
    MEMBER(Fixed, mass, .min = .1, .max = 100)   \
    MEMBER(Fixed, marines, .min = 0, .max = 100) \
    MEMBER(Grid, grid, )                         \
    MEMBER(StockRoutes, routes, .max = ROUTE_LIMIT)
DECLARE_RECORD(ShipDesign, SHIP_DESIGN_MEMBERS);

#define SALVAGE_MEMBERS(MEMBER, MEMBERS)      \
    NAMED_MEMBERS(MEMBER, MEMBERS)            \
    MEMBER(Translated, told, )                \
    MEMBER(Fixed, chance, .min = 0, .max = 1) \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(Salvage, SALVAGE_MEMBERS);
