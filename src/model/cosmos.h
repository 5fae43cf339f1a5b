/* Rows of the charted cosmos. */
#pragma once

#include "model/ids.h"

#define CONSTELLATION_FIELDS(FIELD, FIELDS) \
    FIELD(Name, name, )                     \
    FIELD(LoreId, lore, )
DECLARE_ROW(Constellation, CONSTELLATION_FIELDS);

/* Positions are from the home system, with z toward galactic north. */
#define SYSTEM_FIELDS(FIELD, FIELDS)                                    \
    FIELD(Name, name, )                                                 \
    FIELD(ConstellationId, constellation, .required = true)             \
    FIELD(StarClassId, star_class, .required = true)                    \
    FIELD(int32_t, companions, RANGE(0, 2))                             \
    FIELD(int32_t, temperature, .unit = "K", RANGE(0, 10000000))        \
    FIELD(Fixed, luminosity, .unit = "Suns", AN_AMOUNT)                 \
    FIELD(Fixed, x, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000))) \
    FIELD(Fixed, y, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000))) \
    FIELD(Fixed, z, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000)))
DECLARE_ROW(System, SYSTEM_FIELDS);

/* Each lane is listed from both ends. */
#define LANE_FIELDS(FIELD, FIELDS)            \
    FIELD(SystemId, origin, .required = true) \
    FIELD(SystemId, end, .required = true)
DECLARE_ROW(Lane, LANE_FIELDS);

#define TECTONICS_CHOICES(X)      \
    X(TECTONICS_DEAD, "dead")     \
    X(TECTONICS_CALM, "calm")     \
    X(TECTONICS_ACTIVE, "active") \
    X(TECTONICS_VIOLENT, "violent")
DECLARE_CHOICES(Tectonics, TECTONICS_CHOICES);

/* What never changes about a planet. Bodies are sorted by system, then by slot. `richness` is from
 * 0 to 100, with 50 ordinary; food has none. */
#define BODY_FIELDS(FIELD, FIELDS)                                                    \
    FIELD(SystemId, system, .required = true)                                         \
    FIELD(int32_t, slot, RANGE(1, 6))                                                 \
    FIELD(int32_t, size_class, RANGE(0, 4))                                           \
    FIELD(int32_t, moons, RANGE(0, 200))                                              \
    FIELD(Flag, rings, )                                                              \
    FIELD(Fixed, distance, .unit = "AU", AN_AMOUNT)                                   \
    FIELD(Fixed, radius, .unit = "Earths", AN_AMOUNT)                                 \
    FIELD(Fixed, pressure, .unit = "bar", AN_AMOUNT, .sight = SIGHT_ATMOSPHERE)       \
    FIELD(int32_t, surface, .unit = "K", RANGE(0, 100000), .sight = SIGHT_ATMOSPHERE) \
    FIELD(int32_t, tilt, .unit = "°", RANGE(0, 180), .sight = SIGHT_ATMOSPHERE)       \
    FIELD(Tectonics, tectonics, .sight = SIGHT_GEOLOGY)                               \
    FIELD(Fixed, industry, RANGE(0, FIXED(10)), .sight = SIGHT_GEOLOGY)               \
    FIELDS(int32_t, richness, Good, RANGE(0, 100), .sight = SIGHT_GEOLOGY)
DECLARE_ROW(Body, BODY_FIELDS);

/* Regions are sorted by planet. */
enum { REGION_LIMIT = 36 };
#define REGION_FIELDS(FIELD, FIELDS)                                                 \
    FIELD(PlanetId, planet, .required = true)                                        \
    FIELD(TerrainId, terrain, .required = true, .sight = SIGHT_ATMOSPHERE)           \
    FIELD(int32_t, latitude, .unit = "°", RANGE(-90, 90), .sight = SIGHT_ATMOSPHERE) \
    FIELD(int32_t, longitude, .unit = "°", RANGE(-180, 180), .sight = SIGHT_ATMOSPHERE)
DECLARE_ROW(Region, REGION_FIELDS);
