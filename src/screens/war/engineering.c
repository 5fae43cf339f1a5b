#include "rules/war/draft.h"
#include "screens/pages.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/war/ship_diagram.h"
#include "screens/war/ship_figures.h"
#include "screens/war/trial.h"

#include <string.h>

/* The design on the page. Both ships are fully charged. */
typedef struct ShownDesign {
    const Content *content;
    ShipDesignId design;
    Ship draft, saved;
} ShownDesign;

/* Unless one is asked for: the last shown, or that of the House's first Force, or the usual one. */
static ShipDesignId shown_design(const Screen *screen, ShipDesignId asked)
{
    ShipDesignId shown = asked.n ? asked : screen->desk->war_pages.design;
    EACH(id, house_forces(screen->state, screen->viewer))
        if (!shown.n)
            shown = force_get(screen->state, *id)->design;
    return shown.n ? shown : content_for(screen->state, screen->viewer)->war.design;
}

static ShownDesign on_page_of(Screen *screen, ShipDesignId design)
{
    WarPagesState *war_pages = &screen->desk->war_pages;
    const Content *content = content_for(screen->state, screen->viewer);
    Layout saved = house_layout(screen->state, screen->viewer, design);
    const Layout *draft = war_pages_draft(war_pages, design);
    ShownDesign on_page = {content, design, ship_from(content, design, draft ? draft : &saved),
                           ship_from(content, design, &saved)};
    if (!SAME(war_pages->design, design)) {
        war_pages->design = war_pages->trial.foe = design;
        war_pages->route = 1;
        war_pages->trial_playback = (Playback){0};
    }
    war_pages->route = MIN(war_pages->route, on_page.draft.routes);
    return on_page;
}

static void build_picker(Screen *screen, const ShownDesign *on_page)
{
    int most = content_count(on_page->content, DEF_SHIP_DESIGN), count = 0, chosen = -1;
    const char **labels = ARENA_NEW(screen->arena, const char *, most);
    ShipDesignId *designs = ARENA_NEW(screen->arena, ShipDesignId, most);
    EACH_UNLOCKED(ShipDesignId, id, on_page->content, DEF_SHIP_DESIGN) {
        chosen = SAME(id, on_page->design) ? count : chosen;
        designs[count] = id;
        labels[count++] = ship_design_get(on_page->content, id)->name;
    }
    if (ui_drop_down(screen->ui,
                     (UiChoice){"designs", labels, count, .placeholder = _("Your designs"),
                                .width = UI_GROW},
                     &chosen))
        desk_open(screen->desk, (Page){PAGE_ENGINEERING, designs[chosen].n});
}

static void build_design(Screen *screen, const ShownDesign *on_page)
{
    Ui *ui = screen->ui;
    WarPagesState *war_pages = &screen->desk->war_pages;
    const ShipDesign *design = on_page->draft.design;
    ui_panel_begin(ui, (UiBox){"design", .width = UI_FIXED(UI_PANEL_NARROW + UI_SPACE_XL)});
    page_title(screen, MARKUP(screen, "Engineering"), design->name, NULL);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", design->description);
    build_picker(screen, on_page);
    ui_value_row(ui, _("Cost"), UI_PLAIN, "%s", figure_crowns(screen->arena, design->cost));
    ui_value_row(ui, _("Hull"), UI_PLAIN, "%s",
                 figure_text(screen->arena, design->hull, UNIT_CROWNS));
    ui_heading(ui, "%s", _("Routes"));
    ui_tooltip(ui, "%s",
               _("A route takes power from some modules and gives it to others. One is in use at a "
                 "time, and a battle plan names one for each stage."));
    RoutePick pick = ship_routes(screen, &on_page->draft, war_pages->route, -1);
    if (pick.picked >= 0)
        war_pages->route = pick.picked;
    ui_end(ui);
}

static void build_tool_picker(Ui *ui, int *chosen)
{
    static const struct {
        const char *label, *help;
        Shortcut shortcut;
    } tools[TOOL_COUNT] = {
        [TOOL_MARK] = {NC_("verb", "Mark"), N_("Mark modules for this route"), SHORTCUT_MARK_TOOL},
        [TOOL_MOVE] = {NC_("verb", "Move"), N_("Move modules"), SHORTCUT_MOVE_TOOL},
        [TOOL_CONDUITS] = {N_("Conduits"), N_("Lay and remove conduits"), SHORTCUT_CONDUIT_TOOL},
    };
    const char *labels[TOOL_COUNT], *tooltips[TOOL_COUNT];
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        labels[tool] = _(tools[tool].label);
        tooltips[tool] = shortcut_hint(ui, tools[tool].shortcut, _(tools[tool].help));
    }
    ui_segments(ui, (UiChoice){"tool", UI_LABELS(labels), .tooltips = tooltips}, chosen);
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (shortcut_pressed(ui, tools[tool].shortcut))
            *chosen = tool;
}

