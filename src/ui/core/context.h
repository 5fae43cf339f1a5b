/* The toolkit's state, for its own files only.
 *
 * Two trees take turns. Events are resolved against the one that is shown, before the next is
 * built, so a widget learns what happened to it by comparing ids.
 */
#pragma once

#include "ui/core/id_map.h"
#include "ui/input.h"
#include "ui/rect.h"
#include "ui/tree.h"

typedef ARRAY(UiNode *) NodeArray;

typedef struct Tree {
    Arena arena;
    NodeArray nodes;   /* in the order built */
    NodeArray popups;  /* likewise */
    NodeArray stacked; /* from back to front */
    IdMap by_id;
    const UiNode *modal; /* the topmost */
} Tree;

typedef struct Queue {
    ARRAY(UiEvent) events;
    int taken;
    Arena texts;
} Queue;

/* What one frame's event did. */
typedef struct FrameResult {
    UiId pressed, clicked, right_clicked, dropped_on, dismissed;
    UiId wheeled, dragged; /* canvases */
    UiId keyed;            /* the widget that takes `key` or `text` */
    int clicks, key, hotkey;
    float wheel;
    Point drag;
    const char *text, *copied;
    bool followed, broke_composition;
    uint64_t link;
    UiCargo cargo;
} FrameResult;

typedef struct Pointer {
    Point at, pressed_at;
    bool present, down, dragging;
    UiMouseButton button;
    int clicks, modifiers;
    UiId held;
    const UiNode *over; /* in the shown tree */
    float grip;         /* where along a scrollbar's thumb it took hold */
} Pointer;

typedef struct Focus {
    UiId id;
    UiId earlier; /* before this frame was built */
    bool visible; /* since the keyboard was last used */
    bool assumed; /* given by a dialog as it opened, not by the user */
    UiId reveal;  /* to scroll into view once it is laid out */
} Focus;

/* Tooltips are known by their owners. Those around the innermost are open too. */
typedef struct Hover {
    UiId open, wanted;
    UiId used; /* what was clicked, which keeps its tooltip shut until the pointer leaves */
    double wanted_since, strayed_since;
    bool strayed, follows_focus;
} Hover;

typedef struct Carry {
    UiCargo cargo;
    Text label;
    UiId source;
} Carry;

/* The state of the one text field that has the focus. Offsets are in bytes. */
typedef struct Editor {
    UiId field;
    int caret, anchor;
    float scroll;
    Rect caret_rect; /* as last painted */
    bool overflowed; /* it has had no room for something, and none has been made since */
} Editor;

/* What an input method is composing. It stands in for the selection until it is typed. */
typedef struct Composition {
    UiId field;
    Text text;
    int caret, clause_end; /* in bytes */
    Text kept; /* what was typed on the input method's behalf, if nothing has been since */
} Composition;

typedef struct RowOrder {
    ARRAY(int) rows;
    uint64_t stamp; /* of all that it was worked out from */
} RowOrder;

/* What is kept about a widget even while it is not built. */
typedef struct Memory {
    float scroll;
    UiId return_focus;
    int cursor;
    int sort_column; /* counted from 1 */
    bool reversed;
    RowOrder order;
} Memory;

struct Ui {
    TextMeasure measure;
    IdMap widths, memories;
    UiFrame frame;
    Palette palette;
    const int *bound_keys;
    Tree trees[2];
    Tree *building, *shown;
    UiNode *open, *last;
    ARRAY(DrawCommand) commands;

    Queue queue;
    bool unsettled;
    int settling_frames;

    FrameResult now;
    Pointer pointer;
    Focus focus;
    Hover hover;
    Carry carry;
    Editor editor;
    Composition composition;
    UiId open_menu; /* its drop-down */
};

/* The keys that a focused widget takes for itself. */
typedef enum KeyClaims {
    CLAIM_SIDEWAYS = 1, /* Left, Right, Home and End */
    CLAIM_UPRIGHT = 2,  /* Up, Down, Home, End and the page keys */
    CLAIM_TEXT = 4,     /* all but Tab, Escape, Up and Down */
    CLAIM_ALL = 8,      /* of a dialog, wherever the focus is: all but Escape */
} KeyClaims;

/* Adds a column to the open node and opens it, until ui_end(). */
UiNode *node_open(Ui *ui, UiRole role, UiBox box);
UiNode *node_open_row(Ui *ui, UiRole role, UiBox box);
UiNode *node_open_popup(Ui *ui, UiRole role, UiBox box, UiLayer layer, UiPlacement placement);

/* Adds a node without children. */
UiNode *node_add(Ui *ui, UiRole role, UiBox box);

/* Has `paint` draw the node, given a copy of `data`. */
void node_set_painter(Ui *ui, UiNode *node, void (*paint)(UiPainter *, const UiNode *),
                      const void *data, size_t size);

/* The node with that id in the shown tree, or NULL. */
const UiNode *node_shown(const Ui *ui, UiId id);

UiResponse node_response(const Ui *ui, const UiNode *node);

/* The key that the node takes in this frame, or zero. */
int node_key(const Ui *ui, const UiNode *node);

/* Zeroed at first, and never moved. */
Memory *node_memory(Ui *ui, UiId id);

/* `size`, or `fallback` if the caller left it automatic. */
UiSize size_or(UiSize size, UiSize fallback);

/* Sets `string` from the calling function's format and the arguments after it. */
#define FORMAT_INTO(string, ui, format)                            \
    do {                                                           \
        va_list arguments;                                         \
        va_start(arguments, format);                               \
        (string) = arena_vprintf(ui_arena(ui), format, arguments); \
        va_end(arguments);                                         \
    } while (0)
