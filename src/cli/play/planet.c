#include "ai/team.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/effect.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/options.h"
#include "prose/worlds/saying.h"
#include "prose/worlds/supply.h"
#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/gale.h"
#include "rules/realm/project.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/trouble.h"

#include <stdio.h>

static const char *project_terms(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    PlanetId site = order->commission.planet;
    const ProjectKind *kind =
        project_kind_get(content_for(state, order->house), order->commission.project);
    const char *chance =
        project_is_expedition(kind) && planet_mystery(state, site)
            ? MESSAGE(arena, "{chance} chance of success",
                      {"chance",
                       figure_text(
                           arena, expedition_chance(state, site, order->commission.character, NULL),
                           UNIT_SHARE)})
            : NULL;
    return LABELS(arena, goods_text(arena, kind->materials),
                  MESSAGE(arena, PLURAL("takes {count} month", "takes {count} months"),
                          with_count(commission_months(state, order))),
                  chance);
}

static const char *terms_of(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Price price = order_price(state, order);
    if (order->kind == ORDER_COMMISSION)
        return LABELS(arena, price_text(arena, price), project_terms(teller, order));
    return LABELS(
        arena, MESSAGE(arena, PLURAL("{count} point", "{count} points"), with_count(price.points)),
        issue_terms_text(teller, order), issue_loan_text(teller, order));
}

static void report_undertaking(Teller teller, Order order)
{
    const State *state = &teller.snapshot->state;
    if (order.kind == ORDER_COMMISSION && !team_suggest(&teller.snapshot->state, &order))
        return;
    Arena *arena = teller.arena;
    Refusal refusal = order_check(state, &order);
    printf("  %s\n", order_write(arena, state, &order, NAMING_NAMES));
    if (refusal.kind) {
        print_labelled(teller, 6, _("Not now:"),
                       phrase_plain(arena, refusal_phrase(teller, &order, refusal)));
        return;
    }
    const char *effects = consequences_text(arena, order_consequences(teller, &order));
    print_wrapped("      ",
                  SENTENCES(arena, with_full_stop(arena, effects), terms_of(teller, &order)));
}

static void report_options(Teller teller, PlanetId id)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    bool designates = false;
    printf("\n%s\n", _("You could order"));
    EACH(option, planet_options(teller, id)) {
        report_undertaking(teller, *option);
        designates |= ORDER_ARGUMENT(option, DesignationId).n != 0;
    }
    if (!designates)
        return;
    printf("\n%s\n", _("Designations"));
    EACH_UNLOCKED(DesignationId, kind, content, DEF_DESIGNATION) {
        const Designation *designation = designation_get(content, kind);
        print_wrapped(arena_printf(teller.arena, "  %-11s ", designation->key),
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
        print_wrapped("", SENTENCES(arena, _("All is well."), cause, doing));
        return;
    }
    print_wrapped(
        "",
        SENTENCES(arena,
                  MESSAGE(arena, "Main problem: {trouble}.", {"trouble", trouble_name(trouble)}),
                  with_cause(teller, cause, report.event), doing,
                  MESSAGE(arena, "If ignored: {outcome}.", {"outcome", report.if_ignored})));
    EACH(remedy, trouble_remedies(teller, id, trouble)) {
        Order order = *remedy;
        if (order.kind != ORDER_COMMISSION || team_suggest(&teller.snapshot->state, &order))
            printf("  %s\n", MESSAGE(arena, "Remedy: {order}",
                                     {"order", order_write(arena, state, &order, NAMING_NAMES)}));
    }
    const char *structures = trouble_structures(teller, id, trouble);
    if (structures[0])
        print_labelled(teller, 2, _("The viceroy could build:"), structures);
}

static void report_supply(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Colony *colony = colony_at(state, id);
    const char *prices = "";
    EACH_CHOICE(Good, good)
        prices =
            LABELS(arena, prices,
                   arena_printf(arena, "%s\u00A0%s", good_label(good),
                                figure_text(arena, planet_price(state, id, good), UNIT_NUMBER)));
    print_labelled(
        teller, 2,
        MESSAGE(arena, "Prices at {planet}:", with_planet(teller, "planet", colony->hub)), prices);
    if (colony->choke.n)
        print_phrase(teller, "  ! ", hold_up_phrase(teller, id));
    Exposure exposure = planet_exposure(state, id);
    if (gale_season(state, state_game(state)->month).gale.n)
        print_labelled(teller, 2, _("In a Gale:"), exposure_text(arena, &exposure));
}

