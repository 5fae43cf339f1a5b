#include "prose/forecast.h"

static const struct {
    const char *name;
    Unit unit;
} figures[ForecastFigure_COUNT] = {
    [FORECAST_CROWNS] = {N_("Your crowns"), UNIT_CROWNS},
    [FORECAST_POWER] = {N_("Your Power"), UNIT_NUMBER},
    [FORECAST_SUPPORT] = {N_("Your support"), UNIT_SHARE},
    [FORECAST_VOTES] = {N_("Your votes"), UNIT_SHARE},
    [FORECAST_STANDING] = {N_("Your standing"), UNIT_NUMBER},
    [FORECAST_VASSALS] = {N_("Your vassals\u2019 loyalty"), UNIT_SHARE},
    [FORECAST_WORLD_SUPPORT] = {N_("Support on {planet}"), UNIT_SHARE},
    [FORECAST_WORLD_UNREST] = {N_("Unrest on {planet}"), UNIT_SHARE},
    [FORECAST_WORLD_PEOPLE] = {N_("Millions on {planet}"), UNIT_NUMBER},
    [FORECAST_LOYALTY] = {N_("Loyalty of {house}"), UNIT_SHARE},
};

const char *figure_name(Teller teller, const Forecast *forecast, ForecastFigure figure)
{
    return MESSAGE(teller.arena, figures[figure].name,
                   with_house(teller, "house", forecast->vassal),
                   with_planet(teller, "planet", forecast->planet));
}

Unit figure_unit(ForecastFigure figure)
{
    return figures[figure].unit;
}

Fixed forecast_change(const Forecast *forecast, ForecastFigure figure)
{
    return forecast->with[figure][forecast->months] - forecast->without[figure][forecast->months];
}

Mood figure_mood(const Forecast *forecast, ForecastFigure figure)
{
    const Fixed slightest = figure_unit(figure) == UNIT_SHARE ? PERCENT(1) / 20 : PERCENT(5);
    Fixed change = forecast_change(forecast, figure);
    if (llabs(change) < slightest)
        return MOOD_PLAIN;
    return (change > 0) != (figure == FORECAST_WORLD_UNREST) ? MOOD_GOOD : MOOD_BAD;
}

const char *forecast_caveat(const Forecast *forecast)
{
    return forecast->is_of_motion
               ? _("It supposes that the motion passed today, against its never being heard. It "
                   "uses only what you know, and nobody gives another order; so it cannot show "
                   "wars that the motion would invite or prevent.")
               : _("This is one way that it could go, from what you know. Nobody gives any other "
                   "order, and "
                   "worlds beyond your domain stand still.");
}
