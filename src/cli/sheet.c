#include "cli/sheet.h"

#include "base/unicode.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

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
    if (!fixed_is_known(value))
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

void sheet_json(Sheet *sheet, const json_t *value)
{
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (json_is_number(value) || json_is_null(value))
        sheet_number(sheet, "%s", json_is_null(value) ? "" : dumped);
    else
        sheet_text(sheet, json_is_string(value) ? json_string_value(value) : dumped);
    free(dumped);
}

typedef ARRAY(Cell) Heading;

static Heading make_heading(Sheet *sheet, Format format)
{
    Heading heading = {0};
    EACH(text, format == FORMAT_TEXT ? sheet->headings : sheet->keys)
        ARRAY_PUSH(&heading, (Cell){unicode_printable(&sheet->arena, *text)});
    return heading;
}

static void print_aligned_row(const Cell *cells, const int *widths, int count)
{
    for (int i = 0; i < count; i++) {
        int width = unicode_width(cells[i].text), padding = MAX(widths[i] - width, 0);
        bool last = i == count - 1;
        printf("%*s%s%*s", cells[i].is_number ? padding : 0, "", cells[i].text,
               last ? 0 : 2 + (cells[i].is_number ? 0 : padding), "");
    }
    putchar('\n');
}

/* Returns its width. */
static int put_on_one_line(Arena *arena, Cell *cell)
{
    if (strchr(cell->text, '\n'))
        cell->text = unicode_tidy(arena, cell->text);
    return unicode_width(cell->text);
}

static void print_aligned(Sheet *sheet, Heading heading)
{
    /* One long value should not push every row of its column so far. */
    const int widest = 120;
    int *widths = ARENA_NEW(&sheet->arena, int, heading.count);
    for (int i = 0; i < heading.count; i++) {
        widths[i] = put_on_one_line(&sheet->arena, &heading.items[i]);
        for (int at = i; at < sheet->cells.count; at += heading.count) {
            int width = put_on_one_line(&sheet->arena, &sheet->cells.items[at]);
            widths[i] = MAX(widths[i], width);
            heading.items[i].is_number |= sheet->cells.items[at].is_number && width;
        }
        widths[i] = MIN(widths[i], widest);
    }
    print_aligned_row(heading.items, widths, heading.count);
    for (int at = 0; at < sheet->cells.count; at += heading.count)
        print_aligned_row(&sheet->cells.items[at], widths, heading.count);
}

static void print_csv_cell(Cell cell, char separator)
{
    /* A spreadsheet would run text that starts like a formula, unless an apostrophe leads it. */
    char first = cell.text[strspn(cell.text, " \n")];
    bool like_formula = !cell.is_number && first && strchr("=+-@", first);
    bool like_number = !cell.is_number && isdigit((unsigned char)first);
    bool quoted = like_formula || like_number || strpbrk(cell.text, ",;\"\n");
    printf("%s%s", quoted ? "\"" : "", like_formula ? "'" : "");
    for (const char *at = cell.text; *at; at++) {
        if (*at == '"')
            putchar('"');
        putchar(*at);
    }
    printf("%s%c", quoted ? "\"" : "", separator);
}

static void print_csv(const Sheet *sheet, Heading heading)
{
    for (int i = -heading.count; i < sheet->cells.count; i++)
        print_csv_cell(i < 0 ? heading.items[i + heading.count] : sheet->cells.items[i],
                       (i + 1) % heading.count ? ',' : '\n');
}

static json_t *json_row(const Cell *cells, Heading heading)
{
    json_t *row = json_object();
    for (int i = 0; i < heading.count; i++) {
        json_t *value = cells[i].is_number ? json_loads(cells[i].text, JSON_DECODE_ANY, NULL)
                                           : json_string(cells[i].text);
        json_object_set_new(row, heading.items[i].text, value ? value : json_null());
    }
    return row;
}

/* A row to a line, and one at a time, since there may be millions. */
static void print_json(const Sheet *sheet, Heading heading)
{
    putchar('[');
    for (int at = 0; at < sheet->cells.count; at += heading.count) {
        json_t *row = json_row(&sheet->cells.items[at], heading);
        fputs(at ? ",\n  " : "\n  ", stdout);
        json_dumpf(row, stdout, JSON_REAL_PRECISION(15));
        json_decref(row);
    }
    puts(sheet->cells.count ? "\n]" : "]");
}

void sheet_print(Sheet *sheet, Format format)
{
    Heading heading = make_heading(sheet, format);
    assert(heading.count && sheet->cells.count % heading.count == 0);
    if (format == FORMAT_JSON)
        print_json(sheet, heading);
    else if (format == FORMAT_CSV)
        print_csv(sheet, heading);
    else
        print_aligned(sheet, heading);
    ARRAY_FREE(&heading);
    ARRAY_FREE(&sheet->cells);
    arena_free(&sheet->arena);
}