static void report_frontier(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Find *mystery = planet_mystery(state, id),
               *find = mystery ? mystery : planet_explored_find(state, id);
    bool is_empty = !planet_get(state, id)->holder.n;
    Venture venture =
        is_empty && snapshot_scan(teller.snapshot, id) && !(mystery && mystery->people)
            ? planet_venture(state, teller.snapshot->viewer, id)
            : (Venture){0};
    const char *text = SENTENCES(arena, lodes_text(teller, id),
                                 venture.project.n ? venture_text(arena, &venture) : NULL,
                                 is_empty ? phrase_plain(arena, race_phrase(teller, id)) : NULL);
    if (text[0])
        print_wrapped("", text);
    if (find)
        print_wrapped("", SENTENCES(arena, with_full_stop(arena, find->name),
                                    phrase_plain(arena, find_phrase(teller, id)),
                                    find->effects.count
                                        ? MESSAGE(arena, "On this world, for good: {effects}",
                                                  {"effects", effects_text(arena, find->effects)})
                                        : NULL));
}

static void report_affairs(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    Arena *arena = teller.arena;
    const char *figures = MESSAGE(
        arena,
        "Last month {born} were born, {died} died, {arrived} arrived and {departed} departed. It "
        "has safe room for {people}, and {crowns}. {free} of its {total} ADM are free.",
        {"born", figure_people(arena, colony->born)}, {"died", figure_people(arena, colony->died)},
        {"arrived", figure_people(arena, colony->arrived)},
        {"departed", figure_people(arena, colony->departed)},
        {"people", figure_people(arena, colony->safe_population)},
        {"crowns", figure_crowns(arena, colony->treasury)},
        with_number("free", planet_adm_free(state, teller.snapshot->viewer, id)),
        with_number("total", planet_adm_total(state, id)));
    print_wrapped("", SENTENCES(arena, figures, viceroy_temper(teller, id),
                                phrase_plain(arena, issue_risk_phrase(teller, id))));
    report_supply(teller, id);
    report_trouble(teller, id);
    EACH(edict, planet_edicts(state, id)) {
        const char *title = edict_title(arena, state->content, edict->kind, edict->designation);
        const char *status = edict_status_text(teller, edict);
        if (edict->by_viceroy)
            status = LABELS(arena, status, C_("edict", "the viceroy\u2019s own"));
        print_labelled(teller, 2, C_("edict", "Running:"),
                       SENTENCES(arena, with_full_stop(arena, title), status));
    }
}

bool report_planet(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    PlanetId id = {row_find(state, TABLE_PLANET, name, error)};
    if (!id.n)
        return false;
    const Planet *planet = planet_get(state, id);
    printf("%s \u00B7 %s \u00B7 %s \u00B7 %s\n", planet->name.text,
           planet_type_get(state->content, planet->type)->name,
           MESSAGE(arena, "class {size}",
                   {"size", figure_size_class(body_get(state, id)->size_class)}),
           IS_KNOWN(planet->bio)
               ? MESSAGE(arena, "bio rating {rating}", with_number("rating", planet->bio))
               : _("bio rating unknown"));
    if (planet->holder.n) {
        Saying saying = planet_sayings(teller, id).items[0];
        const char *rule = MESSAGE(arena,
                                   teller_is(teller, planet->holder)
                                       ? N_("Held by you, and governed by {viceroy}.")
                                       : N_("Held by {house}, and governed by {viceroy}."),
                                   with_house(teller, "house", planet->holder),
                                   with_character(teller, "viceroy", planet->viceroy));
        const char *people = MESSAGE(
            arena,
            "Of its {people} people, {support} support their sovereign. Says {speaker}: {saying}",
            {"people", figure_people(arena, planet->population)},
            {"support", figure_text(arena, planet->support, UNIT_SHARE)},
            {"speaker", saying.speaker}, {"saying", saying.words});
        print_wrapped("", SENTENCES(arena, rule, people));
    }
    report_frontier(teller, id);
    if (teller_sees_affairs(teller, id))
        report_affairs(teller, id);
    report_options(teller, id);
    return true;
}
