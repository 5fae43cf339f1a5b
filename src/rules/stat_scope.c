#include "rules/stat_scope.h"

#include "rules/stat.h"

// clang-format off
#define WHOLE(least, most) {FIXED(least), FIXED(most), true}
#define COUNT {0, FIXED_MAX, true}
// clang-format on

/* Any other is a share of one, or else an amount that is never negative. */
static const StatRange ranges[Stat_COUNT] = {
    [STAT_ADM] = {FIXED_ONE, FIXED(1000)},
    [STAT_PACE] = {PERCENT(25), FIXED(3)},
    [STAT_GROWTH] = {-PERCENT(50), PERCENT(10)},
    [STAT_REVENUE] = {-FIXED_MAX, FIXED_MAX},
    [STAT_CONVOYS] = {0, FIXED(10)},
    [STAT_RESERVE] = {0, FIXED(60)},
    [STAT_BUILD_COST] = {PERCENT(10), FIXED(10)},
    [STAT_BIO_CHANGE] = {-FIXED(12), FIXED(12)},
    [STAT_DEVELOPMENT_CAP] = {FIXED_ONE, FIXED(1000)},
    [STAT_ROOM_TO_BUILD] = COUNT,
    [STAT_BIO] = WHOLE(1, 100),
    [STAT_SIZE_CLASS] = WHOLE(0, 4),
    [STAT_TECTONICS] = WHOLE(0, Tectonics_COUNT - 1),
    [STAT_CAPITAL_RANK] = WHOLE(0, 2),
    [STAT_HUB] = WHOLE(0, 1),
    [STAT_LIFE] = WHOLE(0, NativeLife_COUNT - 1),
    [STAT_PRESENCE] = WHOLE(0, 1),
    [STAT_VICEROY_LEAD] = {-FIXED_ONE, FIXED_ONE},
    [STAT_SCAN] = WHOLE(0, SIGHT_LIEGE),
    [STAT_DEVELOPMENT] = COUNT,
    [STAT_HELD] = WHOLE(0, 1),
    [STAT_CLAIMED] = WHOLE(0, 1),
    [STAT_POWER] = {FIXED_ONE, FIXED_MAX},
    [STAT_INCOME] = {-FIXED_MAX, FIXED_MAX},
    [STAT_ACTION_POINTS] = {FIXED_ONE, FIXED(20)},
    [STAT_MUSTER] = {FIXED_ONE, FIXED_MAX},
    [STAT_HOLDINGS] = COUNT,
    [STAT_VASSALS] = COUNT,
    [STAT_KIN] = COUNT,
    [STAT_PROJECTS] = COUNT,
    [STAT_OWN_STANCE] = WHOLE(0, Stance_COUNT - 1),
    [STAT_MONTHS_TO_GALE] = COUNT,
    [STAT_STANDING] = {-FIXED(100), FIXED(100)},
    [STAT_SOVEREIGN] = WHOLE(0, 1),
    [STAT_OWN_OFFICES] = COUNT,
    [STAT_HUBS] = COUNT,
    [STAT_YOUNG_WORLDS] = COUNT,
    [STAT_SHIPS] = COUNT,
    [STAT_CLAIMS] = COUNT,
    [STAT_CLAIMANTS] = COUNT,
    [STAT_WARS] = COUNT,
    [STAT_ALLIES] = COUNT,
    [STAT_PARTNERS] = COUNT,
    [STAT_DISCOVERIES] = COUNT,
    [STAT_MINISTERS] = COUNT,
    [STAT_HEALTH] = {0, FIXED(2)},
    [STAT_AGE] = COUNT,
    [STAT_RANK] = WHOLE(0, 3),
    [STAT_MARRIED] = WHOLE(0, 1),
    [STAT_PRISONER] = WHOLE(0, 1),
    [STAT_CAUSE] = WHOLE(0, 1),
    [STAT_FEUD] = WHOLE(0, 1),
    [STAT_ABILITY] = WHOLE(1, HIGHEST_SKILL),
    [STAT_STANCE] = WHOLE(0, Stance_COUNT - 1),
    [STAT_LANDS] = COUNT,
    [STAT_OFFICES] = COUNT,
    [STAT_STRENGTH] = {0, FIXED_MAX},
    [STAT_HEIR] = WHOLE(0, 1),
    [STAT_SWORN] = WHOLE(0, 1),
    [STAT_ALLIED] = WHOLE(0, 1),
    [STAT_IN_LAW] = WHOLE(0, 1),
    [STAT_AT_FEUD] = WHOLE(0, 1),
};

StatRange stat_range(Stat stat)
{
    return ranges[stat].most ? ranges[stat]
                             : (StatRange){0, stat_is_share(stat) ? FIXED_ONE : FIXED_MAX};
}

bool stat_heeds(Stat stat, EffectSource source)
{
    if (!stat_is_changeable(stat))
        return false;
    if (source == SOURCE_TRAIT || source == SOURCE_PRACTICE)
        return true;
    if (stat_is_of_character(stat))
        return false;
    if (stat_is_of_house(stat))
        return source == SOURCE_GALE;
    return stat != STAT_BATTERIES || (source != SOURCE_EDICT && source != SOURCE_GALE);
}
