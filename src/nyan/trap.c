/* Warnings of patches that surprise: a patch changes the operand of its target's own entry, which
 * is the member's value only if that entry's operator is `=`. */
#include "nyan/member.h"
#include "nyan/report.h"

/* A patch's entry that will be merged into an ordinary object's. */
typedef struct Change {
    NyanObject target;
    const Entry *entry;
} Change;

typedef ARRAY(Change) Changes;

static int compare_changes(const void *left, const void *right)
{
    const Change *a = left, *b = right;
    return a->target != b->target ? COMPARE(a->target, b->target)
                                  : nyan_member_compare(a->entry->member, b->entry->member);
}

/* No type tells `|=` from `+=`. */
static Operator effect_of(const Entry *entry)
{
    return entry->operation == OPERATOR_UNION ? OPERATOR_ADD : entry->operation;
}

/* Whether changing the operand of `first` by `second` is the same as doing one after the other. */
static bool accumulates(const Entry *first, const Entry *second)
{
    Operator effect = effect_of(first);
    return effect == OPERATOR_ASSIGN || (effect == effect_of(second) &&
                                         effect != OPERATOR_SUBTRACT && effect != OPERATOR_DIVIDE);
}

/* Checks all the changes to one member of one target. */
static void check_changes(const NyanView *view, const Change *changes, int count, Report *report)
{
    const NyanDatabase *database = view->database;
    Member member = changes->entry->member;
    const char *name = database->member_names.items[member.name];
    const char *target = nyan_object_name(database, changes->target);
    const Entry *own = nyan_entry_find(nyan_shape(view, changes->target)->entries, member);
    bool mixed = false;
    for (int i = 1; i < count; i++)
        mixed |= effect_of(changes[i].entry) != effect_of(changes->entry);

    for (int i = 0; i < count; i++) {
        const Entry *entry = changes[i].entry;
        if (own && own->operation) {
            if (!accumulates(own, entry))
                nyan_report(report, entry->spot,
                            MESSAGE_OF("this changes the operand of '{member} {operator}' in "
                                       "'{target}', not the value",
                                       {"member", name},
                                       {"operator", nyan_operator_text(own->operation)},
                                       {"target", target}));
        } else if (entry->operation != OPERATOR_ASSIGN && (mixed || !accumulates(entry, entry))) {
            nyan_report(report, entry->spot,
                        MESSAGE_OF("'{target}' has no '{member} =' of its own, so any later patch "
                                   "changes the operand of this '{operator}', not the value",
                                   {"target", target}, {"member", name},
                                   {"operator", nyan_operator_text(entry->operation)}));
        }
    }
}

static void check_parents(const NyanDatabase *database, const Object *patch, Report *report)
{
    ObjectList parents = patch->shape.parents;
    EACH(parent, parents) {
        NyanObject target = database->objects[*parent].target;
        if (target && target != patch->target)
            nyan_report(
                report, patch->spot,
                MESSAGE_OF("the changes of '{parent}' will go to '{target}', not to '{other}'",
                           {"parent", nyan_object_name(database, *parent)},
                           {"target", nyan_object_name(database, patch->target)},
                           {"other", nyan_object_name(database, target)}));
    }
}

static void gather_changes(const NyanView *view, NyanObject patch, Changes *changes)
{
    NyanObject target = view->database->objects[patch].target;
    if (nyan_is_patch(view->database, target))
        return;
    Entries entries = nyan_shape(view, patch)->entries;
    EACH(entry, entries)
        if (entry->operation && !entry->overrides &&
            !nyan_member_describes_patch(view, patch, entry->member))
            ARRAY_PUSH(changes, (Change){target, entry});
}

void nyan_find_traps(const NyanDatabase *database, NyanProblems *warnings)
{
    const NyanView view = {database};
    Report report = {0};
    Changes changes = {0};
    for (NyanObject object = 1; object <= database->object_count; object++) {
        if (!nyan_is_patch(database, object))
            continue;
        check_parents(database, &database->objects[object], &report);
        gather_changes(&view, object, &changes);
    }
    ARRAY_SORT(&changes, compare_changes);
    for (int start = 0, end = 0; start < changes.count; start = end) {
        while (end < changes.count &&
               compare_changes(&changes.items[start], &changes.items[end]) == 0)
            end++;
        check_changes(&view, &changes.items[start], end - start, &report);
    }
    ARRAY_FREE(&changes);
    nyan_report_finish(&report, database, warnings);
}
