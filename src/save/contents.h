/* What a save's tables hold: a game, its mods, its journal and its thumbnail. Private to this layer
 * and its tests. */
#pragma once

#include "save/database.h"
#include "save/save.h"

void contents_write(Database *database, const Save *save, Progress progress);

/* The base game from its folder, with the mods that travel in the save. NULL on failure. */
Library *contents_read_library(Database *database, const char *base);

/* Fills and checks the rest of a save that has its library. */
void contents_read_game(Database *database, Save *save);

/* Two parts of that, which need no library and no migration. */
Identity contents_read_identity(Database *database);
void contents_read_entries(Database *database, Journal *journal);
