#include "rules/orders/clauses.h"

#include "base/text.h"
#include "base/unicode.h"
#include "base/whole_number.h"
#include "rules/orders/list.h"
#include "rules/orders/naming.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *clauses_write(Arena *arena, const State *state, const Deal *deal, Naming naming)
{
    Text text = {0};
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++) {
        text_printf(&text, "%s%s %s", text.length ? "; " : "", clause->asked ? "ask" : "give",
                    CHOICE_KEY_OF(ClauseKind, clause->kind));
        Particular particular = clause_particular(clause->kind);
        if (particular == PARTICULAR_CROWNS)
            text_printf(&text, " %d", (int)fixed_round(clause->figure));
        else if (particular == PARTICULAR_SHARE)
            text_printf(&text, " %d%%", (int)fixed_round(clause->figure * 100));
        else if (particular == PARTICULAR_LAND)
            text_printf(&text, " %s",
                        row_reference(arena, state, TABLE_PLANET, clause->land.n, naming));
        else if (particular == PARTICULAR_PERSON)
            text_printf(&text, " %s",
                        row_reference(arena, state, TABLE_CHARACTER, clause->person.n, naming));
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
    return kind > CLAUSE_NONE && (clause_particular((ClauseKind)kind) == PARTICULAR_CROWNS ||
                                  clause_particular((ClauseKind)kind) == PARTICULAR_SHARE);
}

/* The text without that ending, or as it was. */
static const char *without(Arena *arena, const char *text, const char *ending)
{
    size_t length = strlen(text) - MIN(strlen(ending), strlen(text));
    return strcasecmp(text + length, ending) == 0 ? arena_substring(arena, text, length) : text;
}

static bool parse_figure(Arena *arena, const char *typed, Clause *clause, Error *error)
{
    bool share = clause_particular(clause->kind) == PARTICULAR_SHARE;
    const char *key = CHOICE_KEY_OF(ClauseKind, clause->kind);
    int64_t value;
    if (!whole_number_parse(arena_printf(arena, share ? "%s, in percent," : "the sum of %s", key),
                            without(arena, typed, share ? "%" : " crowns"), 0,
                            share ? 100 : fixed_round(DEAL_CROWNS_LIMIT), &value, error))
        return false;
    clause->figure = share ? PERCENT(value) : FIXED(value);
    return true;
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
    const char *side = take_word(arena, &text), *name = take_kind(arena, &text);
    if (strcmp(side, "give") != 0 && strcmp(side, "ask") != 0)
        return error_set(
            error,
            "a clause starts with \"give\" or \"ask\", as in \"give crowns 300; ask votes\"");
    int kind = choices_find(&choices_ClauseKind, name);
    if (kind <= CLAUSE_NONE) {
        Text all = {0};
        for (int i = CLAUSE_NONE + 1; i < ClauseKind_COUNT; i++)
            text_printf(&all, "%s%s", all.length ? ", " : "", CHOICE_KEY_OF(ClauseKind, i));
        return error_set(error,
                         "there is no clause \"%s\"; put \";\" between clauses, and choose from %s",
                         name, text_finish(&all, arena));
    }
    *clause = (Clause){(ClauseKind)kind, side[0] == 'a'};
    switch (clause_particular(clause->kind)) {
    case PARTICULAR_NONE:
        return !*text ||
               error_set(error, "\"%s %s\" stands alone; put \";\" between clauses", side, name);
    case PARTICULAR_LAND:
        return (clause->land.n = row_find(state, TABLE_PLANET, text, error));
    case PARTICULAR_PERSON:
        return (clause->person.n = row_find(state, TABLE_CHARACTER, text, error));
    default:
        return parse_figure(arena, text, clause, error);
    }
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
        return error_set(error, "an offer has at most %d clauses", ClauseSlot_COUNT);
    reading->deal->count = index + 1;
    return parse_clause(reading->arena, reading->state, typed, &reading->deal->items[index], error);
}

bool clauses_parse(Arena *arena, const State *state, const char *text, Deal *deal, Error *error)
{
    return list_read(text, ';', read_clause, &(Reading){arena, state, deal}, error);
}
