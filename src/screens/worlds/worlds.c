#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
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
    FACT_PROSPECTS,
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
    [FACT_WORLD] = {{N_("World")}},
    [FACT_HOLDER] = {{N_("Holder")}},
    [FACT_TYPE] = {{N_("Type")}},
    [FACT_DESIGNATION] = {{N_("Designation")}},
    [FACT_CLASS] = {{N_("Class"), UI_COLUMN_NARROW, true}},
    [FACT_BIO] = {{N_("Bio"), UI_COLUMN_NARROW - UI_SPACE_M, true}},
    [FACT_PEOPLE] = {{N_("Millions"), FIGURE_WIDTH, true}, UNIT_CROWNS, true, STAT_GROWTH},
    [FACT_SUPPORT] = {{N_("Support"), FIGURE_WIDTH, true}, UNIT_SHARE, true, STAT_SUPPORT_TARGET},
    [FACT_UNREST] = {{N_("Unrest"), FIGURE_WIDTH, true}, UNIT_SHARE, true, STAT_UNREST_TARGET},
    [FACT_DESIRABILITY] = {{NC_("desirability", "Appeal"), FIGURE_WIDTH, true,
                            .tooltip = N_("Desirability")},
                           UNIT_SHARE,
                           true,
                           STAT_DESIRABILITY},
    [FACT_DEVELOPMENT] = {{N_("Levels"), FIGURE_WIDTH, true,
                           .tooltip = N_("Development, and its cap")},
                          UNIT_NUMBER,
                          true,
                          STAT_DEVELOPMENT_CAP},
    [FACT_CAP] = {{NC_("limit", "Cap"), UI_COLUMN_NARROW, true,
                   .tooltip = N_("The levels of industry that it could hold")},
                  UNIT_CROWNS,
                  true,
                  STAT_DEVELOPMENT_CAP},
    [FACT_PROSPECTS] = {{N_("Prospects"), UI_COLUMN_MEDIUM, true,
                         .tooltip = N_("The crowns a month that a colony would send you")},
                        UNIT_CROWNS,
                        true,
                        STAT_PROSPECTS},
    [FACT_SURPLUS] = {{N_("Surplus"), FIGURE_WIDTH, true,
                       .tooltip = N_("Crowns last month, before dues")}},
    [FACT_ADM] = {{N_("ADM"), UI_COLUMN_NARROW, true, .tooltip = N_("Free for new edicts")},
                  UNIT_NUMBER,
                  true,
                  STAT_ADM},
    [FACT_PROBLEM] = {{N_("Main problem"), UI_COLUMN_WIDE + UI_SPACE_M, true}},
    [FACT_BASIC] = {{NC_("ore", "Basic"), UI_COLUMN_NARROW, true,
                     .tooltip = N_("Richness, where prospected. 50 is ordinary")}},
    [FACT_HEAVY] = {{NC_("ore", "Heavy"), UI_COLUMN_NARROW, true}},
    [FACT_RARE] = {{NC_("ore", "Rare"), UI_COLUMN_NARROW, true}},
    [FACT_DISTANCE] = {{N_("Light years"), UI_COLUMN_WIDE, true,
                        .tooltip = N_("From your capital")},
                       UNIT_CROWNS},
};

typedef struct Scope {
    const char *name, *label;
    Reach reach;
    int sort_column, count;
    Fact facts[FACT_LIMIT];
} Scope;

static const Scope scopes[] = {
    {"domain",
     N_("Your domain"),
     REACH_DOMAIN,
     12,
     12,
     {FACT_WORLD, FACT_HOLDER, FACT_DESIGNATION, FACT_BIO, FACT_PEOPLE, FACT_SUPPORT, FACT_UNREST,
      FACT_DESIRABILITY, FACT_DEVELOPMENT, FACT_SURPLUS, FACT_ADM, FACT_PROBLEM}},
    {"foreign",
     NC_("worlds", "Foreign"),
     REACH_ABROAD,
     5,
     8,
     {FACT_WORLD, FACT_HOLDER, FACT_DESIGNATION, FACT_BIO, FACT_PEOPLE, FACT_SUPPORT,
      FACT_DEVELOPMENT, FACT_DISTANCE}},
    {"unsettled",
     NC_("worlds", "Unsettled"),
     REACH_WILDS,
     5,
     10,
     {FACT_WORLD, FACT_TYPE, FACT_CLASS, FACT_BIO, FACT_PROSPECTS, FACT_CAP, FACT_BASIC, FACT_HEAVY,
      FACT_RARE, FACT_DISTANCE}},
};

static UiCellValue whole_number(int32_t value)
{
    return (UiCellValue){value == UNKNOWN ? FIXED_UNKNOWN : FIXED(value)};
}

