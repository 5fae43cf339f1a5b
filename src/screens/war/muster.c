#include "screens/war/forces.h"

#include "prose/realm/reign.h"
#include "rules/realm/gale.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

enum { LEVIES_SHOWN = 30, LEVY_STEP = 15 };

void offer_last_gale(Screen *screen)
{
    if (gale_all_passed(screen->state))
        return;
    int months = content_for(screen->state, screen->viewer)->piracy.calling_months;
    offer_order(
        screen,
        (Proposal){_("Call the last Gale"),
                   MESSAGE(screen->arena,
                           PLURAL("It begins in {count} month", "It begins in {count} months"),
                           with_count(months)),
                   _("The deciding Diet follows the last Gale. Call it early if you have the votes "
                     "now, and the ships to meet its host."),
                   .verb = C_("a Gale", "Call")},
        ORDER(screen->viewer, call, ));
}

static void build_gale(Screen *screen)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    HouseId sovereign = house_sovereign(state, screen->viewer);
    GaleSeason season = gale_season(state, state_game(state)->month);
    Fixed muster = house_muster(state, sovereign, NULL);
    if (season.gale.n)
        ui_heading(ui, "%s \u00B7 %s", gale_get(state->content, season.gale)->name,
                   figure_date(arena, season.start));
    ui_value_row(
        ui, SAME(sovereign, screen->viewer) ? _("Your muster") : _("Your sovereign\u2019s muster"),
        UI_PLAIN, "%s", figure_text(arena, muster, UNIT_CROWNS));
    causes_tooltip(screen, STAT_MUSTER, sovereign.n, NULL);
    if (!season.gale.n)
        return;
    Fixed host = gale_host(state, season.gale, sovereign);
    ui_value_row(ui, _("The pirate host"), UI_PLAIN, "%s", figure_text(arena, host, UNIT_CROWNS));
    ui_tooltip(
        ui, "%s",
        MESSAGE(
            arena,
            PLURAL(
                "{strength} for each world of the realm within {count} light year of its capital, "
                "\u00D7 {factor} for this Gale. Each of the first twenty years adds {share}.",
                "{strength} for each world of the realm within {count} light years of its capital, "
                "\u00D7 {factor} for this Gale. Each of the first twenty years adds {share}."),
            {"strength", figure_text(arena, state->content->piracy.host_per_world, UNIT_NUMBER)},
            with_figure(arena, content_for(state, sovereign)->war.muster_reach, UNIT_CROWNS),
            {"factor",
             figure_text(arena, gale_get(state->content, season.gale)->host, UNIT_NUMBER)},
            {"share", figure_text(arena, state->content->piracy.host_growth, UNIT_SHARE)}));
    odds_row(screen, _("Chance to beat it"), FIXED_ONE - strength_odds(host, muster),
             _("From the two strengths as they are today. If the host wins, it sacks worlds."));
    offer_last_gale(screen);
}

static void explain_levy(Screen *screen, const Summons *call)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, call->house);
    EACH(id, house_forces(screen->state, call->house))
        force_line(screen, *id, true);
    ui_value_row(ui, _("Owed by its oath"), UI_PLAIN, "%s",
                 figure_text(arena, call->share, UNIT_SHARE));
    Fixed own = content_for(screen->state, call->house)->court.levies[house->stance];
    ui_value_row(
        ui, stance_name(house->stance), UI_PLAIN, "%s",
        MESSAGE(arena, "{chance} likely to come", {"chance", figure_text(arena, own, UNIT_SHARE)}));
    if (own != call->chance)
        ui_value_row(ui, _("Its liege passes on the call"), UI_BAD, "%s",
                     figure_text(arena, fixed_div(call->chance, own), UNIT_SHARE));
}

static void build_levy(Screen *screen, const Summons *call)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, call->house);
    Fixed strength = house_fleet_strength(screen->state, call->house);
    ui_row_begin(ui,
                 (UiBox){"levy", (uint64_t)call->house.n, .padding = UI_PAD_XY(0, UI_SPACE_HAIR),
                         .gap = UI_SPACE_S, .label = house->name.text});
    heraldry_shield(screen, call->house, UI_PICTURE_MEDIUM);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_text(ui, (UiText){.markup = true}, "%s", markup_row(screen, TABLE_HOUSE, call->house.n));
    ui_text(ui, (UiText){"owed", UI_CAPTION, UI_QUIET}, "%s",
            strength ? MESSAGE(arena, "Owes {owed} of its strength of {strength}",
                               {"owed",
                                figure_text(arena, fixed_mul(strength, call->share), UNIT_CROWNS)},
                               {"strength", figure_text(arena, strength, UNIT_CROWNS)})
                     : _("Has no ships"));
    if (ui_tooltip_begin(ui)) {
        explain_levy(screen, call);
        ui_tooltip_end(ui);
    }
    ui_end(ui);
    ui_text(ui, (UiText){"chance", .tone = call->chance >= PERCENT(50) ? UI_GOOD : UI_BAD}, "%s",
            MESSAGE(arena, "{chance} likely",
                    {"chance", figure_text(arena, call->chance, UNIT_SHARE)}));
    if (ui_tooltip_begin(ui)) {
        explain_levy(screen, call);
        ui_tooltip_end(ui);
    }
    const char *objection =
        SAME(house->liege, screen->viewer) ? NULL : _("Its oath is to another House");
    if (ui_button(
            ui,
            (UiButton){
                C_("verb", "Bargain"), .name = "bargain", .disabled = objection,
                .tooltip =
                    _("Opens an offer that asks for a greater levy. Spoils or land may win it.")}))
        offer_draft(screen, call->house,
                    (Clause){.kind = CLAUSE_LEVY,
                             .asked = true,
                             .share = MIN(house->levy + PERCENT(LEVY_STEP), FIXED_ONE)});
    ui_end(ui);
}

void muster_tab(Screen *screen)
{
    Ui *ui = screen->ui;
    build_gale(screen);
    Summonses calls = {0};
    muster_calls(&calls, screen->state, screen->viewer);
    ui_heading(ui, "%s", _("Your vassals\u2019 levies"));
    int count = 0;
    EACH(call, calls)
        if (call->as == TERM_LEVIES && count++ < LEVIES_SHOWN)
            build_levy(screen, call);
    ARRAY_FREE(&calls);
    int absent = house_jurisdiction(screen->state, screen->viewer).count - 1 - count;
    more_line(screen, count - LEVIES_SHOWN);
    if (absent)
        ui_paragraph(
            ui, UI_CAPTION, UI_QUIET, "%s",
            MESSAGE(screen->arena,
                    PLURAL("{count} House cannot be called, being too far from your capital.",
                           "{count} Houses cannot be called, being too far from your capital."),
                    with_count(absent)));
    else if (!count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("No House is sworn to you. An offer may win one\u2019s fealty."));
}
