#include "rules/orders/text.h"

#include "base/text.h"
#include "base/unicode.h"
#include "rules/orders/naming.h"
#include "rules/orders/pasted.h"
#include "rules/orders/pattern.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Whether the name holds what could end it: a list's marks, or words that stand between slots. */
static bool needs_quotes(Arena *arena, const char *name)
{
    const char *spaced = arena_printf(arena, " %s ", unicode_fold(arena, name));
    EACH_CHOICE(OrderKind, kind)
        for (Step step = step_next(step_first(kind)); step.argument; step = step_next(step))
            if (step.length > 1 && strstr(spaced, arena_substring(arena, step.words, step.length)))
                return true;
    return strpbrk(name, ",;");
}

const char *row_reference(Arena *arena, const State *state, TableId table, int32_t n, Naming naming)
{
    if (naming == NAMING_IDS)
        return arena_printf(arena, "#%d", n);
    const char *name = row_name_in(IN_ENGLISH, arena, state, table, n);
    if (needs_quotes(arena, name))
        name = arena_printf(arena, "\"%s\"", name);
    /* The map's names are coined to be unlike each other, and are too many to search for each. */
    Error ignored;
    bool reads_back = table == TABLE_PLANET || table == TABLE_SYSTEM ||
                      row_find(state, table, name, &ignored) == n;
    return reads_back ? name : row_reference(arena, state, table, n, NAMING_IDS);
}

const char *order_write(Arena *arena, const State *state, const Order *order, Naming naming)
{
    Text text = {0};
    Step step = step_first(order->kind);
    for (; step.argument; step = step_next(step)) {
        const char *value = step_write(arena, state, step, order, naming);
        if (value[0])
            text_printf(&text, "%.*s%s", (int)step.length, step.words, value);
    }
    text_append(&text, step.words);
    return text_finish(&text, arena);
}

const char *order_usage(Arena *arena, OrderKind kind)
{
    Text text = {0};
    Step step = step_first(kind);
    for (; step.argument; step = step_next(step))
        text_printf(&text, step.is_optional ? " [%.*s%s]" : "%.*s%s",
                    (int)step.length - step.is_optional, step.words + step.is_optional,
                    step_usage(arena, step));
    text_append(&text, step.words);
    return text_finish(&text, arena);
}

typedef struct Parser {
    const State *state;
    Order *order;
    Arena arena;
    Error *error;
    const char *fault; /* where the name that `error` is about starts; the furthest is reported */
} Parser;

static bool parse_argument(Parser *parser, Step step, const char *start, const char *end)
{
    Error error;
    if (step_read(&parser->arena, parser->state, step, parser->order,
                  arena_substring(&parser->arena, start, (size_t)(end - start)), &error))
        return true;
    if (!parser->fault || start > parser->fault) {
        *parser->error = error;
        parser->fault = start;
    }
    return false;
}

/* A name may hold the very words that follow it, so every place where they stand is tried. */
static bool match(Parser *parser, Step step, const char *text)
{
    if (strncasecmp(text, step.words, step.length) != 0)
        return false;
    text += step.length;
    if (!step.argument)
        return !*text;

    const char *end = text + strlen(text);
    Step after = step_next(step);
    for (;; after = step_next(after)) {
        for (const char *split = text + 1; after.length && split < end; split++)
            if (strncasecmp(split, after.words, after.length) == 0 &&
                parse_argument(parser, step, text, split) && match(parser, after, split))
                return true;
        if (!after.is_optional)
            break;
        for (int i = 0; i < field_count(after.argument); i++)
            field_set(after.argument, parser->order, i, 0);
    }
    return !after.length && end > text && parse_argument(parser, step, text, end);
}

static const char *first_word(Arena *arena, const char *text)
{
    return arena_substring(arena, text, strcspn(text, " "));
}

/* How far a text agrees with a kind's first words. */
static size_t agreement(OrderKind kind, const char *text)
{
    const char *pattern = order_pattern(kind);
    size_t length = 0;
    while (text[length] && tolower((unsigned char)text[length]) == pattern[length])
        length++;
    return length;
}

/* The first word is a kind's own, or an action's key. If a mod makes it both, the rest decides. */
static bool parse_kind(Parser *parser, const char *text)
{
    const Content *content = parser->state->content;
    Suggestion near = {.typed = first_word(&parser->arena, text)};
    EACH_DEF(ActionId, action, content, DEF_ACTION)
        suggestion_consider(&near, action_get(content, action)->key);

    Error ignored;
    if (near.best && !near.distance &&
        row_find(parser->state, TABLE_CHARACTER, text + strlen(near.typed), &ignored))
        return true;
    EACH_CHOICE(OrderKind, kind) {
        const char *verb = first_word(&parser->arena, order_pattern(kind));
        if (verb[0] != '{')
            suggestion_consider(&near, verb);
        if (strcasecmp(verb, near.typed) == 0 &&
            agreement(kind, text) > agreement(parser->order->kind, text))
            parser->order->kind = kind;
    }
    suggestion_consider(&near, END_TURN_TEXT);

    if (!near.best)
        return FAIL(parser->error, "no order starts with \"{typed}\"", {"typed", near.typed});
    if (near.distance)
        return FAIL(parser->error, "no order starts with \"{typed}\"; did you mean \"{word}\"?",
                    {"typed", near.typed}, {"word", near.best});
    return strcmp(near.best, END_TURN_TEXT) != 0 ||
           FAIL(parser->error, "\"{word}\" stands alone", {"word", END_TURN_TEXT});
}

bool order_parse(const State *state, HouseId house, const char *typed, Order *order, Error *error)
{
    if (strnlen(typed, ORDER_TEXT_LIMIT + 1) > ORDER_TEXT_LIMIT)
        return FAIL(error, "an order is at most {limit} bytes long",
                    with_number("limit", ORDER_TEXT_LIMIT));

    *order = order_blank(house, ORDER_ACT);
    Parser parser = {state, order, .error = error};
    const char *text = unicode_printable(&parser.arena, pasted_line(&parser.arena, typed));
    bool parsed = text[0] ? parse_kind(&parser, text) : FAIL(error, "the order is empty");
    if (parsed) {
        parsed = match(&parser, step_first(order->kind), text);
        if (!parsed && !parser.fault)
            FAIL(error, "write it as: {usage}", {"usage", order_usage(&parser.arena, order->kind)});
    }
    arena_free(&parser.arena);
    return parsed;
}
