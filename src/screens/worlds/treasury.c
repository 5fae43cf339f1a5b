#include "rules/realm/house.h"
#include "rules/worlds/finance.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/realm/fortunes.h"

typedef enum Fact { NAME, CROWNS, BALANCE, SENT_UP, SUBSIDY } Fact;
enum { VASSALS_SHOWN = 12 };

static void build_tribute(Screen *screen)
{
    Ui *ui = screen->ui;
    int shown = 0;
    EACH(id, house_vassals(screen->state, screen->viewer)) {
        Fixed owed = house_tribute(screen->state, *id);
        bool withheld = house_withholds_tribute(screen->state, *id);
        if (!owed || shown == VASSALS_SHOWN)
            continue;
        if (!shown++)
            ui_heading(ui, "%s", _("Tribute owed to you"));
        const char *crowns = figure_text(screen->arena, owed, UNIT_NUMBER);
        ui_rich_value_row(
            ui, markup_row(screen, TABLE_HOUSE, id->n), withheld ? UI_BAD : UI_PLAIN, "%s",
            withheld ? MARKUP(screen, "withholds {crowns}", {"crowns", crowns}) : crowns);
    }
}

static void build_house(Screen *screen)
{
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, screen->viewer);
    ui_panel_begin(ui, (UiBox){"house", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    page_title(
        screen, NULL, _("Treasury"),
        MARKUP(screen, "Your House holds {crowns}",
               with_markup("crowns",
                           ui_toned(ui, UI_PLAIN, figure_crowns(screen->arena, house->treasury)))));
    treasury_chart(screen);
    ui_heading(ui, "%s", _("Last month"));
    ledger_rows(screen, house->ledger);
    causes_stat_row(screen, STAT_COURT_COST, screen->viewer.n);
    build_tribute(screen);
    ui_end(ui);
}

/* A table's rows are worlds, or the provinces whose capitals they are. */
typedef struct Purses {
    Screen *screen;
    PlanetIds worlds;
    bool provinces;
} Purses;

static const Fixed *ledger_of(const Purses *purses, PlanetId id)
{
    const State *state = purses->screen->state;
    return purses->provinces ? planet_province(state, id)->ledger : colony_at(state, id)->ledger;
}

static const char *province_name(const State *state, PlanetId capital)
{
    return constellation_get(state,
                             system_get(state, body_get(state, capital)->system)->constellation)
        ->name.text;
}

static bool is_listed(const void *context, int row)
{
    const Purses *purses = context;
    PlanetId id = purses->worlds.items[row];
    const Province *province = planet_province(purses->screen->state, id);
    return !purses->provinces || (province && SAME(province->capital, id));
}

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Purses *purses = context;
    const State *state = purses->screen->state;
    PlanetId id = purses->worlds.items[row];
    const Colony *colony = colony_at(state, id);
    switch ((Fact)column) {
    case NAME:
        return (UiCellValue){.text = purses->provinces ? province_name(state, id)
                                                       : planet_get(state, id)->name.text};
    case CROWNS:
        return (UiCellValue){purses->provinces ? planet_province(state, id)->treasury
                                               : colony->treasury};
    case BALANCE:
        return (UiCellValue){purses->provinces ? ledger_of(purses, id)[ENTRY_PROVINCE_DUES]
                                               : colony_surplus(colony)};
    case SENT_UP:
        return (UiCellValue){ledger_of(purses, id)[ENTRY_DUES] +
                             ledger_of(purses, id)[ENTRY_REMITTANCE] +
                             (purses->provinces ? 0 : colony->ledger[ENTRY_PROVINCE_DUES])};
    case SUBSIDY:
        break;
    }
    return (UiCellValue){ledger_of(purses, id)[ENTRY_SUBSIDY]};
}

