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

/* Only the picture, small, with a mark at `here`. True if a place on it was `clicked`. */
bool place_locator(Ui *ui, const PlacePicker *picker, GalaxyPlace here, GalaxyPlace *clicked);

/* A panel. */
void place_picker(Ui *ui, PlacePicker *picker, Cosmos cosmos);
