#include "screens/play/map_modes.h"

#include "prose/names.h"
#include "prose/worlds/options.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/frontier.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/play/map_legend.h"
#include "screens/play/map_voyage.h"

enum { LEADS_SHOWN = 4 };

/* A world worth a look in this mode. The lower its rank, the more so. */
typedef struct Lead {
    PlanetId planet;
    Fixed rank;
    Good good; /* in the trade mode, the one that decides its rank */
} Lead;

typedef struct Leads {
    Lead items[LEADS_SHOWN];
    int count;
} Leads;

static void leads_consider(Leads *leads, Lead lead)
{
    int at = leads->count;
    leads->count = MIN(leads->count + 1, LEADS_SHOWN);
    for (; at > 0 && lead.rank < leads->items[at - 1].rank; at--)
        if (at < LEADS_SHOWN)
            leads->items[at] = leads->items[at - 1];
    if (at < LEADS_SHOWN)
        leads->items[at] = lead;
}

/* The empty planet through which a system is cheapest to survey; or none. */
static PlanetId survey_target(const State *state, SystemId system)
{
    PlanetId target = {0};
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (!planet_get(state, id)->colony.n &&
            (!target.n || body_get(state, id)->size_class < body_get(state, target)->size_class))
            target = id;
    return target;
}

static Leads survey_leads(const Screen *screen)
{
    const State *state = screen->state;
    PlanetId capital = house_get(state, screen->viewer)->capital;
    Leads leads = {0};
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM)) {
        PlanetId target = survey_target(state, system);
        if (capital.n && target.n && !IS_KNOWN(planet_get(state, target)->bio))
            leads_consider(&leads,
                           (Lead){target, system_distance_squared(
                                              state, body_get(state, capital)->system, system)});
    }
    return leads;
}

/* Ranks a world by the share of its food or energy that it makes for itself, and below zero by the
 * share of any good that it went without. */
static Lead trade_lead(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    Lead lead = {id, FIXED_ONE, GOOD_FOOD};
    EACH_CHOICE(Good, good) {
        if (good_is_material(good) && !colony->shortage[good])
            continue;
        Fixed rank = colony->shortage[good] ? -colony->shortage[good]
                                            : fixed_div(colony->made[good], colony->used[good]);
        if (rank < lead.rank && (colony->used[good] || colony->shortage[good]))
            lead = (Lead){id, rank, good};
    }
    return lead;
}

static Leads domain_leads(const Screen *screen)
{
    Leads leads = {0};
    EACH(id, house_domain(screen->state, screen->viewer))
        leads_consider(&leads, screen->desk->map_mode == MAP_SUPPORT
                                   ? (Lead){*id, planet_get(screen->state, *id)->support}
                                   : trade_lead(screen->state, *id));
    return leads;
}

static const char *lead_figure(Screen *screen, Lead lead)
{
    const char *share = figure_text(screen->arena, llabs(lead.rank), UNIT_SHARE);
    if (screen->desk->map_mode == MAP_SURVEY)
        return MESSAGE(screen->arena, PLURAL("{count} light year", "{count} light years"),
                       with_count(fixed_round(fixed_sqrt(lead.rank))));
    if (screen->desk->map_mode == MAP_SUPPORT)
        return share;
    return MESSAGE(screen->arena,
                   lead.rank < 0 ? N_("lacks {share} of its {good.lower}")
                                 : N_("makes {share} of its {good.lower}"),
                   {"share", share}, {"good", good_name(lead.good)});
}

