#include "prose/trouble.h"
#include "prose/viceroy.h"
#include "rules/orders/naming.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/trouble.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"

typedef enum Fact {
    FACT_WORLD,
    FACT_HOLDER,
    FACT_TYPE,
    FACT_DESIGNATION,
    FACT_CLASS,
    FACT_BIO,
    FACT_PEOPLE,
    FACT_SUPPORT,
    FACT_UNREST,
    FACT_DESIRABILITY,
    FACT_DEVELOPMENT,
    FACT_CAP,
    FACT_SURPLUS,
    FACT_ADM,
    FACT_PROBLEM,
    FACT_BASIC,
    FACT_HEAVY,
    FACT_RARE,
    FACT_DISTANCE,
} Fact;

enum { FIGURE_WIDTH = UI_COLUMN_NARROW + UI_SPACE_M, FACT_LIMIT = 12 };

/* `causes` is the stat that explains a cell, if it is `explained`. */
static const struct {
    UiColumn column;
    Unit unit;
    bool explained;
    Stat causes;
} facts[] = {
    [FACT_WORLD] = {{"World"}},
    [FACT_HOLDER] = {{"Holder"}},
    [FACT_TYPE] = {{"Type"}},
    [FACT_DESIGNATION] = {{"Designation"}},
    [FACT_CLASS] = {{"Class", UI_COLUMN_NARROW, true}},
    [FACT_BIO] = {{"Bio", UI_COLUMN_NARROW - UI_SPACE_M, true}},
    [FACT_PEOPLE] = {{"Millions", FIGURE_WIDTH, true}, UNIT_CROWNS, true, STAT_GROWTH},
    [FACT_SUPPORT] = {{"Support", FIGURE_WIDTH, true}, UNIT_SHARE, true, STAT_SUPPORT_TARGET},
    [FACT_UNREST] = {{"Unrest", FIGURE_WIDTH, true}, UNIT_SHARE, true, STAT_UNREST_TARGET},
    [FACT_DESIRABILITY] = {{"Appeal", FIGURE_WIDTH, true, .tooltip = "Desirability"},
                           UNIT_SHARE,
                           true,
                           STAT_DESIRABILITY},
    [FACT_DEVELOPMENT] = {{"Levels", FIGURE_WIDTH, true, .tooltip = "Development, and its cap"},
                          UNIT_NUMBER,
                          true,
                          STAT_DEVELOPMENT_CAP},
    [FACT_CAP] = {{"Cap", UI_COLUMN_NARROW, true,
                   .tooltip = "The levels of industry that it could hold"},
                  UNIT_CROWNS,
                  true,
                  STAT_DEVELOPMENT_CAP},
    [FACT_SURPLUS] = {{"Surplus", FIGURE_WIDTH, true, .tooltip = "Crowns last month, before dues"}},
    [FACT_ADM] = {{"ADM", UI_COLUMN_NARROW, true, .tooltip = "Free for new edicts"},
                  UNIT_NUMBER,
                  true,
                  STAT_ADM},
    [FACT_PROBLEM] = {{"Main problem", UI_COLUMN_WIDE + UI_SPACE_M, true}},
    [FACT_BASIC] = {{"Basic", UI_COLUMN_NARROW, true,
                     .tooltip = "Richness, where prospected. 50 is ordinary"}},
    [FACT_HEAVY] = {{"Heavy", UI_COLUMN_NARROW, true}},
    [FACT_RARE] = {{"Rare", UI_COLUMN_NARROW, true}},
    [FACT_DISTANCE] = {{"Light years", UI_COLUMN_WIDE, true, .tooltip = "From your capital"},
                       UNIT_CROWNS},
};

typedef struct Scope {
    Reach reach;
    int sort_column, count;
    Fact facts[FACT_LIMIT];
} Scope;

