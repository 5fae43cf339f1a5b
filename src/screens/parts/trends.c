#include "screens/parts/trends.h"

#include "screens/parts/curve.h"

static const struct {
    const char *name, *label;
    UiTone tone;
    Unit unit;
} looks[] = {
    [TREND_POPULATION] = {"population", N_("Millions of people"), UI_LINK, UNIT_NUMBER},
    [TREND_SUPPORT] = {"support", N_("Support"), UI_GOOD, UNIT_SHARE},
    [TREND_UNREST] = {"unrest", N_("Unrest"), UI_BAD, UNIT_SHARE},
    [TREND_FOOD] = {"food", N_("Months of food in store"), UI_GOOD, UNIT_NUMBER},
    [TREND_REVENUE] = {"revenue", N_("Surplus in crowns"), UI_GOLD, UNIT_NUMBER},
};

static Curve curve_of(const State *state, PlanetId planet, Trend trend)
{
    Curve curve = {.unit = looks[trend].unit};
    EACH(census, census_all(state))
        if (SAME(census->planet, planet)) {
            const Fixed values[COUNT_OF(looks)] = {
                [TREND_POPULATION] = millions(census->population),
                [TREND_SUPPORT] = census->support,
                [TREND_UNREST] = census->unrest,
                [TREND_FOOD] = census->food,
                [TREND_REVENUE] = census->surplus,
            };
            curve_add(&curve, census->month, values[trend]);
        }
    return curve;
}

static UiSeries series_of(const Curve *curve, Trend trend)
{
    return curve_series(curve, _(looks[trend].label), looks[trend].tone);
}

void trend_line(Screen *screen, PlanetId planet, Trend trend)
{
    Curve curve = curve_of(screen->state, planet, trend);
    if (curve.values.count > 1)
        ui_sparkline(screen->ui, series_of(&curve, trend));
    ARRAY_FREE(&curve.values);
}

void trend_chart(Screen *screen, PlanetId planet, Trend trend)
{
    Curve curve = curve_of(screen->state, planet, trend), unrest = {0};
    if (trend == TREND_SUPPORT)
        unrest = curve_of(screen->state, planet, TREND_UNREST);
    UiSeries series[] = {series_of(&curve, trend), series_of(&unrest, TREND_UNREST)};
    curve_chart(screen->ui, &curve,
                (UiChart){looks[trend].name, series, trend == TREND_SUPPORT ? 2 : 1,
                          .height = UI_FIXED(UI_PICTURE_HERO),
                          .from_zero = trend != TREND_POPULATION});
    ARRAY_FREE(&curve.values);
    ARRAY_FREE(&unrest.values);
}
