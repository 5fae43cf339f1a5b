#include "screens/play/inspector.h"

#include "prose/figure.h"
#include "screens/play/bars.h"

static const char *const sealed = N_("This is an ironman game, and it is not over");

static void build_eyes(Screen *screen)
{
    Ui *ui = screen->ui;
    Inspection *inspection = screen->inspection;
    const char *labels[SEAT_LIMIT];
    int seats = state_game(screen->state)->seats, chosen = inspection->seat - 1;
    for (int i = 0; i < seats; i++)
        labels[i] = house_get(screen->state, state_seat_house(screen->state, i + 1))->name.text;
    if (seats > 1 && ui_drop_down(ui,
                                  (UiChoice){"seat", labels, seats,
                                             .disabled = inspection->sealed ? _(sealed) : NULL,
                                             .width = UI_FIXED(UI_COLUMN_BROAD)},
                                  &chosen))
        inspection->seat = chosen + 1;
    ui_checkbox(ui,
                (UiCheckbox){_("All-knowing"), "all-knowing",
                             .disabled = inspection->sealed ? _(sealed) : NULL,
                             .tooltip = _("Shows every secret, and what no House has surveyed")},
                &inspection->all_knowing);
}

static void build_step(Screen *screen, int step)
{
    Inspection *inspection = screen->inspection;
    int month = inspection->month + step;
    bool exists = month >= inspection->first_month && month <= inspection->last_month;
    if (shortcut_button(screen->ui, step < 0 ? SHORTCUT_EARLIER : SHORTCUT_LATER,
                        (UiButton){.name = step < 0 ? "earlier" : "later",
                                   .icon = step < 0 ? UI_ICON_BACK : UI_ICON_FORWARD,
                                   .disabled = exists     ? NULL
                                               : step < 0 ? _("The journal begins here")
                                                          : _("This is the present")}))
        inspection->month = month;
}

static void build_timeline(Screen *screen)
{
    Ui *ui = screen->ui;
    Inspection *inspection = screen->inspection;
    int shown = state_game(screen->state)->month;
    build_step(screen, -1);
    ui_slider(ui,
              (UiSlider){"timeline", inspection->first_month,
                         MAX(inspection->last_month, inspection->first_month + 1),
                         .disabled = inspection->first_month < inspection->last_month
                                         ? NULL
                                         : _("No month has passed under these rules")},
              &inspection->month);
    build_step(screen, 1);
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(UI_COLUMN_BROAD)});
    ui_text(ui, (UiText){"month", UI_NAME}, "%s", figure_date(screen->arena, inspection->month));
    ui_text(ui, (UiText){"progress", UI_CAPTION, shown == inspection->month ? UI_QUIET : UI_GOLD},
            "%s",
            shown != inspection->month
                ? MESSAGE(screen->arena, "Replaying {date}",
                          {"date", figure_date(screen->arena, inspection->month)})
            : shown == inspection->last_month
                ? _("The present")
                : MESSAGE(screen->arena, PLURAL("{count} month ago", "{count} months ago"),
                          with_count(inspection->last_month - shown)));
    ui_end(ui);
}

void inspector_bar(Screen *screen, Page page)
{
    Ui *ui = screen->ui;
    Inspection *inspection = screen->inspection;
    if (page.kind == PAGE_MAP) {
        ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_CENTER});
        modes_bar(screen);
        ui_end(ui);
    }
    ui_strip_begin(ui, (UiBox){"inspector", .width = UI_GROW, .gap = UI_SPACE_M});
    build_eyes(screen);
    build_timeline(screen);
    if (ui_button(ui, (UiButton){_("Charts"), "charts",
                                 .tooltip = _("How the Houses have fared until then")}))
        desk_open(screen->desk, (Page){PAGE_CHARTS});
    if (ui_button(ui, (UiButton){_("Close"), "close"}))
        screen->request->kind = REQUEST_CLOSE;
    int shown = state_game(screen->state)->month;
    if (shown != inspection->month) {
        if (ui_button(ui, (UiButton){_("Stop here"), "stop", .width = UI_FIXED(UI_COLUMN_BROAD),
                                     .tooltip = _(
                                         "Ends the replay, and stays at the month that is shown")}))
            inspection->month = shown;
    } else if (ui_button(ui, (UiButton){_("Play from here"), "fork", .kind = UI_BUTTON_PRIMARY,
                                        .width = UI_FIXED(UI_COLUMN_BROAD),
                                        .disabled = inspection->sealed ? _(sealed) : NULL,
                                        .tooltip = _("Goes on from this month in a new save, and "
                                                     "leaves the old one as it is")})) {
        screen->request->kind = REQUEST_FORK;
    }
    ui_end(ui);
}