static const char *const scope_names[] = {"Your domain", "Foreign", "Unsettled"};
static const Scope scopes[] = {
    {REACH_DOMAIN,
     12,
     12,
     {FACT_WORLD, FACT_HOLDER, FACT_DESIGNATION, FACT_BIO, FACT_PEOPLE, FACT_SUPPORT, FACT_UNREST,
      FACT_DESIRABILITY, FACT_DEVELOPMENT, FACT_SURPLUS, FACT_ADM, FACT_PROBLEM}},
    {REACH_ABROAD,
     5,
     8,
     {FACT_WORLD, FACT_HOLDER, FACT_DESIGNATION, FACT_BIO, FACT_PEOPLE, FACT_SUPPORT,
      FACT_DEVELOPMENT, FACT_DISTANCE}},
    {REACH_WILDS,
     4,
     9,
     {FACT_WORLD, FACT_TYPE, FACT_CLASS, FACT_BIO, FACT_CAP, FACT_BASIC, FACT_HEAVY, FACT_RARE,
      FACT_DISTANCE}},
};

static UiCellValue whole_number(int32_t value)
{
    return (UiCellValue){value == UNKNOWN ? FIXED_UNKNOWN : FIXED(value)};
}

static UiCellValue settled_fact(const Screen *screen, PlanetId id, Fact fact)
{
    const State *state = screen->state;
    const Planet *planet = planet_get(state, id);
    const Colony *colony = colony_at(state, id);
    DesignationId designation = colony->designation[DESIGNATION_PRIMARY];
    switch (fact) {
    case FACT_HOLDER:
        return (UiCellValue){.text = house_get(state, planet->holder)->name.text,
                             .title = HOUSE_TITLE};
    case FACT_DESIGNATION:
        return (UiCellValue){
            .text = designation.n ? designation_get(state->content, designation)->name : ""};
    case FACT_PEOPLE:
        return (UiCellValue){millions(planet->population)};
    case FACT_SUPPORT:
        return (UiCellValue){planet->support};
    case FACT_UNREST:
        return (UiCellValue){colony->unrest};
    case FACT_DEVELOPMENT:
        return (UiCellValue){
            planet->development,
            ui_format(screen->ui, "%d / %d", planet->development, planet->development_cap)};
    case FACT_SURPLUS:
        return (UiCellValue){colony_surplus(colony),
                             figure_change(screen->arena, colony_surplus(colony), UNIT_NUMBER)};
    case FACT_ADM:
        return whole_number(planet_adm_free(state, screen->viewer, id));
    case FACT_PROBLEM: {
        Trouble trouble = planet_trouble(state, id);
        return (UiCellValue){trouble,
                             trouble ? key_title(screen->arena, trouble_name(trouble)) : ""};
    }
    default:
        return (UiCellValue){stat_known(screen, facts[fact].causes, id.n, NULL)};
    }
}

static UiCellValue fact_of(const Screen *screen, PlanetId id, Fact fact)
{
    const State *state = screen->state;
    const Planet *planet = planet_get(state, id);
    const Body *body = body_get(state, id);
    PlanetId capital = house_get(state, screen->viewer)->capital;
    switch (fact) {
    case FACT_WORLD:
        return (UiCellValue){.text = planet->name.text};
    case FACT_TYPE:
        return (UiCellValue){.text = planet_type_get(state->content, planet->type)->name};
    case FACT_CLASS:
        return (UiCellValue){body->size_class, figure_size_class(body->size_class)};
    case FACT_BIO:
        return whole_number(planet->bio);
    case FACT_CAP:
        return (UiCellValue){stat_known(screen, STAT_DEVELOPMENT_CAP, id.n, NULL)};
    case FACT_BASIC:
    case FACT_HEAVY:
    case FACT_RARE:
        return whole_number(body->richness[GOOD_BASIC + fact - FACT_BASIC]);
    case FACT_DISTANCE:
        return (UiCellValue){capital.n ? planet_distance(state, capital, id) : FIXED_UNKNOWN};
    default:
        return settled_fact(screen, id, fact);
    }
}

