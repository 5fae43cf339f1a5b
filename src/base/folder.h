/* Folders: what is in one, and taking turns in one with other programs. */
#pragma once

#include "base/file.h"

/* The paths of what is in a folder, hidden files apart, in the order of their bytes. They lie in
 * the arena. A failure leaves its cause in errno. */
bool folder_read(Arena *arena, const char *folder, Paths *entries, Error *error);

/* The same, with none for what cannot be read as a folder. */
Paths folder_list(Arena *arena, const char *folder);

/* Has a change to the folder's names reach the disk, where the file system can do that. */
void folder_sync(const char *folder);

typedef struct FolderLock {
    int descriptor;
} FolderLock;

/* Waits until no other thread or program of ours holds the folder. It leaves nothing on disk. Where
 * there are no locks, or after some seconds, it goes on without: saving matters more. */
FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);
