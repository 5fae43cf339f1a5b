/* A camera in perspective. Before it, x is right, y up and z nearer. */
#pragma once

#include "ui/draw.h"

#include <cglm/types-struct.h>

typedef struct Eye {
    vec3s position;
    mat3s turn;   /* takes the scene's axes before the viewer */
    Point centre; /* where on the screen it looks, in points */
    float focal;  /* points */
} Eye;

typedef struct Sighting {
    Point point;
    float scale; /* points to the scene's unit there; zero if it is behind the eye */
} Sighting;

Sighting eye_sight(const Eye *eye, vec3s place);

/* The `turn` of an eye that looks along `forward`, with `up` as near its top as can be. */
mat3s turn_looking(vec3s forward, vec3s up);

/* The way that an eye with this `turn` looks, and its top. */
vec3s turn_forward(mat3s turn);
vec3s turn_up(mat3s turn);

/* Anticlockwise, in radians. */
mat3s turn_about(vec3s axis, float angle);

/* A share of the shorter way from one to the other. */
mat3s turn_between(mat3s from, mat3s to, float share);
