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

/* The mass below which so much sunlight strips most bodies of their hydrogen. */
double physics_stripped_below(double sunlight);

double physics_equilibrium(double sunlight, double albedo);

/* The temperature of a body that a heat of its own would keep at `glow` in the dark. */
double physics_surface(double equilibrium, double glow, double pressure);

/* Of water, under so much air. */
double physics_boiling_point(double pressure);

/* The most air that can stand over ground so cold without freezing out on it. */
double physics_air_unfrozen(double temperature);

/* How many times more heat the ground holds under this much air than under none, and back. */
double physics_greenhouse(double pressure);
double physics_pressure_for(double greenhouse);

/* The share of its air that a body keeps, from 0 to 1. */
double physics_air_kept(double mass, double radius, double sunlight);

/* The temperature that a giant's own heat would give it, at an age in billions of years. */
double physics_giant_glow(double mass, double age);

/* One of Sudarsky's five classes, and the Bond albedo, for a giant that would have this temperature
 * if it were black. The albedo changes so slowly that more light never makes a giant colder. */
GiantClass physics_cloud_class(double temperature);
double physics_cloud_albedo(double temperature);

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

/* Rock if it is given a core share. Otherwise it passes smoothly from rock, through sub-Neptunes,
 * to a giant, as its mass outgrows what its star can strip. */
TypicalBody physics_typical_body(BodyQuery query);
