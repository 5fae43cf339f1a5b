#include "ui/tree.h"

#include "ui/core/context.h"

#include <string.h>

static const char *const ROLE_NAMES[UI_ROLE_COUNT] = {
    [UI_ROLE_BOX] = "box",
    [UI_ROLE_PANEL] = "panel",
    [UI_ROLE_TEXT] = "text",
    [UI_ROLE_LINK] = "link",
    [UI_ROLE_BUTTON] = "button",
    [UI_ROLE_TAB] = "tab",
    [UI_ROLE_CHECKBOX] = "checkbox",
    [UI_ROLE_DROP_DOWN] = "drop-down",
    [UI_ROLE_MENU] = "menu",
    [UI_ROLE_OPTION] = "option",
    [UI_ROLE_TEXT_FIELD] = "text-field",
    [UI_ROLE_SLIDER] = "slider",
    [UI_ROLE_SCROLLBAR] = "scrollbar",
    [UI_ROLE_TABLE] = "table",
    [UI_ROLE_ROW] = "row",
    [UI_ROLE_GAUGE] = "gauge",
    [UI_ROLE_CHART] = "chart",
    [UI_ROLE_PICTURE] = "picture",
    [UI_ROLE_CANVAS] = "canvas",
    [UI_ROLE_TOOLTIP] = "tooltip",
    [UI_ROLE_DIALOG] = "dialog",
};

UiNodes ui_nodes(const Ui *ui)
{
    return (UiNodes){ui->shown->nodes.items, ui->shown->nodes.count};
}

const char *ui_node_step(const UiNode *node)
{
    return node->box.name ? node->box.name : node->box.label;
}

static bool path_ends_with(const UiNode *node, const char *path, size_t length);

static bool step_fits(const UiNode *node, const char *step, const char *path, size_t length)
{
    size_t size = step ? strlen(step) : 0;
    if (!step || size > length || memcmp(path + length - size, step, size) != 0)
        return false;
    return size == length || (path[length - size - 1] == '/' &&
                              path_ends_with(node->parent, path, length - size - 1));
}

/* Compares from the right, a whole step at a time, because a label may itself hold a slash. */
static bool path_ends_with(const UiNode *node, const char *path, size_t length)
{
    while (node && !ui_node_step(node))
        node = node->parent;
    return node && (step_fits(node, node->box.name, path, length) ||
                    step_fits(node, node->box.label, path, length));
}

const UiNode *ui_find(const Ui *ui, const char *path)
{
    const UiNode *modal = ui->shown->modal, *beneath = NULL;
    EACH(each, ui->shown->nodes) {
        const UiNode *node = *each;
        if (!ui_node_step(node) || !path_ends_with(node, path, strlen(path)))
            continue;
        if (!modal || ui_node_is_within(node, modal))
            return node;
        beneath = beneath ? beneath : node;
    }
    return beneath;
}

const UiNode *ui_focused(const Ui *ui)
{
    return node_shown(ui, ui->focus.id);
}

const UiNode *ui_top_modal(const Ui *ui)
{
    return ui->shown->modal;
}

bool ui_node_is_within(const UiNode *node, const UiNode *ancestor)
{
    while (node && node != ancestor)
        node = node->parent;
    return node != NULL;
}

bool ui_node_is_popup(const UiNode *node)
{
    switch (node->placement) {
    case UI_PLACED_OVER_WINDOW:
    case UI_PLACED_BELOW:
    case UI_PLACED_BESIDE:
        return true;
    case UI_PLACED_IN_FLOW:
    case UI_PLACED_ANCHORED:
    case UI_PLACED_FLOATING:
    case UI_PLACED_IN_TEXT:
    case UI_PLACED_IN_GUTTER:
        break;
    }
    return false;
}

UiNode *ui_node_container(const UiNode *node)
{
    return ui_node_is_popup(node) ? NULL : node->parent;
}

const UiNode *ui_node_top(const UiNode *node)
{
    while (ui_node_container(node))
        node = node->parent;
    return node;
}

Rect ui_node_inner(const UiNode *node)
{
    Rect rect = node->rect;
    UiPadding padding = node->box.padding;
    return (Rect){rect.x + padding.left, rect.y + padding.top,
                  MAX(rect.width - padding.left - padding.right, 0),
                  MAX(rect.height - padding.top - padding.bottom, 0)};
}

Rect ui_node_visible(const UiNode *node)
{
    return rect_intersection(node->rect, node->clip);
}

static void append_named_ancestors(const UiNode *node, Text *out)
{
    if (!node)
        return;
    append_named_ancestors(node->parent, out);
    if (ui_node_step(node))
        text_printf(out, "%s/", ui_node_step(node));
}

void ui_node_path(const UiNode *node, Text *out)
{
    append_named_ancestors(node->parent, out);
    if (ui_node_step(node))
        text_append(out, ui_node_step(node));
    else
        text_printf(out, "(%s)", ROLE_NAMES[node->role]);
}

static void append_words(const UiNode *node, Text *out, int start)
{
    if (node->label) {
        text_printf(out, "%s%s", out->length > start && *node->label ? " " : "", node->label);
        return;
    }
    for (const UiNode *child = node->first_child; child; child = child->next)
        if (!ui_node_is_popup(child))
            append_words(child, out, start);
}

void ui_node_words(const UiNode *node, Text *out)
{
    append_words(node, out, out->length);
}

static void dump_node(const UiNode *node, bool typing, Text *out)
{
    Rect rect = node->rect;
    ui_node_path(node, out);
    text_printf(out, " %s %g,%g %gx%g", ROLE_NAMES[node->role], rect.x, rect.y, rect.width,
                rect.height);
    /* The path of a box that has a name leaves its label out. */
    const char *words = node->label || !node->box.name ? node->label : node->box.label;
    if (words) {
        text_append(out, " \"");
        for (const char *at = words; *at; at++)
            text_append_bytes(out, *at == '\n' ? " " : at, 1);
        text_append(out, "\"");
    }
    text_printf(out, "%s%s%s\n", node->box.selected ? " selected" : "",
                node->box.disabled ? " disabled" : "", typing ? " typing" : "");
}

void ui_dump(const Ui *ui, Text *out)
{
    EACH(each, ui->shown->nodes) {
        const UiNode *node = *each;
        bool repeats_parent = node->role == UI_ROLE_TEXT && node->parent->label;
        if (ui_node_step(node) || node->focusable || (node->label && !repeats_parent))
            dump_node(node, node->role == UI_ROLE_TEXT_FIELD && node == ui_focused(ui), out);
    }
}
