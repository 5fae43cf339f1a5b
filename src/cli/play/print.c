#include "cli/play/print.h"

#include "base/unicode.h"
#include "base/wrap.h"
#include "prose/breakdown.h"
#include "prose/effect.h"
#include "prose/figure.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "rules/orders/text.h"

#include <stdio.h>

enum { TERMINAL_WIDTH = 79 };

const char *padded(Arena *arena, const char *text, int columns)
{
    return arena_printf(arena, "%s%*s", text, MAX(columns - unicode_width(text), 0), "");
}

void print_wrapped(const char *lead, const char *text)
{
    Text lines = {0};
    wrap_paragraph(&lines, lead, text, TERMINAL_WIDTH);
    fputs(text_string(&lines), stdout);
    text_free(&lines);
}

void print_phrase(Teller teller, const char *lead, Phrase phrase)
{
    print_wrapped(lead, phrase_plain(teller.arena, phrase));
}

void print_labelled(Teller teller, int indent, const char *label, const char *text)
{
    print_wrapped(arena_printf(teller.arena, "%*s%s ", indent, "", label), text);
}

const char *with_full_stop(Arena *arena, const char *words)
{
    /* Translators: this closes a title, or a list of effects, before a sentence follows. */
    return MESSAGE(arena, "{title}.", {"title", words});
}

const char *with_cause(Teller teller, const char *text, EventId cause)
{
    return event_find(&teller.snapshot->state, cause)
               ? arena_printf(teller.arena, VERBATIM("%s (why %d)"), text, cause.n)
               : text;
}

void print_caused(Teller teller, const char *lead, Phrase phrase, EventId cause)
{
    print_wrapped(lead, with_cause(teller, phrase_plain(teller.arena, phrase), cause));
}

void print_terms(Teller teller, const Breakdown *why, Unit unit)
{
    Terms terms = breakdown_gathered(teller.arena, why);
    EACH(term, terms) {
        const char *amount = term_amount(teller.arena, term, unit, term == terms.items);
        printf("%*s%s  %s\n", MAX(10 - unicode_width(amount), 0), "", amount,
               phrase_plain(teller.arena, term_label(teller, term)));
    }
}

void print_option(Teller teller, const Order *order, Phrase meaning)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Refusal refusal = order_check(state, order);
    const char *effects = consequences_text(arena, order_consequences(teller, order));
    Placeholder price = {"price", price_text(arena, order_price(state, order))};
    const char *terms =
        effects[0] ? MESSAGE(arena, "Costs {price} \u00B7 {effects}.", price, {"effects", effects})
                   : MESSAGE(arena, "Costs {price}.", price);
    if (meaning.count)
        terms = SENTENCES(arena, with_full_stop(arena, phrase_plain(arena, meaning)), terms);
    if (refusal.kind)
        terms = SENTENCES(
            arena, terms,
            MESSAGE(arena, "Not now: {reason}.",
                    {"reason", phrase_plain(arena, refusal_phrase(teller, order, refusal))}));
    printf("    > %s\n", order_write(arena, state, order, NAMING_NAMES));
    print_wrapped("        ", terms);
}

void sheet_percent(Sheet *sheet, Fixed share)
{
    sheet_number(sheet, "%.0f%%", fixed_to_double(share) * 100);
}
