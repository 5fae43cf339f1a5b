/* Changing files so that no failure, and no other program, makes one lose what it held. */
#include "base/file.h"

#include "base/folder.h"
#include "base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".fealty-"

FileVersion file_version(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_ABSENT;
    const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec};
    return MAX(hash_bytes(0, marks, sizeof marks), FILE_ANY + 1);
}

static bool check_changeable(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || error_from_errno(error);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? FAIL(error, "it is a folder")
                                       : FAIL(error, "it is not a file");
    /* Renaming would ask only the folder's leave. */
    return access(path, W_OK) == 0 ||
           FAIL(error, "it is write-protected; lift that, or work on a copy");
}

bool file_check_writable(const char *path, Error *error)
{
    return check_changeable(path, error) ||
           FAIL(error, "cannot write {path}: {cause}", {"path", path}, {"cause", error->message});
}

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

static bool write_all(int file, Bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t put = write(file, bytes.data + done, bytes.size - done);
        if (put < 0)
            return false;
        done += (size_t)put;
    }
    return fsync(file) == 0 || errno == EINVAL; /* a file system that has no syncing */
}

/* It takes the owner and permissions of the file at `path`, as far as the file system allows. */
static bool write_temporary(const char *temporary, const char *path, Bytes bytes, Error *error)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    mode_t mode = existed ? old.st_mode & 0777 : 0666;
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return error_from_errno(error);
    if (existed) {
        (void)!fchown(file, old.st_uid, old.st_gid);
        fchmod(file, mode);
    }
    bool done = write_all(file, bytes) || error_from_errno(error);
    close(file);
    return done;
}

static Written put_in_place(const char *temporary, const char *path, FileVersion expected,
                            Error *error)
{
    if (expected != FILE_ANY && file_version(path) != expected) {
        FAIL(error, "another program has just written it");
        return WRITE_FORESTALLED;
    }
    if (rename(temporary, path) == 0)
        return WRITE_DONE;
    error_from_errno(error);
    return WRITE_FAILED;
}

static Written replace(Arena *arena, const char *path, Bytes bytes, FileVersion expected,
                       Error *error)
{
    const char *folder = dirname(arena_string(arena, path));
    const char *temporary = arena_printf(arena, "%s/" TEMPORARY_PREFIX "%ld-%llx.tmp", folder,
                                         (long)getpid(), (unsigned long long)hash_string(0, path));
    sweep(folder);
    Written written = WRITE_FAILED;
    if (check_changeable(path, error) && write_temporary(temporary, path, bytes, error)) {
        FolderLock lock = folder_lock(folder);
        written = put_in_place(temporary, path, expected, error);
        folder_unlock(lock);
    }
    if (written == WRITE_DONE)
        folder_sync(folder);
    else
        unlink(temporary);
    return written;
}

/* As file_resolve(), but it also follows a link to a file that is not there yet. */
static const char *target_of(Arena *arena, const char *path)
{
    enum { LINK_LIMIT = 40 };
    char link[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < LINK_LIMIT && (length = readlink(path, link, sizeof link)) > 0; i++) {
        const char *target = arena_substring(arena, link, (size_t)length);
        path = target[0] == '/'
                   ? target
                   : arena_printf(arena, "%s/%s", dirname(arena_string(arena, path)), target);
    }
    return file_resolve(arena, path);
}

Written file_replace_version(const char *path, Bytes bytes, FileVersion expected, Error *error)
{
    Arena arena = {0};
    Written written = replace(&arena, target_of(&arena, path), bytes, expected, error);
    arena_free(&arena);
    if (written != WRITE_DONE)
        FAIL(error, "cannot write {path}: {cause}", {"path", path}, {"cause", error->message});
    return written;
}

bool file_replace(const char *path, Bytes bytes, Error *error)
{
    return file_replace_version(path, bytes, FILE_ANY, error) == WRITE_DONE;
}

bool file_remove(const char *path, Error *error)
{
    bool removed = check_changeable(path, error) &&
                   (unlink(path) == 0 || errno == ENOENT || error_from_errno(error));
    return removed ||
           FAIL(error, "cannot delete {path}: {cause}", {"path", path}, {"cause", error->message});
}

bool file_make_folder(const char *path, Error *error)
{
    if (file_exists(path))
        return true;
    Arena arena = {0};
    const char *above = dirname(arena_string(&arena, path));
    bool done =
        (strcmp(above, path) == 0 || file_make_folder(above, error)) &&
        (mkdir(path, 0777) == 0 || errno == EEXIST ||
         FAIL(error, "cannot create {path}: {cause}", {"path", path}, {"cause", strerror(errno)}));
    if (done)
        folder_sync(above);
    arena_free(&arena);
    return done;
}
