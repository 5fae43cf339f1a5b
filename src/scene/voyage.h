/* Flight through the galaxy, from one system to another, or free. */
#pragma once

#include "scene/helm.h"
#include "scene/orrery_camera.h"
#include "scene/sky_camera.h"

/* Light years: how far a star is sought. */
enum { VOYAGE_SEARCH = 2 * SECTOR_CELLS };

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

    bool is_free; /* once it has arrived, it is where the helm is, and `port` is the nearest star */
    Helm helm;
    float unsounded; /* seconds under way since that star was sought */
} Voyage;

/* Starts at rest, at a star with worlds worth seeing in this sector if there is one. */
void voyage_begin(Voyage *voyage, Cosmos cosmos, SectorAt sector);

void voyage_fly_to_star(Voyage *voyage, Location location);

/* To the star nearest a place, or to the place itself if there is none within VOYAGE_SEARCH. */
void voyage_fly_near(Voyage *voyage, GalaxyPlace place);

/* To that very place, where it is left free and facing the nearest star. */
void voyage_fly_to_place(Voyage *voyage, GalaxyPlace place);

/* Frees it where it is, even in the midst of a flight, with the view as it was. */
void voyage_take_helm(Voyage *voyage);

/* Whether it is free, and not still on its way to where it will be. */
bool voyage_is_steered(const Voyage *voyage);

/* Moves it only as its helm says, and returns whether that is under way. */
bool voyage_cruise(Voyage *voyage, float seconds);

/* Returns whether it is still flying or under way, or its camera moving. */
bool voyage_advance(Voyage *voyage, float seconds);

/* Ends any flight or glide at once, and returns whether there was one. */
bool voyage_cut(Voyage *voyage);
bool voyage_is_flying(const Voyage *voyage);

/* An observed star's own name, or what any other would be called on a map that had no other of that
 * name. */
Name voyage_star_name(Cosmos cosmos, Location location);

typedef struct VoyageMoment {
    SkyCamera sky;
    const Orrery *orrery; /* NULL while no system is near */
    OrreryMoment moment;
} VoyageMoment;

VoyageMoment voyage_moment(const Voyage *voyage);
