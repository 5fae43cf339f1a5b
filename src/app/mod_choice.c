#include "app/mod_choice.h"

#include "base/unicode.h"
#include "campaign/campaign.h"
#include "content/installed.h"

#include <string.h>

void mod_choice_free(ModChoice *choice)
{
    arena_free(&choice->arena);
    arena_free(&choice->listing);
}

/* What is given up stays in the arena: a few paths for each click. */
static Paths keep(ModChoice *choice, Paths paths)
{
    const char **kept = ARENA_NEW(&choice->arena, const char *, paths.count);
    for (int i = 0; i < paths.count; i++)
        kept[i] = arena_string(&choice->arena, paths.items[i]);
    return (Paths){kept, paths.count};
}

static Library *choose(ModChoice *choice, Paths folders, Error *error)
{
    Library *library = campaign_open_library(choice->base, folders, error);
    if (library) {
        const Mods *mods = library_mods(library);
        choice->menu.chosen = keep(choice, folders);
        choice->menu.loaded = keep(choice, (Paths){mods->names.items + 1, mods->names.count - 1});
        choice->menu.refused = NULL;
    }
    return library;
}

Library *mod_choice_open(ModChoice *choice, Error *error)
{
    return choose(choice, choice->menu.chosen, error);
}

Library *mod_choice_set(ModChoice *choice, Paths mods, Error *error)
{
    Arena *arena = &choice->arena;
    const char **folders = ARENA_NEW(arena, const char *, mods.count);
    for (int i = 0; i < mods.count; i++) {
        const char *folder =
            installed_choose(arena, installed_homes(arena, choice->base), mods.items[i], error);
        Manifest manifest;
        if (!folder || !manifest_read(&manifest, folder, arena, error))
            return NULL;
        folders[i] = manifest.folder;
    }
    Library *library = choose(choice, (Paths){folders, mods.count}, error);
    if (library) {
        choice->given = choice->menu.chosen;
        mod_choice_list(choice);
    }
    return library;
}

Library *mod_choice_toggle(ModChoice *choice, const char *folder)
{
    Paths chosen = choice->menu.chosen;
    const char **folders = ARENA_NEW(&choice->arena, const char *, chosen.count + 1);
    int count = 0;
    EACH(other, chosen)
        if (strcmp(*other, folder) != 0)
            folders[count++] = *other;
    if (count == chosen.count)
        folders[count++] = folder;

    Error error;
    Library *library = choose(choice, (Paths){folders, count}, &error);
    if (!library) {
        choice->menu.refused = arena_string(&choice->arena, folder);
        choice->menu.refusal = unicode_printable(&choice->arena, error.message);
    }
    return library;
}

void mod_choice_clear(ModChoice *choice)
{
    choice->menu.chosen = choice->menu.loaded = (Paths){0};
}

void mod_choice_list(ModChoice *choice)
{
    arena_reset(&choice->listing);
    choice->menu.list = mod_list_read(&choice->listing, choice->base, choice->given);
    choice->menu.home = installed_homes(&choice->listing, choice->base).items[0];
}
