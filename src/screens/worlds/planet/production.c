#include "prose/names.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "screens/parts/articles.h"
#include "screens/parts/causes.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/industries.h"
#include "screens/worlds/planet/panels.h"

static const char *const yields[Profession_COUNT] = {
    [PROFESSION_FARMER] = PLURAL("{count} food", "{count} food"),
    [PROFESSION_MINER] = PLURAL("{count} ore", "{count} ore"),
    [PROFESSION_TECHNICIAN] = PLURAL("{count} energy", "{count} energy"),
    [PROFESSION_ENGINEER] = PLURAL("{count} build point", "{count} build points"),
    [PROFESSION_MERCHANT] = PLURAL("{count} crown", "{count} crowns"),
    [PROFESSION_SCHOLAR] = PLURAL("{count} science", "{count} science"),
    [PROFESSION_CLERK] = PLURAL("{count} ADM", "{count} ADM"),
};

static void explain_stock(Screen *screen, const Colony *colony, Good good)
{
    const struct {
        const char *label;
        Fixed change;
    } flows[] = {{C_("of a good", "Made"), colony->made[good]},
                 {_("Shipped in"), colony->shipped_in[good]},
                 {_("Given or seized"), colony->windfall[good]},
                 {C_("of a good", "Used"), -colony->used[good]},
                 {_("Drawn for ships and great works"), -colony->drawn[good]},
                 {_("Shipped out"), -colony->shipped_out[good]},
                 {_("Lost from full stores"), -colony->spoiled[good]}};
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    Fixed change = colony_stock_change(colony, good);
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(arena, "{good} last month", {"good", good_name(good)}));
    for (int i = 0; i < COUNT_OF(flows); i++)
        if (flows[i].change)
            ui_value_row(ui, flows[i].label, ui_tone_of_change(flows[i].change), "%s",
                         figure_change(arena, flows[i].change, UNIT_NUMBER));
    ui_divider(ui);
    ui_value_row(ui, _("Change in store"), ui_tone_of_change(change), "%s",
                 figure_change(arena, change, UNIT_NUMBER));
    if (colony->shortage[good])
        ui_value_row(ui, _("Need not met"), UI_BAD, "%s",
                     figure_text(arena, colony->shortage[good], UNIT_SHARE));
    ui_tooltip_end(ui);
}

static void build_goods(Screen *screen, PlanetId id)
{
    const UiColumn columns[] = {
        {C_("commodity", "Good")},
        {C_("of a good", "Makes"), .figures = true},
        {C_("of a good", "Needs"), .figures = true},
        {_("Traded"), .figures = true, .tooltip = _("Shipped in, less shipped out, last month")},
        {C_("of a good", "Store"), .figures = true},
        {_("Months"), .figures = true, .tooltip = _("How long the store alone would last")}};
    const Colony *colony = colony_at(screen->state, id);
    Arena *arena = screen->arena;
    UiTable *table =
        ui_table_begin(screen->ui, (UiTableOptions){"goods", UI_COLUMNS(columns), Good_COUNT,
                                                    .row_height = UI_ROW_COMPACT, .whole = true});
    for (int row; ui_table_next_row(table, &row);) {
        Good good = (Good)row;
        ui_table_text(table, UI_PLAIN, "%s", good_label(good));
        causes_cell(screen, table, good_output_stat(good), id.n);
        causes_cell(screen, table, good_need_stat(good), id.n);
        ui_table_text(table, UI_QUIET, "%s",
                      figure_change(arena, colony->shipped_in[good] - colony->shipped_out[good],
                                    UNIT_NUMBER));
        explain_stock(screen, colony, good);
        ui_table_text(table, UI_PLAIN, "%s", figure_text(arena, colony->stock[good], UNIT_NUMBER));
        explain_stock(screen, colony, good);
        if (colony->shortage[good])
            ui_table_text(table, UI_BAD, "%s", C_("of a good", "Short"));
        else
            ui_table_text(table, UI_PLAIN, "%s",
                          figure_text(arena,
                                      fixed_div(colony->stock[good],
                                                planet_need(screen->state, id, good, NULL)),
                                      UNIT_NUMBER));
        causes_tooltip(screen, STAT_RESERVE, id.n, NULL);
    }
    ui_table_end(table);
}

