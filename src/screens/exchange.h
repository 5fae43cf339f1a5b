/* What screens hand back to the client: something to do, and something to draw behind them. */
#pragma once

#include "model/order.h"
#include "scene/backdrop.h"
#include "scene/quality.h"

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_ORDER,
    REQUEST_UNDO,
    REQUEST_END_TURN,
    REQUEST_SAVE, /* under the title in `text` */
    REQUEST_LOAD, /* the path in `text` */
    REQUEST_FOUND,
    REQUEST_OPEN_SETUP,
    REQUEST_OPEN_TRADITIONS,
    REQUEST_OPEN_MODS,  /* or reads them again, if their list is open */
    REQUEST_TOGGLE_MOD, /* the one whose folder is in `text` */
    REQUEST_OPEN_SAVES,
    REQUEST_OPEN_SETTINGS,
    REQUEST_OPEN_ATLAS,
    REQUEST_SET_QUALITY,
    REQUEST_CLOSE, /* this screen, for the one beneath */
    REQUEST_LEAVE_GAME,
    REQUEST_QUIT,
} RequestKind;

/* A frame takes one click or key, and so makes at most one request. */
typedef struct Request {
    RequestKind kind;
    Order order;
    const char *text; /* lasts for the frame */
    Quality quality;
} Request;
