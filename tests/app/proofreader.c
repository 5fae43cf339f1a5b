#include "app/proofreader.h"

#include "ui/audit.h"
#include "ui/rect.h"

#include <inttypes.h>

static bool is_new(Proofreader *reader, const char *key)
{
    return lookup_add(&reader->met, arena_string(&reader->arena, key), true);
}

static void tell(Proofreader *reader, const char *fault)
{
    if (is_new(reader, fault))
        text_append(&reader->faults, fault);
}

static void read_text(Proofreader *reader, const UiNode *node, const char *text)
{
    const char *word = text ? escaped_word(&reader->allowed, text) : NULL;
    if (!word || !is_new(reader, text))
        return;
    text_printf(&reader->faults, "%s came from no message: \"%s\" in ", word, text);
    ui_node_path(node, &reader->faults);
    text_append(&reader->faults, "\n");
}

/* Such a line may be cut short within a name, so its node's label is read in its place. */
static bool is_of_a_text_node(const Script *script, const DrawCommand *line)
{
    EACH(node, ui_nodes(script->ui))
        if ((*node)->text && rect_contains((*node)->rect, rect_center(line->rect)))
            return true;
    return false;
}

void proofread(Proofreader *reader, Script *script)
{
    Text report = {0};
    if (audit_layout(script->ui, &report))
        tell(reader, text_string(&report));
    text_free(&report);

    EACH(each, ui_nodes(script->ui)) {
        const UiNode *node = *each;
        read_text(reader, node, node->text ? node->label : NULL);
        read_text(reader, node, node->box.disabled);
        read_text(reader, node, node->box.tooltip);
        read_text(reader, node, node->box.cargo.label);
    }
    EACH(command, script->drawn)
        if (command->kind == DRAW_TEXT && !is_of_a_text_node(script, command))
            read_text(reader, ui_nodes(script->ui).items[0], command->text.string);
}

/* A link's tooltip is the same wherever it stands. Any other goes by its widget and its words. */
static bool has_new_tooltip(Proofreader *reader, const UiNode *node)
{
    Text key = {0};
    text_printf(&key, "%" PRIu64, node->link ? node->link : node->id);
    if (!node->link)
        ui_node_words(node, &key);
    return is_new(reader, text_finish(&key, &reader->arena));
}

static void open_tooltip(Script *script, UiId owner)
{
    const UiNode *node = script_node(script, owner);
    if (node) {
        ui_scroll_into_view(script->ui, node);
        script_settle(script);
        node = script_node(script, owner);
    }
    if (node)
        script_rest_at(script, rect_center(ui_node_visible(node)));
}

void proofread_tooltips(Proofreader *reader, Script *script)
{
    const UiNode *modal = ui_top_modal(script->ui);
    ARRAY(UiId) owners = {0};
    EACH(node, ui_nodes(script->ui))
        if ((*node)->has_tooltip && (!modal || ui_node_is_within(*node, modal)) &&
            has_new_tooltip(reader, *node))
            ARRAY_PUSH(&owners, (*node)->id);
    EACH(owner, owners) {
        open_tooltip(script, *owner);
        proofread(reader, script);
        script_rest_at(script, (Point){-1, -1});
    }
    ARRAY_FREE(&owners);
}

/* The end of a node's path, if the English one leads to it; or else NULL. */
static const char *path_to(Arena *arena, const UiNode *node, const char *english)
{
    const char *slash = strrchr(english, '/'), *wanted = slash ? slash + 1 : english, *step;
    while (node && !ui_node_step(node))
        node = node->parent;
    if (node && node->box.name && strcmp(node->box.name, wanted) == 0)
        step = wanted;
    else if (node && node->box.label && pseudo_means(node->box.label, wanted))
        step = node->box.label;
    else
        return NULL;
    if (!slash)
        return arena_string(arena, step);
    const char *before =
        path_to(arena, node->parent, arena_substring(arena, english, (size_t)(slash - english)));
    return before ? arena_printf(arena, "%s/%s", before, step) : NULL;
}

const char *proofreader_path(Proofreader *reader, Script *script, const char *english)
{
    const UiNode *modal = ui_top_modal(script->ui);
    EACH(node, ui_nodes(script->ui)) {
        bool is_open = ui_node_step(*node) && (!modal || ui_node_is_within(*node, modal));
        const char *path = is_open ? path_to(&reader->arena, *node, english) : NULL;
        if (path)
            return path;
    }
    return english;
}

void proofreader_free(Proofreader *reader)
{
    allowed_free(&reader->allowed);
    lookup_free(&reader->met);
    arena_free(&reader->arena);
    text_free(&reader->faults);
    *reader = (Proofreader){0};
}
