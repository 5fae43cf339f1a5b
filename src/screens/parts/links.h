/* The tooltip of a name. */
#pragma once

#include "screens/screen.h"

/* The contents of the tooltip of a link. */
void explain_link(Screen *screen, Link link);
