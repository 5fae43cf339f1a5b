#include "ai/dealing.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"
#include "rules/war/force.h"

/* A worth that is given for each point of the House's own Power. */
static Fixed by_power(const Concerns *concerns, Fixed worth)
{
    return fixed_mul(house_get(concerns->state, concerns->house)->power, worth);
}

static Fixed craving(const Concerns *concerns, Boon boon)
{
    const State *state = concerns->state;
    if (boon == BOON_LAND || boon == BOON_THRONE || boon == BOON_FREEDOM)
        return house_ambition(state, concerns->house, boon);
    return house_craving(state, concerns->house, boon);
}

/* What a viceroy's dismissal would save the House, until the next one skims too. Another House's
 * books are closed to it. */
static Fixed graft_at_stake(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    PlanetId post = character_post(state, id);
    if (!post.n || !SAME(planet_get(state, post)->holder, concerns->house))
        return 0;
    return -colony_at(state, post)->ledger[ENTRY_GRAFT] * concerns->content->ai_court.graft_months;
}

static Fixed threat_of(const Concerns *concerns, CharacterId id)
{
    const AiCourt *policy = &concerns->content->ai_court;
    const State *state = concerns->state;
    const Evidence *evidence = evidence_find(state, concerns->house, id);
    if (evidence && evidence->crime == CRIME_GRAFT)
        return graft_at_stake(concerns, id);
    if (evidence)
        return crime_is_plot(evidence->crime)     ? by_power(concerns, policy->plot_threat)
               : evidence->crime == CRIME_SCANDAL ? 0
                                                  : by_power(concerns, policy->crime_threat);
    return house_has_cause(state, concerns->house, id)
               ? fixed_mul(house_get(state, character_get(state, id)->house)->power,
                           policy->rebel_threat)
               : 0;
}

/* What it stands to lose by a servant who wants their office for good. */
static Fixed fief_at_stake(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    Fixed entitlement = character_entitlement(state, id);
    if (!entitlement || !SAME(character_patron(state, id), concerns->house))
        return 0;
    return fixed_mul(fixed_mul(world_worth(state, character_fief(state, id)), entitlement),
                     concerns->content->ai_court.entitled_threat);
}

Dealing dealing_with(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    Dealing dealing = {concerns, id};
    if (!id.n)
        return dealing;
    const Character *character = character_get(state, id);
    const AiCourt *policy = &concerns->content->ai_court;
    if (SAME(house_get(state, character->house)->liege, concerns->house))
        dealing.favour =
            fixed_mul_trunc(loyalty_worth(concerns, character->house),
                            character_is_head(state, id) ? FIXED_ONE : policy->kin_favour);
    else if (SAME(house_get(state, concerns->house)->liege, character->house))
        dealing.favour = by_power(concerns, policy->liege_favour);
    /* One that keeps few of its ships is little use as a friend, and little danger as an enemy. */
    if (pact_find(state, concerns->house, character->house, PACT_SHORTFALL)) {
        Fixed kept = fixed_div(house_strength_kept(state, character->house),
                               MAX(vassal_strength_owed(state, character->house), 1));
        dealing.favour = fixed_mul(dealing.favour, MIN(kept, FIXED_ONE) / 2);
    }
    bool is_subject = SAME(character_lord(state, id), concerns->house);
    dealing.favour +=
        fixed_mul_trunc(house_get(state, concerns->house)->power,
                        is_subject ? policy->subject_favour : policy->stranger_favour);
    dealing.threat = threat_of(concerns, id) / (character->jailer.n ? policy->prisoner_divisor : 1);
    return dealing;
}

static Fixed people_worth(const Concerns *concerns, PlanetId planet)
{
    return fixed_mul(millions(planet_get(concerns->state, planet)->population),
                     concerns->content->ai_diplomacy.holding_per_million);
}

static Fixed revolt_worth(const State *state, const Strife *strife)
{
    return strife_worth(state, strife, strife_odds(state, strife));
}

/* The share of more fear's worth that is left once the hatred is counted, down to less than none.
 */
static Fixed fear_appetite(const Concerns *concerns)
{
    const AiCourt *policy = &concerns->content->ai_court;
    const State *state = concerns->state;
    Fixed peril = fixed_div(house_league_against(state, concerns->house).strength,
                            MAX(house_get(state, concerns->house)->power, FIXED_ONE));
    Fixed enough = fixed_mul(policy->fear_enough, FIXED_ONE + concerns->temper.fear) +
                   fixed_mul(policy->fear_in_peril, MIN(peril, FIXED_ONE));
    Fixed fear = house_get(state, concerns->house)->fear;
    return enough > 0 ? MAX(FIXED_ONE - fixed_div(fear, enough), -FIXED_ONE) : -FIXED_ONE;
}

