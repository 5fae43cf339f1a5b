#include "ui/core/keyboard.h"

#include "ui/core/carry.h"
#include "ui/core/scroll.h"

#include <math.h>

/* How much worse it is for an arrow's destination to lie off to the side than further along. */
static const float SIDEWAYS_PENALTY = 4;

void keyboard_focus(Ui *ui, UiId id)
{
    ui->focus.id = ui->focus.reveal = id;
    ui_refresh(ui);
}

static bool can_focus(const Ui *ui, const UiNode *node)
{
    const UiNode *modal = ui->shown->modal;
    if (!node->focusable || rect_is_empty(node->rect) || (modal && !ui_node_is_within(node, modal)))
        return false;
    for (const UiNode *outer = node; outer; outer = ui_node_container(outer))
        if (outer->passive ||
            (outer->placement == UI_PLACED_FLOATING && rect_is_empty(ui_node_visible(outer))))
            return false;
    return true;
}

static bool is_tab_stop(const Ui *ui, const UiNode *node)
{
    if (!can_focus(ui, node))
        return false;
    for (const UiNode *outer = node; outer; outer = ui_node_container(outer))
        if (outer->untabbed)
            return false;
    return true;
}

/* The stop after (1) or before (-1) a node, going round; with no node, the first or last. */
static const UiNode *next_tab_stop(const Ui *ui, const UiNode *from, int direction)
{
    const NodeArray *nodes = &ui->shown->nodes;
    int start = 0;
    while (from && nodes->items[start] != from)
        start++;
    for (int step = 1; step <= nodes->count; step++) {
        const UiNode *node = nodes->items[(start + nodes->count + direction * step) % nodes->count];
        if (is_tab_stop(ui, node))
            return node;
    }
    return NULL;
}

/* Turns a rectangle so that the arrow points right. */
static Rect facing(Rect rect, int arrow)
{
    if (arrow == UI_KEY_UP || arrow == UI_KEY_DOWN)
        rect = (Rect){rect.y, rect.x, rect.height, rect.width};
    if (arrow == UI_KEY_LEFT || arrow == UI_KEY_UP)
        rect.x = -rect_right(rect);
    return rect;
}

static const UiNode *nearest_scroller(const UiNode *node)
{
    while (node && node->scroll_limit == 0)
        node = ui_node_container(node);
    return node;
}

