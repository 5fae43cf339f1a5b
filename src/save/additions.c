#include "save/additions.h"

#include "base/array.h"
#include "save/views.h"

/* Lists the statements that take out what is the game's, and returns whether anything else is
 * there. An index or a trigger goes with the table that it is on. */
static bool plan_clearing(Database *database, Text *sql)
{
    bool has_additions = false;
    sqlite3_stmt *entries = database_prepare(
        database, "SELECT lower(type), name FROM sqlite_schema WHERE name NOT LIKE 'sqlite!_%'"
                  " ESCAPE '!' AND lower(type) IN ('table', 'view')");
    while (database_next(database, entries)) {
        const char *type = database_text(entries, 0), *name = database_text(entries, 1);
        if (database_owns_table(name) || (!sqlite3_stricmp(type, "view") && views_include(name)))
            text_append(sql, database_sql(database, "DROP %s \"%w\";", type, name));
        else
            has_additions = true;
    }
    sqlite3_finalize(entries);
    return has_additions;
}

static void clear(Database *copy, const char *sql)
{
    database_run(copy, sql);
    /* The game's tables will be written to the pages that this checks. */
    sqlite3_stmt *verdict = database_prepare(copy, "PRAGMA quick_check(sqlite_schema)");
    if (database_next(copy, verdict) && sqlite3_stricmp(database_text(verdict, 0), "ok"))
        database_fail_as_damaged(copy, MESSAGE_OF("its list of free pages is garbled"));
    sqlite3_finalize(verdict);
    database_finish(copy);
}

void additions_read(Database *database, Text *additions)
{
    Text sql = {0};
    text_clear(additions);
    if (plan_clearing(database, &sql) && !database->failed) {
        Database copy;
        database_create(&copy, database->file, database->error);
        database_limit_time(&copy, database->seconds_left);
        clear(&copy, text_string(&sql));
        text_append_bytes(additions, copy.file.data, copy.file.size);
        database->failed = !database_close(&copy);
    }
    text_free(&sql);
}
