#include "save/summary.h"

#include "base/unicode.h"
#include "model/setup.h"
#include "save/contents.h"

/* Every format has the columns that are read here, so no file is migrated to be listed. */

/* Returns how many seats have moved this month. */
static int read_game(Database *database, SaveSummary *summary)
{
    int turn = 0;
    sqlite3_stmt *row =
        database_prepare(database, "SELECT month, seats, (SELECT max(n) FROM row_system), turn, "
                                   "ironman = 'yes' FROM row_game");
    if (database_next(database, row)) {
        summary->month = CLAMP(sqlite3_column_int(row, 0), 0, MONTH_LIMIT);
        summary->seats = CLAMP(sqlite3_column_int(row, 1), 1, SEAT_LIMIT);
        summary->systems = CLAMP(sqlite3_column_int(row, 2), 0, MOST_SYSTEMS);
        turn = CLAMP(sqlite3_column_int(row, 3), 0, SEAT_LIMIT);
        summary->is_sealed = sqlite3_column_int(row, 4);
    }
    sqlite3_finalize(row);
    return turn;
}

static void read_seats(Database *database, SaveSummary *summary, int turn)
{
    unsigned present = 0;
    bool all_ended = true;
    sqlite3_stmt *rows =
        database_prepare(database, "SELECT seat, name, ending, away = 'yes' FROM row_house"
                                   " NOT INDEXED WHERE seat BETWEEN 1 AND ?");
    sqlite3_bind_int(rows, 1, summary->seats);
    for (int found = 0; found < summary->seats && database_next(database, rows); found++) {
        int seat = CLAMP(sqlite3_column_int(rows, 0), 1, summary->seats);
        Name name = name_from(database_text(rows, 1));
        Ending ending = (Ending)MAX(choices_find(&choices_Ending, database_text(rows, 2)), 0);
        summary->houses[seat - 1] = name_from(unicode_printable(&database->arena, name.text));
        summary->ending = seat == 1 ? ending : summary->ending;
        all_ended &= ending != ENDING_NONE;
        present |= sqlite3_column_int(rows, 3) ? 0 : 1U << (seat - 1);
    }
    sqlite3_finalize(rows);
    for (int seat = 1; seat <= MAX(summary->seats, 1); seat++)
        if (!summary->houses[seat - 1].text[0])
            database_fail_as_damaged(
                database, MESSAGE_OF("seat {seat} has no House", with_number("seat", seat)));
    if (present)
        summary->seat = seat_to_move(present, summary->month, turn);
    else
        database_fail_as_damaged(database, MESSAGE_OF("nobody is at the table"));
    summary->is_sealed &= !all_ended;
}

void summary_take_journal(Arena *arena, SaveSummary *summary, const Journal *journal)
{
    summary->trail = journal_trail(arena, journal);
    summary->entries = journal->entries.count;
    summary->digest = journal_digest(journal);
}

static void read_journal(Arena *arena, Database *database, SaveSummary *summary)
{
    Journal journal = {0};
    contents_read_entries(database, &journal);
    summary_take_journal(arena, summary, &journal);
    journal_free(&journal);
}

static Bytes read_thumbnail(Arena *arena, Database *database)
{
    sqlite3_stmt *row = database_prepare(database, "SELECT png FROM save_thumbnail");
    Bytes png = database_next(database, row) ? database_bytes(row, 0) : (Bytes){0};
    if (png.size > THUMBNAIL_SIZE_LIMIT)
        database_fail_as_damaged(database, MESSAGE_OF("its thumbnail is too large"));
    png = png.size && !database->failed ? (Bytes){arena_copy(arena, png.data, png.size), png.size}
                                        : (Bytes){0};
    sqlite3_finalize(row);
    return png;
}

bool save_summarise(Arena *arena, SaveSummary *summary, const char *path, Error *error)
{
    Database database;
    database_glance(&database, path, error);
    SaveSummary read = {contents_read_identity(&database)};
    read_seats(&database, &read, read_game(&database, &read));
    read_journal(arena, &database, &read);
    read.thumbnail = read_thumbnail(arena, &database);
    *summary = database.failed ? (SaveSummary){0} : read;
    return database_close(&database);
}
