#include "rules/court/action.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/court/writ.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/research.h"
#include "rules/stat.h"

bool character_in_circle(const State *state, HouseId house, CharacterId id, Circle circle)
{
    HouseId theirs = character_get(state, id)->house;
    ProjectId project = character_get(state, id)->project;
    bool head = character_is_head(state, id);
    if (head && SAME(theirs, house))
        return false;
    switch (circle) {
    case CIRCLE_ANYONE:
        return true;
    case CIRCLE_SUBJECT:
        return house_commands(state, house, theirs);
    case CIRCLE_KIN:
        return SAME(theirs, house);
    case CIRCLE_VICEROY:
        return character_post(state, id).n && SAME(character_employer(state, id), house);
    case CIRCLE_BUILDER:
        return project.n && SAME(project_get(state, project)->house, house);
    case CIRCLE_VASSAL:
        return head && SAME(house_get(state, theirs)->liege, house);
    case CIRCLE_LIEGE:
        return head && SAME(house_get(state, house)->liege, theirs);
    case CIRCLE_STRANGER:
        break;
    }
    return head && !SAME(house_sovereign(state, theirs), house_sovereign(state, house));
}

static const Action *action_of(const State *state, const Order *order)
{
    return action_get(content_for(state, order->house), order->act.action);
}

Deed act_deed(const State *state, const Order *order)
{
    const Action *action = action_of(state, order);
    Fixed weight =
        fixed_mul(action->loyalty, character_craving(state, order->act.character, action->boon));
    return (Deed){character_get(state, order->act.character)->house,
                  order->house,
                  DEED_ACTION,
                  order->act.character,
                  order->act.action,
                  .weight = CLAMP(weight, -FIXED_ONE, FIXED_ONE)};
}

Fixed act_opinion_gain(const State *state, const Order *order)
{
    Deed deed = act_deed(state, order);
    return deed_gain(state, &deed);
}

Fixed act_freshness(const State *state, const Order *order)
{
    Deed deed = act_deed(state, order);
    Fixed fresh = deed.weight ? fixed_div(deed_gain(state, &deed), deed.weight) : FIXED_ONE;
    return fixed_mul(fresh, fresh);
}

Fixed act_awe(const State *state, const Order *order)
{
    const Court *court = &content_for(state, order->house)->court;
    const House *own = house_get(state, order->house);
    Fixed fresh = act_freshness(state, order);
    Fixed standing = fixed_div(
        fixed_mul(character_power(state, order->act.character, NULL), court->awe_by_power),
        own->power);
    return fixed_mul(fixed_mul(CLAMP(standing, court->least_awe, FIXED_ONE), fresh),
                     FIXED_ONE - own->fear);
}

Fixed act_tyranny(const State *state, const Order *order)
{
    const Action *action = action_of(state, order);
    HouseId theirs = character_get(state, order->act.character)->house;
    bool is_forfeit = outcomes_include(action->outcomes, CHANGE_FORFEIT) &&
                      pact_find(state, order->house, theirs, PACT_SHORTFALL);
    return is_forfeit || house_has_cause(state, order->house, order->act.character)
               ? 0
               : action->tyranny;
}

Fixed act_secession_chance(const State *state, const Order *order)
{
    CharacterId id = order->act.character;
    Fixed entitlement = character_entitlement(state, id);
    if (!entitlement || !SAME(character_patron(state, id), order->house))
        return 0;
    Outcomes outcomes = action_of(state, order)->outcomes;
    bool ousts = outcomes_include(outcomes, CHANGE_DISMISSAL) ||
                 outcomes_include(outcomes, CHANGE_IMPRISONMENT) ||
                 outcomes_include(outcomes, CHANGE_EXILE);
    return ousts ? fixed_mul(entitlement, content_of_character(state, id)->dynasties.defiance) : 0;
}

/* Only a discontented House resists, and the more readily as it is strong and its liege not feared.
 * A Head in open opposition keeps to their own guards. */
Fixed act_defiance_chance(const State *state, const Order *order)
{
    const Character *character = character_get(state, order->act.character);
    const House *own = house_get(state, order->house);
    if (!action_of(state, order)->resistible || character->jailer.n ||
        SAME(character->house, order->house) || act_needs_writ(state, order) ||
        house_get(state, character->house)->stance < STANCE_COMPLAINING)
        return 0;
    const Court *court = &content_for(state, character->house)->court;
    Fixed daring =
        fixed_mul(fixed_mul(house_realm_power(state, character->house), court->resistance),
                  FIXED_ONE - fixed_mul_trunc(own->fear, court->resistance_cowed));
    bool guarded = character_is_head(state, order->act.character) &&
                   house_get(state, character->house)->stance >= STANCE_OBSTRUCTING;
    return contest_odds(guarded ? fixed_mul(daring, court->guards) : daring, own->power);
}

static Price act_price(const State *state, const Order *order)
{
    const Action *action = action_of(state, order);
    return (Price){action->points, action->crowns};
}

Refusal act_check(const State *state, const Order *order)
{
    static const RefusalKind outside[Circle_COUNT] = {
        [CIRCLE_ANYONE] = REFUSAL_IS_HEAD,    [CIRCLE_SUBJECT] = REFUSAL_NOT_SUBJECT,
        [CIRCLE_KIN] = REFUSAL_NOT_KIN,       [CIRCLE_VICEROY] = REFUSAL_NO_OFFICE,
        [CIRCLE_VASSAL] = REFUSAL_NOT_VASSAL, [CIRCLE_LIEGE] = REFUSAL_NOT_LIEGE,
        [CIRCLE_BUILDER] = REFUSAL_NO_OFFICE, [CIRCLE_STRANGER] = REFUSAL_NOT_STRANGER};
    const Action *action = action_of(state, order);
    if (action->locked)
        return lock_check(state, order->house, (DefinitionRef){DEF_ACTION, order->act.action.n});
    CharacterId id = order->act.character;
    Refusal refusal = character_adult_check(state, id);
    if (refusal.kind)
        return refusal;
    if (!character_in_circle(state, order->house, id, action->circle))
        return (Refusal){SAME(house_get(state, order->house)->head, id) ? REFUSAL_IS_HEAD
                                                                        : outside[action->circle],
                         .character = id};
    HouseId theirs = character_get(state, id)->house;
    bool writ_waits = writ_find(state, theirs, order->house);
    EACH(intent, house_intents(state, order->house)) {
        if (intent->kind != ORDER_ACT)
            continue;
        if (SAME(intent->act.action, order->act.action) && SAME(intent->act.character, id))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
        writ_waits |= SAME(character_get(state, intent->act.character)->house, theirs) &&
                      act_needs_writ(state, intent);
    }
    if (writ_waits && act_needs_writ(state, order))
        return (Refusal){REFUSAL_WRIT_WAITS};
    const Requirement *unmet = requirements_unmet_by(
        state, order->house, character_charge(state, id), id, action->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    return court_outcomes_check(state, order->house, id, action->outcomes);
}

bool act_with(const State *state, HouseId house, CharacterId id, Change change, Order *order)
{
    const Content *content = content_for(state, house);
    EACH_UNLOCKED(ActionId, kind, content, DEF_ACTION) {
        *order = ORDER(house, act, .action = kind, .character = id);
        if (outcomes_include(action_get(content, kind)->outcomes, change) &&
            !act_check(state, order).kind)
            return true;
    }
    return false;
}

const OrderRule act_rule = {.price = act_price, .check = act_check};
