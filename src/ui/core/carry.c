#include "ui/core/carry.h"

#include "ui/text.h"

void carry_pick_up(Ui *ui, const UiNode *source)
{
    Carry *carry = &ui->carry;
    carry->cargo = source->box.cargo;
    text_clear(&carry->label);
    if (carry->cargo.label)
        text_append(&carry->label, carry->cargo.label);
    else
        ui_node_words(source, &carry->label);
    carry->cargo.label = text_string(&carry->label);
    carry->source = source->id;
}

void carry_let_go(Ui *ui)
{
    ui->carry.cargo = (UiCargo){0};
    ui->carry.source = 0;
}

/* Drops the cargo on the node or the nearest container that takes it, if there is one. */
static bool put_down(Ui *ui, const UiNode *node)
{
    UiCargo cargo = ui->carry.cargo;
    while (node && (node->box.accepts != cargo.kind || node->box.disabled))
        node = ui_node_container(node);
    if (!cargo.kind || !node || node->id == ui->carry.source)
        return false;
    ui->now.dropped_on = node->id;
    ui->now.cargo = cargo;
    carry_let_go(ui);
    return true;
}

void carry_activate(Ui *ui, const UiNode *target)
{
    if (target && target->box.accepts && put_down(ui, target))
        return;
    if (!target || target->role != UI_ROLE_SCROLLBAR)
        carry_let_go(ui);
    if (!target || target->box.disabled)
        return;
    ui->now.clicked = target->id;
    if (target->role == UI_ROLE_LINK) {
        ui->now.followed = true;
        ui->now.link = target->link;
    }
    if (target->box.cargo.kind)
        carry_pick_up(ui, target);
}

static bool is_dragged(const Ui *ui)
{
    return ui->carry.cargo.kind && ui->pointer.dragging && ui->pointer.held == ui->carry.source;
}

void carry_end_drag(Ui *ui, const UiNode *over)
{
    if (is_dragged(ui) && !put_down(ui, over))
        carry_let_go(ui);
}

static bool has_target(const Ui *ui)
{
    EACH(node, ui->building->nodes)
        if ((*node)->box.accepts == ui->carry.cargo.kind)
            return true;
    return false;
}

void carry_finish_frame(Ui *ui)
{
    if (!is_dragged(ui)) {
        if (!has_target(ui))
            carry_let_go(ui);
        return;
    }
    UiBox box = {
        .name = "drag_preview",
        .width = UI_FIT_BETWEEN(0, UI_PANEL_MEDIUM),
        .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
        .floating = true,
        .at = ui->pointer.at,
        .surface = UI_SURFACE_POPUP,
    };
    node_open_popup(ui, UI_ROLE_BOX, box, UI_LAYER_TOOLTIP, UI_PLACED_BELOW)->passive = true;
    ui_label(ui, UI_BODY, UI_PLAIN, "%s", ui->carry.cargo.label);
    ui_end(ui);
}
