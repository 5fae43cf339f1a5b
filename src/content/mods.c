#include "content/mods.h"

#include "base/language/catalog.h"
#include "content/mod_folder.h"
#include "content/mod_name.h"
#include "nyan/outline.h"

#include <string.h>

static bool is_loaded(const Mods *mods, const char *name)
{
    EACH(loaded, mods->names)
        if (strcmp(*loaded, name) == 0)
            return true;
    return false;
}

static bool check_limits(const Mods *mods, const char *shown, Error *error)
{
    return (mods->files.count + mods->art.count + mods->catalogs.count <= MOD_FILE_COUNT_LIMIT &&
            mods->size <= MOD_TOTAL_SIZE_LIMIT) ||
           FAIL(error, "{path}: a game's mods may have at most {files} files and {size} MiB in all",
                {"path", shown}, with_number("files", MOD_FILE_COUNT_LIMIT),
                with_number("size", MOD_TOTAL_SIZE_LIMIT >> 20));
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
    /* An earlier release may have let it in, and its game must still open. */
    const char *refusal = sound || mods->is_saved ? NULL : fault.message;
    list_art(mods, (ArtFile){path, refusal, bytes, sound ? art : (Art){0}});
}

/* They are needed for loading, and so are read as they are written. Loading reports any mistake. */
static NyanRenames read_renames(Arena *arena, NyanFile file)
{
    ARRAY(NyanRename) found = {0};
    NyanOutline outline;
    Error ignored;
    nyan_outline(file, arena, &outline, &ignored);
    EACH(object, outline)
        EACH(member, object->members) {
            bool is_list = strcmp(member->name, "names") == 0 || strcmp(member->name, "keys") == 0;
            for (int i = 0; is_list && i + 1 < member->terms.count; i += 2) {
                NyanValue from = member->terms.items[i].value,
                          to = member->terms.items[i + 1].value;
                if (from.kind == NYAN_TEXT && to.kind == NYAN_TEXT)
                    ARRAY_PUSH(&found, (NyanRename){from.text, to.text});
            }
        }
    NyanRenames renames = ARRAY_KEEP(NyanRenames, arena, &found);
    ARRAY_FREE(&found);
    return renames;
}

static void add_nyan(Mods *mods, const char *path, const char *shown, Bytes text)
{
    NyanFile file = {arena_string(&mods->arena, path), arena_string(&mods->arena, shown), text,
                     .is_packaged = true, .is_lenient = mods->is_saved};
    ARRAY_PUSH(&mods->files, file);
    if (strcmp(path, "base/renames.nyan") == 0)
        mods->renames = read_renames(&mods->arena, file);
}

bool mods_add_file(Mods *mods, const char *path, const char *shown, Bytes text, Error *error)
{
    const char *name = arena_substring(&mods->arena, path, strcspn(path, "/"));
    if (!mod_name_is_plain(name))
        return FAIL(error, "{path}: a mod's key may have only letters, digits and underscores",
                    {"path", shown});
    if (!is_loaded(mods, name))
        ARRAY_PUSH(&mods->names, name);

    Bytes kept = {arena_substring(&mods->arena, text.data, text.size), text.size};
    mods->size += text.size;
    if (art_is_file_name(path))
        add_art(mods, path, kept);
    else if (mod_file_is_catalog(path))
        ARRAY_PUSH(&mods->catalogs, (CatalogFile){arena_string(&mods->arena, path),
                                                  arena_string(&mods->arena, shown), kept});
    else
        add_nyan(mods, path, shown, kept);
    return check_limits(mods, shown, error);
}

/* One that is too large is not read. */
static bool read_art(Arena *arena, const ModFile *file, Bytes *bytes, Error *fault)
{
    if (file->is_link)
        return FAIL(fault, "the file is a link; copy the file into the mod instead");
    return art_check_size(file->on_disk, file->size, fault) &&
           file_read(arena, file->on_disk, PNG_SIZE_LIMIT, bytes, fault);
}

static bool add_picture(Mods *mods, const ModFile *file, Arena *scratch, Error *error)
{
    Bytes bytes = {0};
    Error fault;
    if (read_art(scratch, file, &bytes, &fault))
        return mods_add_file(mods, file->path, file->on_disk, bytes, error);
    list_art(mods, (ArtFile){file->path, fault.message});
    return check_limits(mods, file->on_disk, error);
}

