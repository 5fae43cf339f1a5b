#include "screens/planet/goods.h"

#include "prose/figure.h"

static const struct {
    const char *label, *amount, *due;
} wordings[Good_COUNT] = {
    [GOOD_FOOD] = {N_("Food"), N_("{amount} food"), N_("{amount} food due")},
    [GOOD_ENERGY] = {N_("Energy"), N_("{amount} energy"), N_("{amount} energy due")},
    [GOOD_BASIC] = {NC_("materials", "Basic"), N_("{amount} basic materials"),
                    NC_("materials", "{amount} basic due")},
    [GOOD_HEAVY] = {NC_("materials", "Heavy"), N_("{amount} heavy materials"),
                    NC_("materials", "{amount} heavy due")},
    [GOOD_RARE] = {NC_("materials", "Rare"), N_("{amount} rare materials"),
                   NC_("materials", "{amount} rare due")},
};

const char *good_label(Good good)
{
    return _(wordings[good].label);
}

const char *good_amount_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].amount,
                   {"amount", figure_text(arena, amount, UNIT_NUMBER)});
}

const char *good_due_text(Arena *arena, Good good, Fixed amount)
{
    return MESSAGE(arena, wordings[good].due, {"amount", figure_text(arena, amount, UNIT_NUMBER)});
}
