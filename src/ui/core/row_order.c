#include "ui/core/row_order.h"

#include "base/collation.h"
#include "base/hash.h"
#include "base/spelling.h"
#include "base/unicode.h"

#include <string.h>

typedef struct Entry {
    int64_t number;
    const char *key; /* of its text */
    int row;
} Entry;

static int compare_values(const Entry *a, const Entry *b)
{
    return a->number != b->number ? COMPARE(a->number, b->number) : strcmp(a->key, b->key);
}

static int compare_ascending(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    int order = compare_values(a, b);
    return order ? order : COMPARE(a->row, b->row);
}

static int compare_descending(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    int order = compare_values(b, a);
    return order ? order : COMPARE(a->row, b->row);
}

/* A title counts only before some of the name, or "ho" would find every House. */
static const char *after_title(const char *title, const char *filter, Arena *scratch)
{
    const char *lead = arena_printf(scratch, "%s ", spelling_plain(scratch, title));
    return strncmp(filter, lead, strlen(lead)) == 0 ? filter + strlen(lead) : filter;
}

static bool cell_holds(UiCellValue cell, const char *filter, Arena *scratch)
{
    if (!cell.text)
        return false;
    const char *wanted = cell.title ? after_title(cell.title, filter, scratch) : filter;
    const char *in_digits = spelling_in_digits(scratch, cell.text);
    return strstr(spelling_plain(scratch, cell.text), wanted) ||
           (in_digits != cell.text && strstr(spelling_plain(scratch, in_digits), wanted));
}

static bool passes(const UiTableOptions *options, int row, const char *filter, Arena *scratch)
{
    if (options->keep && !options->keep(options->context, row))
        return false;
    if (!*filter || !options->value)
        return true;
    for (int column = 0; column < options->column_count; column++)
        if (cell_holds(options->value(options->context, row, column), filter, scratch))
            return true;
    return false;
}

static void sort(RowOrder *order, const UiTableOptions *options, int column, bool descending,
                 Arena *scratch)
{
    int count = order->rows.count;
    Entry *entries = ARENA_NEW(scratch, Entry, count);
    for (int i = 0; i < count; i++) {
        int row = order->rows.items[i];
        UiCellValue value = options->value(options->context, row, column);
        entries[i] =
            (Entry){value.number, value.text ? collation_key(scratch, value.text) : "", row};
    }
    array_sort(entries, count, sizeof *entries,
               descending ? compare_descending : compare_ascending);
    for (int i = 0; i < count; i++)
        order->rows.items[i] = entries[i].row;
}

void row_order_update(RowOrder *order, const UiTableOptions *options, int column, bool descending)
{
    const char *filter = options->filter ? options->filter : "";
    const int settings[] = {options->row_count, column, descending};
    uint64_t stamp = hash_string(hash_bytes(options->revision, settings, sizeof settings), filter);
    bool constant = !options->value && !options->keep;
    if (stamp == order->stamp && (options->revision || constant))
        return;
    order->stamp = stamp;

    Arena scratch = {0};
    filter = unicode_tidy(&scratch, spelling_plain(&scratch, filter));
    order->rows.count = 0;
    for (int row = 0; row < options->row_count; row++)
        if (passes(options, row, filter, &scratch))
            ARRAY_PUSH(&order->rows, row);
    if (column && options->value)
        sort(order, options, column - 1, descending, &scratch);
    arena_free(&scratch);
}
