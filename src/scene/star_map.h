/* The map of the stars as it is to be drawn. */
#pragma once

#include "ui/draw.h"

/* Light years. The galactic plane is z = 0; on the screen x runs right and y away. */
typedef struct MapPlace {
    float x, y, z;
} MapPlace;

typedef struct MapSystem {
    MapPlace place;
    Color star;
    float luminosity; /* suns */
    Color territory;  /* systems of one colour merge into one territory; zero is none */
    bool surveyed, capital;
    int constellation; /* from 1, or 0 */
} MapSystem;

/* Indexes of two systems. */
typedef struct MapLane {
    int from, to;
    bool in_figure; /* it is one of the lines by which its constellation is drawn */
} MapLane;

/* Traffic between two systems, drawn as dashes that flow from one to the other. */
typedef struct MapRoute {
    int from, to; /* indexes of systems */
    Color color;
    float weight; /* from 0 to 1; a heavier route is thicker */
} MapRoute;

typedef enum BadgeKind {
    BADGE_FORCE,
    BADGE_PIRATES,
    BADGE_HAZARD,
    BADGE_HAVEN,
    BADGE_OBJECTIVE,
    BADGE_SIEGE,
    BADGE_HUB,
    BADGE_CHOKEPOINT,
    BADGE_HEAVY_LODE,
    BADGE_RARE_LODE,
    BADGE_FIND,
} BadgeKind;

/* Whether it marks a war, which the eye should find from afar. */
static inline bool badge_is_alarm(BadgeKind kind)
{
    return kind == BADGE_OBJECTIVE || kind == BADGE_SIEGE;
}

/* Whether it goes round its system, and not beside it. */
static inline bool badge_is_ring(BadgeKind kind)
{
    return badge_is_alarm(kind) || kind == BADGE_HUB || kind == BADGE_CHOKEPOINT;
}

/* A sign at a system, or a share of the way along a lane from it. */
typedef struct MapBadge {
    BadgeKind kind;
    Color color;
    int from, to; /* indexes of systems; the same, for one that stands beside its star */
    float progress;
    int slot; /* its place among those that stand beside one star, or sail abreast */
} MapBadge;

typedef SPAN(MapBadge) MapBadges;

typedef struct DriftChart DriftChart;

typedef struct StarMap {
    SPAN(MapSystem) systems;
    SPAN(MapLane) lanes;
    SPAN(MapRoute) routes;
    MapBadges badges;
    const DriftChart *drift;       /* or NULL */
    SPAN(MapPlace) constellations; /* the middle of each */
} StarMap;

/* Indexes of the systems to ring, or -1. */
typedef struct MapMarks {
    int court, hovered;
    int constellation; /* whose figure stands out: from 1, or 0 */
} MapMarks;
