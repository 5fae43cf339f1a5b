#include "save/codec.h"

#include "base/unicode.h"

#include <string.h>

static bool has_words(const FieldType *type)
{
    return type->kind == FIELD_NAME || type->kind == FIELD_CHOICE || type->kind == FIELD_DEFINITION;
}

static void encode_value(Packer *packer, const Content *content, const Field *field,
                         const void *row, int index)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME) {
        packer_word(packer, field_name(field, row)->text);
        return;
    }
    int64_t value = field_get(field, row, index);
    if (!IS_KNOWN(value))
        packer_unknown(packer);
    else if (type->kind == FIELD_CHOICE)
        packer_word(packer, type->choices->keys[value]);
    else if (!value && (type->kind == FIELD_ID || type->kind == FIELD_DEFINITION))
        packer_none(packer);
    else if (type->kind == FIELD_DEFINITION)
        packer_word(packer, content_named(content, type->target, (int32_t)value).key);
    else
        packer_number(packer, value);
}

void codec_encode(Packer *packer, const State *state, TableId table, Slice rows)
{
    const Schema *schema = table_schema(table);
    packer_table(packer, schema->name, rows.count);
    EACH(column, table_columns(&packer->arena, table)) {
        packer_column(packer, column->name.text, has_words(column->field->type));
        for (int32_t n = rows.start + 1; n <= rows.start + rows.count; n++) {
            const void *row = state_row(state, table, schema->row_size, n);
            const Field *field = column_field(column, row);
            if (field)
                encode_value(packer, state->content, field, row, column->index);
            else
                packer_none(packer);
        }
    }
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
    Meaning recent[64];
} Decoder;

static bool look_up(Decoder *decoder, const Field *field, Cell cell, int64_t *meaning)
{
    const FieldType *type = field->type;
    const char *key = column_word(&decoder->packed, cell);
    Meaning *recent = &decoder->recent[cell.number % COUNT_OF(decoder->recent)];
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
         {"column", field->name}, {"key", unicode_printable(&arena, name_from(key).text)});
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
    if (decoder->packed.has_words != has_words(column->field->type))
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
