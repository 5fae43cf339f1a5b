#include "prose/trouble.h"
#include "rules/worlds/edict.h"
#include "screens/pages.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"

typedef enum Scope { SCOPE_DOMAIN, SCOPE_FOREIGN, SCOPE_EMPTY } Scope;
enum { WORLD, HOLDER, BIO, PEOPLE, SUPPORT, UNREST, ADM, PROBLEM };

static const UiColumn columns[] = {
    [WORLD] = {"World"},
    [HOLDER] = {"Holder"},
    [BIO] = {"Bio", UI_COLUMN_NARROW, true},
    [PEOPLE] = {"Millions", UI_COLUMN_MEDIUM, true},
    [SUPPORT] = {"Support", UI_COLUMN_MEDIUM, true},
    [UNREST] = {"Unrest", UI_COLUMN_MEDIUM, true},
    [ADM] = {"ADM", UI_COLUMN_NARROW, true, .tooltip = "Free for new edicts"},
    [PROBLEM] = {"Problem", UI_COLUMN_WIDE, true},
};

static bool is_in_scope(const void *context, int row)
{
    const Screen *screen = context;
    const Planet *planet = planet_get(screen->state, (PlanetId){row + 1});
    if (!planet->holder.n)
        return screen->desk->worlds_tab == SCOPE_EMPTY && IS_KNOWN(planet->bio);
    bool inside = house_commands(screen->state, screen->viewer, planet->holder);
    return screen->desk->worlds_tab == (inside ? SCOPE_DOMAIN : SCOPE_FOREIGN);
}

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Screen *screen = context;
    const State *state = screen->state;
    PlanetId id = {row + 1};
    const Planet *planet = planet_get(state, id);
    switch (column) {
    case WORLD:
        return (UiCellValue){.text = planet->name.text};
    case HOLDER:
        return (UiCellValue){.text = planet->holder.n
                                         ? house_get(state, planet->holder)->name.text
                                         : planet_type_get(state->content, planet->type)->name};
    case BIO:
        return (UiCellValue){planet->bio};
    case PEOPLE:
        return (UiCellValue){planet->population};
    case SUPPORT:
        return (UiCellValue){planet->support};
    case UNREST:
        return (UiCellValue){planet->unrest};
    case ADM:
        return (UiCellValue){planet_adm_free(state, screen->viewer, id)};
    default: {
        TroubleReport report = trouble_report(screen->teller, id);
        return (UiCellValue){report.trouble,
                             report.trouble ? key_title(screen->arena, report.name) : ""};
    }
    }
}

static void build_row(Screen *screen, UiTable *table, int row, int column_count)
{
    const Planet *planet = planet_get(screen->state, (PlanetId){row + 1});
    ui_table_text(table, UI_PLAIN, "%s", planet->name.text);
    heraldry_cell(screen, table, planet->holder, cell_value(screen, row, HOLDER).text);
    ui_table_text(table, UI_PLAIN, "%d", planet->bio);
    if (column_count > PEOPLE) {
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, millions(planet->population), UNIT_CROWNS));
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, planet->support, UNIT_SHARE));
    }
    if (column_count > UNREST) {
        UiCellValue problem = cell_value(screen, row, PROBLEM);
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, planet->unrest, UNIT_SHARE));
        ui_table_text(table, UI_PLAIN, "%d", (int)cell_value(screen, row, ADM).number);
        ui_table_text(table, problem.number > TROUBLE_NEGLECT ? UI_BAD : UI_QUIET, "%s",
                      problem.text);
    }
}

void page_worlds(Screen *screen)
{
    static const char *const scopes[] = {"Your domain", "Foreign", "Unsettled"};
    static const int column_counts[] = {
        [SCOPE_DOMAIN] = PROBLEM + 1, [SCOPE_FOREIGN] = SUPPORT + 1, [SCOPE_EMPTY] = BIO + 1};
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_panel_begin(ui, (UiBox){"list", .width = UI_FIXED(UI_PANEL_PAGE + UI_COLUMN_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, "Worlds", NULL);
    ui_segments(ui, (UiChoice){"scope", UI_LABELS(scopes)}, &desk->worlds_tab);
    ui_text_field(ui, (UiTextField){"search", desk->search, sizeof desk->search, "Search",
                                    UI_FIXED(UI_COLUMN_BROAD)});
    ui_end(ui);

    Scope scope = (Scope)desk->worlds_tab;
    UiColumn shown[COUNT_OF(columns)];
    for (int i = 0; i < COUNT_OF(columns); i++)
        shown[i] = i == HOLDER && scope == SCOPE_EMPTY ? (UiColumn){"Type"} : columns[i];
    UiTable *table = ui_table_begin(
        ui,
        (UiTableOptions){
            scopes[scope], shown, column_counts[scope], state_count(screen->state, TABLE_PLANET),
            cell_value, is_in_scope, .context = screen, .filter = desk->search,
            .revision = desk->digest.revision,
            .sort_column = 1 + (scope == SCOPE_EMPTY ? BIO : PEOPLE),
            .empty = "None that you know of. Clear the search, or survey a system from the map."});
    for (int row; ui_table_next_row(table, &row);)
        build_row(screen, table, row, column_counts[scope]);
    UiTableResult result = ui_table_end(table);
    ui_end(ui);

    if (result.clicked >= 0)
        screen_follow(screen, (Link){TABLE_PLANET, result.clicked + 1});
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
