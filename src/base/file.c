#include "base/file.h"

#include "base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool measure(int file, size_t limit, size_t *size, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return error_set(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(error, "it is %s", S_ISDIR(status.st_mode) ? "a folder" : "not a file");
    *size = (size_t)status.st_size;
    return *size <= limit ||
           error_set(error, "it is larger than the limit of %zu MiB", limit >> 20);
}

/* Without O_NONBLOCK, opening a named pipe would wait for ever. */
enum { FOR_READING = O_RDONLY | O_NONBLOCK | O_CLOEXEC };

static bool read_all(Arena *arena, int file, size_t size, Bytes *bytes, Error *error)
{
    char *data = arena_alloc(arena, size + 1, _Alignof(max_align_t));
    for (size_t done = 0; done < size;) {
        ssize_t got = read(file, data + done, size - done);
        if (got <= 0)
            return error_set(error, "%s", got ? strerror(errno) : "it changed while being read");
        done += (size_t)got;
    }
    *bytes = (Bytes){data, size};
    return true;
}

bool file_read(Arena *arena, const char *path, size_t limit, Bytes *bytes, Error *error)
{
    int file = open(path, FOR_READING);
    if (file < 0)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    size_t size = 0;
    bool done = measure(file, limit, &size, error) && read_all(arena, file, size, bytes, error);
    close(file);
    return done || error_prefix(error, "cannot read %s: ", path);
}

static bool map_all(int file, size_t size, Bytes *bytes, Error *error)
{
    void *data = size ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0) : NULL;
    if (data == MAP_FAILED)
        return error_set(error, "%s", strerror(errno));
    *bytes = (Bytes){data, size};
    return true;
}

bool file_map(const char *path, size_t limit, Bytes *bytes, Error *error)
{
    int file = open(path, FOR_READING);
    if (file < 0)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    size_t size = 0;
    bool done = measure(file, limit, &size, error) && map_all(file, size, bytes, error);
    close(file);
    return done || error_prefix(error, "cannot read %s: ", path);
}

void file_unmap(Bytes bytes)
{
    if (bytes.size)
        munmap((void *)bytes.data, bytes.size);
}

static bool write_all(int file, Bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t put = write(file, bytes.data + done, bytes.size - done);
        if (put < 0)
            return false;
        done += (size_t)put;
    }
    return fsync(file) == 0;
}

#define TEMPORARY_PREFIX ".fealty-"

/* Removes the temporary files of processes that were killed as they wrote. */
static void sweep(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (fnmatch(TEMPORARY_PREFIX "[1-9]*-*.tmp", entry->d_name, 0) != 0)
            continue;
        pid_t writer = (pid_t)strtol(entry->d_name + strlen(TEMPORARY_PREFIX), NULL, 10);
        if (kill(writer, 0) != 0 && errno == ESRCH)
            unlinkat(dirfd(entries), entry->d_name, 0);
    }
    closedir(entries);
}

static bool replace(Arena *arena, const char *path, Bytes bytes, Error *error)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode))
        return error_set(error, "it is %s", S_ISDIR(old.st_mode) ? "a folder" : "not a file");

    const char *folder = dirname(arena_string(arena, path));
    const char *temporary = arena_printf(arena, "%s/" TEMPORARY_PREFIX "%ld-%llx.tmp", folder,
                                         (long)getpid(), (unsigned long long)hash_string(0, path));
    sweep(folder);
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return error_set(error, "%s", strerror(errno));
    bool done = (!existed || fchmod(file, old.st_mode & 0777) == 0) && write_all(file, bytes) &&
                rename(temporary, path) == 0;
    if (!done) {
        error_set(error, "%s", strerror(errno));
        unlink(temporary);
    }
    close(file);
    return done;
}

bool file_replace(const char *path, Bytes bytes, Error *error)
{
    /* A link keeps pointing at the file, instead of being replaced by it. */
    char target[PATH_MAX];
    Arena arena = {0};
    bool done = replace(&arena, realpath(path, target) ? target : path, bytes, error);
    arena_free(&arena);
    return done || error_prefix(error, "cannot write %s: ", path);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_make_folder(const char *path, Error *error)
{
    if (file_exists(path))
        return true;
    Arena arena = {0};
    const char *above = dirname(arena_string(&arena, path));
    bool done = strcmp(above, path) == 0 || file_make_folder(above, error);
    arena_free(&arena);
    if (done && mkdir(path, 0777) != 0 && errno != EEXIST)
        return error_set(error, "cannot create %s: %s", path, strerror(errno));
    return done;
}

char *file_installed_path(Arena *arena, const char *relative)
{
    char program[PATH_MAX] = "";
    const char *prefix = realpath("/proc/self/exe", program) ? dirname(dirname(program)) : "..";
    return arena_printf(arena, "%s/share/fealty/%s", prefix, relative);
}

char *file_user_path(Arena *arena, const char *relative)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        return arena_printf(arena, "%s/fealty/%s", data, relative);
    return arena_printf(arena, "%s/.local/share/fealty/%s", home ? home : ".", relative);
}
