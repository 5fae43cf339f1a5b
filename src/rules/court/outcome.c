#include "rules/court/outcome.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/scenario/scenario.h"

static bool is_lesser(const State *state, PlanetId a, PlanetId b)
{
    int64_t first = planet_get(state, a)->population, second = planet_get(state, b)->population;
    return first != second ? first < second : a.n < b.n;
}

PlanetId house_lesser_holding(const State *state, HouseId house, int rank)
{
    PlanetId below = rank ? house_lesser_holding(state, house, rank - 1) : (PlanetId){0},
             least = {0};
    EACH(id, house_holdings(state, house))
        if (!SAME(*id, house_get(state, house)->capital) &&
            SAME(planet_get(state, *id)->holder, house) &&
            (!rank || (below.n && is_lesser(state, below, *id))) &&
            (!least.n || is_lesser(state, *id, least)))
            least = *id;
    return least;
}

PlanetId house_least_holding(const State *state, HouseId house, bool even_capital)
{
    PlanetId least = house_lesser_holding(state, house, 0);
    return least.n || !even_capital ? least : house_get(state, house)->capital;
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
        return SAME(character_employer(state, id), house)
                   ? unless(!character_has_tenure(state, id), REFUSAL_TENURE)
                   : REFUSAL_NO_OFFICE;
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
    case CHANGE_INVESTITURE:
        if (!SAME(character_patron(state, id), house) || character_is_head(state, id))
            return character_is_head(state, id) ? REFUSAL_IS_HEAD : REFUSAL_NO_OFFICE;
        if (house_get(state, house)->away)
            return REFUSAL_ABSENT;
        if (!SAME(character->house, house) && SAME(house_heir(state, character->house), id))
            return REFUSAL_IS_HEIR;
        return unless(character_fief(state, id).n, REFUSAL_NO_SPARE_WORLD);
    case CHANGE_MARRIAGE:
        return unless(house_match_for(state, house, id).n, REFUSAL_NO_MATCH);
    case CHANGE_OPINION:
    case CHANGE_PRESTIGE:
    case CHANGE_WEALTH:
    case CHANGE_ILLNESS:
    case CHANGE_INVESTIGATION:
    case CHANGE_AUDIT:
    case CHANGE_ACCUSATION:
    case CHANGE_ENMITY:
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(POLITICAL_CHANGES)
        break;
    }
    return REFUSAL_NONE;
}

/* Outcomes between the House and the character's. */
static RefusalKind politics_check(const State *state, HouseId house, HouseId theirs,
                                  const Outcome *outcome)
{
    bool vassal = SAME(house_get(state, theirs)->liege, house),
         liege = SAME(house_get(state, house)->liege, theirs);
    switch (outcome->change) {
    case CHANGE_FORFEIT:
        if (pact_find(state, house, theirs, PACT_CESSION))
            return REFUSAL_CEDED;
        return vassal ? unless(outcome_stake(state, house, theirs, outcome).n, REFUSAL_LANDLESS)
                      : REFUSAL_NOT_VASSAL;
    case CHANGE_CESSION:
        if (house_get(state, house)->away)
            return REFUSAL_ABSENT;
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
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(PERSON_CHANGES)
        break;
    }
    return REFUSAL_NONE;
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
