#include "save/migration.h"

#include "save/arguments.h"
#include "save/format_1_rows.h"
#include "save/rows.h"
#include "save/save.h"

#include <assert.h>

/* Format 1 has no identities, and a file must be given the same one each time that it is read. Its
 * saves of one ironman game share theirs, so that none leads back to an earlier turn. Any other
 * may be of a fork, and so begins a campaign of its own. */
#define FORMAT_1_IDENTITY                                                              \
    "SELECT iif(ironman = 'yes', (seed << 24) | length(state), checksum) AS campaign," \
    " NULL AS forked FROM row_game, save_origin, seal LIMIT 1"

/* The journal's first state becomes a keyframe of one piece, which format_1.c can read. */
#define FORMAT_1_KEYFRAME                                                              \
    "CREATE TABLE save_keyframe AS SELECT coalesce((SELECT month FROM save_journal"    \
    " WHERE n = first + 1), (SELECT month FROM row_game)) AS month, first AS entries," \
    " 1 AS format, fingerprint AS rules, 1 AS pieces FROM save_origin;"                \
    "CREATE TABLE save_piece AS SELECT 1 AS keyframe, 0 AS position, state AS bytes"   \
    " FROM save_origin;"

const char *migrations_identity_query(int format)
{
    return format == 1 ? FORMAT_1_IDENTITY : "SELECT campaign, forked FROM save_campaign";
}

Migrations migrations_released(void)
{
    /* By the format that each gives, from 1, which needs none. Once released, an entry never
     * changes. docs/saves.md says how to add one. */
    static const Migration steps[] = {
        {0},
        {FORMAT_1_KEYFRAME "CREATE TABLE save_campaign AS " FORMAT_1_IDENTITY,
         format_1_migrate_rows},
    };
    static_assert(COUNT_OF(steps) == SAVE_FORMAT, "each format needs its migration");
    return (Migrations){steps + 1, COUNT_OF(steps) - 1};
}

void migrations_run(Migrations migrations, Database *database, const Library *library)
{
    if (database->format > migrations.count)
        return;
    database_thaw(database);
    arguments_spread(database);
    while (!database->failed && database->format <= migrations.count) {
        Migration step = migrations.items[database->format++ - 1];
        if (step.sql)
            database_run(database, step.sql);
        if (step.then)
            step.then(database, library);
    }
    rows_complete(database);
}
