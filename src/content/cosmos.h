/* Definitions of the galaxy, its stars, their planets and their ground. */
#pragma once

#include "content/look.h"
#include "content/vocabulary.h"

/* Written as an ordered set of its two ends, or of one number. */
typedef struct Interval {
    double low, high;
} Interval;

/* A figure by subclass, written as a dict. Its knots rise, and there is at least one. */
typedef struct Knot {
    int32_t subclass;
    double value;
} Knot;
typedef SPAN(Knot) Knots;

enum { LAST_SUBCLASS = 9 };

/* A weight for each of some definitions of one kind, written as a dict. */
typedef struct Weighted {
    int32_t n;
    Fixed weight;
} Weighted;
typedef SPAN(Weighted) Odds;
typedef Odds ZoneOdds, StarTraitOdds, PlanetTypeOdds, TerrainOdds;

#define ZONE_MEMBERS(MEMBER, MEMBERS)                \
    NAMED_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(Translated, description, )                \
    MEMBER(Interval, age, .min = .0001, .max = 14)   \
    MEMBER(double, metallicity, .min = -5, .max = 1) \
    MEMBER(PlanetTypeOdds, favours, .min = 0, .max = 100)
DECLARE_RECORD(Zone, ZONE_MEMBERS);

/* A sector's coordinates are at most this far from 0. */
enum { SECTOR_LIMIT = 1000 };
#define A_SECTOR .min = -SECTOR_LIMIT, .max = SECTOR_LIMIT

/* Each coordinate is within SECTOR_LIMIT of 0. */
typedef struct SectorAt {
    int32_t x, y, z;
} SectorAt;

#define NEIGHBOURHOOD_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)             \
    MEMBER(int32_t, x, A_SECTOR)               \
    MEMBER(int32_t, y, A_SECTOR)               \
    MEMBER(int32_t, z, A_SECTOR)
DECLARE_RECORD(Neighbourhood, NEIGHBOURHOOD_MEMBERS);

#define GALAXY_MEMBERS(MEMBER, MEMBERS)               \
    NAMED_MEMBERS(MEMBER, MEMBERS)                    \
    MEMBER(ZoneId, core, )                            \
    MEMBER(ZoneId, bulge, )                           \
    MEMBER(ZoneId, arm, )                             \
    MEMBER(ZoneId, inter_arm, )                       \
    MEMBER(ZoneId, thick_disc, )                      \
    MEMBER(ZoneId, halo, )                            \
    MEMBER(ZoneId, open_cluster, )                    \
    MEMBER(ZoneId, globular_cluster, )                \
    MEMBER(ZoneId, intergalactic, )                   \
    MEMBER(StarClassId, heart, )                      \
    MEMBER(double, heart_mass, .min = 1, .max = 1e8)  \
    MEMBER(StarClassId, nova_star, )                  \
    MEMBER(ObservedSystemId, sun, )                   \
    MEMBER(LoreId, home_constellation, )              \
    MEMBER(StarClassId, home_star, )                  \
    MEMBER(String, home_name, )                       \
    MEMBER(int32_t, home_bio, .min = 50, .max = 100)  \
    MEMBER(PlanetTypeId, garden, )                    \
    MEMBER(double, fertile_share, .min = 0, .max = 1) \
    MEMBER(double, liveable_share, .min = 0, .max = 1)
DECLARE_RECORD(Galaxy, GALAXY_MEMBERS);

#define STAR_TRAIT_MEMBERS(MEMBER, MEMBERS)                   \
    NAMED_MEMBERS(MEMBER, MEMBERS)                            \
    MEMBER(Translated, description, )                         \
    MEMBER(double, bio, .min = 0, .max = 2)                   \
    MEMBER(Fixed, hazard, .min = 0, .max = .2)                \
    MEMBER(double, air, .min = 0, .max = 2)                   \
    MEMBERS(int32_t, richness, Good, .min = -100, .max = 100) \
    MEMBER(Flag, needs_companion, )                           \
    MEMBER(Flag, erupts, )                                    \
    MEMBER(Effects, effects, )
DECLARE_RECORD(StarTrait, STAR_TRAIT_MEMBERS);

