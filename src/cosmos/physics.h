/* The physics of a planet, free of chance. Masses, radii and sunlight are in units of Earth's,
 * temperatures in kelvin and pressures in bar. */
#pragma once

#include "content/cosmos.h"

#include <stdbool.h>

/* Shares of the mass. `ice` is of the whole, and the others are of the rest, which is mantle. */
typedef struct Interior {
    double core, crust, ice;
} Interior;

#define EARTH_INTERIOR ((Interior){.core = .325, .crust = .005})

double physics_rock_radius(double mass, Interior interior);

/* For a body with a hydrogen envelope, from a small Neptune to a brown dwarf. */
double physics_giant_radius(double mass, double sunlight);

double physics_equilibrium(double sunlight, double albedo);

/* How many times more heat the ground holds under this much air than under none, and back. */
double physics_greenhouse(double pressure);
double physics_pressure_for(double greenhouse);

/* The share of its air that a body keeps, from 0 to 1. */
double physics_air_kept(double mass, double radius, double sunlight);

/* The temperature that a giant's own heat would give it, at an age in billions of years. */
double physics_giant_glow(double mass, double age);

/* One of Sudarsky's five classes, and its Bond albedo. */
GiantClass physics_cloud_class(double temperature);
double physics_cloud_albedo(GiantClass clouds);

/* Billions of years until a body keeps one face to a star of `star_mass` Suns at `distance` AU. */
double physics_locking_time(double mass, double radius, double distance, double star_mass);

/* A body that is known only by these. A negative albedo or core share asks for a typical one. */
typedef struct BodyQuery {
    double mass;
    double distance;              /* AU */
    double star_mass, luminosity; /* Suns */
    double albedo, core;
} BodyQuery;

typedef struct TypicalBody {
    double radius, equilibrium, surface;
    double period; /* days */
} TypicalBody;

/* Rock if it is light, stripped by its star or given a core share; otherwise a giant. */
TypicalBody physics_typical_body(BodyQuery query);
