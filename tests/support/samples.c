#include "support/samples.h"

#include "rules/realm/deal.h"
#include "rules/war/layout.h"

static int64_t sample_value(const State *state, const Field *field, int turn)
{
    const FieldType *type = field->type;
    switch (type->kind) {
    case FIELD_CHOICE:
        return type->choices->count - 1;
    case FIELD_ID:
        return 1 + turn % MAX(state_count(state, type->target), 1);
    case FIELD_DEFINITION:
        return 1 + turn % content_count(state->content, type->target);
    case FIELD_FIXED:
        return field->unit && strcmp(field->unit, "%") == 0 ? PERCENT(30 + turn) : FIXED(30 + turn);
    case FIELD_INT:
    case FIELD_LONG:
        return field_allows(field, 30 + turn) ? 30 + turn : 1 + turn % field->max;
    case FIELD_NAME:
        break;
    }
    abort();
}

void arguments_fill(const State *state, Fields arguments, void *row)
{
    int turn = 1;
    EACH(field, arguments)
        for (int i = 0; i < field_count(field); i++)
            if (field->type->kind == FIELD_NAME)
                *(Name *)((char *)row + field->offset) = name_from("pay");
            else
                field_set(field, row, i, sample_value(state, field, turn++));
}

Clause sample_clause(const Realm *realm, ClauseKind kind)
{
    Clause clause = {.kind = kind};
    const Field *argument = clause_argument(kind);
    arguments_fill(realm->state, (Fields){argument, argument != NULL}, &clause);
    return clause;
}

static MatterKindId plea(const Realm *realm)
{
    return (MatterKindId){realm_definition(realm, DEF_MATTER_KIND, "plea")};
}

Order sample_order(const Realm *realm, OrderKind kind)
{
    EACH_CHOICE(Manner, manner) {
        Order proposal =
            deal_order(&(Deal){AUREL, VARGA, {sample_clause(realm, CLAUSE_CROWNS)}, 1, manner});
        if (proposal.kind == kind)
            return proposal;
    }
    Order order = order_blank(AUREL, kind);
    arguments_fill(realm->state, order_arguments(kind), &order);
    /* Not any value will do for these. */
    if (kind == ORDER_ANSWER)
        order.answer.matter = plea(realm);
    if (kind == ORDER_DESIGN) {
        Layout layout = LAYOUT_OF(blueprint_all(realm->state).items);
        LAYOUT_STORE(&order.design, &layout);
    }
    return order;
}

Event sample_event(const Realm *realm, EventKind kind)
{
    Event event = {.audience = AUDIENCE_EVERYONE,
                   .house = AUREL,
                   .other = VARGA,
                   .planet = FIEF,
                   .character = realm_who(realm, "Cal Okoro"),
                   .kind = kind};
    arguments_fill(realm->state, event_arguments(kind), &event);
    EACH(argument, event_arguments(kind))
        if (argument->type == &field_type_MatterKindId)
            field_set(argument, &event, 0, plea(realm).n);
    return event;
}

void assert_same_fields(TableId table, const void *row, const void *other)
{
    const Schema *schema = table_schema(table);
    EACH_FIELD(field, schema, row)
        if (memcmp((const char *)row + field->offset, (const char *)other + field->offset,
                   field_size(field) * (size_t)field_count(field)) != 0)
            fail_msg("the two rows of %s differ in %s", schema->name, field_key(field));
}
