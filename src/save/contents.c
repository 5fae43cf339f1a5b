#include "save/contents.h"

#include "rules/diet/apportion.h"
#include "rules/invariants.h"
#include "rules/orders/text.h"
#include "save/keyframe_tables.h"
#include "save/migration.h"
#include "save/rows.h"
#include "save/views.h"

#include <limits.h>
#include <string.h>

static void write_mod_file(Database *database, sqlite3_stmt *insert, const char *path, Bytes bytes)
{
    sqlite3_bind_text(insert, 1, path, -1, SQLITE_STATIC);
    sqlite3_bind_blob(insert, 2, bytes.data, (int)bytes.size, SQLITE_STATIC);
    database_insert(database, insert);
}

static void write_mods(Database *database, const Mods *mods)
{
    database_run(database,
                 "CREATE TABLE save_mod_file (n INTEGER PRIMARY KEY, path TEXT, text BLOB)");
    sqlite3_stmt *insert =
        database_prepare(database, "INSERT INTO save_mod_file VALUES (NULL, ?, ?)");
    const char *base = mods->names.items[0];
    EACH(file, mods->files)
        if (!mods_path_is_in(file->path, base))
            write_mod_file(database, insert, file->path, file->text);
    EACH(file, mods->art)
        if (!mods_path_is_in(file->path, base) && !file->fault)
            write_mod_file(database, insert, file->path, file->bytes);
    EACH(file, mods->catalogs)
        if (!mods_path_is_in(file->path, base))
            write_mod_file(database, insert, file->path, file->bytes);
    sqlite3_finalize(insert);
}

/* A record for whoever inspects the save. Loading applies each House's bundles afresh. */
static void write_patches(Database *database, const State *state)
{
    database_run(database, "CREATE TABLE save_patch (house INTEGER, position INTEGER, source TEXT,"
                           " bundle TEXT, patch TEXT)");
    sqlite3_stmt *insert =
        database_prepare(database, "INSERT INTO save_patch VALUES (?, ?, ?, ?, ?)");
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        int position = 0;
        EACH(patch, ruleset_patches(content_for(state, house))) {
            DefinitionRef source = ingredient_source(patch->ingredient);
            sqlite3_bind_int(insert, 1, house.n);
            sqlite3_bind_int(insert, 2, ++position);
            sqlite3_bind_text(insert, 3, content_named(state->content, source.kind, source.n).key,
                              -1, SQLITE_STATIC);
            sqlite3_bind_text(insert, 4, CHOICE_KEY_OF(BundleKind, patch->ingredient.kind), -1,
                              SQLITE_STATIC);
            sqlite3_bind_text(insert, 5, patch->name, -1, SQLITE_STATIC);
            database_insert(database, insert);
        }
    }
    sqlite3_finalize(insert);
}

static void write_journal(Database *database, const Journal *journal)
{
    database_run(database, "CREATE TABLE save_journal (n INTEGER PRIMARY KEY, month INTEGER,"
                           " house INTEGER, text TEXT)");
    sqlite3_stmt *insert =
        database_prepare(database, "INSERT INTO save_journal VALUES (NULL, ?, ?, ?)");
    EACH(entry, journal->entries) {
        sqlite3_bind_int(insert, 1, entry->month);
        sqlite3_bind_int(insert, 2, entry->house.n);
        sqlite3_bind_text(insert, 3, entry->text, -1, SQLITE_STATIC);
        database_insert(database, insert);
    }
    sqlite3_finalize(insert);
}

static void write_thumbnail(Database *database, const Text *png)
{
    database_run(database, "CREATE TABLE save_thumbnail (png BLOB)");
    sqlite3_stmt *insert = database_prepare(database, "INSERT INTO save_thumbnail VALUES (?)");
    sqlite3_bind_blob(insert, 1, png->bytes, png->length, SQLITE_STATIC);
    database_insert(database, insert);
    sqlite3_finalize(insert);
}

