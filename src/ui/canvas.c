#include "ui/canvas.h"

#include "ui/core/pointer.h"

UiCanvas ui_canvas_begin(Ui *ui, UiBox box)
{
    box.width = size_or(box.width, UI_GROW);
    box.height = size_or(box.height, UI_GROW);
    UiNode *node = node_open(ui, UI_ROLE_CANVAS, box);
    node->interactive = node->watched = node->unlit = true;

    const Pointer *pointer = &ui->pointer;
    const UiNode *shown = node_shown(ui, node->id), *target = pointer_target(ui);
    UiResponse response = node_response(ui, node);
    bool dragging = pointer->dragging && pointer->held == node->id;
    return (UiCanvas){
        /* The first frame is stale in any case; the window spares callers an empty rectangle. */
        .rect = shown ? shown->rect : ui_window(ui),
        .pointer = pointer->at,
        .hovered = target && target == shown && (dragging || !pointer->dragging),
        .dragging = dragging,
        .drag = ui->now.dragged == node->id ? ui->now.drag : (Point){0},
        .wheel = ui->now.wheeled == node->id ? ui->now.wheel : 0,
        .clicked = response.clicked,
        .double_clicked = response.double_clicked,
        .right_clicked = response.right_clicked,
        .button = pointer->button,
        .modifiers = pointer->modifiers,
    };
}