static const char *designation_text(const State *state, PlanetId id)
{
    DesignationId designation = colony_at(state, id)->designation[DESIGNATION_PRIMARY];
    return designation.n ? designation_get(state->content, designation)->name : "";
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
    case FACT_HOLDER:
        return (UiCellValue){.text = house_get(state, planet->holder)->name.text,
                             .title = _("House")};
    case FACT_TYPE:
        return (UiCellValue){.text = planet_type_get(state->content, planet->type)->name};
    case FACT_DESIGNATION:
        return (UiCellValue){.text = designation_text(state, id)};
    case FACT_CLASS:
        return (UiCellValue){body->size_class, figure_size_class(body->size_class)};
    case FACT_BIO:
        return whole_number(planet->bio);
    case FACT_PEOPLE:
        return (UiCellValue){millions(planet->population)};
    case FACT_SUPPORT:
        return (UiCellValue){planet->support};
    case FACT_UNREST:
        return (UiCellValue){colony_at(state, id)->unrest};
    case FACT_DEVELOPMENT:
        return (UiCellValue){
            planet->development,
            ui_format(screen->ui, "%d / %d", planet->development, planet->development_cap)};
    case FACT_SURPLUS: {
        Fixed surplus = colony_surplus(colony_at(state, id));
        return (UiCellValue){surplus, figure_change(screen->arena, surplus, UNIT_NUMBER)};
    }
    case FACT_ADM:
        return whole_number(planet_adm_free(state, screen->viewer, id));
    case FACT_PROBLEM: {
        Trouble trouble = planet_trouble(state, id);
        return (UiCellValue){trouble, trouble ? trouble_title(trouble) : ""};
    }
    case FACT_BASIC:
        return whole_number(body->richness[GOOD_BASIC]);
    case FACT_HEAVY:
        return whole_number(body->richness[GOOD_HEAVY]);
    case FACT_RARE:
        return whole_number(body->richness[GOOD_RARE]);
    case FACT_DISTANCE:
        return (UiCellValue){capital.n ? planet_distance(state, capital, id) : FIXED_UNKNOWN};
    case FACT_DESIRABILITY:
    case FACT_CAP:
    case FACT_PROSPECTS:
        break;
    }
    return (UiCellValue){stat_known(screen, facts[fact].causes, id.n, NULL)};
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

static UiTone tone_of_trouble(Trouble trouble)
{
    switch (trouble) {
    case TROUBLE_NONE:
    case TROUBLE_NEGLECT:
    case TROUBLE_DEFICIT:
    case TROUBLE_POLLUTION:
    case TROUBLE_LABOUR:
    case TROUBLE_UNEMPLOYMENT:
        return UI_GOLD;
    case TROUBLE_DECAY:
    case TROUBLE_CROWDING:
    case TROUBLE_DISAFFECTION:
    case TROUBLE_BLACKOUTS:
    case TROUBLE_EMBARGO:
    case TROUBLE_RUIN:
    case TROUBLE_BANKRUPTCY:
    case TROUBLE_FOOD_FALLING:
    case TROUBLE_RIOTS:
    case TROUBLE_HUNGER:
    case TROUBLE_RISING:
        break;
    }
    return UI_BAD;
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
        tone = tone_of_trouble((Trouble)value.number);
    if (!value.text)
        value.text = IS_KNOWN(value.number)
                         ? figure_text(screen->arena, value.number, facts[fact].unit)
                         : "?";
    ui_table_text(table, tone, "%s", value.text);

    if (facts[fact].explained)
        causes_tooltip(screen, facts[fact].causes, id.n, NULL);
    else if (fact == FACT_SURPLUS)
        ledger_tooltip(screen, _("Its treasury last month"), colony_at(screen->state, id)->ledger);
    else if (fact == FACT_PROBLEM)
        explain_problem(screen, id, (Trouble)value.number);
}

void page_worlds(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    const char *labels[COUNT_OF(scopes)];
    for (int i = 0; i < COUNT_OF(scopes); i++)
        labels[i] = _(scopes[i].label);
    bool at_home = scopes[desk->worlds_tab].reach == REACH_DOMAIN;
    ui_panel_begin(ui,
                   (UiBox){"list", .width = UI_FIXED(UI_PANEL_PAGE +
                                                     (at_home ? UI_PANEL_WIDE : UI_COLUMN_BROAD))});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, _("Worlds"), NULL);
    ui_segments(ui, (UiChoice){"scope", UI_LABELS(labels)}, &desk->worlds_tab);
    ui_text_field(ui, (UiTextField){"search", desk->search, sizeof desk->search, _("Search"),
                                    UI_FIXED(UI_COLUMN_BROAD)});
    ui_end(ui);

    const Scope *scope = &scopes[desk->worlds_tab];
    UiColumn columns[FACT_LIMIT];
    for (int i = 0; i < scope->count; i++)
        columns[i] = column_translated(facts[scope->facts[i]].column);
    UiTable *table = ui_table_begin(
        ui, (UiTableOptions){
                scope->name, columns, scope->count, state_count(screen->state, TABLE_PLANET),
                cell_value, is_in_scope, .context = screen, .filter = desk->search,
                .revision = desk->digest.revision, .sort_column = scope->sort_column,
                .row_height = UI_CONTROL_HEIGHT,
                .empty = _(
                    "None that you know of. Clear the search, or survey a system from the map.")});
    for (int row; ui_table_next_row(table, &row);)
        for (int i = 0; i < scope->count; i++)
            build_cell(screen, table, (PlanetId){row + 1}, scope->facts[i]);
    UiTableResult result = ui_table_end(table);
    ui_end(ui);

    if (result.clicked >= 0)
        screen_follow(screen, (Link){TABLE_PLANET, result.clicked + 1});
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
