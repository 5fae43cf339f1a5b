#include "ai/prospect.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/diet/crown.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/trade.h"

static const AiAgendas *policy_of(const Concerns *concerns)
{
    return &concerns->content->ai_agendas;
}

bool agenda_contest(const State *state, const Agenda *agenda, Order *order)
{
    Strife strife = agenda_strife(state, agenda);
    PlanetId planet = strife.foe.n ? strife_objective(state, &strife) : agenda->planet;
    if (!planet.n || strife.just || agenda->want == WANT_FREEDOM)
        return false;
    *order = ORDER(agenda->house, contest, .planet = planet,
                   .right = agenda->want == WANT_OFFICE ? RIGHT_OFFICE : RIGHT_WORLD);
    return !order_check_unpriced(state, order).kind;
}

/* By its Head's craving and the way that it is ruled. A vassal must also be discontented to rise.
 */
static Fixed longing_for(const Concerns *concerns, const Strife *strife)
{
    const AiAgendas *policy = policy_of(concerns);
    const House *own = house_get(concerns->state, concerns->house);
    Fixed longing =
        strife_longing(concerns->state, strife) +
        (strife->aim == AIM_THRONE || strife->aim == AIM_FREEDOM ? concerns->temper.throne
                                                                 : concerns->temper.land);
    if (strife_is_revolt(concerns->state, strife))
        return fixed_muldiv(longing, 2 * MAX(policy->revolt_below - own->loyalty, 0),
                            policy->revolt_below);
    return MAX(longing + fixed_mul(policy->contender, own->votes) - policy->least_longing, 0);
}

/* A sovereign that could win the Diet counts the votes of a realm that it would bring to heel. */
static Fixed votes_won(const Concerns *concerns, const Strife *strife)
{
    const State *state = concerns->state;
    if (!concerns->is_sovereign || (strife->aim != AIM_THRONE && strife->aim != AIM_OATH))
        return 0;
    return fixed_mul(fixed_mul(house_realm_power(state, strife->foe), policy_of(concerns)->realm),
                     house_get(state, concerns->house)->votes);
}

Fixed agenda_prize(const Concerns *concerns, const Agenda *agenda)
{
    const AiAgendas *policy = policy_of(concerns);
    const State *state = concerns->state;
    const House *own = house_get(state, concerns->house);
    if (agenda->want == WANT_OFFICE)
        return fixed_mul(fixed_mul(own->power, policy->office),
                         character_craving(state, own->head, BOON_OFFICE)) /
               (1 + house_offices(state, concerns->house));
    if (agenda->want == WANT_RUIN)
        return fixed_mul(fixed_mul(own->power, policy->ruin),
                         policy->ruin_below -
                             house_regard(state, concerns->house, agenda->target, NULL));
    if (agenda->want == WANT_VOTES)
        return fixed_mul(fixed_mul(own->power, policy->votes), own->votes);
    Strife strife = agenda_strife(state, agenda);
    if (!strife.foe.n)
        return 0;
    bool hub = strife.aim == AIM_CONQUEST && planet_has_hub(state, strife.planet);
    Fixed longing = longing_for(concerns, &strife);
    return fixed_mul(fixed_mul(strife_prize(state, &strife), hub ? policy->hub : FIXED_ONE),
                     longing) +
           fixed_mul(votes_won(concerns, &strife), MIN(longing, FIXED_ONE));
}

/* What stands in the way for now, and will pass or can be mended. */
static bool will_pass(const Concerns *concerns, const Agenda *agenda, const Strife *strife,
                      RefusalKind refusal)
{
    const State *state = concerns->state;
    Order contest;
    if (refusal == REFUSAL_NO_GROUNDS)
        return claim_to(state, strife->house, RIGHT_WORLD, strife->planet) ||
               agenda_contest(state, agenda, &contest);
    if (refusal && refusal != REFUSAL_TRUCE && refusal != REFUSAL_FIRST_YEAR &&
        refusal != REFUSAL_NO_SHIPS && refusal != REFUSAL_AT_STRIFE)
        return false;
    HouseId defender = strife_leader(state, strife, DUTY_AGAINST);
    EACH(pact, pact_between(state, strife->house.n, strife->house.n))
        if ((pact->kind == PACT_TRUCE || pact->kind == PACT_ALLIANCE) &&
            (SAME(pact->other, defender) || SAME(pact->other, strife->foe)) &&
            pact->until > state_game(state)->month + policy_of(concerns)->patience)
            return false;
    return true;
}

