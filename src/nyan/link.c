/* The second pass: parents, targets and lineages. */
#include "base/memory.h"
#include "nyan/drop.h"
#include "nyan/lineage.h"
#include "nyan/scope.h"

typedef enum Visit { VISIT_NOT_YET, VISIT_OPEN, VISIT_DONE } Visit;

typedef struct Frame {
    NyanObject object;
    int next; /* which of its parents to visit; one past them is its target */
} Frame;

/* The walk keeps its own stack, since a file may chain any number of objects. */
typedef struct Linker {
    Loader *loader;
    Merger merger;
    Visit *visits; /* by object */
    ARRAY(Frame) stack;
} Linker;

static bool within_limit(Loader *loader, ParentsSyntax names)
{
    return names.count <= NYAN_ANCESTOR_LIMIT ||
           nyan_report(&loader->report, names.items[NYAN_ANCESTOR_LIMIT].name.spot,
                       MESSAGE_OF("these are more ancestors than the limit of {limit}",
                                  with_number("limit", NYAN_ANCESTOR_LIMIT)));
}

static bool resolve_parents(Loader *loader, const ObjectSyntax *syntax, ObjectList *parents)
{
    if (!within_limit(loader, syntax->parents))
        return false;
    NyanObject *items = ARENA_NEW(&loader->database->arena, NyanObject, syntax->parents.count);
    *parents = (ObjectList){items};
    bool sound = true;
    ParentsSyntax names = syntax->parents;
    EACH(written, names) {
        NyanObject parent = nyan_scope_resolve(loader, syntax->outer, written->name);
        if (!parent)
            sound = false;
        else if (nyan_list_has(*parents, parent))
            nyan_report(
                &loader->report, written->name.spot,
                MESSAGE_OF("'{object}' is already a parent", {"object", written->name.text}));
        else if (parent != nyan_root(loader->database))
            items[parents->count++] = parent;
    }
    return sound;
}

static bool resolve_target(Loader *loader, const ObjectSyntax *syntax, NyanObject *target)
{
    if (!syntax->target.text)
        return true;
    *target = nyan_scope_resolve(loader, syntax->outer, syntax->target);
    if (*target == nyan_root(loader->database))
        return nyan_report(&loader->report, syntax->target.spot,
                           MESSAGE_OF("the built-in 'Object' cannot be patched"));
    return *target != 0;
}

/* A patch's child takes the target of its last parent that is a patch. */
static bool inherit_target(Loader *loader, NyanObject object)
{
    Object *objects = loader->database->objects;
    Word written = nyan_loader_syntax(loader, object)->target;
    EACH(parent, objects[object].shape.parents) {
        if (!objects[*parent].target)
            continue;
        if (written.text)
            return nyan_report(
                &loader->report, written.spot,
                MESSAGE_OF("a child of the patch '{patch}' has its target, and cannot name one",
                           {"patch", objects[*parent].name}));
        objects[object].target = objects[*parent].target;
    }
    if (!objects[object].target)
        return true;
    int depth = loader->status[objects[object].target].patch_depth + 1;
    loader->status[object].patch_depth = depth;
    return depth <= NYAN_NESTING_LIMIT ||
           nyan_report(&loader->report, objects[object].spot,
                       MESSAGE_OF("patches of patches are nested deeper than the limit of {limit}",
                                  with_number("limit", NYAN_NESTING_LIMIT)));
}

/* Its parents and target are settled already. */
static bool settle(Linker *linker, NyanObject object)
{
    Loader *loader = linker->loader;
    Object *settled = &loader->database->objects[object];
    if (loader->status[object].unlinked || loader->status[settled->target].unlinked)
        return false;
    EACH(parent, settled->shape.parents)
        if (loader->status[*parent].unlinked)
            return false;
    Error error;
    if (!nyan_linearise(&linker->merger, object, settled->shape.parents, &loader->database->arena,
                        &settled->shape.lineage, &error))
        return nyan_report_text(&loader->report, settled->spot, error.message);
    return inherit_target(loader, object);
}

