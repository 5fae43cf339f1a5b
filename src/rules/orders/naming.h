/* Finding a row or a definition by what a person types. */
#pragma once

#include "base/error.h"
#include "model/index.h"
#include "rules/names.h"

/* Returns the id, or 0 with an error that suggests a near miss. Letter case never counts, and the
 * first of these that fits decides:
 *
 *   1. #12, which is an id whatever things are called;
 *   2. the name, bare or else in quotes;
 *   3. 12, as an id;
 *   4. the name with its title, or in the player's language;
 *   5. either but for its accents, apostrophes or numerals.
 *
 * The living come before the dead; any other tie is an error. */
int32_t row_find(const State *state, TableId table, const char *typed, Error *error);

/* Likewise by key or name, with no ids. `noun` is what the error calls the kind. */
int32_t definition_find(const Content *content, DefinitionKind kind, const char *noun,
                        const char *typed, Error *error);
