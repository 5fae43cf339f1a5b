#include "screens/pages.h"
#include "screens/parts/words.h"

void page_battle(Screen *screen, BattleId id)
{
    ui_panel_begin(screen->ui, (UiBox){"battle", .width = UI_FIXED(UI_PANEL_WIDE)});
    page_title(screen, NULL, "Battles",
               id.n ? figure_date(screen->arena, battle_get(screen->state, id)->month) : NULL);
    ui_end(screen->ui);
}
