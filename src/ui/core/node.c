#include "base/hash.h"
#include "base/memory.h"
#include "ui/core/context.h"
#include "ui/core/pointer.h"

#include <assert.h>

static const UiNode *nearest_named(const UiNode *node)
{
    while (node->parent && !node->box.name && !node->box.label)
        node = node->parent;
    return node;
}

/* A named node keeps its id when the unnamed boxes around it come and go. */
static UiId natural_id(const UiNode *parent, const UiBox *box)
{
    if (!parent)
        return hash_string(0, "root");
    if (!box->name && !(box->label && box->key))
        return hash_number(parent->id, parent->child_count);
    UiId scope = box->name ? hash_string(nearest_named(parent)->id, box->name)
                           : hash_string(parent->id, "key");
    return hash_number(scope, (int64_t)box->key);
}

static void register_node(Tree *tree, UiNode *node)
{
    /* Twins are a fault for the audit to report, but each still works by itself. */
    while (id_map_find(&tree->by_id, node->id)) {
        node->id = hash_string(node->id, "twin");
        node->duplicate = true;
    }
    id_map_add(&tree->by_id, node->id)->pointer = node;
    ARRAY_PUSH(&tree->nodes, node);
}

static void adopt(UiNode *parent, UiNode *child)
{
    child->parent = parent;
    child->layer = parent->layer;
    child->duplicate = parent->duplicate;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
    parent->child_count++;
}

static void keep_strings(Arena *arena, UiBox *box)
{
    const char **strings[] = {&box->name, &box->label, &box->disabled, &box->tooltip,
                              &box->cargo.label};
    for (int i = 0; i < COUNT_OF(strings); i++)
        if (*strings[i])
            *strings[i] = arena_string(arena, *strings[i]);
}

UiNode *node_open(Ui *ui, UiRole role, UiBox box)
{
    assert((ui->open || !ui->building->nodes.count) && "widgets go inside a frame");
    assert((!box.disabled || *box.disabled) && "a disabled control says why");
    UiNode *node = ARENA_NEW(ui_arena(ui), UiNode, 1);
    node->id = natural_id(ui->open, &box);
    node->role = role;
    node->box = box;
    keep_strings(ui_arena(ui), &node->box);
    node->interactive = node->focusable = box.clickable || box.cargo.kind || box.accepts;
    if (box.floating)
        node->placement = UI_PLACED_FLOATING;
    else if (box.anchor)
        node->placement = UI_PLACED_ANCHORED;
    if (ui->open)
        adopt(ui->open, node);
    register_node(ui->building, node);
    ui->open = node;
    ui->last = NULL;
    return node;
}

UiNode *node_open_row(Ui *ui, UiRole role, UiBox box)
{
    assert(!box.scroll && "only columns scroll");
    UiNode *node = node_open(ui, role, box);
    node->horizontal = true;
    return node;
}

UiNode *node_open_popup(Ui *ui, UiRole role, UiBox box, UiLayer layer, UiPlacement placement)
{
    UiNode *node = node_open(ui, role, box);
    node->layer = MAX(node->layer, layer);
    node->placement = placement;
    ARRAY_PUSH(&ui->building->popups, node);
    return node;
}

UiNode *node_add(Ui *ui, UiRole role, UiBox box)
{
    UiNode *node = node_open(ui, role, box);
    ui_end(ui);
    return node;
}

void node_set_painter(Ui *ui, UiNode *node, void (*paint)(UiPainter *, const UiNode *),
                      const void *data, size_t size)
{
    node->paint = paint;
    node->paint_data = arena_copy(ui_arena(ui), data, size);
}

const UiNode *node_shown(const Ui *ui, UiId id)
{
    const IdSlot *slot = id_map_find(&ui->shown->by_id, id);
    return slot ? slot->pointer : NULL;
}

UiResponse node_response(const Ui *ui, const UiNode *node)
{
    const FrameResult *now = &ui->now;
    UiResponse response = {
        .hovered = pointer_is_over(ui, node->id),
        .focused = ui->focus.id == node->id,
    };
    if (node->box.disabled)
        return response;
    response.clicked = now->clicked == node->id;
    response.double_clicked = response.clicked && now->clicks == 2;
    response.right_clicked = now->right_clicked == node->id;
    if (now->dropped_on == node->id)
        response.dropped = now->cargo;
    return response;
}

int node_key(const Ui *ui, const UiNode *node)
{
    return ui->now.keyed == node->id && !node->box.disabled ? ui->now.key : 0;
}

Memory *node_memory(Ui *ui, UiId id)
{
    IdSlot *slot = id_map_add(&ui->memories, id);
    if (!slot->pointer)
        slot->pointer = NEW(Memory, 1);
    return slot->pointer;
}

UiSize size_or(UiSize size, UiSize fallback)
{
    return size.sizing == UI_SIZE_AUTO ? fallback : size;
}
