/* Definitions of ships and what surveys find, and the figures of the Drift and of war. */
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

#define DRIFT_MEMBERS(MEMBER, MEMBERS)                 \
    MEMBER(Fixed, cell, .min = 1, .max = 1000)         \
    MEMBER(Fixed, ripples, .min = 0, .max = 1)         \
    MEMBER(Fixed, slide, .min = 0, .max = 100)         \
    MEMBER(Fixed, reach, .min = .1, .max = 100)        \
    MEMBER(Fixed, pull, .min = 0, .max = 10)           \
    MEMBER(Fixed, most_pull, .min = 0, .max = .9)      \
    MEMBER(Fixed, cloud_below, .min = -10, .max = 1)   \
    MEMBER(Fixed, storm_below, .min = -10, .max = 0)   \
    MEMBER(Fixed, storm_damage, .min = 0, .max = .5)   \
    MEMBER(Fixed, storm_convoys, .min = 0, .max = 1)   \
    MEMBER(Fixed, remnant_hazard, .min = 0, .max = .5) \
    MEMBER(Fixed, salvage, .min = 0, .max = 10)        \
    MEMBER(Fixed, caution, .min = 0, .max = 1000)
DECLARE_RECORD(Drift, DRIFT_MEMBERS);

#define WAR_MEMBERS(MEMBER, MEMBERS)                       \
    MEMBER(ShipDesignId, design, )                         \
    MEMBER(Fixed, ships_per_holding, .min = 0, .max = 100) \
    MEMBER(Fixed, force_power, .min = 0, .max = 10)        \
    MEMBER(int32_t, points, .min = 1, .max = 8)            \
    MEMBER(int32_t, batch, .min = 1, .max = 100)           \
    MEMBER(Fixed, launches, .min = 1, .max = 1e6)          \
    MEMBER(Fixed, sail_speed, .min = 1, .max = 1000)       \
    MEMBER(Fixed, repair, .min = 0, .max = 1)              \
    MEMBER(Fixed, repair_price, .min = 0, .max = 1)        \
    MEMBER(Fixed, refit_price, .min = 0, .max = 1)         \
    MEMBER(int32_t, refit_months, .min = 1, .max = 60)     \
    MEMBER(Fixed, rot, .min = 0, .max = .5)                \
    MEMBER(Fixed, command, .min = 0, .max = .15)           \
    MEMBER(Fixed, fortune, .min = 0, .max = .9)            \
    MEMBER(Fixed, nerve, .min = .05, .max = 1)             \
    MEMBER(Fixed, glory, .min = 0, .max = 1000)            \
    MEMBER(Fixed, peril, .min = 0, .max = 1)               \
    MEMBER(Fixed, muster_reach, .min = 1, .max = 1e5)      \
    MEMBER(int32_t, war_months, .min = 1, .max = 120)      \
    MEMBER(Fixed, blockade, .min = 0, .max = 1)            \
    MEMBER(Fixed, surrender, .min = 0, .max = 1)           \
    MEMBER(Fixed, militia, .min = 0, .max = 10)            \
    MEMBER(int32_t, assaults, .min = 1, .max = 36)         \
    MEMBER(Fixed, falls_at, .min = .1, .max = 1)           \
    MEMBER(Fixed, assault_deaths, .min = 0, .max = .5)     \
    MEMBER(Fixed, bombing_deaths, .min = 0, .max = .5)     \
    MEMBER(Fixed, bombing_ruin, .min = 0, .max = 1)        \
    MEMBER(Fixed, rebuilding, .min = 0, .max = 1)          \
    MEMBER(Fixed, reparations, .min = 0, .max = 1)
DECLARE_RECORD(War, WAR_MEMBERS);

#define PIRACY_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(ShipDesignId, design, )                       \
    MEMBER(Strings, names, .min = 1)                     \
    MEMBER(Fixed, havens, .min = 0, .max = .2)           \
    MEMBER(Fixed, founding, .min = 0, .max = 1)          \
    MEMBER(int32_t, band, .min = 1, .max = 100)          \
    MEMBER(int32_t, largest_band, .min = 1, .max = 1000) \
    MEMBER(Fixed, range, .min = 1, .max = 1000)          \
    MEMBER(Fixed, seizure, .min = 0, .max = 1)           \
    MEMBER(Fixed, sack, .min = 0, .max = 1)              \
    MEMBER(Fixed, host_per_world, .min = 0, .max = 1000) \
    MEMBER(Fixed, host_growth, .min = 0, .max = 1)       \
    MEMBER(Fixed, calling_votes, .min = 0, .max = 1)     \
    MEMBER(int32_t, calling_points, .min = 1, .max = 8)
DECLARE_RECORD(Piracy, PIRACY_MEMBERS);
