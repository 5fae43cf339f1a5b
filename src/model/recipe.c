#include "model/recipe.h"

typedef ARRAY(Ingredient) Ingredients;

static bool has_on_its_side(const State *state, HouseId house, PactSpan pacts,
                            TraditionId tradition)
{
    EACH(pact, pacts)
        if (pact->kind == PACT_ALLIANCE &&
            SAME(house_get(state, pact->other)->tradition, tradition))
            return true;
    return SAME(house_get(state, house)->tradition, tradition);
}

/* A team bonus comes once however many allies bring it, and in the order of the traditions. */
static Recipe write_recipe(Ingredients *list, const State *state, HouseId house)
{
    TraditionId own = house_get(state, house)->tradition;
    PactSpan pacts = pact_between(state, house.n, house.n);
    list->count = 0;
    EACH(statute, statute_all(state))
        if (!house_defiance(state, house, statute->motion))
            ARRAY_PUSH(list, (Ingredient){BUNDLE_LAW, statute->law.n});
    ARRAY_PUSH(list, (Ingredient){BUNDLE_CIV_SETUP, own.n});
    ARRAY_PUSH(list, (Ingredient){BUNDLE_GRAPHICS_SET, own.n});
    EACH_DEF(TraditionId, tradition, state->content, DEF_TRADITION)
        if (has_on_its_side(state, house, pacts, tradition))
            ARRAY_PUSH(list, (Ingredient){BUNDLE_TEAM_SETUP, tradition.n});
    EACH(finding, house_findings(state, house))
        ARRAY_PUSH(list, (Ingredient){BUNDLE_DISCOVERY, finding->discovery.n});

    return (Recipe){list->items, list->count};
}

void house_rulesets_renew(HouseRulesets *rulesets, const State *state, HouseId first)
{
    Ingredients list = {0};
    for (HouseId house = first; house.n <= state_count(state, TABLE_HOUSE); house.n++) {
        Recipe recipe = write_recipe(&list, state, house);
        if (house.n > rulesets->count) {
            ARRAY_PUSH(rulesets, rulesets_take(library_rulesets(state->library), recipe));
        } else if (!ruleset_follows(rulesets->items[house.n - 1], recipe)) {
            ruleset_release(rulesets->items[house.n - 1]);
            rulesets->items[house.n - 1] = rulesets_take(library_rulesets(state->library), recipe);
        }
    }
    ARRAY_FREE(&list);
}

void house_rulesets_assign(HouseRulesets *rulesets, const HouseRulesets *source)
{
    EACH(ruleset, *source)
        ruleset_retain(*ruleset);
    EACH(ruleset, *rulesets)
        ruleset_release(*ruleset);
    rulesets->count = 0;
    EACH(ruleset, *source)
        ARRAY_PUSH(rulesets, *ruleset);
}

void house_rulesets_free(HouseRulesets *rulesets)
{
    house_rulesets_assign(rulesets, &(HouseRulesets){0});
    ARRAY_FREE(rulesets);
}
