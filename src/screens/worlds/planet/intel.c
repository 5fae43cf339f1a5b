#include "prose/names.h"
#include "rules/sight.h"
#include "rules/worlds/edict.h"
#include "screens/court/dialogs.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

static void build_step(Screen *screen, const char *name, const char *label, bool known,
                       const char *reveals)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){name, .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_M,
                             .label = label});
    ui_icon(ui, known ? UI_ICON_CHECK : UI_ICON_CROSS, known ? UI_COLOR_GOOD : UI_COLOR_DISABLED);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_BODY, known ? UI_PLAIN : UI_QUIET, "%s", label);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", reveals);
    ui_end(ui);
    ui_end(ui);
}

static void build_knowledge(Screen *screen, PlanetId id)
{
    static const char *const reveals[Scan_COUNT] = {
        [SCAN_SEEN] = N_("Its type, size and orbit"),
        [SCAN_ATMOSPHERE] = N_("Its bio rating, climate, life and regions"),
        [SCAN_GEOLOGY] = N_("Its resources, tectonics and industry")};
    const Survey *survey =
        house_survey(screen->state, screen->viewer, body_get(screen->state, id)->system);
    bool inside = teller_sees_affairs(screen->teller, id);
    ui_heading(screen->ui, "%s", _("What you know"));
    EACH_CHOICE(Scan, scan)
        build_step(screen, CHOICE_KEY_OF(Scan, scan), scan_name(scan),
                   snapshot_scan(screen->teller.snapshot, id) >= scan, _(reveals[scan]));
    if (planet_get(screen->state, id)->holder.n)
        build_step(screen, "intel", _("Intel on its people"), inside,
                   _("Its troubles, stores, accounts and edicts"));
    if (inside && survey && planet_reach(screen->state, screen->viewer, id) == REACH_ABROAD)
        ui_paragraph(screen->ui, UI_CAPTION, UI_GOLD, "%s",
                     MESSAGE(screen->arena, "Your agents report until {date}.",
                             {"date", figure_date(screen->arena, survey->intel_until)}));
}

static void build_suspicions(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    ui_heading(ui, "%s", _("Can its government be trusted?"));
    if (planet_reach(state, screen->viewer, id) == REACH_DOMAIN) {
        Fixed refusal = edict_refusal_chance(state, screen->viewer, id),
              defiance = edict_defiance_chance(state, screen->viewer, id);
        ui_value_row(ui, _("Its holder refuses"), refusal ? UI_BAD : UI_PLAIN, "%s",
                     MESSAGE(arena, "{share} of edicts",
                             {"share", figure_text(arena, refusal, UNIT_SHARE)}));
        ui_tooltip(ui, "%s",
                   _("On a vassal\u2019s world an edict is a request. The less loyal the House, "
                     "the more it refuses."));
        ui_value_row(ui, _("Its viceroy ignores"), defiance ? UI_BAD : UI_PLAIN, "%s",
                     MESSAGE(arena, "{share} of edicts",
                             {"share", figure_text(arena, defiance, UNIT_SHARE)}));
        causes_tooltip(
            screen, STAT_VICEROY_SUPPORT_TARGET, id.n,
            MESSAGE(arena,
                    PLURAL("A viceroy of another House begins to ignore the sovereign when loved "
                           "more by {count} point.",
                           "A viceroy of another House begins to ignore the sovereign when loved "
                           "more by {count} points."),
                    with_figure(arena, content_at(state, id)->government.defiance_gap * 100,
                                UNIT_NUMBER)));
    }
    causes_stat_row(screen, STAT_PACE, id.n);
    causes_stat_row(screen, STAT_GRAFT, id.n);
    causes_stat_row(screen, STAT_THEFT, id.n);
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
        ui_heading(ui, "%s", _("To learn more"));
        if (!offer_topic(screen, id, TOPIC_SURVEY))
            ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", _("All that can be done is under way."));
    }
    ui_end(ui);
    ui_end(ui);
}