static void build_leads(Screen *screen, Leads leads)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    for (int i = 0; i < leads.count; i++) {
        Lead lead = leads.items[i];
        SystemId system = body_get(screen->state, lead.planet)->system;
        const char *name = desk->map_mode == MAP_SURVEY
                               ? system_get(screen->state, system)->name.text
                               : planet_get(screen->state, lead.planet)->name.text;
        UiResponse row = ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("lead %d"), i + 1),
                                                  .padding = UI_PAD_XY(UI_SPACE_XS, UI_SPACE_HAIR),
                                                  .gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD,
                                                  .clickable = true,
                                                  .selected = SAME(lead.planet, desk->chosen)});
        ui_label(ui, UI_BODY, UI_PLAIN, "%s", name);
        ui_label(ui, UI_BODY, lead.rank < 0 ? UI_BAD : UI_QUIET, "%s", lead_figure(screen, lead));
        ui_end(ui);
        const UiNode *clearing = ui_find(ui, "map/clearing");
        if (row.clicked)
            desk->chosen = lead.planet;
        if (row.clicked && clearing)
            map_camera_glide(&desk->camera, desk->digest.map.systems.items[system.n - 1].place,
                             clearing->rect);
    }
}

static void build_finds(Screen *screen)
{
    Ui *ui = screen->ui;
    PlanetIds mysteries = screen_mysteries(screen);
    if (!mysteries.count)
        return;
    ui_heading(ui, "%s", _("Finds that wait for an expedition"));
    ui_column_begin(ui, (UiBox){"finds", .gap = UI_SPACE_XS});
    for (int i = 0; i < MIN(mysteries.count, LEADS_SHOWN); i++) {
        PlanetId id = mysteries.items[i];
        ui_rich_value_row(ui, markup_row(screen, TABLE_PLANET, id.n), UI_QUIET, "%s",
                          ui_escape(ui, planet_mystery(screen->state, id)->name));
    }
    more_line(screen, mysteries.count - LEADS_SHOWN);
    ui_end(ui);
}

static void build_legend(Screen *screen)
{
    const char *const bands[] = {_("Under 20%"), _("20\u201340%"), _("40\u201360%"),
                                 _("60\u201380%"), _("Over 80%")};
    const char *const roles[TRADE_ROLE_COUNT] = {[TRADE_UNKNOWN] = _("Not known"),
                                                 [TRADE_HUB] = _("A hub"),
                                                 [TRADE_SENDS] = _("Sells more"),
                                                 [TRADE_TAKES] = _("Buys more"),
                                                 [TRADE_IN_WANT] = _("Short, or cut off")};
    Ui *ui = screen->ui;
    Palette palette = screen->desk->digest.palette;
    UiPortion keys[COUNT_OF(bands)];
    int count = 0;
    for (; screen->desk->map_mode == MAP_SUPPORT && count < COUNT_OF(bands); count++)
        keys[count] = (UiPortion){
            bands[count], .color = map_support_color(FIXED_ONE * count / COUNT_OF(bands), palette)};
    for (; screen->desk->map_mode == MAP_TRADE && count < TRADE_ROLE_COUNT; count++)
        keys[count] =
            (UiPortion){roles[count], .color = map_trade_color((TradeRole)count, palette)};
    for (; screen->desk->map_mode == MAP_SURVEY && count < Scan_COUNT; count++)
        keys[count] =
            count ? (UiPortion){scan_name((Scan)count), .color = map_scan_color((Scan)count)}
                  : (UiPortion){ui_format(ui, "? %s", _("Unsurveyed")), .color = UI_COLOR_LINE};
    ui_legend(ui, "legend", keys, count);
    if (screen->desk->map_mode != MAP_SUPPORT)
        map_legend(screen);
}

static bool lifts_support(const Screen *screen, const Order *option)
{
    const EdictKind *kind =
        option->kind == ORDER_ISSUE
            ? edict_kind_get(content_for(screen->state, screen->viewer), option->issue.edict)
            : NULL;
    return kind && (troubles_include(kind->remedies, TROUBLE_DISAFFECTION) ||
                    troubles_include(kind->remedies, TROUBLE_RIOTS));
}

static void build_support(Screen *screen, PlanetId id)
{
    ui_value_row(screen->ui, _("Support"), UI_PLAIN, "%s", stat_text(screen, STAT_SUPPORT, id.n));
    causes_tooltip(screen, STAT_SUPPORT_TARGET, id.n, NULL);
    work_under_way(screen, id);
    EACH(option, planet_options(screen->teller, id))
        if (lifts_support(screen, option))
            offer_option(screen, option);
    offer_visit(screen, id);
}

