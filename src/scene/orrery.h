/* A system as a model: its bodies go round on their true ellipses and with their true periods, but
 * the orbits are drawn together and the bodies enlarged, so that all can be seen at once.
 *
 * Its axes are the galaxy's. Its unit is about the widest that an orbit is drawn.
 */
#pragma once

#include "cosmos/planetary.h"
#include "scene/globe_camera.h"
#include "scene/sun.h"

enum { ORRERY_PLANETS = MOST_ORBS, ORRERY_BODIES = 1 + ORRERY_PLANETS + MOST_COMPANIONS };

typedef struct OrreryBody {
    bool is_sun;
    Sun sun;
    Globe globe;
    float radius;
    int parent;        /* the index of what it goes round */
    KeplerOrbit orbit; /* in the orrery's unit; of no size for the star */
    Name spectrum;     /* of a companion, if that is known */
} OrreryBody;

typedef struct Orrery {
    OrreryBody bodies[ORRERY_BODIES]; /* the star, its planets in order, then its companions */
    int count;
    mat3s plane; /* takes the system's own axes, of which z is its pole, to the galaxy's */
    float reach; /* of its outermost planet */
    double days_per_second;
} Orrery;

/* `globes` has one for each of the system's orbs. */
void orrery_build(Orrery *orrery, Cosmos cosmos, const Planetary *system, const Globe *globes);

/* The same for a system of which all is known. */
void orrery_build_in_full(Orrery *orrery, Cosmos cosmos, const Planetary *system);

vec3s orrery_place(const Orrery *orrery, int body, double day);

/* A belt is all round its orbit. Its place is that of its largest body. */
bool orrery_is_belt(const OrreryBody *body);

/* An orbit as `centre + major cos E + minor sin E`, about its parent. */
typedef struct Ellipse {
    vec3s centre, major, minor;
} Ellipse;

Ellipse ellipse_of(const KeplerOrbit *orbit);
vec3s ellipse_point(const Ellipse *ellipse, float angle);

/* The angle E of a point on it. */
float ellipse_angle(const Ellipse *ellipse, vec3s point);
