/* Who is at the table, and leaving it. */
#pragma once

#include "screens/screen.h"

/* Whether the dialog has anything to offer: there are other seats, or this one has fallen. */
bool seats_are_at_issue(const Screen *screen);

/* Builds up to the dialog's end, and returns whether it is done with. */
bool seats_dialog(Screen *screen);
