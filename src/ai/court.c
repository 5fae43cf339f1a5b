#include "ai/court.h"

#include "ai/dealing.h"
#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/worlds/edict.h"

bool is_small_kindness(const Action *action)
{
    return action->points == 1 && action->loyalty >= 0 &&
           !outcomes_include(action->outcomes, CHANGE_PROMISE_OFFICE) &&
           !outcomes_include(action->outcomes, CHANGE_PROMISE_CROWNS);
}

static void offer_actions(Gatherer *gatherer, CharacterId id)
{
    const AiCourt *policy = &gatherer->concerns.content->ai_court;
    const State *state = gatherer->state;
    const Concerns *concerns = &gatherer->concerns;
    if (!id.n || character_adult_check(state, id).kind)
        return;
    Dealing dealing = dealing_with(concerns, id);
    EACH_UNLOCKED(ActionId, kind, gatherer->concerns.content, DEF_ACTION) {
        const Action *action = action_get(gatherer->concerns.content, kind);
        /* A revolt or a war comes only of a plan. */
        if ((gatherer->delegated && !is_small_kindness(action)) ||
            !character_in_circle(state, concerns->house, id, action->circle) ||
            outcomes_include(action->outcomes, CHANGE_CLAIM) ||
            outcomes_include(action->outcomes, CHANGE_INDEPENDENCE))
            continue;
        Order order = ORDER(concerns->house, act, .action = kind, .character = id);
        if (act_check(state, &order).kind)
            continue;
        /* A grudge is counted in full, however many there are already, and may breed a plot. */
        Worth worth = {0};
        worth_gain(&worth, MOTIVE_LOYALTY,
                   action->loyalty <= 0 ? action->loyalty
                                        : fixed_mul(act_opinion_gain(state, &order),
                                                    FIXED_ONE + concerns->temper.favour),
                   dealing.favour);
        if (action->loyalty < 0 && !dealing.threat)
            worth_gain(&worth, MOTIVE_SAFETY, action->loyalty,
                       fixed_mul(house_get(state, concerns->house)->power, policy->grudge));
        worth_gain(&worth, MOTIVE_LOYALTY, action->tyranny ? act_tyranny(state, &order) : 0,
                   fixed_mul(concerns->vassals, policy->tyranny_weight));
        appraise_dealing(&worth, &dealing, action->outcomes,
                         action->loyalty < 0 ? act_awe(state, &order) : 0);
        if (worth.total > 0 && act_defiance_chance(state, &order) < policy->defiance_limit)
            gatherer_offer(gatherer, order, worth);
    }
}

static CharacterId most_suspect(const Gatherer *gatherer, HouseId house)
{
    const State *state = gatherer->state;
    CharacterId suspect = {0};
    Fixed most = gatherer->concerns.content->ai_court.suspect_above;
    EACH(id, house_members(state, house)) {
        Fixed scheming = character_scheming(state, *id, NULL);
        if (scheming > most) {
            suspect = *id;
            most = scheming;
        }
    }
    return suspect;
}

static bool lacks_heir(const Gatherer *gatherer)
{
    const State *state = gatherer->state;
    const House *house = house_get(state, gatherer->concerns.house);
    return house->heirless_months || (!house_heir(state, gatherer->concerns.house).n &&
                                      character_frailty(state, house->head) >=
                                          gatherer->concerns.content->ai_court.heir_frailty);
}

static void offer_to_entitled(Gatherer *gatherer, CharacterId id)
{
    if (character_entitlement(gatherer->state, id))
        offer_actions(gatherer, id);
}

static void gather_servants(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    EACH(planet, house_holdings(state, house))
        offer_to_entitled(gatherer, planet_get(state, *planet)->viceroy);
    EACH(id, house_officers(state, house))
        offer_to_entitled(gatherer, *id);
    EACH(force, house_forces(state, house))
        offer_to_entitled(gatherer, force_get(state, *force)->commander);
}

