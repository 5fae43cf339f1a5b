#include "ai/team.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/partner.h"
#include "prose/worlds/supply.h"
#include "rules/orders/text.h"
#include "rules/realm/deal.h"

#include <stdio.h>

enum {
    PRODUCERS_TOLD = 3,
    HUBS_TOLD = 8,
    PARTNERS_TOLD = 6,
    WORLDS_TOLD = 6,
    CHOKEPOINTS_TOLD = 5
};

static void print_left_out(Teller teller, int count)
{
    if (count > 0)
        printf("  %s\n", MESSAGE(teller.arena, PLURAL("And {count} more.", "And {count} more."),
                                 with_count(count)));
}

static void report_balances(Teller teller, const Sufficiency all[Good_COUNT])
{
    Arena *arena = teller.arena;
    Sheet sheet = {.headings = COLUMNS(C_("commodity", "Good"), C_("of a good", "Made"),
                                       C_("of a good", "Needed"), _("Ships and works"),
                                       _("In store"), _("Outlook"))};
    EACH_CHOICE(Good, good) {
        const Supply *supply = &all[good].supply;
        const Fixed figures[] = {supply->made, supply->needed, supply->drawn, supply->stock};
        sheet_text(&sheet, good_label(good));
        for (int i = 0; i < COUNT_OF(figures); i++)
            sheet_number(&sheet, "%s", figure_text(arena, figures[i], UNIT_NUMBER));
        sheet_text(&sheet, LABELS(arena, plenty_name(all[good].plenty),
                                  all[good].plenty ? sufficiency_brief(teller, &all[good]) : NULL));
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

static void report_producer(Teller teller, const Producer *producer, Good good)
{
    const Planet *planet = planet_get(&teller.snapshot->state, producer->planet);
    print_wrapped("  * ",
                  LABELS(teller.arena, planet->name.text,
                         planet->holder.n ? with_house(teller, "house", planet->holder).text : NULL,
                         producer_text(teller, producer, good)));
}

/* Its greatest producers, and the richest lode that nobody holds. */
static void report_good(Teller teller, const Sufficiency *sufficiency)
{
    const State *state = &teller.snapshot->state;
    Good good = sufficiency->good;
    Producers producers = good_producers(teller.arena, state, teller.snapshot->viewer, good);
    Phrase outlook = sufficiency_phrase(teller, sufficiency);
    if (sufficiency->balance < 0)
        outlook = phrase_join(teller.arena, outlook, " ", outsider_phrase(teller, good, producers));
    printf("\n%s\n", good_name(good));
    print_phrase(teller, "  ", outlook);
    EACH(producer, producers) {
        bool is_empty = !planet_get(state, producer->planet)->holder.n;
        if (is_empty || producer - producers.items < PRODUCERS_TOLD)
            report_producer(teller, producer, good);
        if (is_empty)
            break;
    }
}

static void report_prices(Teller teller)
{
    const State *state = &teller.snapshot->state;
    MarketList markets = house_markets(teller.arena, state, teller.snapshot->viewer);
    enum { BEFORE_GOODS = 2 };
    const char *headings[BEFORE_GOODS + Good_COUNT] = {_("Hub"), _("Holder")};
    EACH_CHOICE(Good, good)
        headings[BEFORE_GOODS + good] = good_label(good);
    Sheet sheet = {.headings = {headings, COUNT_OF(headings)}};
    for (int i = 0; i < MIN(markets.hubs.count, HUBS_TOLD); i++) {
        const Planet *hub = planet_get(state, markets.hubs.items[i]);
        sheet_text(&sheet, hub->name.text);
        sheet_text(&sheet, house_get(state, hub->holder)->name.text);
        EACH_CHOICE(Good, good)
            sheet_number(&sheet, "%s",
                         figure_text(teller.arena, planet_price(state, markets.hubs.items[i], good),
                                     UNIT_NUMBER));
    }
    printf("\n%s\n", _("Prices in crowns, at your own hubs first"));
    sheet_print(&sheet, FORMAT_TEXT);
    print_left_out(teller, markets.hubs.count - HUBS_TOLD);
}

static const char *partner_text(Teller teller, const Partner *partner)
{
    Arena *arena = teller.arena;
    const char *leverage = partner_leverage_text(partner);
    return SENTENCES(
        arena, phrase_plain(arena, partner_terms_phrase(teller, partner)),
        partner_goods_text(teller, partner),
        leverage
            ? MESSAGE(arena, "{verdict}: you gain {own} a month by trade, and it {theirs}.",
                      {"verdict", leverage}, {"own", figure_crowns(arena, partner->dependence.own)},
                      {"theirs", figure_crowns(arena, partner->dependence.theirs)})
            : NULL);
}

static void print_rights_offer(Teller teller, const Partner *partner)
{
    const State *state = &teller.snapshot->state;
    Deal deal = rights_deal(teller.snapshot->viewer, partner->house);
    Order order = deal_order(&deal);
    if (partner_wants_rights(state, teller.snapshot->viewer, partner))
        printf(VERBATIM("    > weigh %s\n"),
               order_write(teller.arena, state, &order, NAMING_NAMES));
}

void report_partner(Teller teller, HouseId other)
{
    HouseId viewer = teller.snapshot->viewer;
    Partner partner = house_partner(&teller.snapshot->state, viewer, other);
    print_labelled(teller, 0, _("Trade:"), partner_text(teller, &partner));
    print_rights_offer(teller, &partner);
    EACH_CHOICE(TradeTerms, terms)
        if (terms != partner.ours)
            print_option(teller, &ORDER(viewer, trade, .other = other, .terms = terms),
                         (Phrase){0});
}

static void report_partners(Teller teller)
{
    Arena *arena = teller.arena;
    Partners partners = house_partners(arena, &teller.snapshot->state, teller.snapshot->viewer);
    if (!partners.count)
        return;
    printf("\n%s\n", _("On whom you depend, and who depends on you"));
    for (int i = 0; i < MIN(partners.count, PARTNERS_TOLD); i++) {
        const Partner *partner = &partners.items[i];
        print_wrapped(
            "  * ",
            SENTENCES(arena,
                      with_full_stop(arena, with_house(teller, "house", partner->house).text),
                      partner_text(teller, partner)));
        print_rights_offer(teller, partner);
    }
    print_left_out(teller, partners.count - PARTNERS_TOLD);
    print_wrapped("  ", MESSAGE(arena, "\"{command}\" weighs a tariff and an embargo on each.",
                                {"command", VERBATIM("house HOUSE")}));
}

static void report_chokepoints(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Chokepoints points = house_shipping(arena, state, teller.snapshot->viewer).chokepoints;
    if (points.count)
        printf("\n%s\n", _("Where your convoys are held up, or could be"));
    for (int i = 0; i < MIN(points.count, CHOKEPOINTS_TOLD); i++) {
        const Chokepoint *point = &points.items[i];
        print_wrapped(point->choke.obstacle ? "  ! " : "  * ",
                      LABELS(arena, system_get(state, point->system)->name.text,
                             chokepoint_load_text(arena, point),
                             phrase_plain(arena, chokepoint_phrase(teller, point))));
    }
    print_left_out(teller, points.count - CHOKEPOINTS_TOLD);
}

static void report_charters(Teller teller)
{
    int count = 0;
    EACH(charter, charter_all(&teller.snapshot->state)) {
        if (!charter_touches(teller, charter))
            continue;
        if (!count++)
            printf("\n%s\n", _("Charters and monopolies, granted and held"));
        print_caused(teller, "  * ", charter_phrase(teller, charter), charter->cause);
    }
}

static void report_readiness(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Exposures exposures = house_exposures(arena, state, teller.snapshot->viewer);
    putchar('\n');
    print_wrapped("", readiness_summary(teller, exposures));
    for (int i = 0; i < MIN(exposures.count, WORLDS_TOLD); i++) {
        const Exposure *exposure = &exposures.items[i];
        print_wrapped("  ! ", MESSAGE(arena, "{planet}: {report}",
                                      with_planet(teller, "planet", exposure->planet),
                                      {"report", exposure_text(arena, exposure)}));
        EACH(remedy, exposure_remedies(teller, exposure)) {
            Order order = *remedy;
            if (order.kind != ORDER_COMMISSION || team_suggest(state, &order))
                printf("    > %s\n", order_write(arena, state, &order, NAMING_NAMES));
        }
    }
    print_left_out(teller, exposures.count - WORLDS_TOLD);
}

void report_goods(Teller teller)
{
    Sufficiency all[Good_COUNT];
    EACH_CHOICE(Good, good)
        all[good] = house_sufficiency(&teller.snapshot->state, teller.snapshot->viewer, good);
    report_balances(teller, all);
    EACH_CHOICE(Good, good)
        if (all[good].plenty || good_is_scarce(good))
            report_good(teller, &all[good]);
    report_prices(teller);
    report_partners(teller);
    report_chokepoints(teller);
    report_charters(teller);
    report_readiness(teller);
}
