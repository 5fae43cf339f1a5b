#include "prose/order.h"
#include "prose/trouble.h"
#include "rules/realm/character.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/worlds/astrography.h"
#include "screens/worlds/planet_tabs.h"

static void build_replace_button(Screen *screen, PlanetId id)
{
    /* Whoever is chosen, only these two can stand in the way. */
    Order order = {screen->viewer, ORDER_APPOINT, id};
    Price price = order_price(screen->state, &order);
    const char *objection = price.points > house_get(screen->state, screen->viewer)->points
                                ? "You have no action points left"
                                : NULL;
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_APPOINT && SAME(intent->planet, id))
            objection = "You have named a viceroy this month";
    if (ui_button(screen->ui, (UiButton){"Replace", .kind = UI_BUTTON_LINK, .disabled = objection,
                                         .tooltip = "Appoint another viceroy"})) {
        screen->desk->dialog = DIALOG_APPOINT;
        screen->desk->dialog_subject = id.n;
    }
}

static void build_viceroy(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Planet *planet = planet_get(state, id);
    CharacterId viceroy = planet->viceroy;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    if (viceroy.n) {
        if (ui_row_begin(ui, (UiBox){"viceroy", .width = UI_GROW, .clickable = true}).clicked)
            screen_follow(screen, (Link){TABLE_CHARACTER, viceroy.n});
        heraldry_heading(screen, character_get(state, viceroy)->house,
                         character_style(screen->arena, state, viceroy),
                         character_sketch(screen->arena, state, viceroy));
        ui_end(ui);
    } else {
        heraldry_heading(screen, planet->holder, "No viceroy",
                         "The post waits for someone to be free");
    }
    if (SAME(planet->holder, screen->viewer))
        build_replace_button(screen, id);
    ui_end(ui);
    if (!SAME(planet->holder, screen->viewer))
        ui_rich_text(
            ui, UI_CAPTION, UI_QUIET, "%s",
            markup_fill(screen,
                        house_get(state, planet->holder)->liege.n
                            ? "Held by {house}, in fealty to {other}."
                            : "Held by {house}.",
                        (Blanks){planet->holder, house_get(state, planet->holder)->liege}));
}

static void build_trouble(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, id);
    TroubleReport report = trouble_report(screen->teller, id);
    ui_card_begin(ui, (UiBox){"trouble"});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s %s%s",
                 report.trouble
                     ? ui_toned(ui, UI_BAD, ui_format(ui, "Main problem: %s.", report.name))
                     : ui_toned(ui, UI_GOOD, "All is well."),
                 ui_escape(ui, report.response),
                 markup_why(screen, planet->famine.n ? planet->famine : planet->riots));
    ui_end(ui);
}

static void build_politics(Screen *screen, PlanetId id, bool inside)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Planet *planet = planet_get(screen->state, id);
    const People *people = &content_at(screen->state, id)->people;
    ui_row_begin(ui, (UiBox){.padding = UI_PAD_XY(0, UI_SPACE_XS),
                             .gap = UI_SPACE_S,
                             .justify = UI_ALIGN_SPREAD});
    ui_stat(ui, (UiStat){"Popular support", figure_text(arena, planet->support, UNIT_SHARE),
                         trend_note(screen, planet->support_change, UNIT_SHARE),
                         .note_tone = ui_tone_of_change(planet->support_change), .large = true});
    causes_tooltip(
        screen, STAT_SUPPORT_TARGET, id.n,
        ui_format(ui, "Below %s a viceroy of another House may ignore the sovereign\u2019s edicts.",
                  figure_text(arena, people->defiance_below, UNIT_SHARE)));
    if (inside) {
        ui_stat(ui,
                (UiStat){"Unrest", figure_text(arena, planet->unrest, UNIT_SHARE),
                         trend_note(screen, planet->unrest_change, UNIT_SHARE),
                         .note_tone = ui_tone_of_change(-planet->unrest_change), .large = true});
        causes_tooltip(screen, STAT_UNREST_TARGET, id.n,
                       ui_format(ui,
                                 "Unrest cuts all output. Above %s there are riots, and above %s "
                                 "the world may change hands.",
                                 figure_text(arena, people->riots_above, UNIT_SHARE),
                                 figure_text(arena, people->rising_above, UNIT_SHARE)));
        ui_stat(ui, (UiStat){
                        "Free ADM",
                        ui_format(ui, "%d", planet_adm_free(screen->state, screen->viewer, id)),
                        ui_format(ui, "/ %d", planet_adm_total(screen->state, id)), .large = true});
        causes_tooltip(screen, STAT_ADM, id.n,
                       "Administration. Each edict holds some for as long as it runs.");
    } else {
        ui_stat(ui,
                (UiStat){"Population", figure_people(arena, planet->population), .large = true});
    }
    ui_stat(ui, (UiStat){"Development", ui_format(ui, "%d", planet->development),
                         ui_format(ui, "/ %d", planet->development_cap), .large = true});
    causes_tooltip(
        screen, STAT_DEVELOPMENT_CAP, id.n,
        "The levels of infrastructure in all its regions, and the most that it can have.");
    ui_end(ui);
}

