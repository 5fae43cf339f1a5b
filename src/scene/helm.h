/* A viewpoint that is steered by hand, and goes wherever it looks. */
#pragma once

#include "scene/eye.h"
#include "scene/starfield.h"

enum { HELM_NOTCHES = 14 };

typedef struct Helm {
    GalaxyPlace place;
    mat3s turn;     /* as an Eye's */
    float throttle; /* notches: each is three times as fast as the last, and those below 0 astern */
} Helm;

/* As if the sky were dragged by so many points, before an eye of that focal length. */
void helm_turn(Helm *helm, Point by, float focal);

void helm_open_throttle(Helm *helm, float notches);

/* Light years a second; below 0 astern. */
double helm_speed(const Helm *helm);

/* The light years that it covers in a time. */
vec3s helm_motion(const Helm *helm, float seconds);

/* It stops at the edge of space. */
void helm_advance(Helm *helm, float seconds);
