#include "screens/parts/heading.h"

#include <string.h>

void page_title(Screen *screen, const char *above, const char *title, const char *below)
{
    Ui *ui = screen->ui;
    ui_column_begin(ui, (UiBox){"title", .width = UI_GROW});
    if (above)
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", above);
    ui_text(ui, (UiText){"name", UI_TITLE}, "%s", title);
    if (below)
        ui_rich_text(ui, UI_BODY, UI_QUIET, "%s", below);
    ui_end(ui);
}

static void build_switch(Screen *screen, UiChoice choice, const PageKind *pages)
{
    int shown = choice.count - 1;
    while (shown && pages[shown] != desk_page(screen->desk).kind)
        shown--;
    if (ui_segments(screen->ui, choice, &shown))
        desk_open(screen->desk, (Page){pages[shown]});
}

void houses_switch(Screen *screen)
{
    const char *labels[] = {C_("rows and columns", "Table"), _("Fealty tree"), _("Factions")};
    static const PageKind pages[] = {PAGE_HOUSES, PAGE_FEALTY, PAGE_LEAGUE};
    build_switch(screen, (UiChoice){"view", UI_LABELS(labels)}, pages);
}

void court_switch(Screen *screen)
{
    const char *labels[] = {C_("courtiers", "People"), _("Council")};
    static const PageKind pages[] = {PAGE_COURT, PAGE_COUNCIL};
    build_switch(screen, (UiChoice){"view", UI_LABELS(labels)}, pages);
}

bool close_button(Ui *ui, const char *label)
{
    ui_actions_begin(ui);
    bool closed = ui_button(ui, (UiButton){label, "close"});
    ui_end(ui);
    return closed;
}
