/* What the system page and the atlas share: handling an orrery, and naming its bodies. */
#pragma once

#include "scene/orrery_camera.h"
#include "ui/ui.h"

/* Turns and zooms by the pointer and the keys, and moves in on a body that is clicked. Returns the
 * body under the pointer, or -1. */
int orrery_steer(Ui *ui, UiCanvas canvas, OrreryCamera *camera, const Orrery *orrery);

/* Floating labels, within the open canvas. `names` has one for each body, or NULL. */
void orrery_labels(Ui *ui, const Orrery *orrery, const OrreryMoment *moment,
                   const char *const *names, Rect bounds);

/* For the foot of the open canvas: how to move, and the way back once the camera has moved in. */
void orrery_footer(Ui *ui, OrreryCamera *camera, const Orrery *orrery, const char *hint);
