#include "screens/play/help.h"

#include "prose/realm/reign.h"

static void build_use(Ui *ui, const char *use, const Shortcut *shortcuts, int count)
{
    const char *keys = shortcut_key_name(ui, shortcuts[0]);
    for (int i = 1; i < count; i++)
        keys = ui_format(ui, "%s, %s", keys, shortcut_key_name(ui, shortcuts[i]));
    ui_value_row(ui, keys, UI_PLAIN, "%s", use);
}

#define KEYS(...) (const Shortcut[]){__VA_ARGS__}, COUNT_OF(((const Shortcut[]){__VA_ARGS__}))

static void build_keys(Ui *ui)
{
    ui_heading(ui, "%s", C_("keyboard", "Keys"));
    build_use(ui, C_("what keys do", "open a tab"),
              KEYS(SHORTCUT_MAP, SHORTCUT_WORLDS, SHORTCUT_HOUSES, SHORTCUT_COURT,
                   SHORTCUT_PROJECTS, SHORTCUT_RESEARCH, SHORTCUT_FORCES, SHORTCUT_TREASURY,
                   SHORTCUT_CHRONICLE, SHORTCUT_DIET));
    build_use(ui, C_("what keys do", "shows goods and prices"), KEYS(SHORTCUT_GOODS));
    build_use(ui, C_("what keys do", "end the month, advance"),
              KEYS(SHORTCUT_END_MONTH, SHORTCUT_ADVANCE));
    build_use(ui, C_("what keys do", "forecasts the order pointed at"), KEYS(SHORTCUT_FORECAST));
    build_use(ui, C_("what keys do", "undoes an order"), KEYS(SHORTCUT_UNDO));
    build_use(ui, C_("what keys do", "save, quicksave, quickload"),
              KEYS(SHORTCUT_SAVE, SHORTCUT_QUICKSAVE, SHORTCUT_QUICKLOAD));
    build_use(ui, C_("what keys do", "find anything, encyclopedia"),
              KEYS(SHORTCUT_FIND, SHORTCUT_FIND_TOO, SHORTCUT_ENCYCLOPEDIA));
    build_use(ui, C_("what keys do", "go back and forward"), KEYS(SHORTCUT_BACK, SHORTCUT_FORWARD));
    build_use(ui, C_("what keys do", "move the map"),
              KEYS(SHORTCUT_LEFT, SHORTCUT_RIGHT, SHORTCUT_UP, SHORTCUT_DOWN));
    build_use(ui, C_("what keys do", "zoom the map"),
              KEYS(SHORTCUT_ZOOM_IN, SHORTCUT_ZOOM_OUT, SHORTCUT_SHOW_ALL));
    build_use(ui, C_("what keys do", "pick a ship\u2019s route"),
              KEYS(SHORTCUT_ROUTE_0, SHORTCUT_ROUTE_1, SHORTCUT_ROUTE_2, SHORTCUT_ROUTE_3,
                   SHORTCUT_ROUTE_4));
    ui_value_row(ui, ui_key_name(ui_arena(ui), UI_KEY_TAB), UI_PLAIN, "%s",
                 C_("what keys do", "reaches any control"));
    ui_value_row(ui, ui_key_name(ui_arena(ui), UI_KEY_ESCAPE), UI_PLAIN, "%s",
                 C_("what keys do", "closes, or opens the menu"));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("Settings lists every key, and lets you change them."));
}

bool help_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_dialog_begin(ui, (UiDialog){"help", _("How to play"), UI_PANEL_PAGE});
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "reign");
    ui_heading(ui, "%s", _("Your reign"));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", goal_text(screen->teller));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", gale_text());
    ui_heading(ui, "%s", _("Orders"));
    ui_paragraph(
        ui, UI_BODY, UI_PLAIN, "%s",
        _("Each diamond on a button is an action point. An order waits until the month ends, and "
          "can be undone until then. Looking is free: point at any figure for its causes."));
    ui_heading(ui, "%s", _("Worlds"));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                 _("Viceroys run the worlds, and you steer them by edict. A world\u2019s page "
                   "names its main problem, what the viceroy is doing, and what you could do."));
    ui_end(ui);
    ui_leaf_begin(ui, "keys");
    build_keys(ui);
    ui_end(ui);
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Encyclopedia"), "encyclopedia", .icon = UI_ICON_FORWARD}))
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA});
    bool closed = ui_button(ui, (UiButton){_("Close"), "close"});
    ui_end(ui);
    return closed;
}
