#include "rules/orders/finder.h"

#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

static const char *exact_form(Arena *arena, const char *text)
{
    return unicode_fold(arena, unicode_tidy(arena, text));
}

static const char *plain_form(Arena *arena, const char *text)
{
    return unicode_tidy(arena, spelling_plain(arena, text));
}

Finder finder_begin(Arena *arena, const char *typed)
{
    const char *bare = spelling_unquoted(arena, unicode_tidy(arena, typed));
    const char *plain = plain_form(arena, bare);
    return (Finder){
        arena, bare, exact_form(arena, typed), exact_form(arena, bare), plain, .near = {plain},
    };
}

static bool letters_differ(const char *a, const char *b)
{
    for (; *a > ' ' && *a <= '~' && *b > ' ' && *b <= '~'; a++, b++)
        if (tolower((unsigned char)*a) != *b)
            return true;
    return false;
}

bool finder_may_start(const Finder *finder, const char *start)
{
    return !letters_differ(start, finder->whole) || !letters_differ(start, finder->folded);
}

static void rank(Finder *finder, Candidate candidate, Fit fit)
{
    if (fit < finder->fit || (fit == finder->fit && candidate.past && !finder->best.past))
        return;
    /* Of those who bore one name, the last is meant. */
    bool prevails =
        fit > finder->fit || (finder->best.past && (!candidate.past || fit > FIT_LOOSE));
    if (prevails) {
        finder->fit = fit;
        finder->best = candidate;
        finder->rival = (Candidate){0};
    } else if (!finder->rival.n && candidate.n != finder->best.n) {
        finder->rival = candidate;
    }
}

void finder_try(Finder *finder, Candidate candidate)
{
    const char *name = exact_form(finder->arena, candidate.name);
    if (strcmp(name, finder->whole) == 0)
        rank(finder, candidate, FIT_EXACT);
    else if (strcmp(name, finder->folded) == 0)
        rank(finder, candidate, FIT_UNQUOTED);
}

static const char *from_first_digit(const char *text)
{
    return text + strcspn(text, "0123456789");
}

static void try_spelling(Finder *finder, Candidate candidate, const char *alias, const char *plain)
{
    /* A quote that is left open is the start of some longer name. */
    bool open = spelling_starts_with_quote(finder->typed) && !spelling_starts_with_quote(alias);
    if (!open && strcmp(plain, finder->plain) == 0)
        rank(finder, candidate, FIT_LOOSE);
    /* Another number is no slip of the pen: Merae 9 is not a near miss for Merae I. */
    if (strcmp(from_first_digit(plain), from_first_digit(finder->plain)) != 0)
        return;
    suggestion_consider(&finder->near, plain);
    if (finder->near.best == plain)
        finder->nearest = alias;
}

void finder_try_alias(Finder *finder, Candidate candidate, const char *alias)
{
    Arena *arena = finder->arena;
    const char *exact = exact_form(arena, alias), *in_digits = spelling_in_digits(arena, alias);
    if (strcmp(exact, finder->whole) == 0 || strcmp(exact, finder->folded) == 0)
        rank(finder, candidate, FIT_ALIAS);
    try_spelling(finder, candidate, alias, plain_form(arena, alias));
    if (in_digits != alias)
        try_spelling(finder, candidate, alias, plain_form(arena, in_digits));
}
