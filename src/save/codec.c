#include "save/codec.h"

#include "base/unicode.h"

#include <string.h>

/* A key that was lately looked up, which many rows will repeat. */
typedef struct Recent {
    int32_t value, position;
} Recent;

enum { RECENT_COUNT = 64 };

/* A column on its way out of rows. */
typedef struct Encoder {
    Packer *packer;
    const Content *content;
    FieldType type;
    Recent recent[RECENT_COUNT]; /* by the low bits of a value; no key has position 0 */
} Encoder;

static void encode_key(Encoder *encoder, int32_t value)
{
    const FieldType *type = &encoder->type;
    Recent *recent = &encoder->recent[(uint32_t)value % RECENT_COUNT];
    if (recent->value != value || !recent->position) {
        const char *key = type->kind == FIELD_CHOICE
                              ? type->choices->keys[value]
                              : content_named(encoder->content, type->target, value).key;
        *recent = (Recent){value, packer_position(encoder->packer, key)};
    }
    packer_number(encoder->packer, recent->position);
}

static void encode_narrow(Encoder *encoder, int32_t value)
{
    FieldKind kind = encoder->type.kind;
    if (value == UNKNOWN)
        packer_unknown(encoder->packer);
    else if (!value && (kind == FIELD_ID || kind == FIELD_DEFINITION))
        packer_none(encoder->packer);
    else if (kind == FIELD_CHOICE || kind == FIELD_DEFINITION)
        encode_key(encoder, value);
    else
        packer_number(encoder->packer, value);
}

static void encode_wide(Encoder *encoder, int64_t value)
{
    if (value != FIXED_UNKNOWN)
        packer_number(encoder->packer, value);
    else
        packer_unknown(encoder->packer);
}

/* A keyframe is made within a month, so this reads the values itself, and spares a call for each.
 */
static void encode_column(Encoder *encoder, const Column *column, const char *const *rows,
                          int count)
{
    size_t size = field_size(column->field), skipped = size * (size_t)column->index;
    for (int i = 0; i < count; i++) {
        const Field *field = column_field(column, rows[i]);
        const void *value = field ? rows[i] + field->offset + skipped : NULL;
        if (!field)
            packer_none(encoder->packer);
        else if (size == sizeof(int32_t))
            encode_narrow(encoder, *(const int32_t *)value);
        else if (size == sizeof(int64_t))
            encode_wide(encoder, *(const int64_t *)value);
        else
            packer_word(encoder->packer, ((const Name *)value)->text);
    }
}

void codec_encode(Packer *packer, const State *state, TableId table, Slice slice)
{
    const Schema *schema = table_schema(table);
    Arena arena = {0};
    const char **rows = ARENA_NEW(&arena, const char *, slice.count);
    for (int i = 0; i < slice.count; i++)
        rows[i] = state_row(state, table, schema->row_size, slice.start + i + 1);
    packer_table(packer, schema->name, slice.count);
    EACH(column, table_columns(&arena, table)) {
        const FieldType *type = column->field->type;
        packer_column(packer, column->name.text, field_is_text(column->field));
        encode_column(&(Encoder){packer, state->content, *type}, column, rows, slice.count);
    }
    arena_free(&arena);
}

bool codec_refuse(Error *error)
{
    return FAIL(error, "it is garbled, or far too large");
}

typedef struct Meaning {
    const char *key;
    int32_t value;
} Meaning;

/* A column on its way into rows. */
typedef struct Decoder {
    PackedColumn packed;
    const Content *content;
    Error *error;
    /* Keys that were lately looked up, each under the low bits of its position. */
    Meaning recent[RECENT_COUNT];
} Decoder;

static bool look_up(Decoder *decoder, const Field *field, Cell cell, int64_t *meaning)
{
    const FieldType *type = field->type;
    const char *key = column_word(&decoder->packed, cell);
    Meaning *recent = &decoder->recent[cell.number % RECENT_COUNT];
    if (recent->key != key) {
        recent->key = key;
        recent->value = type->kind == FIELD_CHOICE
                            ? choices_find(type->choices, key)
                            : content_find(decoder->content, type->target, key);
    }
    *meaning = recent->value;
    if (*meaning >= (type->kind == FIELD_CHOICE ? 0 : 1))
        return true;
    Arena arena = {0};
    FAIL(decoder->error, "its column {column} needs \"{key}\", which this game lacks",
         {"column", field_key(field)}, {"key", unicode_printable(&arena, name_from(key).text)});
    arena_free(&arena);
    return false;
}

static bool decode_value(Decoder *decoder, const Field *field, void *row, int index, Cell cell)
{
    if (field->type->kind == FIELD_NAME) {
        if (cell.kind != CELL_WORD)
            return codec_refuse(decoder->error);
        *(Name *)((char *)row + field->offset) = name_from(column_word(&decoder->packed, cell));
        return true;
    }
    int64_t value = cell.number;
    switch (cell.kind) {
    case CELL_NONE:
        return true;
    case CELL_UNKNOWN:
        value = FIXED_UNKNOWN;
        break;
    case CELL_WORD:
        if (!look_up(decoder, field, cell, &value))
            return false;
        break;
    case CELL_NUMBER:
        if (value != (int32_t)value && field_size(field) < sizeof value)
            return codec_refuse(decoder->error);
        break;
    }
    field_set(field, row, index, value);
    return true;
}

static bool decode_column(Decoder *decoder, const Column *column, char *rows, size_t row_size,
                          int count)
{
    if (decoder->packed.has_words != field_is_text(column->field))
        return codec_refuse(decoder->error);
    for (char *row = rows; count-- > 0; row += row_size) {
        Cell cell = column_take(&decoder->packed);
        const Field *field = column_field(column, row);
        if (field && !decode_value(decoder, field, row, column->index, cell))
            return false;
    }
    return !decoder->packed.is_garbled || codec_refuse(decoder->error);
}

static bool decode_table(State *state, TableId id, const PackedTable *packed, size_t *room,
                         Error *error)
{
    Table *table = &state->tables[id];
    size_t row_size = table_schema(id)->row_size, size = row_size * (size_t)packed->rows;
    if (size > *room)
        return codec_refuse(error);
    *room -= size;
    char *rows = memset(table_insert(table, row_size, table->count, packed->rows), 0, size);

    Arena arena = {0};
    bool sound = true;
    EACH(column, table_columns(&arena, id)) {
        const PackedColumn *values = packed_column(packed, column->name.text);
        if (sound && values)
            sound = decode_column(&(Decoder){*values, state->content, error}, column, rows,
                                  row_size, packed->rows);
    }
    arena_free(&arena);
    return sound;
}

bool codec_decode(State *state, PackedTables tables, size_t *room, Error *error)
{
    EACH(packed, tables)
        for (TableId id = 0; id < TABLE_COUNT; id++)
            if (packed->rows && strcmp(packed->name, table_schema(id)->name) == 0 &&
                !decode_table(state, id, packed, room, error))
                return false;
    return true;
}
