/* Rows of the charted cosmos. */
#pragma once

#include "model/ids.h"

#define CONSTELLATION_FIELDS(FIELD, FIELDS) \
    FIELD(Name, name, )                     \
    FIELD(LoreId, lore, )
DECLARE_ROW(Constellation, CONSTELLATION_FIELDS);

#define A_CELL .unit = "ly", RANGE(-200000, 200000)
#define AN_ANGLE .unit = "°", RANGE(0, 360)

/* x, y and z are the place on the map, from the home system, with z toward galactic north. The cell
 * is the true place in the galaxy. A black hole has no temperature or luminosity. A map that was
 * charted by version 1.0 counts its companions, but has no class or spectrum for them. */
#define SYSTEM_FIELDS(FIELD, FIELDS)                                       \
    FIELD(Name, name, )                                                    \
    FIELD(ConstellationId, constellation, .required = true)                \
    FIELD(StarClassId, star_class, .required = true)                       \
    FIELD(int32_t, companions, RANGE(0, 2))                                \
    FIELD(int32_t, temperature, .unit = "K", RANGE(0, 10000000))           \
    FIELD(Fixed, luminosity, .unit = "Suns", AN_AMOUNT)                    \
    FIELD(Fixed, x, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000)))    \
    FIELD(Fixed, y, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000)))    \
    FIELD(Fixed, z, .unit = "ly", RANGE(-FIXED(200000), FIXED(200000)))    \
    FIELD(Name, spectrum, )                                                \
    FIELD(Fixed, mass, .unit = "Suns", AN_AMOUNT)                          \
    FIELD(Fixed, radius, .unit = "Suns", AN_AMOUNT)                        \
    FIELD(Fixed, age, .unit = "billion years", RANGE(0, FIXED(14)))        \
    FIELD(Fixed, metallicity, .unit = "dex", RANGE(-FIXED(10), FIXED(10))) \
    FIELD(int32_t, material, RANGE(0, 10))                                 \
    FIELD(StarTraitId, trait, )                                            \
    FIELD(StarTraitId, second_trait, )                                     \
    FIELD(ZoneId, zone, )                                                  \
    FIELD(int32_t, cell_x, A_CELL)                                         \
    FIELD(int32_t, cell_y, A_CELL)                                         \
    FIELD(int32_t, cell_z, A_CELL)                                         \
    FIELD(StarClassId, companion_class, )                                  \
    FIELD(Name, companion_spectrum, .optional = true)                      \
    FIELD(StarClassId, second_companion_class, )                           \
    FIELD(Name, second_companion_spectrum, .optional = true)
DECLARE_ROW(System, SYSTEM_FIELDS);

/* Each lane is listed from both ends. */
#define LANE_FIELDS(FIELD, FIELDS)            \
    FIELD(SystemId, origin, .required = true) \
    FIELD(SystemId, end, .required = true)    \
    FIELD(Fixed, length, .unit = "ly", RANGE(1, FIXED(1000000)))
DECLARE_ROW(Lane, LANE_FIELDS);

/* What never changes about a planet. Bodies are sorted by system, then by slot. `richness` is from
 * 0 to 100, with 50 ordinary; food has none. A moon that is a world follows its giant, and
 * shares its slot and orbit. The angles are those of a KeplerOrbit. The `cradle` is Old Earth. */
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
    FIELDS(int32_t, richness, Good, RANGE(0, 100), .sight = SIGHT_GEOLOGY)            \
    FIELD(Flag, is_moon, )                                                            \
    FIELD(Fixed, mass, .unit = "Earths", AN_AMOUNT)                                   \
    FIELD(Fixed, gravity, .unit = "g", AN_AMOUNT)                                     \
    FIELD(Fixed, year, .unit = "days", AN_AMOUNT)                                     \
    FIELD(Fixed, eccentricity, RANGE(0, PERCENT(99)))                                 \
    FIELD(int32_t, inclination, AN_ANGLE)                                             \
    FIELD(int32_t, node, AN_ANGLE)                                                    \
    FIELD(int32_t, periapsis, AN_ANGLE)                                               \
    FIELD(int32_t, anomaly, AN_ANGLE)                                                 \
    FIELD(GiantClass, giant, )                                                        \
    FIELD(Fixed, albedo, A_SHARE, .sight = SIGHT_ATMOSPHERE)                          \
    FIELD(Fixed, day, .unit = "hours", AN_AMOUNT, .sight = SIGHT_ATMOSPHERE)          \
    FIELD(Flag, locked, .sight = SIGHT_ATMOSPHERE)                                    \
    FIELD(Fixed, tides, A_SHARE, .sight = SIGHT_ATMOSPHERE)                           \
    FIELD(NativeLife, life, .sight = SIGHT_ATMOSPHERE)                                \
    FIELD(Fixed, core, A_SHARE, .sight = SIGHT_GEOLOGY)                               \
    FIELD(InnerHeat, heat, .sight = SIGHT_ATMOSPHERE)                                 \
    FIELD(MoonTraitId, moon_trait, .sight = SIGHT_ATMOSPHERE)                         \
    FIELD(Flag, cradle, .sight = SIGHT_ATMOSPHERE)
DECLARE_ROW(Body, BODY_FIELDS);

/* Regions are sorted by planet. */
enum { REGION_LIMIT = 36 };
#define REGION_FIELDS(FIELD, FIELDS)                                                 \
    FIELD(PlanetId, planet, .required = true)                                        \
    FIELD(TerrainId, terrain, .required = true, .sight = SIGHT_ATMOSPHERE)           \
    FIELD(int32_t, latitude, .unit = "°", RANGE(-90, 90), .sight = SIGHT_ATMOSPHERE) \
    FIELD(int32_t, longitude, .unit = "°", RANGE(-180, 180), .sight = SIGHT_ATMOSPHERE)
DECLARE_ROW(Region, REGION_FIELDS);
