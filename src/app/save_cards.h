/* The saves of a folder, as the menus show them. */
#pragma once

#include "screens/menus/menus.h"

/* They lie in the arena. */
SaveCards save_cards_read(Arena *arena, const char *folder);
