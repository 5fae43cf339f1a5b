#include "save/migration.h"

#include "save/save.h"
#include "save/seal.h"

#include <assert.h>

Migrations migrations_released(void)
{
    /* By the format that each gives, from 1, which needs none. Once released, an entry never
     * changes. docs/saves.md says how to add one. */
    static const char *const steps[] = {
        "",
    };
    static_assert(COUNT_OF(steps) == SAVE_FORMAT, "each format needs its migration");
    return (Migrations){steps + 1, COUNT_OF(steps) - 1};
}

void migrations_run(Migrations migrations, Database *database)
{
    seal_check(database);
    if (database->format > migrations.count)
        return;
    database_thaw(database);
    while (!database->failed && database->format <= migrations.count)
        database_run(database, migrations.items[database->format++ - 1]);
}
