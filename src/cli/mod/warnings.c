#include "cli/mod/warnings.h"

#include "cli/mod/audit.h"
#include "nyan/survey.h"

#include <string.h>

/* What is written */

static bool is_own_file(const Audit *audit, const Mods *mods, const char *shown)
{
    EACH(file, mods->files)
        if (strcmp(file->shown, shown) == 0)
            return mods_path_is_in(file->path, audit->key);
    return false;
}

static void warn_of_traps(Audit *audit, const Mods *mods)
{
    NyanProblems traps = {0};
    nyan_find_traps(audit->database, &traps);
    EACH(trap, traps.list)
        if (is_own_file(audit, mods, trap->place.file))
            audit_warn(audit, trap->place, trap->message);
    nyan_problems_free(&traps);
}

/* A message on why an object that nothing refers to has no part in the game; NULL if it has one. */
static const char *idleness(const Audit *audit, NyanObject object)
{
    const NyanDatabase *database = audit->database;
    if (object == nyan_find(database, arena_printf(audit->arena, "%s.mod.Mod", audit->key)))
        return NULL;
    if (nyan_is_patch(database, object))
        return N_(
            "'{object}' is never applied; list it among the `patches` of Mod, or in a bundle");
    if (audit_is_a(audit, object, "base.kinds.Mod"))
        return N_("'{object}' is not read, and its patches are not applied; a mod has one "
                  "mod.nyan, so move any other mod out of its folder");
    if (!definition_kind_of(audit->view, object))
        return N_("'{object}' does nothing, because nothing names it");
    return audit_value(audit, object, "key").kind == NYAN_TEXT
               ? NULL
               : N_("'{object}' is not in the game, because it has no `key`");
}

static void warn_of_idle_objects(Audit *audit)
{
    const NyanDatabase *database = audit->database;
    const bool *used = nyan_find_uses(database, audit->arena);
    for (NyanObject object = 1; object < nyan_object_count(database); object++) {
        const char *reason =
            !used[object] && audit_is_own(audit, object) ? idleness(audit, object) : NULL;
        if (reason)
            audit_warn(
                audit, nyan_object_place(database, object),
                MESSAGE(audit->arena, reason, {"object", nyan_object_name(database, object)}));
    }
}

/* What it comes to */

static void examine_view(Audit *audit)
{
    for (NyanObject object = 1; object < nyan_object_count(audit->database); object++) {
        if (nyan_is_patch(audit->database, object) || !nyan_is_concrete(audit->view, object))
            continue;
        audit_amount(audit, object);
        audit_bounds(audit, object);
        audit_effects(audit, object);
        audit_outcomes(audit, object);
        audit_names(audit, object);
        audit_requirements(audit, object);
    }
}

/* Written by the mod, or changed by one of its patches. */
static bool is_touched(const Audit *audit, NyanObject patch, const bool *patched)
{
    EACH(ancestor, nyan_lineage(audit->view, patch))
        if (patched[*ancestor] || audit_is_own(audit, *ancestor))
            return true;
    return false;
}

/* As a House would have it that had this one bundle. */
static void examine_bundle(Audit *audit, NyanObjects patches, const bool *patched)
{
    bool matters = false;
    EACH(patch, patches)
        matters = matters || is_touched(audit, *patch, patched);
    if (!matters)
        return;

    Audit outer = *audit;
    Arena scratch = {0};
    NyanView *view = nyan_view_copy(audit->view);
    Error refusal; /* which the game makes when it loads the mod */
    EACH(patch, patches)
        if (nyan_is_patch(audit->database, *patch))
            nyan_apply(view, *patch, &refusal);
    audit->view = view;
    audit->arena = &scratch;
    examine_view(audit);
    audit->view = outer.view;
    audit->arena = outer.arena;
    nyan_view_free(view);
    arena_free(&scratch);
}

static void examine_bundles(Audit *audit)
{
    int count = nyan_object_count(audit->database);
    bool *patched = ARENA_NEW(audit->arena, bool, count + 1);
    for (NyanObject object = 1; object < count; object++)
        if (audit_is_own(audit, object))
            patched[nyan_patch_target(audit->database, object)] = true;

    for (NyanObject object = 1; object < count; object++)
        if (audit_is_a(audit, object, "base.kinds.Discovery") ||
            audit_is_a(audit, object, "base.kinds.Tradition"))
            EACH_CHOICE(BundleKind, kind)
                examine_bundle(audit, audit_list(audit, object, CHOICE_KEY_OF(BundleKind, kind)),
                               patched);
}

int warnings_print(const PatchedMods *patched, const char *key, Arena *arena)
{
    Audit audit = {key, patched->database, patched->view, arena, arena};
    warn_of_traps(&audit, &patched->mods);
    /* The base game's figures are named by the program, and its words are there for mods. */
    if (strcmp(key, patched->order.items[0].key) != 0)
        warn_of_idle_objects(&audit);
    examine_view(&audit);
    examine_bundles(&audit);
    lookup_free(&audit.blamed);
    return audit.warnings;
}