static void report_cycle(Loader *loader, NyanObject object, NyanObject through, bool by_target)
{
    const Object *objects = loader->database->objects;
    const char *directly =
        by_target ? N_("'{object}' patches itself") : N_("'{object}' inherits from itself");
    const char *indirectly = by_target ? N_("'{object}' patches itself, through '{other}'")
                                       : N_("'{object}' inherits from itself, through '{other}'");
    nyan_report(&loader->report, objects[object].spot,
                MESSAGE_OF(object == through ? directly : indirectly,
                           {"object", objects[object].name}, {"other", objects[through].name}));
    loader->status[object].unlinked = true;
}

static void open_visit(Linker *linker, NyanObject object)
{
    linker->visits[object] = VISIT_OPEN;
    ARRAY_PUSH(&linker->stack, (Frame){object});
}

static void visit(Linker *linker, NyanObject start)
{
    Loader *loader = linker->loader;
    open_visit(linker, start);
    while (linker->stack.count) {
        Frame frame = linker->stack.items[linker->stack.count - 1];
        linker->stack.items[linker->stack.count - 1].next++;
        const Object *object = &loader->database->objects[frame.object];
        ObjectList parents = object->shape.parents;
        if (frame.next > parents.count) {
            linker->stack.count--;
            linker->visits[frame.object] = VISIT_DONE;
            if (settle(linker, frame.object))
                ARRAY_PUSH(&loader->order, frame.object);
            else
                loader->status[frame.object].unlinked = true;
            continue;
        }
        bool by_target = frame.next == parents.count;
        NyanObject needed = by_target ? object->target : parents.items[frame.next];
        if (needed && linker->visits[needed] == VISIT_NOT_YET)
            open_visit(linker, needed);
        else if (linker->visits[needed] == VISIT_OPEN)
            report_cycle(loader, frame.object, needed, by_target);
    }
}

static void resolve_additions(Loader *loader, NyanObject object)
{
    NyanDatabase *database = loader->database;
    const ObjectSyntax *syntax = nyan_loader_syntax(loader, object);
    Object *patch = &database->objects[object];
    if (!syntax->additions.count || !within_limit(loader, syntax->additions))
        return;
    if (!patch->target) {
        nyan_report(&loader->report, syntax->additions.items[0].name.spot,
                    MESSAGE_OF("only a patch can add parents"));
        return;
    }
    Addition *items = ARENA_NEW(&database->arena, Addition, syntax->additions.count);
    patch->additions.items = items;
    ParentsSyntax names = syntax->additions;
    EACH(written, names) {
        NyanObject parent = nyan_scope_resolve(loader, syntax->outer, written->name);
        if (!parent && nyan_loader_is_lenient(loader, written->name.spot))
            nyan_drop_name(loader, object, written->name);
        if (!parent || parent == nyan_root(database))
            continue;
        if (nyan_is_patch(database, parent) && !nyan_is_patch(database, patch->target))
            nyan_report(&loader->report, written->name.spot,
                        MESSAGE_OF("'{patch}' is a patch, so only a patch can take it as a parent",
                                   {"patch", written->name.text}));
        items[patch->additions.count++] = (Addition){parent, written->in_front, written->name.spot};
    }
}

void nyan_link_objects(Loader *loader)
{
    NyanDatabase *database = loader->database;
    NyanObject root = nyan_root(database);
    for (NyanObject object = 1; object < root; object++) {
        const ObjectSyntax *syntax = nyan_loader_syntax(loader, object);
        Object *linked = &database->objects[object];
        bool has_target = resolve_target(loader, syntax, &linked->target);
        bool has_parents = resolve_parents(loader, syntax, &linked->shape.parents);
        loader->status[object].unlinked = !has_target || !has_parents;
    }
    database->objects[root].shape.lineage =
        (ObjectList){arena_copy(&database->arena, &root, sizeof root), 1};

    Linker linker = {loader, nyan_merger_new(&loader->view), NEW(Visit, root + 1)};
    linker.visits[root] = VISIT_DONE;
    for (NyanObject object = 1; object < root; object++)
        if (linker.visits[object] == VISIT_NOT_YET)
            visit(&linker, object);
    nyan_merger_free(&linker.merger);
    free(linker.visits);
    ARRAY_FREE(&linker.stack);

    EACH(object, loader->order)
        resolve_additions(loader, *object);
}
