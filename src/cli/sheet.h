/* Results as a table for people, as CSV, or as JSON. */
#pragma once

#include "base/fixed.h"
#include "cli/command.h"

#include <jansson.h>

typedef enum Format { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON } Format;

/* By --csv and --json. */
Format call_format(const Call *call);

/* Prints a value on a line of its own, and releases it. */
void json_print(json_t *value);

/* A whole number if it is one, and null if it is unknown. */
json_t *json_fixed(Fixed value);

typedef struct Cell {
    const char *text;
    bool is_number; /* right-aligned, and not quoted */
} Cell;

/* A text for each column. It lasts to the end of the block. */
#define COLUMNS(...) \
    ((Paths){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))})

/* Start one with what its formats call the columns. Add cells left to right, and row after row. */
typedef struct Sheet {
    Paths keys;     /* for CSV and JSON */
    Paths headings; /* for people */
    ARRAY(Cell) cells;
    Arena arena;
} Sheet;

void sheet_text(Sheet *sheet, const char *text);

/* The result must be a plain number, or empty for none. */
__attribute__((format(printf, 2, 3))) void sheet_number(Sheet *sheet, const char *format, ...);

/* A number or text as it is, and anything else as JSON. Null is empty. */
void sheet_json(Sheet *sheet, const json_t *value);

/* Prints the sheet, and frees it. */
void sheet_print(Sheet *sheet, Format format);
