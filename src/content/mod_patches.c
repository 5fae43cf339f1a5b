#include "content/mod_patches.h"

#include "nyan/survey.h"

typedef struct Listed {
    NyanObject patch;
    int depth, turn;
} Listed;

typedef ARRAY(Listed) Listing;

static bool list_patches(const NyanView *view, const char *key, Listing *listing, Arena *arena,
                         Error *error)
{
    const NyanDatabase *database = nyan_view_database(view);
    NyanObject mod = nyan_find(database, arena_printf(arena, "%s.mod.Mod", key));
    NyanObject kind = nyan_find(database, "base.kinds.Mod");
    if (!mod || !kind || !nyan_descends(view, mod, kind))
        return nyan_refuse(error,
                           mod ? nyan_object_place(database, mod)
                               : (NyanPlace){arena_printf(arena, "%s/mod.nyan", key), 1, 1},
                           MESSAGE_OF("this file needs an object `Mod(base.kinds.Mod)`"));

    NyanValue patches;
    if (!nyan_get(view, mod, "base.kinds.Mod.patches", arena, &patches, error))
        return false;
    for (int i = 0; i < patches.count; i++) {
        NyanObject patch = patches.items[i].object;
        if (!nyan_is_patch(database, patch)) {
            NyanOrigins origins = nyan_origins(view, mod, "base.kinds.Mod.patches", arena);
            return nyan_refuse(
                error, origins.items[origins.count - 1].place,
                MESSAGE_OF("{object} is not a patch; an object with a key needs no listing",
                           {"object", nyan_object_name(database, patch)}));
        }
        Listed listed = {patch, nyan_patch_depth(database, patch), listing->count};
        ARRAY_PUSH(listing, listed);
    }
    return true;
}

static int compare_listed(const void *left, const void *right)
{
    const Listed *a = left, *b = right;
    return a->depth != b->depth ? COMPARE(b->depth, a->depth) : COMPARE(a->turn, b->turn);
}

bool mod_patches_apply(NyanView *view, Paths keys, Error *error)
{
    Arena scratch = {0};
    Listing listing = {0};
    bool done = true;
    EACH(key, keys)
        done = done && list_patches(view, *key, &listing, &scratch, error);
    ARRAY_SORT(&listing, compare_listed);
    EACH(listed, listing)
        done = done && nyan_apply(view, listed->patch, error);
    ARRAY_FREE(&listing);
    arena_free(&scratch);
    return done;
}
