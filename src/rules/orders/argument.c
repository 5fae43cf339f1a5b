#include "rules/orders/argument.h"

#include "base/letters.h"
#include "base/text.h"
#include "base/unicode.h"
#include "base/whole_number.h"
#include "rules/orders/list.h"
#include "rules/orders/naming.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static bool is_share(const Field *field)
{
    return field->unit && strcmp(field->unit, "%") == 0;
}

/* What a player types is in whole crowns or percent. */
static int64_t stored_for_one(const Field *field)
{
    if (field->type->kind != FIELD_FIXED)
        return 1;
    return is_share(field) ? PERCENT(1) : FIXED_ONE;
}

static const char *write_value(Arena *arena, const State *state, const Field *field,
                               const void *row, int index, Naming naming)
{
    const FieldType *type = field->type;
    int64_t value = type->kind == FIELD_NAME ? 0 : field_get(field, row, index);
    switch (type->kind) {
    case FIELD_NAME:
        return field_name(field, row)->text;
    case FIELD_ID:
        return value ? row_reference(arena, state, type->target, (int32_t)value, naming) : "";
    case FIELD_DEFINITION:
        return value ? content_named(state->content, type->target, (int32_t)value).key : "";
    case FIELD_CHOICE:
        return type->choices->keys[value];
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_FIXED:
        break;
    }
    return arena_printf(arena, "%" PRId64 "%s", fixed_muldiv(value, 1, stored_for_one(field)),
                        is_share(field) ? "%" : "");
}

const char *argument_write(Arena *arena, const State *state, const Field *field, const void *row,
                           Naming naming)
{
    Text text = {0};
    for (int i = 0; i < field_count(field); i++) {
        const char *value = write_value(arena, state, field, row, i, naming);
        if (value[0] && text.length)
            text_append(&text, field->type->kind == FIELD_ID ? ", " : " ");
        text_append(&text, value);
    }
    return text_finish(&text, arena);
}

const char *argument_keys(Arena *arena, const Choices *choices, int first, const char *between)
{
    Text text = {0};
    for (int i = first; i < choices->count; i++)
        text_printf(&text, "%s%s", i > first ? between : "", choices->keys[i]);
    return text_finish(&text, arena);
}

typedef struct Reading {
    Arena *arena;
    const State *state;
    const Field *field;
    void *row;
    const char *label;
} Reading;

static bool read_number(const Reading *reading, const char *typed, int64_t *value, Error *error)
{
    const Field *field = reading->field;
    const char *unit =
        !field->unit ? ""
                     : arena_printf(reading->arena, is_share(field) ? "%s" : " %s", field->unit);
    size_t digits = strlen(typed) - MIN(strlen(unit), strlen(typed));
    if (strcasecmp(typed + digits, unit) == 0)
        typed = arena_substring(reading->arena, typed, digits);
    int64_t one = stored_for_one(field);
    const char *label =
        is_share(field) ? MESSAGE(reading->arena, "{label}, in percent,", {"label", reading->label})
                        : reading->label;
    if (!whole_number_parse(label, typed, field->min / one, field->max / one, value, error))
        return false;
    *value *= one;
    return true;
}

static bool read_value(const Reading *reading, const char *typed, int64_t *value, Error *error)
{
    const FieldType *type = reading->field->type;
    switch (type->kind) {
    case FIELD_ID:
        return (*value = row_find(reading->state, type->target, typed, error));
    case FIELD_DEFINITION:
        return (*value = definition_find(reading->state->content, type->target,
                                         field_key(reading->field), typed, error));
    case FIELD_CHOICE:
        *value = choices_find(type->choices, unicode_fold(reading->arena, typed));
        return *value >= 0 || FAIL(error, "\"{typed}\" is none of these: {keys}", {"typed", typed},
                                   {"keys", argument_keys(reading->arena, type->choices, 0, ", ")});
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_FIXED:
        return read_number(reading, typed, value, error);
    case FIELD_NAME:
        break;
    }
    abort();
}

static bool read_item(void *context, const char *typed, int index, Error *error)
{
    const Reading *reading = context;
    const Field *field = reading->field;
    int64_t value;
    if (index == field_count(field))
        return FAIL(error, PLURAL("name at most {count} person", "name at most {count} people"),
                    with_count(field_count(field)));
    if (!read_value(reading, typed, &value, error))
        return false;
    field_set(field, reading->row, index, value);
    return true;
}

/* With spaces or commas between them. */
static bool read_numbers(Reading *reading, const char *typed, Error *error)
{
    const Field *field = reading->field;
    int found = 0;
    bool is_sound = true;
    for (; is_sound && *(typed += strspn(typed, " ,")); typed += strcspn(typed, " ,"))
        is_sound = read_item(reading, arena_substring(reading->arena, typed, strcspn(typed, " ,")),
                             found++, error);
    return (is_sound && found == field_count(field)) ||
           FAIL(error,
                "{label} takes one whole number from {least} to {most} for each of these: {keys}",
                {"label", reading->label}, with_number("least", field->min),
                with_number("most", field->max),
                {"keys", argument_keys(reading->arena, field->each, 0, ", ")});
}

bool argument_read(Arena *arena, const State *state, const Field *field, void *row,
                   const char *label, const char *typed, Error *error)
{
    Reading reading = {arena, state, field, row, label};
    if (!field->each)
        return read_item(&reading, typed, 0, error);
    for (int i = 0; i < field_count(field); i++)
        field_set(field, row, i, 0);
    return field->type->kind == FIELD_ID ? list_read(typed, ',', read_item, &reading, error)
                                         : read_numbers(&reading, typed, error);
}

const char *argument_usage(Arena *arena, const Field *field, bool is_optional)
{
    const FieldType *type = field->type;
    Text numbers = {0};
    switch (type->kind) {
    case FIELD_ID:
        return arena_printf(arena, "%s%s",
                            letters_capitals(arena, table_schema(type->target)->name),
                            field->each ? ", ..." : "");
    case FIELD_NAME:
    case FIELD_DEFINITION:
        return letters_capitals(arena, field_key(field));
    case FIELD_CHOICE:
        return argument_keys(arena, type->choices, is_optional, "|");
    case FIELD_FIXED:
        return is_share(field) ? "N%" : "SUM";
    case FIELD_INT:
    case FIELD_LONG:
        break;
    }
    for (int i = 0; i < field_count(field); i++)
        text_append(&numbers, i ? " N" : "N");
    return text_finish(&numbers, arena);
}
