#include "content/installed.h"

#include "base/lookup.h"
#include "base/unicode.h"
#include "content/mod_folder.h"

#include <libgen.h>
#include <string.h>

typedef ARRAY(const char *) Folders;

Paths installed_homes(Arena *arena, const char *base)
{
    const char *homes[] = {file_user_path(arena, "mods"),
                           arena_printf(arena, "%s/mods", dirname(arena_string(arena, base)))};
    return (Paths){arena_copy(arena, homes, sizeof homes), COUNT_OF(homes)};
}

/* Listing */

/* `homes_by_key` says which home had each key first. */
static bool is_hidden(Lookup *homes_by_key, int home, const char *folder, Arena *arena)
{
    if (!mod_folder_manifest(arena, folder))
        return false;
    const char *key = unicode_fold(arena, mod_folder_key(arena, folder));
    lookup_add(homes_by_key, key, home);
    return lookup_get(homes_by_key, key, home) != home;
}

Paths installed_mods(Arena *arena, Paths homes)
{
    Folders folders = {0};
    Lookup homes_by_key = {0}, seen = {0};
    for (int home = 0; home < homes.count; home++)
        EACH(entry, folder_list(arena, homes.items[home]))
            EACH(folder, mod_folder_candidates(arena, *entry))
                if (!is_hidden(&homes_by_key, home, *folder, arena) &&
                    lookup_add(&seen, file_resolve(arena, *folder), 0))
                    ARRAY_PUSH(&folders, *folder);
    Paths kept = {arena_copy(arena, folders.items, sizeof *folders.items * (size_t)folders.count),
                  folders.count};
    lookup_free(&homes_by_key);
    lookup_free(&seen);
    ARRAY_FREE(&folders);
    return kept;
}

/* Searching */

/* How well a mod answers to a name, worst first. */
typedef enum Fit {
    FIT_NONE,
    FIT_WRAPPER, /* the folder around it does */
    FIT_ALIKE,
    FIT_PLAIN, /* it lies in the home itself, and its folder's name is a key */
    FIT_EXACT, /* it lies there under that very name */
} Fit;

typedef struct Search {
    const char *name;
    const char *best, *rival; /* another mod that fits as well as the best; or NULL */
    Fit fit;
    const char *stray; /* the first thing of that name that is no mod */
    Arena *arena;
} Search;

/* "fairs" means the folder "fairs-1.2", but "fairs-1.1" does not. */
static bool is_named(const Search *search, const char *path)
{
    Arena *arena = search->arena;
    const char *name = file_name(path), *stem = mod_name_of_archive(arena, name);
    if (!stem)
        stem = mod_name_of_source(arena, name);
    return strcmp(name, search->name) == 0 ||
           mod_is_called(mod_name_spelling(arena, search->name), stem ? stem : name);
}

static Fit fit_of(const Search *search, const char *entry, const char *folder)
{
    const char *name = file_name(folder);
    bool is_nested = strcmp(entry, folder) != 0;
    if (!is_nested && strcmp(name, search->name) == 0)
        return FIT_EXACT;
    if (is_named(search, folder))
        return !is_nested && mod_name_is_plain(name) ? FIT_PLAIN : FIT_ALIKE;
    if (is_named(search, file_resolve(search->arena, folder)))
        return FIT_ALIKE;
    return is_named(search, entry) ? FIT_WRAPPER : FIT_NONE;
}

static void consider(Search *search, const char *entry, const char *folder)
{
    Arena *arena = search->arena;
    Fit fit = fit_of(search, entry, folder);
    if (!fit)
        return;
    if (!mod_folder_manifest(arena, folder)) {
        search->stray = search->stray ? search->stray : folder;
    } else if (fit > search->fit) {
        *search = (Search){search->name, folder, NULL, fit, search->stray, arena};
    } else if (fit == search->fit && (fit == FIT_WRAPPER || fit == FIT_ALIKE) &&
               strcmp(file_resolve(arena, folder), file_resolve(arena, search->best)) != 0) {
        search->rival = folder;
    }
}

/* A folder that is no home may hold anything, so only what has the name is looked into. */
static void search_folder(Search *search, const char *folder, bool is_home)
{
    EACH(entry, folder_list(search->arena, folder))
        if (is_home || is_named(search, *entry))
            EACH(candidate, mod_folder_candidates(search->arena, *entry))
                consider(search, *entry, *candidate);
}

static Paths places_to_look(Arena *arena, const char *nearby, Paths homes)
{
    if (!nearby)
        return homes;
    const char **all = ARENA_NEW(arena, const char *, 1 + homes.count);
    int count = 0;
    all[count++] = nearby;
    EACH(home, homes)
        if (strcmp(*home, nearby) != 0)
            all[count++] = *home;
    return (Paths){all, count};
}

static void explain_absence(Arena *arena, Paths places, const char *name, Error *error)
{
    const char *where = NULL;
    Suggestion near = {.typed = name};
    for (int i = 0; i < places.count; i++) {
        const char *place =
            strcmp(places.items[i], ".") == 0 ? _("the current folder") : places.items[i];
        const char *list =
            i < places.count - 1 ? N_("{folders}, {folder}") : N_("{folders} or {folder}");
        where = where ? MESSAGE(arena, list, {"folders", where}, {"folder", place}) : place;
        EACH(entry, folder_list(arena, places.items[i])) {
            Suggestion nearer = near;
            suggestion_consider(&nearer, file_name(*entry));
            if (nearer.best != near.best && mod_folder_candidates(arena, *entry).count)
                near = nearer;
        }
    }
    FAIL(error,
         near.best ? N_("there is no mod \"{name}\" in {folders}; did you mean \"{suggestion}\"?")
                   : N_("there is no mod \"{name}\" in {folders}"),
         {"name", name}, {"folders", where}, {"suggestion", near.best});
}

const char *installed_find(Arena *arena, const char *nearby, Paths homes, const char *name,
                           Error *error)
{
    Search search = {name, .arena = arena};
    Paths places = places_to_look(arena, nearby, homes);
    for (int i = 0; i < places.count && !search.best; i++)
        search_folder(&search, places.items[i], mod_folder_is_among(places.items[i], homes));
    if (search.rival) {
        FAIL(error, "\"{name}\" could mean either {first} or {second}; remove or rename one",
             {"name", name}, {"first", search.best}, {"second", search.rival});
        return NULL;
    }
    if (!search.best && !search.stray)
        explain_absence(arena, places, name, error);
    return search.best ? search.best : search.stray;
}

const char *installed_choose(Arena *arena, Paths homes, const char *choice, Error *error)
{
    const char *above = dirname(arena_string(arena, choice));
    const char *manifest = mod_folder_manifest(arena, above);
    if (manifest && strcmp(file_name(manifest), file_name(choice)) == 0)
        return above;
    if (strchr(choice, '/') || mod_folder_manifest(arena, choice))
        return choice;
    const char *folder = installed_find(arena, ".", homes, choice, error);
    /* What is wrong with a folder that is there says more than that no such mod is installed. */
    return !folder && file_exists(choice) ? choice : folder;
}
