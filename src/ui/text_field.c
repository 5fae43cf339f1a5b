#include "ui/text_field.h"

#include "base/letters.h"
#include "ui/core/editor.h"
#include "ui/core/paint.h"
#include "ui/core/typeset.h"

#include <assert.h>
#include <string.h>

enum { LEAST_WIDTH = 96, CARET_WIDTH = 1 };

static const Color SELECTION = 0x8fc1f555U;

static float width_to(Ui *ui, const char *text, int offset)
{
    return typeset_width(ui, ui_typography(UI_CONTROL).font, text, offset);
}

/* The boundary between letters that is nearest to `x`, from the start of the text. */
static int offset_at(Ui *ui, const char *text, float x)
{
    int offset = 0;
    while (text[offset]) {
        int next = letters_next(text, offset);
        if (x < (width_to(ui, text, offset) + width_to(ui, text, next)) / 2)
            break;
        offset = next;
    }
    return offset;
}

/* Scrolls the line to keep the caret in view, and paints the selection and caret. */
static void paint_editing(UiPainter *painter, const char *text, Rect *line, float room)
{
    Ui *ui = painter->ui;
    Editor *editor = &ui->editor;
    float caret = width_to(ui, text, editor->caret), anchor = width_to(ui, text, editor->anchor);
    float furthest = MAX(width_to(ui, text, (int)strlen(text)) - room, 0);
    editor->scroll = CLAMP(MIN(editor->scroll, furthest), caret - room, caret);
    line->x -= editor->scroll;

    float from = MIN(caret, anchor), to = MAX(caret, anchor);
    paint_fill(painter, (Rect){line->x + from, line->y, to - from, line->height}, SELECTION);
    paint_fill(painter, (Rect){line->x + caret, line->y + 2, CARET_WIDTH, line->height - 4},
               UI_COLOR_BRIGHT);
}

static void paint_field(UiPainter *painter, const UiNode *node)
{
    const char *placeholder = node->paint_data;
    const char *shown = *node->label ? node->label : placeholder;
    UiTypography type = ui_typography(UI_CONTROL);
    if (node->box.disabled || !*node->label)
        type.color = node->box.disabled ? UI_COLOR_DISABLED : UI_COLOR_QUIET;

    Rect inner = ui_node_inner(node);
    Rect line = {inner.x, rect_center(inner).y - type.line_height / 2,
                 width_to(painter->ui, shown, (int)strlen(shown)), type.line_height};
    painter->clip = rect_intersection(painter->clip, rect_inflate(inner, CARET_WIDTH));
    if (painter->ui->editor.field == node->id)
        paint_editing(painter, node->label, &line, inner.width);
    paint_text(painter, line, type, shown);
}

static void follow_pointer(Ui *ui, const UiNode *shown, Line line)
{
    Editor *editor = &ui->editor;
    const Pointer *pointer = &ui->pointer;
    bool pressed = ui->now.pressed == shown->id;
    if (!pressed && ui->now.dragged != shown->id)
        return;
    editor->caret =
        offset_at(ui, line.text, pointer->at.x - ui_node_inner(shown).x + editor->scroll);
    if (pressed && pointer->clicks > 2)
        editor_select_all(editor, line);
    else if (pressed && pointer->clicks == 2)
        editor_select_word(editor, line);
    else if (pressed && !(pointer->modifiers & UI_SHIFT))
        editor->anchor = editor->caret;
}

static void follow_key(Ui *ui, Line line, int key)
{
    Editor *editor = &ui->editor;
    bool cut = key == (UI_CTRL | 'x'), copy = key == (UI_CTRL | 'c');
    if (key == (UI_CTRL | 'a')) {
        editor_select_all(editor, line);
    } else if ((cut || copy) && editor->caret != editor->anchor) {
        ui->now.copied = editor_selection(editor, line, ui_arena(ui));
        if (cut)
            editor_press(editor, line, UI_KEY_DELETE);
    } else {
        editor_press(editor, line, key);
    }
}

static UiEdit edit(Ui *ui, const UiNode *node, Line line)
{
    Editor *editor = &ui->editor;
    const UiNode *shown = node_shown(ui, node->id);
    if (editor->field != node->id || !shown) {
        *editor = (Editor){.field = node->id};
        editor_select_all(editor, line);
    }
    editor_mend(editor, line);

    const char *before = arena_string(ui_arena(ui), line.text);
    int key = node_key(ui, node);
    if (shown)
        follow_pointer(ui, shown, line);
    follow_key(ui, line, key);
    if (ui->now.keyed == node->id && ui->now.text)
        editor_type(editor, line, ui_arena(ui), ui->now.text);
    return (UiEdit){.changed = strcmp(before, line.text) != 0,
                    .submitted = key == UI_KEY_ENTER,
                    .step = (key == UI_KEY_DOWN) - (key == UI_KEY_UP)};
}

UiEdit ui_text_field(Ui *ui, UiTextField field)
{
    assert(field.name && (int)strlen(field.text) < field.capacity);
    UiBox box = {
        .name = field.name,
        .width = size_or(field.width, UI_GROW_BETWEEN(LEAST_WIDTH, 0)),
        .height = UI_FIXED(UI_CONTROL_HEIGHT),
        .padding = UI_PAD_XY(UI_SPACE_M, 0),
        .surface = UI_SURFACE_CONTROL,
        .clickable = true,
        .disabled = field.disabled,
    };
    UiNode *node = node_add(ui, UI_ROLE_TEXT_FIELD, box);
    node->grips = node->unlit = true;
    node->keys = field.steps ? CLAIM_TEXT | CLAIM_UPRIGHT : CLAIM_TEXT;
    node->margin_above = node->margin_below = UI_SPACE_S;
    if (field.autofocus && !node_shown(ui, node->id))
        ui_focus_last(ui);

    UiEdit result = {0};
    if (ui->focus.id == node->id)
        node->box.surface.border = UI_COLOR_LINK;
    if (ui->focus.id == node->id && !field.disabled)
        result = edit(ui, node, (Line){field.text, field.capacity});
    else if (ui->editor.field == node->id)
        ui->editor.field = 0;

    const char *placeholder = field.placeholder ? field.placeholder : "";
    node->label = arena_string(ui_arena(ui), field.text);
    node_set_painter(ui, node, paint_field, placeholder, strlen(placeholder) + 1);
    return result;
}
