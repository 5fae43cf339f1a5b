#include "rules/worlds/trouble.h"

#include "rules/worlds/finance.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

#define NOTICEABLE PERCENT(5)

int colony_food_months(const Colony *colony)
{
    Fixed fall = colony->used[GOOD_FOOD] - colony->made[GOOD_FOOD] - colony->shipped_in[GOOD_FOOD];
    return fall > 0 ? (int)MIN(colony->stock[GOOD_FOOD] / fall, MONTH_LIMIT) : -1;
}

/* A world that lives on convoys is not in trouble while they keep coming. */
static bool is_food_falling(const State *state, PlanetId id)
{
    const int soon = 6;
    const Colony *colony = colony_at(state, id);
    Fixed gap = colony->used[GOOD_FOOD] - colony->made[GOOD_FOOD], due = 0;
    if (gap <= 0 || colony_food_months(colony) < 0 || colony_food_months(colony) > soon)
        return false;
    EACH(convoy, planet_convoys_due(state, id))
        due += convoy->good == GOOD_FOOD ? convoy->amount : 0;
    return due < gap;
}

static bool cannot_hire(const State *state, PlanetId id)
{
    const Fixed repellent = PERCENT(45);
    return planet_get(state, id)->population * 2 < planet_posts(state, id) &&
           !colony_at(state, id)->arrived && planet_desirability(state, id, NULL) < repellent;
}

static bool has_trouble(const State *state, PlanetId id, Trouble trouble)
{
    const Colony *colony = colony_at(state, id);
    switch (trouble) {
    case TROUBLE_NONE:
        return false;
    case TROUBLE_NEGLECT:
        return planet_neglect(state, id) > 0;
    case TROUBLE_DEFICIT:
        return colony_surplus(colony) < -FIXED_ONE &&
               colony->treasury < -6 * colony_surplus(colony);
    case TROUBLE_POLLUTION:
        return planet_bio_change(state, id, NULL) < -FIXED_ONE / 4 &&
               planet_get(state, id)->bio > 1;
    case TROUBLE_LABOUR:
        return cannot_hire(state, id);
    case TROUBLE_UNEMPLOYMENT:
        return planet_unemployment(state, id) > NOTICEABLE;
    case TROUBLE_DECAY:
        return colony_disrepair(colony) > NOTICEABLE;
    case TROUBLE_CROWDING:
        return planet_crowding(state, id) > NOTICEABLE;
    case TROUBLE_DISAFFECTION:
        return planet_get(state, id)->support <
               content_at(state, id)->people.restless_below - NOTICEABLE;
    case TROUBLE_BLACKOUTS:
        return colony->shortage[GOOD_ENERGY] > NOTICEABLE;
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

Troubles planet_troubles(const State *state, PlanetId id)
{
    Troubles troubles = 0;
    EACH_CHOICE(Trouble, trouble)
        troubles |= (Troubles)has_trouble(state, id, trouble) << trouble;
    return troubles;
}

Trouble planet_trouble(const State *state, PlanetId id)
{
    Trouble trouble = Trouble_COUNT - 1;
    while (trouble && !has_trouble(state, id, trouble))
        trouble--;
    return trouble;
}
