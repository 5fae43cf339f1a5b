/* Drives a screen as a user would, with real events, and fails the running test if it cannot.
 *
 * A `path` is a name or the end of a path, as for ui_find(). Every action builds frames until
 * nothing is stale. Nodes last until the next action; strings last as long as the script.
 */
#pragma once

#include "ui/ui.h"

typedef struct ScriptSetup {
    void (*build)(Ui *ui, void *context); /* called within each frame */
    void *context;
    TextMeasure measure; /* script_even_measure() unless set */
    UiFrame frame;       /* 1280 by 720 unless set */
} ScriptSetup;

typedef struct Script {
    ScriptSetup setup;
    Ui *ui;
    DrawList drawn;     /* the latest frame */
    const char *copied; /* the clipboard, or NULL */
    Arena strings;
} Script;

/* Needs no fonts: every character is half an em wide. */
TextMeasure script_even_measure(void);

Script *script_new(ScriptSetup setup);
void script_free(Script *script);

/* Builds again, after the test has changed the screen's state or called ui_send() itself. */
void script_settle(Script *script);
void script_wait(Script *script, double seconds);
void script_resize(Script *script, float width, float height, float scale);

/* Whether it is built now. */
bool script_has(Script *script, const char *path);

/* Pages through tables for a row that is not built. Fails if there is no such widget. */
const UiNode *script_find(Script *script, const char *path);

/* NULL if it is not built now. */
const UiNode *script_node(const Script *script, UiId id);

/* The labels of a widget and all that is in it, with spaces between them. */
const char *script_words(Script *script, const char *path);

/* Whether any label holds these words. */
bool script_shows(Script *script, const char *words);

/* Whether this SVG document is in the draw list. */
bool script_draws(const Script *script, const char *svg);

const char *script_dump(Script *script);

/* Scrolls the widget into view and finds a point at which the pointer meets it. Returns NULL, or
 * what is in the way. */
const char *script_try_reach(Script *script, const char *path, Point *point);

/* The same, but fails if something is. */
Point script_reach(Script *script, const char *path);

/* These three also fail if the widget is disabled or takes no clicks. */
void script_click(Script *script, const char *path);
void script_double_click(Script *script, const char *path);
void script_right_click(Script *script, const char *path);

void script_click_at(Script *script, Point point);
void script_move_to(Script *script, Point point);

/* Leaves the pointer there until tooltips have opened or closed. */
void script_rest_at(Script *script, Point point);

/* Rests the pointer on the widget until its tooltip, if it has one, is open at "PATH/tooltip". */
void script_hover(Script *script, const char *path);

void script_drag(Script *script, const char *from, const char *to);
void script_drag_between(Script *script, Point from, Point to);
void script_wheel(Script *script, const char *path, float notches);

/* A key with its modifiers, such as `UI_SHIFT | UI_KEY_TAB`. */
void script_key(Script *script, int key);

/* Sends each letter as a keyboard does: its key, if it has one, and then its text. */
void script_type(Script *script, const char *text);
void script_paste(Script *script, const char *text);

/* Presses Tab until the widget has the focus. Fails if it never does. */
void script_tab_to(Script *script, const char *path);

/* Fails with the audit's report if the layout has a fault. */
void script_audit(Script *script);

/* Clicks, drags, scrolls and types at random. The same seed does the same things. */
void script_wander(Script *script, uint64_t seed, int steps);
