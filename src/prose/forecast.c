#include "prose/forecast.h"

static const struct {
    const char *name;
    Unit unit;
} auguries[Augury_COUNT] = {
    [AUGURY_CROWNS] = {N_("Your crowns"), UNIT_CROWNS},
    [AUGURY_POWER] = {N_("Your Power"), UNIT_NUMBER},
    [AUGURY_SUPPORT] = {N_("Your support"), UNIT_SHARE},
    [AUGURY_VOTES] = {N_("Your votes"), UNIT_SHARE},
    [AUGURY_WORLD_SUPPORT] = {N_("Support on {planet}"), UNIT_SHARE},
    [AUGURY_WORLD_UNREST] = {N_("Unrest on {planet}"), UNIT_SHARE},
    [AUGURY_WORLD_PEOPLE] = {N_("Millions on {planet}"), UNIT_NUMBER},
    [AUGURY_LOYALTY] = {N_("Loyalty of {house}"), UNIT_SHARE},
};

const char *augury_name(Teller teller, const Forecast *forecast, Augury augury)
{
    return MESSAGE(teller.arena, auguries[augury].name,
                   with_house(teller, "house", forecast->vassal),
                   with_planet(teller, "planet", forecast->planet));
}

Unit augury_unit(Augury augury)
{
    return auguries[augury].unit;
}

Fixed augury_change(const Forecast *forecast, Augury augury)
{
    return forecast->with[augury][forecast->months] - forecast->without[augury][forecast->months];
}

Mood augury_mood(const Forecast *forecast, Augury augury)
{
    const Fixed slightest = augury_unit(augury) == UNIT_SHARE ? PERCENT(1) / 20 : PERCENT(5);
    Fixed change = augury_change(forecast, augury);
    if (llabs(change) < slightest)
        return MOOD_PLAIN;
    return (change > 0) != (augury == AUGURY_WORLD_UNREST) ? MOOD_GOOD : MOOD_BAD;
}
