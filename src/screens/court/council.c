#include "prose/court/character.h"
#include "prose/court/intrigue.h"
#include "prose/orders/order.h"
#include "prose/realm/bond.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/names.h"
#include "screens/court/dialogs.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/roster.h"
#include "screens/parts/words.h"

static void build_title(Screen *screen, const char *title, const char *below)
{
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_START});
    page_title(screen, NULL, title, NULL);
    court_switch(screen);
    ui_end(screen->ui);
    ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s", below);
}

void page_court(Screen *screen)
{
    ui_panel_begin(screen->ui,
                   (UiBox){"list", .width = UI_GROW_BETWEEN(0, UI_PANEL_PAGE + UI_PANEL_WIDE)});
    build_title(screen, _("Court"), _("Everyone who answers to you. You act only through them."));
    CharacterId chosen = roster_table(screen, ROSTER_COURT).clicked;
    ui_end(screen->ui);
    if (chosen.n)
        screen_follow(screen, (Link){TABLE_CHARACTER, chosen.n});
}

/* Whoever is chosen, only these can stand in the way. */
static const char *entrust_objection(Screen *screen, const Order *option)
{
    if (screen->inspection)
        return ONLY_LOOKING;
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_ENTRUST && SAME(intent->entrust.planet, option->entrust.planet) &&
            (option->entrust.planet.n || SAME(intent->entrust.mandate, option->entrust.mandate)))
            return _("You have named someone this month");
    return order_price(screen->state, option).points >
                   house_get(screen->state, screen->viewer)->points
               ? _("You have too few action points left")
               : NULL;
}

static void entrust_button(Screen *screen, UiButton button, const Order *option)
{
    button.name = "entrust";
    button.key = (uint64_t)option->entrust.mandate.n;
    button.disabled = entrust_objection(screen, option);
    if (!ui_button(screen->ui, button))
        return;
    desk_ask(screen->desk, DIALOG_ENTRUST, option->entrust.planet.n);
    screen->desk->mandate = option->entrust.mandate;
}

static const Mandate *mandate_of(const Screen *screen, MandateId id)
{
    return mandate_get(content_for(screen->state, screen->viewer), id);
}

/* Opens a card, and a row in it that shows its label, and the officer or else `vacancy`. */
static void office_begin(Screen *screen, UiBox card, CharacterId officer, const char *vacancy)
{
    Ui *ui = screen->ui;
    card.surface = UI_SURFACE_CARD;
    card.surface.dashed = !officer.n;
    ui_card_begin(ui, card);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    if (officer.n)
        portrait(screen, officer, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s", card.label);
    if (officer.n) {
        Fixed opinion = character_opinion(screen->state, officer, screen->viewer, NULL);
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                     MARKUP(screen, "{title} {character}",
                            {"title", character_title(screen->state, officer)},
                            with_character(screen->teller, "character", officer)));
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
                     ui_toned(ui, tone_of_mood(opinion_mood(opinion)), opinion_name(opinion)),
                     MARKUP(screen, "Power {power}",
                            {"power", stat_text(screen, STAT_INFLUENCE, officer.n)}));
    } else if (vacancy) {
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", vacancy);
    }
    ui_end(ui);
}

static void build_minister(Screen *screen, const Order *option)
{
    const Mandate *mandate = mandate_of(screen, option->entrust.mandate);
    CharacterId officer = house_officer(screen->state, screen->viewer, option->entrust.mandate,
                                        option->entrust.planet);
    office_begin(screen,
                 (UiBox){"minister", (uint64_t)option->entrust.mandate.n, .label = mandate->name},
                 officer, mandate->description);
    entrust_button(
        screen,
        (UiButton){officer.n ? _("Replace") : _("Entrust"), .tooltip = mandate->description},
        option);
    ui_end(screen->ui);
    ui_end(screen->ui);
}

/* A province has one governor, who has one of the mandates. */
static void build_governor(Screen *screen, Options options, const Order *first)
{
    Ui *ui = screen->ui;
    CharacterId officer =
        house_officer(screen->state, screen->viewer, first->entrust.mandate, first->entrust.planet);
    office_begin(
        screen,
        (UiBox){"governor", (uint64_t)first->entrust.planet.n,
                .label = MESSAGE(screen->arena, "Province of {planet}",
                                 with_planet(screen->teller, "planet", first->entrust.planet))},
        officer, NULL);
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .wrap = true});
    EACH(option, options) {
        const Mandate *mandate = mandate_of(screen, option->entrust.mandate);
        bool held = officer.n &&
                    SAME(character_get(screen->state, officer)->mandate, option->entrust.mandate);
        if (SAME(option->entrust.planet, first->entrust.planet))
            entrust_button(screen,
                           (UiButton){mandate->name, .icon = held ? UI_ICON_CHECK : UI_ICON_NONE,
                                      .tooltip = mandate->description},
                           option);
    }
    ui_end(ui);
    ui_end(ui);
}