static void build_tools(Screen *screen, const ShownDesign *on_page)
{
    Ui *ui = screen->ui;
    WarPagesState *war_pages = &screen->desk->war_pages;
    const Layout *draft = &on_page->draft.layout;
    Layout stock = stock_layout(on_page->content, on_page->design);
    Order save = ORDER(screen->viewer, design, .design = on_page->design);
    LAYOUT_STORE(&save.design, draft);

    ui_strip_begin(ui, (UiBox){"tools", .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_XS});
    build_tool_picker(ui, &war_pages->tool);
    ui_spacer(ui);
    if (ui_button(ui, (UiButton){_("Back to stock"), .name = "stock",
                                 .disabled = layouts_are_equal(draft, &stock)
                                                 ? _("This is the stock design")
                                                 : NULL,
                                 .tooltip = _("Begins the draft again from the stock design")}))
        war_pages_keep_draft(war_pages, on_page->design, &stock);
    if (ui_button(ui, (UiButton){_("Revert"), .name = "revert",
                                 .disabled = layouts_are_equal(draft, &on_page->saved.layout)
                                                 ? _("Nothing has changed since it was saved")
                                                 : NULL,
                                 .tooltip = _("Drops the changes that are not saved")}))
        war_pages_drop_draft(war_pages, on_page->design);
    order_button(screen,
                 (UiButton){_("Save design"), .name = "save", .kind = UI_BUTTON_PRIMARY,
                            .tooltip = _("Free. It takes effect as the month ends.")},
                 save);
    ui_end(ui);
}

static const char *conduit_hint(Screen *screen, const ShownDesign *on_page)
{
    Arena *arena = screen->arena;
    const char **spares =
        ARENA_NEW(arena, const char *, content_count(on_page->content, DEF_MODULE_KIND));
    int count = 0;
    EACH_DEF(ModuleKindId, id, on_page->content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(on_page->content, id);
        int spare =
            layout_spare(on_page->content, on_page->design, &on_page->draft.layout, module->letter);
        if (spare > 0)
            spares[count++] = MESSAGE(arena, "{count}\u00A0\u00D7\u00A0{module}", with_count(spare),
                                      {"module", module->name});
    }
    return SENTENCES(
        arena, _("Click a cell to lay or remove a conduit."),
        count ? MESSAGE(arena, "To spare: {modules}.", {"modules", words_and(arena, spares, count)})
              : _("To spare: none."));
}

static const char *tool_hint(Screen *screen, const ShownDesign *on_page)
{
    const WarPagesState *war_pages = &screen->desk->war_pages;
    if (war_pages->tool == TOOL_CONDUITS)
        return conduit_hint(screen, on_page);
    if (war_pages->tool == TOOL_MOVE)
        return _("Drag a module, or click it and then its new place. It draws only from conduits.");
    return war_pages->route
               ? _("Click a module to make it a destination, a source, disabled, or normal again.")
               : _("Route 0 is normal running. Pick another route to mark its modules.");
}

static void apply_gesture(WarPagesState *war_pages, const ShownDesign *on_page, Gesture gesture)
{
    Layout layout = on_page->draft.layout;
    if (gesture.kind == GESTURE_MOVE)
        draft_swap(&layout, gesture.from, gesture.cell);
    else if (gesture.kind && war_pages->tool == TOOL_MARK)
        draft_turn_mark(on_page->content, &layout, war_pages->route, gesture.cell,
                        gesture.kind == GESTURE_BACK ? -1 : 1);
    else if (gesture.kind && war_pages->tool == TOOL_CONDUITS)
        draft_turn_conduit(on_page->content, on_page->design, &layout, gesture.cell);
    if (!layouts_are_equal(&layout, &on_page->draft.layout))
        war_pages_keep_draft(war_pages, on_page->design, &layout);
}

