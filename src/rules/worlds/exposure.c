#include "rules/worlds/exposure.h"

Exposure planet_exposure(const State *state, PlanetId planet)
{
    Exposure exposure = {planet, planet_readiness(state, planet), GOOD_FOOD};
    const Fixed *gap = exposure.readiness.gap;
    EACH_CHOICE(Good, good)
        if (!gap[GOOD_FOOD] && good_is_vital(good) && gap[good] > gap[exposure.good])
            exposure.good = good;
    return exposure;
}

static int gravest_first(const void *left, const void *right)
{
    const Exposure *a = left, *b = right;
    if ((a->good == GOOD_FOOD) != (b->good == GOOD_FOOD))
        return a->good == GOOD_FOOD ? -1 : 1;
    return exposure_gap(a) != exposure_gap(b) ? COMPARE(exposure_gap(b), exposure_gap(a))
                                              : COMPARE(a->planet.n, b->planet.n);
}

Exposures house_exposures(Arena *arena, const State *state, HouseId house)
{
    PlanetIds domain = house_domain(state, house);
    Exposure *exposures = ARENA_NEW(arena, Exposure, domain.count);
    int count = 0;
    EACH(id, domain) {
        Exposure exposure = planet_exposure(state, *id);
        if (exposure_gap(&exposure))
            exposures[count++] = exposure;
    }
    array_sort(exposures, count, sizeof *exposures, gravest_first);
    return (Exposures){exposures, count};
}

static bool effects_provide(Effects effects, Good good)
{
    EACH(effect, effects) {
        Fixed rise = effect->operation == OPERATION_SCALE ? effect->amount - FIXED_ONE
                     : effect->operation == OPERATION_ADD ? effect->amount
                                                          : 0;
        bool gives = effect->stat == STAT_RESERVE || effect->stat == good_output_stat(good) ||
                     (effect->stat == STAT_MINING && good_is_material(good));
        if (gives ? rise > 0 : rise < 0 && effect->stat == good_need_stat(good))
            return true;
    }
    return false;
}

static bool outcomes_provide(const Content *content, Outcomes outcomes, Good good)
{
    EACH(outcome, outcomes) {
        bool fills = (outcome->change == CHANGE_FOOD && good == GOOD_FOOD) ||
                     (outcome->change == CHANGE_MATERIALS && good_is_material(good));
        if ((fills && outcome->amount > 0) ||
            (outcome->structure.n &&
             effects_provide(structure_get(content, outcome->structure)->effects, good)))
            return true;
    }
    return false;
}

bool order_provides(const State *state, const Order *order, Good good)
{
    const Content *content = content_for(state, order->house);
    if (order->kind == ORDER_COMMISSION)
        return outcomes_provide(
            content, project_kind_get(content, order->commission.project)->outcomes, good);
    const EdictKind *kind = edict_kind_get(content, order->issue.edict);
    return effects_provide(kind->effects, good) || outcomes_provide(content, kind->outcomes, good);
}
