/* A board of square cells over a picture, with parts in the cells and currents running between. */
#pragma once

#include "ui/picture.h"

enum { UI_TRACE_LANES = 2, UI_BOARD_LAYERS = 3 };

/* A pipe between two cells that touch. Cells are counted along each row in turn. */
typedef struct UiTrace {
    int from, to;
    bool thick;
    float currents[UI_TRACE_LANES]; /* from -1 to 1; a negative one runs backwards */
} UiTrace;

typedef struct UiCircuit {
    const char *name;
    int columns, rows;
    UiCutout layers[UI_BOARD_LAYERS]; /* SVG, behind it all, that must last for the frame */
    UiPadding margins;                /* by which the layers reach beyond the cells, in cells */
    SPAN(UiTrace) traces;             /* they must last for the frame */
    Color lanes[UI_TRACE_LANES];
    float seconds; /* moves the currents */
} UiCircuit;

/* Where the cells lie. */
typedef struct UiBoard {
    Point corner;
    float pitch;
    int columns;
} UiBoard;

/* Takes the spare room of the open box. Closed by ui_end(). */
UiBoard ui_circuit_begin(Ui *ui, UiCircuit circuit);

/* With a picture it is a block, with only a reading a junction, and otherwise an empty socket. */
typedef struct UiPart {
    const char *svg;
    const char *label; /* left out of a block that is too small for it */
    const char *reading;
    Color ink, reading_ink;
    Color rim; /* optional; also the colour of the badge */
    UiIcon badge;
    float level;       /* a bar along the foot, from 0 to 1 */
    bool dragged_only; /* a click does not pick its cargo up */
} UiPart;

/* The box gives its name and what it answers to. A tooltip may follow. */
UiResponse ui_circuit_part(Ui *ui, UiBoard board, int cell, UiBox box, UiPart part);
