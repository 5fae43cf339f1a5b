/* Where the sky is seen from, and which part of it. Its axes are the galaxy's. */
#pragma once

#include "scene/eye.h"
#include "scene/map_camera.h"
#include "scene/starfield.h"

typedef struct SkyCamera {
    Cosmos cosmos; /* with no content, there is only the glow of the galaxy */
    GalaxyPlace place;
    GalaxyPlace aim; /* whose stars are wanted: the same, except in flight */
    Eye eye;         /* its position is not used */
    float dimming;   /* from 0 to 1 */
    Point drift;  /* shifts the picture a little, by any number of points, for a sense of depth */
    vec3s motion; /* light years by which the place moves during the exposure */
} SkyCamera;

/* For a window of this many points: across the band of the galaxy, a little aside from its core. */
SkyCamera sky_camera_scenic(Cosmos cosmos, GalaxyPlace place, Rect window);

/* A sky made to follow the map a little, and dim, so that no star in it is taken for a system. */
SkyCamera sky_camera_under_map(SkyCamera sky, const MapCamera *camera);

/* A sky that is the same for every game and seat. `content` may be NULL. */
SkyCamera sky_camera_public(const Content *content, Rect window);
