#include "sim/realm/revolt.h"

#include "rules/realm/house.h"
#include "sim/event.h"
#include "sim/realm/diet.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"

static EventId tell(World *world, EventKind kind, HouseId house, HouseId other, EventId cause,
                    Fixed amount)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_EVERYONE,
                                     .cause = cause,
                                     .house = house,
                                     .other = other,
                                     .amount = amount});
}

/* The loser of a revolt gives its capital to the winner. */
static void forfeit(World *world, HouseId loser, HouseId winner, EventId cause)
{
    PlanetId capital = house_get(&world->state, loser)->capital;
    if (!capital.n)
        return;
    planet_transfer(world, capital, winner);
    event_tell(world, (Event){.kind = EVENT_FORFEIT,
                              .audience = AUDIENCE_EVERYONE,
                              .cause = cause,
                              .house = loser,
                              .other = winner,
                              .planet = capital});
}

static void crush(World *world, HouseId liege, HouseId leader, EventId revolt)
{
    const State *state = &world->state;
    EventId news = tell(world, EVENT_REVOLT_CRUSHED, liege, leader, revolt, 0);
    forfeit(world, leader, liege, news);
    EACH(vassal, house_vassals(state, liege))
        if (house_get(state, *vassal)->stance == STANCE_IN_LEAGUE) {
            house_swear(world, *vassal, liege);
            house_remember(world, (Deed){*vassal, DEED_COWED, .cause = news,
                                         .weight = content_for(state, *vassal)->court.cowed});
        }
}

/* The leader takes the liege's place, and the people give a new sovereign a fresh start. */
static void usurp(World *world, HouseId liege, HouseId leader, EventId revolt)
{
    const State *state = &world->state;
    HouseId above = house_get(state, liege)->liege;
    EventId news = tell(world, EVENT_DEPOSED, liege, leader, revolt, 0);
    ending_reach(world, liege, ENDING_DEPOSED, news);
    if (!above.n)
        EACH(id, house_domain(state, liege)) {
            Colony *colony = world_colony(world, *id);
            colony->tended = state_game(state)->month;
            colony->goodwill = content_at(state, *id)->founding.goodwill;
        }
    forfeit(world, liege, leader, news);
    EACH(vassal, house_vassals(state, liege))
        house_swear(world, *vassal, SAME(*vassal, leader) ? above : leader);
    house_swear(world, liege, leader);
    tell(world, EVENT_FEALTY_SWORN, liege, leader, news, 0);
}

static void revolt(World *world, HouseId liege, League league, Fixed odds)
{
    House *house = house_edit(world, liege);
    EventId news = tell(world, EVENT_REVOLT, league.leader, liege, house->ultimatum, odds);
    house->ultimatum = (EventId){0};
    Dice dice = world_dice(world, "revolt", liege.n);
    if (dice_chance(&dice, odds))
        usurp(world, liege, league.leader, news);
    else
        crush(world, liege, league.leader, news);
    world_reindex(world);
}

static void face_league(World *world, HouseId id)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    League league = house_league_against(state, id);
    if (!league.leader.n && !house->ultimatum.n)
        return;

    const Court *court = &content_for(state, id)->court;
    int month = state_game(state)->month;
    Fixed muster = house_muster(state, id, NULL), odds = contest_odds(league.strength, muster);
    bool dares = league.leader.n && league.strength >= fixed_mul(muster, court->league_dares);
    if (house->ultimatum.n && !dares) {
        tell(world, EVENT_LEAGUE_BROKEN, id, (HouseId){0}, house->ultimatum, 0);
        house->ultimatum = (EventId){0};
    } else if (house->ultimatum.n && month >= house->revolt_due) {
        revolt(world, id, league, odds);
    } else if (!house->ultimatum.n && dares && month >= 12) {
        house->revolt_due = month + court->ultimatum_months;
        house->ultimatum =
            tell(world, EVENT_ULTIMATUM, league.leader, id,
                 house_get(state, league.leader)->grievance, FIXED(court->ultimatum_months));
    }
}

void revolts_break_out(World *world)
{
    EACH_ID(HouseId, id, state_ids(&world->state, TABLE_HOUSE))
        face_league(world, id);
}
