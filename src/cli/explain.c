#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/play/print.h"
#include "cli/subject.h"
#include "prose/breakdown.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "rules/names.h"
#include "rules/sight.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

#include <stdio.h>

/* A stat, or one of the figures that no effect can change. */
typedef struct Figure {
    enum { FIGURE_STAT, FIGURE_LEDGER, FIGURE_HAPPINESS, FIGURE_WAGE } kind;
    const char *key;
    Stat stat;
    Profession profession;
} Figure;

typedef ARRAY(Figure) FigureList;

static TableId table_of(Stat stat)
{
    if (stat_is_of_character(stat))
        return TABLE_CHARACTER;
    return stat_is_of_house(stat) ? TABLE_HOUSE : TABLE_PLANET;
}

static void list_figures(Arena *arena, TableId table, FigureList *figures)
{
    EACH_CHOICE(Stat, stat)
        if (table_of(stat) == table)
            ARRAY_PUSH(figures, (Figure){FIGURE_STAT, CHOICE_KEY_OF(Stat, stat), stat});
    if (table == TABLE_CHARACTER)
        return;
    ARRAY_PUSH(figures, (Figure){FIGURE_LEDGER, "ledger"});
    if (table == TABLE_HOUSE)
        return;
    ARRAY_PUSH(figures, (Figure){FIGURE_HAPPINESS, "happiness"});
    EACH_CHOICE(Profession, profession)
        ARRAY_PUSH(figures,
                   (Figure){FIGURE_WAGE,
                            arena_printf(arena, "%s_wage", CHOICE_KEY_OF(Profession, profession)),
                            .profession = profession});
}

/* The kinds that have figures, and the messages for a word that names none of theirs. */
typedef struct Owner {
    TableId table;
    const char *unknown, *misspelled;
} Owner;

static const Owner owners[] = {
    {TABLE_PLANET, N_("a planet has no stat \"{typed}\"; choose from {stats}"),
     N_("a planet has no stat \"{typed}\"; did you mean {stat}?")},
    {TABLE_HOUSE, N_("a house has no stat \"{typed}\"; choose from {stats}"),
     N_("a house has no stat \"{typed}\"; did you mean {stat}?")},
    {TABLE_CHARACTER, N_("a character has no stat \"{typed}\"; choose from {stats}"),
     N_("a character has no stat \"{typed}\"; did you mean {stat}?")},
};

static const Owner *owner_of(TableId table)
{
    for (int i = 0; i < COUNT_OF(owners); i++)
        if (owners[i].table == table)
            return &owners[i];
    return NULL;
}

static bool find_figure(Arena *arena, TableId table, const char *typed, Figure *found, Error *error)
{
    const Owner *owner = owner_of(table);
    if (!owner)
        return FAIL(error, "only planets, houses and characters have figures to explain");
    FigureList figures = {0};
    list_figures(arena, table, &figures);
    Suggestion near = {.typed = unicode_tidy(arena, spelling_plain(arena, typed))};
    Text all = {0};
    EACH(figure, figures) {
        const char *words = spelling_plain(arena, figure->key);
        suggestion_consider(&near, words);
        if (near.best == words)
            *found = *figure;
        text_printf(&all, "%s%s", all.length ? ", " : "", figure->key);
    }
    ARRAY_FREE(&figures);
    const char *choices = text_finish(&all, arena);
    if (!near.best)
        return FAIL(error, owner->unknown, {"typed", typed}, {"stats", choices});
    return !near.distance || FAIL(error, owner->misspelled, {"typed", typed}, {"stat", found->key});
}

static Unit unit_of(Figure figure)
{
    if (figure.kind == FIGURE_STAT)
        return stat_unit(figure.stat);
    return figure.kind == FIGURE_HAPPINESS ? UNIT_SHARE : UNIT_NUMBER;
}

