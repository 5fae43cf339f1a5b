/* Whole files, and the places where the game keeps them. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"

#include <stddef.h>

typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

typedef SPAN(const char *) Paths;

/* Reads a regular file of at most `limit` bytes into the arena, and adds a terminator. */
bool file_read(Arena *arena, const char *path, size_t limit, Bytes *bytes, Error *error);

/* A private copy of such a file, whose pages are read only when they are touched. It is for a brief
 * look: another program that shortens the file meanwhile takes those pages away. */
bool file_map(const char *path, size_t limit, Bytes *bytes, Error *error);
void file_unmap(Bytes bytes);

/* Writes a temporary file, syncs it, and renames it. On failure any old file is untouched. Threads
 * may replace different files at once. */
bool file_replace(const char *path, Bytes bytes, Error *error);

bool file_exists(const char *path);

/* Creates a folder and any that are missing above it. */
bool file_make_folder(const char *path, Error *error);

/* A path under the installed data, which lies at ../share/fealty from the running program. */
char *file_installed_path(Arena *arena, const char *relative);

/* A path under the game's folder in XDG_DATA_HOME. */
char *file_user_path(Arena *arena, const char *relative);
