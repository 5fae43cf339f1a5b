#include "save/summary.h"

#include "base/unicode.h"
#include "model/setup.h"
#include "save/database.h"
#include "save/save.h"

static void read_game(Database *database, SaveSummary *summary)
{
    sqlite3_stmt *row = database_prepare(
        database, "SELECT month, seats, (SELECT max(n) FROM row_system) FROM row_game");
    if (database_next(database, row)) {
        summary->month = CLAMP(sqlite3_column_int(row, 0), 0, MONTH_LIMIT);
        summary->seats = CLAMP(sqlite3_column_int(row, 1), 1, SEAT_LIMIT);
        summary->systems = CLAMP(sqlite3_column_int(row, 2), 0, MOST_SYSTEMS);
    }
    sqlite3_finalize(row);
}

static void read_seats(Database *database, SaveSummary *summary)
{
    sqlite3_stmt *rows =
        database_prepare(database, "SELECT seat, substr(name, 1, 64), ending FROM row_house"
                                   " WHERE seat > 0 ORDER BY seat");
    int found = 0;
    while (found < summary->seats && database_next(database, rows) &&
           sqlite3_column_int(rows, 0) == found + 1) {
        if (!found)
            summary->ending = (Ending)MAX(choices_find(&choices_Ending, database_text(rows, 2)), 0);
        summary->houses[found++] =
            name_from(unicode_printable(&database->arena, database_text(rows, 1)));
    }
    sqlite3_finalize(rows);
    if (found < MAX(summary->seats, 1))
        database_damaged(database, "seat %d has no House", found + 1);
}

static Bytes read_thumbnail(Arena *arena, Database *database)
{
    sqlite3_stmt *row = database_prepare(
        database, "SELECT png FROM save_thumbnail WHERE length(png) BETWEEN 1 AND ?");
    sqlite3_bind_int(row, 1, THUMBNAIL_SIZE_LIMIT);
    Bytes png = database_next(database, row) ? database_bytes(row, 0) : (Bytes){0};
    if (png.size)
        png.data = arena_copy(arena, png.data, png.size);
    sqlite3_finalize(row);
    return png;
}

bool save_summarise(Arena *arena, SaveSummary *summary, const char *path, Error *error)
{
    Database database;
    database_glance(&database, path, error);
    SaveSummary read = {0};
    read_game(&database, &read);
    read_seats(&database, &read);
    read.thumbnail = read_thumbnail(arena, &database);
    *summary = database.failed ? (SaveSummary){0} : read;
    return database_close(&database);
}
