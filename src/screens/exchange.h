/* What screens hand back to the client: something to do, and something to draw behind them. */
#pragma once

#include "model/order.h"
#include "scene/globe_view.h"
#include "scene/map_camera.h"

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_ORDER,
    REQUEST_UNDO,
    REQUEST_END_TURN,
    REQUEST_SAVE, /* under the title in `text` */
    REQUEST_LOAD, /* the path in `text` */
    REQUEST_FOUND,
    REQUEST_OPEN_SETUP,
    REQUEST_OPEN_SAVES,
    REQUEST_CLOSE, /* this screen, for the one beneath */
    REQUEST_LEAVE_GAME,
    REQUEST_QUIT,
} RequestKind;

/* A frame takes one click or key, and so makes at most one request. */
typedef struct Request {
    RequestKind kind;
    Order order;
    const char *text; /* lasts for the frame */
} Request;

typedef enum BackdropKind { BACKDROP_SKY, BACKDROP_TITLE, BACKDROP_MAP } BackdropKind;

typedef struct PlacedGlobe {
    Globe globe;
    GlobeView view;
} PlacedGlobe;

enum { BACKDROP_GLOBES = 12 };

/* What it points to lasts until the next frame is built. */
typedef struct Backdrop {
    BackdropKind kind;
    const StarMap *map;
    const MapCamera *camera;
    MapMarks marks;
    PlacedGlobe globes[BACKDROP_GLOBES];
    int globe_count;
} Backdrop;
