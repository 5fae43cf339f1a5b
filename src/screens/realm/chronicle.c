#include "screens/pages.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"
#include "screens/realm/fortunes.h"

enum { EVENTS_ON_A_PAGE = 60 };

/* Newest first, under a heading for each month. Returns how many events there are in all. */
static int build_events(Screen *screen, Prominence least, int first)
{
    EventSpan events = event_all(screen->state);
    int count = 0, month = -1;
    for (int i = events.count - 1; i >= 0; i--) {
        const Event *event = &events.items[i];
        if (event_prominence(screen->teller.snapshot, event) < least)
            continue;
        int place = count++ - first;
        if (place < 0 || place >= EVENTS_ON_A_PAGE)
            continue;
        if (event->month != month)
            ui_heading(screen->ui, "%s", figure_date(screen->arena, event->month));
        month = event->month;
        event_line(screen, event, UI_BODY, false);
    }
    return count;
}

static void build_title(Screen *screen, bool charts)
{
    const char *scopes[] = {_("Everything"), _("Turning points"), _("Charts")};
    const int last = COUNT_OF(scopes) - 1;
    int chosen = charts ? last : screen->desk->chronicle_tab;
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen, NULL, _("Chronicle"), NULL);
    if (charts && !screen->inspection &&
        ui_button(screen->ui,
                  (UiButton){_("Compare with a save"), .name = "compare", .kind = UI_BUTTON_LINK,
                             .tooltip = _("Such as the game that this one was forked from")}))
        screen->request->kind = REQUEST_OPEN_SAVES;
    if (ui_segments(screen->ui, (UiChoice){"scope", UI_LABELS(scopes)}, &chosen)) {
        desk_open(screen->desk, (Page){chosen == last ? PAGE_CHARTS : PAGE_CHRONICLE});
        screen->desk->chronicle_tab = chosen == last ? screen->desk->chronicle_tab : chosen;
    }
    ui_end(screen->ui);
}

void page_charts(Screen *screen)
{
    ui_panel_begin(screen->ui,
                   (UiBox){"book",
                           .width = UI_GROW_BETWEEN(0, 2 * UI_PANEL_BROAD + UI_PANEL_NARROW),
                           .gap = UI_SPACE_S});
    build_title(screen, true);
    history_charts(screen);
    ui_end(screen->ui);
}

void page_chronicle(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_panel_begin(ui, (UiBox){"book", .width = UI_FIXED(UI_PANEL_PAGE)});
    build_title(screen, false);

    int first = desk->chronicle_page * EVENTS_ON_A_PAGE;
    ui_scroll_begin(ui, (UiBox){"events", (uint64_t)first, .gap = UI_SPACE_XS});
    int count =
        build_events(screen, desk->chronicle_tab ? PROMINENCE_MAJOR : PROMINENCE_MINOR, first);
    if (!count)
        ui_label(ui, UI_BODY, UI_QUIET, "%s", _("Nothing yet. End a month."));
    ui_end(ui);

    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Newer"), .name = "newer",
                                 .disabled = first ? NULL : _("These are the latest")}))
        desk->chronicle_page--;
    if (ui_button(ui, (UiButton){_("Older"), .name = "older",
                                 .disabled = first + EVENTS_ON_A_PAGE < count
                                                 ? NULL
                                                 : _("These are the earliest")}))
        desk->chronicle_page++;
    ui_end(ui);
    ui_end(ui);
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
