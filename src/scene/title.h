/* The backdrop of the title screen: a settled world at dawn, with its sun. */
#pragma once

#include "scene/globe_view.h"

typedef struct TitleScene {
    Globe globe;
    GlobeView view;
    Point sun;
    float sun_radius; /* points */
} TitleScene;

/* For a window of this many points, whose left third is kept clear for a menu. */
TitleScene title_scene(float width, float height, double seconds);
