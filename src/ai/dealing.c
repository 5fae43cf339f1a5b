#include "ai/dealing.h"

#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"

/* The next viceroy will skim too, so a dismissal saves only about so many months of it. */
enum { GRAFT_MONTHS = 6 };

static Fixed craving(const Concerns *concerns, Boon boon)
{
    const State *state = concerns->state;
    if (boon == BOON_LAND || boon == BOON_THRONE || boon == BOON_FREEDOM)
        return house_ambition(state, concerns->house, boon);
    return character_craving(state, house_get(state, concerns->house)->head, boon);
}

/* What a viceroy's dismissal would save the House. Another House's books are closed to it. */
static Fixed graft_at_stake(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    PlanetId post = character_post(state, id);
    if (!post.n || !SAME(planet_get(state, post)->holder, concerns->house))
        return 0;
    return -colony_at(state, post)->ledger[ENTRY_GRAFT] * GRAFT_MONTHS;
}

static Fixed threat_of(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    const Evidence *evidence = evidence_find(state, concerns->house, id);
    Fixed stake = house_get(state, concerns->house)->power;
    if (evidence && evidence->crime == CRIME_GRAFT)
        return graft_at_stake(concerns, id);
    if (evidence)
        return crime_is_plot(evidence->crime)     ? stake * 6
               : evidence->crime == CRIME_SCANDAL ? 0
                                                  : stake;
    return house_has_cause(state, concerns->house, id)
               ? house_get(state, character_get(state, id)->house)->power * 20
               : 0;
}

Dealing dealing_with(const Concerns *concerns, CharacterId id)
{
    const State *state = concerns->state;
    Dealing dealing = {concerns, id};
    if (!id.n)
        return dealing;
    const Character *character = character_get(state, id);
    Fixed own_power = house_get(state, concerns->house)->power;
    if (SAME(house_get(state, character->house)->liege, concerns->house))
        dealing.favour =
            loyalty_worth(concerns, character->house) / (character_is_head(state, id) ? 1 : 2);
    else if (SAME(house_get(state, concerns->house)->liege, character->house))
        dealing.favour = own_power * 6;
    dealing.favour += SAME(character_lord(state, id), concerns->house) ? own_power : own_power / 8;
    dealing.threat = threat_of(concerns, id) / (character->jailer.n ? 3 : 1);
    return dealing;
}

Fixed strife_worth(const Concerns *concerns, const Strife *strife)
{
    const State *state = concerns->state;
    const House *own = house_get(state, concerns->house);
    Fixed odds = strife_odds(state, strife), prize, stake = own->power * 60;
    if (strife->aim == AIM_CONQUEST) {
        prize =
            fixed_mul(FIXED(1200) + millions(planet_get(state, strife->planet)->population) * 12,
                      craving(concerns, BOON_LAND) + concerns->temper.land - PERCENT(55));
        stake /= 4;
    } else {
        Fixed longing = craving(concerns, strife->aim == AIM_THRONE ? BOON_THRONE : BOON_FREEDOM);
        /* A sovereign has no grievance, and needs the more ambition. */
        Fixed grievance = own->liege.n ? PERCENT(50) - own->loyalty
                                       : longing + concerns->temper.land / 10 - PERCENT(70);
        prize = fixed_mul(own->power * 200, fixed_mul(longing, MAX(grievance, 0)));
    }
    return fixed_mul(odds, prize) - fixed_mul(FIXED_ONE - odds, stake);
}

