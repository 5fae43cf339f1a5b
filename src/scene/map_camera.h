/* A camera that looks down at a slant on the galactic plane. Screen lengths are in points. */
#pragma once

#include "scene/star_map.h"

#include <cglm/types.h>

typedef struct MapShot {
    float x, y; /* the place on the plane at the middle of the window */
    float span; /* light years to the point, there */
} MapShot;

typedef struct MapCamera {
    float width, height; /* of the window; keep them up to date */
    MapShot shot, wanted;
    MapPlace least, most; /* the corners of the map, which the camera does not leave */
} MapCamera;

/* Shows the whole map. */
MapCamera map_camera_new(const StarMap *map, float width, float height);

/* Eases towards what is wanted. Returns whether the camera is still moving. */
bool map_camera_advance(MapCamera *camera, float seconds);

/* Ends any movement at its goal. */
void map_camera_settle(MapCamera *camera);

/* At once, so that the plane stays under a pointer that moved between two points. */
void map_camera_drag(MapCamera *camera, Point from, Point to);

/* These four set what is wanted. Panning looks right and down by `by`. */
void map_camera_pan(MapCamera *camera, Point by);

/* By notches of a wheel, positive being nearer. What is under `about` stays there. */
void map_camera_zoom(MapCamera *camera, Point about, float notches);

/* Brings a place to the middle of `within`, and comes near enough to make it out. */
void map_camera_glide(MapCamera *camera, MapPlace place, Rect within);

/* Fits the systems with these indexes, or all of them if `count` is zero, into `within`. */
void map_camera_frame(MapCamera *camera, const StarMap *map, const int *indexes, int count,
                      Rect within);

/* A camera that shows the plane `scale` times as large, with what was at `from` moved to `to`. */
MapCamera map_camera_magnified(const MapCamera *camera, Point from, Point to, float scale);

typedef struct MapSpot {
    Point point;
    float zoom; /* points to the light year there; zero if it is behind the camera */
} MapSpot;

MapSpot map_camera_project(const MapCamera *camera, MapPlace place);

/* The place on the plane under a point. */
MapPlace map_camera_ground(const MapCamera *camera, Point point);

/* The same as a matrix, from (x, y, 1) on the screen to (x w, y w, w) on the plane. */
void map_camera_ground_matrix(const MapCamera *camera, mat3 matrix);

/* The least rectangle on the plane that holds all that is in view. */
Rect map_camera_seen(const MapCamera *camera);

/* Where a badge's system, or its place on a lane, is. */
MapSpot map_camera_badge(const MapCamera *camera, const StarMap *map, const MapBadge *badge);

/* The radius of a system's bright core, in points. */
float map_star_radius(const MapSystem *system, MapSpot spot);

/* The index of the nearest system within easy reach of a point, or -1. */
int map_camera_pick(const MapCamera *camera, const StarMap *map, Point point);
