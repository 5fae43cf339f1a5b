/* Where a globe is on the screen, how it is turned, and what lies under the pointer. */
#pragma once

#include "scene/globe.h"

#include <cglm/types-struct.h>

typedef struct GlobeCamera {
    Rect rect;         /* points: before zooming, the globe and any rings just fit in it */
    float spin, pitch; /* radians: about its axis, and of its north pole towards the viewer */
    float zoom, wanted_zoom;
    double seconds;  /* moves the clouds */
    Direction light; /* from the globe to its star, before the viewer */
    bool still;      /* it turns only when dragged */
} GlobeCamera;

GlobeCamera globe_camera_new(Rect rect);

/* The same, except that a tidally locked globe is held still, with its day side to the light. */
GlobeCamera globe_camera_of(const Globe *globe, Rect rect);

/* Turns the globe, moves its clouds and eases the zoom. */
void globe_camera_advance(GlobeCamera *camera, float seconds);

/* The surface follows a pointer that moved by `by` points. */
void globe_camera_drag(GlobeCamera *camera, const Globe *globe, Point by);

/* By notches of a wheel; positive is nearer. */
void globe_camera_zoom(GlobeCamera *camera, float notches);

/* Turns a place on the planet to the middle. */
void globe_camera_face(GlobeCamera *camera, Direction place);

typedef struct GlobePose {
    Point centre;
    float radius; /* points */
    mat3s tilt;   /* takes the plane of the equator before the viewer */
    mat3s turn;   /* takes a place on the planet before the viewer */
    vec3s light;
    double seconds;
} GlobePose;

GlobePose globe_camera_pose(const GlobeCamera *camera, const Globe *globe);

/* Where a moon is, from the middle of its planet and in its radii, before the viewer. */
vec3s globe_moon_place(const GlobeMoon *moon, const GlobePose *pose);

/* Where a place on the planet is drawn. False if it is on the far side. */
bool globe_camera_project(const GlobeCamera *camera, const Globe *globe, Direction place,
                          Point *point);

/* The index of the region under a point, or -1. */
int globe_camera_pick(const GlobeCamera *camera, const Globe *globe, Point point);
