#include "content/press.h"

#include "base/memory.h"
#include "content/freeze.h"

#include <string.h>
#include <threads.h>

DEFINE_CHOICES(BundleKind, BUNDLE_KIND_CHOICES);

typedef ARRAY(AppliedPatch) Applied;

typedef struct View {
    Content content; /* first, so that its address is the view's */
    Views *home;
    Recipe recipe;
    Applied patches;
    int users;
    Arena arena;
} View;

struct Views {
    Press press;
    mtx_t lock; /* over the rest, and each view's `users` */
    ARRAY(View *) alive;
    int frozen;
};

static View *view_of(const Content *content)
{
    return (View *)content;
}

/* A nyan view being patched, and what has been done to it. */
typedef struct Pressing {
    NyanView *nyan;
    Reader reader;
    Applied applied;
    StaleList changed; /* with repeats */
} Pressing;

/* Most patches change a member or two of a root itself, and then the rest need not be read again.
 */
static void note_changes(Pressing *pressing, NyanObject patch, NyanObject target, bool adopted)
{
    const Reader *reader = &pressing->reader;
    EACH(root, reader->catalogue->readers[target]) {
        if (adopted || catalogue_object(reader->catalogue, *root) != target)
            ARRAY_PUSH(&pressing->changed, (Stale){*root});
        else
            EACH(change, nyan_patch_changes(pressing->nyan, patch, reader->arena))
                ARRAY_PUSH(&pressing->changed, (Stale){*root, change->member});
    }
}

static void apply_bundle(Pressing *pressing, Ingredient ingredient)
{
    Reader *reader = &pressing->reader;
    NyanObject source = catalogue_object(reader->catalogue, ingredient_source(ingredient));
    EACH(patch, content_read_patches(reader, source, CHOICE_KEY_OF(BundleKind, ingredient.kind))) {
        NyanObject target = nyan_patch_target(reader->database, *patch);
        int ancestors = nyan_lineage(pressing->nyan, target).count;
        if (reader->failed || !nyan_apply(pressing->nyan, *patch, reader->error)) {
            reader->failed = reader->rigour != RIGOUR_LENIENT;
            continue;
        }
        ARRAY_PUSH(&pressing->applied,
                   (AppliedPatch){ingredient, nyan_object_name(reader->database, *patch)});
        note_changes(pressing, *patch, target,
                     nyan_lineage(pressing->nyan, target).count != ancestors);
    }
    reader->failed &= reader->rigour != RIGOUR_LENIENT;
}

static Pressing pressing_run(const Press *press, Recipe recipe, Reader reader)
{
    Pressing pressing = {nyan_view_copy(press->modded), reader};
    pressing.reader.database = press->catalogue->database;
    pressing.reader.catalogue = press->catalogue;
    pressing.reader.view = pressing.nyan;
    EACH(ingredient, recipe)
        apply_bundle(&pressing, *ingredient);
    return pressing;
}

static void view_free(View *view)
{
    ARRAY_FREE(&view->patches);
    arena_free(&view->arena);
    free(view);
}

/* NULL only if it is not lenient. */
static View *view_new(Views *views, Recipe recipe, Rigour rigour, Error *error)
{
    View *view = NEW(View, 1);
    view->home = views;
    view->recipe =
        (Recipe){arena_copy(&view->arena, recipe.items, sizeof(Ingredient) * (size_t)recipe.count),
                 recipe.count};
    Pressing pressing = pressing_run(
        &views->press, recipe, (Reader){.arena = &view->arena, .error = error, .rigour = rigour});
    bool sound =
        content_refreeze(&view->content, views->press.content, &pressing.reader, pressing.changed);
    view->patches = pressing.applied;
    ARRAY_FREE(&pressing.changed);
    nyan_view_free(pressing.nyan);
    if (!sound)
        view_free(view);
    return sound ? view : NULL;
}

static bool check_alone(Views *views, Recipe recipe, const char *refusal, Error *error)
{
    Error cause;
    View *view =
        view_new(views, recipe, views->press.has_mods ? RIGOUR_MODS_ONLY : RIGOUR_STRICT, &cause);
    DefinitionRef source = ingredient_source(recipe.items[0]);
    if (!view)
        return FAIL(error, refusal, {"cause", cause.message},
                    {"key", content_named(views->press.content, source.kind, source.n).key});
    view_free(view);
    return true;
}

Views *views_new(Press press, Error *error)
{
    Views *views = NEW(Views, 1);
    views->press = press;
    mtx_init(&views->lock, mtx_plain);
    bool sound = true;
    EACH_DEF(TraditionId, id, press.content, DEF_TRADITION)
        sound = sound && check_alone(views, TRADITION_RECIPE(id),
                                     N_("{cause} (with the tradition \"{key}\")"), error);
    EACH_DEF(DiscoveryId, id, press.content, DEF_DISCOVERY)
        sound = sound && check_alone(views, (Recipe){&(Ingredient){BUNDLE_DISCOVERY, id.n}, 1},
                                     N_("{cause} (with the discovery \"{key}\")"), error);
    if (!sound)
        views_free(views);
    return sound ? views : NULL;
}

void views_free(Views *views)
{
    if (!views)
        return;
    assert(!views->alive.count);
    mtx_destroy(&views->lock);
    ARRAY_FREE(&views->alive);
    free(views);
}

bool view_follows(const Content *content, Recipe recipe)
{
    Recipe own = view_of(content)->recipe;
    return own.count == recipe.count &&
           (!own.count ||
            memcmp(own.items, recipe.items, sizeof(Ingredient) * (size_t)own.count) == 0);
}

const Content *views_take(Views *views, Recipe recipe)
{
    View *found = NULL;
    mtx_lock(&views->lock);
    for (int i = 0; !found && i < views->alive.count; i++)
        if (view_follows(&views->alive.items[i]->content, recipe))
            found = views->alive.items[i];
    if (!found) {
        Error ignored;
        found = view_new(views, recipe, RIGOUR_LENIENT, &ignored);
        ARRAY_PUSH(&views->alive, found);
        views->frozen++;
    }
    found->users++;
    mtx_unlock(&views->lock);
    return &found->content;
}

const Content *view_retain(const Content *content)
{
    View *view = view_of(content);
    mtx_lock(&view->home->lock);
    view->users++;
    mtx_unlock(&view->home->lock);
    return content;
}

void view_release(const Content *content)
{
    View *view = view_of(content);
    Views *views = view->home;
    mtx_lock(&views->lock);
    if (!--view->users) {
        View **place = views->alive.items;
        while (*place != view)
            place++;
        *place = views->alive.items[--views->alive.count];
        view_free(view);
    }
    mtx_unlock(&views->lock);
}

AppliedPatches view_patches(const Content *content)
{
    const View *view = view_of(content);
    return (AppliedPatches){view->patches.items, view->patches.count};
}

NyanView *view_thaw(const Content *content)
{
    const View *view = view_of(content);
    Arena scratch = {0};
    Error ignored;
    Pressing pressing =
        pressing_run(&view->home->press, view->recipe,
                     (Reader){.arena = &scratch, .error = &ignored, .rigour = RIGOUR_LENIENT});
    ARRAY_FREE(&pressing.applied);
    ARRAY_FREE(&pressing.changed);
    arena_free(&scratch);
    return pressing.nyan;
}

ViewCounts views_count(Views *views)
{
    mtx_lock(&views->lock);
    ViewCounts counts = {views->alive.count, views->frozen};
    mtx_unlock(&views->lock);
    return counts;
}
