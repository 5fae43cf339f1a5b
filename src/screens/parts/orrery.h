/* What the system page and the atlas share: handling an orrery, and naming its bodies. */
#pragma once

#include "scene/orrery_camera.h"
#include "ui/ui.h"

/* What the pointer and the keys ask for in this frame. */
typedef struct Steering {
    Point turn;    /* as if dragged by so many points */
    float notches; /* of a wheel */
} Steering;

Steering steering_of(Ui *ui, UiCanvas canvas);

/* A line of a star's figures, for a companion numbered from 0. Its class may be none. */
void companion_row(Ui *ui, const Content *content, int number, StarClassId star_class,
                   const char *spectrum);

/* Turns and zooms by the pointer and the keys, and moves in on a body that is clicked. Returns the
 * body under the pointer, or -1. */
int orrery_steer(Ui *ui, UiCanvas canvas, OrreryCamera *camera, const Orrery *orrery);

/* Floating labels, within the open canvas. `names` has one for each body, or NULL. A companion goes
 * by its spectrum. */
void orrery_labels(Ui *ui, const Orrery *orrery, const OrreryMoment *moment,
                   const char *const *names, Rect bounds);

/* For the foot of the open canvas: how to move, and the way back once the camera has moved in. */
void orrery_footer(Ui *ui, OrreryCamera *camera, const Orrery *orrery, const char *hint);
