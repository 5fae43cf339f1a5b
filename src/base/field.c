#include "base/field.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

DEFINE_CHOICES(Flag, FLAG_CHOICES);

const FieldType field_type_int32_t = {FIELD_INT};
const FieldType field_type_int64_t = {FIELD_LONG};
const FieldType field_type_Fixed = {FIELD_FIXED};
const FieldType field_type_Name = {FIELD_NAME};

int choices_find(const Choices *choices, const char *key)
{
    for (int i = 0; i < choices->count; i++)
        if (strcmp(choices->keys[i], key) == 0)
            return i;
    return -1;
}

Name name_from(const char *string)
{
    Name name = {0};
    size_t length = strnlen(string, sizeof name.text - 1);
    while (length && (string[length] & 0xC0) == 0x80)
        length--;
    memcpy(name.text, string, length);
    return name;
}

int field_count(const Field *field)
{
    return field->each ? field->each->count : 1;
}

size_t field_size(const Field *field)
{
    FieldKind kind = field->type->kind;
    if (kind == FIELD_NAME)
        return sizeof(Name);
    return kind == FIELD_LONG || kind == FIELD_FIXED ? sizeof(int64_t) : sizeof(int32_t);
}

int64_t field_get(const Field *field, const void *row, int index)
{
    assert(field->type->kind != FIELD_NAME);
    const void *values = (const char *)row + field->offset;
    if (field_size(field) == sizeof(int64_t))
        return ((const int64_t *)values)[index];
    int32_t value = ((const int32_t *)values)[index];
    return value == UNKNOWN ? FIXED_UNKNOWN : value;
}

void field_set(const Field *field, void *row, int index, int64_t value)
{
    assert(field->type->kind != FIELD_NAME);
    void *values = (char *)row + field->offset;
    if (field_size(field) == sizeof(int64_t))
        ((int64_t *)values)[index] = value;
    else
        ((int32_t *)values)[index] = value == FIXED_UNKNOWN ? UNKNOWN : (int32_t)value;
}

const Name *field_name(const Field *field, const void *row)
{
    assert(field->type->kind == FIELD_NAME);
    return (const Name *)((const char *)row + field->offset);
}

Name field_column(const Field *field, int index)
{
    Name column = name_from(field_key(field));
    if (field->each)
        snprintf(column.text, sizeof column.text, "%s_%s", field_key(field),
                 field->each->keys[index]);
    return column;
}

int32_t fields_find_value(Fields fields, const void *row, const FieldType *type)
{
    EACH(field, fields)
        if (field->type == type && !field->each)
            return *(const int32_t *)(const void *)((const char *)row + field->offset);
    return 0;
}
