/* The migration of a game's rows from format 1. Private to this layer. */
#pragma once

#include "content/library.h"
#include "save/database.h"

/* Gives names to what format 1 kept as a number in an untyped column, or as English. */
void format_1_migrate_rows(Database *database, const Library *library);
