#include "ui/dialog.h"

#include "ui/core/context.h"
#include "ui/text.h"

#include <assert.h>

static const Color VEIL = 0x03050ab0U;

void ui_dialog_begin(Ui *ui, UiDialog dialog)
{
    assert(dialog.name);
    Rect window = ui_window(ui);
    UiBox veil = {
        .name = dialog.name,
        .width = UI_FIXED(window.width),
        .height = UI_FIXED(window.height),
        .padding = UI_PAD(UI_SPACE_XL),
        .surface = {.fill = VEIL},
    };
    node_open_popup(ui, UI_ROLE_DIALOG, veil, UI_LAYER_DIALOG, UI_PLACED_OVER_WINDOW)->modal = true;
    ui_panel_begin(ui,
                   (UiBox){
                       .width = UI_GROW_BETWEEN(0, dialog.width > 0 ? dialog.width : UI_PANEL_WIDE),
                       .padding = UI_PAD(UI_SPACE_XL),
                       .gap = UI_SPACE_S,
                       .anchor = UI_CENTER,
                       .surface = UI_SURFACE_POPUP,
                   });
    if (dialog.title)
        ui_text(ui, (UiText){.name = "title", .style = UI_TITLE, .wrap = true}, "%s", dialog.title);
}

int ui_dialog_key(Ui *ui)
{
    UiNode *veil = ui->open;
    while (veil->role != UI_ROLE_DIALOG)
        veil = veil->parent;
    veil->keys = CLAIM_ALL;
    return node_key(ui, veil);
}

bool ui_dialog_end(Ui *ui)
{
    ui_end(ui);
    const UiNode *veil = ui->open;
    assert(veil->role == UI_ROLE_DIALOG && "a box in the dialog was not ended");
    ui_end(ui);
    return ui->now.dismissed == veil->id;
}

void ui_actions_begin(Ui *ui)
{
    UiBox box = {.width = UI_GROW, .gap = UI_SPACE_S, .justify = UI_ALIGN_END, .wrap = true};
    node_open_row(ui, UI_ROLE_BOX, box)->margin_above = UI_SPACE_M;
}
