#include "ui/core/pointer.h"

#include "ui/core/carry.h"
#include "ui/core/hover.h"
#include "ui/core/scroll.h"
#include "ui/core/typeset.h"

#include <math.h>

enum { DRAG_THRESHOLD = 4, WHEEL_STEP = 60 };

static bool is_opaque(const UiNode *node)
{
    return node->box.surface.fill && !node->box.surface.sheer;
}

static bool stops_pointer(const UiNode *node, Point point)
{
    if (!rect_contains(node->clip, point))
        return false;
    if (node->role == UI_ROLE_LINK)
        return typeset_link_contains(node, point);
    bool present = is_opaque(node) || node->interactive || node->has_tooltip ||
                   node->box.hoverable || node->scroll_limit > 0;
    return present && rect_contains(node->rect, point);
}

const UiNode *ui_node_at(const Ui *ui, Point point)
{
    const NodeArray *stacked = &ui->shown->stacked;
    for (int i = stacked->count - 1; i >= 0; i--) {
        const UiNode *node = stacked->items[i];
        if (stops_pointer(node, point) && !ui_node_top(node)->passive)
            return node;
        if (node->modal)
            break;
    }
    return NULL;
}

/* The canvas that holds the node with no surface between them, or NULL. */
static const UiNode *canvas_behind(const UiNode *node)
{
    for (; node; node = ui_node_container(node)) {
        if (node->role == UI_ROLE_CANVAS)
            return node;
        if (is_opaque(node) || node->scroll_limit > 0)
            break;
    }
    return NULL;
}

static const UiNode *target_of(const UiNode *over)
{
    const UiNode *node = over;
    while (node && !node->interactive)
        node = ui_node_container(node);
    return node && node->role == UI_ROLE_CANVAS ? canvas_behind(over) : node;
}

const UiNode *ui_target_at(const Ui *ui, Point point)
{
    return target_of(ui_node_at(ui, point));
}

const UiNode *pointer_target(const Ui *ui)
{
    return target_of(ui->pointer.over);
}

void pointer_look(Ui *ui)
{
    ui->pointer.over = ui->pointer.present ? ui_node_at(ui, ui->pointer.at) : NULL;
}

bool pointer_is_over(const Ui *ui, UiId id)
{
    const UiNode *node = ui->pointer.over;
    while (node && node->id != id)
        node = ui_node_container(node);
    return node != NULL;
}

/* Turns a press that has travelled into a drag, if what it holds can be dragged. */
static void begin_drag(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    const UiNode *held = node_shown(ui, pointer->held);
    if (!held)
        return;
    const UiNode *canvas = canvas_behind(held);
    if (held->box.cargo.kind && !held->box.disabled && pointer->button == UI_MOUSE_LEFT) {
        carry_pick_up(ui, held);
        pointer->dragging = true;
    } else if (held->grips) {
        pointer->dragging = true;
    } else if (canvas) {
        pointer->held = canvas->id;
        pointer->dragging = true;
    }
}

void pointer_move(Ui *ui, Point to)
{
    Pointer *pointer = &ui->pointer;
    Point from = pointer->dragging ? pointer->at : pointer->pressed_at;
    pointer->at = to;
    pointer->present = true;
    ui->hover.follows_focus = false;
    pointer_look(ui);

    if (pointer->down && !pointer->dragging &&
        hypotf(to.x - from.x, to.y - from.y) > DRAG_THRESHOLD)
        begin_drag(ui);
    if (pointer->dragging) {
        ui->now.dragged = pointer->held;
        ui->now.drag.x += to.x - from.x;
        ui->now.drag.y += to.y - from.y;
    }
}

void pointer_leave(Ui *ui)
{
    ui->pointer.present = false;
    pointer_look(ui);
}

void pointer_press(Ui *ui, UiEvent event)
{
    Pointer *pointer = &ui->pointer;
    if (pointer->down && event.button != pointer->button)
        return;
    const UiNode *target = pointer_target(ui), *modal = ui->shown->modal;
    bool left = event.button == UI_MOUSE_LEFT;
    pointer->down = true;
    pointer->dragging = false;
    pointer->button = event.button;
    pointer->clicks = event.clicks;
    pointer->modifiers = event.key & UI_MODIFIERS;
    pointer->pressed_at = pointer->at;
    pointer->held = target && (left || !target->grips) ? target->id : 0;
    ui->now.pressed = pointer->held;

    if (!target || target->role != UI_ROLE_SCROLLBAR)
        ui->focus.id = target && target->focusable ? target->id : 0;
    ui->focus.visible = ui->focus.assumed = false;
    hover_close_strays(ui);
    /* The second half of a double click must not dismiss the dialog that the first half opened. */
    bool on_veil = pointer->over && pointer->over->role == UI_ROLE_DIALOG && event.clicks < 2;
    if (modal && (!pointer->over || on_veil))
        ui->now.dismissed = modal->id;
}

static void click(Ui *ui, const UiNode *target)
{
    if (ui->pointer.button == UI_MOUSE_RIGHT && target)
        ui->now.right_clicked = target->id;
    if (ui->pointer.button != UI_MOUSE_LEFT)
        return;
    ui->now.clicks = ui->pointer.clicks;
    if (target && target->focusable && !target->box.disabled) {
        ui->hover.used = target->id;
        hover_close_strays(ui);
    }
    carry_activate(ui, target);
}

void pointer_release(Ui *ui, UiEvent event)
{
    Pointer *pointer = &ui->pointer;
    if (!pointer->down || event.button != pointer->button)
        return;
    const UiNode *target = pointer_target(ui);
    if (pointer->dragging)
        carry_end_drag(ui, pointer->over);
    else
        click(ui, target && target->id == pointer->held ? target : NULL);
    pointer->down = pointer->dragging = false;
    pointer->held = 0;
}

void pointer_wheel(Ui *ui, float notches)
{
    const UiNode *canvas = canvas_behind(ui->pointer.over);
    if (canvas) {
        ui->now.wheeled = canvas->id;
        ui->now.wheel = notches;
    } else {
        scroll_by(ui, ui->pointer.over, -notches * WHEEL_STEP);
    }
}

UiCursor ui_cursor(const Ui *ui)
{
    const UiNode *target = pointer_target(ui);
    if (!target || target->box.disabled || target->role == UI_ROLE_CANVAS)
        return UI_CURSOR_ARROW;
    if (target->role == UI_ROLE_TEXT_FIELD)
        return UI_CURSOR_TEXT;
    return target->grips ? UI_CURSOR_ARROW : UI_CURSOR_HAND;
}
