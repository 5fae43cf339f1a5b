/* What rows are called, and the titles of Houses and characters. */
#pragma once

#include "model/state.h"

/* Orders, and whatever else a program reads, name things in English. */
typedef enum Language { IN_PLAYERS_LANGUAGE, IN_ENGLISH } Language;

/* What the row of a register is called; "" for a table whose rows have no names. */
const char *row_name_in(Language language, Arena *arena, const State *state, TableId table,
                        int32_t n);

/* Its name with any title: "House Sorrel", "Empress Ione Aurel". */
const char *row_style_in(Language language, Arena *arena, const State *state, TableId table,
                         int32_t n);

static inline const char *row_name(Arena *arena, const State *state, TableId table, int32_t n)
{
    return row_name_in(IN_PLAYERS_LANGUAGE, arena, state, table, n);
}

static inline const char *row_style(Arena *arena, const State *state, TableId table, int32_t n)
{
    return row_style_in(IN_PLAYERS_LANGUAGE, arena, state, table, n);
}

/* What the row itself holds of its name, which is how that name starts. It may be empty. */
const char *row_stored_name(const State *state, TableId table, int32_t n);

/* "Empress", "Duke", "Viceroy"; "" for a character without rank or office. */
const char *character_title(const State *state, CharacterId id);

/* The same for a motion, which need not have been put: "Open Hubs Act", "Censure of House Varga".
 */
const char *motion_name_in(Language language, Arena *arena, const State *state,
                           const Motion *motion);
