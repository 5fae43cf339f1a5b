#include "ai/court.h"

#include "ai/dealing.h"
#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/worlds/edict.h"

static void offer_actions(Gatherer *gatherer, CharacterId id)
{
    const AiCourt *policy = &gatherer->content->ai_court;
    const State *state = gatherer->state;
    const Concerns *concerns = &gatherer->concerns;
    if (!id.n || character_adult_check(state, id).kind)
        return;
    Dealing dealing = dealing_with(concerns, id);
    EACH_UNLOCKED(ActionId, kind, gatherer->content, DEF_ACTION) {
        const Action *action = action_get(gatherer->content, kind);
        Order order = ORDER(concerns->house, act, .action = kind, .character = id);
        if (!character_in_circle(state, concerns->house, id, action->circle) ||
            act_check(state, &order).kind)
            continue;
        /* A grudge is counted in full, however many there are already, and may breed a plot. */
        Worth worth = {0};
        worth_gain(&worth, MOTIVE_LOYALTY,
                   action->loyalty < 0 ? action->loyalty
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
    Fixed most = gatherer->content->ai_court.suspect_above;
    EACH(id, house_members(state, house)) {
        Fixed scheming = character_scheming(state, *id, NULL);
        if (scheming > most) {
            suspect = *id;
            most = scheming;
        }
    }
    return suspect;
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
            concerns_turn_to(&gatherer->concerns, i))
            offer_actions(gatherer, vassal->head);
    }
    if (house_get(state, house)->heirless_months)
        EACH(id, house_members(state, house))
            offer_actions(gatherer, *id);
    EACH(evidence, evidence_between(state, house.n, house.n))
        offer_actions(gatherer, evidence->character);
    EACH(project, house_projects(state, house))
        if (project_get(state, *project)->shortfall)
            offer_actions(gatherer, project_get(state, *project)->administrator);
    if (liege.n &&
        (house_get(state, house)->loyalty < gatherer->content->ai_court.discontent_below ||
         house_get(state, house)->stance > STANCE_COMPLAINING))
        offer_actions(gatherer, house_get(state, liege)->head);

    HouseId watched = subjects.items[gatherer_turn(gatherer, subjects.count)];
    offer_actions(gatherer, most_suspect(gatherer, watched));
    EACH(id, house_members(state, watched))
        if (SAME(character_get(state, *id)->jailer, house))
            offer_actions(gatherer, *id);
    if (!gatherer->concerns.is_sovereign)
        return;
    HouseIds sovereigns = state_sovereigns(state);
    HouseId any = {1 + gatherer_turn(gatherer, state_count(state, TABLE_HOUSE))},
            peer = sovereigns.items[gatherer_turn(gatherer, sovereigns.count)];
    offer_actions(gatherer, house_get(state, any)->head);
    if (!SAME(peer, any) && house_league_against(state, peer).strength)
        offer_actions(gatherer, house_get(state, peer)->head);
}

static CharacterId best_free_member(const Gatherer *gatherer, HouseId house, Skill skill)
{
    const State *state = gatherer->state;
    CharacterId best = {0};
    EACH(id, house_members(state, house))
        if ((!best.n ||
             character_get(state, *id)->skill[skill] > character_get(state, best)->skill[skill]) &&
            !character_office_check(state, gatherer->concerns.house, *id).kind &&
            !evidence_find(state, gatherer->concerns.house, *id))
            best = *id;
    return best;
}

static Worth office_worth(const Gatherer *gatherer, HouseId vassal)
{
    const AiCourt *policy = &gatherer->content->ai_court;
    const State *state = gatherer->state;
    const Court *court = &gatherer->content->court;
    const Promise *promise = promise_find(state, gatherer->concerns.house, vassal);
    int offices = house_offices(state, vassal);
    Fixed gain = loyalty_for_offices(court, offices + 1) - loyalty_for_offices(court, offices);
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_LOYALTY, fixed_mul(gain, policy->office_weight),
               loyalty_worth(&gatherer->concerns, vassal));
    if (promise && promise->pledge == PLEDGE_OFFICE)
        worth_gain(&worth, MOTIVE_LOYALTY, -gatherer->content->diplomacy.faithless,
                   gatherer->concerns.vassals + policy->kept_promise);
    return worth;
}

/* A mandate that nobody holds, for this month's turn; its `mandate` is none if there is none. */
static Order vacant_mandate(const Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    PlanetIds domain = house_domain(state, house);
    int wanted = domain.count / gatherer->content->ai_court.worlds_per_officer;
    if (house_officers(state, house).count >= wanted)
        return ORDER(house, entrust, );
    MandateId mandate = {1 +
                         gatherer_turn(gatherer, content_count(gatherer->content, DEF_MANDATE))};
    PlanetId province =
        mandate_get(gatherer->content, mandate)->provincial
            ? colony_at(state, domain.items[gatherer_turn(gatherer, domain.count)])->province
            : (PlanetId){0};
    return house_officer(state, house, mandate, province).n
               ? ORDER(house, entrust, )
               : ORDER(house, entrust, .mandate = mandate, .planet = province);
}

static void gather_offices(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    PlanetId office = house_spare_office(state, house);
    Order entrusting = vacant_mandate(gatherer);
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
        worth_gain(&worth, MOTIVE_LOYALTY, gatherer->content->ai_court.officer, FIXED_ONE);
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
    const MatterKind *kind = matter_kind_get(gatherer->content, matter->kind);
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
    gather_offices(gatherer);
    EACH(matter, matter_between(gatherer->state, house.n, house.n))
        if (matter->open && !character_is_gone(character_get(gatherer->state, matter->character)))
            offer_answers(gatherer, matter);
}
