#include "ai/war.h"

#include "ai/pursuit.h"
#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/agenda.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/war/combat.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "rules/worlds/distance.h"

/* What one strength lacks of a safe margin over another. */
static Fixed short_of(const AiWar *policy, Fixed own, Fixed enemy)
{
    return fixed_mul_trunc(enemy, policy->margin) - own;
}

/* What a sovereign lacks to hold its own against the strongest of the realms that can reach it. */
static Fixed short_of_neighbour(const Concerns *concerns)
{
    const State *state = concerns->state;
    PlanetId capital = house_get(state, concerns->house)->capital;
    Strife feared = {.foe = concerns->house, AIM_OATH, .just = FLAG_YES};
    Fixed most = 0;
    EACH(id, state_sovereigns(state)) {
        const House *other = house_get(state, *id);
        if (other->votes > most && !SAME(*id, concerns->house) &&
            planet_is_in_reach(state, *id, other->capital, capital)) {
            feared.house = *id;
            most = other->votes;
        }
    }
    if (!feared.house.n || pact_find(state, feared.house, feared.foe, PACT_ALLIANCE))
        return 0;
    return fixed_mul(strife_attack(state, &feared, NULL),
                     fixed_mul(concerns->content->ai_war.deterrence,
                               FIXED_ONE + concerns->temper.caution)) -
           strife_defence(state, &feared, NULL);
}

/* How far its Forces fall short: of a Gale's host or the levy that it owes, of an enemy's, whether
 * it has struck or only means to, or of what its rank, its Head's ambition and its plan call for.
 */
static Fixed strength_lacking(const Gatherer *gatherer, Motive *motive)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    Fixed ambition =
        MAX(house_ambition(state, id, BOON_LAND), house_ambition(state, id, BOON_THRONE)) +
        gatherer->concerns.temper.ships;
    Fixed usual = fixed_mul(gatherer->concerns.content->war.ships_per_holding, ORDINARY_MIGHT) *
                  house_holdings(state, id).count;
    Fixed lacking = fixed_mul(usual, ambition) +
                    fixed_mul_trunc(house->treasury, policy->strength_per_crown) +
                    fixed_mul(house_apparent_dues(state, id), policy->strength_per_income) -
                    house_fleet_strength(state, id);
    lacking = MAX(lacking, agenda_strength_lacking(&gatherer->concerns, &gatherer->agenda));
    Fixed exposed = house->liege.n ? 0 : short_of_neighbour(&gatherer->concerns);
    *motive = exposed > MAX(lacking, 0) ? MOTIVE_SAFETY : MOTIVE_AMBITION;
    lacking = MAX(lacking, exposed);

    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (season.gale.n && season.start > month && season.start <= month + policy->gale_foresight) {
        Fixed short_of_host = house->liege.n ? short_of(policy, house_fleet_strength(state, id),
                                                        vassal_strength_owed(state, id))
                                             : short_of(policy, house_muster(state, id, NULL),
                                                        gale_host(state, season.gale, id));
        *motive = short_of_host > 0 ? MOTIVE_GALE : *motive;
        lacking = MAX(lacking, short_of_host);
    }
    if (house->liege.n && pact_find(state, house->liege, id, PACT_SHORTFALL)) {
        lacking = MAX(lacking, short_of(policy, house_fleet_strength(state, id),
                                        vassal_strength_owed(state, id)));
        *motive = MOTIVE_SAFETY;
    }
    HouseId ringleader = house_league_against(state, id).leader;
    if (ringleader.n) {
        Strife feared = {ringleader, id, AIM_THRONE};
        Fixed short_of_league = short_of(policy, strife_defence(state, &feared, NULL),
                                         strife_attack(state, &feared, NULL));
        lacking = MAX(lacking, short_of_league);
        *motive = MOTIVE_SAFETY;
    }
    EACH(strife, strife_all(state))
        if (SAME(strife->house, id) || SAME(strife->foe, id) ||
            SAME(strife_leader(state, strife, DUTY_AGAINST), id)) {
            Fixed attack = strife_attack(state, strife, NULL),
                  defence = strife_defence(state, strife, NULL);
            lacking = MAX(lacking, SAME(strife->house, id) ? short_of(policy, attack, defence)
                                                           : short_of(policy, defence, attack));
            *motive = MOTIVE_SAFETY;
        }
    EACH(agenda, agenda_all(state)) {
        Strife planned = house_commands(state, id, agenda->target) && !SAME(agenda->house, id)
                             ? agenda_strife(state, agenda)
                             : (Strife){0};
        if (planned.foe.n && SAME(strife_leader(state, &planned, DUTY_AGAINST), id)) {
            lacking = MAX(lacking, strife_attack(state, &planned, NULL) -
                                       strife_defence(state, &planned, NULL));
            *motive = MOTIVE_SAFETY;
        }
    }
    return lacking;
}

