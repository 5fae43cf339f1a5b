#include "screens/worlds/planet/goods.h"

#include "prose/figure.h"

static const struct {
    const char *amount, *due;
} wordings[Good_COUNT] = {
    [GOOD_FOOD] = {PLURAL("{count} food", "{count} food"),
                   PLURAL("{count} food due", "{count} food due")},
    [GOOD_ENERGY] = {PLURAL("{count} energy", "{count} energy"),
                     PLURAL("{count} energy due", "{count} energy due")},
    [GOOD_BASIC] = {PLURAL("{count} basic materials", "{count} basic materials"),
                    NC_("ore", "{count} basic due")},
    [GOOD_HEAVY] = {PLURAL("{count} heavy materials", "{count} heavy materials"),
                    NC_("ore", "{count} heavy due")},
    [GOOD_RARE] = {PLURAL("{count} rare materials", "{count} rare materials"),
                   NC_("ore", "{count} rare due")},
};

const char *good_amount_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].amount, with_figure(arena, amount, UNIT_NUMBER));
}

const char *good_due_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].due, with_figure(arena, amount, UNIT_NUMBER));
}