static bool read_text(Arena *arena, const ModFile *file, size_t limit, Bytes *text, Error *error)
{
    if (file->is_link)
        return FAIL(error, "{path} is a link; copy the file into the mod instead",
                    {"path", file->on_disk});
    return file_read(arena, file->on_disk, limit, text, error);
}

static bool add_source(Mods *mods, const ModFile *file, Arena *scratch, Error *error)
{
    Bytes text = {0};
    return read_text(scratch, file, NYAN_FILE_LIMIT, &text, error) &&
           mods_add_file(mods, file->path, file->on_disk, text, error);
}

/* Gives true, since the mods load without it. */
static bool leave_out(Mods *mods, const ModFile *file, const char *reason)
{
    Arena *arena = &mods->arena;
    ARRAY_PUSH(&mods->left_out,
               (LeftOut){arena_string(arena, file->path), arena_string(arena, file->on_disk),
                         arena_string(arena, reason)});
    return true;
}

static bool add_catalog(Mods *mods, const ModFile *file, Arena *scratch, Error *error)
{
    Bytes text = {0};
    Error fault;
    return read_text(scratch, file, CATALOG_FILE_LIMIT, &text, &fault)
               ? mods_add_file(mods, file->path, file->on_disk, text, error)
               : leave_out(mods, file, fault.message);
}

static bool add_by_kind(Mods *mods, const ModFile *file, Arena *scratch, Error *error)
{
    switch (file->kind) {
    case MOD_FILE_SOURCE:
        return file->is_loose && mods->loose_fault ? leave_out(mods, file, mods->loose_fault)
                                                   : add_source(mods, file, scratch, error);
    case MOD_FILE_PICTURE:
        return add_picture(mods, file, scratch, error);
    case MOD_FILE_CATALOG:
        return add_catalog(mods, file, scratch, error);
    case MOD_FILE_LEFT_OUT:
        break;
    }
    return leave_out(mods, file, file->reason);
}

static bool add_listed(Mods *mods, const ModFile *file, Error *error)
{
    mods->has_loose |= file->is_loose;
    Arena scratch = {0};
    bool added = add_by_kind(mods, file, &scratch, error);
    arena_free(&scratch);
    return added;
}

static bool add_folder(Mods *mods, const char *folder, Arena *scratch, Error *error)
{
    const char *key = mod_folder_key(scratch, folder);
    if (is_loaded(mods, key))
        return FAIL(error, "a mod called \"{mod}\" is loaded already; name each mod once",
                    {"mod", key});
    ModFiles files;
    bool added = mod_files_list(&files, folder, key, scratch, error);
    EACH(file, files)
        added = added && add_listed(mods, file, error);
    ARRAY_FREE(&files);
    return added;
}

bool mods_add_folder(Mods *mods, const char *folder, Error *error)
{
    Arena scratch = {0};
    const char *found = mod_folder_find(&scratch, folder, error);
    bool added = found && add_folder(mods, found, &scratch, error);
    arena_free(&scratch);
    return added;
}

NyanDatabase *mods_load(const Mods *mods, NyanProblems *problems)
{
    return nyan_load_renamed(mods->files.items, mods->files.count, mods->renames, problems);
}

bool mods_path_is_in(const char *path, const char *mod)
{
    size_t length = strlen(mod);
    return strncmp(path, mod, length) == 0 && path[length] == '/';
}

const ArtFile *mods_find_art(const Mods *mods, const char *path)
{
    Arena scratch = {0};
    int index = lookup_get(&mods->art_by_path, nyan_renamed(mods->renames, path, &scratch), -1);
    arena_free(&scratch);
    return index < 0 ? NULL : &mods->art.items[index];
}

void mods_free(Mods *mods)
{
    ARRAY_FREE(&mods->names);
    ARRAY_FREE(&mods->files);
    ARRAY_FREE(&mods->art);
    ARRAY_FREE(&mods->catalogs);
    ARRAY_FREE(&mods->left_out);
    lookup_free(&mods->art_by_path);
    arena_free(&mods->arena);
    *mods = (Mods){0};
}