static void offer_ships(Gatherer *gatherer)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    ForceIds forces = house_forces(state, id);
    Fixed upkeep = 0, coming = 0;
    EACH(force, forces) {
        upkeep += force_upkeep(state, *force);
        coming += force_get(state, *force)->might * force_get(state, *force)->ordered;
    }
    Order order = forces.count ? ORDER(id, enlarge, .force = forces.items[0])
                               : ORDER(id, raise, .design = gatherer->concerns.content->war.design,
                                       .planet = house->capital);
    if (!house->capital.n || !(forces.count || gatherer->concerns.content->war.design.n))
        return;
    Fixed price = order_price(state, &order).crowns;
    if (house->treasury < price + policy->upkeep_months * upkeep ||
        (house_income(state, id, NULL) < upkeep / policy->income_divisor &&
         house->treasury < price + policy->lean_upkeep_months * upkeep))
        return;
    Motive motive;
    Fixed lacking = strength_lacking(gatherer, &motive) - coming;
    if (lacking > policy->least_lack)
        gatherer_offer_for(
            gatherer, order, motive,
            fixed_mul(price, motive == MOTIVE_AMBITION && gatherer->agenda.step == STEP_PREPARE
                                 ? policy->wanted_ships
                                 : policy->needed_ships));
}

/* The ablest who is free. One from a House that is not content might take the ships with them. */
static void offer_commander(Gatherer *gatherer, ForceId force)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    CharacterId best = {0};
    int most = 0;
    EACH(subject, house_jurisdiction(state, house)) {
        if (!SAME(*subject, house) && house_get(state, *subject)->stance > STANCE_CONTENT)
            continue;
        EACH(id, house_members(state, *subject)) {
            int skill = character_get(state, *id)->skill[SKILL_COMMAND] +
                        (SAME(*subject, house) ? policy->kin_command : 0);
            if (skill > most && !character_office_check(state, house, *id).kind) {
                best = *id;
                most = skill;
            }
        }
    }
    if (best.n)
        gatherer_offer_for(
            gatherer, ORDER(house, command, .force = force, .character = best), MOTIVE_SAFETY,
            fixed_mul_trunc(force_strength(force_get(state, force)) * most, policy->commander));
}

static void offer_hunt(Gatherer *gatherer, ForceId id)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    const Force *force = force_get(state, id);
    Fixed range = gatherer->concerns.content->piracy.range;
    EACH(other, house_forces(state, (HouseId){0})) {
        const Force *band = force_get(state, *other);
        if (IS_KNOWN(band->system.n) &&
            fixed_mul(force_strength(band), policy->hunt_margin) < force_strength(force) &&
            system_distance_squared(state, force->station, band->system) <
                fixed_mul(range, range)) {
            gatherer_offer_for(gatherer, ORDER(force->house, hunt, .force = id), MOTIVE_TRADE,
                               fixed_mul(force_strength(band), policy->hunt));
            return;
        }
    }
}

