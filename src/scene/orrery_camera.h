/* A camera that circles one body of an orrery, and what is seen through it. */
#pragma once

#include "scene/eye.h"
#include "scene/orrery.h"

typedef struct OrreryShot {
    float yaw, pitch; /* radians: about the system's pole, and above its plane */
    float span;       /* units from the middle of the picture to its edge */
} OrreryShot;

typedef struct OrreryCamera {
    OrreryShot shot, wanted;
    int focus;      /* the index of the body in the middle */
    vec3s slack;    /* from that body to where the camera still looks */
    double seconds; /* for which the orrery has run */
    double epoch;   /* the day on which it started */
} OrreryCamera;

/* Shows the whole system, against the band of the galaxy, looking as nearly along `heading` as that
 * allows. */
OrreryCamera orrery_camera_new(const Orrery *orrery, vec3s heading, double epoch);

/* Returns whether it is still on its way. */
bool orrery_camera_advance(OrreryCamera *camera, float seconds);
void orrery_camera_settle(OrreryCamera *camera);

/* By a pointer's movement in points, and by notches of a wheel, positive being nearer. */
void orrery_camera_turn(OrreryCamera *camera, Point by);
void orrery_camera_zoom(OrreryCamera *camera, const Orrery *orrery, float notches);

/* Moves in on a body, from the side on which it is lit. */
void orrery_camera_approach(OrreryCamera *camera, const Orrery *orrery, int body);

/* Moves back to show the whole system. */
void orrery_camera_withdraw(OrreryCamera *camera, const Orrery *orrery);

/* Whether it shows less than that, or is on its way to. */
bool orrery_camera_has_moved_in(const OrreryCamera *camera, const Orrery *orrery);

/* One moment of an orrery, as it is to be drawn. */
typedef struct OrreryMoment {
    Eye eye;
    double day, seconds;
    int hovered; /* the index of a body whose orbit stands out; 0 for none */
    int hidden;  /* likewise, of one that is left out */
} OrreryMoment;

/* The picture fits `rect`, though it is not clipped to it. */
OrreryMoment orrery_camera_moment(const OrreryCamera *camera, const Orrery *orrery, Rect rect);

/* The radius is zero if the body is behind the eye, or the eye is inside it. */
GlobePose orrery_globe_pose(const Orrery *orrery, const OrreryMoment *moment, int body);
SunPose orrery_sun_pose(const Orrery *orrery, const OrreryMoment *moment, int body);

typedef struct Disc {
    Point centre;
    float radius; /* points */
} Disc;

Disc orrery_disc(const Orrery *orrery, const OrreryMoment *moment, int body);

/* The index of the nearest body within easy reach of a point, or -1. */
int orrery_pick(const Orrery *orrery, const OrreryMoment *moment, Point point);