/* Where an edict stands in the list, or -1 if it runs already or could never apply here. Those that
 * can be issued come first, and of them the cheapest in points. */
static int edict_place(Screen *screen, EdictKindId id, PlanetId planet)
{
    const EdictKind *kind = edict_kind_get(content_for(screen->state, screen->viewer), id);
    RefusalKind refusal = order_check_unpriced(screen->state, &(Order){screen->viewer, ORDER_ISSUE,
                                                                       planet, .edict = id})
                              .kind;
    if (kind->anywhere != !planet_get(screen->state, planet)->holder.n ||
        refusal == REFUSAL_ALREADY_RUNNING || refusal == REFUSAL_ALREADY_ORDERED ||
        refusal == REFUSAL_ALREADY_SO)
        return -1;
    return refusal ? 2 : kind->points > 1;
}

static void build_edict_offers(Screen *screen, PlanetId id)
{
    const int last_place = 2;
    for (int place = 0; place <= last_place; place++)
        EACH_DEF(EdictKindId, kind, screen->state->content, DEF_EDICT_KIND)
            if (edict_place(screen, kind, id) == place)
                offer_edict(screen, kind, id);
}

static void build_work_under_way(Screen *screen, PlanetId id)
{
    const State *state = screen->state;
    SystemId system = body_get(state, id)->system;
    bool settled = planet_get(state, id)->holder.n;
    EACH(intent, house_intents(state, screen->viewer))
        if (SAME(intent->planet, id))
            intent_card(screen, intent);
    EACH(edict, edict_all(state))
        if (SAME(edict->planet, id) || (!settled && !SAME(edict->source, edict->planet) &&
                                        SAME(body_get(state, edict->planet)->system, system)))
            edict_card(screen, edict);
    EACH_ID(ProjectId, project, state_ids(state, TABLE_PROJECT))
        if (project_get(state, project)->status == PROJECT_RUNNING &&
            SAME(project_get(state, project)->planet, id))
            project_card(screen, project);
}

static void build_visit(Screen *screen, PlanetId id)
{
    const State *state = screen->state;
    Order order = {screen->viewer, ORDER_TRAVEL, id};
    Fixed presence = content_at(state, id)->people.presence;
    if (house_get(state, screen->viewer)->liege.n ||
        character_is_at(state, house_get(state, screen->viewer)->head, id))
        return;
    offer_order(screen,
                (Offer){"Hold court here",
                        ui_format(screen->ui, "%s of travel",
                                  figure_count(screen->arena,
                                               travel_months(state, screen->viewer, id), "month")),
                        "You stay until you travel on. A world that sees its sovereign does not "
                        "feel neglected.",
                        ui_format(screen->ui, "Support %s",
                                  figure_change(screen->arena, presence, UNIT_SHARE)),
                        "Travel"},
                order);
}

static void build_orders(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Phrase risk = issue_risk_phrase(screen->teller, id);
    ui_heading(ui, "Edicts");
    if (risk.count)
        ui_rich_text(ui, UI_CAPTION, UI_BAD, "%s", markup_phrase(screen, risk));
    build_work_under_way(screen, id);
    build_edict_offers(screen, id);
    ui_heading(ui, "Projects");
    EACH_DEF(ProjectKindId, kind, screen->state->content, DEF_PROJECT_KIND)
        if (project_kind_get(screen->state->content, kind)->unsettled ==
            !planet_get(screen->state, id)->holder.n)
            offer_project(screen, kind, id);
}

static void build_government(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    bool inside =
        house_commands(screen->state, screen->viewer, planet_get(screen->state, id)->holder);
    build_viceroy(screen, id);
    if (inside)
        build_trouble(screen, id);
    build_politics(screen, id, inside);
    if (!inside) {
        ui_paragraph(
            ui, UI_BODY, UI_QUIET,
            "It lies outside your domain. Its accounts are closed to you, and it takes no orders.");
        return;
    }
    planet_tabs(screen, id);
    build_orders(screen, id);
    build_visit(screen, id);
}

void page_planet(Screen *screen, PlanetId id)
{
    static const char *const knowledge[Scan_COUNT] = {
        "Nobody lives here. A survey would tell whether anyone could.",
        "Nobody lives here. Its air and surface are known, but not what lies beneath.",
        "Nobody lives here. It has been fully surveyed.",
    };
    Ui *ui = screen->ui;
    astrography_panel(screen, id);
    globe_stage(screen, id);
    ui_panel_begin(ui, (UiBox){"government", .width = UI_FIXED(UI_PANEL_WIDE)});
    if (planet_get(screen->state, id)->holder.n) {
        build_government(screen, id);
    } else {
        ui_label(ui, UI_NAME, UI_PLAIN, "Unsettled");
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     knowledge[snapshot_scan(screen->teller.snapshot, id)]);
        build_orders(screen, id);
    }
    ui_end(ui);
}
