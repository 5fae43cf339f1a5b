/* How a House looks. Its tradition's `graphics_set` patches this. */
#pragma once

#include "content/art.h"
#include "content/kinds.h"

#define EMBLEM_MEMBERS(MEMBER, MEMBERS) NAMED_MEMBERS(MEMBER, MEMBERS) MEMBER(Art, picture, )
DECLARE_RECORD(Emblem, EMBLEM_MEMBERS);

typedef SPAN(EmblemId) EmblemIds;

#define TOWN_PLAN_MEMBERS(MEMBER, MEMBERS)       \
    MEMBER(double, density, .min = 2, .max = 40) \
    MEMBER(double, wander, .max = 3)             \
    MEMBER(double, cores, .max = 1)              \
    MEMBER(double, roads, .max = 1)              \
    MEMBER(double, villages, .max = 1)           \
    MEMBER(double, sprawl, .max = 1)             \
    MEMBER(double, rings, .max = 1)              \
    MEMBER(double, walls, .max = 1)              \
    MEMBER(double, spokes, .max = 1)             \
    MEMBER(double, grid, .max = 1)               \
    MEMBER(double, domes, .max = 1)
DECLARE_RECORD(TownPlan, TOWN_PLAN_MEMBERS);

enum { STYLE_CHOICE_LIMIT = 64 };

#define STYLE_MEMBERS(MEMBER, MEMBERS)                              \
    MEMBER(Rgbs, colors, .min = 1, .max = STYLE_CHOICE_LIMIT)       \
    MEMBER(EmblemIds, emblems, .min = 1, .max = STYLE_CHOICE_LIMIT) \
    MEMBER(Rgb, tincture, )                                         \
    MEMBER(Art, field, )                                            \
    MEMBER(Art, rim, )                                              \
    MEMBER(Art, dress, )                                            \
    MEMBER(Art, ship, )                                             \
    MEMBER(Art, station, )                                          \
    MEMBER(Rgb, lights, )                                           \
    MEMBER(TownPlan, towns, )
DECLARE_RECORD(Style, STYLE_MEMBERS);
