/* Whole files, and the places where the game keeps them. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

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

bool file_exists(const char *path);
bool file_begins_with(const char *path, const char *opening);

/* Whether replacing it would lose nothing: it is empty, or not there. */
bool file_is_blank(const char *path);

/* The last part of a path. */
const char *file_name(const char *path);

/* The whole path with no link or dot in it, or the path as it is if it leads nowhere. */
const char *file_resolve(Arena *arena, const char *path);

/* Writes a temporary file, syncs it, renames it, and syncs the folder. On failure any old file is
 * untouched. A link goes on pointing at the file, and a write-protected file is refused. Threads
 * may replace different files at once. */
bool file_replace(const char *path, Bytes bytes, Error *error);

/* Fails as file_replace() would for a file that is write-protected, or is no file. */
bool file_check_writable(const char *path, Error *error);

/* Changes whenever a file is written. */
typedef uint64_t FileVersion;
enum { FILE_ABSENT, FILE_ANY };
FileVersion file_version(const char *path);

typedef enum Written {
    WRITE_FAILED,
    WRITE_FORESTALLED, /* another program's work is in the way, and is left as it is */
    WRITE_DONE,
} Written;

/* As file_replace(), but only over the version that is expected. Of two programs that expect the
 * same one, just one succeeds. `error` is set unless it is done. */
Written file_replace_version(const char *path, Bytes bytes, FileVersion expected, Error *error);

/* One that is gone already is no failure, and a write-protected one is refused. */
bool file_remove(const char *path, Error *error);

/* Creates a folder and any that are missing above it. */
bool file_make_folder(const char *path, Error *error);

/* A path under the installed data, which lies at ../share/fealty from the running program. */
char *file_installed_path(Arena *arena, const char *relative);

/* A path under the game's folder in XDG_DATA_HOME. */
char *file_user_path(Arena *arena, const char *relative);
