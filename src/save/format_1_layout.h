/* The rows, enumerations and base game of format 1, as they were released. Nothing here may change.
 * Private to this layer. */
#pragma once

#include "base/array.h"
#include "content/kinds.h"
#include "save/packing.h"

/* A name, and words with a space after each but the last. */
typedef struct NamedList {
    const char *name, *words;
} NamedList;

typedef SPAN(NamedList) NamedLists;

/* Tables with their fields. A field is `name:type`, or `name:type:each` for a column for each
 * member of that enumeration. A type is `int`, `long`, `id`, `name`, an enumeration or a kind of
 * definition.
 */
NamedLists format_1_tables(void);

/* Enumerations with their members, from 0. */
NamedLists format_1_enumerations(void);

/* The base game's definitions, from 1. Those of mods came after them. */
typedef struct BaseKeys {
    DefinitionKind kind;
    NamedList keys;
} BaseKeys;

typedef SPAN(BaseKeys) AllBaseKeys;

AllBaseKeys format_1_definitions(void);

/* The base game's matters, with the words of their answers from 1. */
NamedLists format_1_answers(void);

Words format_1_split(Arena *arena, const char *text, const char *separator);

/* Those of the list with that name; none if there is no such list. */
Words format_1_words(Arena *arena, NamedLists lists, const char *name);
