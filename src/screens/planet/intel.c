#include "prose/names.h"
#include "rules/sight.h"
#include "rules/worlds/edict.h"
#include "screens/court/dialogs.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/planet/panels.h"

static void build_step(Screen *screen, const char *name, bool known, const char *reveals)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){name, .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_M});
    ui_icon(ui, known ? UI_ICON_CHECK : UI_ICON_CROSS, known ? UI_COLOR_GOOD : UI_COLOR_DISABLED);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_BODY, known ? UI_PLAIN : UI_QUIET, "%s", name);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", reveals);
    ui_end(ui);
    ui_end(ui);
}

static void build_knowledge(Screen *screen, PlanetId id)
{
    static const char *const reveals[Scan_COUNT] = {"Its type, size and orbit",
                                                    "Its bio rating, climate, life and regions",
                                                    "Its resources, tectonics and industry"};
    const Survey *survey =
        house_survey(screen->state, screen->viewer, body_get(screen->state, id)->system);
    bool inside = teller_sees_affairs(screen->teller, id);
    ui_heading(screen->ui, "What you know");
    EACH_CHOICE(Scan, scan)
        build_step(screen, scan_name(scan), snapshot_scan(screen->teller.snapshot, id) >= scan,
                   reveals[scan]);
    if (planet_get(screen->state, id)->holder.n)
        build_step(screen, "Intel on its people", inside,
                   "Its troubles, stores, accounts and edicts");
    if (inside && survey && planet_reach(screen->state, screen->viewer, id) == REACH_ABROAD)
        ui_paragraph(screen->ui, UI_CAPTION, UI_GOLD, "Your agents report until %s.",
                     figure_date(screen->arena, survey->intel_until));
}

static void build_suspicions(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    ui_heading(ui, "Can its government be trusted?");
    if (planet_reach(state, screen->viewer, id) == REACH_DOMAIN) {
        Fixed refusal = edict_refusal_chance(state, screen->viewer, id),
              defiance = edict_defiance_chance(state, screen->viewer, id);
        ui_value_row(ui, "Its holder refuses", refusal ? UI_BAD : UI_PLAIN, "%s of edicts",
                     figure_text(screen->arena, refusal, UNIT_SHARE));
        ui_tooltip(ui, "On a vassal\u2019s world an edict is a request. The less loyal the House, "
                       "the more it refuses.");
        ui_value_row(ui, "Its viceroy ignores", defiance ? UI_BAD : UI_PLAIN, "%s of edicts",
                     figure_text(screen->arena, defiance, UNIT_SHARE));
        causes_tooltip(screen, STAT_VICEROY_SUPPORT_TARGET, id.n,
                       ui_format(ui,
                                 "A viceroy of another House begins to ignore the sovereign when "
                                 "loved more by %s points.",
                                 figure_text(screen->arena,
                                             content_at(state, id)->government.defiance_gap * 100,
                                             UNIT_NUMBER)));
    }
    causes_value_row(screen, STAT_PACE, id.n, "");
    causes_value_row(screen, STAT_GRAFT, id.n, "of its taxes");
    causes_value_row(screen, STAT_THEFT, id.n, "");
}

void tab_intel(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "knowledge");
    build_knowledge(screen, id);
    attack_button(screen, id, UI_BUTTON_NORMAL);
    ui_end(ui);
    ui_leaf_begin(ui, "suspicions");
    if (teller_sees_affairs(screen->teller, id)) {
        build_suspicions(screen, id);
    } else {
        ui_heading(ui, "To learn more");
        if (!offer_topic(screen, id, TOPIC_SURVEY))
            ui_paragraph(ui, UI_BODY, UI_QUIET, "All that can be done is under way.");
    }
    ui_end(ui);
    ui_end(ui);
}