static Fixed work_out(Teller teller, Link subject, Figure figure, Breakdown *why)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->all_knowing ? (HouseId){0} : teller.snapshot->viewer;
    if (subject.table == TABLE_CHARACTER)
        return character_stat(state, teller.snapshot->viewer, (CharacterId){subject.n}, figure.stat,
                              why);
    if (subject.table == TABLE_HOUSE) {
        HouseId house = {subject.n};
        if (figure.kind == FIGURE_STAT)
            return house_stat(state, viewer, house, figure.stat, why);
        return house_sight(state, viewer, house) == SIGHT_OWNER
                   ? ledger_total(house_get(state, house)->ledger, why)
                   : FIXED_UNKNOWN;
    }
    PlanetId planet = {subject.n};
    if (figure.kind == FIGURE_STAT)
        return planet_stat(state, viewer, planet, figure.stat, why);
    if (!teller_sees_affairs(teller, planet))
        return FIXED_UNKNOWN;
    if (figure.kind == FIGURE_LEDGER)
        return ledger_total(colony_at(state, planet)->ledger, why);
    return figure.kind == FIGURE_WAGE ? industry_wage(state, planet, figure.profession, why)
                                      : planet_happiness(state, planet, why);
}

/* Shares are given in percent, as in the views of a save. A factor is always a plain number. */
static json_t *explanation_json(Teller teller, Unit unit, Fixed value, const Breakdown *why)
{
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
    return json_pack("{s:o, s:o}", "value", json_fixed(value * percent), "terms", terms);
}

/* Just the terms. Releases the explanation. */
static void print_csv(json_t *explanation)
{
    Sheet sheet = {.keys = COLUMNS("source", "kind", "op", "amount")};
    const json_t *terms = json_object_get(explanation, "terms");
    for (size_t i = 0; i < json_array_size(terms); i++)
        EACH(key, sheet.keys)
            sheet_json(&sheet, json_object_get(json_array_get(terms, i), *key));
    sheet_print(&sheet, FORMAT_CSV);
    json_decref(explanation);
}

static const char *headline(Arena *arena, Figure figure, Fixed value)
{
    Placeholder amount = {"amount", figure_text(arena, value, unit_of(figure))};
    switch (figure.kind) {
    case FIGURE_STAT:
        break;
    case FIGURE_LEDGER:
        return MESSAGE(arena, "Ledger: {amount}", amount);
    case FIGURE_HAPPINESS:
        return MESSAGE(arena, "Happiness: {amount}", amount);
    case FIGURE_WAGE:
        return MESSAGE(arena, "Wage ({profession.lower}): {amount}", amount,
                       {"profession", profession_name(figure.profession)});
    }
    return stat_headline(arena, figure.stat, value);
}

static void print_text(Teller teller, Figure figure, Fixed value, const Breakdown *why)
{
    puts(headline(teller.arena, figure, value));
    print_terms(teller, why, unit_of(figure));
}

bool print_explanation(Teller teller, const char *kind, const char *name, const char *key,
                       Format format, Error *error)
{
    const State *state = &teller.snapshot->state;
    Link subject;
    Figure figure = {0};
    if (!subject_find(state, kind, name, &subject, error) ||
        !find_figure(teller.arena, subject.table, key, &figure, error))
        return false;

    Breakdown why = {0};
    Fixed value = work_out(teller, subject, figure, &why);
    if (!IS_KNOWN(value))
        FAIL(error,
             teller.snapshot->all_knowing ? N_("{name} has no {stat}")
                                          : N_("{name} has no {stat} that you know of"),
             {"name", row_name(teller.arena, state, subject.table, subject.n)},
             {"stat", figure.key});
    else if (format == FORMAT_JSON)
        json_print(explanation_json(teller, unit_of(figure), value, &why));
    else if (format == FORMAT_CSV)
        print_csv(explanation_json(teller, unit_of(figure), value, &why));
    else
        print_text(teller, figure, value, &why);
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
    return call_with_snapshot(call, explain);
}

const Command command_explain = {
    .name = "explain",
    .operands = "SAVE KIND NAME STAT",
    .least = 4,
    .most = ANY_NUMBER,
    .summary = N_("Lists the causes of a figure of a planet, a house or a character."),
    .details =
        N_("Planets have support_target, adm, desirability and more; houses have power, "
           "loyalty_target, votes and more; characters have opinion, devotion, health and more."),
    .example = VERBATIM("explain reign.fealty planet \"New Terra\" support_target"),
    .options = {SEAT_OPTIONS, JSON_OPTION, CSV_OPTION},
    .run = run,
};