static bool is_war_open(const Concerns *concerns, const Agenda *agenda)
{
    const State *state = concerns->state;
    Strife strife = agenda_strife(state, agenda);
    if (!SAME(strife.foe, agenda->target) || !strife_objective(state, &strife).n)
        return false;
    if (!strife_is_revolt(state, &strife))
        return strife.aim != AIM_FREEDOM &&
               will_pass(concerns, agenda, &strife, strife_allowed(state, &strife).kind);
    return house_get(state, strife.house)->bound_until <=
               state_game(state)->month + policy_of(concerns)->arm_months &&
           will_pass(concerns, agenda, &strife, strife_check(state, strife.house, strife.foe));
}

bool agenda_is_open(const Concerns *concerns, const Agenda *agenda)
{
    const State *state = concerns->state;
    const House *own = house_get(state, concerns->house);
    Order contest;
    switch (agenda->want) {
    case WANT_NOTHING:
        return false;
    case WANT_OFFICE:
        return claim_to(state, concerns->house, RIGHT_OFFICE, agenda->planet) ||
               (agenda->step == STEP_PREPARE && agenda_contest(state, agenda, &contest));
    case WANT_RUIN:
        return house_get(state, agenda->target)->capital.n && !SAME(own->liege, agenda->target);
    case WANT_VOTES:
        return !own->liege.n &&
               own->votes + concerns->content->ai_diplomacy.canvass_within > diet_majority(state) &&
               concerns_canvass(concerns);
    case WANT_WORLD:
    case WANT_PROVINCE:
    case WANT_OATH:
    case WANT_THRONE:
    case WANT_FREEDOM:
        break;
    }
    return is_war_open(concerns, agenda);
}

Fixed agenda_worth(const Concerns *concerns, const Agenda *agenda)
{
    const AiAgendas *policy = policy_of(concerns);
    const State *state = concerns->state;
    Fixed prize = agenda_is_open(concerns, agenda) ? agenda_prize(concerns, agenda) : 0;
    Strife strife = agenda_strife(state, agenda);
    if (prize <= 0 || !strife.foe.n)
        return MAX(prize, 0);
    Order contest;
    strife.just =
        (Flag)(strife.just ||
               claim_to(state, strife.house, RIGHT_WORLD, strife_objective(state, &strife)) ||
               agenda_contest(state, agenda, &contest));
    Fixed crowns = house_get(state, strife.house)->treasury +
                   MAX(house_income(state, strife.house, NULL), 0) * policy->building_months;
    /* Years of arming, courting and waiting make its odds less sharp than a battle's. */
    Fixed odds = contest_odds(strife_attack(state, &strife, NULL) +
                                  fixed_mul(crowns, policy->strength_per_crown),
                              strife_defence(state, &strife, NULL));
    return MAX(fixed_mul(odds, prize) - fixed_mul(FIXED_ONE - odds, strife_stake(state, &strife)) -
                   war_cost(state, strife.house),
               0);
}

typedef struct Search {
    const Concerns *concerns;
    const Agenda *except;
    Prospect best;
    Ripeness is_ripe; /* NULL if it is a plan for years that is sought */
} Search;

static void consider(Search *search, Want want, HouseId target, PlanetId planet)
{
    Agenda agenda = {search->concerns->house, want, target, planet};
    const Agenda *except = search->except;
    if (!agenda_is_whole(&agenda) ||
        (except && except->want == want && SAME(except->target, target)))
        return;
    Fixed worth = agenda_worth(search->concerns, &agenda);
    if (worth > search->best.worth &&
        (!search->is_ripe || search->is_ripe(search->concerns, &agenda)))
        search->best = (Prospect){agenda, worth};
}

/* A few of those worlds, different ones each time. */
static void consider_worlds(Search *search, PlanetIds worlds)
{
    const Concerns *concerns = search->concerns;
    const State *state = concerns->state;
    int count = MIN(worlds.count, policy_of(concerns)->worlds_sampled);
    for (int i = 0; i < count; i++) {
        PlanetId id =
            worlds.items[(concerns_pick(concerns, worlds.count) + i * worlds.count / count) %
                         worlds.count];
        HouseId holder = planet_get(state, id)->holder;
        PlanetId province = colony_at(state, id)->province;
        if (!planet_is_in_reach(state, concerns->house, house_get(state, concerns->house)->capital,
                                id) ||
            house_commands(state, concerns->house, holder))
            continue;
        consider(search, WANT_WORLD, holder, id);
        if (!concerns->is_sovereign)
            continue;
        consider(search, WANT_PROVINCE, planet_get(state, province)->holder, province);
        if (house_get(state, holder)->liege.n)
            consider(search, WANT_OATH, holder, (PlanetId){0});
    }
}

