#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool measure(int file, size_t limit, size_t *size, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return error_from_errno(error);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? FAIL(error, "it is a folder")
                                       : FAIL(error, "it is not a file");
    *size = (size_t)status.st_size;
    return *size <= limit || FAIL(error, "it is larger than the limit of {limit} MiB",
                                  with_number("limit", (int64_t)(limit >> 20)));
}

/* Without O_NONBLOCK, opening a named pipe would wait for ever. */
enum { FOR_READING = O_RDONLY | O_NONBLOCK | O_CLOEXEC };

static bool read_all(Arena *arena, int file, size_t size, Bytes *bytes, Error *error)
{
    char *data = arena_alloc(arena, size + 1, _Alignof(max_align_t));
    for (size_t done = 0; done < size;) {
        ssize_t got = read(file, data + done, size - done);
        if (got <= 0)
            return got ? error_from_errno(error) : FAIL(error, "it changed while being read");
        done += (size_t)got;
    }
    *bytes = (Bytes){data, size};
    return true;
}

bool file_read(Arena *arena, const char *path, size_t limit, Bytes *bytes, Error *error)
{
    int file = open(path, FOR_READING);
    if (file < 0)
        return FAIL(error, "cannot read {path}: {cause}", {"path", path},
                    {"cause", strerror(errno)});
    size_t size = 0;
    bool done = measure(file, limit, &size, error) && read_all(arena, file, size, bytes, error);
    close(file);
    return done ||
           FAIL(error, "cannot read {path}: {cause}", {"path", path}, {"cause", error->message});
}

static bool map_all(int file, size_t size, Bytes *bytes, Error *error)
{
    void *data = size ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0) : NULL;
    if (data == MAP_FAILED)
        return error_from_errno(error);
    *bytes = (Bytes){data, size};
    return true;
}

bool file_map(const char *path, size_t limit, Bytes *bytes, Error *error)
{
    int file = open(path, FOR_READING);
    if (file < 0)
        return FAIL(error, "cannot read {path}: {cause}", {"path", path},
                    {"cause", strerror(errno)});
    size_t size = 0;
    bool done = measure(file, limit, &size, error) && map_all(file, size, bytes, error);
    close(file);
    return done ||
           FAIL(error, "cannot read {path}: {cause}", {"path", path}, {"cause", error->message});
}

void file_unmap(Bytes bytes)
{
    if (bytes.size)
        munmap((void *)bytes.data, bytes.size);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_begins_with(const char *path, const char *opening)
{
    Bytes file = {0};
    Error ignored;
    bool begins = file_map(path, SIZE_MAX, &file, &ignored) && file.size >= strlen(opening) &&
                  (!file.size || memcmp(file.data, opening, strlen(opening)) == 0);
    file_unmap(file);
    return begins;
}

bool file_is_blank(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || !status.st_size;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_resolve(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    return arena_string(arena, realpath(path, real) ? real : path);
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
