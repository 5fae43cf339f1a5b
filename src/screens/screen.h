/* What every screen of a game in progress is built from. */
#pragma once

#include "screens/desk.h"
#include "screens/exchange.h"
#include "screens/shortcuts.h"
#include "ui/rect.h"
#include "ui/ui.h"

/* It lasts for one frame. */
typedef struct Screen {
    Ui *ui;
    Arena *arena;
    Teller teller;
    const State *state;
    HouseId viewer;
    Desk *desk;
    Request *request;
    Backdrop *backdrop;
    Inspection *inspection; /* NULL in play */
    const char *file;       /* the name of the one that the game was opened from, or NULL */
    UiCanvas window;        /* the pointer, where no panel covers the scene */
} Screen;

Screen screen_begin(Ui *ui, const Snapshot *snapshot, Desk *desk, Request *request,
                    Backdrop *backdrop);

/* Opens the page of what a link names. An event opens its causes instead, and a constellation is
 * shown on the map. */
void screen_follow(Screen *screen, Link link);

/* A link as the toolkit carries it, and back. */
uint64_t link_pack(Link link);
Link link_unpack(uint64_t value);

/* Whether three panels side by side leave room for a planet. */
bool screen_is_wide(const Screen *screen);

/* Whether there is height to spare for what is only pleasant to have. */
bool screen_is_tall(const Screen *screen);
