#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/trouble.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/ranking.h"
#include "rules/worlds/trade.h"
#include "rules/worlds/trouble.h"

#include <stdio.h>

static void sheet_whole(Sheet *sheet, Fixed value)
{
    sheet_number(sheet, "%lld", (long long)fixed_round(value));
}

void report_worlds(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {.headings =
                       COLUMNS(_("World"), _("Holder"), _("Millions"), _("Support"), _("Unrest"),
                               C_("of industry", "Levels"), _("Free ADM"), _("Problem"))};
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        const Planet *planet = planet_get(state, *id);
        sheet_text(&sheet, planet->name.text);
        sheet_text(&sheet, house_get(state, planet->holder)->name.text);
        sheet_whole(&sheet, millions(planet->population));
        sheet_percent(&sheet, planet->support);
        sheet_percent(&sheet, colony_at(state, *id)->unrest);
        sheet_number(&sheet, "%d/%d", planet->development, planet->development_cap);
        sheet_number(&sheet, "%d", planet_adm_free(state, teller.snapshot->viewer, *id));
        sheet_text(&sheet, trouble_name(planet_trouble(state, *id)));
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

static void report_provinces(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {
        .headings = COLUMNS(_("Province of"), _("Crowns"), _("Dues"), _("Subsidy"), _("Sent up"))};
    EACH(province, province_all(state)) {
        if (!house_commands(state, teller.snapshot->viewer,
                            planet_get(state, province->capital)->holder))
            continue;
        sheet_text(&sheet, planet_get(state, province->capital)->name.text);
        sheet_whole(&sheet, province->treasury);
        sheet_whole(&sheet, province->ledger[ENTRY_PROVINCE_DUES]);
        sheet_whole(&sheet, province->ledger[ENTRY_SUBSIDY]);
        sheet_whole(&sheet, -province->ledger[ENTRY_REMITTANCE]);
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_treasury(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, teller.snapshot->viewer);
    puts(MESSAGE(teller.arena,
                 PLURAL("Your House holds {count} crown. Last month:",
                        "Your House holds {count} crowns. Last month:"),
                 with_figure(teller.arena, house->treasury, UNIT_CROWNS)));
    EACH_CHOICE(Entry, entry)
        if (house->ledger[entry])
            printf("  %s %s\n", padded(teller.arena, entry_name(entry), 24),
                   figure_change(teller.arena, house->ledger[entry], UNIT_NUMBER));
    putchar('\n');
    report_provinces(teller);

    putchar('\n');
    Sheet sheet = {.headings = COLUMNS(_("World"), _("Crowns"), _("Income tax"), _("Corporate tax"),
                                       _("Surplus"), _("Subsidy"))};
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        const Colony *colony = colony_at(state, *id);
        sheet_text(&sheet, planet_get(state, *id)->name.text);
        sheet_whole(&sheet, colony->treasury);
        sheet_percent(&sheet, planet_tax_rate(state, *id, NULL));
        sheet_percent(&sheet, planet_corporate_tax(state, *id, NULL));
        sheet_whole(&sheet, colony_surplus(colony));
        sheet_whole(&sheet, colony->ledger[ENTRY_SUBSIDY]);
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_trade(Teller teller)
{
    const State *state = &teller.snapshot->state;
    enum { BEFORE_GOODS = 3 };
    const char *headings[BEFORE_GOODS + Good_COUNT] = {_("World"), _("Hub"),
                                                       C_("of a hub", "Service")};
    EACH_CHOICE(Good, good)
        headings[BEFORE_GOODS + good] = good_label(good);
    Sheet sheet = {.headings = {headings, COUNT_OF(headings)}};
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        const Colony *colony = colony_at(state, *id);
        sheet_text(&sheet, planet_get(state, *id)->name.text);
        sheet_text(&sheet, SAME(colony->hub, *id) ? C_("as its own hub", "itself")
                                                  : planet_get(state, colony->hub)->name.text);
        sheet_percent(&sheet, planet_hub_service(state, *id));
        EACH_CHOICE(Good, good)
            if (colony->shortage[good])
                sheet_number(&sheet, "%s", C_("of a good", "short"));
            else
                sheet_whole(&sheet, colony->shipped_in[good] - colony->shipped_out[good]);
    }
    sheet_print(&sheet, FORMAT_TEXT);
    puts(_("Goods are what was shipped in last month, less what was shipped out."));
}

static void report_finds(Teller teller)
{
    PlanetIds mysteries =
        house_mysteries(teller.arena, &teller.snapshot->state, teller.snapshot->viewer);
    if (mysteries.count)
        puts(_("Finds that wait for an expedition"));
    EACH(id, mysteries)
        print_phrase(teller, "  * ",
                     PHRASE(teller, "{planet}: {report}", with_planet(teller, "planet", *id),
                            with_phrase(teller, "report", find_phrase(teller, *id))));
}

void report_sites(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Placings sites = {0};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        const Planet *planet = planet_get(state, id);
        Fixed prospects = planet->holder.n || !IS_KNOWN(planet->bio) ||
                                  planet_prospects(state, id, NULL) < FIXED_ONE
                              ? 0
                              : planet_venture(state, teller.snapshot->viewer, id).income;
        if (prospects >= FIXED_ONE)
            ARRAY_PUSH(&sites, (Placing){id, -prospects});
    }

    Sheet sheet = {.headings = COLUMNS(_("Empty world"), _("Type"), C_("size", "Class"), _("Bio"),
                                       _("Crowns a month"), _("Repaid in"))};
    EACH(id, placings_finish(teller.arena, &sites)) {
        const Planet *planet = planet_get(state, *id);
        Venture venture = planet_venture(state, teller.snapshot->viewer, *id);
        sheet_text(&sheet, planet->name.text);
        sheet_text(&sheet, planet_type_get(state->content, planet->type)->name);
        sheet_text(&sheet, figure_size_class(body_get(state, *id)->size_class));
        sheet_number(&sheet, "%d", planet->bio);
        sheet_whole(&sheet, venture.income);
        sheet_text(&sheet, repayment_text(teller.arena, &venture));
    }

    sheet_print(&sheet, FORMAT_TEXT);
    report_finds(teller);
    puts(MESSAGE(teller.arena, "Surveys find more: \"{command}\" lists some.",
                 {"command", "orders"}));
}
