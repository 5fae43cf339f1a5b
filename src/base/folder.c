#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Not alphasort(), whose order depends on the locale. */
static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_read(Arena *arena, const char *folder, Paths *entries, Error *error)
{
    *entries = (Paths){0};
    struct dirent **listing;
    int count = scandir(folder, &listing, is_shown, by_bytes);
    if (count < 0)
        return FAIL(error, "cannot read {path}: {cause}", {"path", folder},
                    {"cause", strerror(errno)});
    const char **paths = ARENA_NEW(arena, const char *, count);
    for (int i = 0; i < count; i++) {
        paths[i] = arena_printf(arena, "%s/%s", folder, listing[i]->d_name);
        free(listing[i]);
    }
    free(listing);
    *entries = (Paths){paths, count};
    return true;
}

Paths folder_list(Arena *arena, const char *folder)
{
    Paths entries;
    Error ignored;
    folder_read(arena, folder, &entries, &ignored);
    return entries;
}

static int open_folder(const char *folder)
{
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void folder_sync(const char *folder)
{
    int descriptor = open_folder(folder);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

FolderLock folder_lock(const char *folder)
{
    enum { TRIES = 2000 };
    const struct timespec pause = {.tv_nsec = 5000000};
    FolderLock lock = {open_folder(folder)};
    for (int tries = 0; lock.descriptor >= 0 && tries < TRIES; tries++) {
        if (flock(lock.descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&pause, NULL);
    }
    return lock;
}

void folder_unlock(FolderLock lock)
{
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}
