/* The latest finished frame as a tree, for tests and tools. Nodes last until the next frame ends.
 *
 * A node's path is the names of its ancestors and its own, joined by slashes.
 */
#pragma once

#include "base/text.h"
#include "ui/box.h"

typedef uint64_t UiId;

typedef enum UiRole {
    UI_ROLE_BOX,
    UI_ROLE_PANEL,
    UI_ROLE_TEXT,
    UI_ROLE_LINK,
    UI_ROLE_BUTTON,
    UI_ROLE_TAB,
    UI_ROLE_CHECKBOX,
    UI_ROLE_DROP_DOWN,
    UI_ROLE_MENU,
    UI_ROLE_OPTION,
    UI_ROLE_TEXT_FIELD,
    UI_ROLE_SLIDER,
    UI_ROLE_SCROLLBAR,
    UI_ROLE_TABLE,
    UI_ROLE_ROW,
    UI_ROLE_GAUGE,
    UI_ROLE_CHART,
    UI_ROLE_PICTURE,
    UI_ROLE_CANVAS,
    UI_ROLE_TOOLTIP,
    UI_ROLE_DIALOG,
    UI_ROLE_COUNT,
} UiRole;

/* From back to front. */
typedef enum UiLayer {
    UI_LAYER_BASE,
    UI_LAYER_DIALOG,
    UI_LAYER_MENU,
    UI_LAYER_TOOLTIP,
    UI_LAYER_COUNT,
} UiLayer;

typedef enum UiPlacement {
    UI_PLACED_IN_FLOW,
    UI_PLACED_ANCHORED,
    UI_PLACED_FLOATING,
    UI_PLACED_IN_TEXT,   /* a link */
    UI_PLACED_IN_GUTTER, /* a scrollbar */
    /* Popups, which stand free of their parent's bounds, on a layer above it. */
    UI_PLACED_OVER_WINDOW,
    UI_PLACED_BELOW,
    UI_PLACED_BESIDE,
} UiPlacement;

typedef struct UiNode UiNode;
typedef struct UiTypeset UiTypeset;
typedef struct UiPainter UiPainter;

/* Lengths along one axis, padding included. */
typedef struct UiExtent {
    float least, wanted, given;
} UiExtent;

struct UiNode {
    UiId id;
    UiRole role;
    UiBox box;         /* as built, with its name */
    const char *label; /* the words or value that it shows by itself, in full, or NULL */
    Rect rect;
    Rect clip; /* outside which it is not seen */
    UiNode *parent, *first_child, *last_child, *next;

    UiPlacement placement;
    UiLayer layer;
    bool interactive; /* takes clicks, unless disabled */
    bool focusable, has_tooltip, elided;
    bool duplicate; /* its name and key, or an ancestor's, were taken */
    bool passive;   /* a popup that the pointer passes through */
    bool modal;     /* a popup that shuts out all beneath it */
    float scroll, scroll_limit;
    float unbuilt_above, unbuilt_below; /* the height of a table's rows out of view */
    uint64_t link;

    /* The rest is the toolkit's own. */
    int child_count;
    bool horizontal, starts_line;
    bool grips;    /* follows the pointer while it is pressed */
    bool unlit;    /* shows hovering and selection in its own way */
    bool untabbed; /* Tab passes over it and all within it */
    bool watched;  /* was built from its last rectangle, so a change makes the frame stale */
    unsigned keys; /* the KeyClaims that it makes while it has the focus */
    float margin_above, margin_below; /* the least room between it and its neighbours in a column */
    float drop;                       /* below the top of a row, to reach its baseline */
    UiExtent extent[2];
    UiTypeset *text;
    void (*paint)(UiPainter *painter, const UiNode *node);
    const void *paint_data;
};

typedef SPAN(UiNode *) UiNodes;

/* In the order built, so the root is first. Empty before the first frame. */
UiNodes ui_nodes(const Ui *ui);

/* What it adds to a path: its name, or else its label, or else NULL. */
const char *ui_node_step(const UiNode *node);

/* The first node whose path is `path`, or ends with a slash and `path`; or NULL. Any step may be a
 * label. What is in the topmost dialog or menu is preferred. */
const UiNode *ui_find(const Ui *ui, const char *path);

/* What the pointer would meet at a point, or NULL. */
const UiNode *ui_node_at(const Ui *ui, Point point);

/* What a click at a point would go to, or NULL. */
const UiNode *ui_target_at(const Ui *ui, Point point);

/* These may be NULL too. */
const UiNode *ui_focused(const Ui *ui);
const UiNode *ui_top_modal(const Ui *ui);

/* Whether `node` is `ancestor` or lies under it. */
bool ui_node_is_within(const UiNode *node, const UiNode *ancestor);
bool ui_node_is_popup(const UiNode *node);

/* The parent, or NULL for a popup: the way up through what holds a node on screen. */
UiNode *ui_node_container(const UiNode *node);

/* The outermost container: a popup, or the root. */
const UiNode *ui_node_top(const UiNode *node);

/* The rectangle within the padding. */
Rect ui_node_inner(const UiNode *node);

/* The part that is in view. */
Rect ui_node_visible(const UiNode *node);

/* Appends the path. An unnamed node ends it with its role, in brackets. */
void ui_node_path(const UiNode *node, Text *out);

/* Appends the labels of the node and of all within it but popups, with a space between them. */
void ui_node_words(const UiNode *node, Text *out);

/* Appends a line for each node with a name, a label or a use: path, role, rectangle and label, then
 * whichever of "selected", "disabled" and "typing" holds. */
void ui_dump(const Ui *ui, Text *out);

/* Both take effect in the next frame. */
void ui_scroll_into_view(Ui *ui, const UiNode *node);
void ui_scroll_to(Ui *ui, const UiNode *scroller, float offset);
