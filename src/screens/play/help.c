#include "screens/play/help.h"

#include "prose/reign.h"

static void build_keys(Ui *ui)
{
    static const struct {
        Shortcut first, last;
        const char *use;
    } rows[] = {
        {SHORTCUT_MAP, SHORTCUT_CHRONICLE, "open a tab"},
        {SHORTCUT_END_MONTH, SHORTCUT_ADVANCE, "end the month, advance"},
        {SHORTCUT_FORECAST, SHORTCUT_FORECAST, "forecasts the order pointed at"},
        {SHORTCUT_UNDO, SHORTCUT_UNDO, "undoes an order"},
        {SHORTCUT_SAVE, SHORTCUT_QUICKLOAD, "save, quicksave, quickload"},
        {SHORTCUT_FIND, SHORTCUT_ENCYCLOPEDIA, "find anything, encyclopedia"},
        {SHORTCUT_BACK, SHORTCUT_FORWARD, "go back and forward"},
        {SHORTCUT_LEFT, SHORTCUT_DOWN, "move the map"},
        {SHORTCUT_ZOOM_IN, SHORTCUT_SHOW_ALL, "zoom it"},
        {SHORTCUT_ROUTE_0, SHORTCUT_ROUTE_4, "pick a ship\u2019s route"},
    };
    ui_heading(ui, "Keys");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *keys = shortcut_key_name(ui, rows[i].first);
        for (Shortcut next = rows[i].first + 1; next <= rows[i].last; next++)
            keys = ui_format(ui, "%s, %s", keys, shortcut_key_name(ui, next));
        ui_value_row(ui, keys, UI_PLAIN, "%s", rows[i].use);
    }
    ui_value_row(ui, "Tab", UI_PLAIN, "reaches any control");
    ui_value_row(ui, "Escape", UI_PLAIN, "closes, or opens the menu");
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "Settings lists every key, and lets you change them.");
}

bool help_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_dialog_begin(ui, (UiDialog){"help", "How to play", UI_PANEL_PAGE});
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "reign");
    ui_heading(ui, "Your reign");
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", goal_text(screen->teller));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", gale_text());
    ui_heading(ui, "Orders");
    ui_paragraph(
        ui, UI_BODY, UI_PLAIN,
        "Each diamond on a button is an action point. An order waits until the month ends, and can "
        "be undone until then. Looking is free: point at any figure for its causes.");
    ui_heading(ui, "Worlds");
    ui_paragraph(ui, UI_BODY, UI_PLAIN,
                 "Viceroys run the worlds, and you steer them by edict. A world\u2019s page names "
                 "its main problem, what the viceroy is doing, and what you could do.");
    ui_end(ui);
    ui_leaf_begin(ui, "keys");
    build_keys(ui);
    ui_end(ui);
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){"Encyclopedia", .icon = UI_ICON_FORWARD}))
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA});
    bool closed = ui_button(ui, (UiButton){"Close"});
    ui_end(ui);
    return closed;
}
