#include "ui/core/words.h"

#include "base/letters.h"
#include "base/unicode.h"
#include "ui/core/typeset.h"
#include "ui/tooltip.h"

enum { LEAST_WIDTH = 32, LEAST_WRAPPED_WIDTH = 64, LEAST_CONTROL_WIDTH = 160 };

static UiTypeset *set_text(Ui *ui, UiText options, const char *string)
{
    Arena *arena = ui_arena(ui);
    UiTypeset *text = ARENA_NEW(arena, UiTypeset, 1);
    text->type = ui_typography(options.style);
    text->align = options.align;
    text->wrap = options.wrap;
    text->least_width = options.wrap ? LEAST_WRAPPED_WIDTH : LEAST_WIDTH;

    Run base = {.color = options.color, .strong = options.strong};
    if (!base.color)
        base.color = options.tone ? ui_tone_color(options.tone) : text->type.color;
    string = unicode_printable(arena, string);
    text->styled =
        options.markup ? markup_parse(arena, string, base) : markup_literal(arena, string, base);
    return text;
}

static void add_link(Ui *ui, const char *string, const Run *first, const Run *last)
{
    /* Known by its place in the text, for the same name may be linked twice in one panel. */
    UiNode *link =
        node_add(ui, UI_ROLE_LINK, (UiBox){.key = (uint64_t)first->link_number, .clickable = true});
    link->label = link->box.label =
        arena_substring(ui_arena(ui), string + first->start, (size_t)(last->end - first->start));
    link->placement = UI_PLACED_IN_TEXT;
    link->link = first->link;
    link->unlit = true;
    link->duplicate = false;
    if (link->parent->elided)
        ui_tooltip(ui, "%s", string);
    if (ui->frame.explain_link && ui_tooltip_begin(ui)) {
        ui->frame.explain_link(ui, link->link, ui->frame.context);
        ui_tooltip_end(ui);
    }
}

static void add_links(Ui *ui, const StyledText *styled)
{
    const Run *runs = styled->runs.items;
    for (int first = 0, end; first < styled->runs.count; first = end) {
        end = first + 1;
        while (end < styled->runs.count && runs[end].link_number == runs[first].link_number)
            end++;
        if (runs[first].link_number)
            add_link(ui, styled->string, &runs[first], &runs[end - 1]);
    }
}

UiNode *words_add(Ui *ui, UiText options, const char *string)
{
    UiNode *node =
        node_open(ui, UI_ROLE_TEXT, (UiBox){.name = options.name, .width = options.width});
    node->text = set_text(ui, options, string);
    node->label = node->text->styled.string;
    if (options.style == UI_HEADING && !options.markup)
        node->text->styled =
            markup_literal(ui_arena(ui), letters_capitals(ui_arena(ui), node->label),
                           *node->text->styled.runs.items);
    const UiNode *shown = node_shown(ui, node->id);
    node->elided = shown && shown->elided;
    add_links(ui, &node->text->styled);
    ui_end(ui);

    if (node->elided) {
        ui_tooltip(ui, "%s", node->label);
        /* Tab stops must not come and go with the window's width. */
        node->focusable = false;
    }
    return node;
}

void words_add_to_control(Ui *ui, UiText options, const char *string)
{
    UiNode *words = words_add(ui, options, string);
    words->text->least_width = LEAST_CONTROL_WIDTH;
    words->parent->label = words->label;
}
