/* Tables as compressed bytes that describe themselves. Private to this layer and its tests.
 *
 * Tables and columns go by name, and a value is a number or a word, so nothing in the bytes depends
 * on the order of a struct, an enumeration or the content. They are one zstd frame of:
 *
 *     the count of words, and each word with a zero byte after it
 *     for each table:  MARK_TABLE, its name, its count of rows
 *     for each column: MARK_NUMBERS or MARK_WORDS, its name, its size in bytes, a value for each
 * row
 *
 * Counts are varints, and a word is its position in the list. A value is its difference from the
 * one before it in the column. Saves hold these bytes, so the layout may be added to, but not
 * changed.
 */
#pragma once

#include "base/array.h"
#include "base/file.h"
#include "base/lookup.h"

typedef enum CellKind { CELL_NONE, CELL_UNKNOWN, CELL_NUMBER, CELL_WORD } CellKind;

typedef ARRAY(uint8_t) ByteArray;

/* A zeroed one is empty and ready. */
typedef struct Packer {
    Lookup positions; /* of the words */
    ByteArray words, body;
    int rows;         /* of the table that is open */
    ByteArray column; /* room for the values of the column that is open */
    uint8_t *next;    /* within that; NULL if none is */
    uint64_t previous;
    Arena arena;
} Packer;

/* A table is followed by its columns, and each of those by a value for every row. */
void packer_table(Packer *packer, const char *name, int rows);
void packer_column(Packer *packer, const char *name, bool has_words);

/* A value's first byte is one of these three, or else holds the low part of a difference. Its top
 * bit says that a varint follows with the high part. */
enum { PACKED_NONE = 0, PACKED_UNKNOWN = 1, PACKED_ZERO = 2, PACKED_DIFFERENCE = 3 };
enum { PACKED_MORE = 0x80, PACKED_LOW_PARTS = PACKED_MORE - PACKED_DIFFERENCE };

/* Returns where it ends. */
static inline uint8_t *varint_write(uint8_t *at, uint64_t number)
{
    for (; number >= PACKED_MORE; number >>= 7)
        *at++ = (uint8_t)number | PACKED_MORE;
    *at = (uint8_t)number;
    return at + 1;
}

static inline void packer_none(Packer *packer)
{
    *packer->next++ = PACKED_NONE;
}

static inline void packer_unknown(Packer *packer)
{
    *packer->next++ = PACKED_UNKNOWN;
}

static inline void packer_number(Packer *packer, int64_t number)
{
    if (!number) {
        *packer->next++ = PACKED_ZERO;
        return;
    }
    /* The sign goes in the lowest bit, so that a small difference is short either way. */
    uint64_t difference = (uint64_t)number - packer->previous;
    uint64_t folded = difference << 1 ^ -(difference >> 63), high = folded / PACKED_LOW_PARTS;
    uint8_t *at = packer->next;
    *at = (uint8_t)(PACKED_DIFFERENCE + folded % PACKED_LOW_PARTS + (high ? PACKED_MORE : 0));
    packer->next = high ? varint_write(at + 1, high) : at + 1;
    packer->previous = (uint64_t)number;
}

/* The number that stands for a word, in a column of words. */
int32_t packer_position(Packer *packer, const char *word);

static inline void packer_word(Packer *packer, const char *word)
{
    packer_number(packer, packer_position(packer, word));
}

/* Compresses it all into the arena, and frees the packer. */
Bytes packer_finish(Packer *packer, Arena *arena);

typedef SPAN(const char *) Words;

/* It is read from a copy, which column_take() moves along. */
typedef struct PackedColumn {
    const char *name;
    bool has_words;
    Bytes values;
    uint64_t previous;
    Words words;
    bool is_garbled; /* a value was missing or impossible, and was read as none */
} PackedColumn;

typedef struct PackedTable {
    const char *name;
    int rows;
    SPAN(PackedColumn) columns;
} PackedTable;

typedef SPAN(PackedTable) PackedTables;

typedef struct Cell {
    CellKind kind;
    int64_t number; /* or the word's position, which tells it from any other */
} Cell;

/* The bytes of memory that so many packed bytes may come to, unpacked and as rows together. */
size_t packed_room(size_t size);

/* What any zstd frame claims to unpack to; SIZE_MAX if it makes no claim. */
size_t packed_claim(Bytes packed);

/* These two read anybody's bytes into the arena, and take what that costs from `room`. They are
 * false if the bytes are garbled or do not fit. The first only undoes the compression. */
bool packed_expand(Arena *arena, Bytes packed, size_t *room, Bytes *plain);
bool packed_read(Arena *arena, Bytes packed, size_t *room, PackedTables *tables);

/* NULL if there is none. */
const PackedColumn *packed_column(const PackedTable *table, const char *name);

Cell column_take(PackedColumn *column);

static inline const char *column_word(const PackedColumn *column, Cell cell)
{
    return column->words.items[cell.number];
}
