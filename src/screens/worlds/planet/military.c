#include "prose/realm/reign.h"
#include "prose/worlds/options.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

static void build_threats(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Colony *colony = colony_at(screen->state, id);
    const People *people = &content_at(screen->state, id)->people;
    ui_heading(ui, "%s", _("Threats"));
    const char *unrest = stat_text(screen, STAT_UNREST, id.n);
    ui_value_row(ui, _("Unrest"), colony->riots.n ? UI_BAD : UI_PLAIN, "%s",
                 colony->riots.n ? MESSAGE(arena, "{unrest} \u00B7 riots", {"unrest", unrest})
                                 : unrest);
    causes_tooltip(screen, STAT_UNREST_TARGET, id.n, NULL);
    ui_meter(ui, share_fraction(colony->unrest, FIXED_ONE), UI_BAD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(arena,
                         PLURAL("Riots begin at {riots}. After {count} month above {rising}, it "
                                "rises against its holder.",
                                "Riots begin at {riots}. After {count} months above {rising}, it "
                                "rises against its holder."),
                         {"riots", figure_text(arena, people->riots_above, UNIT_SHARE)},
                         with_count(people->rising_months),
                         {"rising", figure_text(arena, people->rising_above, UNIT_SHARE)}));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s %s", _("A pirate host rides with each Gale."),
                 as_sentence(screen, calendar_outlook(screen->teller)));
}

static bool is_martial(const Screen *screen, const Order *option)
{
    const Content *content = content_for(screen->state, screen->viewer);
    const EdictKind *kind =
        option->kind == ORDER_ISSUE ? edict_kind_get(content, option->issue.edict) : NULL;
    EACH(effect, kind ? kind->effects : (Effects){0})
        if (effect->stat == STAT_DEFENCE || effect->stat == STAT_BATTERIES ||
            effect->stat == STAT_ARMS_SHARE)
            return true;
    EACH(outcome,
         kind ? kind->outcomes : project_kind_get(content, option->commission.project)->outcomes) {
        if (outcome->change == CHANGE_TROOPS)
            return true;
        EACH(effect, outcome->structure.n ? structure_get(content, outcome->structure)->effects
                                          : (Effects){0})
            if (effect->stat == STAT_DEFENCE || effect->stat == STAT_BATTERIES)
                return true;
    }
    return false;
}

static const char *markup_blockade(Screen *screen, HouseId besieger, Fixed passing)
{
    Placeholder share = {"share", figure_text(screen->arena, passing, UNIT_SHARE)};
    if (teller_is(screen->teller, besieger))
        return MARKUP(
            screen, "It is blockaded by you, and only {share} of its convoys get through.", share);
    return MARKUP(screen,
                  "It is blockaded by {house}, and only {share} of its convoys get through.",
                  with_house(screen->teller, "house", besieger), share);
}

static void build_blockade(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const War *war = &content_at(state, id)->war;
    ui_card_begin(ui, (UiBox){"blockade"});
    ui_rich_text(ui, UI_BODY, UI_BAD, "%s",
                 markup_blockade(screen, colony_at(state, id)->besieger, war->blockade));
    Fixed held = planet_occupation(state, id);
    ui_value_row(ui, _("Occupied"), held ? UI_BAD : UI_PLAIN, "%s",
                 figure_text(arena, held, UNIT_SHARE));
    ui_tooltip(ui, "%s",
               MESSAGE(arena, "By the room in its regions. It falls at {share}.",
                       {"share", figure_text(arena, war->falls_at, UNIT_SHARE)}));
    ui_meter(ui, share_fraction(held, FIXED_ONE), UI_BAD);
    Fixed yielding = surrender_chance(state, id);
    if (IS_KNOWN(yielding)) {
        ui_value_row(ui, _("Chance to yield"), UI_BAD, "%s",
                     MESSAGE(arena, "{chance} a month",
                             {"chance", figure_text(arena, yielding, UNIT_SHARE)}));
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "{chance}, and more for its hunger and unrest.",
                           {"chance", figure_text(arena, war->surrender, UNIT_SHARE)}));
    }
    ui_end(ui);
}

/* Anyone can count them, as the odds of an attack do. */
static void build_batteries(Screen *screen, PlanetId id)
{
    Breakdown why = {0};
    ui_value_row(
        screen->ui, stat_name(STAT_BATTERIES), UI_PLAIN, "%s",
        figure_text(screen->arena, planet_batteries(screen->state, id, &why), UNIT_NUMBER));
    if (ui_tooltip_begin(screen->ui)) {
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", stat_meaning(STAT_BATTERIES));
        ui_tooltip_end(screen->ui);
    }
    ARRAY_FREE(&why);
}

