#include "screens/war/forces.h"

#include "prose/figure.h"
#include "prose/war/force.h"
#include "rules/names.h"
#include "rules/realm/research.h"
#include "rules/war/force.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

static void build_card(Screen *screen, ForceId id, bool selected)
{
    Ui *ui = screen->ui;
    const Force *force = force_get(screen->state, id);
    const char *name = row_name(screen->arena, screen->state, TABLE_FORCE, id.n);
    UiResponse card = ui_card_begin(ui, (UiBox){"force", (uint64_t)id.n, .clickable = true,
                                                .selected = selected, .label = name});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    ui_collage(ui, force_picture(screen->state, force->house), UI_PICTURE_SMALL);
    ui_text(ui, (UiText){.style = UI_NAME, .width = UI_GROW}, "%s", name);
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             figure_text(screen->arena, force_strength(force), UNIT_CROWNS));
    ui_end(ui);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s %s",
                 as_sentence(screen, force_makeup(screen->arena, screen->state, force)),
                 phrase_plain(screen->arena, force_doing(screen->teller, id)));
    ui_end(ui);
    if (card.clicked)
        desk_open(screen->desk, (Page){PAGE_FORCES, id.n});
}

static void build_totals(Screen *screen)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    ForceIds forces = house_forces(state, screen->viewer);
    Fixed upkeep = 0;
    EACH(id, forces)
        upkeep += force_upkeep(state, *id);
    ui_value_row(ui, _("Strength"), UI_PLAIN, "%s",
                 figure_text(arena, house_fleet_strength(state, screen->viewer), UNIT_CROWNS));
    if (forces.count && ui_tooltip_begin(ui)) {
        EACH(id, forces)
            force_line(screen, *id, true);
        ui_tooltip_end(ui);
    }
    ui_value_row(ui, _("Upkeep"), UI_PLAIN, "%s",
                 MESSAGE(arena, PLURAL("{count} crown a month", "{count} crowns a month"),
                         with_figure(arena, upkeep, UNIT_CROWNS)));
    if (forces.count && ui_tooltip_begin(ui)) {
        EACH(id, forces) {
            ui_column_begin(ui, (UiBox){"cause", (uint64_t)id->n});
            ui_value_row(ui, row_name(arena, state, TABLE_FORCE, id->n), UI_PLAIN, "%s",
                         figure_text(arena, force_upkeep(state, *id), UNIT_NUMBER));
            ui_end(ui);
        }
        ui_tooltip_end(ui);
    }
    int ships = house_ships(state, screen->viewer), berths = house_berths(state, screen->viewer);
    ui_value_row(ui, _("Berths"), ships > berths ? UI_BAD : UI_PLAIN, "%s",
                 MESSAGE(arena, "{ships} ships in {berths}", with_number("ships", ships),
                         with_number("berths", berths)));
    ui_tooltip(ui, "%s", berths_text(screen->teller));
    causes_stat_row(screen, STAT_YARDS, screen->viewer.n);
    Fixed owed = vassal_strength_owed(screen->state, screen->viewer),
          kept = house_strength_kept(screen->state, screen->viewer);
    if (owed)
        ui_value_row(ui, _("Owed at a Gale"), kept < owed ? UI_BAD : UI_PLAIN, "%s",
                     MESSAGE(arena, "{owed}, and you keep {kept}",
                             {"owed", figure_text(arena, FIXED(fixed_ceiling(owed)), UNIT_CROWNS)},
                             {"kept", figure_text(arena, kept, UNIT_CROWNS)}));
}

void design_picker(Screen *screen, ShipDesignId *design)
{
    const Content *content = content_for(screen->state, screen->viewer);
    int most = content_count(content, DEF_SHIP_DESIGN), count = 0, chosen = 0;
    ShipDesignId *ids = ARENA_NEW(screen->arena, ShipDesignId, most);
    const char **labels = ARENA_NEW(screen->arena, const char *, most);
    const char **tooltips = ARENA_NEW(screen->arena, const char *, most);
    EACH_UNLOCKED(ShipDesignId, id, content, DEF_SHIP_DESIGN) {
        chosen = SAME(id, *design) ? count : chosen;
        labels[count] = ship_design_get(content, id)->name;
        tooltips[count] = ship_design_get(content, id)->description;
        ids[count++] = id;
    }
    ui_drop_down(screen->ui,
                 (UiChoice){"design", labels, count, .tooltips = tooltips, .width = UI_GROW},
                 &chosen);
    *design = count ? ids[chosen] : content->war.design;
}

static void build_yard_picker(Screen *screen, PlanetIds holdings, PlanetId *yard)
{
    const char **labels = ARENA_NEW(screen->arena, const char *, holdings.count);
    PlanetId wanted = yard->n ? *yard : house_get(screen->state, screen->viewer)->capital;
    int chosen = 0;
    for (int i = 0; i < holdings.count; i++) {
        labels[i] = planet_get(screen->state, holdings.items[i])->name.text;
        chosen = SAME(holdings.items[i], wanted) ? i : chosen;
    }
    ui_drop_down(screen->ui, (UiChoice){"world", labels, holdings.count, .width = UI_GROW},
                 &chosen);
    *yard = holdings.items[chosen];
}

