/* Flight through the galaxy, from one system to another. */
#pragma once

#include "base/error.h"
#include "scene/orrery_camera.h"
#include "scene/sky_camera.h"

/* Light years: from the core to the edge of space along each axis, and how far a star is sought. */
enum { VOYAGE_LIMIT = SECTOR_LIMIT * SECTOR_CELLS, VOYAGE_SEARCH = 2 * SECTOR_CELLS };

/* Where a flight begins or ends. */
typedef struct Port {
    GalaxyPlace place;
    bool has_star; /* if not, it is empty space, and has none of the rest */
    Name name;
    Planetary system;
    Orrery orrery;
} Port;

typedef struct Voyage {
    Cosmos cosmos;
    Port origin, port;
    OrreryCamera camera;     /* at `port` */
    OrreryMoment departure;  /* of `origin`, as the flight began */
    float elapsed, duration; /* seconds; it has arrived when they are equal */
    Rect rect;               /* in which a system is shown; keep it up to date */
} Voyage;

/* Starts at rest, at a star with worlds worth seeing in this sector if there is one. */
void voyage_begin(Voyage *voyage, Cosmos cosmos, SectorAt sector);

void voyage_fly_to_star(Voyage *voyage, Location location);

/* To the star nearest a place, or to the place itself if there is none within VOYAGE_SEARCH. */
void voyage_fly_near(Voyage *voyage, GalaxyPlace place);

/* Returns whether it is still flying, or its camera moving. */
bool voyage_advance(Voyage *voyage, float seconds);

/* Ends any flight or glide at once, and returns whether there was one. */
bool voyage_cut(Voyage *voyage);
bool voyage_is_flying(const Voyage *voyage);

/* Reads three whole numbers of light years, such as "26000, -40, 12". */
bool voyage_parse_place(const char *text, GalaxyPlace *place, Error *error);

/* What a star would be called on a map that had no other of that name. */
Name voyage_star_name(Cosmos cosmos, Location location);

typedef struct VoyageMoment {
    SkyCamera sky;
    const Orrery *orrery; /* NULL while no system is near */
    OrreryMoment moment;
} VoyageMoment;

VoyageMoment voyage_moment(const Voyage *voyage);