static void build_trade(Screen *screen, PlanetId id)
{
    PlanetId hub = colony_at(screen->state, id)->hub;
    HouseId holder = planet_get(screen->state, hub)->holder;
    bool is_own = teller_is(screen->teller, holder);
    const char *message = SAME(hub, id)
                              ? (is_own ? N_("It is your hub.") : N_("It is {house's} hub."))
                              : (is_own ? N_("It ships through your hub on {planet}.")
                                        : N_("It ships through {house's} hub on {planet}."));
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 MARKUP(screen, message, with_house(screen->teller, "house", holder),
                        with_planet(screen->teller, "planet", hub)));
    causes_stat_row(screen, STAT_CONVOYS, id.n);
    topic_under_way(screen, id, TOPIC_TRADE);
    offer_topic(screen, id, TOPIC_TRADE);
}

static void build_orders(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    SystemId system = body_get(screen->state, id)->system;
    bool surveying = screen->desk->map_mode == MAP_SURVEY;
    if (surveying && survey_target(screen->state, system).n)
        id = survey_target(screen->state, system);
    Reach reach = planet_reach(screen->state, screen->viewer, id);
    ui_divider(ui);
    ui_column_begin(ui, (UiBox){"orders", .gap = UI_SPACE_XS});
    ui_rich_text(ui, UI_NAME, UI_PLAIN, "%s",
                 surveying ? markup_row(screen, TABLE_SYSTEM, system.n)
                           : markup_row(screen, TABLE_PLANET, id.n));
    if (surveying || reach == REACH_ABROAD) {
        topic_under_way(screen, id, TOPIC_SURVEY);
        if (!offer_topic(screen, id, TOPIC_SURVEY) && reach == REACH_DOMAIN)
            ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                         _("There is nothing more to learn here. Click another star."));
    } else if (reach == REACH_WILDS) {
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", _("Nobody lives here. Click a settled star."));
    } else if (screen->desk->map_mode == MAP_SUPPORT) {
        build_support(screen, id);
    } else {
        build_trade(screen, id);
    }
    ui_end(ui);
}

void map_mode_panel(Screen *screen)
{
    static const struct {
        const char *title, *leads;
    } modes[MAP_MODE_COUNT] = {
        [MAP_SUPPORT] = {N_("Support for each sovereign"), N_("Least loyal")},
        [MAP_TRADE] = {NC_("map mode", "Trade"), N_("Most in need of convoys")},
        [MAP_SURVEY] = {N_("What you have surveyed"), N_("Nearest unsurveyed")},
    };
    Desk *desk = screen->desk;
    if (map_has_voyage_pick(desk)) {
        map_voyage_pick_panel(screen);
        return;
    }
    Leads leads = desk->map_mode == MAP_SURVEY ? survey_leads(screen) : domain_leads(screen);
    if (!desk->chosen.n && leads.count)
        desk->chosen = leads.items[0].planet;
    ui_heading(screen->ui, "%s", _(modes[desk->map_mode].title));
    build_legend(screen);
    if (desk->map_mode == MAP_SURVEY)
        build_finds(screen);
    if (leads.count)
        ui_heading(screen->ui, "%s", _(modes[desk->map_mode].leads));
    build_leads(screen, leads);
    if (!desk->chosen.n)
        return;
    build_orders(screen, desk->chosen);
    if (screen->backdrop->marks.hovered < 0)
        screen->backdrop->marks.hovered = body_get(screen->state, desk->chosen)->system.n - 1;
}

bool map_mode_choose(Screen *screen, SystemId system, PlanetId chief)
{
    Desk *desk = screen->desk;
    if (map_has_voyage_pick(desk)) {
        bool is_new = !SAME(system, desk->voyage_pick.system);
        desk->voyage_pick.system = system;
        return is_new;
    }
    PlanetId planet = chief.n ? chief : survey_target(screen->state, system);
    if (desk->map_mode == MAP_FEALTY || !planet.n || SAME(planet, desk->chosen))
        return false;
    desk->chosen = planet;
    return true;
}