/* `awe` scales a gain. */
static void appraise_fear(Worth *worth, const Concerns *concerns, Fixed amount, Fixed awe)
{
    const Content *content = concerns->content;
    const AiCourt *policy = &content->ai_court;
    Fixed change = amount > 0 ? fixed_mul(amount, awe)
                              : MAX(amount, -house_get(concerns->state, concerns->house)->fear);
    Fixed love = concerns->is_sovereign ? fixed_mul(policy->fear_love, concerns->people) : 0;
    worth_gain(worth, MOTIVE_SAFETY,
               fixed_mul(fixed_mul_trunc(change, policy->fear), fear_appetite(concerns)),
               fixed_mul(concerns->vassals, content->court.cowing) +
                   fixed_mul(love, content->people.awe) * policy->fear_months);
}

static void appraise_for_house(Worth *worth, const Concerns *concerns, const Outcome *outcome,
                               Fixed awe)
{
    const AiCourt *policy = &concerns->content->ai_court;
    Fixed amount = outcome->amount;
    switch (outcome->change) {
    case CHANGE_CROWNS:
        worth_gain(worth, MOTIVE_MONEY, amount, concerns->thrift);
        break;
    case CHANGE_LEARNING:
        worth_gain(worth, MOTIVE_SUPPLY, amount, policy->science);
        break;
    case CHANGE_SHIPS:
        worth_gain(worth, MOTIVE_GALE, fixed_mul(amount, policy->ship),
                   fixed_mul(concerns->raid_risk, policy->ship_need) - policy->ship_burden);
        break;
    case CHANGE_RENOWN:
        worth_gain(worth, MOTIVE_AMBITION, fixed_mul(amount, policy->renown),
                   craving(concerns, BOON_HONOUR));
        break;
    case CHANGE_STANDING:
        worth_gain(worth, MOTIVE_DIET, amount, standing_worth(concerns));
        break;
    case CHANGE_STRAIN:
        worth_gain(worth, MOTIVE_SAFETY, -amount, by_power(concerns, policy->strain));
        break;
    case CHANGE_FEAR:
        appraise_fear(worth, concerns, amount, awe);
        break;
    case CHANGE_REALM_GOODWILL:
        worth_gain(worth, MOTIVE_SUPPORT, amount,
                   fixed_mul_trunc(fixed_mul(concerns->love, concerns->people), policy->goodwill) *
                       MIN(policy->goodwill_months, concerns->horizon));
        break;
    case CHANGE_VASSALS:
        worth_gain(worth, MOTIVE_LOYALTY, amount, concerns->vassals);
        break;
        CASES(WORLD_CHANGES)
        CASES(PERSON_CHANGES)
        CASES(POLITICAL_CHANGES)
        break;
    }
}

static Fixed investigation_worth(const Dealing *dealing)
{
    const AiCourt *policy = &dealing->concerns->content->ai_court;
    const State *state = dealing->concerns->state;
    HouseId house = dealing->concerns->house;
    if (!SAME(character_lord(state, dealing->id), house) || dealing->threat)
        return 0;
    Fixed intel = house_intel(state, house, character_get(state, dealing->id)->house);
    Fixed unwatched = FIXED_ONE - MIN(fixed_mul(intel, policy->watched), FIXED_ONE);
    return fixed_mul(fixed_mul(character_scheming(state, dealing->id, NULL), unwatched),
                     by_power(dealing->concerns, policy->investigation));
}

static Fixed audit_worth(const Dealing *dealing)
{
    const AiCourt *policy = &dealing->concerns->content->ai_court;
    const State *state = dealing->concerns->state;
    const Character *character = character_get(state, dealing->id);
    if (character->project.n) {
        const Project *project = project_get(state, character->project);
        bool ours = SAME(project->house, dealing->concerns->house);
        return ours && state_game(state)->month % policy->audit_months < dealing->concerns->stride
                   ? fixed_mul(MIN(project->shortfall, project->work - project->done),
                               policy->audit_shortfall)
                   : 0;
    }
    return evidence_find(state, dealing->concerns->house, dealing->id)
               ? 0
               : fixed_mul_trunc(graft_at_stake(dealing->concerns, dealing->id),
                                 policy->audit_graft);
}

static Fixed heir_worth(const Concerns *concerns, CharacterId id)
{
    const AiCourt *policy = &concerns->content->ai_court;
    const State *state = concerns->state;
    if (house_heir(state, concerns->house).n)
        return -policy->disinheriting;
    return by_power(concerns, FIXED(policy->heir + character_get(state, id)->skill[SKILL_CHARM] -
                                    character_age(state, id) / policy->heir_years));
}

/* A following is worth keeping, until its owner has grown dangerous; and by then they may not go.
 */
