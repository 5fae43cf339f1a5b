#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/court/character.h"
#include "prose/court/following.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/orders/order.h"
#include "prose/realm/bond.h"
#include "prose/realm/deal.h"
#include "prose/realm/feud.h"
#include "prose/realm/partner.h"
#include "prose/realm/reign.h"
#include "prose/realm/strife.h"
#include "rules/court/opinion.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/haggle.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"

#include <stdio.h>

static void report_branch(Teller teller, HouseId id, int depth)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, id);
    Arena *arena = teller.arena;
    printf(
        "%*s%s \u00B7 %s \u00B7 %s \u00B7 %s\n", 4 * depth, "", house->name.text,
        MESSAGE(arena, PLURAL("{count} world", "{count} worlds"),
                with_count(house_holdings(state, id).count)),
        MESSAGE(arena, "Power {power}", {"power", figure_text(arena, house->power, UNIT_CROWNS)}),
        house->liege.n ? stance_label(teller, id) : C_("House", "Sovereign"));
    EACH(vassal, house_vassals(state, id))
        report_branch(teller, *vassal, depth + 1);
}

void report_fealty(Teller teller)
{
    EACH(sovereign, state_sovereigns(&teller.snapshot->state))
        report_branch(teller, *sovereign, 0);
}

static void report_feeling(Teller teller, HouseId id)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, id);
    Breakdown why = {0};
    if (SAME(house->liege, teller.snapshot->viewer))
        puts(MESSAGE(teller.arena, "Its loyalty of {loyalty} is heading for {target}",
                     {"loyalty", figure_text(teller.arena, house->loyalty, UNIT_SHARE)},
                     {"target", figure_text(teller.arena, house_loyalty_target(state, id, &why),
                                            UNIT_SHARE)}));
    else
        puts(MESSAGE(teller.arena, "Regard for you: {regard}",
                     {"regard", figure_text(teller.arena,
                                            house_regard(state, id, teller.snapshot->viewer, &why),
                                            UNIT_SHARE)}));
    print_terms(teller, &why, UNIT_SHARE);
    ARRAY_FREE(&why);
}

static void report_bonds(Teller teller, HouseId id)
{
    const State *state = &teller.snapshot->state;
    EACH(strife, strife_all(state))
        if (SAME(strife->house, id) || SAME(strife->foe, id))
            print_caused(teller, "  ! ", strife_phrase(teller, strife), strife->cause);
    EACH(claim, claim_all(state))
        if (SAME(claim->house, id) || SAME(claim->other, id))
            print_caused(teller, "  * ", claim_outlook(teller, claim), claim->cause);
    EACH(pact, pact_between(state, id.n, id.n))
        print_caused(teller, "  * ", pact_phrase(teller, pact), pact->cause);
    EACH(charter, charter_all(state))
        if (SAME(charter->holder, id))
            print_caused(teller, "  * ", charter_phrase(teller, charter), charter->cause);
    EACH(promise, promise_all(state))
        if (SAME(promise->house, id) || SAME(promise->other, id))
            print_caused(teller, "  * ", promise_phrase(teller, promise), promise->cause);
}

