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

typedef struct StarMap {
    SPAN(MapSystem) systems;
    SPAN(MapLane) lanes;
} StarMap;

/* Indexes of the systems to ring, or -1. */
typedef struct MapMarks {
    int selected, hovered;
} MapMarks;
