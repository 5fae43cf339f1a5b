#include "content/ruleset_source.h"

#include "base/memory.h"
#include "content/freeze.h"

#include <string.h>
#include <threads.h>

DEFINE_CHOICES(BundleKind, BUNDLE_KIND_CHOICES);

typedef ARRAY(AppliedPatch) Applied;

typedef struct Ruleset {
    Content content; /* first, so that its address is the ruleset's */
    Rulesets *home;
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
    EACH(patch, content_read_patches(reader, source, CHOICE_KEY_OF(BundleKind, ingredient.kind))) {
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

static Making apply_recipe(const RulesetSource *source, Recipe recipe, Reader reader)
{
    Making making = {nyan_view_copy(source->modded), reader};
    making.reader.database = source->catalogue->database;
    making.reader.catalogue = source->catalogue;
    making.reader.view = making.nyan;
    EACH(ingredient, recipe)
        apply_bundle(&making, *ingredient);
    return making;
}

static void ruleset_free(Ruleset *ruleset)
{
    ARRAY_FREE(&ruleset->patches);
    arena_free(&ruleset->arena);
    free(ruleset);
}

/* NULL only if it is not lenient. */
static Ruleset *ruleset_new(Rulesets *rulesets, Recipe recipe, RangePolicy policy, Error *error)
{
    Ruleset *ruleset = NEW(Ruleset, 1);
    ruleset->home = rulesets;
    ruleset->recipe = (Recipe){
        arena_copy(&ruleset->arena, recipe.items, sizeof(Ingredient) * (size_t)recipe.count),
        recipe.count};
    Making making =
        apply_recipe(&rulesets->source, recipe,
                     (Reader){.arena = &ruleset->arena, .error = error, .policy = policy});
    bool sound = content_refreeze(&ruleset->content, rulesets->source.content, &making.reader,
                                  making.changed);
    ruleset->patches = making.applied;
    ARRAY_FREE(&making.changed);
    nyan_view_free(making.nyan);
    if (!sound)
        ruleset_free(ruleset);
    return sound ? ruleset : NULL;
}

static bool check_alone(Rulesets *rulesets, Recipe recipe, const char *refusal, Error *error)
{
    Error cause;
    Ruleset *ruleset = ruleset_new(
        rulesets, recipe, rulesets->source.has_mods ? RANGE_MODS_ONLY : RANGE_STRICT, &cause);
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

const Content *rulesets_take(Rulesets *rulesets, Recipe recipe)
{
    Ruleset *found = NULL;
    mtx_lock(&rulesets->lock);
    for (int i = 0; !found && i < rulesets->alive.count; i++)
        if (ruleset_follows(&rulesets->alive.items[i]->content, recipe))
            found = rulesets->alive.items[i];
    if (!found) {
        Error ignored;
        found = ruleset_new(rulesets, recipe, RANGE_LENIENT, &ignored);
        ARRAY_PUSH(&rulesets->alive, found);
        rulesets->frozen++;
    }
    found->users++;
    mtx_unlock(&rulesets->lock);
    return &found->content;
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
    if (!--ruleset->users) {
        Ruleset **place = rulesets->alive.items;
        while (*place != ruleset)
            place++;
        *place = rulesets->alive.items[--rulesets->alive.count];
        ruleset_free(ruleset);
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
        apply_recipe(&ruleset->home->source, ruleset->recipe,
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
