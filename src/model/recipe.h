/* Which patches each House has, and its hold on the ruleset that they make. */
#pragma once

#include "model/state.h"

/* By House, from 0. A zeroed one is empty and ready. It must be freed before the library is. */
typedef ARRAY(const Content *) HouseRulesets;

/* Gives each House from `first` on the ruleset that its tradition, allies, discoveries and the laws
 * that it keeps call for.
 */
void house_rulesets_renew(HouseRulesets *rulesets, const State *state, HouseId first);

void house_rulesets_assign(HouseRulesets *rulesets, const HouseRulesets *source);
void house_rulesets_free(HouseRulesets *rulesets);