static void write_identity(Database *database, Identity identity)
{
    database_run(database,
                 database_sql(database,
                              "CREATE TABLE save_campaign (campaign INTEGER, forked INTEGER);"
                              "INSERT INTO save_campaign VALUES (%lld, nullif(%d, %d))",
                              (long long)identity.campaign, identity.forked, NOT_FORKED));
}

void contents_write(Database *database, const Save *save, Progress progress)
{
    rows_write(database, save->world, progress);
    write_mods(database, library_mods(save->library));
    write_patches(database, &save->world->state);
    write_journal(database, &save->journal);
    keyframe_tables_write(database, &save->journal.keyframes);
    write_thumbnail(database, &save->thumbnail);
    write_identity(database, save->identity);
    views_create(database);
}

static void read_mod_files(Database *database, Mods *mods)
{
    mods->is_saved = true;
    sqlite3_stmt *files =
        database_prepare(database, "SELECT path, text FROM save_mod_file NOT INDEXED");
    while (database_next(database, files)) {
        const char *path = database_text(files, 0);
        if (mods_path_is_in(path, mods->names.items[0]) || !strchr(path, '/') ||
            strlen(path) >= PATH_MAX)
            database_fail_as_damaged(database, MESSAGE_OF("\"{path}\" is no file of a mod",
                                                          {"path", name_from(path).text}));
        else
            database->failed =
                !mods_add_file(mods, path, path, database_bytes(files, 1), database->error);
    }
    sqlite3_finalize(files);
}

Library *contents_read_library(Database *database, const char *base)
{
    Mods mods = {0};
    database->failed = database->failed || !mods_add_folder(&mods, base, database->error);
    if (!database->failed)
        read_mod_files(database, &mods);
    Library *library = database->failed ? NULL : library_open(&mods, database->error);
    database->failed = !library;
    mods_free(&mods);
    return library;
}

void contents_read_entries(Database *database, Journal *journal)
{
    sqlite3_stmt *rows =
        database_prepare(database, "SELECT n, month, house, text FROM save_journal NOT INDEXED");
    while (database_next(database, rows)) {
        const char *text = database_text(rows, 3);
        if (sqlite3_column_int64(rows, 0) != journal->entries.count + 1 ||
            strlen(text) > ORDER_TEXT_LIMIT)
            database_fail_as_damaged(
                database, MESSAGE_OF("entry {number} of its journal is missing or too long",
                                     with_number("number", journal->entries.count + 1)));
        else
            journal_record(journal, sqlite3_column_int(rows, 1),
                           (HouseId){sqlite3_column_int(rows, 2)}, text);
    }
    sqlite3_finalize(rows);
}

static void read_thumbnail(Database *database, Save *save)
{
    sqlite3_stmt *row = database_prepare(database, "SELECT png FROM save_thumbnail");
    if (database_next(database, row) && !save_set_thumbnail(save, database_bytes(row, 0)))
        database_fail_as_damaged(database, MESSAGE_OF("its thumbnail is too large"));
    sqlite3_finalize(row);
}

Identity contents_read_identity(Database *database)
{
    Identity identity = {.forked = NOT_FORKED};
    sqlite3_stmt *row = database_prepare(database, migrations_identity_query(database->format));
    if (!database_next(database, row))
        database_fail_as_damaged(database, MESSAGE_OF("it belongs to no campaign"));
    identity.campaign = (uint64_t)sqlite3_column_int64(row, 0);
    if (sqlite3_column_type(row, 1) != SQLITE_NULL)
        identity.forked = CLAMP(sqlite3_column_int(row, 1), 0, MONTH_LIMIT);
    sqlite3_finalize(row);
    return identity;
}

void contents_read_game(Database *database, Save *save)
{
    save->world = world_new(save->library);
    rows_read(database, save->world);
    contents_read_entries(database, &save->journal);
    keyframe_tables_read(database, &save->journal.keyframes, save->journal.entries.count);
    read_thumbnail(database, save);
    save->identity = contents_read_identity(database);
    Error fault;
    if (!database->failed && !world_admit(save->world, &fault))
        database_fail_because(database, fault.message);
    if (!database->failed && save->format == 1)
        diet_apportion(save->world);
}