static void build_purses(Screen *screen, bool provinces)
{
    static const Fact flows[] = {BALANCE, SENT_UP, SUBSIDY};
    const UiColumn columns[] = {
        [NAME] = {provinces ? _("Province") : _("World")},
        [CROWNS] = {_("Crowns"), UI_COLUMN_MEDIUM, true},
        [BALANCE] = {provinces ? _("Dues") : _("Surplus"), UI_COLUMN_MEDIUM, true,
                     .tooltip = provinces ? _("Paid in by its worlds last month")
                                          : _("Taxes and trade, less bills, last month")},
        [SENT_UP] = {_("Sent up"), UI_COLUMN_MEDIUM, true,
                     .tooltip = _("Paid to the treasuries above it last month")},
        [SUBSIDY] = {_("Subsidy"), UI_COLUMN_MEDIUM, true,
                     .tooltip = _("Received, less paid out, last month")}};
    Purses purses = {screen, house_domain(screen->state, screen->viewer), provinces};
    int selected = -1;
    for (int i = 0; i < purses.worlds.count; i++)
        selected = SAME(purses.worlds.items[i], screen->desk->purse) ? i : selected;

    UiTable *table = ui_table_begin(
        screen->ui, (UiTableOptions){provinces ? "provinces" : "worlds", UI_COLUMNS(columns),
                                     purses.worlds.count, cell_value, is_listed, .context = &purses,
                                     .revision = screen->desk->digest.revision,
                                     .sort_column = 1 + BALANCE, .selected = &selected,
                                     .empty = provinces ? _("No provincial capital answers to you.")
                                                        : _("You hold no world."),
                                     .row_height = UI_ROW_COMPACT});
    for (int row; ui_table_next_row(table, &row);) {
        PlanetId id = purses.worlds.items[row];
        const char *name = cell_value(&purses, row, NAME).text;
        heraldry_cell(screen, table, planet_get(screen->state, id)->holder, name);
        ui_table_text(
            table, UI_PLAIN, "%s",
            figure_text(screen->arena, cell_value(&purses, row, CROWNS).number, UNIT_CROWNS));
        for (int i = 0; i < COUNT_OF(flows); i++) {
            Fact column = flows[i];
            Fixed flow = cell_value(&purses, row, column).number;
            ui_table_text(table, column == SENT_UP ? UI_QUIET : ui_tone_of_change(flow), "%s",
                          figure_change(screen->arena, flow, UNIT_NUMBER));
            ledger_tooltip(screen, name, ledger_of(&purses, id));
        }
    }
    ui_table_end(table);
    if (selected >= 0)
        screen->desk->purse = purses.worlds.items[selected];
}

static void build_chosen(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Province *province = planet_province(screen->state, id);
    const Colony *colony = colony_at(screen->state, id);
    bool as_province = screen->desk->treasury_tab && province;
    ui_panel_begin(
        ui, (UiBox){"accounts", (uint64_t)id.n, .width = UI_FIXED(UI_PANEL_MEDIUM + UI_SPACE_XL)});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s",
             as_province ? province_name(screen->state, id)
                         : planet_get(screen->state, id)->name.text);
    ui_rich_text(
        ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
        figure_crowns(screen->arena, as_province ? province->treasury : colony->treasury),
        MARKUP(screen, as_province ? N_("governed from {planet}") : N_("see {planet}"),
               with_planet(screen->teller, "planet", as_province ? province->capital : id)));
    ui_heading(ui, "%s", _("Last month"));
    ledger_rows(screen, as_province ? province->ledger : colony->ledger);
    if (as_province)
        id = province->capital;
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, "Taxes and subsidies on {planet}",
                       with_planet(screen->teller, "planet", id)));
    topic_under_way(screen, id, TOPIC_MONEY);
    offer_topic(screen, id, TOPIC_MONEY);
    ui_end(ui);
}

void page_treasury(Screen *screen)
{
    const char *tiers[] = {_("Worlds"), _("Provinces")};
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    if (!desk->purse.n || !house_commands(screen->state, screen->viewer,
                                          planet_get(screen->state, desk->purse)->holder))
        desk->purse = house_get(screen->state, screen->viewer)->capital;
    build_house(screen);

    ui_panel_begin(ui, (UiBox){"purses", .width = UI_SHARE(1)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    ui_text(
        ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .width = UI_SHARE(1), .wrap = true},
        "%s",
        _("Each world pays dues from its surplus to its holder and its province. Subsidies send "
          "crowns back down."));
    ui_segments(ui, (UiChoice){"tier", UI_LABELS(tiers)}, &desk->treasury_tab);
    ui_end(ui);
    build_purses(screen, desk->treasury_tab);
    ui_end(ui);
    if (desk->purse.n)
        build_chosen(screen, desk->purse);
}
