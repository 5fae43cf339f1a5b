/* Bringing a save of an older format up to date, in memory. Private to this layer and its tests. */
#pragma once

#include "save/database.h"

/* SQL that turns the game's own tables from one format into the next. The first of a list is from
 * format 1. */
typedef SPAN(const char *) Migrations;

/* Those that lead to SAVE_FORMAT. */
Migrations migrations_released(void);

/* Checks the seal, and then runs in order those that the database has not had. */
void migrations_run(Migrations migrations, Database *database);

/* SQL for `campaign` and `forked` in a file of that format, so that listing it takes no migration.
 */
const char *migrations_identity_query(int format);
