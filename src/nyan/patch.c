/* Applying a patch to a view: all of it, or none. */
#include "nyan/lineage.h"
#include "nyan/member.h"
#include "nyan/type.h"
#include "nyan/value.h"

#include <string.h>

typedef struct Former {
    NyanObject object;
    const Shape *shape;
} Former;

typedef ARRAY(Former) Formers;

typedef struct Application {
    NyanView *view;
    const NyanDatabase *database;
    Arena *arena;
    NyanObject target;
    Formers replaced; /* oldest first, for undoing */
    Error *error;
} Application;

static void replace(Application *application, NyanObject object, Shape shape)
{
    ARRAY_PUSH(&application->replaced, (Former){object, nyan_shape(application->view, object)});
    nyan_view_set(application->view, object, arena_copy(application->arena, &shape, sizeof shape));
}

/* Adding parents */

/* A parent's lineage is shorter than its child's, so this puts parents first. */
static int compare_depth(const void *left, const void *right)
{
    const Former *a = left, *b = right;
    int order = COMPARE(a->shape->lineage.count, b->shape->lineage.count);
    return order ? order : COMPARE(a->object, b->object);
}

static bool check_clashes(Application *application, Former former)
{
    const NyanDatabase *database = application->database;
    const NyanView *view = application->view;
    ObjectList lineage = nyan_shape(view, former.object)->lineage;
    EACH(ancestor, lineage) {
        if (nyan_list_has(former.shape->lineage, *ancestor))
            continue;
        Entries entries = nyan_shape(view, *ancestor)->entries;
        EACH(entry, entries) {
            if (entry->member.owner != *ancestor)
                continue;
            Match match = nyan_member_match(view, former.object, REACH_LINEAGE, entry->member.name);
            if (match.rival)
                return FAIL(application->error,
                            "'{object}' would get '{member}' from both '{first}' and '{second}'",
                            {"object", nyan_object_name(database, former.object)},
                            {"member", database->member_names.items[entry->member.name]},
                            {"first", nyan_object_name(database, match.entry->member.owner)},
                            {"second", nyan_object_name(database, match.rival->member.owner)});
        }
    }
    return true;
}

/* Gives the target these parents, and it and its descendants new lineages. */
static bool relinearise(Application *application, ObjectList parents)
{
    const NyanView *view = application->view;
    Formers heirs = {0};
    for (NyanObject object = 1; object <= application->database->object_count; object++)
        if (nyan_descends(view, object, application->target))
            ARRAY_PUSH(&heirs, (Former){object, nyan_shape(view, object)});
    ARRAY_SORT(&heirs, compare_depth);

    Merger merger = nyan_merger_new(view);
    bool done = true;
    for (int i = 0; done && i < heirs.count; i++) {
        Former heir = heirs.items[i];
        Shape shape = *heir.shape;
        if (heir.object == application->target)
            shape.parents = parents;
        done = nyan_linearise(&merger, heir.object, shape.parents, application->arena,
                              &shape.lineage, application->error);
        replace(application, heir.object, shape);
        done = done && check_clashes(application, heir);
    }
    nyan_merger_free(&merger);
    ARRAY_FREE(&heirs);
    return done;
}

static bool add_parents(Application *application, Additions additions)
{
    if (!additions.count)
        return true;
    const NyanDatabase *database = application->database;
    Error *error = application->error;
    ObjectList old = nyan_shape(application->view, application->target)->parents;

    /* The list starts in the middle, with room to grow either way. */
    int room = additions.count, count = old.count;
    NyanObject *items = ARENA_NEW(application->arena, NyanObject, count + 2 * room) + room;
    memcpy(items, old.items, sizeof *items * (size_t)count);
    EACH(addition, additions) {
        if (nyan_list_has((ObjectList){items, count}, addition->parent))
            continue;
        if (nyan_descends(application->view, addition->parent, application->target))
            return nyan_fail(
                database, error, addition->spot,
                MESSAGE_OF("cannot add this parent: '{object}' would inherit from itself",
                           {"object", nyan_object_name(database, application->target)}));
        *(addition->in_front ? --items : items + count) = addition->parent;
        count++;
    }
    return count == old.count || relinearise(application, (ObjectList){items, count}) ||
           nyan_fail(database, error, additions.items[0].spot,
                     MESSAGE_OF("cannot add parents: {cause}", {"cause", error->message}));
}

