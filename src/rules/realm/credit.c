#include "rules/realm/credit.h"

#include "rules/court/opinion.h"
#include "rules/realm/gale.h"
#include "rules/realm/worth.h"

Fixed planet_apparent_dues(const State *state, PlanetId planet)
{
    return fixed_mul(millions(planet_get(state, planet)->population),
                     state->content->bargaining.income_per_million);
}

Fixed house_apparent_dues(const State *state, HouseId house)
{
    Fixed dues = 0;
    EACH(planet, house_holdings(state, house))
        dues += planet_apparent_dues(state, *planet);
    return dues;
}

Fixed coffers_of(const State *state, Fixed treasury)
{
    Fixed known = 0;
    for (Fixed next = state->content->bargaining.least_coffers; next <= treasury; next *= 2)
        known = next;
    return known;
}

Fixed house_debts(const State *state, HouseId house)
{
    Fixed debts = 0;
    EACH(promise, promise_between(state, house.n, house.n))
        debts += promise->crowns;
    return debts;
}

bool house_is_in_default(const State *state, HouseId house)
{
    EACH(promise, promise_between(state, house.n, house.n))
        if (promise->overdue)
            return true;
    return false;
}

int spoils_due(const State *state, HouseId house)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    return season.gale.n ? season.end + WARNING_MONTHS
                         : month + content_for(state, house)->diplomacy.promise_months;
}

static Fixed gross_means(const State *state, HouseId house, int due)
{
    const Bargaining *figures = &state->content->bargaining;
    Fixed income = house_apparent_dues(state, house);
    EACH(vassal, house_vassals(state, house))
        income +=
            fixed_mul(house_apparent_dues(state, *vassal), house_get(state, *vassal)->tribute);
    int months = CLAMP(due - state_game(state)->month, 0, figures->saving_months);
    return house_get(state, house)->coffers + fixed_mul(income, figures->saving) * months;
}

Fixed house_means(const State *state, HouseId house, int due)
{
    return MAX(gross_means(state, house, due) - house_debts(state, house), 0);
}

Fixed house_good_name(const State *state, HouseId house)
{
    return MIN(fixed_div(house_get(state, house)->reputation, state->content->diplomacy.reputation),
               FIXED_ONE);
}

Fixed house_credit(const State *state, HouseId house)
{
    if (house_is_in_default(state, house))
        return 0;
    Fixed debts = house_debts(state, house),
          means = gross_means(state, house, spoils_due(state, house));
    return fixed_mul(house_good_name(state, house),
                     debts > means ? fixed_div(means, debts) : FIXED_ONE);
}

Fixed promise_chance(const State *state, HouseId house, Fixed crowns, int due)
{
    Fixed means = house_means(state, house, due);
    if (crowns >= means || house_is_in_default(state, house))
        return 0;
    Fixed margin = fixed_mul(means, FIXED_ONE - state->content->bargaining.safe_debt);
    return fixed_mul(house_get(state, house)->reputation,
                     MIN(fixed_div(means - crowns, margin), FIXED_ONE));
}

Fixed house_gratitude(const State *state, HouseId house, Fixed crowns)
{
    const Diplomacy *figures = &content_for(state, house)->diplomacy;
    return CLAMP(fixed_muldiv(crowns, figures->gratitude, house_point_price(state, house)),
                 -figures->most_gratitude, figures->most_gratitude);
}

Fixed promise_pleasure(const State *state, const Promise *promise)
{
    Fixed most = content_for(state, promise->other)->diplomacy.promised;
    if (promise->pledge == PLEDGE_CROWNS)
        return MIN(house_gratitude(state, promise->other, promise->crowns), most);
    return fixed_mul(most, house_craving(state, promise->other, BOON_OFFICE));
}

bool house_is_bound(const State *state, HouseId house)
{
    return house_get(state, house)->bound_until > state_game(state)->month;
}

int oath_holds_until(const State *state, HouseId house)
{
    int until = MAX(house_get(state, house)->bound_until, house_get(state, house)->paid_until);
    return until > state_game(state)->month ? until : 0;
}
