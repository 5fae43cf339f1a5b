#include "rules/court/action.h"

#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/research.h"
#include "rules/realm/scenario.h"
#include "rules/realm/strife.h"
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

PlanetId house_least_holding(const State *state, HouseId house, bool even_capital)
{
    PlanetId capital = house_get(state, house)->capital, least = {0};
    EACH(id, house_holdings(state, house)) {
        const Planet *planet = planet_get(state, *id);
        if (!SAME(*id, capital) && SAME(planet->holder, house) &&
            (!least.n || planet->population < planet_get(state, least)->population))
            least = *id;
    }
    return least.n || !even_capital ? least : capital;
}

PlanetId outcome_stake(const State *state, HouseId house, HouseId theirs, const Outcome *outcome)
{
    bool forfeit = outcome->change == CHANGE_FORFEIT;
    if (outcome->at.n) {
        PlanetId named = casting_of(state, outcome->at).planet;
        HouseId giver = forfeit ? theirs : house;
        bool held = named.n && giver.n && SAME(planet_get(state, named)->holder, giver);
        return held ? named : (PlanetId){0};
    }
    if (outcome->change == CHANGE_APPOINTMENT)
        return house_spare_office(state, house);
    if (forfeit && theirs.n)
        return house_least_holding(state, theirs, true);
    return outcome->change == CHANGE_CESSION ? house_least_holding(state, house, false)
                                             : (PlanetId){0};
}

static RefusalKind unless(bool holds, RefusalKind kind)
{
    return holds ? REFUSAL_NONE : kind;
}

/* Outcomes on a character's person and office. */
static RefusalKind person_check(const State *state, HouseId house, CharacterId id,
                                const Outcome *outcome)
{
    const Character *character = character_get(state, id);
    bool in_power = SAME(character->jailer, house) ||
                    (!character->jailer.n && house_commands(state, house, character->house));
    switch (outcome->change) {
    case CHANGE_IMPRISONMENT:
        return character->jailer.n ? REFUSAL_IMPRISONED : unless(in_power, REFUSAL_NOT_SUBJECT);
    case CHANGE_RELEASE:
        return unless(SAME(character->jailer, house), REFUSAL_NOT_PRISONER);
    case CHANGE_PARDON:
        return unless(SAME(character->jailer, house) || evidence_find(state, house, id),
                      REFUSAL_NO_EVIDENCE);
    case CHANGE_EXILE:
    case CHANGE_EXECUTION:
        return unless(in_power, REFUSAL_NOT_SUBJECT);
    case CHANGE_BLACKMAIL:
        return unless(evidence_find(state, house, id), REFUSAL_NO_EVIDENCE);
    case CHANGE_DISMISSAL:
        return unless(SAME(character_employer(state, id), house), REFUSAL_NO_OFFICE);
    case CHANGE_APPOINTMENT:
        if (!outcome_stake(state, house, character->house, outcome).n)
            return REFUSAL_NO_SPARE_WORLD;
        return character_office_check(state, house, id).kind;
    case CHANGE_SKIMMING:
        return unless(character->project.n, REFUSAL_NO_OFFICE);
    case CHANGE_HEIR:
        if (!SAME(character->house, house))
            return REFUSAL_NOT_KIN;
        return unless(!SAME(house_heir(state, house), id), REFUSAL_ALREADY_SO);
    case CHANGE_MARRIAGE:
        return unless(house_match_for(state, house, id).n, REFUSAL_NO_MATCH);
    default:
        return REFUSAL_NONE;
    }
}

/* Outcomes between the House and the character's. */
static RefusalKind politics_check(const State *state, HouseId house, HouseId theirs,
                                  const Outcome *outcome)
{
    bool vassal = SAME(house_get(state, theirs)->liege, house),
         liege = SAME(house_get(state, house)->liege, theirs);
    switch (outcome->change) {
    case CHANGE_FORFEIT:
        return vassal ? unless(outcome_stake(state, house, theirs, outcome).n, REFUSAL_LANDLESS)
                      : REFUSAL_NOT_VASSAL;
    case CHANGE_CESSION:
        return SAME(house, theirs)
                   ? REFUSAL_OWN_HOUSE
                   : unless(outcome_stake(state, house, theirs, outcome).n, REFUSAL_NO_SPARE_WORLD);
    case CHANGE_TRIBUTE:
        return unless(vassal || liege, REFUSAL_NO_OATH);
    case CHANGE_PROMISE_OFFICE:
    case CHANGE_PROMISE_CROWNS:
        if (outcome->change == CHANGE_PROMISE_OFFICE && !house_commands(state, house, theirs))
            return REFUSAL_NOT_SUBJECT;
        return SAME(house, theirs) ? REFUSAL_OWN_HOUSE
                                   : unless(!promise_find(state, house, theirs), REFUSAL_PROMISED);
    case CHANGE_MURDER:
    case CHANGE_COUP:
        if (SAME(house, theirs) || (outcome->change == CHANGE_COUP && !liege))
            return SAME(house, theirs) ? REFUSAL_OWN_HOUSE : REFUSAL_NOT_LIEGE;
        return house_own_plot(state, house)
                   ? REFUSAL_PLOTTING
                   : unless(house_schemer(state, house).n, REFUSAL_NO_SCHEMER);
    case CHANGE_STANCE:
        if (!liege || strife_of(state, house, theirs))
            return liege ? REFUSAL_AT_STRIFE : REFUSAL_NOT_LIEGE;
        return unless(house_get(state, house)->stance != stance_from(outcome->amount),
                      REFUSAL_ALREADY_SO);
    case CHANGE_INDEPENDENCE:
        return liege ? strife_check(state, house, theirs) : REFUSAL_NOT_LIEGE;
    case CHANGE_CLAIM:
        return liege ? strife_check(state, house, theirs)
                     : foreign_claim_check(state, house, theirs);
    case CHANGE_BACKING:
        if (!house_get(state, theirs)->liege.n ||
            SAME(house_sovereign(state, theirs), house_sovereign(state, house)))
            return REFUSAL_NOT_FOREIGN_VASSAL;
        return unless(!pact_find(state, theirs, (HouseId){0}, PACT_BACKING), REFUSAL_ALREADY_SO);
    case CHANGE_ALLIANCE:
    case CHANGE_TRUCE:
        return unless(!SAME(house, theirs), REFUSAL_OWN_HOUSE);
    default:
        return REFUSAL_NONE;
    }
}

