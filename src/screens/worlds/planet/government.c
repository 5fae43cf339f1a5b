#include "prose/court/character.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/options.h"
#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/trouble.h"
#include "screens/parts/causes.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/audience.h"
#include "screens/worlds/planet/panels.h"

enum { REMEDIES_SHOWN = 3 };
enum {
    FIRST_COLUMN = UI_COLUMN_WIDE + UI_SPACE_S,
    SECOND_COLUMN = UI_COLUMN_MEDIUM + UI_SPACE_L,
    THIRD_COLUMN = UI_COLUMN_MEDIUM - UI_SPACE_S
};

static const char *markup_tenure(Screen *screen, HouseId holder)
{
    Teller teller = screen->teller;
    HouseId liege = house_get(screen->state, holder)->liege;
    Placeholder house = with_house(teller, "house", holder);
    if (!liege.n)
        return MARKUP(screen, "Held by {house}.", house);
    if (teller_is(teller, liege))
        return MARKUP(screen, "Held by {house}, in fealty to you.", house);
    return MARKUP(screen, "Held by {house}, in fealty to {liege}.", house,
                  with_house(teller, "liege", liege));
}

static void build_viceroy(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Planet *planet = planet_get(state, id);
    CharacterId viceroy = planet->viceroy;
    bool receives = planet_reach(state, screen->viewer, id) == REACH_DOMAIN;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    if (viceroy.n) {
        bool clicked = ui_row_begin(ui, (UiBox){"viceroy", .width = UI_GROW, .clickable = true,
                                                .tooltip = receives ? _("Hold an audience") : NULL})
                           .clicked;
        heraldry_heading(screen, character_get(state, viceroy)->house,
                         character_style(screen->arena, state, viceroy),
                         character_sketch(screen->arena, state, viceroy));
        ui_end(ui);
        if (clicked && receives) {
            desk_ask(screen->desk, DIALOG_AUDIENCE, id.n);
        } else if (clicked) {
            screen_follow(screen, (Link){TABLE_CHARACTER, viceroy.n});
        }
    } else {
        heraldry_heading(screen, planet->holder, _("No viceroy"),
                         _("The post waits for someone to be free"));
    }
    replace_button(screen, id, UI_BUTTON_LINK);
    ui_end(ui);
    if (!SAME(planet->holder, screen->viewer))
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", markup_tenure(screen, planet->holder));
}

static void build_remedies(Screen *screen, PlanetId id, Trouble trouble)
{
    Ui *ui = screen->ui;
    Options remedies = trouble_remedies(screen->teller, id, trouble);
    const char *structures = trouble_structures(screen->teller, id, trouble);
    ui_row_begin(
        ui, (UiBox){"remedies", .padding = {.top = UI_SPACE_XS}, .gap = UI_SPACE_S, .wrap = true});
    for (int i = 0; i < MIN(remedies.count, REMEDIES_SHOWN); i++)
        option_button(screen, &remedies.items[i]);
    if (trouble == TROUBLE_NEGLECT || trouble == TROUBLE_DISAFFECTION)
        visit_button(screen, id);
    ui_end(ui);
    if (!remedies.count && structures[0])
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     MESSAGE(screen->arena, "It would help if the viceroy built: {structures}.",
                             {"structures", structures}));
}

static void build_trouble(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Trouble trouble = planet_trouble(screen->state, id);
    TroubleReport report = trouble_report(screen->teller, id, trouble);
    UiSurface surface = UI_SURFACE_CARD;
    if (trouble)
        surface.border = ui_fade(UI_COLOR_BAD, 0.5F);
    ui_card_begin(ui, (UiBox){"trouble", .surface = surface});
    const char *verdict = trouble ? MESSAGE(screen->arena, "Main problem: {trouble}.",
                                            {"trouble", trouble_name(trouble)})
                                  : _("All is well.");
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "{strong|%s} %s%s",
                 ui_toned(ui, trouble ? UI_BAD : UI_GOOD, verdict),
                 markup_phrase(screen, report.cause), markup_why(screen, report.event));
    const char *if_ignored =
        trouble ? MESSAGE(screen->arena, "If ignored: {outcome}.", {"outcome", report.if_ignored})
                : NULL;
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 SENTENCES(screen->arena, viceroy_doing(screen->teller, id, trouble), if_ignored));
    if (trouble && planet_reach(screen->state, screen->viewer, id) == REACH_DOMAIN)
        build_remedies(screen, id, trouble);
    ui_end(ui);
}

