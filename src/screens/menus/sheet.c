#include "screens/menus/sheet.h"

void menu_page_begin(Ui *ui)
{
    ui_column_begin(ui, (UiBox){.width = UI_GROW,
                                .height = UI_GROW,
                                .padding = UI_PAD_XY(UI_COLUMN_NARROW, UI_SPACE_XL),
                                .justify = UI_ALIGN_CENTER});
    /* Its height does not follow its content, so that nothing moves under the pointer. */
    ui_row_begin(ui, (UiBox){.height = UI_GROW_BETWEEN(0, UI_PANEL_PAGE - UI_COLUMN_NARROW),
                             .gap = UI_SPACE_L});
}

void menu_page_end(Ui *ui)
{
    ui_end(ui);
    ui_end(ui);
}

void menu_sheet_begin(Ui *ui, const char *name, const char *title, float width)
{
    ui_panel_begin(ui, (UiBox){name, .width = UI_FIXED(width), .height = UI_GROW,
                               .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_M});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", title);
    ui_scroll_begin(ui, (UiBox){"form", .height = UI_GROW, .gap = UI_SPACE_XS});
}

bool menu_sheet_end(Ui *ui, UiButton main, Request *request)
{
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Back"), "back", .hotkey = UI_KEY_ESCAPE}))
        request->kind = REQUEST_CLOSE;
    bool clicked = main.label && ui_button(ui, main);
    ui_end(ui);
    ui_end(ui);
    return clicked;
}
