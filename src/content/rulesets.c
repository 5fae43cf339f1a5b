#include "content/ruleset_source.h"

#include "base/memory.h"
#include "content/freeze.h"

#include <string.h>
#include <threads.h>

DEFINE_CHOICES(BundleKind, BUNDLE_KIND_CHOICES);

typedef ARRAY(AppliedPatch) Applied;

/* The laws, and those with a tradition, are stems that many rulesets share, so that only the rest
 * need be applied for each. A stem lasts as long as they do. */

typedef struct Ruleset {
    Content content; /* first, so that its address is the ruleset's */
    Rulesets *home;
    struct Ruleset *stem; /* may be NULL */

    NyanView *view; /* that it was frozen from, if it is a stem */
    Recipe recipe;
    Applied patches;
    int users;
    Arena arena;
} Ruleset;

struct Rulesets {
    RulesetSource source;
    mtx_t lock; /* over the rest, and each ruleset's `users` */
    ARRAY(Ruleset *) alive;

    int frozen;
};

static Ruleset *ruleset_of(const Content *content)
{
    return (Ruleset *)content;
}

/* A nyan view being patched, and what has been done to it. */
typedef struct Making {
    NyanView *nyan;
    Reader reader;
    Applied applied;
    StaleList changed; /* with repeats */
} Making;

/* Most patches change a member or two of a root itself, and then the rest need not be read again.
 */
static void note_changes(Making *making, NyanObject patch, NyanObject target, bool adopted)
{
    const Reader *reader = &making->reader;
    EACH(root, reader->catalogue->readers[target]) {
        if (adopted || catalogue_object(reader->catalogue, *root) != target)
            ARRAY_PUSH(&making->changed, (Stale){*root});
        else
            EACH(change, nyan_patch_changes(making->nyan, patch, reader->arena))
                ARRAY_PUSH(&making->changed, (Stale){*root, change->member});
    }
}

static void apply_bundle(Making *making, Ingredient ingredient)
{
    Reader *reader = &making->reader;
    NyanObject source = catalogue_object(reader->catalogue, ingredient_source(ingredient));
    BundleKind member = ingredient.kind == BUNDLE_LAW ? BUNDLE_DISCOVERY : ingredient.kind;
    EACH(patch, content_read_patches(reader, source, CHOICE_KEY_OF(BundleKind, member))) {
        NyanObject target = nyan_patch_target(reader->database, *patch);
        int ancestors = nyan_lineage(making->nyan, target).count;
        if (reader->failed || !nyan_apply(making->nyan, *patch, reader->error)) {
            reader->failed = reader->policy != RANGE_LENIENT;
            continue;
        }
        ARRAY_PUSH(&making->applied,
                   (AppliedPatch){ingredient, nyan_object_name(reader->database, *patch)});
        note_changes(making, *patch, target, nyan_lineage(making->nyan, target).count != ancestors);
    }
    reader->failed &= reader->policy != RANGE_LENIENT;
}

static Making apply_recipe(const RulesetSource *source, const NyanView *from, Recipe recipe,
                           Reader reader)
{
    Making making = {nyan_view_copy(from), reader};
    making.reader.database = source->catalogue->database;
    making.reader.catalogue = source->catalogue;
    making.reader.view = making.nyan;
    EACH(ingredient, recipe)
        apply_bundle(&making, *ingredient);
    return making;
}

static void ruleset_free(Ruleset *ruleset)
{
    nyan_view_free(ruleset->view);
    ARRAY_FREE(&ruleset->patches);
    arena_free(&ruleset->arena);
    free(ruleset);
}

/* NULL only if it is not lenient. */
static Ruleset *ruleset_new(Rulesets *rulesets, Ruleset *stem, Recipe recipe, RangePolicy policy,
                            Error *error)
{
    const RulesetSource *source = &rulesets->source;
    int done = stem ? stem->recipe.count : 0;
    Ruleset *ruleset = NEW(Ruleset, 1);
    ruleset->home = rulesets;
    ruleset->stem = stem;

    ruleset->recipe = (Recipe){
        arena_copy(&ruleset->arena, recipe.items, sizeof(Ingredient) * (size_t)recipe.count),
        recipe.count};
    Making making =
        apply_recipe(source, stem ? stem->view : source->modded,
                     (Recipe){ruleset->recipe.items + done, recipe.count - done},
                     (Reader){.arena = &ruleset->arena, .error = error, .policy = policy});
    bool sound = content_refreeze(&ruleset->content, stem ? &stem->content : source->content,
                                  &making.reader, making.changed);
    ruleset->view = making.nyan;
    EACH(patch, stem ? stem->patches : (Applied){0})
        ARRAY_PUSH(&ruleset->patches, *patch);
    EACH(patch, making.applied)
        ARRAY_PUSH(&ruleset->patches, *patch);
    ARRAY_FREE(&making.applied);
    ARRAY_FREE(&making.changed);
    if (!sound)
        ruleset_free(ruleset);
    return sound ? ruleset : NULL;
}

