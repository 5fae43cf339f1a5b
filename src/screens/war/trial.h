/* The trial fight of the Engineering page. */
#pragma once

#include "screens/screen.h"

/* Fights the round that is due, if the trial is running, and tells how it stands. */
TrialResult trial_page_result(Screen *screen, const Ship *draft);

/* Its foe, its field and its buttons, in the open panel. */
void trial_page_build(Screen *screen, const TrialResult *result);