static const UiNode *neighbour(const Ui *ui, const UiNode *focused, int arrow)
{
    Rect from = facing(focused->rect, arrow);
    const UiNode *best = NULL;
    float least = INFINITY;
    EACH(each, ui->shown->nodes) {
        const UiNode *node = *each;
        Rect to = facing(node->rect, arrow);
        float ahead = to.x - rect_right(from);
        if (ahead < -1 || node->role == UI_ROLE_SCROLLBAR || !can_focus(ui, node))
            continue;
        bool fellow = nearest_scroller(node) == nearest_scroller(focused);
        if (!fellow && rect_is_empty(ui_node_visible(node)))
            continue;
        float aside = fmaxf(fmaxf(to.y - rect_bottom(from), from.y - rect_bottom(to)) + 1, 0);
        float cost = ahead + SIDEWAYS_PENALTY * aside + (fellow ? 0 : ui->frame.height);
        if (cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}

static bool claims(const UiNode *node, int key)
{
    bool ends = key == UI_KEY_HOME || key == UI_KEY_END;
    bool upright = key == UI_KEY_UP || key == UI_KEY_DOWN;
    if (node->box.disabled)
        return false;
    if (node->keys & CLAIM_TEXT)
        return (key & ~UI_MODIFIERS) != UI_KEY_TAB && key != UI_KEY_ESCAPE &&
               (!upright || node->keys & CLAIM_UPRIGHT);
    if (node->keys & CLAIM_SIDEWAYS)
        return ends || key == UI_KEY_LEFT || key == UI_KEY_RIGHT;
    if (node->keys & CLAIM_UPRIGHT)
        return ends || upright || key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN;
    return false;
}

static void show_focus(Ui *ui, const UiNode *node)
{
    ui->focus.visible = ui->hover.follows_focus = true;
    if (node)
        keyboard_focus(ui, node->id);
}

/* Backs out of the innermost thing that there is to back out of. */
static bool escape(Ui *ui, const UiNode *focused)
{
    if (ui->carry.cargo.kind)
        carry_let_go(ui);
    else if (ui->shown->modal)
        ui->now.dismissed = ui->shown->modal->id;
    else if (focused && (ui->focus.visible || ui_wants_text(ui)))
        ui->focus = (Focus){0};
    else
        return false;
    return true;
}

/* A widget that was only clicked leaves these keys to the screen's hotkeys. */
static bool steer(Ui *ui, const UiNode *focused, int key)
{
    if (!focused || !(ui->focus.visible || ui->shown->modal || ui_wants_text(ui)))
        return false;
    if (key == UI_KEY_LEFT || key == UI_KEY_RIGHT || key == UI_KEY_UP || key == UI_KEY_DOWN) {
        show_focus(ui, neighbour(ui, focused, key));
        return true;
    }
    if (key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN)
        return scroll_by_page(ui, focused, key == UI_KEY_PAGE_UP ? -1 : 1);
    if ((key != UI_KEY_ENTER && key != ' ') || !ui->focus.visible)
        return false;
    carry_activate(ui, focused);
    return true;
}

void keyboard_press(Ui *ui, int key)
{
    const UiNode *focused = ui_focused(ui);
    if (ui_wants_every_key(ui) && key != UI_KEY_ESCAPE) {
        ui->now.keyed = ui->shown->modal->id;
        ui->now.key = key;
    } else if (focused && claims(focused, key)) {
        ui->now.keyed = focused->id;
        ui->now.key = key;
        if (!ui_wants_text(ui))
            show_focus(ui, NULL);
    } else if ((key & ~UI_SHIFT) == UI_KEY_TAB) {
        /* The focus that a dialog starts with is shown before it is moved. */
        bool unseen = focused && ui->focus.assumed && !ui->focus.visible && !ui_wants_text(ui);
        show_focus(ui, unseen ? focused : next_tab_stop(ui, focused, key & UI_SHIFT ? -1 : 1));
    } else if (!(key == UI_KEY_ESCAPE ? escape(ui, focused) : steer(ui, focused, key))) {
        ui->now.hotkey = ui_wants_text(ui) ? 0 : key;
    }
}

void keyboard_type(Ui *ui, const char *text)
{
    if (!ui_wants_text(ui))
        return;
    ui->now.keyed = ui->focus.id;
    ui->now.text = arena_string(ui_arena(ui), text);
}

static void follow_modals(Ui *ui, const Tree *before)
{
    const UiNode *modal = ui->shown->modal;
    if (before->modal && !node_shown(ui, before->modal->id) && !ui_focused(ui))
        keyboard_focus(ui, node_memory(ui, before->modal->id)->return_focus);
    if (!modal || id_map_find(&before->by_id, modal->id))
        return;
    bool inside = ui_node_is_within(ui_focused(ui), modal);
    node_memory(ui, modal->id)->return_focus = inside ? ui->focus.earlier : ui->focus.id;
    ui->hover.open = 0;
    if (!inside) {
        const UiNode *first = next_tab_stop(ui, NULL, 1);
        keyboard_focus(ui, first ? first->id : 0);
        ui->focus.assumed = true;
    }
}

void keyboard_settle(Ui *ui, const Tree *before)
{
    /* What the screen asked to reveal comes before the focus that a dialog gives back. */
    UiId asked = ui->focus.reveal;
    follow_modals(ui, before);
    const UiNode *focused = ui_focused(ui), *modal = ui->shown->modal;
    if (!focused || (modal && !ui_node_is_within(focused, modal)))
        ui->focus.id = 0;
    const UiNode *revealed = node_shown(ui, asked ? asked : ui->focus.reveal);
    if (revealed)
        ui_scroll_into_view(ui, revealed);
    ui->focus.reveal = 0;
}