static void build_loan(Screen *screen, const Edict *edict, Tier tier)
{
    const char *label = SAME(edict->source, edict->lender[tier])
                            ? edict_kind_get(screen->state->content, edict->kind)->name
                            : MESSAGE(screen->arena, "Lent to {planet}",
                                      with_planet(screen->teller, "planet", edict->source));
    /* Translators: an edict holds so much of a world's ADM. */
    ui_value_row(screen->ui, label, UI_PLAIN, "%s",
                 MESSAGE(screen->arena, "holds {adm}", with_number("adm", edict->lent[tier])));
}

static void explain_adm(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Government *government = &content_for(screen->state, screen->viewer)->government;
    if (!ui_tooltip_begin(ui))
        return;
    causes_list(screen, STAT_ADM, id.n);
    ui_divider(ui);
    EACH(edict, edict_all(screen->state))
        EACH_CHOICE(Tier, tier)
            if (SAME(edict->lender[tier], id) && edict->lent[tier])
                build_loan(screen, edict, tier);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s %s", stat_meaning(STAT_ADM),
                 MESSAGE(arena,
                         "What it lacks is borrowed: from its system at {system_rate} for one, its "
                         "province at {province_rate}, and your capital at {capital_rate}.",
                         {"system_rate",
                          figure_text(arena, loan_rate(government, TIER_SYSTEM), UNIT_NUMBER)},
                         {"province_rate",
                          figure_text(arena, loan_rate(government, TIER_PROVINCE), UNIT_NUMBER)},
                         {"capital_rate",
                          figure_text(arena, loan_rate(government, TIER_CAPITAL), UNIT_NUMBER)}));
    ui_tooltip_end(ui);
}

static void figures_begin(Ui *ui)
{
    ui_row_begin(ui,
                 (UiBox){.padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_S, .wrap = true});
}

/* The rows of figures line up, unless a caption needs more than its column. */
static UiSize figure_column(float pitch)
{
    return UI_FIT_BETWEEN(pitch - UI_SPACE_S, 0);
}

static void build_politics(Screen *screen, PlanetId id, bool inside)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Planet *planet = planet_get(screen->state, id);
    const Colony *colony = colony_at(screen->state, id);
    const People *people = &content_at(screen->state, id)->people;
    figures_begin(ui);
    ui_stat(ui, (UiStat){_("Popular support"), figure_text(arena, planet->support, UNIT_SHARE),
                         trend_note(screen, planet->support_change, UNIT_SHARE),
                         .note_tone = ui_tone_of_change(planet->support_change), .large = true,
                         .width = figure_column(FIRST_COLUMN)});
    causes_tooltip(screen, STAT_SUPPORT_TARGET, id.n, NULL);
    if (inside) {
        ui_stat(ui, (UiStat){_("Unrest"), figure_text(arena, colony->unrest, UNIT_SHARE),
                             trend_note(screen, colony->unrest_change, UNIT_SHARE),
                             .note_tone = ui_tone_of_change(-colony->unrest_change), .large = true,
                             .width = figure_column(SECOND_COLUMN)});
        causes_tooltip(screen, STAT_UNREST_TARGET, id.n,
                       MESSAGE(arena,
                               "Unrest cuts all output. Above {riots} there are riots, and above "
                               "{rising} the world may change hands.",
                               {"riots", figure_text(arena, people->riots_above, UNIT_SHARE)},
                               {"rising", figure_text(arena, people->rising_above, UNIT_SHARE)}));
        ui_stat(ui,
                (UiStat){_("Free ADM"),
                         ui_format(ui, "%d", planet_adm_free(screen->state, screen->viewer, id)),
                         ui_format(ui, "/ %d", planet_adm_total(screen->state, id)), .large = true,
                         .width = figure_column(THIRD_COLUMN)});
        explain_adm(screen, id);
    } else {
        ui_stat(ui, (UiStat){_("Population"), figure_people(arena, planet->population),
                             .large = true, .width = figure_column(SECOND_COLUMN + THIRD_COLUMN)});
    }
    ui_stat(ui, (UiStat){_("Development"), ui_format(ui, "%d", planet->development),
                         ui_format(ui, "/ %d", planet->development_cap), .large = true});
    causes_tooltip(screen, STAT_DEVELOPMENT_CAP, id.n, NULL);
    ui_end(ui);
}

/* NULL unless the viceroy may ignore the viewer. */
static const char *defiance_note(const Screen *screen, PlanetId id)
{
    CharacterId viceroy = planet_get(screen->state, id)->viceroy;
    if (edict_defiance_chance(screen->state, screen->viewer, id) <= 0)
        return NULL;
    return character_get(screen->state, viceroy)->woman ? C_("woman", "defiant")
                                                        : C_("man", "defiant");
}

