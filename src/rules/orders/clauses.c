#include "rules/orders/clauses.h"

#include "base/text.h"
#include "base/unicode.h"
#include "rules/orders/argument.h"
#include "rules/orders/list.h"

#include <ctype.h>
#include <string.h>

const char *clauses_write(Arena *arena, const State *state, const Deal *deal, Naming naming)
{
    Text text = {0};
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++) {
        text_printf(&text, "%s%s %s", text.length ? "; " : "", clause->asked ? "ask" : "give",
                    CHOICE_KEY_OF(ClauseKind, clause->kind));
        const Field *argument = clause_argument(clause->kind);
        if (argument)
            text_printf(&text, " %s", argument_write(arena, state, argument, clause, naming));
    }
    return text_finish(&text, arena);
}

/* Takes the first word, in lower case, off the text. */
static const char *take_word(Arena *arena, const char **text)
{
    size_t length = strcspn(*text, " ");
    const char *word = unicode_fold(arena, arena_substring(arena, *text, length));
    *text += length + strspn(*text + length, " ");
    return word;
}

static bool takes_figure(int kind)
{
    const Field *argument = kind < 0 ? NULL : clause_argument((ClauseKind)kind);
    return argument && argument->type->kind == FIELD_FIXED;
}

/* Takes the clause's own word off the text. A figure may come before it, as in "1,000 crowns". */
static const char *take_kind(Arena *arena, const char **text)
{
    const char *gap = strrchr(*text, ' ');
    const char *last = unicode_fold(arena, gap ? gap + 1 : "");
    last = strcmp(last, "crown") == 0 ? CHOICE_KEY_OF(ClauseKind, CLAUSE_CROWNS) : last;
    if (isalpha((unsigned char)**text) || !takes_figure(choices_find(&choices_ClauseKind, last)))
        return take_word(arena, text);
    *text = arena_substring(arena, *text, (size_t)(gap - *text));
    return last;
}

static bool parse_clause(Arena *arena, const State *state, const char *text, Clause *clause,
                         Error *error)
{
    const char *side = take_word(arena, &text), *key = take_kind(arena, &text);
    if (strcmp(side, "give") != 0 && strcmp(side, "ask") != 0)
        return FAIL(error, "a clause starts with \"{give}\" or \"{ask}\", as in \"{example}\"",
                    {"give", "give"}, {"ask", "ask"},
                    {"example", VERBATIM("give crowns 300; ask votes")});
    int kind = choices_find(&choices_ClauseKind, key);
    if (kind < 0 || kind == CLAUSE_NONE)
        return FAIL(
            error,
            "there is no clause \"{typed}\"; put \";\" between clauses, and choose from {keys}",
            {"typed", key}, {"keys", argument_keys(arena, &choices_ClauseKind, 1, ", ")});

    *clause = (Clause){.kind = (ClauseKind)kind, .asked = side[0] == 'a'};
    const Field *argument = clause_argument(clause->kind);
    if (argument)
        return argument_read(arena, state, argument, clause, key, text, error);
    return !*text || FAIL(error, "\"{clause}\" stands alone; put \";\" between clauses",
                          {"clause", arena_printf(arena, "%s %s", side, key)});
}

typedef struct Reading {
    Arena *arena;
    const State *state;
    Deal *deal;
} Reading;

static bool read_clause(void *context, const char *typed, int index, Error *error)
{
    const Reading *reading = context;
    if (index == ClauseSlot_COUNT)
        return FAIL(
            error,
            PLURAL("an offer has at most {count} clause", "an offer has at most {count} clauses"),
            with_count(ClauseSlot_COUNT));
    reading->deal->count = index + 1;
    return parse_clause(reading->arena, reading->state, typed, &reading->deal->items[index], error);
}

bool clauses_parse(Arena *arena, const State *state, const char *text, Deal *deal, Error *error)
{
    return list_read(text, ';', read_clause, &(Reading){arena, state, deal}, error);
}

const char *clauses_usage(Arena *arena)
{
    Text text = {0};
    EACH_CHOICE(ClauseKind, kind) {
        if (kind == CLAUSE_NONE)
            continue;
        text_printf(&text, "%s%s", text.length ? ", " : "", CHOICE_KEY_OF(ClauseKind, kind));
        const Field *argument = clause_argument(kind);
        if (argument)
            text_printf(&text, " %s", argument_usage(arena, argument, false));
    }
    return text_finish(&text, arena);
}
