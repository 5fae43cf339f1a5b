#include "prose/order.h"
#include "prose/war/force.h"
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
    const Force *strongest = NULL;
    EACH(id, house_forces(screen->state, screen->viewer)) {
        const Force *force = force_get(screen->state, *id);
        if (!strongest || force_strength(force) > force_strength(strongest))
            strongest = force;
    }
    if (strongest)
        voyage_row(screen, ui_format(screen->ui, "Voyage of the %s", strongest->name.text),
                   force_voyager(strongest), body_get(screen->state, objective)->system);
}

static void build_siege_choice(Screen *screen)
{
    Ui *ui = screen->ui;
    const char *labels[Siege_COUNT], *tooltips[Siege_COUNT];
    EACH_CHOICE(Siege, siege) {
        labels[siege] = siege_name(siege);
        tooltips[siege] = siege_meaning(siege);
    }
    ui_heading(ui, "Once you hold its orbit");
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_segments(ui, (UiChoice){"siege", UI_LABELS(labels), .tooltips = tooltips},
                &screen->desk->siege);
    ui_text(ui, (UiText){"meaning", UI_CAPTION, UI_QUIET, .width = UI_SHARE(1), .wrap = true}, "%s",
            siege_meaning((Siege)screen->desk->siege));
    ui_end(ui);
}

bool attack_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Order order = {screen->viewer,
                   ORDER_ATTACK,
                   {screen->desk->dialog_subject},
                   .siege = (Siege)screen->desk->siege};
    ui_dialog_begin(
        ui, (UiDialog){"attack", phrase_plain(screen->arena, order_phrase(screen->teller, &order)),
                       UI_PANEL_PAGE});
    Strife strife = attack_strife(screen->state, &order);
    if (!strife.foe.n)
        return true;

    strife_sides(screen, &strife, true);
    odds_row(screen, "Your chance today", strife_odds(screen->state, &strife),
             "Of winning its orbit, from the ships and guns that each side can expect.");
    build_voyage(screen, order.planet);
    build_siege_choice(screen);
    ui_paragraph(ui, UI_BODY, UI_QUIET,
                 "It costs %s, and begins after %s, in which either side may find allies. Every "
                 "sovereign resents it. The winner is feared, and the loser no longer.",
                 price_text(screen->arena, order_price(screen->state, &order)),
                 figure_count(screen->arena,
                              content_for(screen->state, strife.foe)->court.ultimatum_months,
                              "month"));
    const char *objection = order_objection(screen, &order);
    if (objection)
        ui_paragraph(ui, UI_BODY, UI_BAD, "%s.", objection);

    ui_actions_begin(ui);
    bool done = ui_button(ui, (UiButton){"Cancel"});
    done |= order_button(screen, (UiButton){"Attack", .kind = UI_BUTTON_PRIMARY}, order);
    ui_end(ui);
    return done;
}

void attack_button(Screen *screen, PlanetId planet, UiButtonKind kind)
{
    Order order = {screen->viewer, ORDER_ATTACK, planet};
    if (attack_check(screen->state, &order).kind != REFUSAL_NOT_FOREIGN &&
        ui_button(screen->ui, (UiButton){"Attack", .kind = kind,
                                         .tooltip = "Shows both sides and the odds first."})) {
        desk_ask(screen->desk, DIALOG_ATTACK, planet.n);
        screen->desk->siege = SIEGE_INVASION;
    }
}