static void build_industries(Screen *screen, PlanetId id)
{
    const UiColumn columns[] = {{_("Industry"), UI_COLUMN_WIDE + UI_SPACE_XL},
                                {_("Level"), .figures = true},
                                {_("Staffed"), .figures = true},
                                {_("Yields"), UI_COLUMN_WIDE + UI_SPACE_XL, true}};
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Planet *planet = planet_get(screen->state, id);
    const Colony *colony = colony_at(screen->state, id);
    UiPortion portions[Profession_COUNT + 1] = {
        [Profession_COUNT] = {_("Unused"), (float)(planet->development_cap - planet->development),
                              UI_COLOR_LINE}};
    EACH_CHOICE(Profession, profession)
        portions[profession] =
            (UiPortion){industry_name(profession), (float)colony->levels[profession],
                        industry_color(profession)};
    ui_heading(ui, "%s",
               MESSAGE(arena, "Industries \u00B7 {levels} of {limit} levels",
                       with_number("levels", planet->development),
                       with_number("limit", planet->development_cap)));
    ui_stacked_bar(ui, portions, COUNT_OF(portions));

    UiTable *table =
        ui_table_begin(ui, (UiTableOptions){"industries", UI_COLUMNS(columns), Profession_COUNT,
                                            .row_height = UI_ROW_COMPACT, .whole = true});
    for (int row; ui_table_next_row(table, &row);) {
        Profession profession = (Profession)row;
        int64_t staff = industry_staff(screen->state, id, profession),
                posts = industry_posts(screen->state, id, profession);
        ui_table_cell(table);
        industry_sign(ui, profession);
        ui_label(ui, UI_BODY, UI_PLAIN, "%s", industry_name(profession));
        ui_table_text(table, UI_PLAIN, "%d", colony->levels[profession]);
        causes_tooltip(screen, STAT_DEVELOPMENT_CAP, id.n, NULL);
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(arena, fixed_div(staff, posts), UNIT_SHARE));
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "{people} at work, in posts for {posts}.",
                           {"people", figure_people(arena, staff)},
                           {"posts", figure_people(arena, posts)}));
        Stat output = industry_stat(profession);
        Placeholder amount =
            with_figure(arena, stat_known(screen, output, id.n, NULL), stat_unit(output));
        ui_table_text(table, UI_PLAIN, "%s", MESSAGE(arena, yields[profession], amount));
        causes_tooltip(screen, output, id.n, NULL);
    }
    ui_table_end(table);
}

static void build_designations(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    ui_heading(ui, "%s", _("Designations"));
    EACH_CHOICE(DesignationSlot, slot) {
        if (!colony->designation[slot].n)
            continue;
        const Designation *designation =
            designation_get(content_at(screen->state, id), colony->designation[slot]);
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s {quiet|\u00B7 %s}",
                     markup_definition(screen, DEF_DESIGNATION, colony->designation[slot].n),
                     ui_escape(ui, slot == DESIGNATION_PRIMARY ? C_("designation", "primary")
                                                               : C_("designation", "secondary")));
        ui_rich_text(
            ui, UI_CAPTION, UI_QUIET, "%s",
            markup_consequences(screen, designation_consequences(screen->arena, designation,
                                                                 slot != DESIGNATION_PRIMARY)));
    }
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s %s",
                 _("A designation is a plan that the viceroy follows, and is set by edict."),
                 MESSAGE(screen->arena,
                         PLURAL("This world has room for a primary one, and {count} secondary.",
                                "This world has room for a primary one, and {count} secondary."),
                         with_count(planet_secondary_limit(screen->state, id))));
}

void tab_production(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_heading(ui, "%s", _("Goods, each month"));
    build_goods(screen, id);
    build_industries(screen, id);
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "designations");
    build_designations(screen, id);
    ui_end(ui);
    ui_leaf_begin(ui, "food");
    ui_heading(ui, "%s", _("Months of food in store"));
    trend_chart(screen, id, TREND_FOOD);
    ui_end(ui);
    ui_end(ui);
}
