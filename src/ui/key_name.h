/* Keys as people read and write them, such as "Ctrl+Z" and "Page Up". */
#pragma once

#include "base/arena.h"

/* In the player's language. */
const char *ui_key_name(Arena *arena, int key);

/* In English, as a file has it. */
const char *ui_key_spelling(Arena *arena, int key);

/* The key with that English name, whatever its case and spacing; 0 if there is none. */
int ui_key_named(const char *name);
