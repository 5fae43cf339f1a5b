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
} MapSystem;

/* Indexes of two systems. */
typedef struct MapLane {
    int from, to;
} MapLane;

/* Traffic between two systems, drawn as dashes that flow from one to the other. */
typedef struct MapRoute {
    int from, to; /* indexes of systems */
    Color color;
    float weight; /* from 0 to 1; a heavier route is thicker */
} MapRoute;

typedef struct StarMap {
    SPAN(MapSystem) systems;
    SPAN(MapLane) lanes;
    SPAN(MapRoute) routes;
} StarMap;

/* Indexes of the systems to ring, or -1. */
typedef struct MapMarks {
    int selected, hovered;
} MapMarks;
