#include "screens/play/forecast.h"

#include "prose/forecast.h"
#include "prose/orders/order.h"
#include "rules/orders/check.h"
#include "screens/parts/curve.h"
#include "screens/parts/words.h"

enum { CHARTS_IN_A_ROW = 3 };

static Curve curve_of(const Forecast *forecast, const Fixed *figures, Unit unit)
{
    Curve curve = {.unit = unit};
    for (int month = 0; month <= forecast->months; month++)
        curve_add(&curve, forecast->first_month + month, figures[month]);
    return curve;
}

static void build_figure(Screen *screen, const Forecast *forecast, ForecastFigure figure)
{
    Ui *ui = screen->ui;
    Unit unit = figure_unit(figure);
    Mood mood = figure_mood(forecast, figure);
    Curve without = curve_of(forecast, forecast->without[figure], unit),
          with = curve_of(forecast, forecast->with[figure], unit);
    UiSeries series[] = {curve_series(&without, C_("the order", "Without"), UI_QUIET),
                         curve_series(&with, C_("the order", "With"), UI_GOLD)};
    ui_column_begin(
        ui, (UiBox){CHOICE_KEY_OF(ForecastFigure, figure), .width = UI_FIXED(UI_PANEL_MEDIUM)});
    ui_value_row(ui, figure_name(screen->teller, forecast, figure),
                 mood == MOOD_PLAIN ? UI_QUIET : tone_of_mood(mood), "%s",
                 mood == MOOD_PLAIN
                     ? _("no change")
                     : figure_change(screen->arena, forecast_change(forecast, figure), unit));
    curve_chart(screen->ui, &with,
                (UiChart){"chart", series, COUNT_OF(series), .height = UI_FIXED(UI_PICTURE_HERO),
                          .from_zero = mood == MOOD_PLAIN});
    ui_end(ui);
    ARRAY_FREE(&without.values);
    ARRAY_FREE(&with.values);
}

/* What the order touches comes first, and what it leaves alone is dropped if there is no room. */
static int choose_figures(const Forecast *forecast, ForecastFigure chosen[2 * CHARTS_IN_A_ROW])
{
    int count = 0;
    for (int changed = 1; changed >= 0; changed--)
        for (int i = 0; i < ForecastFigure_COUNT && count < 2 * CHARTS_IN_A_ROW; i++) {
            ForecastFigure figure = (ForecastFigure)(changed ? ForecastFigure_COUNT - 1 - i : i);
            if (forecast_has(forecast, figure) &&
                (figure_mood(forecast, figure) != MOOD_PLAIN) == changed)
                chosen[count++] = figure;
        }
    return count;
}

bool forecast_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    const Forecast *forecast = &screen->desk->forecast;
    ForecastFigure chosen[2 * CHARTS_IN_A_ROW];
    int count = choose_figures(forecast, chosen);
    ui_dialog_begin(
        ui, (UiDialog){"forecast", _("A year from now"),
                       CHARTS_IN_A_ROW * (UI_PANEL_MEDIUM + UI_SPACE_XL) + 2 * UI_SPACE_XL});
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             phrase_plain(screen->arena, order_phrase(screen->teller, &forecast->order)));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .wrap = true});
    for (int i = 0; i < count; i++)
        build_figure(screen, forecast, chosen[i]);
    ui_end(ui);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", forecast_caveat(forecast));
    ui_actions_begin(ui);
    bool closed = ui_button(ui, (UiButton){_("Close"), "close"});
    bool given =
        ui_button(ui, (UiButton){_("Give the order"), "give", .kind = UI_BUTTON_PRIMARY,
                                 .cost = order_price(screen->state, &forecast->order).points});
    ui_end(ui);
    if (given) {
        *screen->request = (Request){REQUEST_ORDER, forecast->order};
        screen->desk->forecast_over = DIALOG_NONE;
    }
    return closed || given;
}
