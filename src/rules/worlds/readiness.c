#include "rules/worlds/readiness.h"

#include "rules/realm/gale.h"
#include "rules/worlds/trade.h"

static Fixed under_gale(const Gale *gale, Stat stat, Fixed value)
{
    EACH(effect, gale->effects)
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
    Fixed sailing = MIN(under_gale(gale, STAT_CONVOYS, FIXED_ONE), FIXED_ONE),
          store_months = planet_store_months(state, planet);
    EACH_CHOICE(Good, good) {
        Flows calm = {colony->made[good], 0, colony->needed[good]}, storm = calm;
        /* One that already goes without can count on no seller. */
        if (!colony->shortage[good])
            storm.bought = calm.bought = fixed_mul(MAX(calm.needed - calm.made, 0), sailing);
        Trial trial = {&content->economy, store_months, colony->stock[good]};
        if (!blows) {
            Fixed dug =
                good_is_material(good) ? under_gale(gale, STAT_MINING, calm.made) : calm.made;
            storm.made = under_gale(gale, good_output_stat(good), dug);
            storm.needed = under_gale(gale, good_need_stat(good), calm.needed);
            trial.store_months = under_gale(gale, STAT_RESERVE, store_months);
        }
        live_through(&trial, storm, season.end - MAX(season.start, month + 1));
        live_through(&trial, calm, blows ? 0 : 1 + (int)MIN(fixed_ceiling(colony->voyage), 12));
        readiness.wanted[good] = fixed_div(trial.taken, calm.needed);
        readiness.gap[good] = fixed_div(trial.unmet, calm.needed);
    }
    return readiness;
}
