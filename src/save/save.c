#include "save/save.h"

#include "save/contents.h"
#include "save/migration.h"
#include "save/seal.h"

#include <unistd.h>

/* Another program's leftovers would be replayed into the new file by the next to open it. */
static void remove_side_files(Arena *arena, const char *path)
{
    static const char *const endings[] = {"-journal", "-wal", "-shm"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        unlink(arena_printf(arena, "%s%s", path, endings[i]));
}

bool save_write(const Save *save, const char *path, Progress progress, Error *error)
{
    Database database;
    database_create(&database, error);
    contents_write(&database, save, progress_within(&(Stretch){progress, 0, 90}));
    seal_apply(&database);
    database.failed = database.failed || !file_replace(path, database.file, error);
    if (!database.failed)
        remove_side_files(&database.arena, path);
    return database_close(&database);
}

bool save_read(Save *save, const char *path, const char *base, Error *error)
{
    Database database;
    database_open(&database, path, error);
    migrations_run(migrations_released(), &database);
    *save = (Save){contents_read_library(&database, base)};
    if (save->library)
        contents_read_game(&database, save);
    if (database.failed)
        save_free(save);
    return database_close(&database);
}

bool save_set_thumbnail(Save *save, Bytes png)
{
    if (png.size > THUMBNAIL_SIZE_LIMIT)
        return false;
    text_clear(&save->thumbnail);
    if (png.size)
        text_append_bytes(&save->thumbnail, png.data, png.size);
    return true;
}

Save save_copy(const Save *save)
{
    Save copy = {library_share(save->library), world_copy(save->world),
                 journal_copy(&save->journal, save->journal.entries.count)};
    save_set_thumbnail(&copy, (Bytes){save->thumbnail.bytes, (size_t)save->thumbnail.length});
    return copy;
}

void save_free(Save *save)
{
    text_free(&save->thumbnail);
    journal_free(&save->journal);
    world_free(save->world);
    library_free(save->library);
    *save = (Save){0};
}