static void build_raising(Screen *screen)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Content *content = content_for(screen->state, screen->viewer);
    PlanetIds holdings = house_holdings(screen->state, screen->viewer);
    Raising *draft = &screen->desk->raising;
    ui_heading(ui, "%s", _("Raise a Force"));
    if (!holdings.count) {
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Only a House that holds a world has yards."));
        return;
    }
    draft->design = draft->design.n ? draft->design : content->war.design;
    ui_column_begin(ui, (UiBox){"raising", .gap = UI_SPACE_S});
    design_picker(screen, &draft->design);
    build_yard_picker(screen, holdings, &draft->yard);
    Order order = ORDER(screen->viewer, raise, .design = draft->design, .planet = draft->yard);
    const ShipDesign *design = ship_design_get(content, draft->design);
    offer_order(
        screen,
        (Proposal){
            MESSAGE(arena, "{count}\u00A0\u00D7\u00A0{design}", with_count(content->war.batch),
                    {"design", design->name}),
            MESSAGE(
                arena,
                PLURAL("{count} crown, then {upkeep} a month",
                       "{count} crowns, then {upkeep} a month"),
                with_figure(arena, order_price(screen->state, &order).crowns, UNIT_CROWNS),
                {"upkeep", figure_text(arena, design->upkeep * content->war.batch, UNIT_NUMBER)}),
            design->description, .verb = C_("a Force", "Raise"),
            .article = article_of(DEF_SHIP_DESIGN, draft->design.n)},
        order);
    ui_end(ui);
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_RAISE)
            intent_card(screen, intent);
}

static void build_roster(Screen *screen, ForceId chosen)
{
    Ui *ui = screen->ui;
    ForceIds forces = house_forces(screen->state, screen->viewer);
    ui_panel_begin(ui, (UiBox){"roster", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    page_title(screen, NULL, _("Forces"), NULL);
    build_totals(screen);
    EACH(id, forces)
        build_card(screen, *id, SAME(*id, chosen));
    if (!forces.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", _("You have no ships. Raise a Force below."));
    build_raising(screen);
    ui_end(ui);
}

static void explain_design(Screen *screen, ShipDesignId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Content *content = content_for(screen->state, screen->viewer);
    const ShipDesign *design = ship_design_get(content, id);
    Layout layout = house_layout(screen->state, screen->viewer, id);
    Ship ship = ship_from(content, id, &layout);
    int plan[Stage_COUNT];
    ship_best_plan(&ship, plan);
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(arena, "{count}\u00A0\u00D7\u00A0{design}", with_count(1),
                     {"design", design->name}));
    ui_value_row(ui, _("Strength"), UI_PLAIN, "%s",
                 figure_text(arena, ship_might(ship, plan), UNIT_NUMBER));
    ui_value_row(ui, _("Speed"), UI_PLAIN, "%s",
                 MESSAGE(arena, PLURAL("{count} light year a month", "{count} light years a month"),
                         with_figure(arena, ship_speed(&content->war, ship, plan), UNIT_CROWNS)));
    ui_value_row(ui, _("Hull"), UI_PLAIN, "%s", figure_text(arena, design->hull, UNIT_CROWNS));
    ui_value_row(ui, _("Marines"), UI_PLAIN, "%s",
                 MESSAGE(arena, PLURAL("{count} regiment", "{count} regiments"),
                         with_figure(arena, design->marines, UNIT_NUMBER)));
}

static void designs_tab(Screen *screen)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    EACH_UNLOCKED(ShipDesignId, id, content, DEF_SHIP_DESIGN) {
        const ShipDesign *design = ship_design_get(content, id);
        ui_row_begin(ui, (UiBox){"design", (uint64_t)id.n, .padding = UI_PAD_XY(0, UI_SPACE_XS),
                                 .gap = UI_SPACE_M, .label = design->name});
        ui_column_begin(ui, (UiBox){"about", .width = UI_GROW});
        ui_label(ui, UI_BODY, UI_PLAIN, "%s \u00B7 %s", design->name,
                 figure_crowns(screen->arena, design->cost));
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", design->description);
        ui_end(ui);
        if (ui_tooltip_begin(ui)) {
            explain_design(screen, id);
            ui_tooltip_end(ui);
        }
        if (ui_button(ui,
                      (UiButton){_("Engineering"), .name = "engineering", .icon = UI_ICON_FORWARD}))
            desk_open(screen->desk, (Page){PAGE_ENGINEERING, id.n});
        ui_end(ui);
    }
}

static void build_affairs(Screen *screen)
{
    static const struct {
        const char *label;
        void (*build)(Screen *screen);
    } tabs[] = {{NC_("noun", "Muster"), muster_tab},
                {N_("Wars"), wars_tab},
                {N_("Pirates"), pirates_tab},
                {N_("Battles"), battles_tab},
                {N_("Designs"), designs_tab}};
    Ui *ui = screen->ui;
    int *tab = &screen->desk->war_tab;
    const char *labels[COUNT_OF(tabs)];
    for (int i = 0; i < COUNT_OF(tabs); i++)
        labels[i] = _(tabs[i].label);
    ui_panel_begin(ui, (UiBox){"affairs", .width = UI_SHARE(1)});
    ui_tabs(ui, (UiChoice){"topic", UI_LABELS(labels)}, tab);
    ui_scroll_begin(ui, (UiBox){"sheet", (uint64_t)*tab, .gap = UI_SPACE_XS});
    tabs[*tab].build(screen);
    ui_end(ui);
    ui_end(ui);
}

void page_forces(Screen *screen, ForceId id)
{
    ForceIds own = house_forces(screen->state, screen->viewer);
    if (!id.n && own.count)
        id = own.items[0];
    build_roster(screen, id);
    if (id.n) {
        ui_panel_begin(screen->ui, (UiBox){"sheet", .width = UI_SHARE(1)});
        force_sheet(screen, id);
        ui_end(screen->ui);
    }
    build_affairs(screen);
}

void offer_draft(Screen *screen, HouseId other, Clause clause)
{
    Deal deal = {screen->viewer, other, {clause}, 1};
    desk_draft_deal(screen->desk,
                    deal_check(screen->state, &deal).kind ? (Deal){screen->viewer, other} : deal);
}