static void build_orbit(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_heading(ui, "%s", _("In orbit"));
    if (colony_at(screen->state, id)->besieger.n)
        build_blockade(screen, id);
    build_batteries(screen, id);
    if (!force_lines_at(screen, body_get(screen->state, id)->system))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("No Force is seen here. One can be stationed from the Forces page."));
}

static void build_defence_cell(Screen *screen, UiTable *table, const District *district)
{
    Breakdown why = {0};
    Fixed defence = district_defence(screen->state, district, &why);
    ui_table_text(table, UI_PLAIN, "%s", figure_text(screen->arena, defence, UNIT_NUMBER));
    if (ui_tooltip_begin(screen->ui)) {
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ui_tooltip_end(screen->ui);
    }
    ARRAY_FREE(&why);
}

static void build_ground(Screen *screen, PlanetId id)
{
    const UiColumn columns[] = {
        {_("Region"), .unsorted = true},
        {_("Terrain"), UI_COLUMN_MEDIUM, true, true,
         _("What its ground does to the defenders\u2019 strength")},
        {_("Defence"), UI_COLUMN_MEDIUM, true, true,
         _("The regiments that it can set against a landing")},
        {_("Ruin"), UI_COLUMN_NARROW, true, true, _("Left by bombardment. It fades over decades")}};
    Ui *ui = screen->ui;
    const State *state = screen->state;
    DistrictSpan districts = planet_districts(state, id);
    ui_heading(ui, "%s", _("On the ground"));
    UiTable *table =
        ui_table_begin(ui, (UiTableOptions){"ground", UI_COLUMNS(columns), districts.count,
                                            .row_height = UI_ROW_COMPACT, .whole = true});
    for (int row; ui_table_next_row(table, &row);) {
        const District *district = &districts.items[row];
        const Terrain *terrain =
            terrain_get(state->content, region_get(state, district->region)->terrain);
        ui_table_text(table, district->occupied ? UI_BAD : UI_PLAIN, "%s",
                      district->occupied ? MESSAGE(screen->arena, "{terrain}, occupied",
                                                   {"terrain", terrain->name})
                                         : terrain->name);
        ui_table_text(table, ui_tone_of_change(terrain->defence - FIXED_ONE), "\u00D7 %s",
                      figure_text(screen->arena, terrain->defence, UNIT_NUMBER));
        if (pop_between(state, district->region.n, district->region.n).count)
            build_defence_cell(screen, table, district);
        else
            ui_table_text(table, UI_QUIET, "%s", _("unknown"));
        ui_table_text(table, district->ruin ? UI_BAD : UI_QUIET, "%s",
                      figure_text(screen->arena, district->ruin, UNIT_SHARE));
    }
    ui_table_end(table);
}

static void build_garrison(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "defences");
    ui_heading(ui, "%s", _("Defences"));
    causes_list(screen, STAT_DEFENCE, id.n);
    ui_meter(ui, share_fraction(stat_known(screen, STAT_DEFENCE, id.n, NULL), FIXED_ONE), UI_GOOD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", stat_meaning(STAT_DEFENCE));
    ui_end(ui);
    ui_leaf_begin(ui, "garrison");
    ui_heading(ui, "%s", _("Garrison"));
    ui_value_row(ui, _("Regiments"), UI_PLAIN, "%s",
                 figure_text(arena, colony_at(screen->state, id)->troops, UNIT_NUMBER));
    ui_tooltip(
        ui, "%s",
        MESSAGE(arena,
                PLURAL("One is raised for every {count} build point that go to arms, and {share} "
                       "disband each month.",
                       "One is raised for every {count} build points that go to arms, and {share} "
                       "disband each month."),
                with_figure(arena, content_at(screen->state, id)->works.troop_cost, UNIT_NUMBER),
                {"share", figure_text(arena, content_at(screen->state, id)->works.troop_wastage,
                                      UNIT_SMALL_SHARE)}));
    causes_stat_row(screen, STAT_ARMS_SHARE, id.n);
    build_threats(screen, id);
    ui_end(ui);
    ui_end(ui);
}

static void build_remedies(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    int offered = 0;
    EACH(option, planet_options(screen->teller, id))
        if (is_martial(screen, option)) {
            if (!offered++)
                ui_heading(ui, "%s", _("To strengthen it"));
            offer_option(screen, option);
        }
}

void tab_military(Screen *screen, PlanetId id)
{
    bool is_known = teller_sees_affairs(screen->teller, id);
    build_orbit(screen, id);
    if (is_known)
        build_garrison(screen, id);
    if (snapshot_scan(screen->teller.snapshot, id) != SCAN_SEEN)
        build_ground(screen, id);
    if (is_known)
        build_remedies(screen, id);
}
