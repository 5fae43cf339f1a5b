#include "campaign/save_file.h"

#include "campaign/internal.h"

#include <string.h>

SaveFile save_file_of(const Campaign *campaign, const char *path)
{
    const Save *save = &campaign->save;
    return (SaveFile){strdup(path), save->checksum, journal_digest(&save->journal),
                      campaign_info(campaign).month};
}

void save_file_free(SaveFile *file)
{
    free(file->path);
    *file = (SaveFile){0};
}

bool save_file_is_behind(const SaveFile *file, const Campaign *campaign)
{
    return file->path && file->digest != journal_digest(&campaign->save.journal);
}

/* "reign (2).fealty", or the first such name that is free. */
static const char *path_beside(Arena *arena, const char *path)
{
    const char *dot = strrchr(file_name(path), '.');
    int stem = dot ? (int)(dot - path) : (int)strlen(path);
    for (int number = 2;; number++) {
        const char *beside = arena_printf(arena, "%.*s (%d)%s", stem, path, number, path + stem);
        if (!file_exists(beside))
            return beside;
    }
}

static Written write_beside(SaveFile *file, Save *save, Progress progress, Error *error)
{
    Arena arena = {0};
    Identity old = save->identity;
    save->identity = identity_new(state_game(&save->world->state)->month);
    const char *path;
    Written written;
    do {
        path = path_beside(&arena, file->path);
        written = save_write(save, path, FILE_ABSENT, progress, &file->checksum, error);
    } while (written == WRITE_FORESTALLED);

    if (written == WRITE_DONE) {
        FAIL(error,
             "Another program has changed {path}, so it is left as it is. This game is saved as "
             "{new_path} instead, and goes on there.",
             {"path", file->path}, {"new_path", path});
        free(file->path);
        file->path = strdup(path);
    } else {
        save->identity = old;
        FAIL(error,
             "another program has changed {path}, and this game cannot be saved beside it: {cause}",
             {"path", file->path}, {"cause", error->message});
    }
    arena_free(&arena);
    return written == WRITE_DONE ? WRITE_FORESTALLED : WRITE_FAILED;
}

Written save_file_write(SaveFile *file, Campaign *campaign, Progress progress, Error *error)
{
    Save *save = &campaign->save;
    Written written = save_write_back(save, file->path, progress, &file->checksum, error);
    if (written == WRITE_FORESTALLED)
        written = write_beside(file, save, progress, error);
    if (written != WRITE_FAILED) {
        file->digest = journal_digest(&save->journal);
        file->month = campaign_info(campaign).month;
    }
    return written;
}
