#include "prose/arguments.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/policy.h"
#include "prose/worlds/trouble.h"
#include "rules/names.h"

#include <string.h>

/* The key, for an enumeration that only ever chooses between sentences. */
static const char *choice_words(Arena *arena, const FieldType *type, int64_t value)
{
    if (type == &field_type_Trouble)
        return trouble_name((Trouble)value);
    if (type == &field_type_Profession)
        return industry_name((Profession)value);
    if (type == &field_type_Infrastructure)
        return infrastructure_words(arena, (Infrastructure)value);
    if (type == &field_type_Good)
        return good_name((Good)value);
    if (type == &field_type_Crime)
        return crime_words((Crime)value);
    if (type == &field_type_ClauseKind)
        return clause_name((ClauseKind)value);
    if (type == &field_type_Siege)
        return siege_name((Siege)value);
    if (type == &field_type_Policy)
        return policy_name((Policy)value);
    if (type == &field_type_Stop)
        return stop_name((Stop)value);
    return type->choices->keys[value];
}

static Placeholder with_id(Teller teller, const Field *field, int32_t n)
{
    if (field->type == &field_type_HouseId)
        return with_house(teller, field_key(field), (HouseId){n});
    if (field->type == &field_type_CharacterId)
        return with_character(teller, field_key(field), (CharacterId){n});
    if (field->type == &field_type_PlanetId)
        return with_planet(teller, field_key(field), (PlanetId){n});
    if (field->type == &field_type_SystemId)
        return with_system(teller, field_key(field), (SystemId){n});
    if (field->type == &field_type_ForceId)
        return with_force(teller, field_key(field), (ForceId){n});
    if (field->type == &field_type_MotionId && n)
        return with_link(teller, field_key(field),
                         row_name(teller.arena, &teller.snapshot->state, TABLE_MOTION, n),
                         (Link){TABLE_MOTION, n});
    return with_number(field_key(field), n);
}

static bool has_unit(const Field *field, const char *unit)
{
    return field->unit && strcmp(field->unit, unit) == 0;
}

static const char *number_text(Arena *arena, const Field *field, int64_t value)
{
    if (has_unit(field, "people"))
        return figure_people(arena, value);
    return figure_text(arena, field->type->kind == FIELD_FIXED ? value : FIXED(value),
                       has_unit(field, "%") ? UNIT_SHARE : UNIT_NUMBER);
}

static Placeholder with_argument(Teller teller, const Field *field, const void *row)
{
    const FieldType *type = field->type;
    int64_t value = type->kind == FIELD_NAME ? 0 : field_get(field, row, 0);
    switch (type->kind) {
    case FIELD_NAME:
        return (Placeholder){field_key(field), field_name(field, row)->text};
    case FIELD_ID:
        return with_id(teller, field, (int32_t)value);
    case FIELD_DEFINITION: {
        Named named =
            value ? content_named(teller.snapshot->state.content, type->target, (int32_t)value)
                  : (Named){.name = ""};
        return (Placeholder){field_key(field), named.name, .form = named.key};
    }
    case FIELD_CHOICE:
        return (Placeholder){field_key(field), choice_words(teller.arena, type, value),
                             .form = type->choices->keys[value]};
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_FIXED:
        break;
    }
    return (Placeholder){field_key(field), number_text(teller.arena, field, value)};
}

Phrase phrase_with_arguments(Teller teller, Message message, Fields arguments, const void *row)
{
    ARRAY(Placeholder) all = {0};
    for (const Placeholder *given = message.placeholders; given->name; given++)
        ARRAY_PUSH(&all, *given);
    EACH(field, arguments) {
        if (field->each)
            continue;
        ARRAY_PUSH(&all, with_argument(teller, field, row));
        if (field->unit && !has_unit(field, "%") && !has_unit(field, "people")) {
            int64_t value = field_get(field, row, 0);
            ARRAY_PUSH(&all,
                       with_count(field->type->kind == FIELD_FIXED ? fixed_round(value) : value));
        }
    }
    ARRAY_PUSH(&all, (Placeholder){0});
    Phrase phrase = phrase_format(teller.arena, (Message){message.id, all.items});
    ARRAY_FREE(&all);
    return phrase;
}
