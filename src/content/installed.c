#include "content/installed.h"

#include "base/lookup.h"
#include "base/text.h"
#include "base/unicode.h"

#include <dirent.h>
#include <libgen.h>
#include <string.h>

typedef ARRAY(const char *) Folders;

Paths installed_homes(Arena *arena, const char *base)
{
    const char *homes[] = {file_user_path(arena, "mods"),
                           arena_printf(arena, "%s/mods", dirname(arena_string(arena, base)))};
    return (Paths){arena_copy(arena, homes, sizeof homes), COUNT_OF(homes)};
}

Paths installed_homes_after(Arena *arena, const char *first, Paths homes)
{
    const char **all = ARENA_NEW(arena, const char *, 1 + homes.count);
    int count = 0;
    all[count++] = first;
    EACH(home, homes)
        if (strcmp(*home, first) != 0)
            all[count++] = *home;
    return (Paths){all, count};
}

/* Not alphasort(), whose order depends on the locale. */
static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A home that is not there has no mods. */
static void list_home(Folders *folders, Lookup *seen, const char *home, Arena *arena)
{
    struct dirent **entries = NULL;
    int count = scandir(home, &entries, NULL, by_bytes);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *folder = arena_printf(arena, "%s/%s", home, name);
        if (name[0] != '.' && manifest_exists(folder) &&
            lookup_add(seen, unicode_fold(arena, name), 0))
            ARRAY_PUSH(folders, folder);
        free(entries[i]);
    }
    free(entries);
}

Paths installed_mods(Arena *arena, Paths homes)
{
    Folders folders = {0};
    Lookup seen = {0};
    EACH(home, homes)
        list_home(&folders, &seen, *home, arena);
    Paths kept = {arena_copy(arena, folders.items, sizeof *folders.items * (size_t)folders.count),
                  folders.count};
    lookup_free(&seen);
    ARRAY_FREE(&folders);
    return kept;
}

static void explain_absence(Paths homes, Suggestion near, Error *error)
{
    Text where = {0};
    for (int i = 0; i < homes.count; i++)
        text_printf(&where, "%s%s",
                    !i                    ? ""
                    : i < homes.count - 1 ? ", "
                                          : " or ",
                    strcmp(homes.items[i], ".") == 0 ? "the current folder" : homes.items[i]);
    if (near.best)
        text_printf(&where, "; did you mean \"%s\"?", near.best);
    error_set(error, "there is no mod \"%s\" in %s", near.typed, text_string(&where));
    text_free(&where);
}

const char *installed_find(Arena *arena, Paths homes, const char *name, Error *error)
{
    const char *alike = NULL;
    Suggestion near = {.typed = name};
    EACH(folder, installed_mods(arena, homes)) {
        const char *key = strrchr(*folder, '/') + 1;
        if (strcmp(key, name) == 0)
            return *folder;
        if (!alike && mod_is_called(key, name))
            alike = *folder;
        suggestion_consider(&near, key);
    }
    if (!alike)
        explain_absence(homes, near, error);
    return alike;
}

const char *installed_choose(Arena *arena, Paths homes, const char *choice, Error *error)
{
    if (strchr(choice, '/') || manifest_exists(choice))
        return choice;
    const char *folder =
        installed_find(arena, installed_homes_after(arena, ".", homes), choice, error);
    /* What is wrong with a folder that is there says more than that no such mod is installed. */
    return !folder && file_exists(choice) ? choice : folder;
}
