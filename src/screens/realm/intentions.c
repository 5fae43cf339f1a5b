#include "screens/realm/intentions.h"

#include "rules/court/action.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

void intentions_lines(Screen *screen, const Intentions *intentions)
{
    HouseId id = intentions->agenda.house;
    const House *house = house_get(screen->state, id);
    const Event *sign = house_latest_sign(screen->teller, id);
    phrase_line(screen, UI_BODY,
                SAME(intentions->agenda.target, screen->viewer) ? UI_BAD : UI_PLAIN,
                intentions_phrase(screen->teller, intentions), (EventId){0});
    if (sign)
        event_line(screen, sign, UI_CAPTION, true);
    Order order;
    if (!intentions->is_known && !house_is_played(house) &&
        act_with(screen->state, screen->viewer, house->head, CHANGE_INVESTIGATION, &order))
        order_button(
            screen,
            (UiButton){_("Find out"), .name = "spy", .kind = UI_BUTTON_LINK, .width = UI_FIT,
                       .tooltip =
                           _("Investigates its Head, and leaves agents who learn its plan.")},
            order);
}
