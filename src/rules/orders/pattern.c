#include "rules/orders/pattern.h"

#include "base/spelling.h"
#include "base/text.h"
#include "rules/orders/argument.h"
#include "rules/orders/clauses.h"
#include "rules/war/layout.h"

#include <string.h>
#include <strings.h>

static Step step_at(OrderKind kind, const char *pattern)
{
    bool is_optional = pattern[0] == '[';
    const char *words = pattern + is_optional, *brace = words + strcspn(words, "{");
    Step step = {words, (size_t)(brace - words), NULL, is_optional, kind, brace};
    if (!*brace)
        return step;
    size_t length = strcspn(brace + 1, "}");
    EACH(field, order_arguments(kind))
        if (strncmp(field_key(field), brace + 1, length) == 0 && !field_key(field)[length])
            step.argument = field;
    assert(step.argument && "a pattern names its kind's arguments");
    step.rest = brace + length + 2 + is_optional;
    return step;
}

Step step_first(OrderKind kind)
{
    return step_at(kind, order_pattern(kind));
}

Step step_next(Step step)
{
    return step_at(step.kind, step.rest);
}

static const char *write_answer(Arena *arena, const State *state, const Order *order, Naming naming)
{
    (void)state, (void)naming;
    return arena_string(arena, order->answer.answer.text);
}

static bool read_answer(Arena *arena, const State *state, Order *order, const char *typed,
                        Error *error)
{
    Text words = {0};
    typed = spelling_unquoted(arena, typed);
    Answers answers =
        matter_kind_get(content_for(state, order->house), order->answer.matter)->answers;
    EACH(answer, answers)
        if (strcasecmp(answer->word, typed) == 0) {
            order->answer.answer = name_from(answer->word);
            return true;
        }
    EACH(answer, answers)
        text_printf(&words, "%s%s", words.length ? ", " : "", answer->word);
    return FAIL(error, "\"{typed}\" is no answer to it; choose from {answers}", {"typed", typed},
                {"answers", text_finish(&words, arena)});
}

static const char *write_clauses(Arena *arena, const State *state, const Order *order,
                                 Naming naming)
{
    Deal deal = order_deal(order);
    return clauses_write(arena, state, &deal, naming);
}

static bool read_clauses(Arena *arena, const State *state, Order *order, const char *typed,
                         Error *error)
{
    Deal deal = {order->house, order->offer.other, .manner = order_deal(order).manner};
    if (!clauses_parse(arena, state, typed, &deal, error))
        return false;
    *order = deal_order(&deal);
    return true;
}

static const char *write_layout(Arena *arena, const State *state, const Order *order, Naming naming)
{
    (void)state, (void)naming;
    Layout layout = LAYOUT_OF(&order->design);
    return layout_write(arena, &layout);
}

static bool read_layout(Arena *arena, const State *state, Order *order, const char *typed,
                        Error *error)
{
    (void)state;
    Layout layout;
    if (!layout_read(arena, typed, &layout, error))
        return false;
    LAYOUT_STORE(&order->design, &layout);
    return true;
}

/* The text of an argument that depends on another, or that stands for several. */
typedef struct Notation {
    OrderKind kind;
    const char *argument, *usage;
    const char *(*write)(Arena *arena, const State *state, const Order *order, Naming naming);
    bool (*read)(Arena *arena, const State *state, Order *order, const char *typed, Error *error);
} Notation;

/* NULL where the argument's type says all. */
static const Notation *notation_of(Step step)
{
    static const Notation notations[] = {
        {ORDER_ANSWER, "answer", "ANSWER", write_answer, read_answer},
        {ORDER_OFFER, "clause", "give|ask CLAUSE; ...", write_clauses, read_clauses},
        {ORDER_DEMAND, "clause", "give|ask CLAUSE; ...", write_clauses, read_clauses},
        {ORDER_PETITION, "clause", "give|ask CLAUSE; ...", write_clauses, read_clauses},
        {ORDER_DESIGN, "cells", "GRID; ROUTE; ...", write_layout, read_layout},
    };
    for (int i = 0; i < COUNT_OF(notations); i++)
        if (notations[i].kind == step.kind &&
            strcmp(notations[i].argument, field_key(step.argument)) == 0)
            return &notations[i];
    return NULL;
}

const char *step_write(Arena *arena, const State *state, Step step, const Order *order,
                       Naming naming)
{
    const Notation *notation = notation_of(step);
    if (notation)
        return notation->write(arena, state, order, naming);
    bool left_out = step.is_optional && !step.argument->each && !field_get(step.argument, order, 0);
    return left_out ? "" : argument_write(arena, state, step.argument, order, naming);
}

bool step_read(Arena *arena, const State *state, Step step, Order *order, const char *typed,
               Error *error)
{
    const Notation *notation = notation_of(step);
    return notation ? notation->read(arena, state, order, typed, error)
                    : argument_read(arena, state, step.argument, order, field_key(step.argument),
                                    typed, error);
}

const char *step_usage(Arena *arena, Step step)
{
    const Notation *notation = notation_of(step);
    return notation ? notation->usage : argument_usage(arena, step.argument, step.is_optional);
}