static Fixed dismissal_gain(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    Fixed stake = fief_at_stake(concerns, id);
    if (!stake)
        return 0;
    Fixed defiance =
        fixed_mul(character_entitlement(state, id), concerns->content->dynasties.defiance);
    return stake -
           fixed_mul(defiance, world_loss(state, concerns->house, character_fief(state, id)));
}

static Fixed person_worth(const Dealing *dealing, const Outcome *outcome)
{
    const Concerns *concerns = dealing->concerns;
    const Character *character = character_get(concerns->state, dealing->id);
    const Court *court = &concerns->content->court;
    const AiCourt *policy = &concerns->content->ai_court;
    bool kin = SAME(character->house, concerns->house),
         held = SAME(character->jailer, concerns->house);
    switch (outcome->change) {
    case CHANGE_OPINION:
        return fixed_mul(outcome->amount, dealing->favour);
    case CHANGE_PRESTIGE:
        return fixed_mul(outcome->amount, kin ? policy->kin_prestige : -policy->stranger_prestige);
    case CHANGE_ILLNESS:
        return fixed_mul(outcome->amount,
                         dealing->threat - (kin ? policy->kin_illness : policy->stranger_illness));
    case CHANGE_INVESTIGATION:
        return investigation_worth(dealing);
    case CHANGE_AUDIT:
        return audit_worth(dealing);
    case CHANGE_ACCUSATION:
        return policy->accusation;
    case CHANGE_IMPRISONMENT:
        return dealing->threat - policy->imprisonment;
    case CHANGE_EXILE:
    case CHANGE_EXECUTION:
        return dealing->threat - (kin ? policy->kin_loss : policy->stranger_loss);
    case CHANGE_RELEASE:
    case CHANGE_PARDON:
        return (held ? policy->release : 0) -
               fixed_mul_trunc(dealing->threat, policy->freed_threat);
    case CHANGE_BLACKMAIL:
        return IS_KNOWN(character->wealth)
                   ? fixed_mul(blackmail_takings(concerns->state, concerns->house, dealing->id),
                               concerns->thrift) -
                         fixed_mul_trunc(dealing->threat, policy->freed_threat)
                   : 0;
    case CHANGE_DISMISSAL:
        return dealing->threat - policy->dismissal + dismissal_gain(concerns, dealing->id);
    case CHANGE_APPOINTMENT:
        return fixed_mul(dealing->favour,
                         court->appointed + fixed_mul(court->office, policy->lasting_weight));
    case CHANGE_INVESTITURE:
        return fief_at_stake(concerns, dealing->id) -
               fixed_mul(world_worth(concerns->state, character_fief(concerns->state, dealing->id)),
                         FIXED_ONE - policy->servant_house);
    case CHANGE_HEIR:
        return heir_worth(concerns, dealing->id);
    case CHANGE_MARRIAGE:
        return houses_are_wed(concerns->state, character->house, concerns->house)
                   ? 0
                   : fixed_mul(dealing->favour, fixed_mul(court->marriage, policy->lasting_weight));
    case CHANGE_WEALTH:
    case CHANGE_SKIMMING:
    case CHANGE_ENMITY:
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(POLITICAL_CHANGES)
        break;
    }
    return 0;
}

static Fixed holding_worth(const Concerns *concerns, PlanetId planet)
{
    Fixed worth =
        planet.n ? concerns->content->ai_diplomacy.holding + people_worth(concerns, planet) : 0;
    return fixed_mul(worth, craving(concerns, BOON_LAND));
}

/* A House that is no seat takes its stance from its loyalty, without an order. */
static Fixed stance_worth(const Concerns *concerns, Stance stance)
{
    const House *own = house_get(concerns->state, concerns->house);
    const Fixed *least = concerns->content->court.stances;
    bool felt = stance == STANCE_CONTENT ? own->loyalty >= least[STANCE_CONTENT]
                                         : stance > own->stance && own->loyalty < least[stance - 1];
    Fixed worth = by_power(concerns, concerns->content->ai_diplomacy.stance);
    return own->seat && felt ? worth : -worth;
}

static Fixed plot_worth(const Dealing *dealing, HouseId victim, bool coup)
{
    const Concerns *concerns = dealing->concerns;
    const State *state = concerns->state;
    const AiDiplomacy *policy = &concerns->content->ai_diplomacy;
    Fixed hatred = policy->plot_below - house_regard(state, concerns->house, victim, NULL);
    Fixed longing =
        coup ? craving(concerns, BOON_THRONE) - policy->coup_craving : policy->murder_longing;
    return hatred <= 0 ? -policy->unprovoked_plot
                       : fixed_mul(fixed_mul(hatred, longing), policy->plot);
}

