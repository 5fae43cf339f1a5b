#include "rules/worlds/trouble.h"

#include "rules/worlds/finance.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trade.h"

static const Thresholds *thresholds_at(const State *state, PlanetId id)
{
    return &content_at(state, id)->thresholds;
}

bool planet_is_low_on_food(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    return colony->stock[GOOD_FOOD] <
           fixed_mul(colony->used[GOOD_FOOD], content_at(state, id)->government.low_food_months);
}

int colony_food_months(const Colony *colony)
{
    Fixed fall = colony->used[GOOD_FOOD] - colony->made[GOOD_FOOD] - colony->shipped_in[GOOD_FOOD];
    return fall > 0 ? (int)MIN(colony->stock[GOOD_FOOD] / fall, MONTH_LIMIT) : -1;
}

/* A world that lives on convoys is not in trouble while they keep coming. */
static bool is_food_falling(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    Fixed gap = colony->used[GOOD_FOOD] - colony->made[GOOD_FOOD], due = 0;
    if (gap <= 0 || colony_food_months(colony) < 0 ||
        colony_food_months(colony) > thresholds_at(state, id)->food_months)
        return false;
    /* With its reserve full, its viceroy has only not yet ordered more. */
    bool is_stocked =
        colony->stock[GOOD_FOOD] >= fixed_mul(colony->used[GOOD_FOOD], colony->reserve);
    if (is_stocked && fixed_mul(planet_convoys(state, id, NULL), colony->used[GOOD_FOOD]) >= gap)
        return false;
    EACH(convoy, planet_convoys_due(state, id))
        due += convoy->good == GOOD_FOOD ? convoy->amount : 0;
    return due < gap;
}

static bool cannot_hire(const State *state, PlanetId id)
{
    const Thresholds *thresholds = thresholds_at(state, id);
    return planet_get(state, id)->population <
               fixed_mul(planet_posts(state, id), thresholds->understaffed) &&
           !colony_at(state, id)->arrived &&
           planet_desirability(state, id, NULL) < thresholds->repellent;
}

static bool has_trouble(const State *state, PlanetId id, Trouble trouble)
{
    const Thresholds *thresholds = thresholds_at(state, id);
    const Colony *colony = colony_at(state, id);
    switch (trouble) {
    case TROUBLE_NONE:
        return false;
    case TROUBLE_NEGLECT:
        return planet_neglect(state, id) > 0;
    case TROUBLE_DEFICIT:
        return colony_surplus(colony) < -FIXED_ONE &&
               colony->treasury < -thresholds->deficit_months * colony_surplus(colony);
    case TROUBLE_POLLUTION:
        return planet_bio_change(state, id, NULL) < -thresholds->pollution &&
               planet_get(state, id)->bio > 1;
    case TROUBLE_LABOUR:
        return cannot_hire(state, id);
    case TROUBLE_UNEMPLOYMENT:
        return planet_unemployment(state, id) > thresholds->noticeable;
    case TROUBLE_DECAY:
        return colony_disrepair(colony) > thresholds->noticeable;
    case TROUBLE_CROWDING:
        return planet_crowding(state, id) > thresholds->noticeable;
    case TROUBLE_DISAFFECTION:
        return planet_get(state, id)->support <
               content_at(state, id)->people.restless_below - thresholds->noticeable;
    case TROUBLE_BLACKOUTS:
        return colony->shortage[GOOD_ENERGY] > thresholds->noticeable;
    case TROUBLE_EMBARGO:
        return colony->embargo.n;
    case TROUBLE_RUIN:
        return colony->ruined_until > state_game(state)->month;
    case TROUBLE_BANKRUPTCY:
        return colony->bankruptcy.n;
    case TROUBLE_FOOD_FALLING:
        return is_food_falling(state, id);
    case TROUBLE_RIOTS:
        return colony->riots.n;
    case TROUBLE_HUNGER:
        return colony->shortage[GOOD_FOOD] > 0;
    case TROUBLE_RISING:
        return colony->rising_months > 0;
    }
    return false;
}

Troubles planet_troubles_among(const State *state, PlanetId id, Troubles among)
{
    Troubles troubles = 0;
    EACH_CHOICE(Trouble, trouble)
        troubles |= (Troubles)(troubles_include(among, trouble) && has_trouble(state, id, trouble))
                    << trouble;
    return troubles;
}

Troubles planet_troubles(const State *state, PlanetId id)
{
    return planet_troubles_among(state, id, UINT32_MAX);
}

Trouble planet_trouble(const State *state, PlanetId id)
{
    Trouble trouble = Trouble_COUNT - 1;
    while (trouble && !has_trouble(state, id, trouble))
        trouble--;
    return trouble;
}

Fixed colony_food_stocked(const Colony *colony)
{
    return MIN(fixed_div(colony->stock[GOOD_FOOD], colony->used[GOOD_FOOD]), AMOUNT_LIMIT);
}
