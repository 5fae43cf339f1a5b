#include "screens/worlds/planet/goods.h"

#include "prose/figure.h"

static const struct {
    const char *label, *amount, *due;
} wordings[Good_COUNT] = {
    [GOOD_FOOD] = {N_("Food"), PLURAL("{count} food", "{count} food"),
                   PLURAL("{count} food due", "{count} food due")},
    [GOOD_ENERGY] = {N_("Energy"), PLURAL("{count} energy", "{count} energy"),
                     PLURAL("{count} energy due", "{count} energy due")},
    [GOOD_BASIC] = {NC_("ore", "Basic"),
                    PLURAL("{count} basic materials", "{count} basic materials"),
                    NC_("ore", "{count} basic due")},
    [GOOD_HEAVY] = {NC_("ore", "Heavy"),
                    PLURAL("{count} heavy materials", "{count} heavy materials"),
                    NC_("ore", "{count} heavy due")},
    [GOOD_RARE] = {NC_("ore", "Rare"), PLURAL("{count} rare materials", "{count} rare materials"),
                   NC_("ore", "{count} rare due")},
};

const char *good_label(Good good)
{
    return _(wordings[good].label);
}

const char *good_amount_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].amount, with_figure(arena, amount, UNIT_NUMBER));
}

const char *good_due_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].due, with_figure(arena, amount, UNIT_NUMBER));
}
