#include "prose/court/character.h"
#include "prose/realm/reign.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"

typedef enum Fact { HOUSE, HEAD, LIEGE, WORLDS, POWER, LOYALTY, STANCE } Fact;

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Screen *screen = context;
    HouseId id = {row + 1};
    const House *house = house_get(screen->state, id);
    switch ((Fact)column) {
    case HOUSE:
        return (UiCellValue){.text = house->name.text, .title = _("House")};
    case HEAD:
        return (UiCellValue){.text = title_and_name(screen, house->head)};
    case LIEGE:
        return (UiCellValue){
            .text = house->liege.n ? house_get(screen->state, house->liege)->name.text : "",
            .title = _("House")};
    case WORLDS:
        return (UiCellValue){house_holdings(screen->state, id).count};
    case POWER:
        return (UiCellValue){house->power};
    case LOYALTY:
    case STANCE:
        break;
    }
    return house->liege.n ? (UiCellValue){house->loyalty, stance_label(screen->teller, id)}
                          : (UiCellValue){-1, C_("of a House", "Sovereign")};
}

void page_houses(Screen *screen)
{
    const UiColumn columns[] = {
        [HOUSE] = {_("House")},
        [HEAD] = {C_("of a House", "Head")},
        [LIEGE] = {_("Sworn to")},
        [WORLDS] = {_("Worlds"), UI_COLUMN_MEDIUM, true},
        [POWER] = {_("Power"), UI_COLUMN_MEDIUM, true},
        [LOYALTY] = {_("Loyalty"), UI_COLUMN_MEDIUM, true},
        [STANCE] = {_("Stance"), UI_COLUMN_BROAD, true},
    };
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_panel_begin(ui, (UiBox){"list", .width = UI_FIXED(UI_PANEL_PAGE + UI_COLUMN_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, _("Houses"), NULL);
    ui_text_field(ui, (UiTextField){"search", desk->search, sizeof desk->search, _("Search"),
                                    UI_FIXED(UI_COLUMN_BROAD)});
    houses_switch(screen);
    ui_end(ui);
    UiTable *table = ui_table_begin(
        ui, (UiTableOptions){"table", UI_COLUMNS(columns), state_count(screen->state, TABLE_HOUSE),
                             cell_value, .context = screen, .filter = desk->search,
                             .revision = desk->digest.revision, .sort_column = 1 + POWER,
                             .empty = _("No House matches. Clear the search.")});
    for (int row; ui_table_next_row(table, &row);) {
        HouseId id = {row + 1};
        const House *house = house_get(screen->state, id);
        heraldry_cell(screen, table, id, house->name.text);
        ui_table_text(table, UI_QUIET, "%s", cell_value(screen, row, HEAD).text);
        heraldry_cell(screen, table, house->liege, cell_value(screen, row, LIEGE).text);
        ui_table_text(table, UI_PLAIN, "%d", house_holdings(screen->state, id).count);
        ui_table_text(table, UI_PLAIN, "%s", figure_text(screen->arena, house->power, UNIT_CROWNS));
        ui_table_text(table, UI_PLAIN, "%s",
                      house->liege.n ? figure_text(screen->arena, house->loyalty, UNIT_SHARE) : "");
        ui_table_text(table, house->liege.n ? tone_of_mood(stance_mood(house->stance)) : UI_GOLD,
                      "%s", cell_value(screen, row, STANCE).text);
        ui_table_end_row(table);
        if (SAME(house->liege, screen->viewer))
            causes_tooltip(screen, STAT_LOYALTY_TARGET, id.n, stance_outlook(screen->teller, id));
    }
    UiTableResult result = ui_table_end(table);
    ui_end(ui);
    if (result.clicked >= 0)
        screen_follow(screen, (Link){TABLE_HOUSE, result.clicked + 1});
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