Refusal court_outcome_check(const State *state, HouseId house, CharacterId id,
                            const Outcome *outcome)
{
    if (!change_is_personal(outcome->change))
        return ALLOWED;
    if (!id.n)
        return (Refusal){REFUSAL_NO_ADMINISTRATOR};
    Refusal refusal = character_adult_check(state, id);
    if (!refusal.kind && SAME(house_get(state, house)->head, id))
        refusal.kind = REFUSAL_IS_HEAD;
    if (!refusal.kind)
        refusal.kind = person_check(state, house, id, outcome);
    if (!refusal.kind)
        refusal.kind = politics_check(state, house, character_get(state, id)->house, outcome);
    return refusal.kind
               ? (Refusal){refusal.kind, .character = id, .planet = character_post(state, id)}
               : ALLOWED;
}

Refusal court_outcomes_check(const State *state, HouseId house, CharacterId id, Outcomes outcomes)
{
    EACH(outcome, outcomes) {
        Parties parties = outcome_parties(state, outcome, (Parties){house, .character = id});
        Refusal refusal = court_outcome_check(state, parties.house, parties.character, outcome);
        if (refusal.kind)
            return refusal;
    }
    return ALLOWED;
}

static const Action *action_of(const State *state, const Order *order)
{
    return action_get(content_for(state, order->house), order->action);
}

Deed act_deed(const State *state, const Order *order)
{
    const Action *action = action_of(state, order);
    Fixed weight =
        fixed_mul(action->loyalty, character_craving(state, order->character, action->boon));
    return (Deed){character_get(state, order->character)->house,
                  order->house,
                  DEED_ACTION,
                  order->character,
                  order->action,
                  .weight = CLAMP(weight, -FIXED_ONE, FIXED_ONE)};
}

Fixed act_opinion_gain(const State *state, const Order *order)
{
    Deed deed = act_deed(state, order);
    return deed_gain(state, &deed);
}

Fixed act_loyalty_gain(const State *state, const Order *order)
{
    return act_opinion_gain(state, order) / (character_is_head(state, order->character) ? 1 : 2);
}

Fixed act_awe(const State *state, const Order *order)
{
    const House *own = house_get(state, order->house);
    Deed deed = act_deed(state, order);
    Fixed fresh = deed.weight ? fixed_div(deed_gain(state, &deed), deed.weight) : FIXED_ONE;
    Fixed standing = fixed_div(character_power(state, order->character, NULL) * 6, own->power);
    return fixed_mul(fixed_mul(CLAMP(standing, PERCENT(25), FIXED_ONE), fresh),
                     FIXED_ONE - own->fear);
}

Fixed act_tyranny(const State *state, const Order *order)
{
    return house_has_cause(state, order->house, order->character)
               ? 0
               : action_of(state, order)->tyranny;
}

/* Only a discontented House resists, and the more readily as it is strong and its liege not feared.
 * A Head in open opposition keeps to their own guards. */
Fixed act_defiance_chance(const State *state, const Order *order)
{
    const Character *character = character_get(state, order->character);
    const House *own = house_get(state, order->house);
    if (!action_of(state, order)->resistible || character->jailer.n ||
        SAME(character->house, order->house) ||
        house_get(state, character->house)->stance < STANCE_COMPLAINING)
        return 0;
    Fixed daring =
        fixed_mul(2 * house_realm_power(state, character->house), FIXED_ONE - own->fear / 2);
    bool guarded = character_is_head(state, order->character) &&
                   house_get(state, character->house)->stance >= STANCE_OBSTRUCTING;
    return contest_odds(guarded ? 4 * daring : daring, own->power);
}

Price act_price(const State *state, const Order *order)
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
        return lock_check(state, order->house, (DefinitionRef){DEF_ACTION, order->action.n});
    CharacterId id = order->character;
    Refusal refusal = character_adult_check(state, id);
    if (refusal.kind)
        return refusal;
    if (!character_in_circle(state, order->house, id, action->circle))
        return (Refusal){SAME(house_get(state, order->house)->head, id) ? REFUSAL_IS_HEAD
                                                                        : outside[action->circle],
                         .character = id};
    EACH(intent, house_intents(state, order->house))
        if (SAME(intent->action, order->action) && SAME(intent->character, id))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    const Requirement *unmet = requirements_unmet_by(
        state, order->house, character_charge(state, id), id, action->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    return court_outcomes_check(state, order->house, id, action->outcomes);
}
