/* The player's preferences, which outlast a game, and the screen that changes them. */
#pragma once

#include "scene/quality.h"
#include "screens/exchange.h"
#include "screens/shortcuts.h"

typedef struct WindowSize {
    int width, height; /* both zero to take most of the desktop */
} WindowSize;

enum { LONGEST_MOD_SETTING = 8000 };

typedef struct Settings {
    bool full_screen;
    WindowSize window;
    int scale; /* per cent; zero to follow the window */
    Quality quality;
    bool has_quality; /* false until it is first measured or chosen */
    int music, cues;  /* volumes, per cent */
    bool color_blind, reduced_motion;
    char mods[LONGEST_MOD_SETTING + 1]; /* the names of those ticked, with commas between */
    Keymap keymap;
} Settings;

/* A zeroed one waits for no key. */
typedef struct Rebinding {
    bool waiting;
    Shortcut shortcut;
    Error refusal; /* of the key last pressed; empty before the first */
} Rebinding;

void screen_settings(Ui *ui, Settings *settings, Rebinding *rebinding, Request *request);

/* The panel of keys beside the other settings. */
void keys_panel(Ui *ui, Keymap *keymap, Rebinding *rebinding);
