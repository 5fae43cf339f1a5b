#include "screens/realm/actions.h"

#include "rules/realm/character.h"
#include "screens/parts/cards.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

void character_actions(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Character *character = character_get(state, id);
    const Content *content = content_for(state, screen->viewer);
    if (!character->alive || !SAME(house_get(state, character->house)->liege, screen->viewer))
        return;

    ui_heading(ui, "An audience with %s", character->name.text);
    EACH(intent, house_intents(state, screen->viewer))
        if (SAME(intent->character, id))
            intent_card(screen, intent);
    EACH_DEF(ActionId, kind, content, DEF_ACTION) {
        const Action *action = action_get(content, kind);
        Order order = {screen->viewer, ORDER_ACT, .character = id, .action = kind};
        const char *terms =
            ui_format(ui, "Loyalty %s",
                      figure_change(screen->arena, act_loyalty_gain(state, &order), UNIT_SHARE));
        if (action->prestige)
            terms = ui_format(ui, "%s \u00B7 prestige %s", terms,
                              figure_change(screen->arena, action->prestige, UNIT_NUMBER));
        if (action->crowns)
            terms = ui_format(ui, "%s \u00B7 %s", terms,
                              figure_count(screen->arena, fixed_round(action->crowns), "crown"));
        offer_order(screen,
                    (Offer){action->name, terms,
                            ui_format(ui, "%s It fades, and counts for less when repeated.",
                                      action->description),
                            .verb = "Do it"},
                    order);
    }
}