static bool check_alone(Rulesets *rulesets, Recipe recipe, const char *refusal, Error *error)
{
    Error cause;
    Ruleset *ruleset = ruleset_new(
        rulesets, NULL, recipe, rulesets->source.has_mods ? RANGE_MODS_ONLY : RANGE_STRICT, &cause);
    DefinitionRef source = ingredient_source(recipe.items[0]);
    if (!ruleset)
        return FAIL(error, refusal, {"cause", cause.message},
                    {"key", content_named(rulesets->source.content, source.kind, source.n).key});
    ruleset_free(ruleset);
    return true;
}

Rulesets *rulesets_new(RulesetSource source, Error *error)
{
    Rulesets *rulesets = NEW(Rulesets, 1);
    rulesets->source = source;

    mtx_init(&rulesets->lock, mtx_plain);
    bool sound = true;
    EACH_DEF(TraditionId, id, source.content, DEF_TRADITION)
        sound = sound && check_alone(rulesets, TRADITION_RECIPE(id),
                                     N_("{cause} (with the tradition \"{key}\")"), error);
    EACH_DEF(DiscoveryId, id, source.content, DEF_DISCOVERY)
        sound = sound && check_alone(rulesets, (Recipe){&(Ingredient){BUNDLE_DISCOVERY, id.n}, 1},
                                     N_("{cause} (with the discovery \"{key}\")"), error);
    EACH_DEF(LawId, id, source.content, DEF_LAW)
        sound = sound && check_alone(rulesets, (Recipe){&(Ingredient){BUNDLE_LAW, id.n}, 1},
                                     N_("{cause} (with the law \"{key}\")"), error);
    if (!sound)
        rulesets_free(rulesets);
    return sound ? rulesets : NULL;
}

void rulesets_free(Rulesets *rulesets)
{
    if (!rulesets)
        return;
    assert(!rulesets->alive.count);

    mtx_destroy(&rulesets->lock);
    ARRAY_FREE(&rulesets->alive);
    free(rulesets);
}

bool ruleset_follows(const Content *content, Recipe recipe)
{
    Recipe own = ruleset_of(content)->recipe;
    return own.count == recipe.count &&
           (!own.count ||
            memcmp(own.items, recipe.items, sizeof(Ingredient) * (size_t)own.count) == 0);
}

static Ruleset *take(Rulesets *rulesets, Recipe recipe)
{
    EACH(alive, rulesets->alive)
        if (ruleset_follows(&(*alive)->content, recipe)) {
            (*alive)->users++;
            return *alive;
        }
    Recipe shared = recipe;
    BundleKind last = recipe.count ? recipe.items[recipe.count - 1].kind : BUNDLE_LAW;
    bool is_stem = last == BUNDLE_LAW || last == BUNDLE_GRAPHICS_SET;
    while (shared.count &&
           shared.items[shared.count - 1].kind != (is_stem ? BUNDLE_LAW : BUNDLE_GRAPHICS_SET))
        shared.count--;
    Ruleset *stem = shared.count && shared.count < recipe.count ? take(rulesets, shared) : NULL;
    Ruleset *made = ruleset_new(rulesets, stem, recipe, RANGE_LENIENT, &(Error){0});
    if (!is_stem) {
        nyan_view_free(made->view);
        made->view = NULL;
        rulesets->frozen++;
    }
    made->users++;
    ARRAY_PUSH(&rulesets->alive, made);
    return made;
}

const Content *rulesets_take(Rulesets *rulesets, Recipe recipe)
{
    mtx_lock(&rulesets->lock);
    Ruleset *ruleset = take(rulesets, recipe);
    mtx_unlock(&rulesets->lock);
    return &ruleset->content;
}

const Content *ruleset_retain(const Content *content)
{
    Ruleset *ruleset = ruleset_of(content);
    mtx_lock(&ruleset->home->lock);
    ruleset->users++;
    mtx_unlock(&ruleset->home->lock);
    return content;
}

void ruleset_release(const Content *content)
{
    Ruleset *ruleset = ruleset_of(content);
    Rulesets *rulesets = ruleset->home;
    mtx_lock(&rulesets->lock);
    while (ruleset && !--ruleset->users) {
        Ruleset *stem = ruleset->stem;
        Ruleset **place = rulesets->alive.items;
        while (*place != ruleset)
            place++;
        *place = rulesets->alive.items[--rulesets->alive.count];
        ruleset_free(ruleset);
        ruleset = stem;
    }
    mtx_unlock(&rulesets->lock);
}

AppliedPatches ruleset_patches(const Content *content)
{
    const Ruleset *ruleset = ruleset_of(content);
    return (AppliedPatches){ruleset->patches.items, ruleset->patches.count};
}

NyanView *ruleset_thaw(const Content *content)
{
    const Ruleset *ruleset = ruleset_of(content);
    Arena scratch = {0};
    Error ignored;
    Making making =
        apply_recipe(&ruleset->home->source, ruleset->home->source.modded, ruleset->recipe,
                     (Reader){.arena = &scratch, .error = &ignored, .policy = RANGE_LENIENT});
    ARRAY_FREE(&making.applied);
    ARRAY_FREE(&making.changed);
    arena_free(&scratch);
    return making.nyan;
}

RulesetCounts rulesets_count(Rulesets *rulesets)
{
    mtx_lock(&rulesets->lock);
    RulesetCounts counts = {rulesets->alive.count, rulesets->frozen};
    mtx_unlock(&rulesets->lock);
    return counts;
}
