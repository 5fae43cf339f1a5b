#include "cli/play/print.h"

#include "base/unicode.h"
#include "base/wrap.h"
#include "prose/breakdown.h"
#include "prose/effect.h"
#include "prose/order.h"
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

void print_caused(Teller teller, const char *lead, Phrase phrase, EventId cause)
{
    const char *text = phrase_plain(teller.arena, phrase);
    print_wrapped(lead, event_find(&teller.snapshot->state, cause)
                            ? arena_printf(teller.arena, "%s (why %d)", text, cause.n)
                            : text);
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
    const char *terms = arena_printf(
        arena, "%s%sCosts %s%s%s.", phrase_plain(arena, meaning), meaning.count ? ". " : "",
        price_text(arena, order_price(state, order)), effects[0] ? " \u00B7 " : "", effects);
    printf("    > %s\n", order_write(arena, state, order, NAMING_NAMES));
    print_wrapped("        ",
                  refusal.kind
                      ? arena_printf(arena, "%s Not now: %s.", terms,
                                     phrase_plain(arena, refusal_phrase(teller, order, refusal)))
                      : terms);
}

void sheet_percent(Sheet *sheet, Fixed share)
{
    sheet_number(sheet, "%.0f%%", fixed_to_double(share) * 100);
}
