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
    const Founding *founding = &content->founding;
    int cost = MAX(founding->youth_below - ruler->age, 0) / founding->years_per_point;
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
            return FAIL(error,
                        trait->ambition ? N_("\"{trait}\" is an ambition, not a trait")
                                        : N_("\"{trait}\" is a trait, not an ambition"),
                        {"trait", trait->name});
        EACH_CHOICE(TraitSlot, other)
            if (other != slot && ruler->trait[other].n &&
                (SAME(ruler->trait[other], ruler->trait[slot]) ||
                 SAME(ruler->trait[other], trait->opposite)))
                return FAIL(error, "a ruler cannot be both {trait} and {other_trait}",
                            {"trait", trait->name},
                            {"other_trait", trait_get(content, ruler->trait[other])->name});
    }
    return true;
}

bool ruler_check(const Content *content, const Ruler *ruler, Error *error)
{
    const Founding *founding = &content->founding;
    if (!unicode_is_printable(ruler->name.text))
        return FAIL(error, "a ruler's name is printable UTF-8 text");
    if (ruler->age < founding->youngest_ruler || ruler->age > founding->oldest_ruler)
        return FAIL(error, "a ruler is from {least} to {most} years old, not {age}",
                    with_number("least", founding->youngest_ruler),
                    with_number("most", founding->oldest_ruler), with_number("age", ruler->age));
    EACH_CHOICE(Skill, skill)
        if (ruler->skill[skill] < 1 || ruler->skill[skill] > HIGHEST_SKILL)
            return FAIL(error, "{skill} is from 1 to {most}, not {level}",
                        {"skill", CHOICE_KEY_OF(Skill, skill)}, with_number("most", HIGHEST_SKILL),
                        with_number("level", ruler->skill[skill]));
    if (!check_traits(content, ruler, error))
        return false;
    int cost = ruler_cost(content, ruler);
    return cost <= founding->ruler_budget ||
           FAIL(error,
                "that ruler costs {cost} points, and there are {budget}; lower a skill or drop a "
                "trait",
                with_number("cost", cost), with_number("budget", founding->ruler_budget));
}
