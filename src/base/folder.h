/* Folders: what is in one, and taking turns in one with other programs. */
#pragma once

#include "base/file.h"

/* The names in a folder, without the hidden ones, in the order of their bytes. One that cannot be
 * read is empty. */
Paths folder_list(Arena *arena, const char *folder);

bool folder_exists(const char *path);

/* Has a change to the folder's names reach the disk, where the file system can do that. */
void folder_sync(const char *folder);

typedef struct FolderLock {
    int descriptor;
} FolderLock;

/* Waits until no other thread or program of ours holds the folder. It leaves nothing on disk. Where
 * there are no locks, or after some seconds, it goes on without: saving matters more. */
FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);
