#include "ui/core/hover.h"

/* Seconds. The grace lets the pointer cross the gap to a tooltip before it closes. */
static const double OPENING_DELAY = 0.35, GRACE = 0.3;

/* The owner of the tooltip that holds the node, or NULL. */
static const UiNode *outer_owner(const UiNode *node)
{
    while (node && node->role != UI_ROLE_TOOLTIP)
        node = node->parent;
    return node ? node->parent : NULL;
}

static const UiNode *owner_around(const UiNode *node)
{
    for (const UiNode *outer = node; outer; outer = ui_node_container(outer))
        if (outer->has_tooltip)
            return outer;
    return outer_owner(node);
}

/* Elided words cannot take the focus, so the widget that holds them speaks for them. */
static const UiNode *elided_within(const UiNode *node)
{
    const UiNode *found = node->elided && node->has_tooltip ? node : NULL;
    for (const UiNode *child = node->first_child; child && !found; child = child->next)
        found = ui_node_is_popup(child) ? NULL : elided_within(child);
    return found;
}

static const UiNode *wanted_owner(const Ui *ui)
{
    if (ui->pointer.dragging)
        return NULL;
    if (!ui->hover.follows_focus) {
        const UiNode *owner = owner_around(ui->pointer.over);
        return owner && owner->id == ui->hover.used ? outer_owner(owner) : owner;
    }
    const UiNode *focused = ui->focus.visible ? ui_focused(ui) : NULL;
    const UiNode *elided = focused && !focused->has_tooltip ? elided_within(focused) : NULL;
    return elided ? elided : owner_around(focused);
}

static bool chain_holds(const UiNode *innermost, UiId owner)
{
    while (innermost && innermost->id != owner)
        innermost = outer_owner(innermost);
    return innermost != NULL;
}

bool hover_is_open(const Ui *ui, UiId owner)
{
    return chain_holds(node_shown(ui, ui->hover.open), owner);
}

void hover_close_strays(Ui *ui)
{
    const UiNode *kept = wanted_owner(ui);
    while (kept && !hover_is_open(ui, kept->id))
        kept = outer_owner(kept);
    ui->hover.open = kept ? kept->id : 0;
}

void hover_update(Ui *ui)
{
    Hover *hover = &ui->hover;
    double now = ui->frame.time;
    const UiNode *pointed = owner_around(ui->pointer.over);
    if (!pointed || pointed->id != hover->used)
        hover->used = 0;
    const UiNode *owner = wanted_owner(ui);
    UiId wanted = owner ? owner->id : 0;
    if (wanted != hover->wanted) {
        hover->wanted = wanted;
        hover->wanted_since = now;
    }
    bool strayed = hover->open && !chain_holds(owner, hover->open);
    if (!strayed || !hover->strayed)
        hover->strayed_since = now;
    hover->strayed = strayed;

    if (hover->follows_focus || ui->pointer.dragging || now - hover->wanted_since >= OPENING_DELAY)
        hover->open = wanted;
    else if (now - hover->strayed_since >= GRACE)
        hover_close_strays(ui);
}

bool hover_is_waiting(const Ui *ui)
{
    const UiNode *owner = wanted_owner(ui);
    return (owner ? owner->id : 0) != ui->hover.open;
}
