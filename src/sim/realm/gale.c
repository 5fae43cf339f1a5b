#include "sim/realm/gale.h"

#include "rules/realm/gale.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "sim/diet/decree.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/war/battle.h"
#include "sim/war/force.h"
#include "sim/war/pirate.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/support.h"

static EventId tell(World *world, Event event, EventId cause)
{
    event.audience = AUDIENCE_EVERYONE;
    event.cause = cause;
    return event_tell(world, event);
}

static void call_resolve(World *world, const Order *order)
{
    Game *game = world_game(world);
    int months = content_for(&world->state, order->house)->piracy.calling_months;
    game->last_gale_called = game->month + months;
    event_tell(world,
               (Event){OF_KIND(gale_called, .gale = gale_season(&world->state, game->month).gale,
                               .months = months),
                       .audience = AUDIENCE_EVERYONE, .house = order->house});
}

/* A host that has won scatters, and sacks the more worlds the less it was hurt. */
void host_after_battle(World *world, const Battle *battle, ForceId host)
{
    const State *state = &world->state;
    HouseId sovereign = battle->house[SIDE_DEFENCE];
    bool overrun = battle->winner == SIDE_ATTACK;
    Fixed left = fixed_div(force_strength(force_get(state, host)), battle->strength[SIDE_ATTACK]);
    force_dissolve(world, host);
    world_reindex(world);

    Fixed odds = FIXED_ONE - battle->odds;
    Event event =
        overrun ? EVENT(host_unchecked, .odds = odds) : EVENT(host_repelled, .odds = odds);
    event.house = sovereign;
    EventId news = tell(world, event, battle->news);
    warden_judge(world, sovereign, overrun);
    if (overrun)
        house_falter(world, sovereign, news);
    EACH(planet, house_domain(state, sovereign)) {
        Dice dice = world_dice(world, "raid", planet->n);
        if (!overrun)
            planet_gain_goodwill(world, *planet, content_at(state, *planet)->court.victory_goodwill,
                                 news);
        else if (planet_is_in_reach(state, sovereign, *planet, battle->planet) &&
                 dice_chance(&dice, fixed_mul(left, left)))
            planet_raid(world, *planet, news);
    }
}

/* Every Force of the realm that is there stands to, whatever its state. */
static void meet_host(World *world, HouseId sovereign, GaleId gale)
{
    const State *state = &world->state;
    PlanetId capital = muster_place(state, sovereign);
    Fixed strength = gale_host(state, gale, sovereign);
    if (!strength)
        return;
    SystemId system = body_get(state, capital)->system;
    ForceId id = pirates_gather(world, system, 1);
    Force *host = force_edit(world, id);
    host->mission = MISSION_HOST;
    host->ships =
        (int32_t)CLAMP(fixed_round(fixed_div(strength, host->might)), 1, FORCE_SHIP_LIMIT);
    world_reindex(world);

    ForceList defenders = {0};
    EACH(other, state_forces(state)) {
        const Force *force = force_get(state, *other);
        if (force->ships && !force->battle.n && force_lies_at(force, system) &&
            (SAME(force->house, sovereign) ||
             (force->duty && house_commands(state, sovereign, force->house))))
            ARRAY_PUSH(&defenders, *other);
    }
    battle_join(world,
                (Battle){BATTLE_HOST, .system = system, .planet = capital,
                         .cause = state_game(state)->gale, .house = {{0}, sovereign},
                         .batteries = planet_batteries(state, capital, NULL)},
                (ForceList[]){{&id, 1}, defenders});
    ARRAY_FREE(&defenders);
}

static void review_levy(World *world, HouseId vassal, EventId gale)
{
    const State *state = &world->state;
    HouseId liege = house_get(state, vassal)->liege;
    if (vassal_is_short(state, vassal))
        pact_make(
            world, liege, vassal, PACT_SHORTFALL,
            event_tell(
                world,
                (Event){.kind = EVENT_LEVY_SHORT, .cause = gale, .house = vassal, .other = liege}));
}

static bool is_not_made_good(const void *row, const void *state)
{
    const Pact *pact = row;
    return pact->kind != PACT_SHORTFALL ||
           (SAME(house_get(state, pact->other)->liege, pact->house) &&
            vassal_is_short(state, pact->other));
}

void hosts_strike(World *world)
{
    const State *state = &world->state;
    world_filter(world, TABLE_PACT, is_not_made_good, state);
    const Event *outbreak = event_find(state, state_game(state)->gale);
    if (!outbreak || outbreak->month != state_game(state)->month || !gale_blowing(state).n)
        return;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        review_levy(world, house, state_game(state)->gale);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        if (!house_get(state, house)->liege.n)
            meet_host(world, house, gale_blowing(state));
}

void gales_blow(World *world)
{
    const State *state = &world->state;
    Game *game = world_game(world);
    GaleSeason last_month = gale_season(state, game->month - 1);
    if (game->gale.n && last_month.end <= game->month) {
        tell(world, EVENT(gale_ended, .gale = last_month.gale), game->gale);
        game->gale = (EventId){0};
        game->warden = (HouseId){0};
    }

    GaleSeason season = gale_season(state, game->month);
    if (!season.gale.n || game->gale.n)
        return;
    int wait = season.start - game->month, notice = state->content->court.gale_warning;
    bool newly_next = game->month == 1 || season.start != last_month.start;
    if (wait <= 0) {
        game->gale =
            tell(world, EVENT(gale, .gale = season.gale, .months = season.end - game->month),
                 (EventId){0});
    } else if (wait == notice || (wait < notice && newly_next)) {
        tell(world, EVENT(gale_warning, .gale = season.gale, .months = wait), (EventId){0});
    }
}

const OrderResolver call_resolver = {.round = ROUND_COURT, .resolve = call_resolve};
