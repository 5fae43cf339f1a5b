#include "nyan/survey.h"

#include "nyan/collection.h"
#include "nyan/member.h"
#include "nyan/value.h"

#include <string.h>

const NyanDatabase *nyan_view_database(const NyanView *view)
{
    return view->database;
}

int nyan_patch_depth(const NyanDatabase *database, NyanObject object)
{
    int depth = 0;
    while ((object = database->objects[object].target))
        depth++;
    return depth;
}

/* Members */

/* Qualified only if it must be. */
static const char *spell(const NyanView *view, NyanObject object, Member member, Arena *arena)
{
    const char *name = view->database->member_names.items[member.name];
    if (!nyan_member_match(view, object, REACH_LINEAGE, member.name).rival)
        return name;
    return arena_printf(arena, "%s.%s", nyan_object_name(view->database, member.owner), name);
}

/* Where it was first written, before any patch. */
static Entry first_form(const NyanDatabase *database, NyanObject holder, const Entry *entry)
{
    const Entry *first = nyan_entry_find(database->objects[holder].shape.entries, entry->member);
    return first ? *first : *entry;
}

NyanNames nyan_members(const NyanView *view, NyanObject object, Arena *arena)
{
    ARRAY(const char *) names = {0};
    Lookup seen = {0};
    ObjectList lineage = nyan_shape(view, object)->lineage;
    for (int i = lineage.count - 1; i >= 0; i--) {
        Entries entries = nyan_shape(view, lineage.items[i])->entries;
        Entry *written = ARENA_NEW(arena, Entry, entries.count);
        for (int at = 0; at < entries.count; at++)
            written[at] = first_form(view->database, lineage.items[i], &entries.items[at]);
        array_sort(written, entries.count, sizeof *written, nyan_entry_compare_places);
        for (int at = 0; at < entries.count; at++) {
            const char *name = spell(view, object, written[at].member, arena);
            if (nyan_member_is_assigned(view, object, REACH_LINEAGE, written[at].member) &&
                lookup_add(&seen, name, 0))
                ARRAY_PUSH(&names, name);
        }
    }
    NyanNames kept = {arena_copy(arena, names.items, sizeof *names.items * (size_t)names.count),
                      names.count};
    lookup_free(&seen);
    ARRAY_FREE(&names);
    return kept;
}

/* Differences */

typedef struct Comparison {
    const NyanView *before, *after;
    Arena *arena;
    ARRAY(NyanDifference) found;
} Comparison;

static const char *print_member(const NyanView *view, NyanObject object, Member member,
                                Arena *arena)
{
    const NyanDatabase *database = view->database;
    if (nyan_is_patch(database, object)) {
        const Entry *entry = nyan_entry_find(nyan_shape(view, object)->entries, member);
        return entry && entry->operation
                   ? arena_printf(arena, "%s %s", nyan_entry_operator(entry, arena),
                                  nyan_print(database, entry->operand, arena))
                   : NULL;
    }
    NyanValue value;
    Error none;
    return nyan_get(view, object, spell(view, object, member, arena), arena, &value, &none)
               ? nyan_print(database, value, arena)
               : NULL;
}

static const char *print_parents(const NyanView *view, NyanObject object, Arena *arena)
{
    ObjectList parents = nyan_shape(view, object)->parents;
    NyanValue *items = ARENA_NEW(arena, NyanValue, parents.count);
    for (int i = 0; i < parents.count; i++)
        items[i] = (NyanValue){NYAN_OBJECT, .object = parents.items[i]};
    return nyan_print(view->database, (NyanValue){NYAN_ORDERED_SET, parents.count, .items = items},
                      arena);
}

static void note(Comparison *comparison, NyanDifference difference)
{
    const char *before = difference.before, *after = difference.after;
    if (before && after ? strcmp(before, after) != 0 : before != after)
        ARRAY_PUSH(&comparison->found, difference);
}

static void compare_member(Comparison *comparison, NyanObject object, Member member)
{
    note(comparison,
         (NyanDifference){object, spell(comparison->after, object, member, comparison->arena),
                          print_member(comparison->before, object, member, comparison->arena),
                          print_member(comparison->after, object, member, comparison->arena)});
}

static void compare_object(Comparison *comparison, NyanObject object)
{
    const Shape *before = nyan_shape(comparison->before, object);
    const Shape *after = nyan_shape(comparison->after, object);
    if (before == after)
        return;
    note(comparison, (NyanDifference){object, "parents",
                                      print_parents(comparison->before, object, comparison->arena),
                                      print_parents(comparison->after, object, comparison->arena)});
    EACH(entry, after->entries) {
        const Entry *old = nyan_entry_find(before->entries, entry->member);
        if (entry->change || (old && old->change))
            compare_member(comparison, object, entry->member);
    }
    EACH(entry, before->entries)
        if (!nyan_entry_find(after->entries, entry->member))
            compare_member(comparison, object, entry->member);
}

NyanDifferences nyan_differences(const NyanView *before, const NyanView *after, Arena *arena)
{
    assert(before->database == after->database);
    Comparison comparison = {before, after, arena};
    for (NyanObject object = 1; object <= after->database->object_count; object++)
        compare_object(&comparison, object);
    int count = comparison.found.count;
    NyanDifferences kept = {
        arena_copy(arena, comparison.found.items, sizeof(NyanDifference) * (size_t)count), count};
    ARRAY_FREE(&comparison.found);
    return kept;
}

/* Uses */

static void mark_value(NyanValue value, bool *used)
{
    if (value.kind == NYAN_OBJECT)
        used[value.object] = true;
    else if (nyan_kind_is_collection(value.kind))
        for (size_t i = 0; i < (size_t)value.count * nyan_collection_stride(value.kind); i++)
            mark_value(value.items[i], used);
}

static void mark_type(const Type *type, bool *used)
{
    if (!type)
        return;
    used[type->object] = true;
    mark_type(type->key, used);
    mark_type(type->value, used);
}

const bool *nyan_find_uses(const NyanDatabase *database, Arena *arena)
{
    bool *used = ARENA_NEW(arena, bool, database->object_count + 1);
    for (NyanObject n = 1; n < nyan_root(database); n++) {
        const Object *object = &database->objects[n];
        size_t outer = (size_t)(nyan_last_part(object->name) - 1 - object->name);
        NyanObject holder = nyan_find(database, arena_substring(arena, object->name, outer));
        used[holder] |= holder && !nyan_is_patch(database, holder);
        EACH(parent, object->shape.parents)
            used[*parent] = true;
        EACH(addition, object->additions)
            used[addition->parent] = true;
        EACH(entry, object->shape.entries) {
            mark_type(entry->type, used);
            mark_value(entry->operand, used);
        }
    }
    return used;
}
