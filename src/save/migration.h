/* Bringing a save of an older format up to date, in memory. Private to this layer and its tests. */
#pragma once

#include "content/library.h"
#include "save/database.h"

/* Turns the game's own tables from one format into the next. Either part may be NULL. */
typedef struct Migration {
    const char *sql;
    void (*then)(Database *database, const Library *library); /* what SQL alone cannot do */
} Migration;

/* The first is from format 1. */
typedef SPAN(Migration) Migrations;

/* Those that lead to SAVE_FORMAT. */
Migrations migrations_released(void);

/* Runs in order those that the database has not had. Any table or field that it then lacks is
 * added, the field with its `initial` value, so that adding one takes no step. The caller has
 * checked the seal. */
void migrations_run(Migrations migrations, Database *database, const Library *library);

/* SQL for `campaign` and `forked` in a file of that format, so that listing it takes no migration.
 */
const char *migrations_identity_query(int format);
