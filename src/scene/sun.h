/* A star as it is to be drawn from within its system. Strengths run from 0 to 1. */
#pragma once

#include "cosmos/star.h"
#include "ui/draw.h"

#include <cglm/types-struct.h>

/* What is about a star besides its own light. Its class and its traits each add some. */
typedef struct SunFeatures {
    float flares, winds;
    float pulse;  /* of a variable star's size */
    float disc;   /* of what it feeds on */
    float nebula; /* that it has shed */
    float beams;  /* from a pulsar's poles */
    float halo;   /* rings of light */
    float crust;  /* dark plates adrift on it */
} SunFeatures;

typedef struct Sun {
    float chance; /* from 0 to 1: makes it unlike others of its class */
    Color color;
    bool is_hole;
    float shine; /* from an ember, lit only in its deeper bands, to a blaze */
    float cells; /* the size of its granules: a giant has few and vast ones */
    float mottling, spots, corona;
    SunFeatures features;
} Sun;

Sun sun_of(Cosmos cosmos, Location location, const Star *star);

/* Companions are numbered from 0. */
Sun sun_of_companion(Cosmos cosmos, Location location, const Star *companion, int number);

typedef struct SunPose {
    Point centre;
    float radius; /* points */
    mat3s tilt;   /* takes the plane of its equator before the viewer; y is its pole */
} SunPose;
