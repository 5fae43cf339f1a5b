#include "ui/tooltip.h"

#include "ui/core/context.h"
#include "ui/core/hover.h"
#include "ui/text.h"

#include <assert.h>

enum { RICH_WIDTH = 296 };

/* A tooltip keeps clear of the owner's neighbours, where the pointer is likely to go next. */
static UiPlacement placement_for(const UiNode *owner)
{
    if (ui_node_top(owner)->role == UI_ROLE_TOOLTIP)
        return UI_PLACED_BESIDE;
    return owner->parent->horizontal || owner->role == UI_ROLE_LINK ? UI_PLACED_BELOW
                                                                    : UI_PLACED_BESIDE;
}

/* Opens the tooltip of the widget just built, if it is showing, and returns it. */
static UiNode *open_tooltip(Ui *ui)
{
    UiNode *owner = ui->last;
    assert(owner && "a tooltip follows its widget");
    owner->has_tooltip = owner->focusable = true;
    if (!hover_is_open(ui, owner->id))
        return NULL;
    if (owner->last_child && owner->last_child->role == UI_ROLE_TOOLTIP)
        return ui->open = owner->last_child;

    UiBox box = {
        .name = "tooltip",
        .width = UI_FIT_BETWEEN(0, RICH_WIDTH),
        .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
        .gap = UI_SPACE_XS,
        .surface = UI_SURFACE_POPUP,
    };
    ui->open = owner;
    UiNode *tooltip =
        node_open_popup(ui, UI_ROLE_TOOLTIP, box, UI_LAYER_TOOLTIP, placement_for(owner));
    tooltip->passive = true;
    tooltip->duplicate = false; /* unnamed owners may share a scope */
    return tooltip;
}

bool ui_tooltip_begin(Ui *ui)
{
    UiNode *tooltip = open_tooltip(ui);
    if (!tooltip)
        return false;
    tooltip->passive = false;
    tooltip->box.width = UI_FIT_BETWEEN(RICH_WIDTH, UI_PANEL_MEDIUM);
    tooltip->box.padding = UI_PAD(UI_SPACE_L);
    tooltip->box.scroll = true;
    return true;
}

void ui_tooltip_end(Ui *ui)
{
    UiNode *tooltip = ui->open;
    assert(tooltip->role == UI_ROLE_TOOLTIP && "a box in the tooltip was not ended");
    ui_end(ui);
    ui->last = tooltip->parent;
    ui->open = tooltip->parent->parent;
}

void ui_tooltip(Ui *ui, const char *format, ...)
{
    if (!open_tooltip(ui))
        return;
    const char *words;
    FORMAT_INTO(words, ui, format);
    ui_paragraph(ui, UI_CONTROL, UI_PLAIN, "%s", words);
    ui_tooltip_end(ui);
}
