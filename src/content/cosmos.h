/* Definitions of stars, planets and their ground. */
#pragma once

#include "content/look.h"

#define STAR_CLASS_MEMBERS(MEMBER, MEMBERS) NAMED_MEMBERS(MEMBER, MEMBERS)
DECLARE_RECORD(StarClass, STAR_CLASS_MEMBERS);

#define PLANET_TYPE_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(PlanetLook, look, )
DECLARE_RECORD(PlanetType, PLANET_TYPE_MEMBERS);

#define TERRAIN_MEMBERS(MEMBER, MEMBERS)              \
    NAMED_MEMBERS(MEMBER, MEMBERS)                    \
    MEMBER(Fixed, farming, .min = 0, .max = 10)       \
    MEMBER(Fixed, mining, .min = 0, .max = 10)        \
    MEMBER(Fixed, manufacturing, .min = 0, .max = 10) \
    MEMBER(Fixed, room, .min = 0, .max = 10)          \
    MEMBER(TerrainLook, look, )
DECLARE_RECORD(Terrain, TERRAIN_MEMBERS);

/* A constellation's name and what is told of it. */
#define LORE_MEMBERS(MEMBER, MEMBERS) NAMED_MEMBERS(MEMBER, MEMBERS) MEMBER(String, story, )
DECLARE_RECORD(Lore, LORE_MEMBERS);

/* The sounds from which stars are named. */
#define TONGUE_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)      \
    MEMBER(Strings, names, )            \
    MEMBER(Strings, openings, .min = 1) \
    MEMBER(Strings, middles, .min = 1)  \
    MEMBER(Strings, endings, .min = 1)
DECLARE_RECORD(Tongue, TONGUE_MEMBERS);
