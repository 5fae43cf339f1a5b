#include "sim/realm/strife.h"

#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/realm/ending.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/war/muster.h"
#include "sim/war/siege.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/support.h"

typedef ARRAY(HouseId) HouseList;

static EventId tell(World *world, EventKind kind, HouseId house, HouseId other, EventId cause)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_EVERYONE,
                                     .cause = cause,
                                     .house = house,
                                     .other = other});
}

static EventId tell_of(World *world, Event event, const Strife *strife)
{
    event.audience = AUDIENCE_EVERYONE;
    event.cause = strife->cause;
    event.house = strife->house;
    event.other = strife->foe;
    event.planet = strife->planet;
    return event_tell(world, event);
}

void strife_begin(World *world, Strife strife)
{
    const State *state = &world->state;
    int months = content_for(state, strife.foe)->court.ultimatum_months;
    strife.due = state_game(state)->month + months;
    if (SAME(house_get(state, strife.house)->liege, strife.foe))
        house_take_stance(world, strife.house, STANCE_IN_LEAGUE, strife.cause);
    strife.cause =
        tell_of(world,
                strife.aim == AIM_CONQUEST ? EVENT(attack, .months = months)
                                           : EVENT(ultimatum, .aim = strife.aim, .months = months),
                &strife);
    strife_add(world, strife);
    strife_tell_refusals(world, &strife);
}

/* Its victim resents an attack, and so do every other sovereign and the vassals who must bleed for
 * it. */
static void attack_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Strife strife = attack_strife(state, order);
    strife_begin(world, strife);
    Deed deed = {strife.foe, order->house, DEED_AGGRESSION,
                 .cause = strife_of(state, order->house, strife.foe)->cause,
                 .weight = content_for(state, strife.foe)->diplomacy.aggression};
    if (house_get(state, strife.foe)->liege.n)
        house_remember(world, deed);
    EACH(sovereign, state_sovereigns(state)) {
        deed.house = *sovereign;
        house_remember(world, deed);
    }
    vassals_remember(world, deed);
}

static HouseList rebels_of(const State *state, const Strife *strife)
{
    HouseList rebels = {0};
    EACH(vassal, house_vassals(state, strife->foe))
        if (strife_has_rebel(state, strife, *vassal))
            ARRAY_PUSH(&rebels, *vassal);
    return rebels;
}

/* The loser of a revolt gives its capital to the winner. */
static void forfeit(World *world, HouseId loser, HouseId winner, EventId cause)
{
    PlanetId capital = house_get(&world->state, loser)->capital;
    if (capital.n)
        planet_hand_over(world, capital, winner, EVENT_FORFEIT, cause);
}

static void crush(World *world, const Strife *strife, HouseList rebels, EventId revolt)
{
    const State *state = &world->state;
    EventId news = tell(world, EVENT_REVOLT_CRUSHED, strife->foe, strife->house, revolt);
    forfeit(world, strife->house, strife->foe, news);
    if (strife_is_foreign_claim(state, strife))
        pact_make(world, strife->house, strife->foe, PACT_TRUCE, news);
    EACH(rebel, rebels) {
        house_swear(world, *rebel, strife->foe);
        house_remember(world, (Deed){*rebel, strife->foe, DEED_COWED, .cause = news,
                                     .weight = content_for(state, *rebel)->court.cowed});
        pact_make(world, *rebel, strife->foe, PACT_TRUCE, news);
    }
}

/* A new sovereign who was backed from abroad is the backer's puppet. */
static void repay_backer(World *world, HouseId house, EventId cause)
{
    const State *state = &world->state;
    const Pact *backing = pact_find(state, house, (HouseId){0}, PACT_BACKING);
    if (!backing || house_get(state, house)->liege.n || house_get(state, house)->seat ||
        house_commands(state, house, backing->other))
        return;
    HouseId backer = backing->other;
    pact_end(world, house, backer, PACT_BACKING);
    house_swear(world, house, backer);
    world_reindex(world);
    EventId news = tell(world, EVENT_FEALTY_SWORN, house, backer, cause);
    house_remember(world, (Deed){house, backer, DEED_BARGAIN, .cause = news,
                                 .weight = content_for(state, house)->court.cowed});
}

