#include "screens/pages.h"
#include "screens/parts/words.h"

void page_engineering(Screen *screen, ShipDesignId id)
{
    ui_panel_begin(screen->ui, (UiBox){"engineering", .width = UI_FIXED(UI_PANEL_WIDE)});
    page_title(screen, NULL, "Engineering",
               id.n ? ui_escape(screen->ui, ship_design_get(screen->state->content, id)->name)
                    : NULL);
    ui_end(screen->ui);
}