static Fixed politics_worth(const Dealing *dealing, const Outcome *outcome)
{
    const Concerns *concerns = dealing->concerns;
    const State *state = concerns->state;
    HouseId own = concerns->house, theirs = character_get(state, dealing->id)->house;
    const House *other = house_get(state, theirs);
    const Diplomacy *diplomacy = &concerns->content->diplomacy;
    const AiDiplomacy *policy = &concerns->content->ai_diplomacy;
    bool is_vassal = SAME(other->liege, own);
    switch (outcome->change) {
    case CHANGE_FORFEIT:
        return fixed_mul_trunc(holding_worth(concerns, house_least_holding(state, theirs, true)),
                               dealing->threat || pact_find(state, own, theirs, PACT_SHORTFALL)
                                   ? FIXED_ONE
                                   : policy->unprovoked_forfeit);
    case CHANGE_CESSION:
        /* A grudge fades and a gift of land does not, and the last few worlds are the dearest. */
        return (other->capital.n ? 0 : policy->enfeoffment) -
               fixed_mul(holding_worth(concerns, house_least_holding(state, own, false)),
                         policy->cession +
                             fixed_div(policy->last_worlds, house_holdings(state, own).count));
    case CHANGE_TRIBUTE:
        return is_vassal ? fixed_mul(outcome->amount,
                                     fixed_mul(other->power, policy->tribute) - dealing->favour)
                         : fixed_mul(-outcome->amount, by_power(concerns, policy->tribute));
    case CHANGE_PROMISE_OFFICE:
        /* It promises only what it could give. */
        return house_spare_office(state, own).n &&
                       house_candidate(state, own, theirs, SKILL_ADMINISTRATION).n &&
                       !promise_between(state, own.n, own.n).count
                   ? fixed_mul(dealing->favour, diplomacy->promised) - policy->office_promise
                   : fixed_mul(dealing->favour +
                                   fixed_mul_trunc(concerns->vassals, policy->promise_witnesses),
                               diplomacy->broken);
    case CHANGE_PROMISE_CROWNS:
        return fixed_mul(dealing->favour,
                         fixed_mul(promise_pleasure(state, &(Promise){own, theirs, PLEDGE_CROWNS,
                                                                      .crowns = outcome->amount}),
                                   policy->crowns_promise)) -
               fixed_mul(outcome->amount, concerns->thrift);
    case CHANGE_MURDER:
    case CHANGE_COUP:
        return plot_worth(dealing, theirs, outcome->change == CHANGE_COUP);
    case CHANGE_STANCE:
        return stance_worth(concerns, stance_from(outcome->amount));
    case CHANGE_INDEPENDENCE:
    case CHANGE_CLAIM:
        return revolt_worth(
            state,
            &(Strife){own, theirs, outcome->change == CHANGE_CLAIM ? AIM_THRONE : AIM_FREEDOM});
    case CHANGE_BACKING:
        return other->liege.n && concerns->is_sovereign
                   ? fixed_mul(fixed_mul(other->power, policy->backing),
                               MAX(policy->backing_below - other->loyalty, 0))
                   : 0;
    case CHANGE_ALLIANCE:
    case CHANGE_TRUCE:
        return strife_of(state, theirs, own) ? by_power(concerns, policy->peace) : 0;
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(PERSON_CHANGES)
        break;
    }
    return 0;
}

/* Whether it is done for the sake of loyalty. */
static bool is_favour(Change change)
{
    return change == CHANGE_OPINION || change == CHANGE_APPOINTMENT || change == CHANGE_MARRIAGE ||
           change == CHANGE_CESSION || change == CHANGE_TRIBUTE ||
           change == CHANGE_PROMISE_OFFICE || change == CHANGE_PROMISE_CROWNS;
}

void appraise_dealing(Worth *worth, const Dealing *dealing, Outcomes outcomes, Fixed awe)
{
    EACH(outcome, outcomes) {
        if (!change_is_at_court(outcome->change) ||
            court_outcome_check(dealing->concerns->state, dealing->concerns->house, dealing->id,
                                outcome)
                .kind)
            continue;
        switch (outcome->change) {
            CASES(HOUSE_CHANGES)
            appraise_for_house(worth, dealing->concerns, outcome, awe);
            break;
            CASES(PERSON_CHANGES)
            worth_gain(worth, is_favour(outcome->change) ? MOTIVE_LOYALTY : MOTIVE_SAFETY,
                       person_worth(dealing, outcome), FIXED_ONE);
            break;
            CASES(POLITICAL_CHANGES)
            worth_gain(worth, is_favour(outcome->change) ? MOTIVE_LOYALTY : MOTIVE_AMBITION,
                       politics_worth(dealing, outcome), FIXED_ONE);
            break;
            CASES(WORLD_CHANGES)
            break;
        }
    }
}
