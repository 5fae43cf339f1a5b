#include "save/format_1.h"

#include "save/format_1_layout.h"
#include "save/packing.h"

#include <string.h>

/* The state is a zstd frame of each table's count of rows and then its values, a field at a time,
 * just as they lay in memory. Members of enumerations and definitions go by number. */

/* The largest map took about a quarter of LARGEST_STATE. */
enum { NAME_WIDTH = 64, LARGEST_STATE = 256 << 20 };

typedef struct Repacker {
    Bytes plain; /* what is left */
    Packer packer;
    const Library *library;
    Arena arena;
} Repacker;

/* By number, from 0 for none. The mods travel in the save, so theirs are in the order that they had
 * then, but after however many the base game has now. */
static Words keys_of(Repacker *repacker, const BaseKeys *released)
{
    const Content *content = library_content(repacker->library);
    ARRAY(const char *) list = {0};
    ARRAY_PUSH(&list, NULL);
    EACH(key, format_1_split(&repacker->arena, released->keys.words, " "))
        ARRAY_PUSH(&list, *key);
    DefinitionKind kind = released->kind;
    for (int32_t n = library_base_count(repacker->library, kind) + 1;
         n <= content_count(content, kind); n++)
        ARRAY_PUSH(&list, content_named(content, kind, n).key);
    Words keys = ARRAY_KEEP(Words, &repacker->arena, &list);
    ARRAY_FREE(&list);
    return keys;
}

/* How a field's values lie, and what they mean. */
typedef struct OldType {
    size_t width;
    bool is_id;
    Words words; /* that its numbers stand for, if any */
} OldType;

static OldType type_called(Repacker *repacker, const char *name)
{
    if (strcmp(name, "name") == 0)
        return (OldType){NAME_WIDTH};
    if (strcmp(name, "long") == 0)
        return (OldType){sizeof(int64_t)};
    EACH(released, format_1_definitions())
        if (strcmp(released->keys.name, name) == 0)
            return (OldType){sizeof(int32_t), .words = keys_of(repacker, released)};
    return (OldType){sizeof(int32_t), strcmp(name, "id") == 0,
                     format_1_words(&repacker->arena, format_1_enumerations(), name)};
}

static bool repack_value(Packer *packer, const OldType *type, const char *bytes)
{
    union {
        char name[NAME_WIDTH + 1];
        int64_t wide;
        int32_t narrow;
    } value = {0};
    memcpy(&value, bytes, type->width);
    if (type->width == NAME_WIDTH)
        packer_word(packer, value.name);
    else if (type->width == sizeof value.wide)
        packer_number(packer, value.wide);
    else if (type->words.count && (value.narrow < 0 || value.narrow >= type->words.count))
        return false;
    else if (type->words.count ? !type->words.items[value.narrow] : type->is_id && !value.narrow)
        packer_none(packer);
    else if (type->words.count)
        packer_word(packer, type->words.items[value.narrow]);
    else
        packer_number(packer, value.narrow);
    return true;
}

/* NULL if there are not so many. */
static const char *take(Repacker *repacker, size_t size)
{
    Bytes plain = repacker->plain;
    if (size > plain.size)
        return NULL;
    repacker->plain = (Bytes){plain.data + size, plain.size - size};
    return plain.data;
}

static bool repack_field(Repacker *repacker, const char *field, size_t rows)
{
    Arena *arena = &repacker->arena;
    Words parts = format_1_split(arena, field, ":");
    OldType type = type_called(repacker, parts.items[1]);
    Words each = parts.count > 2 ? format_1_words(arena, format_1_enumerations(), parts.items[2])
                                 : (Words){0};
    size_t columns = (size_t)MAX(each.count, 1);
    const char *values = take(repacker, rows * columns * type.width);
    for (size_t i = 0; values && i < columns; i++) {
        packer_column(&repacker->packer,
                      each.count ? arena_printf(arena, "%s_%s", parts.items[0], each.items[i])
                                 : parts.items[0],
                      type.width == NAME_WIDTH || type.words.count);
        for (size_t row = 0; row < rows; row++)
            if (!repack_value(&repacker->packer, &type, values + (row * columns + i) * type.width))
                return false;
    }
    return values;
}

static bool repack_tables(Repacker *repacker)
{
    EACH(table, format_1_tables()) {
        int32_t rows = -1;
        const char *count = take(repacker, sizeof rows);
        if (count)
            memcpy(&rows, count, sizeof rows);
        if (rows < 0)
            return false;
        packer_table(&repacker->packer, table->name, rows);
        EACH(field, format_1_split(&repacker->arena, table->words, " "))
            if (!repack_field(repacker, *field, (size_t)rows))
                return false;
    }
    return !repacker->plain.size;
}

bool format_1_repack(Arena *arena, Bytes state, const Library *library, size_t room, Bytes *packed)
{
    room = MIN(room, LARGEST_STATE);
    Repacker repacker = {.library = library};
    bool sound =
        packed_expand(&repacker.arena, state, &room, &repacker.plain) && repack_tables(&repacker);
    *packed = packer_finish(&repacker.packer, arena);
    arena_free(&repacker.arena);
    return sound;
}
