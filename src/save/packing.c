#include "save/packing.h"

#include "base/memory.h"
#include "save/save.h"

#include <string.h>
#include <zstd.h>

enum { MARK_TABLE = 1, MARK_NUMBERS = 2, MARK_WORDS = 3 };

enum { COMPRESSION_LEVEL = 1, LONGEST_VALUE = 11, TABLE_LIMIT = 200, COLUMN_LIMIT = 1000 };

static void put_varint(ByteArray *bytes, uint64_t number)
{
    ARRAY_RESERVE(bytes, bytes->count + LONGEST_VALUE);
    bytes->count = (int)(varint_write(bytes->items + bytes->count, number) - bytes->items);
}

static void put_bytes(ByteArray *bytes, const void *more, int count)
{
    ARRAY_RESERVE(bytes, bytes->count + count + 1);
    if (count)
        memcpy(bytes->items + bytes->count, more, (size_t)count);
    bytes->count += count;
}

int32_t packer_position(Packer *packer, const char *word)
{
    int32_t position = lookup_get(&packer->positions, word, -1);
    if (position < 0) {
        position = packer->positions.count;
        lookup_add(&packer->positions, arena_string(&packer->arena, word), position);
        put_bytes(&packer->words, word, (int)strlen(word) + 1);
    }
    return position;
}

static void close_column(Packer *packer)
{
    if (!packer->next)
        return;
    int size = (int)(packer->next - packer->column.items);
    put_varint(&packer->body, (uint64_t)size);
    put_bytes(&packer->body, packer->column.items, size);
    packer->next = NULL;
}

static void put_heading(Packer *packer, uint8_t mark, const char *name)
{
    close_column(packer);
    put_varint(&packer->body, mark);
    put_varint(&packer->body, (uint64_t)packer_position(packer, name));
}

void packer_table(Packer *packer, const char *name, int rows)
{
    put_heading(packer, MARK_TABLE, name);
    put_varint(&packer->body, (uint64_t)rows);
    packer->rows = rows;
}

void packer_column(Packer *packer, const char *name, bool has_words)
{
    put_heading(packer, has_words ? MARK_WORDS : MARK_NUMBERS, name);
    packer->next = ARRAY_RESERVE(&packer->column, packer->rows * LONGEST_VALUE + 1);
    packer->previous = 0;
}

static Bytes compress(Arena *arena, const ByteArray *plain)
{
    size_t bound = ZSTD_compressBound((size_t)plain->count);
    char *packed = memory_resize(NULL, bound, 1);
    size_t size =
        ZSTD_compress(packed, bound, plain->items, (size_t)plain->count, COMPRESSION_LEVEL);
    assert(!ZSTD_isError(size));
    Bytes kept = {arena_copy(arena, packed, size), size};
    free(packed);
    return kept;
}

Bytes packer_finish(Packer *packer, Arena *arena)
{
    close_column(packer);
    ByteArray plain = {0};
    put_varint(&plain, (uint64_t)packer->positions.count);
    put_bytes(&plain, packer->words.items, packer->words.count);
    put_bytes(&plain, packer->body.items, packer->body.count);
    Bytes packed = compress(arena, &plain);
    ARRAY_FREE(&plain);
    ARRAY_FREE(&packer->words);
    ARRAY_FREE(&packer->body);
    ARRAY_FREE(&packer->column);
    lookup_free(&packer->positions);
    arena_free(&packer->arena);
    return packed;
}

size_t packed_room(size_t size)
{
    const size_t least = 1 << 20;
    return MIN(least + size * PACKED_GROWTH_LIMIT, SAVE_SIZE_LIMIT);
}

size_t packed_claim(Bytes packed)
{
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    return size > SAVE_SIZE_LIMIT ? SIZE_MAX : (size_t)size;
}

static bool spend(size_t *room, size_t size)
{
    if (size > *room)
        return false;
    *room -= size;
    return true;
}

bool packed_expand(Arena *arena, Bytes packed, size_t *room, Bytes *plain)
{
    size_t size = packed_claim(packed);
    if (!size || !spend(room, size))
        return false;
    char *bytes = ARENA_NEW(arena, char, size);
    *plain = (Bytes){bytes, size};
    return ZSTD_decompress(bytes, size, packed.data, packed.size) == size;
}

static void skip(Bytes *bytes, size_t count)
{
    *bytes = (Bytes){bytes->data + count, bytes->size - count};
}

static bool take_byte(Bytes *bytes, uint8_t *byte)
{
    if (!bytes->size)
        return false;
    *byte = (uint8_t)*bytes->data;
    skip(bytes, 1);
    return true;
}

