/* A world's tables as SQL tables, by their descriptors. Private to this layer. */
#pragma once

#include "base/progress.h"
#include "model/world.h"
#include "save/database.h"

void rows_write(Database *database, const World *world, Progress progress);

/* Fills an empty world. The caller checks what was read. */
void rows_read(Database *database, World *world);

/* Adds the tables and columns that an older format lacks, each column with its field's `initial`
 * value. */
void rows_complete(Database *database);