#define MOON_TRAIT_MEMBERS(MEMBER, MEMBERS)             \
    NAMED_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(Translated, description, )                   \
    MEMBER(PlanetTypeOdds, hosts, .min = 0, .max = 1e6) \
    MEMBER(Interval, tides, .min = 0, .max = 1)         \
    MEMBER(Interval, tilt, .min = 0, .max = 180)        \
    MEMBER(Interval, sunlight, .min = 0, .max = 1e6)    \
    MEMBER(int32_t, fewest_moons, .min = 1, .max = 200) \
    MEMBER(Flag, needs_rings, )                         \
    MEMBER(Effects, effects, )
DECLARE_RECORD(MoonTrait, MOON_TRAIT_MEMBERS);

#define STAR_STAGE_CHOICES(X) \
    X(STAR_DWARF, "dwarf") X(STAR_GIANT, "giant") X(STAR_REMNANT, "remnant")
DECLARE_CHOICES(StarStage, STAR_STAGE_CHOICES);

/* The stars of a class that share a letter and a luminosity class. */
#define STAR_SERIES_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(String, pattern, )                          \
    MEMBER(Fixed, weight, .min = .000001, .max = 1e6)  \
    MEMBER(ZoneOdds, favoured, .min = 0, .max = 1e6)   \
    MEMBER(Interval, age, .min = .0001, .max = 14)     \
    MEMBER(Knots, frequency, .min = .001, .max = 1000) \
    MEMBER(Knots, temperature, .min = 0, .max = 1e7)   \
    MEMBER(Knots, mass, .min = .000001, .max = 300)    \
    MEMBER(Knots, radius, .min = .000001, .max = 2000)
DECLARE_RECORD(StarSeries, STAR_SERIES_MEMBERS);
typedef SPAN(StarSeries) StarSeriesList;

enum { ORBIT_SLOTS = 6 };
#define SLOT_RULE_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(int32_t, slot, .min = 1, .max = ORBIT_SLOTS)     \
    MEMBER(int32_t, chance, .min = -100, .max = 100)        \
    MEMBER(int32_t, per_material, .min = -100, .max = 100)  \
    MEMBER(int32_t, per_companion, .min = -100, .max = 100) \
    MEMBER(PlanetTypeOdds, types, .min = 0, .max = 1e6)
DECLARE_RECORD(SlotRule, SLOT_RULE_MEMBERS);
typedef SPAN(SlotRule) SlotRules;

#define STAR_CLASS_MEMBERS(MEMBER, MEMBERS)           \
    NAMED_MEMBERS(MEMBER, MEMBERS)                    \
    MEMBER(Translated, noun, )                        \
    MEMBER(Translated, outlook, )                     \
    MEMBER(StarStage, stage, )                        \
    MEMBER(ZoneOdds, abundance, .min = 0, .max = 1)   \
    MEMBER(Fixed, appeal, .min = 0, .max = 10000)     \
    MEMBER(Fixed, multiplicity, .min = 0, .max = 1)   \
    MEMBER(Flag, accompanies, )                       \
    MEMBER(StarTraitOdds, traits, .min = 0, .max = 1) \
    MEMBER(StarSeriesList, series, .min = 1)          \
    MEMBER(SlotRules, slots, .max = ORBIT_SLOTS)
DECLARE_RECORD(StarClass, STAR_CLASS_MEMBERS);

#define PLANET_FORM_CHOICES(X) X(FORM_ROCK, "rock") X(FORM_GIANT, "giant") X(FORM_BELT, "belt")
DECLARE_CHOICES(PlanetForm, PLANET_FORM_CHOICES);

