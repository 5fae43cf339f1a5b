#include "ai/team.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/effect.h"
#include "prose/figure.h"
#include "prose/options.h"
#include "prose/order.h"
#include "prose/saying.h"
#include "prose/trouble.h"
#include "prose/viceroy.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/project.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/trouble.h"

#include <stdio.h>

static const char *terms_of(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Price price = order_price(state, order);
    if (order->kind == ORDER_COMMISSION)
        return arena_printf(arena, "%s \u00B7 takes %s", price_text(arena, price),
                            figure_count(arena, commission_months(state, order), "month"));
    const char *loan = issue_loan_text(teller, order);
    return arena_printf(arena, "%s \u00B7 %s%s%s", figure_count(arena, price.points, "point"),
                        issue_terms_text(teller, order), loan[0] ? " \u00B7 " : "", loan);
}

static void report_undertaking(Teller teller, Order order)
{
    const State *state = &teller.snapshot->state;
    if (order.kind == ORDER_COMMISSION && !team_suggest(teller.snapshot, &order))
        return;
    Refusal refusal = order_check(state, &order);
    printf("  %s\n", order_write(teller.arena, state, &order, NAMING_NAMES));
    if (refusal.kind)
        print_phrase(teller, "      Not now: ", refusal_phrase(teller, &order, refusal));
    else
        print_wrapped("      ", arena_printf(teller.arena, "%s. %s",
                                             consequences_text(teller.arena,
                                                               order_consequences(teller, &order)),
                                             terms_of(teller, &order)));
}

static void report_options(Teller teller, PlanetId id)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    bool designates = false;
    puts("\nYou could order");
    EACH(option, planet_options(teller, id)) {
        report_undertaking(teller, *option);
        designates |= option->designation.n != 0;
    }
    if (!designates)
        return;
    puts("\nDesignations");
    EACH_UNLOCKED(DesignationId, kind, content, DEF_DESIGNATION) {
        const Designation *designation = designation_get(content, kind);
        print_wrapped(arena_printf(teller.arena, "  %-12s", designation->key),
                      consequences_text(teller.arena, designation_consequences(
                                                          teller.arena, designation, false)));
    }
}

static void report_trouble(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Trouble trouble = planet_trouble(state, id);
    TroubleReport report = trouble_report(teller, id, trouble);
    const char *cause = phrase_plain(arena, report.cause),
               *doing = viceroy_doing(teller, id, trouble);
    putchar('\n');
    if (!trouble) {
        print_wrapped("", arena_printf(arena, "All is well. %s %s", cause, doing));
        return;
    }
    print_wrapped("", arena_printf(arena, "Main problem: %s. %s%s %s If ignored: %s.",
                                   trouble_name(trouble), cause,
                                   event_find(state, report.event)
                                       ? arena_printf(arena, " (why %d)", report.event.n)
                                       : "",
                                   doing, report.if_ignored));
    EACH(remedy, trouble_remedies(teller, id, trouble)) {
        Order order = *remedy;
        if (order.kind != ORDER_COMMISSION || team_suggest(teller.snapshot, &order))
            printf("  Remedy: %s\n", order_write(arena, state, &order, NAMING_NAMES));
    }
    const char *structures = trouble_structures(teller, id, trouble);
    if (structures[0])
        print_wrapped("  The viceroy could build: ", structures);
}

static void report_affairs(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    Arena *arena = teller.arena;
    print_wrapped(
        "", arena_printf(
                arena,
                "Last month %s were born, %s died, %s arrived and %s departed. It has safe room "
                "for %s, and %s crowns. %d of its %d ADM are free. %s %s",
                figure_people(arena, colony->born), figure_people(arena, colony->died),
                figure_people(arena, colony->arrived), figure_people(arena, colony->departed),
                figure_people(arena, colony->safe_population),
                figure_text(arena, colony->treasury, UNIT_CROWNS),
                planet_adm_free(state, teller.snapshot->viewer, id), planet_adm_total(state, id),
                viceroy_temper(teller, id), phrase_plain(arena, issue_risk_phrase(teller, id))));
    report_trouble(teller, id);
    EACH(edict, planet_edicts(state, id))
        print_wrapped(
            "  Running: ",
            arena_printf(arena, "%s. %s%s",
                         edict_title(arena, state->content, edict->kind, edict->designation),
                         edict_status_text(teller, edict),
                         edict->by_viceroy ? " \u00B7 the viceroy\u2019s own" : ""));
}

bool report_planet(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    PlanetId id = {row_find(state, TABLE_PLANET, name, error)};
    if (!id.n)
        return false;
    const Planet *planet = planet_get(state, id);
    printf("%s \u00B7 %s \u00B7 class %s \u00B7 bio rating %s\n", planet->name.text,
           planet_type_get(state->content, planet->type)->name,
           figure_size_class(body_get(state, id)->size_class),
           IS_KNOWN(planet->bio) ? arena_printf(arena, "%d", planet->bio) : "unknown");
    if (planet->holder.n) {
        Saying saying = planet_sayings(teller, id).items[0];
        print_phrase(teller, "",
                     phrase_fill(teller,
                                 "Held by {house}, and governed by {character}. Of its {0} people, "
                                 "{1} support their sovereign. Says {3}: {2}",
                                 (Blanks){planet->holder, .character = planet->viceroy,
                                          .words = {figure_people(arena, planet->population),
                                                    figure_text(arena, planet->support, UNIT_SHARE),
                                                    saying.words, saying.speaker}}));
    }
    if (teller_sees_affairs(teller, id))
        report_affairs(teller, id);
    report_options(teller, id);
    return true;
}
