#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/subject.h"
#include "prose/breakdown.h"
#include "rules/orders/naming.h"

#include <stdio.h>

static bool find_stat(Arena *arena, TableId table, const char *typed, Stat *found, Error *error)
{
    if (table != TABLE_PLANET && table != TABLE_HOUSE)
        return error_set(error, "only planets and houses have figures to explain");
    Suggestion near = {.typed = unicode_tidy(arena, typed)};
    Text all = {0};
    EACH_CHOICE(Stat, stat)
        if (stat_is_of_house(stat) == (table == TABLE_HOUSE)) {
            suggestion_consider(&near, CHOICE_KEY_OF(Stat, stat));
            text_printf(&all, "%s%s", all.length ? ", " : "", CHOICE_KEY_OF(Stat, stat));
        }
    const char *choices = text_finish(&all, arena);
    if (!near.best)
        return error_set(error, "a %s has no stat \"%s\"; choose from %s",
                         table_schema(table)->name, typed, choices);
    if (near.distance)
        return error_set(error, "a %s has no stat \"%s\"; did you mean %s?",
                         table_schema(table)->name, typed, near.best);
    *found = (Stat)choices_find(&choices_Stat, near.best);
    return true;
}

/* Shares are given in percent, as in the views of a save. A factor is always a plain number. */
static void print_json(Teller teller, Stat stat, Fixed value, const Breakdown *why)
{
    Unit unit = stat_unit(stat);
    int percent = unit == UNIT_SHARE || unit == UNIT_SMALL_SHARE ? 100 : 1;
    json_t *terms = json_array();
    EACH(term, *why)
        json_array_append_new(
            terms, json_pack("{s:s, s:s, s:s, s:o}", "source",
                             phrase_plain(teller.arena, term_label(teller, term)), "kind",
                             CHOICE_KEY_OF(TermKind, term->kind), "op",
                             CHOICE_KEY_OF(Operation, term->operation), "amount",
                             json_fixed(term->amount *
                                        (term->operation == OPERATION_SCALE ? 1 : percent))));
    json_print(json_pack("{s:o, s:o}", "value", json_fixed(value * percent), "terms", terms));
}

static void print_text(Teller teller, Stat stat, Fixed value, const Breakdown *why)
{
    Arena *arena = teller.arena;
    puts(stat_headline(arena, stat, value));
    EACH(term, *why) {
        const char *amount = term_amount(arena, term, stat_unit(stat), term == why->items);
        printf("%*s%s  %s\n", MAX(10 - unicode_width(amount), 0), "", amount,
               phrase_plain(arena, term_label(teller, term)));
    }
}

bool print_explanation(Teller teller, const char *kind, const char *name, const char *key,
                       Format format, Error *error)
{
    const State *state = &teller.snapshot->state;
    Link subject;
    Stat stat = 0;
    if (!subject_find(state, kind, name, &subject, error) ||
        !find_stat(teller.arena, subject.table, key, &stat, error))
        return false;

    HouseId viewer = teller.snapshot->all_knowing ? (HouseId){0} : teller.snapshot->viewer;
    Breakdown why = {0};
    Fixed value = subject.table == TABLE_HOUSE
                      ? house_stat(state, viewer, (HouseId){subject.n}, stat, &why)
                      : planet_stat(state, viewer, (PlanetId){subject.n}, stat, &why);
    if (!IS_KNOWN(value))
        error_set(error, viewer.n ? "%s has no %s that you know of" : "%s has no %s",
                  row_name(teller.arena, state, subject.table, subject.n),
                  CHOICE_KEY_OF(Stat, stat));
    else if (format == FORMAT_JSON)
        print_json(teller, stat, value, &why);
    else
        print_text(teller, stat, value, &why);
    ARRAY_FREE(&why);
    return IS_KNOWN(value);
}

static Status explain(Call *call, Teller teller)
{
    int last = call->operands.count - 1;
    return print_explanation(teller, call->operands.items[1], call_join(call, 2, last),
                             call->operands.items[last], call_format(call), &call->error)
               ? STATUS_DONE
               : STATUS_REFUSED;
}

static Status run(Call *call)
{
    return call_with_view(call, explain);
}

const Command command_explain = {
    "explain",
    "SAVE KIND NAME STAT",
    4,
    ANY_NUMBER,
    "Lists the causes of a planet's or a house's figure.\n"
    "Planets have support_target, adm, desirability and more; houses have power,\n"
    "loyalty_target, votes and more.",
    "explain reign.fealty planet \"New Terra\" support_target",
    {VIEW_OPTIONS, JSON_OPTION},
    run,
};
