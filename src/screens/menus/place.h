/* Choosing where in the galaxy a game is set, with a preview of what the stars are like there. */
#pragma once

#include "cosmos/place.h"
#include "scene/starfield.h"
#include "ui/ui.h"

typedef struct PlacePicker {
    SectorAt sector;
    Text galaxy;          /* its picture, as SVG */
    PlaceSummary summary; /* of the sector and seed with the hash `summarised` */
    uint64_t summarised;
} PlacePicker;

PlacePicker place_picker_new(const Content *content);
void place_picker_free(PlacePicker *picker);

/* Only the picture, with a ring at `mark`. True if a click moved that, or a drag if it `drags`. */
bool place_locator(Ui *ui, const PlacePicker *picker, float side, GalaxyPlace *mark, bool drags);

/* A panel. */
void place_picker(Ui *ui, PlacePicker *picker, Cosmos cosmos);
