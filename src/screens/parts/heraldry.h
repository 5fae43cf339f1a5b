/* Each House's shield and ships, drawn from its colour, its emblem and its tradition's style. */
#pragma once

#include "screens/screen.h"

/* All that a House is known by, whether or not it has been founded yet. */
typedef struct Arms {
    const Content *content; /* the House's own ruleset */
    Color color;
    EmblemId emblem;
} Arms;

Arms heraldry_arms(const State *state, HouseId house);

enum { SHIELD_CUTOUTS = 3 };

/* Lays a shield at a place in a collage, as the next SHIELD_CUTOUTS of `cutouts`. */
void heraldry_lay_shield(UiCutout *cutouts, Arms arms, Rect place);

UiCollage heraldry_collage(Arms arms);
UiCollage heraldry_ship(Arms arms);
UiCollage heraldry_station(Arms arms);

/* `height` is one of the theme's picture sizes. */
void heraldry_shield(Screen *screen, HouseId house, float height);

/* A shield beside a name and a caption, which is plain text. */
void heraldry_heading(Screen *screen, HouseId house, const char *name, const char *caption);

/* A table's cell with a small shield and a name. */
void heraldry_cell(Screen *screen, UiTable *table, HouseId house, const char *name);
