/* The things that a key does, each by a name, so that the player may choose the key. */
#pragma once

#include "base/error.h"
#include "base/field.h"
#include "ui/button.h"

/* The settings list them in this order, each under the last heading above it. */
#define SHORTCUT_CHOICES(X)                    \
    X(SHORTCUT_END_MONTH, "end_month")         \
    X(SHORTCUT_ADVANCE, "advance")             \
    X(SHORTCUT_FORECAST, "forecast")           \
    X(SHORTCUT_UNDO, "undo")                   \
    X(SHORTCUT_SAVE, "save")                   \
    X(SHORTCUT_QUICKSAVE, "quicksave")         \
    X(SHORTCUT_QUICKLOAD, "quickload")         \
    X(SHORTCUT_HELP, "help")                   \
    X(SHORTCUT_FIND, "find")                   \
    X(SHORTCUT_FIND_TOO, "find_too")           \
    X(SHORTCUT_ENCYCLOPEDIA, "encyclopedia")   \
    X(SHORTCUT_BACK, "back")                   \
    X(SHORTCUT_FORWARD, "forward")             \
    X(SHORTCUT_MAP, "map")                     \
    X(SHORTCUT_WORLDS, "worlds")               \
    X(SHORTCUT_HOUSES, "houses")               \
    X(SHORTCUT_COURT, "court")                 \
    X(SHORTCUT_PROJECTS, "projects")           \
    X(SHORTCUT_RESEARCH, "research")           \
    X(SHORTCUT_FORCES, "forces")               \
    X(SHORTCUT_TREASURY, "treasury")           \
    X(SHORTCUT_CHRONICLE, "chronicle")         \
    X(SHORTCUT_DIET, "diet")                   \
    X(SHORTCUT_GOODS, "goods")                 \
    X(SHORTCUT_LEFT, "left")                   \
    X(SHORTCUT_RIGHT, "right")                 \
    X(SHORTCUT_UP, "up")                       \
    X(SHORTCUT_DOWN, "down")                   \
    X(SHORTCUT_ZOOM_IN, "zoom_in")             \
    X(SHORTCUT_ZOOM_OUT, "zoom_out")           \
    X(SHORTCUT_SHOW_ALL, "show_all")           \
    X(SHORTCUT_NEXT_BODY, "next_body")         \
    X(SHORTCUT_PREVIOUS_BODY, "previous_body") \
    X(SHORTCUT_FREE_FLIGHT, "free_flight")     \
    X(SHORTCUT_FULL_SCREEN, "full_screen")     \
    X(SHORTCUT_SCREENSHOT, "screenshot")       \
    X(SHORTCUT_ROUTE_0, "route_0")             \
    X(SHORTCUT_ROUTE_1, "route_1")             \
    X(SHORTCUT_ROUTE_2, "route_2")             \
    X(SHORTCUT_ROUTE_3, "route_3")             \
    X(SHORTCUT_ROUTE_4, "route_4")             \
    X(SHORTCUT_MARK_TOOL, "mark_tool")         \
    X(SHORTCUT_MOVE_TOOL, "move_tool")         \
    X(SHORTCUT_CONDUIT_TOOL, "conduit_tool")   \
    X(SHORTCUT_FIGHT_ROUND, "fight_round")     \
    X(SHORTCUT_RUN, "run")                     \
    X(SHORTCUT_FIGHT_AGAIN, "fight_again")     \
    X(SHORTCUT_EARLIER, "month_earlier")       \
    X(SHORTCUT_LATER, "month_later")
DECLARE_CHOICES(Shortcut, SHORTCUT_CHOICES);

typedef struct ShortcutInfo {
    const char *label;
    int usual_key;
    bool repeats;        /* while its key is held */
    const char *heading; /* of the group that it begins; or NULL */
} ShortcutInfo;

/* Its words are translated. */
ShortcutInfo shortcut_info(Shortcut shortcut);

/* Every shortcut has a key, and no two have the same. */
typedef struct Keymap {
    int keys[Shortcut_COUNT];
} Keymap;

Keymap keymap_usual(void);

/* The shortcut that has this key, or -1. */
int keymap_find(const Keymap *keymap, int key);

/* False, with the reason, if the key is another shortcut's or one that the toolkit needs. */
bool keymap_allows(const Keymap *keymap, Shortcut shortcut, int key, Error *error);

/* These follow the keymap last given to ui_bind_keys(), or else the usual one. What they return
 * lasts for the frame. */

/* As ui_hotkey(). */
bool shortcut_pressed(Ui *ui, Shortcut shortcut);

const char *shortcut_key_name(Ui *ui, Shortcut shortcut);

/* "Back (Alt+Left)". */
const char *shortcut_hint(Ui *ui, Shortcut shortcut, const char *words);

/* As ui_button(), but the key presses it too, and its tooltip says so. */
bool shortcut_button(Ui *ui, Shortcut shortcut, UiButton button);
