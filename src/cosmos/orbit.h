/* Where planets go round. Distances are in AU, masses in Suns and angles in degrees. */
#pragma once

#define EARTHS_IN_SUN 332946.0
#define SUN_RADIUS_AU .00465047

typedef struct KeplerOrbit {
    double distance; /* the semi-major axis */
    double eccentricity;
    double inclination, node; /* against the galaxy's plane and its x axis */
    double periapsis;         /* from the ascending node */
    double anomaly;           /* the mean anomaly on day 0 */
    double period;            /* days */
} KeplerOrbit;

/* In days, for the two bodies' mass together. */
double orbit_period(double distance, double mass);

/* From the star, along the galaxy's axes. */
typedef struct OrbitPoint {
    double x, y, z;
} OrbitPoint;
OrbitPoint orbit_position(const KeplerOrbit *orbit, double day);

/* Blagg's formulation: the distance of orbit `n`, but for a factor that a system's orbits share.
 * The Sun's factor is 0.4162 AU, its phase is 112.4, and Earth is its orbit 0. */
double orbit_blagg(int n, double phase);

/* Where water can be liquid on a world like Earth (Kopparapu et al. 2014). */
typedef struct HabitableZone {
    double inner, outer;
} HabitableZone;
HabitableZone orbit_habitable_zone(double luminosity, double temperature);

double orbit_frost_line(double luminosity);

/* How many times farther out than a planet the next must lie, if their orbits are to last. `share`
 * is their mass together, over their star's. */
double orbit_least_ratio(double share);
