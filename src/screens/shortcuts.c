#include "screens/shortcuts.h"

#include "ui/input.h"
#include "ui/key_name.h"

DEFINE_CHOICES(Shortcut, SHORTCUT_CHOICES);

#define FUNCTION_KEY(number) (UI_KEY_F1 + (number)-1)

static const ShortcutInfo shortcuts[Shortcut_COUNT] = {
    [SHORTCUT_END_MONTH] = {"End the month", UI_KEY_ENTER, .heading = "Ruling"},
    [SHORTCUT_ADVANCE] = {"Advance until needed", UI_SHIFT | UI_KEY_ENTER},
    [SHORTCUT_FORECAST] = {"Forecast an order", 'f'},
    [SHORTCUT_UNDO] = {"Undo an order", UI_CTRL | 'z', .repeats = true},
    [SHORTCUT_SAVE] = {"Save", UI_CTRL | 's'},
    [SHORTCUT_QUICKSAVE] = {"Quicksave", FUNCTION_KEY(5)},
    [SHORTCUT_QUICKLOAD] = {"Quickload", FUNCTION_KEY(9)},
    [SHORTCUT_HELP] = {"How to play", FUNCTION_KEY(1)},
    [SHORTCUT_FIND] = {"Find anything", UI_CTRL | 'k'},
    [SHORTCUT_FIND_TOO] = {"Find anything, by another key", '/'},
    [SHORTCUT_ENCYCLOPEDIA] = {"Encyclopedia", FUNCTION_KEY(2)},

    [SHORTCUT_BACK] = {"Go back", UI_ALT | UI_KEY_LEFT, .repeats = true, .heading = "Pages"},
    [SHORTCUT_FORWARD] = {"Go forward", UI_ALT | UI_KEY_RIGHT, .repeats = true},
    [SHORTCUT_MAP] = {"Map", '1'},
    [SHORTCUT_WORLDS] = {"Worlds", '2'},
    [SHORTCUT_HOUSES] = {"Houses", '3'},
    [SHORTCUT_COURT] = {"Court", '4'},
    [SHORTCUT_PROJECTS] = {"Projects", '5'},
    [SHORTCUT_RESEARCH] = {"Research", '6'},
    [SHORTCUT_FORCES] = {"Forces", '7'},
    [SHORTCUT_TREASURY] = {"Treasury", '8'},
    [SHORTCUT_CHRONICLE] = {"Chronicle", '9'},

    [SHORTCUT_LEFT] = {"Left, or the round before", UI_KEY_LEFT, .repeats = true,
                       .heading = "The view"},
    [SHORTCUT_RIGHT] = {"Right, or the next round", UI_KEY_RIGHT, .repeats = true},
    [SHORTCUT_UP] = {"Up", UI_KEY_UP, .repeats = true},
    [SHORTCUT_DOWN] = {"Down", UI_KEY_DOWN, .repeats = true},
    [SHORTCUT_ZOOM_IN] = {"Zoom in", '+', .repeats = true},
    [SHORTCUT_ZOOM_OUT] = {"Zoom out", '-', .repeats = true},
    [SHORTCUT_SHOW_ALL] = {"Show the whole realm or system", UI_KEY_HOME},
    [SHORTCUT_NEXT_BODY] = {"Visit the next body", UI_KEY_PAGE_DOWN, .repeats = true},
    [SHORTCUT_PREVIOUS_BODY] = {"Visit the body before", UI_KEY_PAGE_UP, .repeats = true},
    [SHORTCUT_FULL_SCREEN] = {"Full screen", FUNCTION_KEY(11)},
    [SHORTCUT_SCREENSHOT] = {"Take a screenshot", FUNCTION_KEY(12)},

    [SHORTCUT_ROUTE_0] = {"Route 0", 'q', .heading = "Ships"},
    [SHORTCUT_ROUTE_1] = {"Route 1", 'w'},
    [SHORTCUT_ROUTE_2] = {"Route 2", 'e'},
    [SHORTCUT_ROUTE_3] = {"Route 3", 'r'},
    [SHORTCUT_ROUTE_4] = {"Route 4", 't'},
    [SHORTCUT_MARK_TOOL] = {"Mark modules", 'a'},
    [SHORTCUT_MOVE_TOOL] = {"Move modules", 's'},
    [SHORTCUT_CONDUIT_TOOL] = {"Lay conduits", 'd'},
    [SHORTCUT_FIGHT_ROUND] = {"Fight a round", 'x', .repeats = true},
    [SHORTCUT_RUN] = {"Run or pause a fight", ' '},
    [SHORTCUT_FIGHT_AGAIN] = {"Begin a trial again", 'g'},

    [SHORTCUT_EARLIER] = {"A month earlier", ',', .repeats = true, .heading = "Looking back"},
    [SHORTCUT_LATER] = {"A month later", '.', .repeats = true},
};

ShortcutInfo shortcut_info(Shortcut shortcut)
{
    return shortcuts[shortcut];
}

Keymap keymap_usual(void)
{
    Keymap keymap;
    EACH_CHOICE(Shortcut, shortcut)
        keymap.keys[shortcut] = shortcuts[shortcut].usual_key;
    return keymap;
}

int keymap_find(const Keymap *keymap, int key)
{
    EACH_CHOICE(Shortcut, shortcut)
        if (keymap->keys[shortcut] == key)
            return (int)shortcut;
    return -1;
}

bool keymap_allows(const Keymap *keymap, Shortcut shortcut, int key, Error *error)
{
    if ((key & ~UI_MODIFIERS) == UI_KEY_TAB)
        return error_set(error, "Tab is kept for moving between controls");
    if (key == UI_KEY_ESCAPE)
        return error_set(error, "Escape is kept for closing things and for the menu");
    EACH_CHOICE(Shortcut, other)
        if (other != shortcut && keymap->keys[other] == key) {
            Arena arena = {0};
            error_set(error, "%s is already the key for \u201C%s\u201D", ui_key_name(&arena, key),
                      shortcuts[other].label);
            arena_free(&arena);
            return false;
        }
    return true;
}

static int key_of(const Ui *ui, Shortcut shortcut)
{
    const int *bound = ui_bound_keys(ui);
    return bound ? bound[shortcut] : shortcuts[shortcut].usual_key;
}

bool shortcut_pressed(Ui *ui, Shortcut shortcut)
{
    return ui_hotkey(ui, key_of(ui, shortcut));
}

const char *shortcut_key_name(Ui *ui, Shortcut shortcut)
{
    return ui_key_name(ui_arena(ui), key_of(ui, shortcut));
}

const char *shortcut_hint(Ui *ui, Shortcut shortcut, const char *words)
{
    return ui_format(ui, "%s (%s)", words, shortcut_key_name(ui, shortcut));
}

bool shortcut_button(Ui *ui, Shortcut shortcut, UiButton button)
{
    button.hotkey = key_of(ui, shortcut);
    button.tooltip =
        shortcut_hint(ui, shortcut, button.tooltip ? button.tooltip : shortcuts[shortcut].label);
    return ui_button(ui, button);
}
