/* What things are called, and finding them by what a person types. */
#pragma once

#include "base/error.h"
#include "model/index.h"

#define HOUSE_TITLE "House"

/* What the row of a register is called; "" for a table whose rows have no names. */
const char *row_name(Arena *arena, const State *state, TableId table, int32_t n);

/* "Empress", "Duke", "Viceroy"; "" for a character without rank or office. */
const char *character_title(const State *state, CharacterId id);

/* Its name with any title: "House Sorrel", "Empress Ione Aurel". */
const char *row_style(Arena *arena, const State *state, TableId table, int32_t n);

/* Returns the id, or 0 with an error that suggests a near miss. Letter case never counts, and the
 * first of these that fits decides:
 *
 *   1. #12, which is an id whatever things are called;
 *   2. the name, bare or else in quotes;
 *   3. 12, as an id;
 *   4. the name with its title;
 *   5. either but for its accents, apostrophes or numerals.
 *
 * The living come before the dead; any other tie is an error. */
int32_t row_find(const State *state, TableId table, const char *typed, Error *error);

/* Likewise by key or name, with no ids. `noun` is what the error calls the kind. */
int32_t definition_find(const Content *content, DefinitionKind kind, const char *noun,
                        const char *typed, Error *error);