static void build_standing(Screen *screen, PlanetId id, bool inside)
{
    static const char *const capitals[] = {
        [CAPITAL_OF_PROVINCE] = NC_("kind of capital", "Provincial"),
        [CAPITAL_OF_HOUSE] = NC_("kind of capital", "Of a House")};
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    CapitalRank capital = planet_capital_rank(screen->state, id);
    figures_begin(ui);
    ui_stat(ui, (UiStat){_("Viceroy\u2019s support"),
                         figure_text(screen->arena, colony->viceroy_support, UNIT_SHARE),
                         defiance_note(screen, id), .note_tone = UI_BAD,
                         .width = figure_column(FIRST_COLUMN)});
    causes_tooltip(screen, STAT_VICEROY_SUPPORT_TARGET, id.n, NULL);
    if (inside) {
        ui_stat(ui, (UiStat){_("Desirability"), stat_text(screen, STAT_DESIRABILITY, id.n),
                             .width = figure_column(SECOND_COLUMN)});
        causes_tooltip(screen, STAT_DESIRABILITY, id.n, NULL);
        ui_stat(ui, (UiStat){_("Crowns"), figure_text(screen->arena, colony->treasury, UNIT_CROWNS),
                             .width = figure_column(THIRD_COLUMN)});
        ledger_tooltip(screen, _("Its treasury last month"), colony->ledger);
    }
    ui_stat(ui, (UiStat){C_("of a province", "Capital"),
                         capital ? _(capitals[capital])
                                 : planet_get(screen->state, colony->province)->name.text});
    ui_tooltip(ui, "%s",
               capital
                   ? _("A provincial capital has more ADM, and lends it to the worlds under it.")
                   : _("The capital of its province, which takes dues from it and lends it ADM."));
    ui_end(ui);
}

static void build_census(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    int64_t population = planet_get(screen->state, id)->population;
    int64_t change = colony->born - colony->died + colony->arrived - colony->departed;
    int64_t spare = colony->safe_population - population;
    ui_row_begin(ui, (UiBox){"census", .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_L});
    ui_stat(ui, (UiStat){_("Population"), figure_people(screen->arena, population),
                         trend_note(screen, millions(change), UNIT_NUMBER),
                         .note_tone = ui_tone_of_change(change)});
    ui_stat(ui, (UiStat){spare < 0 ? _("Short of room") : _("Room to spare"),
                         figure_people(screen->arena, llabs(spare)),
                         .tone = spare < 0 ? UI_BAD : UI_PLAIN});
    trend_line(screen, id, TREND_POPULATION);
    ui_end(ui);
    if (ui_tooltip_begin(ui)) {
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s", _("Last month\u2019s census"));
        census_rows(screen, id);
        ui_tooltip_end(ui);
    }
}

static void build_settled(Screen *screen, PlanetId id)
{
    bool inside = teller_sees_affairs(screen->teller, id);
    build_viceroy(screen, id);
    Order contest = ORDER(screen->viewer, contest, .planet = id, .right = RIGHT_OFFICE);
    if (!order_check_unpriced(screen->state, &contest).kind)
        offer_plain_order(screen, _("Claim the viceroyalty"), contest);
    if (inside)
        build_trouble(screen, id);
    build_politics(screen, id, inside);
    build_standing(screen, id, inside);
    if (inside)
        build_census(screen, id);
    else
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                     _("It lies outside your domain. Its affairs are closed to you, unless you "
                       "place agents there."));
}

static void build_unsettled(Screen *screen, PlanetId id)
{
    static const char *const knowledge[Scan_COUNT] = {
        [SCAN_SEEN] = N_("Nobody lives here. A survey would tell whether anyone could."),
        [SCAN_ATMOSPHERE] =
            N_("Nobody lives here. Its air and surface are known, but not what lies beneath."),
        [SCAN_GEOLOGY] = N_("Nobody lives here. It has been fully surveyed."),
    };
    const Find *mystery = planet_mystery(screen->state, id);
    bool is_peopled = mystery && mystery->people;
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", is_peopled ? _("Unclaimed") : _("Unsettled"));
    ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                 is_peopled ? _("No House holds it, but it is not empty.")
                            : _(knowledge[snapshot_scan(screen->teller.snapshot, id)]));
    find_card(screen, id);
    Phrase race = race_phrase(screen->teller, id);
    if (race.count)
        phrase_line(screen, UI_BODY, UI_BAD, race, (EventId){0});
    if (!is_peopled)
        venture_section(screen, id);
    causes_stat_row(screen, STAT_DEVELOPMENT_CAP, id.n);
}

void government_panel(Screen *screen, PlanetId id)
{
    ui_panel_begin(screen->ui, (UiBox){"government", .width = UI_FIXED(UI_PANEL_WIDE)});
    if (planet_get(screen->state, id)->holder.n)
        build_settled(screen, id);
    else
        build_unsettled(screen, id);
    edicts_section(screen, id);
    ui_end(screen->ui);
}
