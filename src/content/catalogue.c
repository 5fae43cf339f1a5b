#include "content/catalogue.h"

#include "base/memory.h"
#include "content/definition_kind.h"
#include "content/figures.h"

#include <string.h>

/* An object that has a key is meant as a definition, so a member that it lacks is then reported
 * instead of making it silently abstract. */
static bool has_key(const NyanView *view, NyanObject object, Arena *arena)
{
    NyanValue key;
    Error ignored;
    return nyan_get(view, object, "key", arena, &key, &ignored);
}

static void enter(Catalogue *catalogue, DefinitionKind kind, NyanObject object)
{
    ARRAY_PUSH(&catalogue->objects[kind], object);
    catalogue->roots[object] = (Root){kind, catalogue->objects[kind].count};
}

static bool list_definitions(Catalogue *catalogue, const NyanView *view, DefinitionKind kind,
                             Error *error)
{
    const NyanDatabase *database = catalogue->database;
    NyanObject ancestor = nyan_find(database, definition_kind_object(kind));
    Arena scratch = {0};
    for (NyanObject object = 1; ancestor && object <= nyan_object_count(database); object++)
        if (nyan_descends(view, object, ancestor) && !nyan_is_patch(database, object) &&
            has_key(view, object, &scratch))
            enter(catalogue, kind, object);
    arena_free(&scratch);

    int count = catalogue->objects[kind].count;
    if (kind == DEF_DISCOVERY && count > DISCOVERY_LIMIT) {
        NyanPlace place = nyan_object_place(
            database, catalogue_object(catalogue, (Root){kind, DISCOVERY_LIMIT + 1}));
        return nyan_refuse(error, place,
                           MESSAGE_OF("a game may have at most {limit} discoveries",
                                      with_number("limit", DISCOVERY_LIMIT)));
    }
    return count || kind == DEF_PERSONA || kind == DEF_SCENARIO ||
           FAIL(error, "the base game defines no {type}; reinstall it",
                {"type", definition_kind_object(kind)});
}

bool catalogue_build(Catalogue *catalogue, const NyanDatabase *database, const NyanView *view,
                     Error *error)
{
#define FIGURES_OBJECT_NAME(Type, member, LIST) "base.figures." #member "." #Type,
    static const char *const figure_sets[] = {FIGURE_SETS(FIGURES_OBJECT_NAME)};
    catalogue->database = database;
    catalogue->roots = NEW(Root, nyan_object_count(database) + 1);
    catalogue->readers = NEW(Roots, nyan_object_count(database) + 1);
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        if (!list_definitions(catalogue, view, kind, error))
            return false;
    for (int i = 0; i < COUNT_OF(figure_sets); i++) {
        NyanObject object = nyan_find(database, figure_sets[i]);
        if (!object)
            return FAIL(error, "the base game lacks {object}; reinstall it",
                        {"object", figure_sets[i]});
        enter(catalogue, ROOT_FIGURES, object);
    }
    return true;
}

void catalogue_free(Catalogue *catalogue)
{
    for (int kind = 0; kind <= ROOT_FIGURES; kind++)
        ARRAY_FREE(&catalogue->objects[kind]);
    for (NyanObject object = catalogue->readers ? nyan_object_count(catalogue->database) : 0;
         object; object--)
        ARRAY_FREE(&catalogue->readers[object]);
    free(catalogue->roots);
    free(catalogue->readers);
}

bool object_is_of_base(const NyanDatabase *database, NyanObject object)
{
    return strncmp(nyan_object_name(database, object), "base.", strlen("base.")) == 0;
}

Root catalogue_owner(const Catalogue *catalogue, NyanObject object)
{
    Arena scratch = {0};
    char *name = arena_string(&scratch, nyan_object_name(catalogue->database, object));
    for (char *dot; object && !catalogue->roots[object].n && (dot = strrchr(name, '.'));) {
        *dot = '\0';
        object = nyan_find(catalogue->database, name);
    }
    arena_free(&scratch);
    return catalogue->roots[object];
}

/* Roots are read one after another, so a repeat can only be of the last. */
static bool is_noted(const Roots *readers, Root root)
{
    const Root *last = readers->count ? &readers->items[readers->count - 1] : NULL;
    return last && last->kind == root.kind && last->n == root.n;
}

void catalogue_note_reading(Catalogue *catalogue, const NyanView *view, NyanObject object,
                            Root root)
{
    if (is_noted(&catalogue->readers[object], root))
        return;
    EACH(ancestor, nyan_lineage(view, object))
        if (!is_noted(&catalogue->readers[*ancestor], root))
            ARRAY_PUSH(&catalogue->readers[*ancestor], root);
}
