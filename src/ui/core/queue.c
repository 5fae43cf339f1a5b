#include "ui/core/queue.h"

#include "ui/core/composition.h"
#include "ui/core/keyboard.h"
#include "ui/core/pointer.h"

void ui_send(Ui *ui, UiEvent event)
{
    /* What happens at a point is preceded by going there. */
    bool pointed = event.kind == UI_EVENT_PRESS || event.kind == UI_EVENT_RELEASE ||
                   event.kind == UI_EVENT_WHEEL;
    if (pointed)
        ui_send(ui, (UiEvent){UI_EVENT_MOVE, event.at});
    event.text = event.text ? arena_string(&ui->queue.texts, event.text) : "";
    ARRAY_PUSH(&ui->queue.events, event);
}

bool queue_is_empty(const Ui *ui)
{
    return ui->queue.taken == ui->queue.events.count;
}

/* Returns whether the pointer really went anywhere. */
static bool take_moves(Ui *ui)
{
    Queue *queue = &ui->queue;
    bool moved = false;
    for (; !queue_is_empty(ui); queue->taken++) {
        UiEvent event = queue->events.items[queue->taken];
        if (event.kind != UI_EVENT_MOVE)
            break;
        if (!ui->pointer.present || event.at.x != ui->pointer.at.x ||
            event.at.y != ui->pointer.at.y) {
            pointer_move(ui, event.at);
            moved = true;
        }
    }
    return moved;
}

static void resolve(Ui *ui, UiEvent event)
{
    switch (event.kind) {
    case UI_EVENT_MOVE:
        pointer_move(ui, event.at);
        break;
    case UI_EVENT_LEAVE:
        pointer_leave(ui);
        break;
    case UI_EVENT_PRESS:
        pointer_press(ui, event);
        break;
    case UI_EVENT_RELEASE:
        pointer_release(ui, event);
        break;
    case UI_EVENT_WHEEL:
        pointer_wheel(ui, event.wheel);
        break;
    case UI_EVENT_KEY:
        if (!composition_takes_key(ui))
            keyboard_press(ui, event.key);
        break;
    case UI_EVENT_TEXT:
        if (!composition_is_echo(ui, event.text))
            keyboard_type(ui, event.text);
        break;
    case UI_EVENT_COMPOSITION:
        composition_follow(ui, event);
        break;
    case UI_EVENT_UNFOCUS:
        break;
    }
}

/* What is being composed takes a frame of its own, to reach its field before the focus can leave.
 */
static void take_event(Ui *ui)
{
    Queue *queue = &ui->queue;
    UiEventKind kind = queue->events.items[queue->taken].kind;
    if (composition_is_open(ui) && (kind == UI_EVENT_PRESS || kind == UI_EVENT_UNFOCUS))
        composition_keep(ui);
    else
        resolve(ui, queue->events.items[queue->taken++]);
}

void queue_take(Ui *ui)
{
    Queue *queue = &ui->queue;
    if (!take_moves(ui) && !queue_is_empty(ui)) {
        take_event(ui);
        /* Widgets built before the one that answers will not yet show what it changes. */
        ui_refresh(ui);
    }
    if (queue_is_empty(ui)) {
        queue->taken = queue->events.count = 0;
        arena_reset(&queue->texts);
    }
}

void queue_free(Ui *ui)
{
    ARRAY_FREE(&ui->queue.events);
    arena_free(&ui->queue.texts);
}
