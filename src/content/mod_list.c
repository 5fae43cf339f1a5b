#include "content/mod_list.h"

#include "base/unicode.h"
#include "content/load_order.h"

#include <string.h>
#include <strings.h>

static bool loads(const char *base, const char *folder, Error *error)
{
    Arena scratch = {0};
    Manifests order;
    Library *library = load_order_plan(&scratch, base, (Paths){&folder, 1}, &order, error)
                           ? load_order_open(order, error)
                           : NULL;
    bool loaded = library;
    library_free(library);
    arena_free(&scratch);
    return loaded;
}

static bool is_listed(ModList list, const char *key)
{
    EACH(mod, list)
        if (strcmp(mod->manifest.key, key) == 0)
            return true;
    return false;
}

static int compare_keys(const void *left, const void *right)
{
    const char *a = ((const ListedMod *)left)->manifest.key;
    const char *b = ((const ListedMod *)right)->manifest.key;
    int order = strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

ModList mod_list_read(Arena *arena, const char *base, Paths given)
{
    Paths installed = installed_mods(arena, installed_homes(arena, base));
    ListedMod *mods = ARENA_NEW(arena, ListedMod, given.count + installed.count);
    ModList list = {mods};
    for (int i = 0; i < given.count + installed.count; i++) {
        const char *folder = i < given.count ? given.items[i] : installed.items[i - given.count];
        ListedMod mod = {0};
        Error error;
        bool has_manifest = manifest_read(&mod.manifest, folder, arena, &error);
        if (is_listed(list, mod.manifest.key))
            continue;
        if (!has_manifest || !loads(base, folder, &error))
            mod.fault = unicode_printable(arena, error.message);
        mods[list.count++] = mod;
    }
    array_sort(mods, list.count, sizeof *mods, compare_keys);
    return list;
}
