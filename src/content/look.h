/* How planet types and terrains are drawn. No rule reads these. */
#pragma once

#include "content/kinds.h"

/* Each family is drawn by a shader of its own. The content gives these by number. */
typedef enum GlobeFamily {
    GLOBE_CONTINENTS,
    GLOBE_DUNES,
    GLOBE_CRATERS,
    GLOBE_OVERCAST,
    GLOBE_GLACIERS,
    GLOBE_MOLTEN,
    GLOBE_BANDS,
    GLOBE_STREETS,
    GLOBE_RUBBLE, /* not a sphere, but many small bodies round their star */
    GLOBE_FAMILY_COUNT,
} GlobeFamily;

#define PLANET_LOOK_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(int32_t, family, .max = GLOBE_FAMILY_COUNT - 1) \
    MEMBER(Rgb, color, )                                   \
    MEMBER(Rgbs, deep, .min = 1)                           \
    MEMBER(Rgbs, low, .min = 1)                            \
    MEMBER(Rgbs, high, .min = 1)                           \
    MEMBER(Rgbs, accent, .min = 1)                         \
    MEMBER(Rgbs, class_washes, )                           \
    MEMBER(Rgbs, foliage, )                                \
    MEMBER(double, sea_level, .max = 1)                    \
    MEMBER(double, ice, .max = 1)                          \
    MEMBER(double, relief, .max = 1)                       \
    MEMBER(Rgb, air, )                                     \
    MEMBER(double, air_thickness, .max = 1)                \
    MEMBER(Rgb, clouds, )                                  \
    MEMBER(double, cloud_cover, .max = 1)                  \
    MEMBER(Rgb, glow, )                                    \
    MEMBER(double, glow_strength, .max = 1)                \
    MEMBER(int32_t, glows_above, .max = 100000)            \
    MEMBER(double, cloud_glow, .max = 1)                   \
    MEMBER(Rgbs, life_glows, )                             \
    MEMBER(double, natives, .max = 1)                      \
    MEMBER(Rgb, rings, )                                   \
    MEMBER(double, ring_density, .max = 1)
DECLARE_RECORD(PlanetLook, PLANET_LOOK_MEMBERS);

#define TERRAIN_LOOK_MEMBERS(MEMBER, MEMBERS)      \
    MEMBER(Rgb, color, )                           \
    MEMBER(Rgb, ground, )                          \
    MEMBER(double, tint, .max = 1)                 \
    MEMBER(double, elevation, .min = -1, .max = 1) \
    MEMBER(double, relief, .max = 1)               \
    MEMBER(double, frost, .max = 1)                \
    MEMBER(double, heat, .max = 1)
DECLARE_RECORD(TerrainLook, TERRAIN_LOOK_MEMBERS);
