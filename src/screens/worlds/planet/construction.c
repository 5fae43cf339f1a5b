#include "prose/names.h"
#include "prose/worlds/viceroy.h"
#include "rules/worlds/building.h"
#include "screens/parts/articles.h"
#include "screens/parts/causes.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

static const char *prospect_text(Arena *arena, int months)
{
    if (months < 0)
        return _("No build points go to it.");
    return MESSAGE(arena, PLURAL("Ready in {count} month.", "Ready in {count} months."),
                   with_count(months));
}

static void build_job(Screen *screen, const char *name, const char *title, float done, int months,
                      const char *grounds)
{
    Ui *ui = screen->ui;
    ui_card_begin(ui, (UiBox){name});
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", title);
    ui_meter(ui, done, UI_GOLD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s %s", prospect_text(screen->arena, months), grounds);
    ui_end(ui);
}

static void build_jobs(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const Colony *colony = colony_at(state, id);
    RegionId site = planet_building_site(state, id);
    bool housing = site.n && planet_wants_room(state, id);
    ui_heading(ui, "%s", _("Under way"));
    if (colony->task) {
        Fixed cost = planet_task_cost(state, id);
        build_job(screen, "task", task_name(screen->teller, id),
                  share_fraction(colony->progress, cost), planet_task_months(state, id),
                  task_grounds(screen->teller, id));
        ui_tooltip(
            ui, "%s",
            MESSAGE(arena,
                    PLURAL("{done} of {count} build point", "{done} of {count} build points"),
                    {"done", figure_text(arena, colony->progress, UNIT_NUMBER)},
                    with_figure(arena, cost, UNIT_NUMBER)));
    }
    if (housing) {
        const District *known = region_district(state, site);
        District district = known ? *known : (District){site};
        const char *terrain = terrain_get(state->content, region_get(state, site)->terrain)->name;
        build_job(screen, "site",
                  ui_format(ui, "%s \u00B7 %s", infrastructure_name(district.infrastructure + 1),
                            terrain),
                  share_fraction(district.works, FIXED_ONE), planet_site_months(state, id),
                  _("Its people are filling the room that they have."));
        ui_tooltip(
            ui, "%s",
            MESSAGE(arena,
                    PLURAL("It costs {count} build point, and will have room for {people}.",
                           "It costs {count} build points, and will have room for {people}."),
                    with_figure(arena, region_building_cost(state, site, district.infrastructure),
                                UNIT_NUMBER),
                    {"people",
                     figure_people(arena, region_safe_population(state, site,
                                                                 district.infrastructure + 1))}));
    }
    if (!colony->task && !housing)
        ui_paragraph(
            ui, UI_BODY, UI_QUIET, "%s",
            colony->designation[DESIGNATION_PRIMARY].n
                ? _("Nothing. The world has what its designation calls for, or no room for more.")
                : _("Nothing. A designation would give the viceroy something to build toward."));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", viceroy_temper(screen->teller, id));
}

static void build_points(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    Fixed crowns = planet_contract(screen->state, id);
    ui_heading(ui, "%s", _("Means"));
    causes_stat_row(screen, STAT_BUILDING, id.n);
    ui_value_row(
        ui, _("From contractors"), UI_PLAIN, "%s",
        MESSAGE(arena, "{points} a month",
                {"points", figure_text(arena, planet_contract_points(screen->state, id, crowns),
                                       UNIT_NUMBER)}));
    ui_tooltip(
        ui, "%s",
        MESSAGE(
            arena,
            PLURAL("Hired with {count} crown that its treasury can spare. A subsidy buys more.",
                   "Hired with {count} crowns that its treasury can spare. A subsidy buys more."),
            with_figure(arena, crowns, UNIT_NUMBER)));
    causes_stat_row(screen, STAT_INFRASTRUCTURE_SHARE, id.n);
    causes_stat_row(screen, STAT_ARMS_SHARE, id.n);
    causes_stat_row(screen, STAT_BUILD_COST, id.n);
    causes_stat_row(screen, STAT_QUAKE_RISK, id.n);
    causes_stat_row(screen, STAT_BIO_CHANGE, id.n);
}

static void build_structures(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Content *content = content_at(screen->state, id);
    const Colony *colony = colony_at(screen->state, id);
    int count = colony_structure_count(colony);
    ui_heading(
        ui, "%s",
        MESSAGE(arena, "Structures \u00B7 {built} of {limit}", with_number("built", count),
                with_number("limit", MAX(count, planet_structure_limit(screen->state, id)))));
    EACH_CHOICE(Plot, plot) {
        if (!colony->structure[plot].n)
            continue;
        const Structure *structure = structure_get(content, colony->structure[plot]);
        ui_column_begin(ui, (UiBox){"structure", plot, .padding = UI_PAD_XY(0, UI_SPACE_HAIR),
                                    .label = structure->name});
        ui_rich_text(
            ui, UI_BODY, UI_PLAIN, "%s%s",
            markup_definition(screen, DEF_STRUCTURE, colony->structure[plot].n),
            structure->orbital ? ui_format(ui, " %s", ui_toned(ui, UI_QUIET, _("in orbit"))) : "");
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                     markup_consequences(screen, effects_consequences(arena, structure->effects)));
        ui_end(ui);
        ui_tooltip(ui, "%s %s", structure->description,
                   MESSAGE(arena,
                           PLURAL("Its upkeep is {count} crown a month.",
                                  "Its upkeep is {count} crowns a month."),
                           with_figure(arena, structure->upkeep, UNIT_NUMBER)));
    }
    if (!count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("None yet. The viceroy builds them to ease a trouble, or when the world can "
                       "afford one."));
}

void tab_construction(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "works");
    build_jobs(screen, id);
    build_structures(screen, id);
    ui_end(ui);
    ui_leaf_begin(ui, "means");
    build_points(screen, id);
    ui_end(ui);
    ui_end(ui);
}
