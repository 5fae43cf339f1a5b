#include "rules/orders/clauses.h"

#include "base/text.h"
#include "base/unicode.h"
#include "rules/orders/naming.h"

#include <string.h>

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

static bool parse_figure(const char *typed, Clause *clause, Error *error)
{
    bool share = clause_particular(clause->kind) == PARTICULAR_SHARE;
    long most = share ? 100 : (long)fixed_round(DEAL_CROWNS_LIMIT);
    size_t digits = strspn(typed, "0123456789");
    const char *rest = typed + digits + strspn(typed + digits, " ");
    long value = strtol(typed, NULL, 10);
    if (!digits || value > most || (*rest && (!share || strcmp(rest, "%") != 0)))
        return error_set(error, "%s takes a whole number%s from 0 to %ld, not \"%s\"",
                         CHOICE_KEY_OF(ClauseKind, clause->kind), share ? " of percent" : "", most,
                         typed);
    clause->figure = share ? PERCENT(value) : FIXED(value);
    return true;
}

static bool parse_clause(Arena *arena, const State *state, const char *text, Clause *clause,
                         Error *error)
{
    const char *side = take_word(arena, &text), *name = take_word(arena, &text);
    if (strcmp(side, "give") != 0 && strcmp(side, "ask") != 0)
        return error_set(
            error,
            "a clause starts with \"give\" or \"ask\", as in \"give crowns 300; ask votes\"");
    int kind = choices_find(&choices_ClauseKind, name);
    if (kind <= CLAUSE_NONE) {
        Text all = {0};
        for (int i = CLAUSE_NONE + 1; i < ClauseKind_COUNT; i++)
            text_printf(&all, "%s%s", all.length ? ", " : "", CHOICE_KEY_OF(ClauseKind, i));
        return error_set(error, "there is no clause \"%s\"; choose from %s", name,
                         text_finish(&all, arena));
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
        return parse_figure(text, clause, error);
    }
}

bool clauses_parse(Arena *arena, const State *state, const char *text, Deal *deal, Error *error)
{
    for (deal->count = 0; deal->count < ClauseSlot_COUNT;) {
        size_t length = strcspn(text, ";");
        if (!parse_clause(arena, state, unicode_tidy(arena, arena_substring(arena, text, length)),
                          &deal->items[deal->count++], error))
            return false;
        if (!text[length] || !text[length + 1])
            return true;
        text += length + 1;
    }
    return error_set(error, "an offer has at most %d clauses", ClauseSlot_COUNT);
}