bool report_house(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    HouseId id = {row_find(state, TABLE_HOUSE, name, error)};
    if (!id.n)
        return false;
    const House *house = house_get(state, id);
    printf(
        "%s \u00B7 %s \u00B7 %s \u00B7 %s\n", with_house(teller, "house", id).text,
        house_rank_name(state, id),
        MESSAGE(arena, "Power {power}", {"power", figure_text(arena, house->power, UNIT_CROWNS)}),
        MESSAGE(arena, "Fear {fear} \u00B7 Hatred {hatred}",
                {"fear", figure_text(arena, house->fear, UNIT_SHARE)},
                {"hatred", figure_text(arena, house->hatred, UNIT_SHARE)}));
    print_wrapped("", arena_printf(arena, "%s: %s", character_style(arena, state, house->head),
                                   character_sketch(arena, state, house->head)));
    if (house->liege.n)
        print_wrapped("", MESSAGE(arena, "Sworn to {liege}. Stance: {stance.lower}. {oath}.",
                                  with_house(teller, "liege", house->liege),
                                  {"stance", stance_label(teller, id)},
                                  {"oath", oath_text(arena, house)}));
    const Phrase prospects[] = {binding_phrase(teller, id), inheritance_phrase(teller, id)};
    for (int i = 0; i < COUNT_OF(prospects); i++)
        if (prospects[i].count)
            print_phrase(teller, "", prospects[i]);
    print_wrapped("", credit_text(teller, id));
    report_tradition(teller, id);
    EACH(holding, house_holdings(state, id))
        printf("  %s\n",
               MESSAGE(arena, "Holds {planet}, of {people}",
                       with_planet(teller, "planet", *holding),
                       {"people", figure_people(arena, planet_get(state, *holding)->population)}));
    report_bonds(teller, id);
    if (SAME(id, teller.snapshot->viewer))
        return true;
    report_intentions(teller, id);
    report_feeling(teller, id);
    if (house_domain(state, id).count)
        report_partner(teller, id);
    const char *offer = arena_printf(arena, VERBATIM("weigh offer %s: give crowns 200; give trade"),
                                     row_reference(arena, state, TABLE_HOUSE, id.n, NAMING_NAMES));
    puts(MESSAGE(arena, "Try: {command}", {"command", offer}));
    return true;
}

static void report_haggling(Teller teller, Deal deal)
{
    const State *state = &teller.snapshot->state;
    if (!deal_sweeten(state, &deal, house_sweeteners(state, deal.proposer))) {
        puts(_("Nothing that you have would be enough."));
        return;
    }
    Order order = deal_order(&deal);
    puts(_("What it would take:"));
    print_option(teller, &order, (Phrase){0});
}

static void report_verdict(Teller teller, const Deal *deal)
{
    const State *state = &teller.snapshot->state;
    Breakdown why = {0};
    print_phrase(
        teller, "",
        phrase_join(teller.arena, verdict_phrase(teller, deal), " ", manner_phrase(teller, deal)));
    if (house_is_played(house_get(state, deal->other)))
        return;
    Fixed verdict = deal_verdict(state, deal, deal->other, &why);
    puts(MESSAGE(
        teller.arena, "Their verdict is {verdict} in crowns, and they accept at 0 or more",
        {"verdict", figure_change(teller.arena, FIXED(-fixed_ceiling(-verdict)), UNIT_CROWNS)}));
    print_terms(teller, &why, UNIT_CROWNS);
    ARRAY_FREE(&why);
    if (verdict < 0)
        report_haggling(teller, *deal);
}

static void report_sides(Teller teller, const Strife *strife)
{
    const State *state = &teller.snapshot->state;
    Breakdown attack = {0}, defence = {0};
    puts(MESSAGE(teller.arena, "Attack: {strength}",
                 {"strength",
                  figure_text(teller.arena, strife_attack(state, strife, &attack), UNIT_CROWNS)}));
    print_terms(teller, &attack, UNIT_CROWNS);
    puts(MESSAGE(teller.arena, "Defence: {strength}",
                 {"strength", figure_text(teller.arena, strife_defence(state, strife, &defence),
                                          UNIT_CROWNS)}));
    print_terms(teller, &defence, UNIT_CROWNS);
    puts(MESSAGE(teller.arena, "Your chance today is {chance}.",
                 {"chance", figure_text(teller.arena, strife_odds(state, strife), UNIT_SHARE)}));
    ARRAY_FREE(&attack);
    ARRAY_FREE(&defence);
}

bool report_order(Teller teller, const char *text, Error *error)
{
    const State *state = &teller.snapshot->state;
    Order order;
    if (!order_parse(state, teller.snapshot->viewer, text, &order, error))
        return false;
    print_phrase(teller, "", order_phrase(teller, &order));
    print_option(teller, &order, (Phrase){0});

    if (order_proposes(&order)) {
        Deal deal = order_deal(&order);
        if (!deal_check(state, &deal).kind && !deal_approach_check(state, &deal).kind)
            report_verdict(teller, &deal);
    }
    if (order.kind == ORDER_ATTACK &&
        order_check_unpriced(state, &order).kind != REFUSAL_NOT_FOREIGN) {
        Strife strife = attack_strife(state, &order);
        report_sides(teller, &strife);
    }
    return true;
}