#define PLANET_TYPE_MEMBERS(MEMBER, MEMBERS)                 \
    NAMED_MEMBERS(MEMBER, MEMBERS)                           \
    MEMBER(TranslatedList, nouns, .min = 1)                  \
    MEMBER(PlanetForm, form, )                               \
    MEMBER(Interval, mass, .min = 1e-9, .max = 25000)        \
    MEMBER(Flag, from_disc, )                                \
    MEMBER(double, ice, .min = 0, .max = .9)                 \
    MEMBER(Interval, pressure, .min = .000001, .max = 1000)  \
    MEMBER(Interval, albedo, .min = 0, .max = .95)           \
    MEMBER(Interval, surface, .min = 3, .max = 5000)         \
    MEMBER(Interval, sunlight, .min = 0, .max = 1e6)         \
    MEMBER(Interval, water, .min = 0, .max = 1)              \
    MEMBER(double, variety, .min = 0, .max = 1)              \
    MEMBER(Fixed, migration, .min = 0, .max = 1)             \
    MEMBER(double, restlessness, .min = -10, .max = 10)      \
    MEMBER(Flag, molten, )                                   \
    MEMBER(int32_t, most_moons, .min = 0, .max = 200)        \
    MEMBER(Fixed, rings, .min = 0, .max = 1)                 \
    MEMBER(Fixed, moon_world, .min = 0, .max = 1)            \
    MEMBER(PlanetTypeOdds, moon_types, .min = 0, .max = 1e6) \
    MEMBER(double, life, .min = 0, .max = 1)                 \
    MEMBER(int32_t, bio, .min = 1, .max = 100)               \
    MEMBER(double, industry, .min = 0, .max = 8)             \
    MEMBERS(int32_t, richness, Good, .min = 0, .max = 100)   \
    MEMBER(TerrainOdds, terrains, .min = 0, .max = 1e6)      \
    MEMBER(TerrainId, foothold, )                            \
    MEMBER(double, arable, .min = 0, .max = 1)               \
    MEMBER(TerrainId, sea, )                                 \
    MEMBER(PlanetLook, look, )
DECLARE_RECORD(PlanetType, PLANET_TYPE_MEMBERS);

#define TERRAIN_MEMBERS(MEMBER, MEMBERS)              \
    NAMED_MEMBERS(MEMBER, MEMBERS)                    \
    MEMBER(Fixed, farming, .min = 0, .max = 10)       \
    MEMBER(Fixed, mining, .min = 0, .max = 10)        \
    MEMBER(Fixed, manufacturing, .min = 0, .max = 10) \
    MEMBER(Fixed, room, .min = 0, .max = 10)          \
    MEMBER(Fixed, bio, .min = 0, .max = 10)           \
    MEMBER(Fixed, attack, .min = 0, .max = 10)        \
    MEMBER(Fixed, defence, .min = 0, .max = 10)       \
    MEMBER(Interval, climate, .min = 0, .max = 10000) \
    MEMBER(Flag, living, )                            \
    MEMBER(Flag, volcanic, )                          \
    MEMBER(double, rugged, .min = -1, .max = 1)       \
    MEMBER(double, arid, .min = -1, .max = 1)         \
    MEMBER(Translated, landscape, )                   \
    MEMBER(TerrainLook, look, )
DECLARE_RECORD(Terrain, TERRAIN_MEMBERS);

/* A constellation's name and what is told of it. */
#define LORE_MEMBERS(MEMBER, MEMBERS) NAMED_MEMBERS(MEMBER, MEMBERS) MEMBER(Translated, story, )
DECLARE_RECORD(Lore, LORE_MEMBERS);

/* The sounds from which stars are named. */
#define TONGUE_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)      \
    MEMBER(Strings, names, )            \
    MEMBER(Strings, openings, .min = 1) \
    MEMBER(Strings, middles, .min = 1)  \
    MEMBER(Strings, endings, .min = 1)
DECLARE_RECORD(Tongue, TONGUE_MEMBERS);

/* What the generator finds out about a planet, and its row records. */

#define TECTONICS_CHOICES(X)      \
    X(TECTONICS_DEAD, "dead")     \
    X(TECTONICS_CALM, "calm")     \
    X(TECTONICS_ACTIVE, "active") \
    X(TECTONICS_VIOLENT, "violent")
DECLARE_CHOICES(Tectonics, TECTONICS_CHOICES);

#define NATIVE_LIFE_CHOICES(X)   \
    X(LIFE_NONE, "none")         \
    X(LIFE_MICROBES, "microbes") \
    X(LIFE_PLANTS, "plants")     \
    X(LIFE_ANIMALS, "animals")
DECLARE_CHOICES(NativeLife, NATIVE_LIFE_CHOICES);

/* Ammonia to silicate are Sudarsky's classes I to V. */
#define GIANT_CLASS_CHOICES(X)          \
    X(GIANT_NONE, "none")               \
    X(GIANT_AMMONIA, "ammonia")         \
    X(GIANT_WATER, "water")             \
    X(GIANT_CLEAR, "clear")             \
    X(GIANT_ALKALI, "alkali")           \
    X(GIANT_SILICATE, "silicate")       \
    X(GIANT_HOT_JUPITER, "hot_jupiter") \
    X(GIANT_ICE, "ice_giant")           \
    X(GIANT_WARM_NEPTUNE, "warm_neptune")
