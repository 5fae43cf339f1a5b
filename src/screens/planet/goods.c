#include "screens/planet/goods.h"

#include "prose/figure.h"

static const struct {
    const char *label, *amount, *due;
} wordings[Good_COUNT] = {
    [GOOD_FOOD] = {N_("Food"), N_("{count} food"), N_("{count} food due")},
    [GOOD_ENERGY] = {N_("Energy"), N_("{count} energy"), N_("{count} energy due")},
    [GOOD_BASIC] = {NC_("ore", "Basic"), N_("{count} basic materials"),
                    NC_("ore", "{count} basic due")},
    [GOOD_HEAVY] = {NC_("ore", "Heavy"), N_("{count} heavy materials"),
                    NC_("ore", "{count} heavy due")},
    [GOOD_RARE] = {NC_("ore", "Rare"), N_("{count} rare materials"),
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
