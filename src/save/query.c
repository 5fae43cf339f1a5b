#include "save/query.h"

#include "base/lookup.h"
#include "base/text.h"
#include "base/unicode.h"
#include "save/seal.h"

#include <math.h>
#include <string.h>

typedef struct Query {
    Database database;
    Arena *arena;
    QueryAnswer *answer;
    size_t size; /* of the answer so far */
} Query;

static int authorise(void *context, int action, const char *first, const char *second,
                     const char *schema, const char *view)
{
    (void)context, (void)schema, (void)view;
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE:
        return SQLITE_OK;
    case SQLITE_FUNCTION:
        /* These two take native code, by its file or by its address. */
        return sqlite3_stricmp(second, "load_extension") &&
                       sqlite3_stricmp(second, "fts3_tokenizer")
                   ? SQLITE_OK
                   : SQLITE_DENY;
    case SQLITE_PRAGMA:
        return sqlite3_stricmp(first, "table_info") ? SQLITE_DENY : SQLITE_OK;
    default:
        return SQLITE_DENY;
    }
}

static Paths list_column(Database *database, const char *sql, int column)
{
    ARRAY(const char *) names = {0};
    sqlite3_stmt *rows = database_prepare(database, sql);
    while (database_next(database, rows))
        ARRAY_PUSH(&names, arena_string(&database->arena, database_text(rows, column)));
    sqlite3_finalize(rows);
    Paths kept = {
        arena_copy(&database->arena, names.items, sizeof *names.items * (size_t)names.count),
        names.count};
    ARRAY_FREE(&names);
    return kept;
}

static Paths list_views(Database *database)
{
    return list_column(database, "SELECT name FROM sqlite_schema WHERE type = 'view' ORDER BY name",
                       0);
}

static bool refuse_writing(Error *error)
{
    return FAIL(error, "a query may only read; begin it with SELECT or WITH");
}

static bool suggest(Error *error, const char *cause, const char *name)
{
    return FAIL(error, "{cause}; did you mean {name}?", {"cause", cause}, {"name", name});
}

static bool refuse_table(Database *database, const char *typed, Error *error)
{
    const char *cause = MESSAGE(&database->arena, "no such table: {table}", {"table", typed});
    Suggestion near = {.typed = typed};
    Text all = {0};
    EACH(view, list_views(database)) {
        suggestion_consider(&near, *view);
        text_printf(&all, "%s%s", all.length ? ", " : "", *view);
    }
    const char *views = text_finish(&all, &database->arena);
    return near.best
               ? suggest(error, cause, near.best)
               : FAIL(error, "{cause}; choose from {views}", {"cause", cause}, {"views", views});
}

static bool refuse_column(Database *database, const char *sql, const char *typed, Error *error)
{
    const char *cause = MESSAGE(&database->arena, "no such column: {column}", {"column", typed});
    const char *dot = strrchr(typed, '.');
    Suggestion near = {.typed = dot ? dot + 1 : typed};
    const char *folded = unicode_fold(&database->arena, sql);
    EACH(view, list_views(database))
        if (strstr(folded, *view))
            EACH(column,
                 list_column(database, database_sql(database, "PRAGMA table_info(%Q)", *view), 1))
                suggestion_consider(&near, *column);
    if (near.best && near.distance)
        return suggest(error, cause, near.best);
    return FAIL(
        error, "{cause}; text goes in straight single quotes, and {example} lists a view's columns",
        {"cause", cause}, {"example", "PRAGMA table_info(planets)"});
}

/* What follows `prefix`, or NULL if the text does not start so. */
static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool explain_failure(Database *database, const char *sql, Error *error)
{
    int code = sqlite3_errcode(database->connection);
    const char *message = arena_string(&database->arena, sqlite3_errmsg(database->connection));
    const char *table = after(message, VERBATIM("no such table: "));
    const char *column = after(message, VERBATIM("no such column: "));
    if (code == SQLITE_AUTH || after(message, VERBATIM("cannot modify ")))
        return refuse_writing(error);
    if (code == SQLITE_NOMEM)
        return FAIL(error, "the query needs more than {limit} MiB; narrow it with WHERE or LIMIT",
                    with_number("limit", QUERY_MEMORY_LIMIT >> 20));
    if (strstr(sql, "\u00A0"))
        return FAIL(error, "{cause}; the query has a no-break space, which SQL takes for a letter",
                    {"cause", message});
    if (table)
        return refuse_table(database, table, error);
    if (column)
        return refuse_column(database, sql, column, error);
    return FAIL(error, "the query failed: {cause}", {"cause", message});
}

