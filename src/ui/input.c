#include "ui/input.h"

#include "ui/core/composition.h"
#include "ui/core/keyboard.h"

#include <assert.h>

bool ui_hotkey(Ui *ui, int key)
{
    if (!key || ui->now.hotkey != key)
        return false;
    const UiNode *modal = ui->shown->modal, *asker = ui->open;
    while (modal && asker && asker->id != modal->id)
        asker = asker->parent;
    if (modal && !asker)
        return false;
    ui->now.hotkey = 0;
    return true;
}

void ui_bind_keys(Ui *ui, const int *keys)
{
    ui->bound_keys = keys;
}

const int *ui_bound_keys(const Ui *ui)
{
    return ui->bound_keys;
}

bool ui_wants_every_key(const Ui *ui)
{
    return ui->shown->modal && (ui->shown->modal->keys & CLAIM_ALL);
}

void ui_focus_last(Ui *ui)
{
    assert(ui->last);
    if (ui->focus.id != ui->last->id)
        keyboard_focus(ui, ui->last->id);
}

bool ui_wants_text(const Ui *ui)
{
    const UiNode *focused = ui_focused(ui);
    return focused && (focused->keys & CLAIM_TEXT) && !focused->box.disabled;
}

Rect ui_caret(const Ui *ui)
{
    return ui->editor.caret_rect;
}

bool ui_is_composing(const Ui *ui)
{
    const Queue *queue = &ui->queue;
    for (int i = queue->events.count - 1; i >= queue->taken; i--)
        if (queue->events.items[i].kind == UI_EVENT_COMPOSITION)
            return *queue->events.items[i].text;
    return composition_is_open(ui);
}

bool ui_broke_composition(const Ui *ui)
{
    return ui->now.broke_composition;
}

const char *ui_copied_text(const Ui *ui)
{
    return ui->now.copied;
}
