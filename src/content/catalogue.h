/* Which objects are definitions and sets of figures, and what each was read from. Private to this
 * layer. It is drawn up once, so that ids agree between rulesets. */
#pragma once

#include "content/kinds.h"
#include "content/translations.h"

/* What is frozen as a whole: a definition or, under this kind, one of FIGURE_SETS. */
#define ROOT_FIGURES DEF_COUNT
typedef DefinitionRef Root;
typedef ARRAY(Root) Roots;

typedef struct Catalogue {
    const NyanDatabase *database;
    /* The caller sets these two. */
    const Mods *mods; /* whose pictures its objects may name */
    const Translations *translations;
    ARRAY(NyanObject) objects[ROOT_FIGURES + 1];
    Root *roots;    /* by object; `n` is 0 for most */
    Roots *readers; /* by object: the roots that a patch to it could change */
} Catalogue;

/* Lists the definitions in the order in which they were loaded. */
bool catalogue_build(Catalogue *catalogue, const NyanDatabase *database, const NyanView *view,
                     Error *error);
void catalogue_free(Catalogue *catalogue);

static inline NyanObject catalogue_object(const Catalogue *catalogue, Root root)
{
    return catalogue->objects[root.kind].items[root.n - 1];
}

/* Whether the base game wrote it, and no mod. */
bool object_is_of_base(const NyanDatabase *database, NyanObject object);

/* The root that an object is, or is written within. `n` is 0 if there is none. */
Root catalogue_owner(const Catalogue *catalogue, NyanObject object);

/* Notes that a root depends on an object, and so on its ancestors. */
void catalogue_note_reading(Catalogue *catalogue, const NyanView *view, NyanObject object,
                            Root root);