/* The people give a new sovereign a fresh start. */
void house_usurp(World *world, HouseId usurper, HouseId liege, EventId cause)
{
    const State *state = &world->state;
    HouseId above = house_get(state, liege)->liege;
    EventId news = tell(world, EVENT_DEPOSED, liege, usurper, cause);
    ending_reach(world, liege, ENDING_DEPOSED, news);
    if (!above.n)
        EACH(id, house_domain(state, liege)) {
            Colony *colony = world_colony(world, *id);
            colony->tended = state_game(state)->month;
            colony->goodwill = content_at(state, *id)->founding.goodwill;
        }
    forfeit(world, liege, usurper, news);
    EACH(vassal, house_vassals(state, liege))
        house_swear(world, *vassal, SAME(*vassal, usurper) ? above : usurper);
    house_swear(world, liege, usurper);
    house_gain_fear(world, liege, -FIXED_ONE);
    world_reindex(world);
    pact_make(world, usurper, liege, PACT_TRUCE,
              tell(world, EVENT_FEALTY_SWORN, liege, usurper, news));
    repay_backer(world, usurper, news);
}

static void break_free(World *world, const Strife *strife, HouseList rebels, EventId revolt)
{
    EACH(rebel, rebels) {
        EventId news = tell(world, EVENT_INDEPENDENCE, *rebel, strife->foe, revolt);
        house_swear(world, *rebel, (HouseId){0});
        world_reindex(world);
        pact_make(world, *rebel, strife->foe, PACT_TRUCE, news);
        repay_backer(world, *rebel, news);
    }
}

static void settle_conquest(World *world, const Strife *strife, bool won)
{
    const State *state = &world->state;
    HouseId sovereign = house_sovereign(state, strife->foe);
    EventId news =
        tell_of(world, (Event){.kind = won ? EVENT_CONQUEST : EVENT_ATTACK_REPELLED}, strife);
    pact_make(world, strife->house, sovereign, PACT_TRUCE, news);
    if (!won)
        return;
    planet_note_unprotected(world, strife->planet, news);
    planet_transfer(world, strife->planet, strife->house);
    world_reindex(world);
    planet_gain_goodwill(world, strife->planet,
                         content_at(state, strife->planet)->diplomacy.conquered, news);
}

static void exact_reparations(World *world, HouseId winner, HouseId loser, EventId cause)
{
    const State *state = &world->state;
    Fixed owed =
        fixed_mul(house_get(state, loser)->treasury, content_for(state, winner)->war.reparations);
    Fixed paid =
        purse_transfer(house_purse(world, loser), house_purse(world, winner), ENTRY_HANDOVER, owed);
    if (paid >= FIXED_ONE)
        event_tell(world, (Event){OF_KIND(reparations, .crowns = paid), .cause = cause,
                                  .house = winner, .other = loser});
}

/* The winner is feared and paid, and the loser is feared no longer. The strife's cause is what
 * decided it. */
static void make_peace(World *world, const Strife *strife, bool won)
{
    const State *state = &world->state;
    HouseId winner = won ? strife->house : strife->foe, loser = won ? strife->foe : strife->house;
    house_gain_fear(world, winner, content_for(state, winner)->diplomacy.victory_fear);
    house_gain_fear(world, loser, -FIXED_ONE);
    exact_reparations(world, winner, loser, strife->cause);
    if (strife->aim == AIM_CONQUEST) {
        settle_conquest(world, strife, won);
        return;
    }
    HouseList rebels = rebels_of(state, strife);
    if (!won)
        crush(world, strife, rebels, strife->cause);
    else if (strife->aim == AIM_THRONE)
        house_usurp(world, strife->house, strife->foe, strife->cause);
    else
        break_free(world, strife, rebels, strife->cause);
    ARRAY_FREE(&rebels);
}

