#include "nyan/member.h"

#include "base/unicode.h"
#include "nyan/report.h"

#include <string.h>

/* Visits the objects within reach. */
typedef struct Walk {
    const NyanView *view;
    Reach reach;
    NyanObject next; /* whose lineage comes after `rest` */
    ObjectList rest;
} Walk;

/* The next object, or 0. */
static inline NyanObject walk_next(Walk *walk)
{
    if (!walk->rest.count) {
        if (!walk->next)
            return 0;
        walk->rest = nyan_shape(walk->view, walk->next)->lineage;
        const Object *object = &walk->view->database->objects[walk->next];
        walk->next = walk->reach == REACH_TARGETS ? object->target : 0;
    }
    walk->rest.count--;
    return *walk->rest.items++;
}

int nyan_member_compare(Member a, Member b)
{
    return a.name != b.name ? COMPARE(a.name, b.name) : COMPARE(a.owner, b.owner);
}

int nyan_entry_compare(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = nyan_member_compare(a->member, b->member);
    return order ? order : COMPARE(a->spot.line, b->spot.line);
}

int nyan_entry_compare_places(const void *left, const void *right)
{
    Spot a = ((const Entry *)left)->spot, b = ((const Entry *)right)->spot;
    return a.file != b.file ? COMPARE(a.file, b.file) : COMPARE(a.line, b.line);
}

/* The index of the first entry that is not before the member. */
static inline int lower_bound(Entries entries, Member member)
{
    int low = 0, high = entries.count;
    while (low < high) {
        int middle = (low + high) / 2;
        Member at = entries.items[middle].member;
        if (at.name < member.name || (at.name == member.name && at.owner < member.owner))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Entry *nyan_entry_find(Entries entries, Member member)
{
    int at = lower_bound(entries, member);
    bool found = at < entries.count && nyan_member_compare(entries.items[at].member, member) == 0;
    return found ? &entries.items[at] : NULL;
}

Match nyan_member_match(const NyanView *view, NyanObject object, Reach reach, int name)
{
    Match match = {0};
    Walk walk = {view, reach, object};
    for (NyanObject holder; (holder = walk_next(&walk));) {
        Entries entries = nyan_shape(view, holder)->entries;
        for (int at = lower_bound(entries, (Member){name});
             at < entries.count && entries.items[at].member.name == name; at++) {
            if (!match.entry)
                match.entry = &entries.items[at];
            else if (entries.items[at].member.owner != match.entry->member.owner)
                return (Match){match.entry, &entries.items[at]};
        }
    }
    return match;
}

static void explain_missing(Walk walk, const char *name, Error *error)
{
    const NyanDatabase *database = walk.view->database;
    NyanObject target = database->objects[walk.next].target;
    NyanObject lacking = walk.reach == REACH_TARGETS && target ? target : walk.next;
    Suggestion near = {.typed = name};
    for (NyanObject holder; (holder = walk_next(&walk));) {
        Entries entries = nyan_shape(walk.view, holder)->entries;
        EACH(entry, entries)
            suggestion_consider(&near, database->member_names.items[entry->member.name]);
    }
    nyan_fail_near(error, near.best,
                   MESSAGE_OF("'{object}' has no member '{member}'",
                              {"object", nyan_object_name(database, lacking)}, {"member", name}));
}

const Entry *nyan_member_find(const NyanView *view, NyanObject object, Reach reach,
                              const char *name, Error *error)
{
    const NyanDatabase *database = view->database;
    int number = lookup_get(&database->member_by_name, name, -1);
    Match match = nyan_member_match(view, object, reach, number);
    if (!match.entry)
        explain_missing((Walk){view, reach, object}, name, error);
    else if (match.rival)
        FAIL(error, "'{member}' is ambiguous; write '{first}.{member}' or '{second}.{member}'",
             {"member", name}, {"first", nyan_object_name(database, match.entry->member.owner)},
             {"second", nyan_object_name(database, match.rival->member.owner)});
    return match.rival ? NULL : match.entry;
}

bool nyan_name_ends_with(const char *name, const char *parts)
{
    size_t length = strlen(name), wanted = strlen(parts);
    return length > wanted && name[length - wanted - 1] == '.' &&
           strcmp(name + length - wanted, parts) == 0;
}

NyanObject nyan_member_qualifier(const NyanView *view, NyanObject object, Reach reach,
                                 const char *qualifier, Error *error)
{
    const NyanDatabase *database = view->database;
    NyanObject found = 0, rival = 0;
    Suggestion near = {.typed = qualifier};
    Walk walk = {view, reach, object};
    for (NyanObject ancestor; (ancestor = walk_next(&walk));) {
        const char *name = nyan_object_name(database, ancestor);
        if (strcmp(name, qualifier) == 0)
            return ancestor;
        if (ancestor != found && nyan_name_ends_with(name, qualifier))
            *(found ? &rival : &found) = ancestor;
        if (!found)
            suggestion_consider(&near, strchr(qualifier, '.') ? name : nyan_last_part(name));
    }
    if (rival) {
        FAIL(error, "'{name}' is ambiguous; write '{first}' or '{second}'", {"name", qualifier},
             {"first", nyan_object_name(database, found)},
             {"second", nyan_object_name(database, rival)});
    } else if (!found) {
        nyan_fail_near(error, near.best,
                       MESSAGE_OF("'{name}' is not an ancestor of '{object}'", {"name", qualifier},
                                  {"object", nyan_object_name(database, object)}));
    }
    return rival ? 0 : found;
}

bool nyan_member_is_assigned(const NyanView *view, NyanObject object, Reach reach, Member member)
{
    Walk walk = {view, reach, object};
    for (NyanObject holder; (holder = walk_next(&walk));) {
        const Entry *entry = nyan_entry_find(nyan_shape(view, holder)->entries, member);
        if (entry && entry->operation == OPERATOR_ASSIGN)
            return true;
    }
    return false;
}

const Entry *nyan_member_unassigned(const NyanView *view, NyanObject object)
{
    ObjectList lineage = nyan_shape(view, object)->lineage;
    EACH(holder, lineage) {
        bool patch = nyan_is_patch(view->database, *holder);
        Entries entries = nyan_shape(view, *holder)->entries;
        EACH(entry, entries) {
            /* A patch's changes to its target's members are no members of its own. */
            if (entry->operation == OPERATOR_ASSIGN ||
                (patch && !nyan_descends(view, object, entry->member.owner)))
                continue;
            if (!nyan_member_is_assigned(view, object, REACH_LINEAGE, entry->member))
                return entry;
        }
    }
    return NULL;
}

bool nyan_is_concrete(const NyanView *view, NyanObject object)
{
    return !nyan_member_unassigned(view, object);
}

bool nyan_reaches(const NyanView *view, NyanObject object, NyanObject ancestor)
{
    for (; object; object = view->database->objects[object].target)
        if (nyan_descends(view, object, ancestor))
            return true;
    return false;
}

bool nyan_member_describes_patch(const NyanView *view, NyanObject patch, Member member)
{
    const NyanDatabase *database = view->database;
    if (nyan_is_patch(database, member.owner) || !nyan_descends(view, patch, member.owner))
        return false;
    NyanObject last = patch;
    while (nyan_is_patch(database, last))
        last = database->objects[last].target;
    return !nyan_descends(view, last, member.owner);
}
