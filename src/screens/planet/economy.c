#include "prose/names.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/trade.h"
#include "screens/parts/causes.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/planet/panels.h"

enum { CONVOYS_SHOWN = 6 };

static void build_accounts(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    const Province *province = planet_province(screen->state, id);
    ui_heading(ui, "Its treasury");
    ui_stat(ui,
            (UiStat){"Crowns in hand", figure_text(screen->arena, colony->treasury, UNIT_CROWNS),
                     colony->arrears
                         ? ui_format(ui, "%s of its bills unpaid",
                                     figure_text(screen->arena, colony->arrears, UNIT_SHARE))
                         : NULL,
                     .note_tone = UI_BAD, .large = true});
    ui_tooltip(ui, "The viceroy keeps %s in hand, and spends what is over on contractors.",
               figure_text(screen->arena,
                           colony_cash_reserve(&content_at(screen->state, id)->finance, colony),
                           UNIT_CROWNS));
    ledger_rows(screen, colony->ledger);

    ui_heading(ui, "Taxes and bills");
    causes_value_row(screen, STAT_TAX_RATE, id.n, "");
    causes_value_row(screen, STAT_CORPORATE_TAX, id.n, "");
    causes_value_row(screen, STAT_COMMERCE, id.n, "crowns");
    causes_value_row(screen, STAT_UPKEEP, id.n, "crowns");
    causes_value_row(screen, STAT_REVENUE, id.n, "crowns");
    if (province) {
        ui_value_row(ui, "Its province holds", UI_PLAIN, "%s crowns",
                     figure_text(screen->arena, province->treasury, UNIT_CROWNS));
        ledger_tooltip(screen, "The province last month", province->ledger);
    }
}

static void build_trade(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    ui_heading(ui, "Trade");
    if (SAME(colony->hub, id)) {
        ui_paragraph(ui, UI_BODY, UI_PLAIN,
                     "It is a hub, and takes a toll on other worlds\u2019 cargoes.");
        causes_value_row(screen, STAT_TOLL, id.n, "");
        causes_value_row(screen, STAT_HUB_ACCESS, id.n, "");
    } else {
        ui_rich_text(
            ui, UI_BODY, UI_PLAIN, "%s",
            markup_fill(
                screen, "Its convoys go through {house's} hub on {planet}, {0} light years away.",
                (Blanks){
                    planet_get(screen->state, colony->hub)->holder, .planet = colony->hub,
                    .words = {figure_text(screen->arena, colony->hub_distance, UNIT_CROWNS)}}));
    }
    causes_value_row(screen, STAT_CONVOYS, id.n, "of each need");
    causes_value_row(screen, STAT_RESERVE, id.n, "");
}

static void build_convoys(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ConvoySpan convoys = planet_convoys_due(screen->state, id);
    ui_heading(ui, "Convoys due");
    for (int i = 0; i < MIN(convoys.count, CONVOYS_SHOWN); i++) {
        const Convoy *convoy = &convoys.items[i];
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "{plain|%s %s} from %s, in %s",
                     figure_text(screen->arena, convoy->amount, UNIT_NUMBER),
                     good_words(convoy->good), markup_row(screen, TABLE_PLANET, convoy->origin.n),
                     figure_date(screen->arena, convoy->arrival));
    }
    if (convoys.count > CONVOYS_SHOWN)
        ui_label(ui, UI_CAPTION, UI_QUIET, "and %d more", convoys.count - CONVOYS_SHOWN);
    if (!convoys.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET,
                     "None. The viceroy sends for them when a store falls below its reserve.");
}

void tab_economy(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "accounts");
    build_accounts(screen, id);
    ui_end(ui);
    ui_leaf_begin(ui, "trade");
    ui_heading(ui, "Monthly surplus, in crowns");
    trend_chart(screen, id, TREND_REVENUE);
    build_trade(screen, id);
    build_convoys(screen, id);
    ui_end(ui);
    ui_end(ui);
}