static bool prepare(Database *database, const char *sql, sqlite3_stmt **statement, Error *error)
{
    const char *rest;
    if (sqlite3_prepare_v2(database->connection, sql, -1, statement, &rest) != SQLITE_OK)
        return explain_failure(database, sql, error);
    if (!*statement)
        return FAIL(error, "the query is empty");
    /* The authorizer is not asked about VACUUM until it is under way. */
    if (!sqlite3_stmt_readonly(*statement))
        return refuse_writing(error);
    if (!sqlite3_column_count(*statement))
        return FAIL(error, "the query has no columns");

    sqlite3_stmt *second = NULL;
    bool alone =
        sqlite3_prepare_v2(database->connection, rest, -1, &second, NULL) == SQLITE_OK && !second;
    sqlite3_finalize(second);
    return alone || FAIL(error, "a query is one statement, but more follows its semicolon");
}

/* A name that is taken gets a number, as SQLite gives one in a subquery. */
static Paths name_columns(Arena *arena, sqlite3_stmt *statement)
{
    int count = sqlite3_column_count(statement);
    const char **names = ARENA_NEW(arena, const char *, count);
    Lookup taken = {0};
    for (int i = 0; i < count; i++) {
        const char *given = sqlite3_column_name(statement, i);
        const char *name = names[i] = unicode_printable(arena, given ? given : "");
        for (int n = 1; !lookup_add(&taken, names[i], i); n++)
            names[i] = arena_printf(arena, "%s:%d", name, n);
    }
    lookup_free(&taken);
    return (Paths){names, count};
}

static const char *hexadecimal(Arena *arena, Bytes bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    char *text = ARENA_NEW(arena, char, 2 * bytes.size + 1);
    for (size_t i = 0; i < bytes.size; i++) {
        text[2 * i] = digits[(unsigned char)bytes.data[i] / 16];
        text[2 * i + 1] = digits[(unsigned char)bytes.data[i] % 16];
    }
    return text;
}

static Datum read_datum(Arena *arena, sqlite3_stmt *row, int column)
{
    int type = sqlite3_column_type(row, column);
    if (type == SQLITE_NULL || (type == SQLITE_FLOAT && isinf(sqlite3_column_double(row, column))))
        return (Datum){DATUM_NULL, ""};
    if (type == SQLITE_BLOB)
        return (Datum){DATUM_TEXT, hexadecimal(arena, database_bytes(row, column))};
    return (Datum){type == SQLITE_TEXT ? DATUM_TEXT : DATUM_NUMBER,
                   arena_string(arena, database_text(row, column))};
}

static bool gather(Query *query, sqlite3_stmt *statement, Error *error)
{
    QueryAnswer *answer = query->answer;
    answer->columns = name_columns(query->arena, statement);
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        for (int i = 0; i < answer->columns.count; i++) {
            Datum datum = read_datum(query->arena, statement, i);
            ARRAY_PUSH(&answer->cells, datum);
            query->size += strlen(datum.text);
            if (query->size > QUERY_ANSWER_SIZE_LIMIT || answer->cells.count > QUERY_CELL_LIMIT)
                return FAIL(error,
                            "the answer has more than {values} values or {limit} MiB; narrow it "
                            "with WHERE or LIMIT",
                            with_number("values", QUERY_CELL_LIMIT),
                            with_number("limit", QUERY_ANSWER_SIZE_LIMIT >> 20));
        }
    return status == SQLITE_DONE ||
           explain_failure(&query->database, sqlite3_sql(statement), error);
}

static bool ask(Query *query, const char *sql, Error *error)
{
    sqlite3 *connection = query->database.connection;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 1, NULL);
    sqlite3_limit(connection, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, QUERY_ANSWER_SIZE_LIMIT);
    sqlite3_progress_handler(connection, 0, NULL, NULL);
    sqlite3_set_authorizer(connection, authorise, NULL);

    int64_t old_limit = sqlite3_hard_heap_limit64(QUERY_MEMORY_LIMIT);
    sqlite3_stmt *statement = NULL;
    bool answered =
        prepare(&query->database, sql, &statement, error) && gather(query, statement, error);
    sqlite3_finalize(statement);
    sqlite3_hard_heap_limit64(old_limit);
    return answered;
}

bool query_run(Arena *arena, const char *path, const char *sql, QueryAnswer *answer, Error *error)
{
    *answer = (QueryAnswer){0};
    Query query = {.arena = arena, .answer = answer};
    database_open(&query.database, path, error);
    seal_check(&query.database);
    Error refusal = {0};
    bool answered = !query.database.failed && ask(&query, sql, &refusal);
    database_close(&query.database);
    if (refusal.message[0])
        *error = refusal;
    if (!answered)
        ARRAY_FREE(&answer->cells);
    return answered;
}
