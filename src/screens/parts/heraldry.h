/* Each House's shield, drawn from its colour and emblem. */
#pragma once

#include "screens/screen.h"

const char *heraldry_svg(Arena *arena, const House *house);
/* Its elements alone, 40 wide and 48 high, to put into another picture. */
const char *heraldry_paths(Arena *arena, const House *house);

/* `height` is one of the theme's picture sizes. */
void heraldry_shield(Screen *screen, HouseId house, float height);

/* A shield beside a name and a caption, which is plain text. */
void heraldry_heading(Screen *screen, HouseId house, const char *name, const char *caption);

/* A table's cell with a small shield and a name. */
void heraldry_cell(Screen *screen, UiTable *table, HouseId house, const char *name);
