#include "prose/court/character.h"
#include "prose/realm/partner.h"
#include "prose/worlds/supply.h"
#include "screens/court/dialogs.h"
#include "screens/parts/cards.h"
#include "screens/parts/goods.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/map_trade.h"
#include "screens/worlds/goods/panels.h"

enum { CARDS_SHOWN = 12 };

static void build_partner(Screen *screen, const Partner *partner)
{
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, partner->house);
    ui_card_begin(ui, (UiBox){"partner", (uint64_t)partner->house.n, .label = house->name.text});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, house->head, UI_PICTURE_LARGE);
    ui_text(ui, (UiText){.style = UI_NAME, .width = UI_GROW, .markup = true}, "%s",
            markup_row(screen, TABLE_HOUSE, partner->house.n));
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             SAME(house->liege, screen->viewer) ? _("Your vassal")
             : SAME(house_get(screen->state, screen->viewer)->liege, partner->house)
                 ? _("Your liege")
                 : house_rank_name(screen->state, partner->house));
    ui_end(ui);
    partner_lines(screen, partner);
    partner_buttons(screen, partner);
    ui_end(ui);
}

/* How much a House has to do with one good: most, if it has some that the viewer cannot buy. */
typedef enum Relevance { HAS_NO_PART, DEALS_IN_IT, WITHHOLDS_IT } Relevance;

static Relevance relevance_of(const Partner *partner, Good good)
{
    if (partner->dependence.bought[good] && (!partner->is_connected || partner->barrier.by.n))
        return WITHHOLDS_IT;
    return partner->dependence.bought[good] || partner->dependence.sold[good] ? DEALS_IN_IT
                                                                              : HAS_NO_PART;
}

static void tab_houses(Screen *screen)
{
    Partners partners = screen_partners(screen);
    int shown = 0;
    for (int relevance = WITHHOLDS_IT; relevance >= HAS_NO_PART; relevance--)
        EACH(partner, partners)
            if ((int)relevance_of(partner, screen->desk->good) == relevance &&
                shown++ < CARDS_SHOWN)
                build_partner(screen, partner);
    more_line(screen, partners.count - CARDS_SHOWN);
    if (!partners.count)
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                     _("No House within reach has what you lack, or lacks what you can spare."));
}

static void build_exposure(Screen *screen, const Exposure *exposure)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, exposure->planet);
    ui_card_begin(ui, (UiBox){"unready", (uint64_t)exposure->planet.n, .label = planet->name.text});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    heraldry_shield(screen, planet->holder, UI_PICTURE_MEDIUM);
    ui_text(ui, (UiText){.style = UI_NAME, .width = UI_GROW, .markup = true}, "%s",
            markup_row(screen, TABLE_PLANET, exposure->planet.n));
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", figure_people(screen->arena, planet->population));
    ui_end(ui);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s", exposure_text(screen->arena, exposure));
    exposure_meters(screen, exposure);
    exposure_buttons(screen, exposure);
    provisions_under_way(screen, exposure->planet, exposure->good);
    ui_end(ui);
}

static void tab_gale(Screen *screen)
{
    Exposures exposures = screen_exposures(screen);
    ui_text(screen->ui, (UiText){"summary", .wrap = true}, "%s",
            readiness_summary(screen->teller, exposures));
    for (int i = 0; i < MIN(exposures.count, CARDS_SHOWN); i++)
        build_exposure(screen, &exposures.items[i]);
    more_line(screen, exposures.count - CARDS_SHOWN);
}

static void build_chokepoint(Screen *screen, const Chokepoint *point)
{
    Ui *ui = screen->ui;
    PlanetId gate = point->choke.obstacle == OBSTACLE_CLOSURE ? point->choke.planet : point->gate;
    HouseId holder = gate.n ? planet_get(screen->state, gate)->holder : (HouseId){0};
    UiSurface surface = UI_SURFACE_CARD;
    if (point->choke.obstacle)
        surface.border = ui_fade(UI_COLOR_BAD, 0.5F);
    ui_card_begin(ui, (UiBox){"chokepoint", (uint64_t)point->system.n, .surface = surface,
                              .label = system_get(screen->state, point->system)->name.text});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    if (holder.n)
        heraldry_shield(screen, holder, UI_PICTURE_MEDIUM);
    ui_text(ui, (UiText){.style = UI_NAME, .width = UI_GROW, .markup = true}, "%s",
            markup_row(screen, TABLE_SYSTEM, point->system.n));
    if (gate.n)
        attack_button(screen, gate, UI_BUTTON_LINK);
    ui_end(ui);
    phrase_line(screen, UI_CAPTION, point->choke.obstacle ? UI_BAD : UI_PLAIN,
                chokepoint_phrase(screen->teller, point), (EventId){0});
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", chokepoint_load_text(screen->arena, point));
    if (point->choke.obstacle == OBSTACLE_CLOSURE && !SAME(holder, screen->viewer) &&
        ui_button(ui,
                  (UiButton){_("Seek rights"), "rights", .kind = UI_BUTTON_LINK, .width = UI_FIT,
                             .tooltip = _("Trade rights would open the way.")}))
        draft_trade_rights(screen, holder);
    ui_end(ui);
}