DECLARE_CHOICES(GiantClass, GIANT_CLASS_CHOICES);

/* What heats a world more than its star does. Youth is the heat that is left from its forming. */
#define INNER_HEAT_CHOICES(X) \
    X(HEAT_NONE, "none")      \
    X(HEAT_TIDAL, "tidal")    \
    X(HEAT_YOUTH, "youth")
DECLARE_CHOICES(InnerHeat, INNER_HEAT_CHOICES);

/* Systems that are given figure by figure, and are the same for every seed. */

#define OBSERVED_REGION_MEMBERS(MEMBER, MEMBERS)     \
    MEMBER(TerrainId, terrain, )                     \
    MEMBER(int32_t, latitude, .min = -90, .max = 90) \
    MEMBER(int32_t, longitude, .min = -180, .max = 180)
DECLARE_RECORD(ObservedRegion, OBSERVED_REGION_MEMBERS);
typedef SPAN(ObservedRegion) ObservedRegions;

enum { MOST_TRACTS = 36, MOST_ORBS = 2 * ORBIT_SLOTS };
#define OBSERVED_PLANET_MEMBERS(MEMBER, MEMBERS)        \
    MEMBER(String, name, )                              \
    MEMBER(PlanetTypeId, type, )                        \
    MEMBER(int32_t, slot, .min = 1, .max = ORBIT_SLOTS) \
    MEMBER(double, distance, .min = .001, .max = 10000) \
    MEMBER(double, eccentricity, .min = 0, .max = .9)   \
    MEMBER(double, inclination, .min = 0, .max = 30)    \
    MEMBER(double, node, .min = 0, .max = 360)          \
    MEMBER(double, perihelion, .min = 0, .max = 360)    \
    MEMBER(double, anomaly, .min = 0, .max = 360)       \
    MEMBER(double, mass, .min = .0001, .max = 25000)    \
    MEMBER(double, radius, .min = .01, .max = 30)       \
    MEMBER(double, core, .min = 0, .max = .9)           \
    MEMBER(double, pressure, .min = 0, .max = 1000)     \
    MEMBER(double, albedo, .min = 0, .max = .95)        \
    MEMBER(double, surface, .min = 3, .max = 5000)      \
    MEMBER(double, water, .min = 0, .max = 1)           \
    MEMBER(int32_t, tilt, .min = 0, .max = 180)         \
    MEMBER(double, day, .min = 1, .max = 100000)        \
    MEMBER(int32_t, moons, .min = 0, .max = 200)        \
    MEMBER(MoonTraitId, moon_trait, )                   \
    MEMBER(double, tides, .min = 0, .max = 1)           \
    MEMBER(Flag, rings, )                               \
    MEMBER(Tectonics, tectonics, )                      \
    MEMBER(NativeLife, life, )                          \
    MEMBER(int32_t, bio, .min = 1, .max = 100)          \
    MEMBER(Flag, cradle, )                              \
    MEMBER(ObservedRegions, regions, .max = MOST_TRACTS)
DECLARE_RECORD(ObservedPlanet, OBSERVED_PLANET_MEMBERS);
typedef SPAN(ObservedPlanet) ObservedPlanets;

#define OBSERVED_SYSTEM_MEMBERS(MEMBER, MEMBERS)        \
    NAMED_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(int32_t, x, .min = -100000, .max = 100000)   \
    MEMBER(int32_t, y, .min = -100000, .max = 100000)   \
    MEMBER(int32_t, z, .min = -100000, .max = 100000)   \
    MEMBER(StarClassId, star_class, )                   \
    MEMBER(String, spectrum, )                          \
    MEMBER(double, mass, .min = .01, .max = 300)        \
    MEMBER(double, radius, .min = .000001, .max = 2000) \
    MEMBER(double, temperature, .min = 0, .max = 1e7)   \
    MEMBER(double, age, .min = .0001, .max = 14)        \
    MEMBER(double, metallicity, .min = -5, .max = 1)    \
    MEMBER(int32_t, material, .min = 0, .max = 10)      \
    MEMBER(double, inclination, .min = 30, .max = 150)  \
    MEMBER(ObservedPlanets, planets, .max = MOST_ORBS)
DECLARE_RECORD(ObservedSystem, OBSERVED_SYSTEM_MEMBERS);
