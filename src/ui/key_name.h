/* Keys as people read and write them, such as "Ctrl+Z" and "Page Up". */
#pragma once

#include "base/arena.h"

const char *ui_key_name(Arena *arena, int key);

/* The key of that name, whatever its case and spacing; 0 if there is none. */
int ui_key_named(const char *name);
