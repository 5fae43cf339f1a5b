#include "ai/pursuit.h"

#include "ai/proposal.h"
#include "ai/prospect.h"
#include "rules/court/action.h"
#include "rules/court/intrigue.h"
#include "rules/realm/agenda.h"
#include "rules/realm/house.h"
#include "rules/realm/offer.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"
#include "rules/realm/worth.h"
#include "rules/sight.h"

/* A plan, and what any order toward it is worth. */
typedef struct Pursuit {
    Gatherer *gatherer;
    const State *state;
    const Agenda *agenda;
    Strife strife;
    Fixed worth;
} Pursuit;

static Order attack_for(const State *state, const Agenda *agenda)
{
    static const Prize prizes[Want_COUNT] = {
        [WANT_PROVINCE] = PRIZE_PROVINCE, [WANT_OATH] = PRIZE_OATH, [WANT_THRONE] = PRIZE_THRONE};
    PlanetId planet = agenda->planet.n ? agenda->planet : house_get(state, agenda->target)->capital;
    return ORDER(agenda->house, attack, .planet = planet, .prize = prizes[agenda->want]);
}

bool agenda_blow(const State *state, const Agenda *agenda, Order *order)
{
    Strife strife = agenda_strife(state, agenda);
    if (strife.foe.n && strife_is_revolt(state, &strife))
        return act_with(state, agenda->house, house_get(state, strife.foe)->head,
                        strife.aim == AIM_THRONE ? CHANGE_CLAIM : CHANGE_INDEPENDENCE, order);
    if (!strife.foe.n || !strife_objective(state, &strife).n || agenda->want == WANT_FREEDOM)
        return false;
    *order = attack_for(state, agenda);
    return true;
}

Fixed agenda_savings(const Concerns *concerns, const Agenda *agenda)
{
    const State *state = concerns->state;
    Order order;
    if (agenda->want == WANT_VOTES)
        return fixed_mul(house_get(state, agenda->house)->treasury,
                         concerns->content->ai_diplomacy.sweetener_limit);
    if (agenda->step == STEP_PREPARE ? agenda_contest(state, agenda, &order)
                                     : agenda_blow(state, agenda, &order))
        return strife_against(state, agenda->house, agenda->target)
                   ? 0
                   : order_price(state, &order).crowns;
    return 0;
}

Fixed agenda_strength_lacking(const Concerns *concerns, const Agenda *agenda)
{
    const State *state = concerns->state;
    Strife strife = agenda_strife(state, agenda);
    if (!strife.foe.n || agenda->step == STEP_PREPARE)
        return 0;
    return fixed_mul(strife_defence(state, &strife, NULL), concerns->content->ai_war.margin) -
           strife_attack(state, &strife, NULL);
}

static void act(const Pursuit *pursuit, CharacterId id, Change change, Fixed worth)
{
    Order order;
    if (act_with(pursuit->state, pursuit->agenda->house, id, change, &order))
        gatherer_offer_for(pursuit->gatherer, order, MOTIVE_AMBITION, worth);
}

static CharacterId head_of(const Pursuit *pursuit, HouseId house)
{
    return house_get(pursuit->state, house)->head;
}

static void prepare(const Pursuit *pursuit)
{
    const Agenda *agenda = pursuit->agenda;
    Order contest;
    if (agenda_contest(pursuit->state, agenda, &contest))
        gatherer_offer_for(pursuit->gatherer, contest, MOTIVE_AMBITION, pursuit->worth);
    if (agenda->target.n && !house_knows_agenda(pursuit->state, agenda->house, agenda->target))
        act(pursuit, head_of(pursuit, agenda->target), CHANGE_INVESTIGATION, pursuit->worth / 4);
}

/* Its peers may fight beside it, and the enemy's vassals be turned. */
static void court_for_war(const Pursuit *pursuit)
{
    const State *state = pursuit->state;
    const Concerns *concerns = &pursuit->gatherer->concerns;
    HouseId enemy = strife_leader(state, &pursuit->strife, DUTY_AGAINST);
    int allies = house_pact_count(state, concerns->house, PACT_ALLIANCE);
    EACH_COURTED(peer, concerns, house_peers(state, concerns->house))
        if (!house_commands(state, *peer, enemy) &&
            !pact_find(state, *peer, enemy, PACT_ALLIANCE) &&
            allies <= concerns->content->ai_diplomacy.pacts_enough)
            propose_one(
                pursuit->gatherer, *peer, (Clause){.kind = CLAUSE_ALLIANCE}, MOTIVE_AMBITION,
                fixed_mul(pursuit->worth, MIN(strength_ratio(state, *peer, enemy), FIXED_ONE)));
    EACH_COURTED(vassal, concerns, house_vassals(state, enemy))
        if (concerns->is_sovereign &&
            house_get(state, *vassal)->loyalty < concerns->content->ai_diplomacy.backing_below)
            act(pursuit, head_of(pursuit, *vassal), CHANGE_BACKING,
                fixed_mul(pursuit->worth, MIN(strength_ratio(state, *vassal, enemy), FIXED_ONE)));
}

