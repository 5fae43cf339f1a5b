#include "sim/realm/strife.h"

#include "rules/realm/commerce.h"
#include "rules/realm/league.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/agenda.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/realm/peace.h"
#include "sim/realm/promise.h"
#include "sim/war/force.h"
#include "sim/war/muster.h"
#include "sim/war/siege.h"

/* Its victim resents an attack. So, and less if it is just, do the vassals who must bleed for it
 * and, if it is on another realm, the sovereigns around. */
static void give_offence(World *world, const Strife *strife)
{
    const State *state = &world->state;
    const Diplomacy *diplomacy = &content_for(state, strife->foe)->diplomacy;
    Deed deed = {strife->foe, strife->house, DEED_AGGRESSION, .cause = strife->cause,
                 .weight = diplomacy->aggression};
    house_remember(world, deed);
    house_edit(world, strife->house)->clean_since = state_game(state)->month;
    if (!strife->just)
        house_offend(world, strife->house, OFFENCE_AGGRESSION, strife->cause);
    deed.weight -= strife->just ? fixed_mul(deed.weight, diplomacy->cause_excuses) : 0;
    vassals_remember(world, deed);
    if (SAME(house_sovereign(state, strife->house), house_sovereign(state, strife->foe)))
        return;
    EACH(sovereign, state_sovereigns(state)) {
        deed.house = *sovereign;
        if (!SAME(*sovereign, strife->foe) &&
            planet_is_in_reach(state, *sovereign, house_get(state, *sovereign)->capital,
                               strife_objective(state, strife)))
            house_remember(world, deed);
    }
}

void strife_begin(World *world, Strife strife)
{
    const State *state = &world->state;
    int months = content_for(state, strife.foe)->court.ultimatum_months;
    bool revolt = strife_is_revolt(state, &strife);
    EventId plan = agenda_unveil(world, strife.house, strife.foe);
    strife.due = state_game(state)->month + months;
    strife.cause = strife.cause.n && !plan.n ? strife.cause : plan;
    if (revolt)
        house_take_stance(world, strife.house, STANCE_IN_LEAGUE, strife.cause);
    strife.cause = strife_tell(world,
                               revolt ? EVENT(ultimatum, .aim = strife.aim, .months = months)
                                      : EVENT(attack, .aim = strife.aim, .months = months),
                               &strife);
    pact_end(world, strife.house, strife.foe, PACT_THREAT);
    strife_add(world, strife);
    if (revolt)
        house_break_oath(world, strife.house, strife.cause);
    else
        give_offence(world, &strife);
    strife_tell_refusals(world, &strife);
}

static void attack_resolve(World *world, const Order *order)
{
    strife_begin(world, attack_strife(&world->state, order));
}

/* Commanders who love their rebel kin the more take their ships over. */
static void break_out(World *world, const Strife *row)
{
    const State *state = &world->state;
    Fixed odds = strife_odds(state, row);
    EventId news =
        strife_tell(world,
                    strife_is_revolt(state, row) ? EVENT(revolt, .aim = row->aim, .odds = odds)
                                                 : EVENT(war, .aim = row->aim, .odds = odds),
                    row);
    for (int i = house_forces(state, row->foe).count - 1; i >= 0; i--) {
        ForceId id = house_forces(state, row->foe).items[i];
        const Force *force = force_get(state, id);
        if (force_would_turn(state, row, force) && !force->battle.n)
            force_defect(world, id, character_get(state, force->commander)->house, force->commander,
                         news);
    }
    strife_edit(world, row)->war = strife_edit(world, row)->cause = news;
    house_break_pact(world, rights_broken_by(state, row->house, row->foe, TERMS_TARIFF),
                     CLAUSE_TRADE, news);
    forces_muster(world);
}

static bool league_dares(const State *state, const Strife *strife)
{
    return house_get(state, strife->house)->stance == STANCE_IN_LEAGUE &&
           strife_attack(state, strife, NULL) >= league_nerve(state, strife);
}

static bool has_object(const State *state, const Strife *strife)
{
    if (aim_is_of_rebels(strife->aim))
        return strife_is_revolt(state, strife) ||
               (!strife->threatened && strife_is_foreign_claim(state, strife));
    if (strife->planet.n && !SAME(planet_get(state, strife->planet)->holder, strife->foe))
        return false;
    if (!SAME(house_sovereign(state, strife->foe), house_sovereign(state, strife->house)))
        return true;
    return strife->aim == AIM_CONQUEST && strife->just &&
           !house_commands(state, strife->foe, strife->house);
}

/* A war for a world is with whoever holds it, unless that is a friend. */
static void follow_objective(World *world, const Strife *row)
{
    const State *state = &world->state;
    HouseId holder = row->planet.n ? planet_get(state, row->planet)->holder : (HouseId){0};
    if (holder.n && !house_commands(state, row->house, holder) &&
        !pact_find(state, row->house, holder, PACT_ALLIANCE) &&
        !strife_of(state, row->house, holder))
        strife_edit(world, row)->foe = holder;
}

static void press(World *world, Strife strife)
{
    Strife pressed = strife;
    Issue issue = siege_press(world, &pressed, &strife.cause);
    if (issue == ISSUE_OPEN)
        return;
    strife_remove(world, strife_of(&world->state, strife.house, strife.foe));
    peace_make(world, &strife, (issue == ISSUE_TAKEN) == (strife_besiegers(&strife) == DUTY_FOR));
    forces_muster(world);
}

static void pursue(World *world, const Strife *row)
{
    const State *state = &world->state;
    Strife strife = *row;
    if (!has_object(state, &strife)) {
        strife_remove(world, row);
    } else if (strife.war.n) {
        press(world, strife);
    } else if (strife.threatened && !league_dares(state, &strife)) {
        strife_remove(world, row);
        event_tell(world, (Event){.kind = EVENT_LEAGUE_BROKEN,
                                  .audience = AUDIENCE_EVERYONE,
                                  .cause = strife.cause,
                                  .house = strife.foe});
    } else if (strife.due <= state_game(state)->month) {
        break_out(world, row);
    }
}

static void threaten(World *world, HouseId liege)
{
    const State *state = &world->state;
    HouseId leader = house_league_against(state, liege).leader;
    if (!leader.n || strife_check(state, leader, liege))
        return;
    Strife strife = {leader, liege, house_aim(state, leader), .threatened = FLAG_YES,
                     .cause = house_get(state, leader)->grievance};
    if (league_dares(state, &strife))
        strife_begin(world, strife);
}

/* One strife's end may end others, so each is looked for afresh. */
void strifes_come_to_blows(World *world)
{
    const State *state = &world->state;
    ARRAY(Strife) listed = {0};
    EACH(strife, strife_all(state)) {
        follow_objective(world, strife);
        ARRAY_PUSH(&listed, *strife);
    }
    EACH(strife, listed)
        if (strife_of(state, strife->house, strife->foe))
            pursue(world, strife_of(state, strife->house, strife->foe));
    ARRAY_FREE(&listed);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        threaten(world, id);
}

static void concede_resolve(World *world, const Order *order)
{
    const Strife *row = league_strife(&world->state, order->house);
    Strife strife = *row;
    strife_remove(world, row);
    strife.cause = strife_tell(world, EVENT(conceded, .aim = strife.aim), &strife);
    house_falter(world, order->house, strife.cause);
    rebels_prevail(world, &strife);
}

const OrderResolver attack_resolver = {.round = ROUND_COURT, .resolve = attack_resolve};
const OrderResolver concede_resolver = {.round = ROUND_COURT, .resolve = concede_resolve};
