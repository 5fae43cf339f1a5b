#include "prose/options.h"
#include "prose/reign.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/planet/panels.h"

static void build_threats(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    const People *people = &content_at(screen->state, id)->people;
    ui_heading(ui, "Threats");
    ui_value_row(ui, "Unrest", colony->riots.n ? UI_BAD : UI_PLAIN, "%s%s",
                 stat_text(screen, STAT_UNREST, id.n), colony->riots.n ? " \u00B7 riots" : "");
    causes_tooltip(screen, STAT_UNREST_TARGET, id.n, NULL);
    ui_meter(ui, share_fraction(colony->unrest, FIXED_ONE), UI_BAD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET,
                 "Riots begin at %s. After %s above %s, it rises against its holder.",
                 figure_text(screen->arena, people->riots_above, UNIT_SHARE),
                 figure_count(screen->arena, people->rising_months, "month"),
                 figure_text(screen->arena, people->rising_above, UNIT_SHARE));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "Pirates raid with each Gale. %s.",
                 calendar_outlook(screen->teller));
}

static bool is_martial(const Screen *screen, const Order *option)
{
    const Content *content = content_for(screen->state, screen->viewer);
    const EdictKind *kind = option->edict.n ? edict_kind_get(content, option->edict) : NULL;
    EACH(effect, kind ? kind->effects : (Effects){0})
        if (effect->stat == STAT_DEFENCE || effect->stat == STAT_ARMS_SHARE)
            return true;
    EACH(outcome, kind ? kind->outcomes : project_kind_get(content, option->project)->outcomes) {
        if (outcome->change == CHANGE_TROOPS)
            return true;
        EACH(effect, outcome->structure.n ? structure_get(content, outcome->structure)->effects
                                          : (Effects){0})
            if (effect->stat == STAT_DEFENCE)
                return true;
    }
    return false;
}

void tab_military(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "defences");
    ui_heading(ui, "Defences");
    causes_list(screen, STAT_DEFENCE, id.n);
    ui_meter(ui, share_fraction(stat_known(screen, STAT_DEFENCE, id.n, NULL), FIXED_ONE), UI_GOOD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", stat_meaning(STAT_DEFENCE));
    ui_end(ui);
    ui_leaf_begin(ui, "garrison");
    ui_heading(ui, "Garrison");
    ui_value_row(ui, "Regiments", UI_PLAIN, "%s",
                 figure_text(screen->arena, colony_at(screen->state, id)->troops, UNIT_NUMBER));
    ui_tooltip(
        ui, "One is raised for every %s build points that go to arms, and %s disband each month.",
        figure_text(screen->arena, content_at(screen->state, id)->works.troop_cost, UNIT_NUMBER),
        figure_text(screen->arena, content_at(screen->state, id)->works.troop_wastage,
                    UNIT_SMALL_SHARE));
    causes_value_row(screen, STAT_ARMS_SHARE, id.n, "");
    build_threats(screen, id);
    ui_end(ui);
    ui_end(ui);

    int offered = 0;
    EACH(option, planet_options(screen->teller, id))
        if (is_martial(screen, option)) {
            if (!offered++)
                ui_heading(ui, "To strengthen it");
            offer_option(screen, option);
        }
}
