#include "sim/war/battle.h"

#include "rules/war/force.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/gale.h"
#include "sim/war/force.h"
#include "sim/war/pirate.h"
#include "sim/war/siege.h"

enum { TRIALS_FOR_ODDS = 200 };

static Dice dice_of(const State *state, BattleId id)
{
    const Battle *battle = battle_get(state, id);
    return dice_begin((uint64_t)state_game(state)->seed, "battle", battle->month, battle->system.n);
}

static void fight_round(World *world, BattleId id, Combat *combat, bool record)
{
    const Battle *battle = battle_get(&world->state, id);
    int routes[Side_COUNT] = {BY_THE_PLAN, BY_THE_PLAN};
    if (combat->round < battle->fought)
        routes[force_get(&world->state, battle->flagship)->side] =
            battle_route(battle, combat->round);
    Bout bout = combat_round(combat, routes, NULL);
    bout.battle = id;
    if (record)
        bout_add(world, bout);
}

/* The dice are keyed, so the rounds that have been told come out the same again. */
static Combat fight_until(World *world, BattleId id, int told, int rounds)
{
    Combat combat = battle_combat(&world->state, id, dice_of(&world->state, id));
    while (combat.round < rounds && !combat_is_over(&combat))
        fight_round(world, id, &combat, combat.round >= told);
    Battle *battle = battle_edit(world, id);
    battle->over = combat_is_over(&combat) ? FLAG_YES : FLAG_NO;
    battle->winner = combat.broke_in ? side_opposite(combat.loser) : SIDE_ATTACK;
    return combat;
}

/* A round is fought as soon as it is ordered. */
static void fight_give(World *world, Order *order)
{
    BattleId id = house_battle(&world->state, order->house);
    Battle *battle = battle_edit(world, id);
    int told = battle->fought++;
    battle->routes = (battle->routes & ~(INT64_C(7) << 3 * told)) | (int64_t)order->fight.route
                                                                        << 3 * told;
    Combat combat = fight_until(world, id, told, told + 1);
    combat_free(&combat);
}

/* Factors on a side's strength, whose product is all that it had. */
static void weigh_side(const Combat *combat, Side side, Fixed factors[Edge_COUNT])
{
    static const int no_routes[Stage_COUNT] = {0};
    const Fleet *fleet = &combat->fleets[side];
    Fixed ships = 0, plain = 0, planned = 0;
    EACH(squadron, fleet->squadrons) {
        Ship fresh = squadron->ship;
        for (int cell = 0; cell < SHIP_CELLS; cell++)
            fresh.charge[cell] = fresh.modules[cell] ? fresh.modules[cell]->store : 0;
        ships += squadron->count;
        plain += fixed_mul(squadron->count, ship_might(fresh, no_routes));
        planned += fixed_mul(squadron->count, ship_might(fresh, squadron->plan));
    }
    factors[EDGE_NUMBERS] = MAX(ships, FIXED_ONE);
    factors[EDGE_SHIPS] = ships ? fixed_div(plain, ships) : ORDINARY_MIGHT;
    factors[EDGE_ROUTES] = plain ? fixed_div(planned, plain) : FIXED_ONE;
    factors[EDGE_COMMAND] = fixed_sqrt(fleet->skill);
    factors[EDGE_BATTERIES] = FIXED_ONE + fixed_div(fleet->batteries, MAX(planned, ORDINARY_MIGHT));
    factors[EDGE_FORTUNE] = fixed_sqrt(combat->lines[side].fortune);
}

static Edge edge_of(const Combat *combat)
{
    Fixed won[Edge_COUNT], lost[Edge_COUNT];
    weigh_side(combat, side_opposite(combat->loser), won);
    weigh_side(combat, combat->loser, lost);
    Edge edge = EDGE_FORTUNE;
    EACH_CHOICE(Edge, other)
        if (fixed_div(won[other], lost[other]) > fixed_div(won[edge], lost[edge]))
            edge = other;
    return edge;
}

/* A winner can tow its cripples home. Returns the ships lost, and adds the dead commanders. */
static int suffer_losses(World *world, BattleId id, Side side, Fixed harm, CharacterId *fallen)
{
    const State *state = &world->state;
    bool won = battle_get(state, id)->winner == side;
    ForceList forces = battle_forces(state, id, side);
    int lost = 0;
    EACH(member, forces) {
        Force *force = force_edit(world, *member);
        const War *war = &content_for(state, force->house)->war;
        Dice dice = world_dice(world, "death in battle", member->n);
        bool leads = member == forces.items;
        if (force->commander.n && won)
            character_gain_prestige(world, force->commander,
                                    leads ? war->glory : war->glory / war->glory_divisor);
        if (force->commander.n && won && leads)
            character_gain_following(world, force->commander,
                                     content_for(state, force->house)->dynasties.victory);
        if (force->commander.n && leads &&
            dice_chance(&dice, fixed_mul(war->peril, fixed_mul(harm, harm))))
            *fallen = force->commander;
        force->battle = (BattleId){0};
        force->mending = won ? force->mending : FLAG_YES;
        lost += force_suffer(world, *member, fixed_mul(harm, force->duty ? force->levy : FIXED_ONE),
                             won ? war->winner_sunk : war->loser_sunk);
    }
    ARRAY_FREE(&forces);
    return lost;
}

