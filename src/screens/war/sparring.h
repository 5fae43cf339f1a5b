/* The trial fight of the Engineering page. */
#pragma once

#include "screens/screen.h"

/* Fights the round that is due, if the trial is running, and tells how it stands. */
TrialResult sparring_result(Screen *screen, const Ship *draft);

/* Its foe, its field and its buttons, in the open panel. */
void sparring_bench(Screen *screen, const TrialResult *result);
