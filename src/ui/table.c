#include "ui/table.h"

#include "ui/core/keyboard.h"
#include "ui/core/paint.h"
#include "ui/core/row_order.h"
#include "ui/core/scroll.h"
#include "ui/core/words.h"
#include "ui/picture.h"

#include <assert.h>
#include <math.h>

enum { HEADER_HEIGHT = 28, CELL_PADDING = 6, LEAST_SHARED_WIDTH = 64, LEAST_ROWS_IN_VIEW = 3 };

/* A place is a position in the sorted and filtered order; a row is the caller's index. */
struct UiTable {
    Ui *ui;
    UiTableOptions options;
    Memory *memory; /* its `cursor` is the place at which the keyboard enters */
    UiSize *widths; /* by column */
    UiNode *header, *body, *row, *cell;
    int place, end_place;
    int column;
    bool cursor_moved;
    UiTableResult result;
};

static int sort_column(const UiTable *table)
{
    int chosen = table->memory->sort_column;
    return chosen && chosen <= table->options.column_count ? chosen : table->options.sort_column;
}

static bool is_descending(const UiTable *table)
{
    int column = sort_column(table);
    return column && table->options.columns[column - 1].figures != table->memory->reversed;
}

static void paint_rule(UiPainter *painter, const UiNode *node)
{
    Rect rect = node->rect;
    paint_fill(painter, (Rect){rect.x, rect_bottom(rect) - 1, rect.width, 1},
               ui_fade(UI_COLOR_LINE, node->role == UI_ROLE_ROW ? 0.7F : 1));
}

/* It never depends on what a cell holds, so that the rows line up. */
static UiSize column_width(const UiTable *table, int index)
{
    const UiColumn *column = &table->options.columns[index];
    if (column->width <= 0)
        return (UiSize){UI_SIZE_SHARE, 1, LEAST_SHARED_WIDTH};
    float title = column->title ? ui_text_size(table->ui, UI_CAPTION, column->title).x : 0;
    title += 2 * CELL_PADDING + (sort_column(table) == index + 1 ? UI_ICON_SIZE : 0);
    return title > column->width ? (UiSize){UI_SIZE_SHARE, 1, column->width, title}
                                 : UI_FIXED(column->width);
}

static UiBox cell_box(const UiTable *table, int index)
{
    const UiColumn *column = &table->options.columns[index];
    return (UiBox){
        .label = column->title,
        .width = table->widths[index],
        .height = UI_GROW,
        .padding = UI_PAD_XY(CELL_PADDING, 0),
        .gap = UI_SPACE_S,
        .justify = column->figures ? UI_ALIGN_END : UI_ALIGN_START,
    };
}

static void add_title(UiTable *table, int index)
{
    Ui *ui = table->ui;
    const UiColumn *column = &table->options.columns[index];
    UiBox box = cell_box(table, index);
    box.key = (uint64_t)index;
    box.gap = 0;
    box.clickable = table->options.value && column->title && !column->unsorted;
    box.tooltip = column->tooltip;
    UiResponse response = ui_row_begin(ui, box);
    if (response.clicked) {
        table->memory->reversed = sort_column(table) == index + 1 && !table->memory->reversed;
        table->memory->sort_column = index + 1;
    }
    bool sorted = box.clickable && sort_column(table) == index + 1;
    UiTone tone = sorted ? UI_PLAIN : UI_QUIET;
    if (column->title)
        ui_label(ui, UI_CAPTION, tone, "%s", column->title);
    if (sorted)
        ui_icon(ui, is_descending(table) ? UI_ICON_DOWN : UI_ICON_UP, ui_tone_color(tone));
    ui_end(ui);
}

static void add_header(UiTable *table)
{
    UiBox box = {.name = "header", .height = UI_FIXED(HEADER_HEIGHT)};
    table->header = node_open_row(table->ui, UI_ROLE_BOX, box);
    table->header->paint = paint_rule;
    for (int i = 0; i < table->options.column_count; i++)
        add_title(table, i);
    ui_end(table->ui);
}

static int place_after_key(int place, int key, int page, int count)
{
    switch (key) {
    case UI_KEY_UP:
        return place - 1;
    case UI_KEY_DOWN:
        return place + 1;
    case UI_KEY_PAGE_UP:
        return place - page;
    case UI_KEY_PAGE_DOWN:
        return place + page;
    case UI_KEY_HOME:
        return 0;
    case UI_KEY_END:
        return count - 1;
    default:
        return place;
    }
}

/* Moves the cursor if one of the rows took a key, and scrolls to it. */
static void follow_key(UiTable *table, float visible, float *scroll)
{
    Ui *ui = table->ui;
    const UiNode *keyed = node_shown(ui, ui->now.keyed);
    int count = table->result.shown_count;
    if (!keyed || keyed->role != UI_ROLE_ROW || keyed->parent->id != table->body->id || !count)
        return;
    float height = table->options.row_height;
    int page = MAX((int)(visible / height) - 1, 1);
    int place = place_after_key(table->memory->cursor, ui->now.key, page, count);
    table->memory->cursor = place = CLAMP(place, 0, count - 1);
    table->cursor_moved = true;
    *scroll = CLAMP(*scroll, (place + 1) * height - visible, place * height);
    if (table->options.selected)
        *table->options.selected = table->memory->order.rows.items[place];
}

