#include "campaign/forecast.h"

#include "campaign/turn.h"
#include "sim/imagine.h"
#include "sim/orders/order.h"
#include "sim/tick.h"

static void take_figures(const Forecast *forecast, const State *state,
                         Fixed figures[ForecastFigure_COUNT][LONGEST_FORECAST + 1], int month)
{
    const House *house = house_get(state, forecast->order.house);
    figures[FORECAST_CROWNS][month] = house->treasury;
    figures[FORECAST_POWER][month] = house->power;
    figures[FORECAST_SUPPORT][month] = house->popular_support;
    figures[FORECAST_VOTES][month] = house->votes;
    if (forecast->vassal.n)
        figures[FORECAST_LOYALTY][month] = house_get(state, forecast->vassal)->loyalty;
    const Planet *planet = forecast->planet.n ? planet_get(state, forecast->planet) : NULL;
    if (planet && planet->holder.n) {
        figures[FORECAST_WORLD_SUPPORT][month] = planet->support;
        figures[FORECAST_WORLD_UNREST][month] = colony_at(state, forecast->planet)->unrest;
        figures[FORECAST_WORLD_PEOPLE][month] = millions(planet->population);
    }
}

static void choose_subjects(Forecast *forecast, const State *state)
{
    const Order *order = &forecast->order;
    PlanetId planet = ORDER_ARGUMENT(order, PlanetId);
    CharacterId character = ORDER_ARGUMENT(order, CharacterId);
    EACH(matter, matter_between(state, order->house.n, order->house.n))
        if (SAME(matter->kind, ORDER_ARGUMENT(order, MatterKindId))) {
            planet = matter->planet;
            character = matter->character;
        }
    HouseId holder = planet.n ? planet_get(state, planet)->holder : (HouseId){0};
    if (holder.n ? house_commands(state, order->house, holder) : order->kind == ORDER_COMMISSION)
        forecast->planet = planet;
    HouseId other =
        character.n ? character_get(state, character)->house : ORDER_ARGUMENT(order, HouseId);
    if (other.n && !SAME(other, order->house) && house_get(state, other)->liege.n)
        forecast->vassal = other;
}

bool forecast_make(Forecast *forecast, const Snapshot *snapshot, Order order, int months,
                   Progress progress)
{
    int now = state_game(&snapshot->state)->month;
    order.house = snapshot->viewer;
    *forecast = (Forecast){order, .first_month = now, .months = MIN(months, MONTH_LIMIT - now)};
    choose_subjects(forecast, &snapshot->state);
    World *without = world_imagine(snapshot), *with = world_copy(without);
    take_figures(forecast, &without->state, forecast->without, 0);
    take_figures(forecast, &with->state, forecast->with, 0);
    order_apply(with, order);
    int month = 1;
    for (; month <= forecast->months && progress_report(progress, month - 1, forecast->months);
         month++) {
        turn_answer_offers(without);
        turn_answer_offers(with);
        world_tick(without, 1);
        world_tick(with, 1);
        take_figures(forecast, &without->state, forecast->without, month);
        take_figures(forecast, &with->state, forecast->with, month);
    }
    world_free(without);
    world_free(with);
    return month > forecast->months;
}
