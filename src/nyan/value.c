#include "nyan/value.h"

#include "nyan/collection.h"
#include "nyan/number.h"

#include <string.h>

bool nyan_kind_is_collection(NyanKind kind)
{
    return kind == NYAN_SET || kind == NYAN_ORDERED_SET || kind == NYAN_DICT;
}

bool nyan_kind_allows(NyanKind kind, Operator operation)
{
    bool number = kind == NYAN_INT || kind == NYAN_FLOAT;
    switch (operation) {
    case OPERATOR_ADD:
        return number || nyan_kind_is_collection(kind) || kind == NYAN_TEXT;
    case OPERATOR_SUBTRACT:
        return number || nyan_kind_is_collection(kind);
    case OPERATOR_MULTIPLY:
    case OPERATOR_DIVIDE:
        return number;
    case OPERATOR_UNION:
    case OPERATOR_INTERSECT:
        return nyan_kind_is_collection(kind) || kind == NYAN_BOOL;
    case OPERATOR_NONE:
    case OPERATOR_ASSIGN:
        break;
    }
    return true;
}

/* Patches of patches could otherwise multiply a text beyond all memory. */
static const char *append(NyanValue *value, const char *more, Arena *arena)
{
    if (strlen(value->text) + strlen(more) > NYAN_FILE_LIMIT)
        return N_("the text would be larger than a file may be");
    value->text = arena_printf(arena, "%s%s", value->text, more);
    return NULL;
}

/* The reason for failing, or NULL. */
static const char *combine(NyanValue *value, Operator operation, NyanValue operand, Arena *arena)
{
    if (operation == OPERATOR_ASSIGN)
        *value = operand;
    else if (value->kind == NYAN_INT || value->kind == NYAN_FLOAT)
        return nyan_number_combine(value, operation, operand);
    else if (value->kind == NYAN_TEXT)
        return append(value, operand.text, arena);
    else if (value->kind == NYAN_BOOL)
        value->truth = operation == OPERATOR_UNION ? value->truth || operand.truth
                                                   : value->truth && operand.truth;
    else if (nyan_kind_is_collection(value->kind))
        *value = nyan_collection_combine(*value, operation, operand, arena);
    return NULL;
}

static bool fail(const NyanDatabase *database, const Entry *entry, const char *reason, Error *error)
{
    return nyan_fail(database, error, entry->spot,
                     MESSAGE_OF("cannot work out '{member}': {cause}",
                                {"member", database->member_names.items[entry->member.name]},
                                {"cause", _(reason)}));
}

bool nyan_value_combine(const NyanDatabase *database, NyanValue *value, const Entry *entry,
                        Arena *arena, Error *error)
{
    const char *reason = combine(value, entry->operation, entry->operand, arena);
    return !reason || fail(database, entry, reason, error);
}

bool nyan_value_assigned(const NyanDatabase *database, const Entry *entry, NyanValue *value,
                         Error *error)
{
    *value = entry->operand;
    const char *reason =
        value->kind == NYAN_FLOAT ? nyan_number_convert(value, entry->type->kind) : NULL;
    return !reason || fail(database, entry, reason, error);
}
