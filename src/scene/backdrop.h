/* All that is drawn behind the panels of one frame. */
#pragma once

#include "scene/orrery_camera.h"
#include "scene/sky_camera.h"

/* What stands between the sky and the globes. */
typedef enum BackdropKind {
    BACKDROP_SKY,
    BACKDROP_TITLE,
    BACKDROP_MAP,
    BACKDROP_ORRERY,
} BackdropKind;

typedef struct PlacedGlobe {
    Globe globe;
    GlobeCamera camera;
} PlacedGlobe;

enum { BACKDROP_GLOBES = 12 };

/* What it points to lasts until the next frame is built. */
typedef struct Backdrop {
    BackdropKind kind;
    SkyCamera sky;

    const StarMap *map;
    const MapCamera *camera;
    MapMarks marks;

    const Orrery *orrery;
    OrreryMoment orrery_moment;

    PlacedGlobe globes[BACKDROP_GLOBES];
    int globe_count;

    /* What the page is about, if the camera may zoom to it from the map or from its orrery. */
    int system; /* its place on the map, from 1; or 0 */
    int body;   /* the place in that system's orrery of the first globe; or 0 */
    /* The camera is still on its way here, so labels would stand beside nothing. */
    bool is_arriving;
} Backdrop;

/* One backdrop, or two while the camera moves from one to the other. */
typedef struct Scenery {
    const Backdrop *behind;
    float veil;             /* from 0 to 1: darkens all of that */
    const Backdrop *before; /* drawn over it, without its sky; or NULL */
} Scenery;