static void build_ministers(Screen *screen, Options options)
{
    ui_panel_begin(screen->ui, (UiBox){"ministers", .width = UI_FIXED(UI_PANEL_WIDE)});
    build_title(screen, _("Council"),
                _("An officer gives orders in your name for no action points, spends your crowns, "
                  "and grows in Power."));
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_ENTRUST)
            intent_card(screen, intent);
    ui_heading(screen->ui, "%s", _("Ministers"));
    EACH(option, options)
        if (!option->entrust.planet.n)
            build_minister(screen, option);
    ui_end(screen->ui);
}

static void build_governors(Screen *screen, Options options)
{
    PlanetId capital = {0};
    ui_panel_begin(screen->ui, (UiBox){"governors", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_heading(screen->ui, "%s", _("Governors"));
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 _("Choose a province\u2019s mandate, and then who is to hold it."));
    EACH(option, options)
        if (option->entrust.planet.n && !SAME(option->entrust.planet, capital)) {
            capital = option->entrust.planet;
            build_governor(screen, options, option);
        }
    if (!capital.n)
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                     _("You hold the capital of no province, and so can name no governor."));
    ui_end(screen->ui);
}

static void note_if_none(Screen *screen, int count, const char *note)
{
    if (!count)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", note);
}

static void build_obligations(Screen *screen)
{
    const State *state = screen->state;
    int count = 0;
    ui_heading(screen->ui, "%s", _("Promises"));
    EACH(promise, promise_all(state))
        if (SAME(promise->house, screen->viewer) || SAME(promise->other, screen->viewer)) {
            phrase_line(screen, UI_BODY, UI_PLAIN, promise_phrase(screen->teller, promise),
                        promise->cause);
            count++;
        }
    note_if_none(screen, count, _("None. A promise buys loyalty now, and is paid for later."));

    count = 0;
    ui_heading(screen->ui, "%s", _("Prisoners"));
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER))
        if (SAME(character_get(state, id)->jailer, screen->viewer)) {
            ui_row_begin(screen->ui, (UiBox){"prisoner", (uint64_t)id.n, .gap = UI_SPACE_S});
            portrait(screen, id, UI_PICTURE_LARGE);
            ui_text(screen->ui, (UiText){.markup = true}, "%s",
                    markup_row(screen, TABLE_CHARACTER, id.n));
            ui_end(screen->ui);
            count++;
        }
    note_if_none(screen, count, _("None. With evidence, an arrest angers no other vassal."));
}

static void build_secrets(Screen *screen)
{
    Ui *ui = screen->ui;
    int32_t viewer = screen->viewer.n;
    EvidenceSpan proofs = evidence_between(screen->state, viewer, viewer);
    DossierSpan dossiers = dossier_between(screen->state, viewer, viewer);
    const Secret *plot = house_own_plot(screen->state, screen->viewer);

    int cases = 0;
    ui_heading(ui, "%s", _("Evidence"));
    EACH(evidence, proofs)
        if (!SAME(evidence->character, house_get(screen->state, screen->viewer)->head)) {
            phrase_line(screen, UI_BODY, UI_PLAIN, evidence_phrase(screen->teller, evidence),
                        evidence->cause);
            cases++;
        }
    note_if_none(screen, cases, _("None. Have someone looked into, from their page."));

    ui_heading(ui, "%s", _("Intel"));
    EACH(dossier, dossiers) {
        ui_column_begin(ui, (UiBox){"dossier", (uint64_t)dossier->target.n});
        ui_rich_value_row(ui, markup_row(screen, TABLE_HOUSE, dossier->target.n), UI_PLAIN, "%s",
                          figure_text(screen->arena, dossier->intel, UNIT_SHARE));
        ui_end(ui);
    }
    note_if_none(screen, dossiers.count,
                 _("None. Looking into one person leaves agents in their House for a time."));

    if (plot) {
        ui_heading(ui, "%s", _("Your plot"));
        phrase_line(screen, UI_BODY, UI_PLAIN, plot_phrase(screen->teller, plot), (EventId){0});
    }
}

void page_council(Screen *screen)
{
    Options options = mandate_options(screen->teller);
    build_ministers(screen, options);
    build_governors(screen, options);
    ui_panel_begin(screen->ui, (UiBox){"secrets", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    build_secrets(screen);
    build_obligations(screen);
    ui_end(screen->ui);
    if (screen_is_wide(screen))
        globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}

bool entrust_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Order order = ORDER(screen->viewer, entrust, .mandate = screen->desk->mandate,
                        .planet = {screen->desk->dialog_subject});
    const Mandate *mandate = mandate_of(screen, order.entrust.mandate);
    ui_dialog_begin(ui, (UiDialog){"entrust", mandate->name, UI_PANEL_PAGE});
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s %s", mandate->description,
                 MESSAGE(screen->arena, "Choosing someone costs {price}.",
                         {"price", price_text(screen->arena, order_price(screen->state, &order))}));
    order.entrust.character = roster_table(screen, ROSTER_OFFICERS).clicked;
    bool chosen = order.entrust.character.n && !order_objection(screen, &order);
    if (chosen)
        *screen->request = (Request){REQUEST_ORDER, order};

    ui_actions_begin(ui);
    bool cancelled = ui_button(ui, (UiButton){_("Cancel"), .name = "cancel"});
    ui_end(ui);
    return chosen || cancelled;
}
