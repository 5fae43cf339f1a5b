#include "campaign/shelf.h"

#include "base/text.h"
#include "base/unicode.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

/* Looks like the slash that a title may have and a file's name may not. */
#define DIVISION_SLASH "\u2215"

static struct timespec written_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim : (struct timespec){0};
}

static int compare_times(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? COMPARE(a.tv_sec, b.tv_sec) : COMPARE(a.tv_nsec, b.tv_nsec);
}

static int newest_first(const void *left, const void *right)
{
    const Shelved *a = left, *b = right;
    int order = compare_times(b->written, a->written);
    return order ? order : strcmp(a->path, b->path);
}

static int is_save(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');
    return suffix && strcmp(suffix, SAVE_SUFFIX) == 0;
}

static Shelved describe(Arena *arena, const char *folder, const char *name)
{
    const char *title = arena_substring(arena, name, strlen(name) - strlen(SAVE_SUFFIX));
    Shelved shelved = {arena_printf(arena, "%s/%s", folder, name), unicode_printable(arena, title)};
    shelved.written = written_at(shelved.path);
    Error error;
    if (!save_summarise(arena, &shelved.summary, shelved.path, &error))
        shelved.damage = unicode_printable(arena, error.message);
    return shelved;
}

Shelf shelf_list(Arena *arena, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_save, NULL);
    if (count < 0)
        return (Shelf){0};
    Shelved *saves = ARENA_NEW(arena, Shelved, count);
    for (int i = 0; i < count; i++) {
        saves[i] = describe(arena, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    array_sort(saves, count, sizeof *saves, newest_first);
    return (Shelf){saves, count};
}

const char *shelf_path(Arena *arena, const char *folder, const char *title)
{
    /* File systems allow 255 bytes, and a few more go to the last character and the suffix. */
    const int longest = 200;
    Text name = {0};
    for (const char *at = unicode_printable(arena, unicode_tidy(arena, title));
         *at && (name.length < longest || (*at & 0xC0) == 0x80); at++) {
        if (*at == '/')
            text_append(&name, DIVISION_SLASH);
        else
            text_append_bytes(&name, at, 1);
    }
    if (!name.length)
        text_append(&name, "Untitled");
    return arena_printf(arena, "%s/%s" SAVE_SUFFIX, folder, text_finish(&name, arena));
}

bool shelf_save(const Campaign *campaign, const char *folder, const char *title, Progress progress,
                Error *error)
{
    Arena arena = {0};
    bool saved = file_make_folder(folder, error) &&
                 campaign_save(campaign, shelf_path(&arena, folder, title), progress, error);
    arena_free(&arena);
    return saved;
}

bool shelf_autosave(const Campaign *campaign, const char *folder, Error *error)
{
    Arena arena = {0};
    const char *oldest = NULL;
    struct timespec oldest_time = {0};
    for (int slot = 1; slot <= AUTOSAVE_SLOTS; slot++) {
        const char *title = arena_printf(&arena, "Autosave %d", slot);
        struct timespec written = written_at(shelf_path(&arena, folder, title));
        if (!oldest || compare_times(written, oldest_time) < 0) {
            oldest = title;
            oldest_time = written;
        }
    }
    bool saved = shelf_save(campaign, folder, oldest, UNWATCHED, error);
    arena_free(&arena);
    return saved;
}