static void build_hull(Screen *screen, const ShownDesign *on_page, const Ship *shown)
{
    Ui *ui = screen->ui;
    WarPagesState *war_pages = &screen->desk->war_pages;
    bool on_trial = war_pages->bench == BENCH_TRIAL;
    ui_column_begin(ui,
                    (UiBox){"editor", .width = UI_SHARE(1), .height = UI_GROW, .gap = UI_SPACE_S});
    if (on_trial)
        ship_readout(screen, shown, war_pages->route);
    else
        build_tools(screen, on_page);
    Handling handling = on_trial                       ? HANDLING_NONE
                        : war_pages->tool == TOOL_MOVE ? HANDLING_MOVES
                                                       : HANDLING_CLICKS;
    apply_gesture(war_pages, on_page, ship_diagram(screen, shown, war_pages->route, handling));
    ship_footer(screen, on_trial
                            ? _("Switch routes between rounds. The ship shows the round to come.")
                            : tool_hint(screen, on_page));
    ui_end(ui);
}

static const char *markup_fitting(Screen *screen, ForceId id, const Layout *draft)
{
    Layout fitted = LAYOUT_OF(force_get(screen->state, id));
    Placeholder force = with_force(screen->teller, "force", id);
    if (layouts_are_equal(&fitted, draft))
        return MARKUP(screen, "{force} has this design.", force);
    if (grids_are_equal(&fitted.grid, &draft->grid))
        return MARKUP(screen, "{force} needs no refit: saved routes reach it as the month ends.",
                      force);
    return ui_format(
        screen->ui, "{gold|%s}",
        MARKUP(screen,
               "{force} needs a refit to get this design, since modules or conduits differ.",
               force));
}

static void build_forces(Screen *screen, const ShownDesign *on_page)
{
    Ui *ui = screen->ui;
    int count = 0;
    ui_heading(ui, "%s", _("In service"));
    EACH(id, house_forces(screen->state, screen->viewer)) {
        if (!SAME(force_get(screen->state, *id)->design, on_page->design))
            continue;
        ui_text(ui, (UiText){"force", UI_CAPTION, UI_QUIET, .wrap = true, .markup = true}, "%s",
                markup_fitting(screen, *id, &on_page->draft.layout));
        count++;
    }
    if (!count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None of your Forces sails it. New ships are built to the saved design."));
}

static Ship as_shown(const WarPagesState *war_pages, Ship ship)
{
    if (war_pages->drained)
        memset(ship.charge, 0, sizeof ship.charge);
    return ship;
}

static void build_figures(Screen *screen, const ShownDesign *on_page)
{
    WarPagesState *war_pages = &screen->desk->war_pages;
    Ship draft = as_shown(war_pages, on_page->draft), saved = as_shown(war_pages, on_page->saved);
    ship_round_figures(screen, &draft, &saved, war_pages->route);
    ui_checkbox(screen->ui,
                (UiCheckbox){_("With its charge spent"), .name = "drained",
                             .tooltip = _("Sources and capacitors run down in a few rounds. This "
                                          "is how it stands afterwards.")},
                &war_pages->drained);
    ship_plan_figures(screen, &on_page->draft, &on_page->saved);
    build_forces(screen, on_page);
}

void page_engineering(Screen *screen, ShipDesignId id)
{
    const char *const benches[] = {
        [BENCH_FIGURES] = C_("numbers", "Figures"), [BENCH_TRIAL] = _("Trial fight")};
    Ui *ui = screen->ui;
    WarPagesState *war_pages = &screen->desk->war_pages;
    ShownDesign on_page = on_page_of(screen, shown_design(screen, id));
    build_design(screen, &on_page);

    bool on_trial = war_pages->bench == BENCH_TRIAL;
    TrialResult trial = on_trial ? trial_page_result(screen, &on_page.draft) : (TrialResult){0};
    Ship shown = on_trial ? trial.ship : as_shown(war_pages, on_page.draft);
    build_hull(screen, &on_page, &shown);

    ui_panel_begin(ui, (UiBox){"bench", .width = UI_FIXED(UI_PANEL_MEDIUM),
                               .height = on_trial ? UI_GROW_BETWEEN(0, UI_PANEL_PAGE) : UI_FIT});
    if (ui_tabs(ui, (UiChoice){"tab", UI_LABELS(benches)}, &war_pages->bench))
        war_pages->trial_playback.running = false;
    if (on_trial)
        trial_page_build(screen, &trial);
    else
        build_figures(screen, &on_page);
    ui_end(ui);
}
