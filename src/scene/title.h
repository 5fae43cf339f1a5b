/* The backdrop of the title screen: a settled world at dawn, with its moons, its sun and a ringed
 * neighbour. */
#pragma once

#include "scene/globe_camera.h"
#include "scene/sun.h"

typedef struct TitleScene {
    Globe home, giant;
    GlobeCamera home_camera, giant_camera;
    Sun sun;
    SunPose sun_pose;
} TitleScene;

/* For a window of this many points, whose left third is kept clear for a menu. */
TitleScene title_scene(float width, float height, double seconds);

/* The nearer of its worlds, which is well settled. */
Globe title_home_globe(void);