static bool take_varint(Bytes *bytes, uint64_t most, uint64_t *number)
{
    *number = 0;
    uint8_t byte;
    for (int shift = 0; shift < 64 && take_byte(bytes, &byte); shift += 7) {
        *number |= (uint64_t)(byte & ~PACKED_MORE) << shift;
        if (!(byte & PACKED_MORE))
            return *number <= most;
    }
    return false;
}

static bool take_words(Arena *arena, Bytes *plain, size_t *room, Words *words)
{
    uint64_t count;
    if (!take_varint(plain, plain->size, &count) || !count || !spend(room, count * sizeof(char *)))
        return false;
    const char **items = ARENA_NEW(arena, const char *, count);
    for (uint64_t i = 0; i < count; i++) {
        const char *end = memchr(plain->data, 0, plain->size);
        if (!end)
            return false;
        items[i] = plain->data;
        skip(plain, (size_t)(end + 1 - plain->data));
    }
    *words = (Words){items, (int)count};
    return true;
}

static bool take_name(Bytes *plain, Words words, const char **name)
{
    uint64_t position;
    if (!take_varint(plain, (uint64_t)words.count - 1, &position))
        return false;
    *name = words.items[position];
    return true;
}

/* Every value takes a byte at least, which bounds the rows that a table can claim. */
static bool take_column(Bytes *plain, int rows, PackedColumn *column)
{
    uint8_t mark;
    uint64_t size;
    if (!take_byte(plain, &mark) || (mark != MARK_NUMBERS && mark != MARK_WORDS) ||
        !take_name(plain, column->words, &column->name) || !take_varint(plain, INT32_MAX, &size) ||
        size > plain->size || size < (uint64_t)rows)
        return false;
    column->has_words = mark == MARK_WORDS;
    column->values = (Bytes){plain->data, size};
    skip(plain, size);
    return true;
}

static bool take_table(Arena *arena, Bytes *plain, Words words, PackedTable *table)
{
    uint8_t mark;
    uint64_t rows;
    if (!take_byte(plain, &mark) || mark != MARK_TABLE || !take_name(plain, words, &table->name) ||
        !take_varint(plain, INT32_MAX, &rows))
        return false;
    table->rows = (int)rows;
    ARRAY(PackedColumn) columns = {0};
    bool sound = true;
    while (sound && plain->size && *plain->data != MARK_TABLE) {
        PackedColumn column = {.words = words};
        sound = columns.count < COLUMN_LIMIT && take_column(plain, table->rows, &column);
        ARRAY_PUSH(&columns, column);
    }
    table->columns = ARRAY_KEEP(__typeof__(table->columns), arena, &columns);
    ARRAY_FREE(&columns);
    return sound && table->columns.count;
}

bool packed_read(Arena *arena, Bytes packed, size_t *room, PackedTables *tables)
{
    Bytes plain;
    Words words;
    if (!packed_expand(arena, packed, room, &plain) || !take_words(arena, &plain, room, &words))
        return false;
    PackedTable *items = ARENA_NEW(arena, PackedTable, TABLE_LIMIT);
    int count = 0;
    while (plain.size)
        if (count == TABLE_LIMIT || !take_table(arena, &plain, words, &items[count++]))
            return false;
    *tables = (PackedTables){items, count};
    return true;
}

const PackedColumn *packed_column(const PackedTable *table, const char *name)
{
    EACH(column, table->columns)
        if (strcmp(column->name, name) == 0)
            return column;
    return NULL;
}

static Cell garbled(PackedColumn *column)
{
    column->is_garbled = true;
    return (Cell){CELL_NONE};
}

Cell column_take(PackedColumn *column)
{
    uint8_t byte;
    if (!take_byte(&column->values, &byte))
        return garbled(column);
    if (byte == PACKED_NONE || byte == PACKED_UNKNOWN)
        return (Cell){byte == PACKED_NONE ? CELL_NONE : CELL_UNKNOWN};

    uint64_t number = 0;
    if (byte != PACKED_ZERO) {
        uint64_t low = (uint64_t)(byte & ~PACKED_MORE) - PACKED_DIFFERENCE, high = 0;
        if (low >= PACKED_LOW_PARTS ||
            (byte & PACKED_MORE && !take_varint(&column->values, UINT64_MAX, &high)))
            return garbled(column);
        uint64_t folded = high * PACKED_LOW_PARTS + low;
        number = column->previous += folded >> 1 ^ -(folded & 1);
    }
    if (!column->has_words)
        return (Cell){CELL_NUMBER, (int64_t)number};
    return number < (uint64_t)column->words.count ? (Cell){CELL_WORD, (int64_t)number}
                                                  : garbled(column);
}
