/* Times the client's frames, against a baseline that is drawn in the same run. */
#pragma once

#include "app/graphics.h"

/* Prints a table as it goes. It times only one `screen`, unless that is NULL. It replaces any game
 * that the client has. */
bool frame_bench_run(Graphics *graphics, Client *client, Frame frame, const char *screen,
                     Error *error);
