/* Finding things by what a person types: a name in any letter case, or an id such as #12. */
#pragma once

#include "base/error.h"
#include "model/index.h"

/* What the row of a register is called; "" for a table whose rows have no names. */
const char *row_name(Arena *arena, const State *state, TableId table, int32_t n);

/* These return the id, or 0 with an error that suggests a near miss. Among characters of one name
 * the living come first; any other tie is an error. */
int32_t row_find(const State *state, TableId table, const char *typed, Error *error);

/* Matches a key or a name. `noun` is what the error calls the kind. */
int32_t definition_find(const Content *content, DefinitionKind kind, const char *noun,
                        const char *typed, Error *error);
