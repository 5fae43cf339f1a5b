#include "content/mod_list.h"

#include "base/collation.h"
#include "base/unicode.h"
#include "content/load_order.h"
#include "content/mod_folder.h"

#include <string.h>

static Paths describe_left_out(Arena *arena, const Mods *mods, const Manifest *manifest)
{
    const char **lines = ARENA_NEW(arena, const char *, mods->left_out.count);
    int count = 0;
    EACH(file, mods->left_out)
        if (mods_path_is_in(file->path, manifest->key))
            lines[count++] = unicode_printable(
                arena, arena_printf(arena, "%s: %s", file->shown + strlen(manifest->folder) + 1,
                                    file->reason));
    return (Paths){lines, count};
}

static bool try_loading(ListedMod *mod, const char *base, Arena *arena, Error *error)
{
    Arena scratch = {0};
    Manifests order;
    Paths alone = {&mod->manifest.folder, 1};
    Library *library = load_order_plan(&scratch, base, alone, &order, error)
                           ? load_order_open(order, error)
                           : NULL;
    bool loaded = library;
    if (loaded)
        mod->left_out = describe_left_out(arena, library_mods(library), &mod->manifest);
    library_free(library);
    arena_free(&scratch);
    return loaded;
}

/* Dependencies and the settings name a mod by its key, so that must lead to it. */
static bool check_key(const Manifest *manifest, Paths homes, Error *error)
{
    Arena scratch = {0};
    const char *meant = installed_find(&scratch, NULL, homes, manifest->key, error);
    bool is_meant =
        meant && (strcmp(file_resolve(&scratch, meant), manifest->real) == 0 ||
                  FAIL(error, "the name \"{mod}\" is taken by {folder}; remove or rename one",
                       {"mod", manifest->key}, {"folder", meant}));
    arena_free(&scratch);
    return is_meant;
}

static bool is_listed(ModList list, const char *key)
{
    EACH(mod, list)
        if (strcmp(mod->manifest.key, key) == 0)
            return true;
    return false;
}

static int compare_names(const void *left, const void *right)
{
    const Manifest *a = &((const ListedMod *)left)->manifest;
    const Manifest *b = &((const ListedMod *)right)->manifest;
    Arena scratch = {0};
    int order = strcmp(collation_key(&scratch, a->name), collation_key(&scratch, b->name));
    arena_free(&scratch);
    return order ? order : strcmp(a->folder, b->folder);
}

ModList mod_list_read(Arena *arena, const char *base, Paths given)
{
    Paths homes = installed_homes(arena, base), installed = installed_mods(arena, homes);
    ListedMod *mods = ARENA_NEW(arena, ListedMod, given.count + installed.count);
    ModList list = {mods};
    int foremost = 0;
    for (int i = 0; i < given.count + installed.count; i++) {
        bool is_given = i < given.count;
        const char *folder = is_given ? given.items[i] : installed.items[i - given.count];
        ListedMod mod = {0};
        Error error;
        bool has_manifest = manifest_read(&mod.manifest, folder, arena, &error);
        if (is_listed((ModList){mods, foremost}, mod.manifest.key))
            continue;
        if (!has_manifest || !(is_given || check_key(&mod.manifest, homes, &error)) ||
            !try_loading(&mod, base, arena, &error))
            mod.fault = unicode_printable(arena, error.message);
        mods[list.count++] = mod;
        foremost += is_given;
    }
    array_sort(mods, list.count, sizeof *mods, compare_names);
    return list;
}
