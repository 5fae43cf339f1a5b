#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

Paths folder_list(Arena *arena, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_shown, by_bytes);
    if (count < 0)
        return (Paths){0};
    const char **names = ARENA_NEW(arena, const char *, count);
    for (int i = 0; i < count; i++) {
        names[i] = arena_string(arena, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return (Paths){names, count};
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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