/* Those who give cause are looked at each month, and the rest in turn. */
static void gather_actions(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house, liege = house_get(state, house)->liege;
    HouseIds vassals = house_vassals(state, house), subjects = house_jurisdiction(state, house);
    for (int i = 0; i < vassals.count; i++) {
        const House *vassal = house_get(state, vassals.items[i]);
        if (vassal->stance > STANCE_CONTENT || gatherer->delegated ||
            concerns_turn_to(&gatherer->concerns, i) ||
            pact_find(state, house, vassals.items[i], PACT_SHORTFALL))
            offer_actions(gatherer, vassal->head);
    }
    if (!gatherer->delegated && concerns_turn_to(&gatherer->concerns, 0))
        gather_servants(gatherer);
    if (lacks_heir(gatherer))
        EACH(id, house_members(state, house))
            offer_actions(gatherer, *id);
    EACH(evidence, evidence_between(state, house.n, house.n))
        offer_actions(gatherer, evidence->character);
    EACH(project, house_projects(state, house))
        if (project_get(state, *project)->shortfall)
            offer_actions(gatherer, project_get(state, *project)->administrator);
    if (liege.n &&
        (house_get(state, house)->loyalty < gatherer->concerns.content->ai_court.discontent_below ||
         house_get(state, house)->stance > STANCE_COMPLAINING))
        offer_actions(gatherer, house_get(state, liege)->head);

    HouseId watched = subjects.items[concerns_pick(&gatherer->concerns, subjects.count)];
    offer_actions(gatherer, most_suspect(gatherer, watched));
    EACH(id, house_members(state, watched))
        if (SAME(character_get(state, *id)->jailer, house))
            offer_actions(gatherer, *id);
    if (!gatherer->concerns.is_sovereign)
        return;
    HouseId any = {1 + concerns_pick(&gatherer->concerns, state_count(state, TABLE_HOUSE))};
    offer_actions(gatherer, house_get(state, any)->head);
}

static CharacterId best_free_member(const Gatherer *gatherer, HouseId house, Skill skill)
{
    CharacterId best = house_candidate(gatherer->state, gatherer->concerns.house, house, skill);
    return best.n && evidence_find(gatherer->state, gatherer->concerns.house, best)
               ? (CharacterId){0}
               : best;
}

static Worth office_worth(const Gatherer *gatherer, HouseId vassal)
{
    const AiCourt *policy = &gatherer->concerns.content->ai_court;
    const State *state = gatherer->state;
    const Court *court = &gatherer->concerns.content->court;
    const Promise *promise = promise_find(state, gatherer->concerns.house, vassal);
    int offices = house_offices(state, vassal);
    Fixed gain = loyalty_for_offices(court, offices + 1) - loyalty_for_offices(court, offices);
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_LOYALTY, fixed_mul(gain, policy->office_weight),
               loyalty_worth(&gatherer->concerns, vassal));
    if (promise && promise->pledge == PLEDGE_OFFICE)
        worth_gain(&worth, MOTIVE_LOYALTY, -gatherer->concerns.content->diplomacy.faithless,
                   gatherer->concerns.vassals + policy->kept_promise);
    return worth;
}

/* A mandate that nobody holds, for this month's turn; its `mandate` is none if there is none. */
static Order vacant_mandate(const Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    PlanetIds domain = house_domain(state, house);
    int wanted = domain.count / gatherer->concerns.content->ai_court.worlds_per_officer;
    if (house_officers(state, house).count >= wanted)
        return ORDER(house, entrust, );
    MandateId mandate = {1 + concerns_pick(&gatherer->concerns,
                                           content_count(gatherer->concerns.content, DEF_MANDATE))};
    PlanetId province =
        mandate_get(gatherer->concerns.content, mandate)->provincial
            ? colony_at(state, domain.items[concerns_pick(&gatherer->concerns, domain.count)])
                  ->province
            : (PlanetId){0};
    return house_officer(state, house, mandate, province).n
               ? ORDER(house, entrust, )
               : ORDER(house, entrust, .mandate = mandate, .planet = province);
}