static void appraise_for_house(Worth *worth, const Concerns *concerns, const Outcome *outcome,
                               Fixed awe)
{
    const int months_felt = 24;
    const State *state = concerns->state;
    const Content *content = content_for(state, concerns->house);
    Fixed amount = outcome->amount, love = fixed_mul(concerns->love, concerns->people) / 2;
    switch (outcome->change) {
    case CHANGE_CROWNS:
        worth_gain(worth, MOTIVE_MONEY, amount, concerns->thrift);
        break;
    case CHANGE_LEARNING:
        worth_gain(worth, MOTIVE_SUPPLY, amount, PERCENT(25));
        break;
    case CHANGE_SHIPS:
        worth_gain(worth, MOTIVE_GALE, amount * 150, concerns->raid_risk * 3 - PERCENT(20));
        break;
    case CHANGE_RENOWN:
        worth_gain(worth, MOTIVE_AMBITION, amount * 8, craving(concerns, BOON_HONOUR));
        break;
    case CHANGE_STRAIN:
        worth_gain(worth, MOTIVE_SAFETY, -amount, house_get(state, concerns->house)->power * 4);
        break;
    case CHANGE_FEAR:
        amount = amount > 0 ? fixed_mul(amount, awe)
                            : MAX(amount, -house_get(state, concerns->house)->fear);
        love = fixed_mul(PERCENT(35), concerns->people);
        worth_gain(worth, MOTIVE_SAFETY, fixed_mul(amount / 2, FIXED_ONE + concerns->temper.fear),
                   fixed_mul(concerns->vassals, content->court.cowing) +
                       fixed_mul(concerns->is_sovereign ? love : 0, content->people.awe) *
                           months_felt);
        break;
    case CHANGE_REALM_GOODWILL:
        worth_gain(worth, MOTIVE_SUPPORT, amount, love * MIN(2 * months_felt, concerns->horizon));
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
    const State *state = dealing->concerns->state;
    HouseId house = dealing->concerns->house;
    if (!SAME(character_lord(state, dealing->id), house) || dealing->threat)
        return 0;
    Fixed unwatched =
        FIXED_ONE -
        MIN(4 * house_intel(state, house, character_get(state, dealing->id)->house), FIXED_ONE);
    return fixed_mul(fixed_mul(character_scheming(state, dealing->id, NULL), unwatched),
                     house_get(state, house)->power * 8);
}

static Fixed audit_worth(const Dealing *dealing)
{
    const State *state = dealing->concerns->state;
    const Character *character = character_get(state, dealing->id);
    if (character->project.n) {
        const Project *project = project_get(state, character->project);
        bool ours = SAME(project->house, dealing->concerns->house);
        return ours && state_game(state)->month % 6 < dealing->concerns->stride
                   ? MIN(project->shortfall, project->work - project->done) * 20
                   : 0;
    }
    return evidence_find(state, dealing->concerns->house, dealing->id)
               ? 0
               : graft_at_stake(dealing->concerns, dealing->id) / 2;
}

static Fixed person_worth(const Dealing *dealing, const Outcome *outcome)
{
    const Concerns *concerns = dealing->concerns;
    const Character *character = character_get(concerns->state, dealing->id);
    const Court *court = &content_for(concerns->state, concerns->house)->court;
    bool kin = SAME(character->house, concerns->house),
         held = SAME(character->jailer, concerns->house);
    switch (outcome->change) {
    case CHANGE_OPINION:
        return fixed_mul(outcome->amount, dealing->favour);
    case CHANGE_PRESTIGE:
        return outcome->amount * (kin ? 2 : -1);
    case CHANGE_ILLNESS:
        return fixed_mul(outcome->amount, dealing->threat - FIXED(kin ? 300 : 50));
    case CHANGE_INVESTIGATION:
        return investigation_worth(dealing);
    case CHANGE_AUDIT:
        return audit_worth(dealing);
    case CHANGE_ACCUSATION:
        return FIXED(40);
    case CHANGE_IMPRISONMENT:
        return dealing->threat - FIXED(200);
    case CHANGE_EXILE:
    case CHANGE_EXECUTION:
        return dealing->threat - FIXED(kin ? 900 : 400);
    case CHANGE_RELEASE:
    case CHANGE_PARDON:
        return (held ? FIXED(60) : 0) - dealing->threat / 2;
    case CHANGE_BLACKMAIL:
        return IS_KNOWN(character->wealth)
                   ? fixed_mul(character->wealth / 2, concerns->thrift) - dealing->threat / 2
                   : 0;
    case CHANGE_DISMISSAL:
        return dealing->threat - FIXED(60);
    case CHANGE_APPOINTMENT:
        return fixed_mul(dealing->favour, court->appointed + 4 * court->office);
    case CHANGE_HEIR:
        return house_heir(concerns->state, concerns->house).n
                   ? -FIXED(1000)
                   : house_get(concerns->state, concerns->house)->power *
                         (100 + character->skill[SKILL_CHARM] -
                          character_age(concerns->state, dealing->id) / 2);
    case CHANGE_MARRIAGE:
        return houses_are_wed(concerns->state, character->house, concerns->house)
                   ? 0
                   : fixed_mul(dealing->favour, 4 * court->marriage);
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
        planet.n ? FIXED(600) + millions(planet_get(concerns->state, planet)->population) * 12 : 0;
    return fixed_mul(worth, craving(concerns, BOON_LAND));
}

/* A House that is no seat takes its stance from its loyalty, without an order. */
static Fixed stance_worth(const Concerns *concerns, Stance stance)
{
    const House *own = house_get(concerns->state, concerns->house);
    const Fixed *least = content_for(concerns->state, concerns->house)->court.stances;
    bool felt = stance == STANCE_CONTENT ? own->loyalty >= least[STANCE_CONTENT]
                                         : stance > own->stance && own->loyalty < least[stance - 1];
    return own->seat && felt ? own->power * 10 : -own->power * 10;
}

static Fixed plot_worth(const Dealing *dealing, HouseId victim, bool coup)
{
    const Concerns *concerns = dealing->concerns;
    const State *state = concerns->state;
    Fixed hatred = PERCENT(30) - house_regard(state, concerns->house, victim, NULL);
    Fixed longing = coup ? craving(concerns, BOON_THRONE) - PERCENT(70) : PERCENT(30);
    return hatred <= 0 ? -FIXED(1000) : fixed_mul(fixed_mul(hatred, longing), FIXED(8000));
}

static Fixed politics_worth(const Dealing *dealing, const Outcome *outcome)
{
    const Concerns *concerns = dealing->concerns;
    const State *state = concerns->state;
    HouseId own = concerns->house, theirs = character_get(state, dealing->id)->house;
    const House *other = house_get(state, theirs);
    const Diplomacy *diplomacy = &content_for(state, own)->diplomacy;
    bool is_vassal = SAME(other->liege, own);
    switch (outcome->change) {
    case CHANGE_FORFEIT:
        return holding_worth(concerns, house_least_holding(state, theirs, true)) /
               (dealing->threat ? 1 : 4);
    case CHANGE_CESSION:
        /* A grudge fades and a gift of land does not, and the last few worlds are the dearest. */
        return (other->capital.n ? 0 : FIXED(700)) -
               fixed_mul(holding_worth(concerns, house_least_holding(state, own, false)),
                         FIXED(2) + fixed_div(12, house_holdings(state, own).count));
    case CHANGE_TRIBUTE:
        return is_vassal ? fixed_mul(outcome->amount, other->power * 40 - dealing->favour)
                         : fixed_mul(-outcome->amount, house_get(state, own)->power * 40);
    case CHANGE_PROMISE_OFFICE:
        /* It promises only what it could give. */
        return house_spare_office(state, own).n && !promise_between(state, own.n, own.n).count
                   ? fixed_mul(dealing->favour, diplomacy->promised) - FIXED(100)
                   : fixed_mul(dealing->favour + concerns->vassals / 4, diplomacy->broken);
    case CHANGE_PROMISE_CROWNS:
        return fixed_mul(dealing->favour, 2 * diplomacy->promised) -
               fixed_mul(outcome->amount, concerns->thrift);
    case CHANGE_MURDER:
    case CHANGE_COUP:
        return plot_worth(dealing, theirs, outcome->change == CHANGE_COUP);
    case CHANGE_STANCE:
        return stance_worth(concerns, stance_from(outcome->amount));
    case CHANGE_INDEPENDENCE:
    case CHANGE_CLAIM:
        return strife_worth(
            concerns,
            &(Strife){own, theirs, outcome->change == CHANGE_CLAIM ? AIM_THRONE : AIM_FREEDOM});
    case CHANGE_BACKING:
        return other->liege.n && concerns->is_sovereign
                   ? fixed_mul(other->power * 100, MAX(PERCENT(60) - other->loyalty, 0))
                   : 0;
    case CHANGE_ALLIANCE:
    case CHANGE_TRUCE:
        return strife_of(state, theirs, own) ? house_get(state, own)->power * 10 : 0;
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
