#include "screens/court/actions.h"

#include "prose/court/character.h"
#include "screens/parts/cards.h"
#include "screens/parts/orders.h"

static Options begin_actions(Screen *screen, CharacterId id)
{
    Options options = character_options(screen->teller, id);
    if (options.count)
        ui_heading(screen->ui, "%s",
                   MESSAGE(screen->arena, "Dealings with {character.bare}",
                           with_character(screen->teller, "character", id)));
    return options;
}

/* These come last, so that giving an order moves no other under the pointer. */
static void build_intents(Screen *screen, CharacterId id)
{
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (SAME(ORDER_ARGUMENT(intent, CharacterId), id))
            intent_card(screen, intent);
}

void character_actions(Screen *screen, CharacterId id)
{
    EACH(option, begin_actions(screen, id))
        offer_action(screen, option);
    build_intents(screen, id);
}

void character_action_buttons(Screen *screen, CharacterId id)
{
    Options options = begin_actions(screen, id);
    ui_row_begin(screen->ui, (UiBox){"actions", .gap = UI_SPACE_XS, .wrap = true});
    EACH(option, options)
        action_button(screen, option);
    ui_end(screen->ui);
    build_intents(screen, id);
}
