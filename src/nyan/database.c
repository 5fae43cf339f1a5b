#include "nyan/database.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const Object *object_at(const NyanDatabase *database, NyanObject object)
{
    assert(object >= 1 && object <= database->object_count);
    return &database->objects[object];
}

void nyan_free(NyanDatabase *database)
{
    if (!database)
        return;
    ARRAY_FREE(&database->files);
    ARRAY_FREE(&database->member_names);
    lookup_free(&database->member_by_name);
    lookup_free(&database->object_by_name);
    nyan_problems_free(&database->dropped);
    arena_free(&database->arena);
    free(database->objects);
    free(database);
}

const NyanProblems *nyan_dropped(const NyanDatabase *database)
{
    return &database->dropped;
}

int nyan_object_count(const NyanDatabase *database)
{
    return database->object_count;
}

NyanObject nyan_find(const NyanDatabase *database, const char *name)
{
    return lookup_get(&database->object_by_name, name, 0);
}

const char *nyan_object_name(const NyanDatabase *database, NyanObject object)
{
    return object_at(database, object)->name;
}

NyanPlace nyan_object_place(const NyanDatabase *database, NyanObject object)
{
    return nyan_place(database, object_at(database, object)->spot);
}

bool nyan_is_patch(const NyanDatabase *database, NyanObject object)
{
    return object_at(database, object)->target != 0;
}

NyanPlace nyan_place(const NyanDatabase *database, Spot spot)
{
    return (NyanPlace){database->files.items[spot.file], spot.line, spot.column};
}

bool nyan_locate(Error *error, NyanPlace place, const char *text)
{
    Error located;
    snprintf(located.message, sizeof located.message, "%s:%d:%d: %s", place.file, place.line,
             place.column, text);
    *error = located;
    return false;
}

bool nyan_refuse(Error *error, NyanPlace place, Message message)
{
    error_say(error, message);
    return nyan_locate(error, place, error->message);
}

bool nyan_fail(const NyanDatabase *database, Error *error, Spot spot, Message message)
{
    return nyan_refuse(error, nyan_place(database, spot), message);
}

NyanObject nyan_root(const NyanDatabase *database)
{
    return database->object_count;
}

const char *nyan_last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

const char *nyan_operator_text(Operator operation)
{
    static const char *const texts[] = {
        [OPERATOR_NONE] = "",       [OPERATOR_ASSIGN] = "=",     [OPERATOR_ADD] = "+=",
        [OPERATOR_SUBTRACT] = "-=", [OPERATOR_MULTIPLY] = "*=",  [OPERATOR_DIVIDE] = "/=",
        [OPERATOR_UNION] = "|=",    [OPERATOR_INTERSECT] = "&=",
    };
    return texts[operation];
}

const char *nyan_entry_operator(const Entry *entry, Arena *arena)
{
    char *marks =
        memset(ARENA_NEW(arena, char, entry->overrides + 1), '@', (size_t)entry->overrides);
    return arena_printf(arena, "%s%s", marks, nyan_operator_text(entry->operation));
}

void nyan_entry_unset(Entry *entry)
{
    entry->operation = OPERATOR_NONE;
    entry->overrides = 0;
    entry->operand = (NyanValue){NYAN_NONE};
}

bool nyan_list_has(ObjectList list, NyanObject object)
{
    EACH(item, list)
        if (*item == object)
            return true;
    return false;
}
