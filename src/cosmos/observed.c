#include "cosmos/observed.h"

#include "cosmos/real.h"

/* From the system's own plane to the galaxy's, to first order in the planet's small inclination. */
static KeplerOrbit orbit_of(const ObservedPlanet *planet, const ObservedSystem *system)
{
    double swing = planet->inclination * real_sin(planet->node) / real_sin(system->inclination);
    return (KeplerOrbit){
        .distance = planet->distance,
        .eccentricity = planet->eccentricity,
        .inclination = system->inclination + planet->inclination * real_cos(planet->node),
        .node = fmod(swing + 360, 360),
        .periapsis = planet->perihelion,
        .anomaly = planet->anomaly,
        .period = orbit_period(planet->distance, system->mass + planet->mass / EARTHS_IN_SUN),
    };
}

static void take_figures(Orb *orb, const ObservedPlanet *planet)
{
    orb_set_size(orb, planet->radius, planet->mass);
    orb->interior.core = planet->core;
    orb->pressure = planet->pressure;
    orb->albedo = planet->albedo;
    orb->equilibrium = physics_equilibrium(orb->sunlight, planet->albedo);
    orb->surface = planet->surface;
    orb->water = planet->water;
    orb->tilt = planet->tilt;
    orb->day = planet->day;
    orb->locked = false;
    orb->rings = planet->rings;
    orb->moons = planet->moons;
    orb->moon_trait = planet->moon_trait;
    orb->tides = planet->tides;
    orb->tectonics = planet->tectonics;
    orb->life = planet->life;
    orb->bio = planet->bio;
}

void observed_add_planets(Planetary *system, Cosmos cosmos, const ObservedSystem *observed)
{
    EACH(planet, observed->planets) {
        Orb *orb = &system->orbs[system->count];
        bool shares = system->count++ && orb[-1].slot == planet->slot;
        *orb = (Orb){.type = planet->type,
                     .slot = planet->slot,
                     .rank = shares ? orb[-1].rank + 1 : 0,
                     .observed = planet,
                     .orbit = orbit_of(planet, observed),
                     .mass = planet->mass};
        orb_form(orb, &(OrbInputs){cosmos, system->location, &system->star,
                                   planet_type_get(cosmos.content, planet->type)});
        take_figures(orb, planet);
    }
}
