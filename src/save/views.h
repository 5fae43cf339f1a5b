/* The public face of a save. Private to this layer. */
#pragma once

#include "save/database.h"

/* Scripts rely on these views: columns may be added, but none renamed or removed. One gives way
 * to a table of the user's that has its name. */
void views_create(Database *database);

bool views_include(const char *name);
