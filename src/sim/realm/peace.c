#include "sim/realm/peace.h"

#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/ending.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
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

EventId strife_tell(World *world, Event event, const Strife *strife)
{
    event.audience = AUDIENCE_EVERYONE;
    event.cause = strife->cause;
    event.house = strife->house;
    event.other = strife->foe;
    event.planet = strife->planet;
    return event_tell(world, event);
}

static HouseList rebels_of(const State *state, const Strife *strife)
{
    HouseList rebels = {0};
    EACH(vassal, house_vassals(state, strife->foe))
        if (strife_has_rebel(state, strife, *vassal))
            ARRAY_PUSH(&rebels, *vassal);
    return rebels;
}

static void forfeit(World *world, PlanetId planet, HouseId winner, EventId cause)
{
    if (planet.n)
        planet_hand_over(world, planet, winner, EVENT_FORFEIT, cause);
}

static EventId subdue(World *world, HouseId id, HouseId liege, EventId cause)
{
    EventId news = house_take_oath(world, id, liege, cause);
    house_edit(world, id)->bound_until =
        state_game(&world->state)->month +
        content_for(&world->state, id)->diplomacy.forced_oath_months;
    house_remember(world, (Deed){id, liege, DEED_FORCED, .cause = news,
                                 .weight = content_for(&world->state, id)->court.forced_oath});
    return news;
}

static void crush(World *world, const Strife *strife, EventId cause)
{
    HouseList rebels = rebels_of(&world->state, strife);
    forfeit(world, strife_forfeit(&world->state, strife), strife->foe, cause);
    EACH(rebel, rebels) {
        house_swear(world, *rebel, strife->foe);
        house_remember(world, (Deed){*rebel, strife->foe, DEED_COWED, .cause = cause,
                                     .weight = content_for(&world->state, *rebel)->court.cowed});
        pact_make(world, *rebel, strife->foe, PACT_TRUCE, cause);
    }
    ARRAY_FREE(&rebels);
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
    house_remember(world, (Deed){house, backer, DEED_BARGAIN,
                                 .cause = house_take_oath(world, house, backer, cause),
                                 .weight = content_for(state, house)->court.cowed});
}

/* The people give one of their own a fresh start, and resent a conqueror. */
static void greet_sovereign(World *world, HouseId fallen, bool foreign, EventId cause)
{
    const State *state = &world->state;
    EACH(id, house_domain(state, fallen)) {
        Colony *colony = world_colony(world, *id);
        colony->tended = state_game(state)->month;
        colony->goodwill = content_at(state, *id)->founding.goodwill;
        if (foreign)
            planet_gain_goodwill(world, *id, content_at(state, *id)->diplomacy.conquered, cause);
    }
}

/* To a conqueror, only those in league swear gladly. The fallen House keeps a claim. */
void house_usurp(World *world, HouseId usurper, HouseId liege, EventId cause)
{
    const State *state = &world->state;
    HouseId above = house_get(state, liege)->liege;
    bool foreign = !house_commands(state, liege, usurper);
    EventId news = tell(world, EVENT_DEPOSED, liege, usurper, cause);
    ending_reach(world, liege, ENDING_DEPOSED, news);
    if (!above.n)
        greet_sovereign(world, liege, foreign, news);
    forfeit(world, house_get(state, liege)->capital, usurper, news);
    EACH(vassal, house_vassals(state, liege)) {
        const Court *court = &content_for(state, *vassal)->court;
        bool forced = foreign && house_get(state, *vassal)->stance != STANCE_IN_LEAGUE;
        house_swear(world, *vassal, SAME(*vassal, usurper) ? above : usurper);
        if (!SAME(*vassal, usurper))
            house_remember(world,
                           (Deed){*vassal, usurper, forced ? DEED_FORCED : DEED_FRESH_OATH,
                                  .cause = news,
                                  .weight = forced ? court->forced_oath : court->fresh_oath});
    }
    house_edit(world, liege)->fear = house_edit(world, liege)->hatred = 0;
    claims_give_up(world, usurper, liege);
    pact_make(world, usurper, liege, PACT_TRUCE, subdue(world, liege, usurper, news));
    claim_lay(world, (Claim){liege, usurper, RIGHT_THRONE, .cause = news}, true);
    repay_backer(world, usurper, news);
}

