/* The tables, views and so on that a user has added to a save. Private to this layer.
 *
 * They are kept as the user's own file with the game taken out of it, and the next save is built in
 * that. So their pages are never read or rewritten, and nothing in them is run. */
#pragma once

#include "base/text.h"
#include "save/database.h"

/* Of a file that has been opened and not yet migrated. It is left empty if there are none. */
void additions_read(Database *database, Text *additions);
