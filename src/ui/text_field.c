#include "ui/text_field.h"

#include "base/language/message.h"

#include "base/letters.h"
#include "ui/core/editor.h"
#include "ui/core/paint.h"
#include "ui/core/typeset.h"
#include "ui/text.h"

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

/* The part of the line between two offsets. */
static Rect stretch_of(Ui *ui, const char *text, Rect line, int start, int end)
{
    float from = width_to(ui, text, MIN(start, end)), to = width_to(ui, text, MAX(start, end));
    return (Rect){line.x + from, line.y, to - from, line.height};
}

/* Scrolls the line to keep the caret in view, and paints all but its letters. */
static void paint_editing(UiPainter *painter, Draft draft, Rect *line, float room)
{
    Ui *ui = painter->ui;
    Editor *editor = &ui->editor;
    float caret = width_to(ui, draft.text, draft.caret);
    float furthest = MAX(width_to(ui, draft.text, (int)strlen(draft.text)) - room, 0);
    editor->scroll = CLAMP(MIN(editor->scroll, furthest), caret - room, caret);
    line->x -= editor->scroll;
    editor->caret_rect = (Rect){line->x + caret, line->y + 2, CARET_WIDTH, line->height - 4};

    Rect composed = stretch_of(ui, draft.text, *line, draft.composed_start, draft.composed_end);
    paint_fill(painter, stretch_of(ui, draft.text, *line, draft.anchor, draft.caret), SELECTION);
    paint_fill(painter, (Rect){composed.x, rect_bottom(composed) - 1, composed.width, 1},
               UI_COLOR_LINK);
    paint_fill(painter, editor->caret_rect, UI_COLOR_BRIGHT);
}

static void paint_field(UiPainter *painter, const UiNode *node)
{
    Ui *ui = painter->ui;
    bool is_edited = ui->editor.field == node->id;
    Draft draft = is_edited ? editor_draft(&ui->editor, node->label, &ui->composition, ui_arena(ui))
                            : (Draft){node->label};
    const char *placeholder = node->paint_data;
    const char *shown = *draft.text ? draft.text : placeholder;
    UiTypography type = ui_typography(UI_CONTROL);
    if (node->box.disabled || !*draft.text)
        type.color = node->box.disabled ? UI_COLOR_DISABLED : UI_COLOR_QUIET;

    Rect inner = ui_node_inner(node);
    Rect line = {inner.x, rect_center(inner).y - type.line_height / 2,
                 width_to(ui, shown, (int)strlen(shown)), type.line_height};
    painter->clip = rect_intersection(painter->clip, rect_inflate(inner, CARET_WIDTH));
    if (is_edited)
        paint_editing(painter, draft, &line, inner.width);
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

static void tell_of_overflow(Ui *ui, UiNode *field)
{
    UiBox box = {
        .name = "full", .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S), .surface = UI_SURFACE_POPUP};
    field->box.surface.border = box.surface.border = UI_COLOR_BAD;
    ui->open = field;
    node_open_popup(ui, UI_ROLE_TOOLTIP, box, UI_LAYER_TOOLTIP, UI_PLACED_BELOW)->passive = true;
    ui_label(ui, UI_CONTROL, UI_BAD, "%s", _("This field is full. What did not fit was left out."));
    ui_end(ui);
    ui->open = field->parent;
    ui->last = field;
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
    if (ui->editor.field == node->id && ui->editor.overflowed)
        tell_of_overflow(ui, node);

    const char *placeholder = field.placeholder ? field.placeholder : "";
    node->label = arena_string(ui_arena(ui), field.text);
    node_set_painter(ui, node, paint_field, placeholder, strlen(placeholder) + 1);
    return result;
}
