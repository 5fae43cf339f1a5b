#include "prose/names.h"
#include "prose/realm/partner.h"
#include "prose/worlds/supply.h"
#include "rules/realm/charter.h"
#include "rules/realm/gale.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/trade.h"
#include "screens/parts/causes.h"
#include "screens/parts/goods.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

enum { CONVOYS_SHOWN = 6 };

static void build_accounts(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Colony *colony = colony_at(screen->state, id);
    const Province *province = planet_province(screen->state, id);
    ui_heading(ui, "%s", _("Its treasury"));
    ui_stat(ui, (UiStat){_("Crowns in hand"), figure_text(arena, colony->treasury, UNIT_CROWNS),
                         colony->arrears
                             ? MESSAGE(arena, "{share} of its bills unpaid",
                                       {"share", figure_text(arena, colony->arrears, UNIT_SHARE)})
                             : NULL,
                         .note_tone = UI_BAD, .large = true});
    ui_tooltip(
        ui, "%s",
        MESSAGE(arena,
                "The viceroy keeps {crowns} in hand, and spends what is over on contractors.",
                {"crowns",
                 figure_text(arena,
                             colony_cash_reserve(&content_at(screen->state, id)->finance, colony),
                             UNIT_CROWNS)}));
    ledger_rows(screen, colony->ledger);

    ui_heading(ui, "%s", _("Taxes and bills"));
    causes_stat_row(screen, STAT_TAX_RATE, id.n);
    causes_stat_row(screen, STAT_CORPORATE_TAX, id.n);
    causes_stat_row(screen, STAT_COMMERCE, id.n);
    causes_stat_row(screen, STAT_UPKEEP, id.n);
    causes_stat_row(screen, STAT_REVENUE, id.n);
    if (province) {
        ui_value_row(ui, _("Its province holds"), UI_PLAIN, "%s",
                     figure_crowns(arena, province->treasury));
        ledger_tooltip(screen, _("The province last month"), province->ledger);
    }
}

static const char *markup_hub(Screen *screen, const Colony *colony)
{
    Teller teller = screen->teller;
    HouseId holder = planet_get(screen->state, colony->hub)->holder;
    Placeholder hub = with_planet(teller, "planet", colony->hub);
    Placeholder distance = with_figure(screen->arena, colony->hub_distance, UNIT_CROWNS);
    if (teller_is(teller, holder))
        return MARKUP(
            screen,
            PLURAL("Its convoys go through your hub on {planet}, {count} light year away.",
                   "Its convoys go through your hub on {planet}, {count} light years away."),
            hub, distance);
    return MARKUP(
        screen,
        PLURAL("Its convoys go through {house's} hub on {planet}, {count} light year away.",
               "Its convoys go through {house's} hub on {planet}, {count} light years away."),
        with_house(teller, "house", holder), hub, distance);
}

static void build_way(Screen *screen, const Colony *colony)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    ui_value_row(ui, _("Voyage to its hub"), UI_PLAIN, "%s",
                 MESSAGE(arena, PLURAL("{count} month", "{count} months"),
                         with_figure(arena, colony->voyage, UNIT_NUMBER)));
    ui_tooltip(ui, "%s", _("Along the lanes, in this month\u2019s Drift."));
    if (colony->choke.n)
        phrase_line(screen, UI_CAPTION, UI_BAD, hold_up_phrase(screen->teller, colony->planet),
                    (EventId){0});
}

static void build_prices(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    PlanetId hub = colony_at(screen->state, id)->hub;
    ui_heading(ui, "%s", _("Prices at its hub, in crowns"));
    EACH_CHOICE(Good, good) {
        ui_row_begin(ui, (UiBox){"price", good, .label = good_name(good), .gap = UI_SPACE_S});
        good_emblem(ui, good, UI_PICTURE_SMALL);
        ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_GROW}, "%s", good_name(good));
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", price_level_text(screen->teller, hub, good));
        ui_row_begin(ui,
                     (UiBox){.width = UI_FIT_BETWEEN(UI_PICTURE_FACE, 0), .justify = UI_ALIGN_END});
        price_figure(screen, hub, good);
        ui_end(ui);
        ui_end(ui);
        price_tooltip(screen, hub, good);
    }
}

static void build_readiness(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    GaleSeason season = gale_season(screen->state, state_game(screen->state)->month);
    if (!season.gale.n)
        return;
    Exposure exposure = planet_exposure(screen->state, id);
    bool is_unready = exposure_gap(&exposure);
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, "Stores for the {gale}",
                       {"gale", gale_get(screen->state->content, season.gale)->name}));
    ui_column_begin(ui, (UiBox){"readiness", .gap = UI_SPACE_XS});
    ui_paragraph(ui, UI_CAPTION, is_unready ? UI_BAD : UI_QUIET, "%s",
                 exposure_text(screen->arena, &exposure));
    exposure_meters(screen, &exposure);
    if (is_unready &&
        house_commands(screen->state, screen->viewer, planet_get(screen->state, id)->holder))
        exposure_buttons(screen, &exposure);
    ui_end(ui);
}

static void build_trade(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    ui_heading(ui, "%s", _("Trade"));
    if (SAME(colony->hub, id)) {
        ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                     _("It is a hub, and takes a toll on other worlds\u2019 cargoes."));
        causes_stat_row(screen, STAT_TOLL, id.n);
        causes_stat_row(screen, STAT_HUB_ACCESS, id.n);
    } else {
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s", markup_hub(screen, colony));
        build_way(screen, colony);
    }
    const Charter *charter = planet_charter(screen->state, id);
    if (charter)
        phrase_line(screen, UI_CAPTION, UI_GOLD, charter_phrase(screen->teller, charter),
                    charter->cause);
    causes_stat_row(screen, STAT_CONVOYS, id.n);
    causes_stat_row(screen, STAT_RESERVE, id.n);
}

void convoy_line(Screen *screen, const Convoy *convoy, const char *cargo)
{
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 MARKUP(screen, "{cargo} from {planet}, in {date}",
                        with_markup("cargo", ui_toned(screen->ui, UI_PLAIN, cargo)),
                        with_planet(screen->teller, "planet", convoy->origin),
                        {"date", figure_date(screen->arena, convoy->arrival)}));
}

static void build_convoys(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ConvoySpan convoys = planet_convoys_due(screen->state, id);
    ui_heading(ui, "%s", _("Convoys due"));
    for (int i = 0; i < MIN(convoys.count, CONVOYS_SHOWN); i++) {
        const Convoy *convoy = &convoys.items[i];
        convoy_line(screen, convoy, good_amount_text(screen->arena, convoy->good, convoy->amount));
    }
    more_line(screen, convoys.count - CONVOYS_SHOWN);
    if (!convoys.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None. The viceroy sends for them when a store falls below its reserve."));
}

void tab_economy(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "accounts");
    build_accounts(screen, id);
    ui_heading(ui, "%s", _("Monthly surplus, in crowns"));
    trend_chart(screen, id, TREND_REVENUE);
    ui_end(ui);
    ui_leaf_begin(ui, "trade");
    build_trade(screen, id);
    build_prices(screen, id);
    build_readiness(screen, id);
    build_convoys(screen, id);
    ui_end(ui);
    ui_end(ui);
}
