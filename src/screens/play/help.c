#include "screens/play/help.h"

#include "prose/reign.h"

static const struct {
    const char *keys, *use;
} bindings[] = {
    {"1 to 9", "open a tab"},
    {"Enter", "ends the month"},
    {"Ctrl+Z", "undoes an order"},
    {"Ctrl+S, F5, F9", "save, quicksave, quickload"},
    {"Ctrl+K, /", "find anything"},
    {"F2", "opens the encyclopedia"},
    {"Alt+Left, Alt+Right", "go back and forward"},
    {"Arrows, +, \u2212, Home", "move the map"},
    {"Q, W, E, R, T", "pick a ship\u2019s route"},
    {"Tab", "reaches any control"},
    {"Escape", "closes, or opens the menu"},
};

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
    ui_end(ui);
    ui_leaf_begin(ui, "keys");
    ui_heading(ui, "Worlds");
    ui_paragraph(ui, UI_BODY, UI_PLAIN,
                 "Viceroys run the worlds, and you steer them by edict. A world\u2019s page names "
                 "its main problem, what the viceroy is doing, and what you could do.");
    ui_heading(ui, "Keys");
    for (int i = 0; i < COUNT_OF(bindings); i++)
        ui_value_row(ui, bindings[i].keys, UI_PLAIN, "%s", bindings[i].use);
    ui_end(ui);
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){"Encyclopedia", .icon = UI_ICON_FORWARD}))
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA});
    bool closed = ui_button(ui, (UiButton){"Close"});
    ui_end(ui);
    return closed;
}