/* With no office to spare, it keeps its word by turning somebody out. */
static void offer_promised_office(Gatherer *gatherer, HouseId other)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    CharacterId best = house_candidate(state, house, other, SKILL_ADMINISTRATION);
    PlanetIds holdings = house_holdings(state, house);
    if (best.n && holdings.count)
        gatherer_offer(
            gatherer,
            ORDER(house, appoint, .character = best,
                  .planet = holdings.items[concerns_pick(&gatherer->concerns, holdings.count)]),
            office_worth(gatherer, other));
}

/* It goes round the suspects, a few each month. */
static void gather_suspects(Gatherer *gatherer)
{
    const int a_month = 2;
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    HouseId house = concerns->house;
    SuspicionSpan suspects = suspicion_between(state, house.n, house.n);
    int first = a_month * (state_game(state)->month / concerns->stride);
    Order order;
    for (int i = 0; i < MIN(suspects.count, a_month); i++)
        if (act_with(state, house, suspects.items[(first + i) % suspects.count].character,
                     CHANGE_INVESTIGATION, &order))
            gatherer_offer_for(
                gatherer, order, MOTIVE_SAFETY,
                fixed_mul(house_get(state, house)->power, concerns->content->ai_court.whispered));
}

static void gather_offices(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    PlanetId office = house_spare_office(state, house);
    Order entrusting = vacant_mandate(gatherer);
    EACH(promise, promise_between(state, house.n, house.n))
        if (!office.n && promise->pledge == PLEDGE_OFFICE)
            offer_promised_office(gatherer, promise->other);
    if (!office.n && !entrusting.entrust.mandate.n)
        return;
    EACH(vassal, house_vassals(state, house)) {
        Worth worth = office_worth(gatherer, *vassal);
        CharacterId best = worth.total > 0
                               ? best_free_member(gatherer, *vassal, SKILL_ADMINISTRATION)
                               : (CharacterId){0};
        entrusting.entrust.character = best;
        if (best.n && office.n)
            gatherer_offer(gatherer, ORDER(house, appoint, .character = best, .planet = office),
                           worth);
        worth_gain(&worth, MOTIVE_LOYALTY, gatherer->concerns.content->ai_court.officer, FIXED_ONE);
        if (best.n && entrusting.entrust.mandate.n)
            gatherer_offer(gatherer, entrusting, worth);
    }
}

static Worth course_worth(const Outlook *outlook, const Dealing *dealing, Outcomes outcomes)
{
    Worth worth = {0};
    if (outlook->planet)
        appraise_outcomes(&worth, outlook, outcomes, 1, (DesignationId){0});
    appraise_dealing(&worth, dealing, outcomes, FIXED_ONE);
    return worth;
}

/* An answer is worth what it gains over silence. */
static void offer_answers(Gatherer *gatherer, const Matter *matter)
{
    const State *state = gatherer->state;
    const MatterKind *kind = matter_kind_get(gatherer->concerns.content, matter->kind);
    bool seen =
        matter->planet.n && planet_reach(state, matter->house, matter->planet) != REACH_ABROAD;
    Outlook outlook = seen ? outlook_of(&gatherer->concerns, matter->planet) : (Outlook){0};
    Dealing dealing = dealing_with(&gatherer->concerns, matter->character);
    Worth silence = course_worth(&outlook, &dealing, kind->outcomes);
    EACH(answer, kind->answers) {
        Worth worth = course_worth(&outlook, &dealing, answer->outcomes);
        EACH_CHOICE(Motive, motive)
            worth_gain(&worth, motive, silence.by_motive[motive], -FIXED_ONE);
        gatherer_offer(gatherer, matter_answer(matter, answer), worth);
    }
}

void gather_at_court(Gatherer *gatherer)
{
    HouseId house = gatherer->concerns.house;
    gather_actions(gatherer);
    gather_suspects(gatherer);
    gather_offices(gatherer);
    EACH(matter, matter_between(gatherer->state, house.n, house.n))
        if (matter->open && !character_is_gone(character_get(gatherer->state, matter->character)))
            offer_answers(gatherer, matter);
}