/* Changing entries */

/* A member that is new to the target becomes one with a namesake that is already there, as when
 * two patches declare it. */
static bool join_namesake(const Application *application, Entry *entry)
{
    const NyanDatabase *database = application->database;
    if (nyan_reaches(application->view, application->target, entry->member.owner))
        return true;
    Match match = nyan_member_match(application->view, application->target, REACH_LINEAGE,
                                    entry->member.name);
    if (!match.entry)
        return true;
    if (match.rival || !nyan_type_equal(match.entry->type, entry->type))
        return nyan_fail(database, application->error, entry->spot,
                         MESSAGE_OF("'{object}' already has a different member named '{member}'",
                                    {"object", nyan_object_name(database, application->target)},
                                    {"member", database->member_names.items[entry->member.name]}));
    entry->member = match.entry->member;
    return true;
}

/* Turns a copy of the patch's entry into what the target's entry `old`, if any, becomes. */
static bool merge(const Application *application, const Entry *old, Entry *entry)
{
    entry->before = old && old->operation ? old : NULL;
    if (entry->overrides) {
        entry->overrides--;
        return true;
    }
    if (!entry->before)
        return true;

    NyanValue operand = old->operand;
    if (old->operation == OPERATOR_ASSIGN &&
        !nyan_value_assigned(application->database, old, &operand, application->error))
        return false;
    if (!nyan_value_combine(application->database, &operand, entry, application->arena,
                            application->error))
        return false;
    entry->operand = operand;
    entry->operation = operand.kind == NYAN_NONE ? OPERATOR_ASSIGN : old->operation;
    entry->overrides = old->overrides;
    return true;
}

static bool change_entries(Application *application, NyanObject patch)
{
    Entries changes = nyan_shape(application->view, patch)->entries;
    if (!changes.count)
        return true;
    Shape shape = *nyan_shape(application->view, application->target);
    Entries old = shape.entries;
    Entry *items = ARENA_NEW(application->arena, Entry, old.count + changes.count);
    memcpy(items, old.items, sizeof *items * (size_t)old.count);
    int count = old.count;

    EACH(change, changes) {
        if (nyan_member_describes_patch(application->view, patch, change->member))
            continue;
        Entry entry = *change;
        entry.change = change;
        if (!join_namesake(application, &entry))
            return false;
        const Entry *present = nyan_entry_find(old, entry.member);
        if (present && !entry.operation)
            continue;
        if (!merge(application, present, &entry))
            return false;
        items[present ? present - old.items : count++] = entry;
    }
    if (count > old.count)
        array_sort(items, count, sizeof *items, nyan_entry_compare);
    shape.entries = (Entries){items, count};
    replace(application, application->target, shape);
    return true;
}

bool nyan_apply(NyanView *view, NyanObject patch, Error *error)
{
    const NyanDatabase *database = view->database;
    if (!nyan_is_patch(database, patch))
        return nyan_fail(
            database, error, database->objects[patch].spot,
            MESSAGE_OF("'{object}' is not a patch", {"object", nyan_object_name(database, patch)}));

    Application application = {view, database, nyan_view_arena(view),
                               database->objects[patch].target, .error = error};
    ObjectList lineage = nyan_shape(view, patch)->lineage;
    bool done = true;
    for (int i = lineage.count - 1; done && i >= 0; i--) {
        NyanObject part = lineage.items[i];
        if (nyan_is_patch(database, part))
            done = add_parents(&application, database->objects[part].additions) &&
                   change_entries(&application, part);
    }
    for (int i = application.replaced.count - 1; !done && i >= 0; i--) {
        Former former = application.replaced.items[i];
        nyan_view_set(view, former.object, former.shape);
    }
    ARRAY_FREE(&application.replaced);
    return done;
}
