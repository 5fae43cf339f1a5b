/* The atlas: free flight through the galaxy of a seed, with no game in progress. */
#pragma once

#include "scene/voyage.h"
#include "screens/exchange.h"
#include "screens/menus/destination.h"
#include "screens/menus/place.h"

typedef struct Explorer {
    int64_t seed;
    Voyage voyage;
    PlacePicker picker;
    DestinationForm destination;
    SkyStars landmarks; /* lasts for the frame */
} Explorer;

/* Takes a zeroed or a used one. The content must last for as long as it is shown. */
void explorer_begin(Explorer *explorer, const Content *content, int64_t seed);
void explorer_free(Explorer *explorer);

/* It asks to found a game in the sector of `explorer->voyage.port`. */
void screen_atlas(Ui *ui, Explorer *explorer, const Starfield *stars, Backdrop *backdrop,
                  Request *request);