/* Commanders who love their rebel kin the more take their ships over. */
static void break_out(World *world, const Strife *row)
{
    const State *state = &world->state;
    Fixed odds = strife_odds(state, row);
    EventId news = tell_of(world,
                           row->aim == AIM_CONQUEST ? EVENT(war, .odds = odds)
                                                    : EVENT(revolt, .aim = row->aim, .odds = odds),
                           row);
    EACH(id, house_forces(state, row->foe)) {
        Force *force = force_edit(world, *id);
        if (!force_would_turn(state, row, force) || force->battle.n)
            continue;
        force->house = character_get(state, force->commander)->house;
        event_tell(world, (Event){OF_KIND(defection, .force = *id), .audience = AUDIENCE_EVERYONE,
                                  .cause = news, .house = force->house, .other = row->foe,
                                  .character = force->commander});
    }
    strife_edit(world, row)->war = strife_edit(world, row)->cause = news;
    world_reindex(world);
    forces_muster(world);
}

/* A Head who longs for the prize accepts worse odds, and one who is tired of serving, worse
 * still with each year in league. */
static bool league_dares(const State *state, const Strife *strife)
{
    const House *leader = house_get(state, strife->house);
    const Court *court = &content_for(state, strife->house)->court;
    Fixed longing = MAX(strife_longing(state, strife), court->least_longing);
    bool restless = house_loyalty_ceiling(state, strife->house) < FIXED_ONE;
    int waited = restless ? state_game(state)->month - leader->stance_since : 0;
    Fixed impatience = FIXED_ONE + court->league_impatience * waited / 12;
    Fixed daring = fixed_div(court->league_dares, fixed_mul(longing, impatience));
    return leader->stance == STANCE_IN_LEAGUE &&
           strife_attack(state, strife, NULL) >=
               fixed_mul(strife_defence(state, strife, NULL), daring);
}

static bool has_object(const State *state, const Strife *strife)
{
    if (strife->aim != AIM_CONQUEST)
        return SAME(house_get(state, strife->house)->liege, strife->foe) ||
               (!strife->threatened && strife_is_foreign_claim(state, strife));
    return SAME(planet_get(state, strife->planet)->holder, strife->foe) &&
           !SAME(house_sovereign(state, strife->foe), house_sovereign(state, strife->house));
}

void strife_remove(World *world, HouseId house)
{
    Table *table = &world->state.tables[TABLE_STRIFE];
    table_remove(table, sizeof(Strife), table_between(table, sizeof(Strife), house.n, house.n));
}

/* Each House has at most one. */
static void pursue(World *world, HouseId house)
{
    const State *state = &world->state;
    const Strife *row = strife_of(state, house, (HouseId){0});
    if (!row)
        return;
    Strife strife = *row;
    if (!has_object(state, &strife)) {
        strife_remove(world, house);
    } else if (strife.war.n) {
        Strife pressed = strife;
        Issue issue = siege_press(world, &pressed, &strife.cause);
        if (issue == ISSUE_OPEN)
            return;
        strife_remove(world, house);
        make_peace(world, &strife,
                   (issue == ISSUE_TAKEN) == (strife_besiegers(&strife) == DUTY_FOR));
        forces_muster(world);
    } else if (strife.threatened && !league_dares(state, &strife)) {
        strife_remove(world, house);
        tell(world, EVENT_LEAGUE_BROKEN, strife.foe, (HouseId){0}, strife.cause);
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

void strifes_come_to_blows(World *world)
{
    EACH_ID(HouseId, id, state_ids(&world->state, TABLE_HOUSE))
        pursue(world, id);
    EACH_ID(HouseId, id, state_ids(&world->state, TABLE_HOUSE))
        threaten(world, id);
}

const OrderResolver attack_resolver = {.round = ROUND_COURT, .resolve = attack_resolve};