static bool is_in_scope(const void *context, int row)
{
    const Screen *screen = context;
    PlanetId id = {row + 1};
    return IS_KNOWN(planet_get(screen->state, id)->bio) &&
           planet_reach(screen->state, screen->viewer, id) ==
               scopes[screen->desk->worlds_tab].reach;
}

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Screen *screen = context;
    return fact_of(screen, (PlanetId){row + 1}, scopes[screen->desk->worlds_tab].facts[column]);
}

static void explain_problem(Screen *screen, PlanetId id, Trouble trouble)
{
    if (!trouble || !ui_tooltip_begin(screen->ui))
        return;
    ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s",
                 markup_phrase(screen, trouble_report(screen->teller, id, trouble).cause));
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 viceroy_doing(screen->teller, id, trouble));
    ui_tooltip_end(screen->ui);
}

static void build_cell(Screen *screen, UiTable *table, PlanetId id, Fact fact)
{
    UiCellValue value = fact_of(screen, id, fact);
    if (fact == FACT_HOLDER) {
        heraldry_cell(screen, table, planet_get(screen->state, id)->holder, value.text);
        return;
    }
    UiTone tone = fact == FACT_DESIGNATION || fact == FACT_TYPE || !IS_KNOWN(value.number)
                      ? UI_QUIET
                      : UI_PLAIN;
    if (fact == FACT_SURPLUS)
        tone = ui_tone_of_change(value.number);
    if (fact == FACT_PROBLEM)
        tone = value.number >= TROUBLE_DECAY ? UI_BAD : UI_GOLD;
    if (!value.text)
        value.text = IS_KNOWN(value.number)
                         ? figure_text(screen->arena, value.number, facts[fact].unit)
                         : "?";
    ui_table_text(table, tone, "%s", value.text);

    if (facts[fact].explained)
        causes_tooltip(screen, facts[fact].causes, id.n, NULL);
    else if (fact == FACT_SURPLUS)
        ledger_tooltip(screen, "Its treasury last month", colony_at(screen->state, id)->ledger);
    else if (fact == FACT_PROBLEM)
        explain_problem(screen, id, (Trouble)value.number);
}

void page_worlds(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    bool at_home = scopes[desk->worlds_tab].reach == REACH_DOMAIN;
    ui_panel_begin(ui,
                   (UiBox){"list", .width = UI_FIXED(UI_PANEL_PAGE +
                                                     (at_home ? UI_PANEL_WIDE : UI_COLUMN_BROAD))});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, "Worlds", NULL);
    ui_segments(ui, (UiChoice){"scope", UI_LABELS(scope_names)}, &desk->worlds_tab);
    ui_text_field(ui, (UiTextField){"search", desk->search, sizeof desk->search, "Search",
                                    UI_FIXED(UI_COLUMN_BROAD)});
    ui_end(ui);

    const Scope *scope = &scopes[desk->worlds_tab];
    UiColumn columns[FACT_LIMIT];
    for (int i = 0; i < scope->count; i++)
        columns[i] = facts[scope->facts[i]].column;
    UiTable *table = ui_table_begin(
        ui,
        (UiTableOptions){
            scope_names[desk->worlds_tab], columns, scope->count,
            state_count(screen->state, TABLE_PLANET), cell_value, is_in_scope, .context = screen,
            .filter = desk->search, .revision = desk->digest.revision,
            .sort_column = scope->sort_column, .row_height = UI_CONTROL_HEIGHT,
            .empty = "None that you know of. Clear the search, or survey a system from the map."});
    for (int row; ui_table_next_row(table, &row);)
        for (int i = 0; i < scope->count; i++)
            build_cell(screen, table, (PlanetId){row + 1}, scope->facts[i]);
    UiTableResult result = ui_table_end(table);
    ui_end(ui);

    if (result.clicked >= 0)
        screen_follow(screen, (Link){TABLE_PLANET, result.clicked + 1});
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
