/* The public face of a save. Private to this layer. */
#pragma once

#include "save/database.h"

/* Scripts rely on these views: columns may be added, but none renamed or removed. */
void views_create(Database *database);
