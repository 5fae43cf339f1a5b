#include "campaign/shelving.h"

#include "base/folder.h"
#include "campaign/internal.h"
#include "campaign/rotation.h"

#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

/* In a campaign's folder: the numbers of a SaveFile, and then its path. */
#define FILE_NOTE "played-from"

static uint64_t identity_of(const Campaign *campaign)
{
    return campaign->save.identity.campaign;
}

/* Where its saves are, or are to go. */
static const char *folder_for(Arena *arena, const char *root, Shelf shelf, const Campaign *campaign)
{
    const ShelfFolder *folder = shelf_find(shelf, identity_of(campaign));
    const State *state = &campaign->save.world->state;
    return folder ? folder->path
                  : shelf_folder_path(arena, root,
                                      house_get(state, state_seat_house(state, 1))->name.text,
                                      identity_of(campaign));
}

static bool put(Arena *arena, const char *root, const Campaign *campaign, SaveKind kind,
                const char *title, Progress progress, Error *error)
{
    Shelf shelf = shelf_list(arena, root);
    const char *home = folder_for(arena, root, shelf, campaign);
    int64_t number = shelf.count ? shelf.items[0].saves.items[0].number + 1 : 1;
    const char *path = shelf_save_path(arena, home, number, kind, title);
    if (!file_make_folder(home, error) ||
        save_write(&campaign->save, path, FILE_ABSENT, progress, NULL, error) != WRITE_DONE) {
        rmdir(home); /* which fails unless it is empty */
        return false;
    }

    const ShelfFolder *folder = shelf_find(shelf_list(arena, root), identity_of(campaign));
    if (folder && strcmp(folder->saves.items[0].path, path) == 0)
        rotation_apply(arena, folder);
    return true;
}

bool shelf_save(const char *root, const Campaign *campaign, SaveKind kind, const char *title,
                Progress progress, Error *error)
{
    if (!file_make_folder(root, error))
        return false;
    Arena arena = {0};
    FolderLock lock = folder_lock(root);
    bool saved = put(&arena, root, campaign, kind, title, progress, error);
    folder_unlock(lock);
    arena_free(&arena);
    return saved;
}

const char *shelf_newest(Arena *arena, const char *root, const Campaign *campaign, SaveKind kind)
{
    const ShelfFolder *folder = shelf_find(shelf_list(arena, root), identity_of(campaign));
    if (folder)
        EACH(save, folder->saves)
            if (save->kind == kind)
                return save->path;
    return NULL;
}

const char *shelf_quicksave(Arena *arena, const char *root, const Campaign *campaign)
{
    const ShelfFolder *folder = shelf_find(shelf_list(arena, root), identity_of(campaign));
    Trail trail = journal_trail(arena, &campaign->save.journal);
    if (folder)
        EACH(save, folder->saves)
            if (save->kind == SAVE_QUICK &&
                (!shelved_read(arena, save) || trail_leads_to(save->summary.trail, trail) ||
                 trail_leads_to(trail, save->summary.trail)))
                return save->path;
    return NULL;
}

static const char *note_path(Arena *arena, const char *folder)
{
    return arena_printf(arena, "%s/" FILE_NOTE, folder);
}

void shelf_remember_file(const char *root, const Campaign *campaign, const SaveFile *file)
{
    Arena arena = {0};
    Error ignored; /* a disk that refuses this refuses the autosave too, which is told */
    const char *folder = folder_for(&arena, root, shelf_list(&arena, root), campaign);
    const char *note = arena_printf(&arena, "%" PRId64 " %" PRIu64 " %d %s", file->checksum,
                                    file->digest, file->month, file_resolve(&arena, file->path));
    if (file_make_folder(folder, &ignored))
        file_replace(note_path(&arena, folder), (Bytes){note, strlen(note)}, &ignored);
    arena_free(&arena);
}

SaveFile shelf_recall_file(Arena *arena, const char *folder)
{
    Error ignored;
    Bytes note;
    SaveFile file = {0};
    if (!file_read(arena, note_path(arena, folder), (size_t)2 * PATH_MAX, &note, &ignored))
        return file;
    char *rest;
    file.checksum = strtoll(note.data, &rest, 10);
    file.digest = strtoull(rest, &rest, 10);
    file.month = (int)strtol(rest, &rest, 10);
    file.path = *rest == ' ' && file_exists(rest + 1) ? strdup(rest + 1) : NULL;
    return file;
}

/* Those that lie in the folder itself. */
static ShelfFolder saves_in(Arena *arena, const char *path)
{
    EACH(folder, shelf_list(arena, path))
        if (strcmp(folder->path, path) == 0)
            return *folder;
    return (ShelfFolder){0};
}

bool shelf_delete_save(const char *path, Error *error)
{
    Arena arena = {0};
    Error ignored;
    const char *folder = dirname(arena_string(&arena, path));
    bool deleted = file_remove(path, error);
    if (shelf_names_campaign(folder) && !saves_in(&arena, folder).saves.count &&
        file_remove(note_path(&arena, folder), &ignored))
        rmdir(folder);
    arena_free(&arena);
    return deleted;
}

bool shelf_delete_campaign(const char *folder, Error *error)
{
    Arena arena = {0};
    bool deleted = true;
    EACH(save, saves_in(&arena, folder).saves)
        deleted &= shelf_delete_save(save->path, error);
    arena_free(&arena);
    return deleted;
}