static void ease_terms(World *world, HouseId rebel, HouseId liege, EventId cause)
{
    const Court *court = &content_for(&world->state, rebel)->court;
    House *house = house_edit(world, rebel);
    house->tribute = fixed_mul(house->tribute, court->league_terms);
    house->levy = fixed_mul(house->levy, court->league_terms);
    house->loyalty = MAX(house->loyalty, court->stances[STANCE_COMPLAINING]);
    house_remember(world,
                   (Deed){rebel, liege, DEED_CONCEDED, .cause = cause, .weight = court->conceded});
    house_take_stance(world, rebel, STANCE_COMPLAINING, cause);
}

void rebels_prevail(World *world, const Strife *strife)
{
    if (strife->aim == AIM_THRONE) {
        house_usurp(world, strife->house, strife->foe, strife->cause);
        return;
    }
    HouseList rebels = rebels_of(&world->state, strife);
    EACH(rebel, rebels) {
        /* A House with no land has nowhere to be free. */
        if (strife->aim == AIM_FREEDOM && house_get(&world->state, *rebel)->capital.n)
            repay_backer(world, *rebel, house_set_free(world, *rebel, strife->cause));
        else
            ease_terms(world, *rebel, strife->foe, strife->cause);
        pact_make(world, *rebel, strife->foe, PACT_TRUCE, strife->cause);
    }
    ARRAY_FREE(&rebels);
}

static void conquer(World *world, PlanetId planet, HouseId winner, EventId cause)
{
    planet_note_unprotected(world, planet, cause);
    planet_seize(world, planet, winner, cause);
    planet_gain_goodwill(world, planet, content_at(&world->state, planet)->diplomacy.conquered,
                         cause);
}

/* A vassal whose capital lies there swears to the winner, and keeps its lands. */
static void conquer_province(World *world, const Strife *strife, EventId cause)
{
    const State *state = &world->state;
    HouseId sovereign = house_sovereign(state, strife->foe);
    PlanetId province = colony_at(state, strife->planet)->province;
    ARRAY(PlanetId) worlds = {0};
    EACH(id, house_domain(state, sovereign))
        if (SAME(colony_at(state, *id)->province, province))
            ARRAY_PUSH(&worlds, *id);
    EACH(id, worlds) {
        HouseId holder = planet_get(state, *id)->holder;
        if (SAME(house_get(state, holder)->capital, *id) && !SAME(holder, sovereign) &&
            house_commands(state, sovereign, holder))
            subdue(world, holder, strife->house, cause);
    }
    EACH(id, worlds)
        if (house_commands(state, sovereign, planet_get(state, *id)->holder))
            conquer(world, *id, strife->house, cause);
    ARRAY_FREE(&worlds);
}

static void settle_war(World *world, const Strife *strife, bool won)
{
    HouseId defender = strife_leader(&world->state, strife, DUTY_AGAINST);
    EventId news = strife_tell(
        world, won ? EVENT(conquest, .aim = strife->aim) : (Event){.kind = EVENT_ATTACK_REPELLED},
        strife);
    if (!won)
        crush(world, strife, news);
    else if (strife->aim == AIM_PROVINCE)
        conquer_province(world, strife, news);
    else if (strife->aim == AIM_OATH)
        subdue(world, strife->foe, strife->house, news);
    else
        conquer(world, strife->planet, strife->house, news);
    pact_make(world, strife->house, defender, PACT_TRUCE, news);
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

/* The winner is feared and paid, and the loser falters before its people. A claim that is lost in
 * war is lost for good. */
void peace_make(World *world, const Strife *strife, bool won)
{
    const State *state = &world->state;
    HouseId defender = strife_leader(state, strife, DUTY_AGAINST);
    HouseId winner = won ? strife->house : defender, loser = won ? defender : strife->house;
    bool revolt = strife_is_revolt(state, strife);
    house_gain_fear(world, winner, content_for(state, winner)->diplomacy.victory_fear);
    house_falter(world, loser, strife->cause);
    if (!house_get(state, loser)->liege.n)
        EACH(id, house_domain(state, loser))
            planet_gain_goodwill(world, *id, content_at(state, *id)->diplomacy.defeat_goodwill,
                                 strife->cause);
    exact_reparations(world, winner, loser, strife->cause);
    if (!won)
        claim_lose(world, strife);
    if (won && (revolt || strife->aim == AIM_THRONE)) {
        Strife ended = *strife;
        if (strife->aim == AIM_TERMS)
            ended.cause = strife_tell(world, EVENT(conceded, .aim = strife->aim), strife);
        rebels_prevail(world, &ended);
    } else if (revolt) {
        crush(world, strife,
              tell(world, EVENT_REVOLT_CRUSHED, strife->foe, strife->house, strife->cause));
    } else {
        settle_war(world, strife, won);
    }
}
