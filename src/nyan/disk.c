/* Loading a file from disk, and following its imports. */
#include "nyan/loader.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Disk {
    Loader loader;
    const char *root; /* empty, or ends in a slash */
    Lookup seen;      /* paths from the root, of files and folders */
    Arena arena;
} Disk;

static const char *full_path(Disk *disk, const char *path)
{
    return arena_printf(&disk->arena, "%s%s", disk->root, path);
}

static void add_file(Disk *disk, const char *path)
{
    if (!lookup_add(&disk->seen, path, 0))
        return;
    Arena contents = {0};
    Error error;
    NyanFile file = {path, full_path(disk, path)};
    bool read = file_read(&contents, file.shown, NYAN_FILE_LIMIT, &file.text, &error);
    int index = nyan_loader_add(&disk->loader, file);
    if (!read)
        nyan_report_text(&disk->loader.report, (Spot){index, 1, 1}, error.message);
    arena_free(&contents);
}

/* Not alphasort(), whose order depends on the locale. */
static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* Links to folders inside it are not followed: they could form a loop. */
static void add_folder(Disk *disk, const char *folder, Spot import)
{
    if (!lookup_add(&disk->seen, folder, 0))
        return;
    const char *full = full_path(disk, folder);
    struct dirent **names;
    int count = scandir(full, &names, NULL, compare_names);
    if (count < 0) {
        nyan_report(
            &disk->loader.report, import,
            MESSAGE_OF("cannot read {path}: {cause}", {"path", full}, {"cause", strerror(errno)}));
        return;
    }
    for (int i = 0; i < count; i++) {
        const char *name = names[i]->d_name, *dot = strrchr(name, '.');
        const char *path = arena_printf(&disk->arena, "%s/%s", folder, name);
        struct stat status;
        if (!dot && lstat(full_path(disk, path), &status) == 0 && S_ISDIR(status.st_mode))
            add_folder(disk, path, import);
        else if (dot && name[0] != '.' && strcmp(dot, ".nyan") == 0)
            add_file(disk, path);
        free(names[i]);
    }
    free(names);
}

static bool add_file_if_present(Disk *disk, const char *stem)
{
    const char *path = arena_printf(&disk->arena, "%s.nyan", stem);
    bool present = file_exists(full_path(disk, path));
    if (present)
        add_file(disk, path);
    return present;
}

/* A name is a file, a folder, or an object in a file. The loader reports one that is none. */
static void follow(Disk *disk, Word import)
{
    char *stem = arena_string(&disk->arena, import.text);
    for (char *dot = stem; (dot = strchr(dot, '.'));)
        *dot = '/';
    if (add_file_if_present(disk, stem))
        return;
    struct stat status;
    if (stat(full_path(disk, stem), &status) == 0 && S_ISDIR(status.st_mode)) {
        add_folder(disk, stem, import.spot);
        return;
    }
    for (char *slash; (slash = strrchr(stem, '/'));) {
        *slash = '\0';
        if (add_file_if_present(disk, stem))
            return;
    }
}

NyanDatabase *nyan_load_path(const char *path, NyanProblems *problems)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    Disk disk = {nyan_loader_new()};
    disk.root = arena_substring(&disk.arena, path, (size_t)(name - path));
    add_file(&disk, name);
    /* The imports grow as they are followed. */
    for (int i = 0; i < disk.loader.syntax.imports.count; i++)
        follow(&disk, disk.loader.syntax.imports.items[i].name);
    lookup_free(&disk.seen);
    arena_free(&disk.arena);
    return nyan_loader_finish(&disk.loader, problems);
}
