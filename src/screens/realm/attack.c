#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "prose/realm/feud.h"
#include "prose/war/force.h"
#include "rules/realm/claim.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "screens/court/dialogs.h"
#include "screens/parts/forces.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/war/forces.h"

/* That of the viewer's strongest Force. */
static void build_voyage(Screen *screen, PlanetId objective)
{
    const State *state = screen->state;
    ForceId strongest = {0};
    EACH(id, house_forces(state, screen->viewer))
        if (!strongest.n ||
            force_strength(force_get(state, *id)) > force_strength(force_get(state, strongest)))
            strongest = *id;
    if (strongest.n)
        voyage_row(screen,
                   MESSAGE(screen->arena, "Voyage of the {force}",
                           with_force(screen->teller, "force", strongest)),
                   force_voyager(force_get(state, strongest)), body_get(state, objective)->system);
}

static void build_siege_choice(Screen *screen)
{
    Ui *ui = screen->ui;
    const char *labels[Siege_COUNT], *tooltips[Siege_COUNT];
    EACH_CHOICE(Siege, siege) {
        labels[siege] = siege_name(siege);
        tooltips[siege] = siege_meaning(siege);
    }
    ui_heading(ui, "%s", _("Once you hold its orbit"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_segments(ui, (UiChoice){"siege", UI_LABELS(labels), .tooltips = tooltips},
                &screen->desk->siege);
    ui_text(ui, (UiText){"meaning", UI_CAPTION, UI_QUIET, .width = UI_SHARE(1), .wrap = true}, "%s",
            siege_meaning((Siege)screen->desk->siege));
    ui_end(ui);
}

/* Those that the world's holder could not be fought for at all are disabled. */
static void build_prize_choice(Screen *screen, Order order)
{
    const char *labels[Prize_COUNT] = {[PRIZE_WORLD] = _("This world"),
                                       [PRIZE_PROVINCE] = _("Its province"),
                                       [PRIZE_OATH] = _("Its holder\u2019s oath"),
                                       [PRIZE_THRONE] = _("The throne")};
    const char *reasons[Prize_COUNT] = {0};
    EACH_CHOICE(Prize, prize) {
        order.attack.prize = prize;
        Refusal refusal = order_check_unpriced(screen->state, &order);
        if (prize != PRIZE_WORLD &&
            (refusal.kind == REFUSAL_NOT_FOREIGN || refusal.kind == REFUSAL_VASSALS_WAR))
            reasons[prize] =
                phrase_plain(screen->arena, refusal_phrase(screen->teller, &order, refusal));
    }
    ui_segments(screen->ui, (UiChoice){"prize", UI_LABELS(labels), .reasons = reasons},
                &screen->desk->prize);
}

/* A claim gives a later war its cause. */
static void build_claim(Screen *screen, const Strife *strife)
{
    PlanetId objective = strife_objective(screen->state, strife);
    const Claim *claim = claim_to(screen->state, screen->viewer, RIGHT_WORLD, objective);
    if (claim)
        phrase_line(screen, UI_BODY, UI_PLAIN, claim_outlook(screen->teller, claim), (EventId){0});
    else if (!strife->just && objective.n)
        offer_plain_order(screen, _("Lay a claim first"),
                          ORDER(screen->viewer, contest, .planet = objective));
}

bool attack_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Order order = ORDER(screen->viewer, attack, .planet = {screen->desk->dialog_subject},
                        .prize = (Prize)screen->desk->prize, .siege = (Siege)screen->desk->siege);
    ui_dialog_begin(
        ui, (UiDialog){"attack", phrase_plain(screen->arena, order_phrase(screen->teller, &order)),
                       UI_PANEL_PAGE});
    Strife strife = attack_strife(screen->state, &order);
    if (!strife.foe.n)
        return true;

    build_prize_choice(screen, order);
    strife_sides(screen, &strife, true);
    odds_row(screen, _("Your chance today"), strife_odds(screen->state, &strife),
             _("Of winning its orbit, from the ships and guns that each side can expect."));
    if (strife_objective(screen->state, &strife).n)
        build_voyage(screen, strife_objective(screen->state, &strife));
    build_claim(screen, &strife);
    build_siege_choice(screen);
    ui_paragraph(
        ui, UI_BODY, UI_QUIET, "%s %s",
        MESSAGE(screen->arena,
                PLURAL("It costs {price}, and begins after {count} month, in which either side may "
                       "find allies.",
                       "It costs {price}, and begins after {count} months, in which either side "
                       "may find allies."),
                {"price", price_text(screen->arena, order_price(screen->state, &order))},
                with_count(content_for(screen->state, strife.foe)->court.ultimatum_months)),
        strife.just
            ? _("You have cause, so your vassals bring most of their levies, and few resent it.")
            : _("You have no cause, so your vassals bring few ships, and they and your neighbours "
                "resent it."));
    const char *objection = order_objection(screen, &order);
    if (objection)
        ui_paragraph(ui, UI_BODY, UI_BAD, "%s", as_sentence(screen, objection));

    ui_actions_begin(ui);
    bool done = ui_button(ui, (UiButton){_("Cancel"), .name = "cancel"});
    done |= order_button(
        screen, (UiButton){C_("verb", "Attack"), .name = "confirm", .kind = UI_BUTTON_PRIMARY},
        order);
    ui_end(ui);
    return done;
}

void attack_button(Screen *screen, PlanetId planet, UiButtonKind kind)
{
    Order order = ORDER(screen->viewer, attack, .planet = planet);
    RefusalKind refusal = order_check_unpriced(screen->state, &order).kind;
    bool at_peace_below =
        refusal == REFUSAL_NO_GROUNDS &&
        house_commands(screen->state, screen->viewer, planet_get(screen->state, planet)->holder);
    if (refusal != REFUSAL_NOT_FOREIGN && !at_peace_below &&
        ui_button(screen->ui, (UiButton){C_("verb", "Attack"), .name = "attack", .kind = kind,
                                         .tooltip = _("Shows both sides and the odds first.")})) {
        desk_ask(screen->desk, DIALOG_ATTACK, planet.n);
        screen->desk->siege = SIEGE_INVASION;
        screen->desk->prize = PRIZE_WORLD;
    }
}
