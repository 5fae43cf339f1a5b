#include "cli/sheet.h"

#include "base/unicode.h"
#include "prose/figure.h"

#include <stdio.h>
#include <string.h>

enum { COLUMN_LIMIT = 32 };

Format call_format(const Call *call)
{
    if (call_has(call, "json"))
        return FORMAT_JSON;
    return call_has(call, "csv") ? FORMAT_CSV : FORMAT_TEXT;
}

void json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

json_t *json_fixed(Fixed value)
{
    if (value == FIXED_UNKNOWN)
        return json_null();
    return value % FIXED_ONE ? json_real(fixed_to_double(value)) : json_integer(value / FIXED_ONE);
}

void sheet_text(Sheet *sheet, const char *text)
{
    ARRAY_PUSH(&sheet->cells, (Cell){unicode_printable(&sheet->arena, text)});
}

void sheet_number(Sheet *sheet, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ARRAY_PUSH(&sheet->cells, (Cell){arena_vprintf(&sheet->arena, format, arguments), true});
    va_end(arguments);
}

typedef struct Heading {
    Cell cells[COLUMN_LIMIT];
    int count;
} Heading;

static Heading split_columns(Sheet *sheet)
{
    Heading heading = {0};
    const char *at = sheet->columns;
    do {
        size_t length = strcspn(at, " ");
        heading.cells[heading.count++] = (Cell){arena_substring(&sheet->arena, at, length)};
        at += length + (at[length] == ' ');
    } while (*at && heading.count < COLUMN_LIMIT);
    return heading;
}

static void print_aligned_row(const Cell *cells, const int *widths, int count)
{
    for (int i = 0; i < count; i++) {
        int padding = widths[i] - unicode_width(cells[i].text);
        bool last = i == count - 1;
        printf("%*s%s%*s", cells[i].is_number ? padding : 0, "", cells[i].text,
               last ? 0 : 2 + (cells[i].is_number ? 0 : padding), "");
    }
    putchar('\n');
}

static void print_aligned(Sheet *sheet, Heading heading)
{
    int widths[COLUMN_LIMIT];
    for (int i = 0; i < heading.count; i++) {
        heading.cells[i] = (Cell){key_title(&sheet->arena, heading.cells[i].text),
                                  sheet->cells.count && sheet->cells.items[i].is_number};
        widths[i] = unicode_width(heading.cells[i].text);
        for (int at = i; at < sheet->cells.count; at += heading.count)
            widths[i] = MAX(widths[i], unicode_width(sheet->cells.items[at].text));
    }
    print_aligned_row(heading.cells, widths, heading.count);
    for (int at = 0; at < sheet->cells.count; at += heading.count)
        print_aligned_row(&sheet->cells.items[at], widths, heading.count);
}

static void print_csv_cell(Cell cell, char separator)
{
    /* A spreadsheet would run text that starts like a formula, unless an apostrophe leads it. */
    bool like_formula = !cell.is_number && cell.text[0] && strchr("=+-@", cell.text[0]);
    bool quoted = like_formula || strpbrk(cell.text, ",;\"\n");
    printf("%s%s", quoted ? "\"" : "", like_formula ? "'" : "");
    for (const char *at = cell.text; *at; at++) {
        if (*at == '"')
            putchar('"');
        putchar(*at);
    }
    printf("%s%c", quoted ? "\"" : "", separator);
}

static void print_csv(const Sheet *sheet, const Heading *heading)
{
    for (int i = -heading->count; i < sheet->cells.count; i++)
        print_csv_cell(i < 0 ? heading->cells[i + heading->count] : sheet->cells.items[i],
                       (i + 1) % heading->count ? ',' : '\n');
}

static void print_json(const Sheet *sheet, const Heading *heading)
{
    json_t *rows = json_array();
    for (int at = 0; at < sheet->cells.count; at += heading->count) {
        json_t *row = json_object();
        for (int i = 0; i < heading->count; i++) {
            Cell cell = sheet->cells.items[at + i];
            json_t *value = cell.is_number ? json_loads(cell.text, JSON_DECODE_ANY, NULL)
                                           : json_string(cell.text);
            json_object_set_new(row, heading->cells[i].text, value ? value : json_null());
        }
        json_array_append_new(rows, row);
    }
    json_print(rows);
}

void sheet_print(Sheet *sheet, Format format)
{
    Heading heading = split_columns(sheet);
    assert(sheet->cells.count % heading.count == 0);
    if (format == FORMAT_JSON)
        print_json(sheet, &heading);
    else if (format == FORMAT_CSV)
        print_csv(sheet, &heading);
    else
        print_aligned(sheet, heading);
    ARRAY_FREE(&sheet->cells);
    arena_free(&sheet->arena);
}
