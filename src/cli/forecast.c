#include "campaign/forecast.h"
#include "cli/commands.h"
#include "cli/play/print.h"
#include "prose/forecast.h"
#include "prose/orders/order.h"

#include <stdio.h>

/* In the units that a player sees. */
static double shown(Fixed value, ForecastFigure figure)
{
    return fixed_to_double(value) * (figure_unit(figure) == UNIT_SHARE ? 100 : 1);
}

static void print_months(const Forecast *forecast, Format format)
{
    Sheet sheet = {.keys = COLUMNS("figure", "month", "without", "with")};
    EACH_CHOICE(ForecastFigure, figure)
        for (int month = 0; forecast_has(forecast, figure) && month <= forecast->months; month++) {
            sheet_text(&sheet, CHOICE_KEY_OF(ForecastFigure, figure));
            sheet_number(&sheet, "%d", forecast->first_month + month);
            sheet_number(&sheet, "%.2f", shown(forecast->without[figure][month], figure));
            sheet_number(&sheet, "%.2f", shown(forecast->with[figure][month], figure));
        }
    sheet_print(&sheet, format);
}

static void print_outlook(Teller teller, const Forecast *forecast)
{
    Arena *arena = teller.arena;
    print_wrapped("",
                  MESSAGE(arena, "{order}. By {date}:",
                          {"order", phrase_plain(arena, order_phrase(teller, &forecast->order))},
                          {"date", figure_date(arena, forecast->first_month + forecast->months)}));
    Sheet sheet = {.headings = COLUMNS(C_("number", "Figure"), _("Now"), C_("an order", "Without"),
                                       C_("an order", "With"), _("Difference"))};
    EACH_CHOICE(ForecastFigure, figure) {
        if (!forecast_has(forecast, figure))
            continue;
        const Fixed values[] = {forecast->with[figure][0],
                                forecast->without[figure][forecast->months],
                                forecast->with[figure][forecast->months]};
        sheet_text(&sheet, figure_name(teller, forecast, figure));
        for (int i = 0; i < COUNT_OF(values); i++)
            sheet_number(&sheet, "%s", figure_text(arena, values[i], figure_unit(figure)));
        sheet_number(
            &sheet, "%s",
            figure_mood(forecast, figure) == MOOD_PLAIN
                ? ""
                : figure_change(arena, forecast_change(forecast, figure), figure_unit(figure)));
    }
    sheet_print(&sheet, FORMAT_TEXT);
    print_wrapped("", forecast_caveat(forecast));
}

bool print_forecast(Teller teller, const char *text, int months, Format format, Error *error)
{
    Order order;
    if (!read_legal_order(teller, text, &order, error))
        return false;
    Forecast *forecast = ARENA_NEW(teller.arena, Forecast, 1);
    forecast_make(forecast, teller.snapshot, order, months, UNWATCHED);
    if (format == FORMAT_TEXT)
        print_outlook(teller, forecast);
    else
        print_months(forecast, format);
    return true;
}

static Status foretell(Call *call, Teller teller)
{
    int64_t months = USUAL_FORECAST;
    if (!call_number(call, "months", 1, LONGEST_FORECAST, &months))
        return STATUS_MISUSED;
    return print_forecast(teller, call_join(call, 1, call->operands.count), (int)months,
                          call_format(call), &call->error)
               ? STATUS_DONE
               : STATUS_REFUSED;
}

static Status run(Call *call)
{
    return call_with_snapshot(call, foretell);
}

const Command command_forecast = {
    .name = "forecast",
    .operands = "SAVE TEXT",
    .least = 2,
    .most = ANY_NUMBER,
    .summary = N_("Runs the game ahead with an order and without it."),
    .details = N_("It uses only what the seat to move knows, and changes nothing."),
    .example = VERBATIM("forecast reign.fealty \"issue festival on New Terra\""),
    .options = {{"months", "N", N_("from 1 to 60 (default: 12)")}, CSV_OPTION, JSON_OPTION},
    .run = run,
};
