#include "screens/pages.h"
#include "screens/planet/panels.h"

static const struct {
    const char *label;
    void (*build)(Screen *screen, PlanetId id);
} tabs[TAB_COUNT] = {
    [TAB_ORBIT] = {"Orbit"},
    [TAB_REGIONS] = {"Regions", tab_regions},
    [TAB_PEOPLE] = {"People", tab_people},
    [TAB_ECONOMY] = {"Economy", tab_economy},
    [TAB_PRODUCTION] = {"Production", tab_production},
    [TAB_CONSTRUCTION] = {"Construction", tab_construction},
    [TAB_MILITARY] = {"Military", tab_military},
    [TAB_INTEL] = {"Intel", tab_intel},
    [TAB_CHRONICLE] = {"Chronicle", tab_chronicle},
};

static const char *tab_objection(Screen *screen, PlanetId id, PlanetTab tab)
{
    if (tab == TAB_REGIONS && snapshot_scan(screen->teller.snapshot, id) == SCAN_SEEN)
        return "A survey would map its regions";
    if (tab < TAB_PEOPLE || tab > TAB_MILITARY || teller_sees_affairs(screen->teller, id))
        return NULL;
    if (!planet_get(screen->state, id)->holder.n)
        return "Nobody lives here";
    return tab == TAB_MILITARY ? NULL : "Only its lieges and their agents know this. See Intel";
}

static void build_stage(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const char *labels[TAB_COUNT], *reasons[TAB_COUNT];
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        labels[tab] = tabs[tab].label;
        reasons[tab] = tab_objection(screen, id, (PlanetTab)tab);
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
