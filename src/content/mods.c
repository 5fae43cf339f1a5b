#include "content/mods.h"

#include "base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

static bool is_identifier(const char *name)
{
    const char *allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return name[0] && !name[strspn(name, allowed)] && !strchr("0123456789", name[0]);
}

static bool is_loaded(const Mods *mods, const char *name)
{
    EACH(loaded, mods->names)
        if (strcmp(*loaded, name) == 0)
            return true;
    return false;
}

static bool check_limits(const Mods *mods, const char *shown, Error *error)
{
    return (mods->files.count + mods->art.count <= MOD_FILE_COUNT_LIMIT &&
            mods->size <= MOD_TOTAL_SIZE_LIMIT) ||
           error_set(error, "%s: a game's mods may have at most %d files and %d MiB in all", shown,
                     MOD_FILE_COUNT_LIMIT, MOD_TOTAL_SIZE_LIMIT >> 20);
}

static void list_art(Mods *mods, ArtFile file)
{
    file.path = arena_string(&mods->arena, file.path);
    file.fault = file.fault ? arena_string(&mods->arena, file.fault) : NULL;
    if (lookup_add(&mods->art_by_path, file.path, mods->art.count))
        ARRAY_PUSH(&mods->art, file);
}

static void add_art(Mods *mods, const char *path, Bytes bytes)
{
    Art art;
    Error fault;
    bool sound = art_decode(&mods->arena, path, bytes, &art, &fault);
    mods->size += (size_t)art.bitmap.width * art.bitmap.height * 4;
    list_art(mods, (ArtFile){path, sound ? NULL : fault.message, bytes, art});
}

bool mods_add_file(Mods *mods, const char *path, const char *shown, Bytes text, Error *error)
{
    const char *name = arena_substring(&mods->arena, path, strcspn(path, "/"));
    if (!is_identifier(name))
        return error_set(error,
                         "%s: a mod's folder is its name, which may have only letters, digits and "
                         "underscores; rename \"%s\"",
                         shown, name);
    if (!is_loaded(mods, name))
        ARRAY_PUSH(&mods->names, name);

    Bytes kept = {arena_substring(&mods->arena, text.data, text.size), text.size};
    mods->size += text.size;
    if (art_is_file_name(path))
        add_art(mods, path, kept);
    else
        ARRAY_PUSH(&mods->files, (NyanFile){arena_string(&mods->arena, path),
                                            arena_string(&mods->arena, shown), kept});
    return check_limits(mods, shown, error);
}

/* One that is too large is not read. */
static bool read_art(Arena *arena, const char *on_disk, const struct stat *status, Bytes *bytes,
                     Error *fault)
{
    if (S_ISLNK(status->st_mode))
        return error_set(fault, "is a link; copy the file into the mod instead");
    return art_check_size(on_disk, (size_t)status->st_size, fault) &&
           (file_read(arena, on_disk, PNG_SIZE_LIMIT, bytes, fault) ||
            error_prefix(fault, "is unusable: "));
}

static bool add_art_entry(Mods *mods, const char *on_disk, const char *path,
                          const struct stat *status, Error *error)
{
    Arena scratch = {0};
    Bytes bytes = {0};
    Error fault;
    bool is_read = read_art(&scratch, on_disk, status, &bytes, &fault);
    if (!is_read)
        list_art(mods, (ArtFile){path, fault.message});
    bool added = is_read ? mods_add_file(mods, path, on_disk, bytes, error)
                         : check_limits(mods, on_disk, error);
    arena_free(&scratch);
    return added;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Not alphasort(), whose order depends on the locale. */
static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_tree(Mods *mods, const char *on_disk, const char *path, int depth, Error *error);

static bool add_entry(Mods *mods, const char *on_disk, const char *path, int depth, Error *error)
{
    struct stat status;
    if (lstat(on_disk, &status) != 0)
        return error_set(error, "cannot read %s: %s", on_disk, strerror(errno));
    if (S_ISDIR(status.st_mode))
        return add_tree(mods, on_disk, path, depth + 1, error);
    if (art_is_file_name(path))
        return add_art_entry(mods, on_disk, path, &status, error);

    const char *ending = strrchr(path, '.');
    if (!ending || strcmp(ending, ".nyan") != 0)
        return true;
    if (S_ISLNK(status.st_mode))
        return error_set(error, "%s is a link; copy the file into the mod instead", on_disk);
    Arena scratch = {0};
    Bytes text;
    bool added = file_read(&scratch, on_disk, NYAN_FILE_LIMIT, &text, error) &&
                 mods_add_file(mods, path, on_disk, text, error);
    arena_free(&scratch);
    return added;
}

static bool add_tree(Mods *mods, const char *on_disk, const char *path, int depth, Error *error)
{
    if (depth > MOD_DEPTH_LIMIT)
        return error_set(error, "%s: a mod's folders may nest %d deep", on_disk, MOD_DEPTH_LIMIT);
    struct dirent **entries;
    int count = scandir(on_disk, &entries, is_visible, by_bytes);
    if (count < 0)
        return error_set(error, "cannot read %s: %s", on_disk, strerror(errno));

    bool added = true;
    Arena scratch = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        added = added && add_entry(mods, arena_printf(&scratch, "%s/%s", on_disk, name),
                                   arena_printf(&scratch, "%s/%s", path, name), depth, error);
        free(entries[i]);
    }
    free(entries);
    arena_free(&scratch);
    return added;
}

bool mods_add_folder(Mods *mods, const char *folder, Error *error)
{
    char real[PATH_MAX];
    if (!realpath(folder, real))
        return error_set(error, "cannot read the mod %s: %s", folder, strerror(errno));
    if (!file_exists(arena_printf(&mods->arena, "%s/mod.nyan", real)))
        return error_set(error, "%s is not a mod: a mod is a folder with a mod.nyan in it", folder);

    const char *name = strrchr(real, '/') + 1;
    if (is_loaded(mods, name))
        return error_set(error, "a mod called \"%s\" is loaded already; name each mod once", name);
    size_t length = strlen(folder);
    const char *shown = arena_substring(&mods->arena, folder, length - (folder[length - 1] == '/'));
    return add_tree(mods, shown, name, 0, error);
}

bool mods_path_is_in(const char *path, const char *mod)
{
    size_t length = strlen(mod);
    return strncmp(path, mod, length) == 0 && path[length] == '/';
}

const ArtFile *mods_find_art(const Mods *mods, const char *path)
{
    int index = lookup_get(&mods->art_by_path, path, -1);
    return index < 0 ? NULL : &mods->art.items[index];
}

uint64_t mods_fingerprint(const Mods *mods)
{
    uint64_t hash = 0;
    EACH(file, mods->files)
        hash = hash_bytes(hash_string(hash, file->path), file->text.data, file->text.size);
    EACH(file, mods->art)
        if (!file->fault)
            hash = hash_bytes(hash_string(hash, file->path), file->bytes.data, file->bytes.size);
    return hash;
}

void mods_free(Mods *mods)
{
    ARRAY_FREE(&mods->names);
    ARRAY_FREE(&mods->files);
    ARRAY_FREE(&mods->art);
    lookup_free(&mods->art_by_path);
    arena_free(&mods->arena);
    mods->size = 0;
}
