/* Working out a member's value, and where it came from. */
#include "nyan/member.h"
#include "nyan/value.h"

/* The entries that make a value, from the object's own to the nearest `=`. */
typedef struct Steps {
    const Entry *items[NYAN_ANCESTOR_LIMIT + 1];
    int count;
} Steps;

static const Entry *find_member(const NyanView *view, NyanObject object, const char *written,
                                Arena *arena, Error *error)
{
    const char *name = nyan_last_part(written);
    if (name != written) {
        const char *qualifier = arena_substring(arena, written, (size_t)(name - written - 1));
        object = nyan_member_qualifier(view, object, REACH_LINEAGE, qualifier, error);
    }
    return object ? nyan_member_find(view, object, REACH_LINEAGE, name, error) : NULL;
}

static bool gather(const NyanView *view, NyanObject object, const char *member, Arena *arena,
                   Steps *steps, Error *error)
{
    const NyanDatabase *database = view->database;
    const Entry *known = find_member(view, object, member, arena, error);
    steps->count = 0;
    if (!known) {
        nyan_locate(error, nyan_object_place(database, object), error->message);
        return false;
    }
    ObjectList lineage = nyan_shape(view, object)->lineage;
    EACH(holder, lineage) {
        const Entry *entry = nyan_entry_find(nyan_shape(view, *holder)->entries, known->member);
        if (!entry || !entry->operation)
            continue;
        steps->items[steps->count++] = entry;
        if (entry->operation == OPERATOR_ASSIGN)
            return true;
    }
    nyan_fail(database, error, database->objects[object].spot,
              MESSAGE_OF("'{object}' has no value for '{member}'",
                         {"object", nyan_object_name(database, object)}, {"member", member}));
    return false;
}

bool nyan_get(const NyanView *view, NyanObject object, const char *member, Arena *arena,
              NyanValue *value, Error *error)
{
    Steps steps;
    if (!gather(view, object, member, arena, &steps, error) ||
        !nyan_value_assigned(view->database, steps.items[steps.count - 1], value, error))
        return false;
    for (int i = steps.count - 2; i >= 0; i--)
        if (!nyan_value_combine(view->database, value, steps.items[i], arena, error))
            return false;
    return true;
}

NyanOrigins nyan_origins(const NyanView *view, NyanObject object, const char *member, Arena *arena)
{
    Steps steps;
    Error ignored;
    if (!gather(view, object, member, arena, &steps, &ignored))
        return (NyanOrigins){0};

    /* The newest comes off the stack first, so the limit cuts the oldest. */
    ARRAY(const Entry *) pending = {0}, written = {0};
    for (int i = steps.count - 1; i >= 0; i--)
        ARRAY_PUSH(&pending, steps.items[i]);
    while (pending.count && written.count < NYAN_ORIGIN_LIMIT) {
        const Entry *entry = pending.items[--pending.count];
        if (entry->before)
            ARRAY_PUSH(&pending, entry->before);
        if (entry->change)
            ARRAY_PUSH(&pending, entry->change);
        else
            ARRAY_PUSH(&written, entry);
    }

    int count = written.count;
    NyanOrigin *origins = ARENA_NEW(arena, NyanOrigin, count);
    for (int i = 0; i < count; i++) {
        const Entry *entry = written.items[count - 1 - i];
        origins[i] = (NyanOrigin){entry->writer, nyan_place(view->database, entry->spot),
                                  nyan_entry_operator(entry, arena), entry->operand};
    }
    ARRAY_FREE(&pending);
    ARRAY_FREE(&written);
    return (NyanOrigins){origins, count};
}
