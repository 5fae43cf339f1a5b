#include "save/save.h"

#include "save/additions.h"
#include "save/contents.h"
#include "save/migration.h"
#include "save/seal.h"

#include <unistd.h>

static Bytes bytes_of(const Text *text)
{
    return (Bytes){text->bytes, (size_t)text->length};
}

/* SQLite keeps these beside the file itself, and not beside a link to it. */
static const char *side_file(Arena *arena, const char *path, const char *ending)
{
    return arena_printf(arena, "%s%s", file_resolve(arena, path), ending);
}

/* Another program's leftovers would be replayed into the new file by the next to open it. */
static void remove_side_files(Arena *arena, const char *path)
{
    static const char *const endings[] = {"-journal", "-wal", "-shm"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        unlink(side_file(arena, path, endings[i]));
}

Written save_write(const Save *save, const char *path, FileVersion replaced, Progress progress,
                   int64_t *checksum, Error *error)
{
    Database database;
    database_create(&database, bytes_of(&save->additions), error);
    contents_write(&database, save, progress_within(&(Stretch){progress, 0, 90}));
    seal_apply(&database);
    int64_t sealed = seal_checksum(&database);
    Written written =
        database.failed ? WRITE_FAILED : file_replace_version(path, database.file, replaced, error);
    if (written == WRITE_DONE)
        remove_side_files(&database.arena, path);
    if (written == WRITE_DONE && checksum)
        *checksum = sealed;
    database_close(&database);
    return written;
}

/* Whether the file still holds the game of that checksum, with no other program's work half done.
 * If so, the save takes what has been added to it. */
static bool catch_up(Save *save, const char *path, int64_t checksum)
{
    Database database;
    Error ignored;
    Text additions = {0};
    database_open(&database, path, &ignored);
    seal_check(&database);
    bool is_ours = seal_checksum(&database) == checksum &&
                   !(database.has_log && file_exists(side_file(&database.arena, path, "-wal")));
    if (is_ours)
        additions_read(&database, &additions);
    bool has_news = is_ours && (additions.length || !seal_is_stamped(&database));
    is_ours &= database_close(&database);
    if (is_ours && has_news) {
        text_free(&save->additions);
        save->additions = additions;
    } else {
        text_free(&additions);
    }
    return is_ours;
}

bool save_is_untouched(const char *path)
{
    Database database;
    Error ignored;
    database_glance(&database, path, &ignored);
    bool is_stamped = seal_is_stamped(&database);
    return database_close(&database) && is_stamped;
}

Written save_write_back(Save *save, const char *path, Progress progress, int64_t *checksum,
                        Error *error)
{
    if (!file_check_writable(path, error))
        return WRITE_FAILED;
    FileVersion version = file_version(path);
    if (version != FILE_ABSENT && !catch_up(save, path, *checksum)) {
        FAIL(error, "cannot write {path}: another program has changed it", {"path", path});
        return WRITE_FORESTALLED;
    }
    return save_write(save, path, version, progress, checksum, error);
}

bool save_read(Save *save, const char *path, const char *base, Error *error)
{
    Database database;
    database_open(&database, path, error);
    *save = (Save){.format = database.format, .checksum = seal_checksum(&database)};
    additions_read(&database, &save->additions);
    seal_check(&database);
    save->library = contents_read_library(&database, base);
    if (save->library) {
        migrations_run(migrations_released(), &database, save->library);
        contents_read_game(&database, save);
    }
    if (database.failed)
        save_free(save);
    return database_close(&database);
}

bool save_set_thumbnail(Save *save, Bytes png)
{
    if (png.size > THUMBNAIL_SIZE_LIMIT)
        return false;
    text_clear(&save->thumbnail);
    text_append_bytes(&save->thumbnail, png.data, png.size);
    return true;
}

static Save copy_until(const Save *save, int entries, Identity identity)
{
    Save copy = {library_share(save->library), world_copy(save->world),
                 journal_copy(&save->journal, entries), .identity = identity};
    text_append_bytes(&copy.additions, save->additions.bytes, (size_t)save->additions.length);
    return copy;
}

Save save_copy(const Save *save)
{
    Save copy = copy_until(save, save->journal.entries.count, save->identity);
    save_set_thumbnail(&copy, bytes_of(&save->thumbnail));
    return copy;
}

Save save_fork(const Save *save, int entries)
{
    return copy_until(save, entries, identity_new(state_game(&save->world->state)->month));
}

void save_free(Save *save)
{
    text_free(&save->additions);
    text_free(&save->thumbnail);
    journal_free(&save->journal);
    world_free(save->world);
    library_free(save->library);
    *save = (Save){0};
}
