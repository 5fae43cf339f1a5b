#include "ui/frame.h"

#include "base/language/message.h"
#include "base/memory.h"
#include "ui/core/carry.h"
#include "ui/core/composition.h"
#include "ui/core/hover.h"
#include "ui/core/keyboard.h"
#include "ui/core/layout.h"
#include "ui/core/paint.h"
#include "ui/core/pointer.h"
#include "ui/core/queue.h"

#include <assert.h>
#include <string.h>

/* A screen that never comes to rest must not hold up events or drawing for ever. */
enum { MOST_SETTLING_FRAMES = 6 };

Ui *ui_new(TextMeasure measure)
{
    Ui *ui = NEW(Ui, 1);
    ui->measure = measure;
    ui->building = &ui->trees[0];
    ui->shown = &ui->trees[1];
    ui->unsettled = true;
    return ui;
}

static void tree_free(Tree *tree)
{
    arena_free(&tree->arena);
    ARRAY_FREE(&tree->nodes);
    ARRAY_FREE(&tree->popups);
    ARRAY_FREE(&tree->stacked);
    id_map_free(&tree->by_id);
}

void ui_free(Ui *ui)
{
    if (!ui)
        return;
    for (int i = 0; i < ui->memories.capacity; i++) {
        Memory *memory = ui->memories.slots[i].pointer;
        if (memory)
            ARRAY_FREE(&memory->order.rows);
        free(memory);
    }
    id_map_free(&ui->memories);
    id_map_free(&ui->widths);
    tree_free(&ui->trees[0]);
    tree_free(&ui->trees[1]);
    ARRAY_FREE(&ui->commands);
    queue_free(ui);
    composition_free(ui);
    text_free(&ui->carry.label);
    free(ui);
}

static void tree_clear(Tree *tree)
{
    arena_reset(&tree->arena);
    tree->nodes.count = tree->popups.count = tree->stacked.count = 0;
    id_map_clear(&tree->by_id);
    tree->modal = NULL;
}

static bool is_settling(const Ui *ui)
{
    return ui->unsettled && ui->settling_frames < MOST_SETTLING_FRAMES;
}

void ui_frame_begin(Ui *ui, UiFrame frame)
{
    assert(!ui->open && "the last frame was not ended");
    frame.scale = frame.scale > 0 ? frame.scale : 1;
    frame.density = frame.density > 0 ? frame.density : 1;
    ui->frame = frame;
    ui->now = (FrameResult){0};
    tree_clear(ui->building);

    bool settling = is_settling(ui);
    ui->settling_frames = settling ? ui->settling_frames + 1 : 0;
    ui->unsettled = false;
    if (!settling)
        queue_take(ui);
    hover_update(ui);
    ui->focus.earlier = ui->focus.id;

    node_open(ui, UI_ROLE_BOX,
              (UiBox){.width = UI_FIXED(frame.width), .height = UI_FIXED(frame.height)});
}

/* Whether something that widgets read from the tree before has turned out otherwise. */
static bool was_built_on_stale_facts(const UiNode *node, const UiNode *before)
{
    if (!before)
        return node->watched || node->elided;
    Rect now = node->rect, then = before->rect;
    bool moved = now.x != then.x || now.y != then.y || now.width != then.width ||
                 now.height != then.height || node->scroll != before->scroll;
    return (node->watched && moved) || node->elided != before->elided;
}

static void show_built_tree(Ui *ui)
{
    EACH(node, ui->building->nodes)
        if (was_built_on_stale_facts(*node, node_shown(ui, (*node)->id)))
            ui_refresh(ui);

    Tree *before = ui->shown;
    ui->shown = ui->building;
    const UiNode *was_over = ui->pointer.over;
    pointer_look(ui);
    if ((was_over ? was_over->id : 0) != (ui->pointer.over ? ui->pointer.over->id : 0))
        ui_refresh(ui);
    keyboard_settle(ui, before);
    composition_settle(ui);

    /* Painters still allocate with the tree that they paint. */
    paint_tree(ui);
    ui->building = before;
}

DrawList ui_frame_end(Ui *ui)
{
    assert(ui->open && !ui->open->parent && "a box was not ended");
    carry_finish_frame(ui);
    ui->open = ui->last = NULL;
    layout_tree(ui);
    show_built_tree(ui);
    return (DrawList){ui->commands.items, ui->commands.count};
}

bool ui_is_stale(const Ui *ui)
{
    return is_settling(ui) || !queue_is_empty(ui);
}

bool ui_needs_frame(const Ui *ui)
{
    return ui_is_stale(ui) || hover_is_waiting(ui);
}

void ui_refresh(Ui *ui)
{
    ui->unsettled = true;
}

Rect ui_window(const Ui *ui)
{
    return (Rect){0, 0, ui->frame.width, ui->frame.height};
}

float ui_enlargement(const Ui *ui)
{
    return ui->frame.scale / ui->frame.density;
}

void ui_set_palette(Ui *ui, Palette palette)
{
    ui->palette = palette;
}

Arena *ui_arena(Ui *ui)
{
    return &ui->building->arena;
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    return string;
}

const char *ui_decimal(Ui *ui, const char *format, ...)
{
    const char *digits, *point;
    FORMAT_INTO(digits, ui, format);
    point = strchr(digits, '.');
    return point ? ui_format(ui, "%.*s%s%s", (int)(point - digits), digits, message_decimal_point(),
                             point + 1)
                 : digits;
}
