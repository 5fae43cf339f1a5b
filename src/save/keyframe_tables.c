#include "save/keyframe_tables.h"

#include "save/packing.h"
#include "save/save.h"

/* A keyframe has a row in `save_piece` only for the pieces that the one before it lacks. */

static void write_pieces(Database *database, const Keyframes *keyframes)
{
    database_run(database,
                 "CREATE TABLE save_piece (keyframe INTEGER, position INTEGER, bytes BLOB)");
    sqlite3_stmt *insert = database_prepare(database, "INSERT INTO save_piece VALUES (?, ?, ?)");
    for (int i = 0; i < keyframes->count; i++)
        for (int position = 0; position < keyframes->items[i].pieces.count; position++) {
            if (!keyframes_piece_is_new(keyframes, i, position))
                continue;
            const Piece *piece = keyframes->items[i].pieces.items[position];
            sqlite3_bind_int(insert, 1, i + 1);
            sqlite3_bind_int(insert, 2, position);
            sqlite3_bind_blob(insert, 3, piece->bytes, (int)piece->size, SQLITE_STATIC);
            database_insert(database, insert);
        }
    sqlite3_finalize(insert);
}

void keyframe_tables_write(Database *database, const Keyframes *keyframes)
{
    database_run(database, "CREATE TABLE save_keyframe (n INTEGER PRIMARY KEY, month INTEGER,"
                           " entries INTEGER, format INTEGER, rules INTEGER, pieces INTEGER)");
    sqlite3_stmt *insert =
        database_prepare(database, "INSERT INTO save_keyframe VALUES (NULL, ?, ?, ?, ?, ?)");
    EACH(keyframe, *keyframes) {
        sqlite3_bind_int(insert, 1, keyframe->month);
        sqlite3_bind_int(insert, 2, keyframe->next);
        sqlite3_bind_int(insert, 3, keyframe->format);
        sqlite3_bind_int64(insert, 4, (int64_t)keyframe->rules);
        sqlite3_bind_int(insert, 5, keyframe->pieces.count);
        database_insert(database, insert);
    }
    sqlite3_finalize(insert);
    write_pieces(database, keyframes);
}

static void refuse(Database *database, int64_t keyframe)
{
    database_fail_as_damaged(database,
                             MESSAGE_OF("its keyframe {number} is garbled, or far too large",
                                        with_number("number", keyframe)));
}

/* Their pieces are left NULL. */
static void read_headings(Database *database, Keyframes *keyframes, int entries)
{
    int previous = -1, most_pieces = piece_limit();
    sqlite3_stmt *rows = database_prepare(
        database, "SELECT month, entries, format, rules, pieces FROM save_keyframe NOT INDEXED");
    while (database_next(database, rows)) {
        Keyframe keyframe = {sqlite3_column_int(rows, 0), sqlite3_column_int(rows, 1),
                             sqlite3_column_int(rows, 2), (uint64_t)sqlite3_column_int64(rows, 3)};
        int pieces = sqlite3_column_int(rows, 4);
        if (keyframes->count == KEYFRAME_LIMIT || keyframe.month < 0 ||
            keyframe.month > MONTH_LIMIT || keyframe.next <= previous || keyframe.next > entries ||
            keyframe.format < 1 || keyframe.format > SAVE_FORMAT || pieces < 1 ||
            pieces > most_pieces) {
            refuse(database, keyframes->count + 1);
            break;
        }
        while (keyframe.pieces.count < pieces)
            ARRAY_PUSH(&keyframe.pieces, NULL);
        ARRAY_PUSH(keyframes, keyframe);
        previous = keyframe.next;
    }
    sqlite3_finalize(rows);
}

/* NULL if there is no such place, or it is taken. */
static Piece **place_for(Keyframes *keyframes, int64_t keyframe, int64_t position)
{
    if (keyframe < 1 || keyframe > keyframes->count || position < 0 ||
        position >= keyframes->items[keyframe - 1].pieces.count)
        return NULL;
    Piece **place = &keyframes->items[keyframe - 1].pieces.items[position];
    return *place ? NULL : place;
}

static void read_pieces(Database *database, Keyframes *keyframes)
{
    size_t room = database->file.size;
    sqlite3_stmt *rows =
        database_prepare(database, "SELECT keyframe, position, bytes FROM save_piece NOT INDEXED");
    while (database_next(database, rows)) {
        int64_t keyframe = sqlite3_column_int64(rows, 0);
        Piece **place = place_for(keyframes, keyframe, sqlite3_column_int64(rows, 1));
        Bytes bytes = database_bytes(rows, 2);
        if (!place || __builtin_sub_overflow(room, bytes.size, &room) ||
            (bytes.size && packed_claim(bytes) / SAVE_GROWTH_LIMIT > database->file.size))
            refuse(database, keyframe);
        else
            *place = piece_new(bytes);
    }
    sqlite3_finalize(rows);
}

static void share_pieces(Database *database, Keyframes *keyframes)
{
    for (int i = 0; i < keyframes->count && !database->failed; i++) {
        Keyframe *keyframe = &keyframes->items[i];
        for (int position = 0; position < keyframe->pieces.count; position++) {
            Piece **place = &keyframe->pieces.items[position];
            if (!*place && i && position < keyframe[-1].pieces.count)
                *place = piece_share(keyframe[-1].pieces.items[position]);
            else if (!*place)
                refuse(database, i + 1);
        }
    }
}

void keyframe_tables_read(Database *database, Keyframes *keyframes, int entries)
{
    read_headings(database, keyframes, entries);
    if (!keyframes->count)
        database_fail_as_damaged(database, MESSAGE_OF("its journal has no beginning"));
    read_pieces(database, keyframes);
    share_pieces(database, keyframes);
}
