#include "rules/realm/ruler.h"

#include "base/unicode.h"

Ruler ruler_ordinary(void)
{
    Ruler ruler = {.age = 35};
    EACH_CHOICE(Skill, skill)
        ruler.skill[skill] = ORDINARY_SKILL;
    return ruler;
}

int ruler_cost(const Content *content, const Ruler *ruler)
{
    int cost = MAX(60 - ruler->age, 0) / 10;
    EACH_CHOICE(Skill, skill)
        cost += ruler->skill[skill];
    EACH_CHOICE(TraitSlot, slot)
        cost += ruler->trait[slot].n ? trait_get(content, ruler->trait[slot])->price : 0;
    return cost;
}

static bool check_traits(const Content *content, const Ruler *ruler, Error *error)
{
    EACH_CHOICE(TraitSlot, slot) {
        if (!ruler->trait[slot].n)
            continue;
        const Trait *trait = trait_get(content, ruler->trait[slot]);
        if ((bool)trait->ambition != (slot == TRAIT_AMBITION))
            return error_set(error, "\"%s\" is %s", trait->name,
                             trait->ambition ? "an ambition, not a trait"
                                             : "a trait, not an ambition");
        EACH_CHOICE(TraitSlot, other)
            if (other != slot && ruler->trait[other].n &&
                (SAME(ruler->trait[other], ruler->trait[slot]) ||
                 SAME(ruler->trait[other], trait->opposite)))
                return error_set(error, "a ruler cannot be both %s and %s", trait->name,
                                 trait_get(content, ruler->trait[other])->name);
    }
    return true;
}

bool ruler_check(const Content *content, const Ruler *ruler, Error *error)
{
    if (!unicode_is_printable(ruler->name.text))
        return error_set(error, "a ruler's name is printable UTF-8 text");
    if (ruler->age < YOUNGEST_RULER || ruler->age > OLDEST_RULER)
        return error_set(error, "a ruler is from %d to %d years old, not %d", YOUNGEST_RULER,
                         OLDEST_RULER, ruler->age);
    EACH_CHOICE(Skill, skill)
        if (ruler->skill[skill] < 1 || ruler->skill[skill] > HIGHEST_SKILL)
            return error_set(error, "%s is from 1 to %d, not %d", CHOICE_KEY_OF(Skill, skill),
                             HIGHEST_SKILL, ruler->skill[skill]);
    if (!check_traits(content, ruler, error))
        return false;
    int cost = ruler_cost(content, ruler);
    return cost <= RULER_BUDGET ||
           error_set(error,
                     "that ruler costs %d points, and there are %d; lower a skill or drop a trait",
                     cost, RULER_BUDGET);
}
