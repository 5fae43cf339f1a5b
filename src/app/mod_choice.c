#include "app/mod_choice.h"

#include "base/unicode.h"
#include "content/load_order.h"
#include "content/mod_folder.h"

#include <string.h>

void mod_choice_free(ModChoice *choice)
{
    text_free(&choice->dropped);
    arena_free(&choice->arena);
    arena_free(&choice->listing);
    arena_free(&choice->loading);
}

/* What is given up stays in the arena: a few paths for each click. */
static Paths with(ModChoice *choice, Paths paths, const char *path)
{
    const char **all = ARENA_NEW(&choice->arena, const char *, paths.count + 1);
    for (int i = 0; i < paths.count; i++)
        all[i] = paths.items[i];
    all[paths.count] = arena_string(&choice->arena, path);
    return (Paths){all, paths.count + 1};
}

static Paths without(ModChoice *choice, Paths paths, const char *path)
{
    Paths rest = {0};
    EACH(other, paths)
        if (strcmp(*other, path) != 0)
            rest = with(choice, rest, *other);
    return rest;
}

static Library *choose(ModChoice *choice, Paths folders, Error *error)
{
    Arena loading = {0};
    Manifests order;
    Library *library = load_order_plan(&loading, choice->base, folders, &order, error)
                           ? load_order_open(order, error)
                           : NULL;
    arena_free(library ? &choice->loading : &loading);
    if (library) {
        choice->loading = loading;
        choice->menu.chosen = folders;
        choice->menu.loaded = (Manifests){order.items + 1, order.count - 1};
        choice->menu.left_out = library_mods(library)->left_out.count;
        choice->menu.refused = NULL;
    }
    return library;
}

/* Opening */

void mod_choice_recall(ModChoice *choice, Paths names)
{
    choice->remembered = (Paths){0};
    EACH(name, names)
        choice->remembered = with(choice, choice->remembered, *name);
}

static void forget(ModChoice *choice, const char *name)
{
    choice->remembered = without(choice, choice->remembered, name);
    choice->is_unsaved = true;
}

/* `wanted` is a folder if mods were given, and otherwise a remembered name. That is sought afresh,
 * so that a tick follows a mod from one version's folder to the next. */
static const char *find_wanted(ModChoice *choice, const char *wanted, Error *error)
{
    Arena *arena = &choice->arena;
    return choice->given.count
               ? mod_folder_find(arena, wanted, error)
               : installed_find(arena, NULL, installed_homes(arena, choice->base), wanted, error);
}

static void drop(ModChoice *choice, const char *wanted, const Error *cause)
{
    text_printf(&choice->dropped, "%s%s: %.*s", choice->dropped.length ? "\n" : "",
                file_name(wanted), (int)strcspn(cause->message, "\n"), cause->message);
    if (!choice->given.count)
        forget(choice, wanted);
}

/* Takes each that loads with those before it. */
static Library *salvage(ModChoice *choice, Paths wanted, Error *error)
{
    Library *library = choose(choice, (Paths){0}, error);
    for (int i = 0; library && i < wanted.count; i++) {
        const char *folder = find_wanted(choice, wanted.items[i], error);
        Library *larger =
            folder ? choose(choice, with(choice, choice->menu.chosen, folder), error) : NULL;
        if (larger) {
            library_free(library);
            library = larger;
        } else {
            drop(choice, wanted.items[i], error);
        }
    }
    return library;
}

Library *mod_choice_open(ModChoice *choice, Error *error)
{
    Paths wanted = choice->given.count ? choice->menu.chosen : choice->remembered, folders = {0};
    EACH(each, wanted) {
        const char *folder = find_wanted(choice, *each, error);
        if (!folder)
            return salvage(choice, wanted, error);
        folders = with(choice, folders, folder);
    }
    Library *library = choose(choice, folders, error);
    return library ? library : salvage(choice, wanted, error);
}

/* Choosing */

Library *mod_choice_set(ModChoice *choice, Paths mods, Error *error)
{
    Arena *arena = &choice->arena;
    Paths folders = {0};
    EACH(mod, mods) {
        const char *folder =
            installed_choose(arena, installed_homes(arena, choice->base), *mod, error);
        if (!folder || !(folder = mod_folder_find(arena, folder, error)))
            return NULL;
        folders = with(choice, folders, folder);
    }
    Library *library = choose(choice, folders, error);
    if (library) {
        choice->given = folders;
        mod_choice_list(choice);
    }
    return library;
}

static void remember(ModChoice *choice, const char *folder, bool is_ticked)
{
    const char *key = mod_folder_key(&choice->arena, folder);
    EACH(name, choice->remembered)
        if (mod_is_called(key, *name))
            forget(choice, *name);
    if (is_ticked) {
        choice->remembered = with(choice, choice->remembered, key);
        choice->is_unsaved = true;
    }
}

Library *mod_choice_toggle(ModChoice *choice, const char *folder)
{
    Paths chosen = choice->menu.chosen, others = without(choice, chosen, folder);
    bool is_ticked = others.count == chosen.count;
    Error error;
    Library *library = choose(choice, is_ticked ? with(choice, chosen, folder) : others, &error);
    if (!library) {
        choice->menu.refused = arena_string(&choice->arena, folder);
        choice->menu.refusal = unicode_printable(&choice->arena, error.message);
    } else if (!mod_folder_is_among(folder, choice->given)) {
        remember(choice, folder, is_ticked);
    }
    return library;
}

void mod_choice_list(ModChoice *choice)
{
    arena_reset(&choice->listing);
    choice->menu.list = mod_list_read(&choice->listing, choice->base, choice->given);
    choice->menu.home = installed_homes(&choice->listing, choice->base).items[0];
}