/* To whichever design a discovery has opened that has the strongest ships, if it is rich. */
static void offer_refit(Gatherer *gatherer, ForceId id)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    const Force *force = force_get(state, id);
    Order order = ORDER(force->house, refit, .force = id);
    Fixed best = fixed_mul_trunc(force->might, policy->refit_gain);
    Fixed budget = fixed_mul_trunc(house_get(state, force->house)->treasury, policy->refit_budget);
    EACH_UNLOCKED(ShipDesignId, design, gatherer->concerns.content, DEF_SHIP_DESIGN) {
        Order option = ORDER(force->house, refit, .force = id, .design = design);
        if (!content_is_locked(state->content, DEF_SHIP_DESIGN, design.n) ||
            SAME(design, force->design) || order_price(state, &option).crowns > budget)
            continue;
        Layout layout = house_layout(state, force->house, design);
        Fixed might =
            ship_might(ship_from(gatherer->concerns.content, design, &layout), force->plan);
        if (might > best) {
            order = option;
            best = might;
        }
    }
    if (order.refit.design.n)
        gatherer_offer_for(gatherer, order, MOTIVE_AMBITION,
                           fixed_mul_trunc(order_price(state, &order).crowns, policy->refit));
}

/* A Head who hungers for land turns to the guns when the marines are getting nowhere. */
static void offer_siege(Gatherer *gatherer)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    const Strife *strife = house_siege(state, house);
    PlanetId objective = strife ? strife_objective(state, strife) : (PlanetId){0};
    if (objective.n && SAME(colony_at(state, objective)->besieger, house) &&
        state_game(state)->month > strife->due + policy->bombard_months &&
        house_craving(state, house, BOON_LAND) >= policy->bombard_craving)
        gatherer_offer_for(gatherer, ORDER(house, besiege, .siege = SIEGE_BOMBARDMENT),
                           MOTIVE_AMBITION, policy->bombardment);
}

/* A lesser Force that it cannot pay for would only rot. */
static void offer_disbanding(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    ForceIds forces = house_forces(state, house);
    if (forces.count < 2)
        return;
    ForceId last = forces.items[forces.count - 1];
    Fixed upkeep = force_upkeep(state, last);
    if (house_get(state, house)->treasury < upkeep && house_income(state, house, NULL) <= 0 &&
        !force_get(state, last)->duty)
        gatherer_offer_for(gatherer, ORDER(house, disband, .force = last), MOTIVE_MONEY,
                           upkeep * gatherer->concerns.content->ai_war.upkeep_months);
}

void gather_for_war(Gatherer *gatherer)
{
    const AiWar *policy = &gatherer->concerns.content->ai_war;
    const State *state = gatherer->state;
    HouseId id = gatherer->concerns.house;
    const House *house = house_get(state, id);
    offer_ships(gatherer);
    EACH(member, house_forces(state, id)) {
        const Force *force = force_get(state, *member);
        if (!force->commander.n)
            offer_commander(gatherer, *member);
        if (force->mission == MISSION_GUARD && !force->duty)
            offer_hunt(gatherer, *member);
        if (house->capital.n && !force_port(state, force, force->station).n)
            gatherer_offer_for(gatherer,
                               ORDER(id, station, .force = *member,
                                     .system = body_get(state, house->capital)->system),
                               MOTIVE_SAFETY, fixed_mul(force_strength(force), policy->recall));
        if (!force->duty && concerns_pick(&gatherer->concerns, policy->refit_months) == 0)
            offer_refit(gatherer, *member);
    }
    offer_siege(gatherer);
    offer_disbanding(gatherer);
    if (!house->liege.n && house->votes > diet_majority(state) + policy->calling_margin)
        gatherer_offer_for(gatherer, ORDER(id, call, ), MOTIVE_AMBITION,
                           fixed_mul(house->power, policy->calling));
}
