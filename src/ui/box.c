#include "ui/box.h"

#include "ui/core/paint.h"
#include "ui/core/scroll.h"
#include "ui/core/sizing.h"
#include "ui/tooltip.h"

#include <assert.h>

static const Color BAR_RULE = 0xd9b46a48U;

UiResponse ui_row_begin(Ui *ui, UiBox box)
{
    return node_response(ui, node_open_row(ui, UI_ROLE_BOX, box));
}

UiResponse ui_column_begin(Ui *ui, UiBox box)
{
    return node_response(ui, node_open(ui, UI_ROLE_BOX, box));
}

static UiBox dressed(UiBox box, UiSurface surface, UiPadding padding, float gap)
{
    UiPadding own = box.padding;
    if (!box.surface.fill && !box.surface.border)
        box.surface = surface;
    if (own.left + own.top + own.right + own.bottom == 0)
        box.padding = padding;
    if (box.gap == 0)
        box.gap = gap;
    return box;
}

UiResponse ui_panel_begin(Ui *ui, UiBox box)
{
    box = dressed(box, UI_SURFACE_PANEL, UI_PAD(UI_SPACE_L), UI_SPACE_XS);
    box.scroll = true;
    return node_response(ui, node_open(ui, UI_ROLE_PANEL, box));
}

UiResponse ui_strip_begin(Ui *ui, UiBox box)
{
    box = dressed(box, UI_SURFACE_PANEL, UI_PAD_XY(UI_SPACE_L, UI_SPACE_M), UI_SPACE_XL);
    return node_response(ui, node_open_row(ui, UI_ROLE_PANEL, box));
}

UiResponse ui_card_begin(Ui *ui, UiBox box)
{
    box = dressed(box, UI_SURFACE_CARD, UI_PAD(UI_SPACE_M), UI_SPACE_XS);
    UiNode *card = node_open(ui, UI_ROLE_BOX, box);
    card->margin_above = card->margin_below = UI_SPACE_S;
    return node_response(ui, card);
}

static void paint_bar_rule(UiPainter *painter, const UiNode *bar)
{
    Rect rect = bar->rect;
    paint_fill(painter, (Rect){rect.x, rect_bottom(rect) - 1, rect.width, 1}, BAR_RULE);
}

UiResponse ui_bar_begin(Ui *ui, UiBox box)
{
    box = dressed(box, UI_SURFACE_BAR, UI_PAD_XY(UI_SPACE_L, UI_SPACE_S), UI_SPACE_XL);
    box.width = size_or(box.width, UI_GROW);
    box.height = size_or(box.height, UI_FIT_BETWEEN(UI_BAR_HEIGHT, 0));
    UiNode *bar = node_open_row(ui, UI_ROLE_PANEL, box);
    bar->paint = paint_bar_rule;
    return node_response(ui, bar);
}

UiResponse ui_scroll_begin(Ui *ui, UiBox box)
{
    box.scroll = true;
    return ui_column_begin(ui, box);
}

void ui_spread_begin(Ui *ui)
{
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START, .wrap = true});
    ui->open->margin_above = UI_SPACE_L;
}

void ui_leaf_begin(Ui *ui, const char *name)
{
    ui_column_begin(ui, (UiBox){name, .width = {UI_SIZE_SHARE, 1, UI_PANEL_NARROW + UI_SPACE_XL},
                                .gap = UI_SPACE_XS});
}

/* An invisible box keeps its neighbours as far away as its outermost children would. */
static void inherit_margins(UiNode *node)
{
    if (node->box.surface.fill || node->box.surface.border)
        return;
    EACH_IN_FLOW(child, node->first_child, NULL) {
        if (node->horizontal || child == flow_from(node->first_child))
            node->margin_above = MAX(node->margin_above, child->margin_above);
        if (node->horizontal || !flow_from(child->next))
            node->margin_below = MAX(node->margin_below, child->margin_below);
    }
}

void ui_end(Ui *ui)
{
    UiNode *node = ui->open;
    assert(node && node->parent && "more ends than beginnings");
    if (node->box.scroll)
        scroll_add_bar(ui);
    inherit_margins(node);
    ui->open = node->parent;
    ui->last = node;
    if (node->box.disabled)
        ui_tooltip(ui, "%s", node->box.disabled);
    if (node->box.tooltip)
        ui_tooltip(ui, "%s", node->box.tooltip);
}

static UiNode *add_along(Ui *ui, UiSize along, UiSize across, Color fill)
{
    bool row = ui->open->horizontal;
    UiBox box = {.width = row ? along : across, .height = row ? across : along, .surface = {fill}};
    return node_add(ui, UI_ROLE_BOX, box);
}

void ui_spacer(Ui *ui)
{
    add_along(ui, UI_GROW, UI_FIT, 0);
}

void ui_space(Ui *ui, float points)
{
    add_along(ui, UI_FIXED(points), UI_FIT, 0);
}

void ui_divider(Ui *ui)
{
    UiNode *rule = add_along(ui, UI_FIXED(1), UI_GROW, UI_COLOR_LINE);
    rule->margin_above = rule->margin_below = UI_SPACE_S;
}

void ui_reveal_last(Ui *ui)
{
    assert(ui->last);
    ui->focus.reveal = ui->last->id;
}
