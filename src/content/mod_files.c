#include "content/mod_files.h"

#include "base/lookup.h"
#include "base/text.h"
#include "content/art.h"
#include "content/mod_folder.h"
#include "content/mod_name.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool is_named_as_catalog(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ".po") == 0;
}

bool mod_file_is_catalog(const char *path)
{
    static const char folder[] = "/" MOD_CATALOG_FOLDER "/";
    const char *rest = path + strcspn(path, "/");
    return is_named_as_catalog(path) && strncmp(rest, folder, strlen(folder)) == 0 &&
           !strchr(rest + strlen(folder), '/');
}

/* NULL for a file that is no concern of the game's. */
static const char *reason_to_leave_out(Arena *arena, const ModFile *file)
{
    struct stat target;
    if (file->is_link && stat(file->on_disk, &target) == 0 && S_ISDIR(target.st_mode))
        return _("this link is not followed; copy the folder into the mod instead");
    if (mod_name_of_archive(arena, file_name(file->path)))
        return _("this archive is not read; unpack it, or move it out of the mod");
    if (is_named_as_catalog(file->path))
        return _("this translation is not read; save it in the mod's folder as po/CODE.po, such as "
                 "po/de.po");
    if (!file->is_link && mod_file_is_misnamed(file->on_disk))
        return _("this file is not read; save it as plain text, with a name that ends in .nyan");
    return NULL;
}

static void add_file(ModFiles *files, ModFile file, Arena *arena)
{
    if (art_is_file_name(file.path))
        file.kind = MOD_FILE_PICTURE;
    else if (mod_file_is_catalog(file.path))
        file.kind = MOD_FILE_CATALOG;
    else if (mod_name_of_source(arena, file_name(file.path)))
        file.kind = MOD_FILE_SOURCE;
    else if ((file.reason = reason_to_leave_out(arena, &file)))
        file.kind = MOD_FILE_LEFT_OUT;
    else
        return;
    ARRAY_PUSH(files, file);
}

/* It stops once there are more than a game may have. */
static bool add_tree(ModFiles *files, ModFile folder, int depth, Arena *arena, Error *error)
{
    if (depth > MOD_DEPTH_LIMIT)
        return FAIL(error, "{folder}: a mod's folders may nest {limit} deep",
                    {"folder", folder.on_disk}, with_number("limit", MOD_DEPTH_LIMIT));
    Paths entries;
    if (!folder_read(arena, folder.on_disk, &entries, error))
        return false;
    for (int i = 0; i < entries.count && files->count <= MOD_FILE_COUNT_LIMIT; i++) {
        ModFile entry = {.on_disk = entries.items[i]};
        entry.path = arena_printf(arena, "%s/%s", folder.path, file_name(entry.on_disk));
        struct stat status;
        if (lstat(entry.on_disk, &status) != 0)
            return FAIL(error, "cannot read {path}: {cause}", {"path", entry.on_disk},
                        {"cause", strerror(errno)});
        entry.size = (size_t)status.st_size;
        entry.is_link = S_ISLNK(status.st_mode);
        if (!S_ISDIR(status.st_mode))
            add_file(files, entry, arena);
        else if (!add_tree(files, entry, depth + 1, arena, error))
            return false;
    }
    return true;
}

/* "mine/new_edicts/fairs.nyan" for "mine/New edicts/fairs.NYAN". */
static const char *plain_path(Arena *arena, const char *path)
{
    Text plain = {0};
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1)
        text_printf(&plain, "%s/",
                    mod_name_spelling(arena, arena_substring(arena, path, (size_t)(slash - path))));
    text_printf(&plain, "%s.nyan", mod_name_spelling(arena, mod_name_of_source(arena, path)));
    return text_finish(&plain, arena);
}

/* One whose plain path is taken keeps its own, if nyan can load that. */
static void name_source(ModFiles *files, int index, Lookup *owners, Arena *arena)
{
    ModFile *file = &files->items[index];
    const char *plain = plain_path(arena, file->path);
    lookup_add(owners, plain, index);
    int owner = lookup_get(owners, plain, index);
    if (owner == index) {
        file->is_loose = strcmp(strrchr(file->path, '.'), ".nyan") != 0;
        file->path = plain;
    } else if (strcmp(file->path + strcspn(file->path, "."), ".nyan") != 0) {
        file->kind = MOD_FILE_LEFT_OUT;
        file->reason = MESSAGE(
            arena,
            "this file is not read, because {other} is read in its place; delete or rename one",
            {"other", file_name(files->items[owner].on_disk)});
    }
}

bool mod_files_list(ModFiles *files, const char *folder, const char *key, Arena *arena,
                    Error *error)
{
    *files = (ModFiles){0};
    if (!add_tree(files, (ModFile){.on_disk = folder, .path = key}, 0, arena, error))
        return false;
    if (files->count > MOD_FILE_COUNT_LIMIT)
        return FAIL(error, "{folder}: a game's mods may have at most {limit} files",
                    {"folder", folder}, with_number("limit", MOD_FILE_COUNT_LIMIT));

    const char *manifest = mod_folder_manifest(arena, folder);
    Lookup owners = {0};
    for (int i = 0; i < files->count; i++) {
        ModFile *file = &files->items[i];
        if (manifest && strcmp(file->on_disk, manifest) == 0)
            file->path = arena_printf(arena, "%s/mod.nyan", key);
        lookup_add(&owners, file->path, i);
    }
    for (int i = 0; i < files->count; i++)
        if (files->items[i].kind == MOD_FILE_SOURCE)
            name_source(files, i, &owners, arena);
    lookup_free(&owners);
    return true;
}
