#include "screens/pages.h"
#include "screens/parts/words.h"

void page_forces(Screen *screen, ForceId id)
{
    ui_panel_begin(screen->ui, (UiBox){"forces", .width = UI_FIXED(UI_PANEL_WIDE)});
    page_title(screen, NULL, "Forces", id.n ? markup_row(screen, TABLE_FORCE, id.n) : NULL);
    ui_end(screen->ui);
}
