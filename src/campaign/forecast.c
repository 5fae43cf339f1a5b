#include "campaign/forecast.h"

#include "campaign/turn.h"
#include "rules/court/matter.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/scenario/scenario.h"
#include "sim/diet/decree.h"
#include "sim/diet/sitting.h"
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
    figures[FORECAST_STANDING][month] = house_standing(state, forecast->order.house, NULL);
    HouseIds vassals = house_vassals(state, forecast->order.house);
    EACH(vassal, vassals)
        figures[FORECAST_VASSALS][month] += house_get(state, *vassal)->loyalty / vassals.count;
    if (forecast->vassal.n)
        figures[FORECAST_LOYALTY][month] = house_get(state, forecast->vassal)->loyalty;
    const Planet *planet = forecast->planet.n ? planet_get(state, forecast->planet) : NULL;
    if (planet && planet->holder.n) {
        figures[FORECAST_WORLD_SUPPORT][month] = planet->support;
        figures[FORECAST_WORLD_UNREST][month] = colony_at(state, forecast->planet)->unrest;
        figures[FORECAST_WORLD_PEOPLE][month] = millions(planet->population);
    }
}

/* The first world that an answer's outcomes name, or else the matter's own. */
static PlanetId planet_answered(const State *state, const Matter *matter, const Answer *answer)
{
    EACH(outcome, answer->outcomes)
        if (outcome->at.n)
            return outcome_parties(state, outcome, (Parties){.planet = matter->planet}).planet;
    return matter->planet;
}

static void choose_subjects(Forecast *forecast, const State *state)
{
    const Order *order = &forecast->order;
    PlanetId planet = ORDER_ARGUMENT(order, PlanetId);
    CharacterId character = ORDER_ARGUMENT(order, CharacterId);
    EACH(matter, matter_between(state, order->house.n, order->house.n))
        if (SAME(matter->kind, ORDER_ARGUMENT(order, MatterKindId))) {
            planet = planet_answered(state, matter, answer_of(state, order));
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

/* False if the order concerns no motion that is yet to be heard. */
static bool suppose_passed(World *with, World *without, const Order *order)
{
    MotionId id = order->kind == ORDER_VOTE || order->kind == ORDER_URGE
                      ? ORDER_ARGUMENT(order, MotionId)
                      : (MotionId){0};
    if (id.n)
        motion_edit(without, id)->status = MOTION_DROPPED;
    else if (order_moves(order))
        id = motion_put(with, order_motion(&with->state, order));
    if (id.n)
        motion_suppose(with, id);
    return id.n;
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
    forecast->has_vassals = house_vassals(&snapshot->state, order.house).count;
    forecast->is_of_motion = suppose_passed(with, without, &order);
    if (!forecast->is_of_motion)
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
