#include "rules/worlds/readiness.h"

#include "rules/realm/gale.h"
#include "rules/worlds/trade.h"

static Fixed under(const Effects *effects, Stat stat, Fixed value)
{
    EACH(effect, *effects)
        if (effect->stat == stat)
            value = effect->operation == OPERATION_SCALE ? fixed_mul(value, effect->amount)
                    : effect->operation == OPERATION_ADD ? value + effect->amount
                                                         : value;
    return MAX(value, 0);
}

/* A month's flows of one good. */
typedef struct Flows {
    Fixed made, bought, needed;
} Flows;

/* One good's stores, as they would go. */
typedef struct Trial {
    const Economy *economy;
    Fixed store_months, stock, taken, unmet;
} Trial;

static void live_through(Trial *trial, Flows flows, int months)
{
    for (int month = 0; month < months; month++) {
        Fixed drain = flows.needed - flows.made - flows.bought, left = MAX(trial->stock - drain, 0);
        Fixed spoiled =
            goods_spoiled(trial->economy, left, flows.needed, flows.made, trial->store_months);
        trial->taken += drain > 0 ? drain + spoiled : 0;
        trial->unmet += MAX(drain - trial->stock, 0);
        trial->stock = left - spoiled;
    }
}

/* Once the viceroy has done all that viceroys do against hunger. */
static Flows with_rations(const Content *content, Flows food)
{
    EACH_UNLOCKED(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(content, id);
        if (kind->routine && kind->remedies >> TROUBLE_HUNGER & 1) {
            food.made = under(&kind->effects, STAT_FARMING, food.made);
            food.needed = under(&kind->effects, good_need_stat(GOOD_FOOD), food.needed);
        }
    }
    return food;
}

Readiness planet_readiness(const State *state, PlanetId planet)
{
    const Content *content = content_at(state, planet);
    const Colony *colony = colony_at(state, planet);
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    Readiness readiness = {0};
    if (!season.gale.n)
        return readiness;
    const Gale *gale = gale_get(content, season.gale);
    bool blows = season.start <= month;
    Fixed sailing = MIN(under(&gale->effects, STAT_CONVOYS, FIXED_ONE), FIXED_ONE),
          store_months = planet_store_months(state, planet);
    EACH_CHOICE(Good, good) {
        Flows calm = {colony->made[good], 0, colony->needed[good]}, storm = calm;
        /* One that already goes without can count on no seller. */
        if (!colony->shortage[good])
            storm.bought = calm.bought = fixed_mul(MAX(calm.needed - calm.made, 0), sailing);
        Trial trial = {&content->economy, store_months, colony->stock[good]};
        if (!blows) {
            Fixed dug =
                good_is_material(good) ? under(&gale->effects, STAT_MINING, calm.made) : calm.made;
            storm.made = under(&gale->effects, good_output_stat(good), dug);
            storm.needed = under(&gale->effects, good_need_stat(good), calm.needed);
            trial.store_months = under(&gale->effects, STAT_RESERVE, store_months);
        }
        int months = season.end - MAX(season.start, month + 1), unaided = months;
        if (good == GOOD_FOOD && !blows)
            unaided = MIN(months, content->government.review_months);
        live_through(&trial, storm, unaided);
        if (unaided < months) {
            live_through(&trial, with_rations(content, storm), months - unaided);
            calm = with_rations(content, calm);
        }
        live_through(&trial, calm, blows ? 0 : 1 + (int)MIN(fixed_ceiling(colony->voyage), 12));
        Fixed gap = fixed_div(trial.unmet, colony->needed[good]);
        readiness.wanted[good] = fixed_div(trial.taken, colony->needed[good]);
        readiness.gap[good] = gap > 2 * content->people.famine_above ? gap : 0;
    }
    return readiness;
}
