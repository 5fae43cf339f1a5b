/* A ship's modules with a round's power flowing between them, and the list of its routes. */
#pragma once

#include "rules/war/grid.h"
#include "screens/screen.h"

typedef enum Handling {
    HANDLING_NONE,
    HANDLING_CLICKS, /* cells are clicked, and modules dragged */
    HANDLING_MOVES,  /* a click picks a module up, too */
} Handling;

typedef enum GestureKind { GESTURE_NONE, GESTURE_CLICK, GESTURE_BACK, GESTURE_MOVE } GestureKind;

typedef struct Gesture {
    GestureKind kind;
    int cell, from;
} Gesture;

/* Takes the spare room of the open column, to show the ship's next round on a route. */
Gesture ship_diagram(Screen *screen, const Ship *ship, int route, Handling handling);

/* A hint, over what the diagram's colours and signs mean. */
void ship_footer(Screen *screen, const char *hint);

/* Each is -1 for none. */
typedef struct RoutePick {
    int picked, pointed;
} RoutePick;

/* A button with a hotkey for each route. That of the plan, unless it is -1, says so. */
RoutePick ship_routes(Screen *screen, const Ship *ship, int selected, int planned);