/* Whatever it can prove of its enemy's House goes to that one's liege. */
static void denounce(const Pursuit *pursuit)
{
    const State *state = pursuit->state;
    const Agenda *agenda = pursuit->agenda;
    HouseId liege = house_get(state, agenda->target)->liege;
    EACH(evidence, evidence_between(state, agenda->house.n, agenda->house.n))
        if (liege.n && SAME(character_get(state, evidence->character)->house, agenda->target))
            propose_one(pursuit->gatherer, liege,
                        (Clause){.kind = CLAUSE_SECRET, .character = evidence->character},
                        MOTIVE_AMBITION, pursuit->worth);
    CharacterIds members = house_members(state, agenda->target);
    act(pursuit, members.items[concerns_pick(&pursuit->gatherer->concerns, members.count)],
        CHANGE_INVESTIGATION, pursuit->worth);
}

/* What a war would win, if a clause can say it. */
static Clause clause_for(const Agenda *agenda)
{
    if (agenda->want == WANT_WORLD)
        return (Clause){.kind = CLAUSE_HOLDING, .asked = true, .planet = agenda->planet};
    if (agenda->want == WANT_OATH || agenda->want == WANT_FREEDOM)
        return (Clause){.kind = agenda->want == WANT_OATH ? CLAUSE_FEALTY : CLAUSE_RELEASE,
                        .asked = true};
    return (Clause){.kind = CLAUSE_NONE};
}

/* It tries a demand first: on a player always, and on any other if that would yield. False once it
 * has been refused. */
static bool demand(const Pursuit *pursuit)
{
    const State *state = pursuit->state;
    const Agenda *agenda = pursuit->agenda;
    Deal deal = {agenda->house, agenda->target, {clause_for(agenda)}, 1, MANNER_DEMAND};
    Order order = deal_order(&deal);
    if (offer_find(state, agenda->target, agenda->house))
        return true;
    if (!deal.items[0].kind || pact_find(state, agenda->house, agenda->target, PACT_THREAT) ||
        order_check_unpriced(state, &order).kind ||
        (!house_is_played(house_get(state, agenda->target)) &&
         deal_verdict(state, &deal, agenda->target, NULL) < 0))
        return false;
    gatherer_offer_for(pursuit->gatherer, order, MOTIVE_AMBITION,
                       agenda_prize(&pursuit->gatherer->concerns, agenda));
    return true;
}

static void strike(const Pursuit *pursuit)
{
    const State *state = pursuit->state;
    const Agenda *agenda = pursuit->agenda;
    Gatherer *gatherer = pursuit->gatherer;
    Fixed prize = agenda_prize(&gatherer->concerns, agenda);
    Order blow;
    if (agenda->want == WANT_OFFICE)
        propose(gatherer,
                (Deal){.other = planet_get(state, agenda->planet)->holder,
                       {{.kind = CLAUSE_OFFICE, .asked = true, .planet = agenda->planet}},
                       1,
                       MANNER_PETITION},
                MOTIVE_AMBITION, prize);
    else if (agenda->want == WANT_RUIN)
        act(pursuit, head_of(pursuit, agenda->target), CHANGE_MURDER, prize);
    else if (agenda_blow(state, agenda, &blow) && !demand(pursuit))
        gatherer_offer_for(gatherer, blow, MOTIVE_AMBITION, prize);
}

/* Agents go ahead of a war for a world, to open its gates. */
static void send_agents(const Pursuit *pursuit)
{
    const Agenda *agenda = pursuit->agenda;
    const Content *content = pursuit->gatherer->concerns.content;
    if (house_has_agents(pursuit->state, agenda->house, agenda->planet))
        return;
    EACH_UNLOCKED(EdictKindId, id, content, DEF_EDICT_KIND)
        EACH(outcome, edict_kind_get(content, id)->outcomes)
            if (outcome->change == CHANGE_INTEL)
                gatherer_offer_for(
                    pursuit->gatherer,
                    ORDER(agenda->house, issue, .edict = id, .planet = agenda->planet),
                    MOTIVE_AMBITION, fixed_mul(pursuit->worth, content->war.betrayal));
}

void gather_for_agenda(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    const Agenda *agenda = &gatherer->agenda;
    if (!agenda->target.n || strife_against(state, agenda->house, agenda->target))
        return;
    Pursuit pursuit = {gatherer, state, agenda, agenda_strife(state, agenda),
                       fixed_mul(agenda_prize(&gatherer->concerns, agenda),
                                 gatherer->concerns.content->ai_agendas.step_worth)};
    if (agenda->step == STEP_PREPARE)
        prepare(&pursuit);
    else if (agenda->step == STEP_STRIKE)
        strike(&pursuit);
    else if (agenda->want == WANT_RUIN)
        denounce(&pursuit);
    else if (agenda->want == WANT_OFFICE)
        act(&pursuit, head_of(&pursuit, planet_get(state, agenda->planet)->holder), CHANGE_WEALTH,
            pursuit.worth);
    else if (agenda->step != STEP_ARM && pursuit.strife.foe.n)
        court_for_war(&pursuit);
    if (agenda->step == STEP_WAIT && pursuit.strife.foe.n && agenda->planet.n)
        send_agents(&pursuit);
    if (agenda->step == STEP_COURT && clause_for(agenda).kind)
        propose_one(gatherer, agenda->target, clause_for(agenda), MOTIVE_AMBITION, pursuit.worth);
}
