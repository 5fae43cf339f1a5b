#include "content/definition_kind.h"

#include "nyan/survey.h"

#include <string.h>

const char *definition_kind_object(DefinitionKind kind)
{
#define KIND_OBJECT_NAME(Type, prefix, NAME, file) file "." #Type,
    static const char *const names[] = {DEFINITION_KINDS(KIND_OBJECT_NAME)};
    return names[kind];
}

const char *definition_kind_name(DefinitionKind kind)
{
    return strrchr(definition_kind_object(kind), '.') + 1;
}

DefinitionKind definition_kind_of_object(const NyanView *view, NyanObject object)
{
    const NyanDatabase *database = nyan_view_database(view);
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        if (nyan_descends(view, object, nyan_find(database, definition_kind_object(kind))))
            return kind;
    return DEF_COUNT;
}
