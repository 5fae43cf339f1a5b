#include "prose/order.h"
#include "rules/realm/strife.h"
#include "screens/court/dialogs.h"
#include "screens/parts/causes.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

static void build_side(Screen *screen, const char *role, HouseId house, const Strife *strife,
                       Fixed (*strength)(const State *state, const Strife *strife, Breakdown *why))
{
    Ui *ui = screen->ui;
    Breakdown why = {0};
    Fixed power = strength(screen->state, strife, &why);
    ui_card_begin(ui, (UiBox){role, .width = UI_SHARE(1)});
    heraldry_heading(
        screen, house, house_get(screen->state, house)->name.text,
        ui_format(ui, "%s with Power %s", role, figure_text(screen->arena, power, UNIT_CROWNS)));
    causes_rows(screen, &why, UNIT_CROWNS, MOOD_PLAIN);
    ui_end(ui);
    ARRAY_FREE(&why);
}

bool attack_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Order order = {screen->viewer, ORDER_ATTACK, {screen->desk->dialog_subject}};
    ui_dialog_begin(
        ui, (UiDialog){"attack", phrase_plain(screen->arena, order_phrase(screen->teller, &order)),
                       UI_PANEL_PAGE});
    Strife strife = attack_strife(screen->state, &order);
    if (!strife.foe.n)
        return true;

    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_START});
    build_side(screen, "Attacks", strife.house, &strife, strife_attack);
    build_side(screen, "Defends", house_sovereign(screen->state, strife.foe), &strife,
               strife_defence);
    ui_end(ui);

    Fixed odds = strife_odds(screen->state, &strife);
    UiTone tone = odds >= PERCENT(50) ? UI_GOOD : UI_BAD;
    ui_value_row(ui, "Your chance today", tone, "%s", figure_text(screen->arena, odds, UNIT_SHARE));
    ui_meter(ui, share_fraction(odds, FIXED_ONE), tone);
    ui_paragraph(ui, UI_BODY, UI_QUIET,
                 "It costs %s, and is fought after %s, in which either side may find allies. Every "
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
        screen->desk->dialog = DIALOG_ATTACK;
        screen->desk->dialog_subject = planet.n;
    }
}