static void open_body(UiTable *table)
{
    Ui *ui = table->ui;
    int count = table->result.shown_count;
    float height = table->options.row_height;
    int least = table->options.whole ? count : MIN(count, LEAST_ROWS_IN_VIEW);
    UiBox box = {.height = UI_GROW_BETWEEN(least * height, 0), .scroll = true};
    UiNode *body = table->body = node_open(ui, UI_ROLE_BOX, box);
    body->watched = true;

    const UiNode *shown = node_shown(ui, body->id);
    float visible = shown ? shown->rect.height : ui->frame.height;
    float *scroll = &node_memory(ui, body->id)->scroll;
    table->header->box.padding.right = scroll_bar_room(shown);
    follow_key(table, visible, scroll);

    float top = CLAMP(*scroll, 0, MAX(count * height - visible, 0));
    table->place = (int)(top / height);
    table->end_place = MIN((int)ceilf((top + visible) / height), count);
    body->unbuilt_above = table->place * height;
    body->unbuilt_below = (count - table->end_place) * height;
    if (table->memory->cursor < table->place || table->memory->cursor >= table->end_place)
        table->memory->cursor = table->place;
}

UiTable *ui_table_begin(Ui *ui, UiTableOptions options)
{
    assert(options.name && options.sort_column <= options.column_count);
    options.row_height = options.row_height > 0 ? options.row_height : UI_ROW_HEIGHT;
    UiBox box = {
        .name = options.name,
        .width = size_or(options.width, UI_GROW),
        .height = options.height,
    };
    UiTable *table = ARENA_NEW(ui_arena(ui), UiTable, 1);
    table->ui = ui;
    table->options = options;
    table->memory = node_memory(ui, node_open(ui, UI_ROLE_TABLE, box)->id);

    table->widths = ARENA_NEW(ui_arena(ui), UiSize, options.column_count);
    for (int i = 0; i < options.column_count; i++)
        table->widths[i] = column_width(table, i);

    add_header(table);
    row_order_update(&table->memory->order, &options, sort_column(table), is_descending(table));
    table->result = (UiTableResult){-1, -1, -1, table->memory->order.rows.count};
    open_body(table);
    return table;
}

static void end_cell(UiTable *table)
{
    if (!table->cell)
        return;
    assert(table->ui->open == table->cell && "a box in the cell was not ended");
    ui_end(table->ui);
    table->cell = NULL;
}

void ui_table_end_row(UiTable *table)
{
    end_cell(table);
    if (table->row)
        ui_end(table->ui);
    table->row = NULL;
}

static UiBox row_box(const UiTable *table, int row)
{
    const UiTableOptions *options = &table->options;
    const char *label = options->value ? options->value(options->context, row, 0).text : NULL;
    return (UiBox){
        .label = label ? label : ui_format(table->ui, "%d", row),
        .key = (uint64_t)row + 1,
        .height = UI_FIXED(options->row_height),
        .clickable = true,
        .selected = options->selected && *options->selected == row,
    };
}

static void answer_row(UiTable *table, int row, int place)
{
    UiResponse response = node_response(table->ui, table->row);
    if (table->cursor_moved && place == table->memory->cursor)
        keyboard_focus(table->ui, table->row->id);
    else if (!table->cursor_moved && response.focused)
        table->memory->cursor = place;
    if (response.hovered)
        table->result.hovered = row;
    if (response.double_clicked)
        table->result.double_clicked = row;
    if (response.clicked)
        table->result.clicked = row;
    if (response.clicked && table->options.selected)
        *table->options.selected = row;
}

bool ui_table_next_row(UiTable *table, int *row)
{
    ui_table_end_row(table);
    if (table->place >= table->end_place)
        return false;
    int place = table->place++;
    *row = table->memory->order.rows.items[place];

    UiBox box = row_box(table, *row);
    /* The callbacks may return their strings in one buffer. */
    box.label = arena_string(ui_arena(table->ui), box.label);
    if (table->options.cargo)
        box.cargo = table->options.cargo(table->options.context, *row);
    table->row = node_open_row(table->ui, UI_ROLE_ROW, box);
    table->row->keys = CLAIM_UPRIGHT;
    table->row->paint = paint_rule;
    table->column = 0;
    answer_row(table, *row, place);
    table->row->untabbed = place != table->memory->cursor;
    return true;
}

void ui_table_cell(UiTable *table)
{
    assert(table->row && table->column < table->options.column_count);
    end_cell(table);
    UiBox box = cell_box(table, table->column);
    box.key = (uint64_t)table->column++;
    table->cell = node_open_row(table->ui, UI_ROLE_BOX, box);
}

void ui_table_text(UiTable *table, UiTone tone, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, table->ui, format);
    ui_table_cell(table);
    words_add(table->ui, (UiText){.tone = tone}, string);
}

UiTableResult ui_table_end(UiTable *table)
{
    Ui *ui = table->ui;
    ui_table_end_row(table);
    if (!table->result.shown_count && table->options.empty) {
        UiText text = {.name = "empty", .tone = UI_QUIET, .align = UI_ALIGN_CENTER, .wrap = true};
        ui_column_begin(ui, (UiBox){.padding = UI_PAD(UI_SPACE_L)});
        words_add(ui, text, table->options.empty);
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    return table->result;
}
