/* A table that sorts and filters, and builds only the rows in view:
 *
 *     UiTable *table = ui_table_begin(ui, (UiTableOptions){...});
 *     for (int row; ui_table_next_row(table, &row);) {
 *         ui_table_cell(table);
 *         ui_label(ui, UI_BODY, UI_PLAIN, "%s", people[row].name);
 *         ui_table_text(table, UI_PLAIN, "%d", people[row].skill);
 *     }
 *     UiTableResult result = ui_table_end(table);
 *
 * Rows are always the caller's own indices. The table fits them up to the room that it has, then
 * scrolls beneath its header.
 */
#pragma once

#include "ui/box.h"

typedef struct UiColumn {
    const char *title;
    float width;  /* it grows into spare room to fit its title; zero shares out that room */
    bool figures; /* right-aligned, and sorted largest first */
    bool unsorted;
    const char *tooltip;
} UiColumn;

/* What a cell is sorted by: the number, then the text as a reader would sort it. */
typedef struct UiCellValue {
    int64_t number;
    const char *text;  /* optional; the filter searches it, and the first column's names the row */
    const char *title; /* optional; what the filter may have before the text, such as "House" */
} UiCellValue;

typedef struct UiTableOptions {
    const char *name;
    const UiColumn *columns;
    int column_count, row_count;

    /* All optional. Without `value`, rows stay in the caller's order and are named by number. */
    UiCellValue (*value)(const void *context, int row, int column);
    bool (*keep)(const void *context, int row);
    UiCargo (*cargo)(const void *context, int row);
    const void *context;

    const char *filter; /* keeps the rows in which some text contains this */

    /* Zero sorts and filters on every frame. A large table passes a number that changes whenever
     * the results of `value` or `keep` may have. */
    uint64_t revision;

    int sort_column;   /* counted from 1, until the user chooses; zero keeps the caller's order */
    int *selected;     /* optional: the selected row, or -1; set by clicks and arrows */
    const char *empty; /* shown when there is no row: say what to do next */
    UiSize width, height;
    float row_height; /* UI_ROW_HEIGHT unless set */
    bool whole;       /* never scrolls, for a few rows within a column that does */
} UiTableOptions;

/* Sets `columns` and `column_count` from an array. */
#define UI_COLUMNS(array) .columns = (array), .column_count = COUNT_OF(array)

/* Each row is -1 if there is none. */
typedef struct UiTableResult {
    int clicked, double_clicked, hovered;
    int shown_count; /* rows that pass the filter */
} UiTableResult;

typedef struct UiTable UiTable;

UiTable *ui_table_begin(Ui *ui, UiTableOptions options);

/* Opens the next row in view, or returns false. Call it until it does. */
bool ui_table_next_row(UiTable *table, int *row);

/* Opens the row's next cell, a row for any widgets. The table closes it. */
void ui_table_cell(UiTable *table);

/* A whole cell of plain text. */
__attribute__((format(printf, 3, 4))) void ui_table_text(UiTable *table, UiTone tone,
                                                         const char *format, ...);

/* Optional: closes the row now, so that it is the widget just built and can take a tooltip. */
void ui_table_end_row(UiTable *table);

UiTableResult ui_table_end(UiTable *table);
