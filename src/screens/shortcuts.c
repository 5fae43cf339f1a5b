#include "screens/shortcuts.h"

#include "ui/input.h"
#include "ui/key_name.h"

DEFINE_CHOICES(Shortcut, SHORTCUT_CHOICES);

#define FUNCTION_KEY(number) (UI_KEY_F1 + (number)-1)

static const ShortcutInfo shortcuts[Shortcut_COUNT] = {
    [SHORTCUT_END_MONTH] = {N_("End the month"), UI_KEY_ENTER, .heading = N_("Ruling")},
    [SHORTCUT_ADVANCE] = {N_("Advance until needed"), UI_SHIFT | UI_KEY_ENTER},
    [SHORTCUT_FORECAST] = {N_("Forecast an order"), 'f'},
    [SHORTCUT_UNDO] = {N_("Undo an order"), UI_CTRL | 'z', .repeats = true},
    [SHORTCUT_SAVE] = {NC_("verb", "Save"), UI_CTRL | 's'},
    [SHORTCUT_QUICKSAVE] = {N_("Quicksave"), FUNCTION_KEY(5)},
    [SHORTCUT_QUICKLOAD] = {N_("Quickload"), FUNCTION_KEY(9)},
    [SHORTCUT_HELP] = {N_("How to play"), FUNCTION_KEY(1)},
    [SHORTCUT_FIND] = {N_("Find anything"), UI_CTRL | 'k'},
    [SHORTCUT_FIND_TOO] = {N_("Find anything, by another key"), '/'},
    [SHORTCUT_ENCYCLOPEDIA] = {N_("Encyclopedia"), FUNCTION_KEY(2)},

    [SHORTCUT_BACK] = {N_("Go back"), UI_ALT | UI_KEY_LEFT, .repeats = true,
                       .heading = N_("Pages")},
    [SHORTCUT_FORWARD] = {N_("Go forward"), UI_ALT | UI_KEY_RIGHT, .repeats = true},
    [SHORTCUT_MAP] = {N_("Map"), '1'},
    [SHORTCUT_WORLDS] = {N_("Worlds"), '2'},
    [SHORTCUT_HOUSES] = {N_("Houses"), '3'},
    [SHORTCUT_COURT] = {N_("Court"), '4'},
    [SHORTCUT_PROJECTS] = {N_("Projects"), '5'},
    [SHORTCUT_RESEARCH] = {N_("Research"), '6'},
    [SHORTCUT_FORCES] = {N_("Forces"), '7'},
    [SHORTCUT_TREASURY] = {N_("Treasury"), '8'},
    [SHORTCUT_CHRONICLE] = {N_("Chronicle"), '9'},
    [SHORTCUT_DIET] = {N_("Diet"), '0'},
    [SHORTCUT_GOODS] = {N_("Goods"), FUNCTION_KEY(3)},

    [SHORTCUT_LEFT] = {N_("Left, or the round before"), UI_KEY_LEFT, .repeats = true,
                       .heading = N_("The view")},
    [SHORTCUT_RIGHT] = {N_("Right, or the next round"), UI_KEY_RIGHT, .repeats = true},
    [SHORTCUT_UP] = {NC_("direction", "Up"), UI_KEY_UP, .repeats = true},
    [SHORTCUT_DOWN] = {NC_("direction", "Down"), UI_KEY_DOWN, .repeats = true},
    [SHORTCUT_ZOOM_IN] = {N_("Zoom in"), '+', .repeats = true},
    [SHORTCUT_ZOOM_OUT] = {N_("Zoom out"), '-', .repeats = true},
    [SHORTCUT_SHOW_ALL] = {N_("Show the whole realm or system"), UI_KEY_HOME},
    [SHORTCUT_NEXT_BODY] = {N_("Visit the next body"), UI_KEY_PAGE_DOWN, .repeats = true},
    [SHORTCUT_PREVIOUS_BODY] = {N_("Visit the body before"), UI_KEY_PAGE_UP, .repeats = true},
    [SHORTCUT_FREE_FLIGHT] = {N_("Fly freely in the atlas"), 'v'},
    [SHORTCUT_FULL_SCREEN] = {N_("Full screen"), FUNCTION_KEY(11)},
    [SHORTCUT_SCREENSHOT] = {N_("Take a screenshot"), FUNCTION_KEY(12)},

    [SHORTCUT_ROUTE_0] = {N_("Route 0"), 'q', .heading = N_("Ships")},
    [SHORTCUT_ROUTE_1] = {N_("Route 1"), 'w'},
    [SHORTCUT_ROUTE_2] = {N_("Route 2"), 'e'},
    [SHORTCUT_ROUTE_3] = {N_("Route 3"), 'r'},
    [SHORTCUT_ROUTE_4] = {N_("Route 4"), 't'},
    [SHORTCUT_MARK_TOOL] = {N_("Mark modules"), 'a'},
    [SHORTCUT_MOVE_TOOL] = {N_("Move modules"), 's'},
    [SHORTCUT_CONDUIT_TOOL] = {N_("Lay conduits"), 'd'},
    [SHORTCUT_FIGHT_ROUND] = {N_("Fight a round"), 'x', .repeats = true},
    [SHORTCUT_RUN] = {N_("Run or pause a fight"), ' '},
    [SHORTCUT_FIGHT_AGAIN] = {N_("Begin a trial again"), 'g'},

    [SHORTCUT_EARLIER] = {N_("A month earlier"), ',', .repeats = true,
                          .heading = N_("Looking back")},
    [SHORTCUT_LATER] = {N_("A month later"), '.', .repeats = true},
};

ShortcutInfo shortcut_info(Shortcut shortcut)
{
    ShortcutInfo info = shortcuts[shortcut];
    info.label = _(info.label);
    info.heading = info.heading ? _(info.heading) : NULL;
    return info;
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
        return FAIL(error, "Tab is kept for moving between controls");
    if (key == UI_KEY_ESCAPE)
        return FAIL(error, "Escape is kept for closing things and for the menu");
    EACH_CHOICE(Shortcut, other)
        if (other != shortcut && keymap->keys[other] == key) {
            Arena arena = {0};
            FAIL(error, "{key} is already the key for \u201C{action}\u201D",
                 {"key", ui_key_name(&arena, key)}, {"action", shortcut_info(other).label});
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
    button.tooltip = shortcut_hint(ui, shortcut,
                                   button.tooltip ? button.tooltip : shortcut_info(shortcut).label);
    return ui_button(ui, button);
}