typedef struct Neighbour {
    HouseId house;
    Fixed distance;
} Neighbour;

static int nearest_first(const void *left, const void *right)
{
    const Neighbour *a = left, *b = right;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->house.n, b->house.n);
}

static void consider_abroad(Search *search)
{
    const Concerns *concerns = search->concerns;
    const State *state = concerns->state;
    SystemId home = body_get(state, house_get(state, concerns->house)->capital)->system;
    ARRAY(Neighbour) realms = {0};
    EACH(id, state_sovereigns(state))
        if (!SAME(*id, concerns->house) && house_get(state, *id)->capital.n)
            ARRAY_PUSH(
                &realms,
                (Neighbour){*id, system_distance_squared(
                                     state, home,
                                     body_get(state, house_get(state, *id)->capital)->system)});
    ARRAY_SORT(&realms, nearest_first);
    for (int i = 0; i < MIN(realms.count, policy_of(concerns)->realms_sampled); i++) {
        consider(search, WANT_OATH, realms.items[i].house, (PlanetId){0});
        consider(search, WANT_THRONE, realms.items[i].house, (PlanetId){0});
        consider_worlds(search, house_domain(state, realms.items[i].house));
    }
    ARRAY_FREE(&realms);
    consider(search, WANT_VOTES, (HouseId){0}, (PlanetId){0});
}

static void consider_at_home(Search *search, HouseId liege)
{
    const Concerns *concerns = search->concerns;
    const State *state = concerns->state;
    HouseIds fellows = house_vassals(state, liege);
    PlanetIds posts = house_holdings(state, liege);
    consider(search, WANT_FREEDOM, liege, (PlanetId){0});
    consider(search, WANT_THRONE, liege, (PlanetId){0});
    if (house_get(state, concerns->house)->capital.n)
        consider_worlds(
            search, house_holdings(state, fellows.items[concerns_pick(concerns, fellows.count)]));
    PlanetId post = posts.count ? posts.items[concerns_pick(concerns, posts.count)] : (PlanetId){0};
    if (post.n && planet_get(state, post)->viceroy.n &&
        house_candidate(state, liege, concerns->house, SKILL_ADMINISTRATION).n)
        consider(search, WANT_OFFICE, character_get(state, planet_get(state, post)->viceroy)->house,
                 post);
}

Agenda prospect_at_hand(const Concerns *concerns, HouseId sovereign, Ripeness is_ripe)
{
    Search search = {concerns, .best = {{concerns->house}}, is_ripe};
    if (house_get(concerns->state, concerns->house)->capital.n)
        consider_worlds(&search, house_domain(concerns->state, sovereign));
    return search.best.agenda;
}

Prospect prospect_best(const Concerns *concerns, const Agenda *except)
{
    const State *state = concerns->state;
    const House *own = house_get(state, concerns->house);
    Search search = {concerns,
                     except,
                     {{concerns->house}, fixed_mul(own->power, policy_of(concerns)->least_worth)}};
    EACH(claim, house_claims(state, concerns->house))
        consider(&search, claim_want(claim), claim->other, claim->planet);
    EACH(deed, house_deeds(state, concerns->house))
        if (deed->weight < -policy_of(concerns)->ruin_below &&
            !house_commands(state, concerns->house, deed->toward))
            consider(&search, WANT_RUIN, deed->toward, (PlanetId){0});
    EACH(pact, pact_between(state, concerns->house.n, concerns->house.n))
        if (pact->kind == PACT_AFFRONT) {
            consider(&search, WANT_OATH, pact->other, (PlanetId){0});
            consider(&search, WANT_WORLD, pact->other,
                     house_least_holding(state, pact->other, true));
        }
    if (own->liege.n)
        consider_at_home(&search, own->liege);
    else if (own->capital.n)
        consider_abroad(&search);
    return search.best.agenda.want ? search.best : (Prospect){{concerns->house}};
}
