#include "screens/worlds/planet/goods.h"

#include "prose/figure.h"

const char *good_due_text(Arena *arena, Good good, Fixed amount)
{
    static const char *const wordings[Good_COUNT] = {
        [GOOD_FOOD] = PLURAL("{count} food due", "{count} food due"),
        [GOOD_ENERGY] = PLURAL("{count} energy due", "{count} energy due"),
        [GOOD_BASIC] = NC_("ore", "{count} basic due"),
        [GOOD_HEAVY] = NC_("ore", "{count} heavy due"),
        [GOOD_RARE] = NC_("ore", "{count} rare due"),
    };
    return MESSAGE(arena, wordings[good], with_figure(arena, amount, UNIT_NUMBER));
}
