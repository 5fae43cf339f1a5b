/* Opening a page by its name alone, for --screen. */
#pragma once

#include "screens/desk.h"

/* The pages, and the map modes and dialogs that stand for one, a name to a line; and opening one by
 * its name, which is false if there is none. */
void desk_list_names(Text *names);
bool desk_open_named(Desk *desk, const Snapshot *snapshot, const char *name);