static void tab_ways(Screen *screen)
{
    Ui *ui = screen->ui;
    Chokepoints points = screen_shipping(screen).chokepoints;
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                 points.count ? _("Convoys keep to the lanes, so these systems can cut you off.")
                              : _("No other House sits on the ways of your convoys."));
    if (ui_button(
            ui, (UiButton){_("Show on the map"), "show", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        map_trade_open(screen);
    for (int i = 0; i < MIN(points.count, CARDS_SHOWN); i++)
        build_chokepoint(screen, &points.items[i]);
    more_line(screen, points.count - CARDS_SHOWN);
}

static void tab_charters(Screen *screen)
{
    Ui *ui = screen->ui;
    int count = 0;
    EACH(charter, charter_all(screen->state)) {
        if (!charter_touches(screen->teller, charter))
            continue;
        ui_card_begin(ui, (UiBox){"charter", (uint64_t)count++});
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
        heraldry_shield(screen, charter->holder, UI_PICTURE_LARGE);
        ui_column_begin(ui, (UiBox){.width = UI_GROW});
        phrase_line(screen, UI_BODY, UI_PLAIN, charter_phrase(screen->teller, charter),
                    charter->cause);
        ui_end(ui);
        ui_end(ui);
        ui_end(ui);
    }
    if (!count)
        ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", _("You have granted none, and hold none."));
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET, "%s",
        _("A liege can grant a vassal the trade of one world, or the monopoly of one good. "
          "Either is a clause of an offer. It buys much, and makes its holder strong."));
    HouseId liege = house_get(screen->state, screen->viewer)->liege;
    if (liege.n && ui_button(ui, (UiButton){_("Ask your liege for one"), "ask",
                                            .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_OFFER, liege.n});
    if (house_vassals(screen->state, screen->viewer).count &&
        ui_button(ui, (UiButton){_("Choose a vassal to offer one to"), "grant",
                                 .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_HOUSES});
}

static const char *counted(Ui *ui, const char *label, int troubles)
{
    return troubles ? ui_format(ui, "%s \u00B7 %d", label, troubles) : label;
}

void trade_panel(Screen *screen)
{
    static void (*const builders[GOODS_TAB_COUNT])(Screen *) = {
        [GOODS_HOUSES] = tab_houses,
        [GOODS_GALE] = tab_gale,
        [GOODS_WAYS] = tab_ways,
        [GOODS_CHARTERS] = tab_charters,
    };
    Ui *ui = screen->ui;
    int obstructed = 0, *tab = &screen->desk->goods_tab;
    EACH(point, screen_shipping(screen).chokepoints)
        obstructed += point->choke.obstacle != OBSTACLE_NONE;
    const char *labels[GOODS_TAB_COUNT] = {
        [GOODS_HOUSES] = _("Houses"),
        [GOODS_GALE] = counted(ui, C_("readiness for it", "Gale"), screen_exposures(screen).count),
        [GOODS_WAYS] = counted(ui, C_("of convoys", "Ways"), obstructed),
        [GOODS_CHARTERS] = _("Charters"),
    };
    const char *tooltips[GOODS_TAB_COUNT] = {
        [GOODS_HOUSES] = _("On whom you depend, and who depends on you"),
        [GOODS_GALE] = _("The worlds whose stores would not last the next Gale"),
        [GOODS_WAYS] = _("Where your convoys are held up, or could be"),
        [GOODS_CHARTERS] = _("Charters and monopolies, granted and held"),
    };
    float width = screen_is_wide(screen) ? UI_PANEL_WIDE : UI_PANEL_MEDIUM + 2 * UI_SPACE_XL;
    ui_panel_begin(ui, (UiBox){"dealings", .width = UI_FIXED(width),
                               .padding = {UI_SPACE_L, UI_SPACE_XS, UI_SPACE_L, UI_SPACE_L}});
    ui_tabs(ui, (UiChoice){"topic", UI_LABELS(labels), .tooltips = tooltips}, tab);
    ui_scroll_begin(ui, (UiBox){"sheet", (uint64_t)*tab, .gap = UI_SPACE_XS});
    builders[*tab](screen);
    ui_end(ui);
    ui_end(ui);
}
