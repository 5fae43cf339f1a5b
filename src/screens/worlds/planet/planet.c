#include "base/language/message.h"
#include "screens/pages.h"
#include "screens/worlds/planet/panels.h"

/* What it takes to open a tab. */
typedef enum Need { NEED_NOTHING, NEED_SURVEY, NEED_SETTLERS, NEED_INTEL } Need;

static const struct {
    const char *label;
    Need need;
    void (*build)(Screen *screen, PlanetId id);
} tabs[TAB_COUNT] = {
    [TAB_ORBIT] = {N_("Orbit"), NEED_NOTHING},
    [TAB_REGIONS] = {N_("Regions"), NEED_SURVEY, tab_regions},
    [TAB_PEOPLE] = {N_("People"), NEED_INTEL, tab_people},
    [TAB_ECONOMY] = {N_("Economy"), NEED_INTEL, tab_economy},
    [TAB_PRODUCTION] = {N_("Production"), NEED_INTEL, tab_production},
    [TAB_CONSTRUCTION] = {N_("Construction"), NEED_INTEL, tab_construction},
    [TAB_MILITARY] = {N_("Military"), NEED_SETTLERS, tab_military},
    [TAB_INTEL] = {N_("Intel"), NEED_NOTHING, tab_intel},
    [TAB_CHRONICLE] = {N_("Chronicle"), NEED_NOTHING, tab_chronicle},
};

static const char *tab_objection(Screen *screen, PlanetId id, Need need)
{
    if (need == NEED_SURVEY && snapshot_scan(screen->teller.snapshot, id) == SCAN_SEEN)
        return _("A survey would map its regions");
    if ((need == NEED_SETTLERS || need == NEED_INTEL) && !planet_get(screen->state, id)->holder.n)
        return _("Nobody lives here");
    if (need == NEED_INTEL && !teller_sees_affairs(screen->teller, id))
        return _("Only its lieges and their agents know this. See Intel");
    return NULL;
}

static void build_stage(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const char *labels[TAB_COUNT], *reasons[TAB_COUNT];
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        labels[tab] = _(tabs[tab].label);
        reasons[tab] = tab_objection(screen, id, tabs[tab].need);
    }
    /* The seat's choice is kept for the next world that has that tab. */
    int shown = reasons[screen->desk->planet_tab] ? TAB_ORBIT : screen->desk->planet_tab,
        chosen = shown;

    ui_column_begin(ui,
                    (UiBox){"stage", .width = UI_SHARE(1), .height = UI_GROW, .gap = UI_SPACE_S});
    if (shown != TAB_ORBIT) {
        ui_column_begin(ui, (UiBox){.width = UI_GROW,
                                    .height = UI_GROW,
                                    .padding = {.top = UI_BAR_HEIGHT},
                                    .anchor = UI_CENTER});
        orbit_stage(screen, id, false);
        ui_end(ui);
    }
    UiSurface backing = UI_SURFACE_PANEL;
    backing.fill = UI_COLOR_GROUND;
    ui_column_begin(ui, (UiBox){"detail",
                                .padding = {UI_SPACE_L, UI_SPACE_XS, UI_SPACE_L,
                                            shown == TAB_ORBIT ? UI_SPACE_S : UI_SPACE_L},
                                .surface = backing});
    if (ui_tabs(ui, (UiChoice){"tab", UI_LABELS(labels), reasons}, &chosen))
        screen->desk->planet_tab = chosen;
    if (shown != TAB_ORBIT) {
        ui_scroll_begin(ui, (UiBox){"sheet", (uint64_t)shown, .gap = UI_SPACE_XS});
        tabs[shown].build(screen, id);
        ui_end(ui);
    }
    ui_end(ui);
    if (shown == TAB_ORBIT)
        orbit_stage(screen, id, true);
    ui_end(ui);
}

void page_planet(Screen *screen, PlanetId id)
{
    astrography_panel(screen, id);
    build_stage(screen, id);
    government_panel(screen, id);
}
