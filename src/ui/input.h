/* Events in, and what the client and the screens may ask about them. */
#pragma once

#include "ui/frame.h"

typedef enum UiEventKind {
    UI_EVENT_MOVE,
    UI_EVENT_LEAVE, /* the pointer has left the window */
    UI_EVENT_PRESS,
    UI_EVENT_RELEASE,
    UI_EVENT_WHEEL,
    UI_EVENT_KEY,         /* pressed or repeated */
    UI_EVENT_TEXT,        /* typed or pasted */
    UI_EVENT_COMPOSITION, /* all that an input method is composing; empty once it has ended */
    UI_EVENT_UNFOCUS,     /* the keyboard has gone to another window */
} UiEventKind;

typedef enum UiMouseButton { UI_MOUSE_LEFT, UI_MOUSE_RIGHT, UI_MOUSE_MIDDLE } UiMouseButton;

/* A key is one of these, or the lower-case ASCII character that names it, such as 'm' or ' '. */
enum {
    UI_KEY_TAB = 256,
    UI_KEY_ENTER,
    UI_KEY_ESCAPE,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_UP,
    UI_KEY_DOWN,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_F1, /* F2 is UI_KEY_F1 + 1, and so on to F12 */
};

/* Modifiers are added to a key with `|`, as in `UI_CTRL | 'z'`. */
enum {
    UI_SHIFT = 1 << 12,
    UI_CTRL = 1 << 13,
    UI_ALT = 1 << 14,
    UI_MODIFIERS = UI_SHIFT | UI_CTRL | UI_ALT,
};

typedef struct UiEvent {
    UiEventKind kind;
    Point at;             /* move, press, release and wheel */
    UiMouseButton button; /* press and release */
    int clicks;           /* press: 2 for the second of a double click */
    float wheel;          /* notches; positive is away from the user, and scrolls up */
    int key;              /* with its modifiers; for a press, the modifiers alone */
    const char *text;     /* UTF-8; copied */
    int caret;            /* composition: in characters, or -1 for the end */
    int clause;           /* composition: how many characters after the caret are being converted */
} UiEvent;

/* Queues an event. None is dropped or reordered. */
void ui_send(Ui *ui, UiEvent event);

/* True, once, if the key was pressed and no widget took it. Never true while a text field has the
 * focus, nor outside the topmost dialog or menu. */
bool ui_hotkey(Ui *ui, int key);

/* Lends the toolkit a table of the keys that the user has chosen, for screens to look up. It is
 * NULL at first. */
void ui_bind_keys(Ui *ui, const int *keys);
const int *ui_bound_keys(const Ui *ui);

/* Whether a dialog is taking every key, so that the client should keep none for itself. */
bool ui_wants_every_key(const Ui *ui);

/* Gives the keyboard focus to the widget just built. */
void ui_focus_last(Ui *ui);

/* Whether a text field has the focus, so that the client should send text events. */
bool ui_wants_text(const Ui *ui);

/* The caret of that field, for an input method to put its candidates by. */
Rect ui_caret(const Ui *ui);

/* Whether an input method has the keys, once the events that wait have been taken. */
bool ui_is_composing(const Ui *ui);

/* Whether the latest frame ended a composition, which the input method must then be told to drop.
 * Ask after every frame. */
bool ui_broke_composition(const Ui *ui);

/* What the latest frame cut or copied, for the clipboard, or NULL. Ask after every frame. */
const char *ui_copied_text(const Ui *ui);

typedef enum UiCursor { UI_CURSOR_ARROW, UI_CURSOR_HAND, UI_CURSOR_TEXT, UI_CURSOR_COUNT } UiCursor;

UiCursor ui_cursor(const Ui *ui);