static void conclude(World *world, BattleId id)
{
    const State *state = &world->state;
    Battle *battle = battle_edit(world, id);
    ForceList attackers = battle_forces(state, id, SIDE_ATTACK);
    Combat combat = fight_until(world, id, battle->fought, ROUND_LIMIT);
    CharacterId fallen[Side_COUNT] = {0};
    battle->edge = edge_of(&combat);
    EACH_CHOICE(Side, side) {
        const Line *line = &combat.lines[side];
        battle->lost[side] = suffer_losses(
            world, id, side, fixed_div(line->whole_hull - line->hull, line->whole_hull),
            &fallen[side]);
    }
    combat_free(&combat);
    Side winner = battle->winner, loser = side_opposite(winner);
    bool pirates_won = !battle->house[winner].n;
    battle->news = event_tell(world, (Event){OF_KIND(battle, .system = battle->system, .battle = id,
                                                     .pirates_won = (Flag)pirates_won),
                                             .audience = AUDIENCE_EVERYONE, .cause = battle->cause,
                                             .house = battle->house[pirates_won ? loser : winner],
                                             .other = battle->house[pirates_won ? winner : loser],
                                             .planet = battle->planet});
    world_reindex(world);
    EACH_CHOICE(Side, side)
        if (fallen[side].n && !character_is_gone(character_get(state, fallen[side])))
            character_die(world, fallen[side], battle->news);

    if (battle->kind == BATTLE_WAR)
        siege_after_battle(world, battle);
    else if (attackers.count)
        (battle->kind == BATTLE_HOST ? host_after_battle
                                     : pirates_after_battle)(world, battle, attackers.items[0]);
    ARRAY_FREE(&attackers);
}

/* A seat's ruler leads whatever side they are on; otherwise the commander of its strongest Force.
 */
static void form_line(World *world, BattleId id, Side side, const ForceList *forces)
{
    const State *state = &world->state;
    Battle *battle = battle_edit(world, id);
    Fixed ships = 0;
    EACH(member, *forces) {
        Force *force = force_edit(world, *member);
        force->battle = id;
        force->side = side;
        ships += force->ships * (force->duty ? force->levy : FIXED_ONE);
        battle->strength[side] += fixed_mul(force_committed(force), force->might);
        if (!battle->flagship.n && force_bears_ruler(state, force) &&
            house_is_played(house_get(state, force->house)))
            battle->flagship = *member;
    }
    battle->ships[side] = (int32_t)MIN(fixed_ceiling(ships), SIDE_SHIP_LIMIT);
    battle->strength[side] = MIN(
        battle->strength[side] + (side == SIDE_DEFENCE ? battle->batteries : 0), FIXED(1000000000));
    ForceList ranked = battle_forces(state, id, side);
    EACH(member, ranked)
        if (!battle->commander[side].n)
            battle->commander[side] = force_get(state, *member)->commander;
    ARRAY_FREE(&ranked);
}

void battle_join(World *world, Battle battle, const ForceList sides[Side_COUNT])
{
    const State *state = &world->state;
    battle.month = state_game(state)->month;
    BattleId id = battle_add(world, battle);
    EACH_CHOICE(Side, side)
        form_line(world, id, side, &sides[side]);
    Battle *joined = battle_edit(world, id);
    Combat combat = battle_combat(state, id, dice_of(state, id));
    joined->odds = combat_odds(&combat, TRIALS_FOR_ODDS);
    combat_free(&combat);
    if (joined->flagship.n)
        joined->cause =
            event_tell(world, (Event){OF_KIND(battle_joined, .system = battle.system,
                                              .force = joined->flagship, .battle = id),
                                      .cause = battle.cause,
                                      .house = force_get(state, joined->flagship)->house});
    else
        conclude(world, id);
}

void battles_conclude(World *world)
{
    const State *state = &world->state;
    EACH_ID(ForceId, id, state_ids(state, TABLE_FORCE))
        if (force_get(state, id)->battle.n)
            conclude(world, force_get(state, id)->battle);
}

const OrderResolver fight_resolver = {.give = fight_give, .is_final = true};
