#include "rules/war/battle.h"

#include "rules/court/following.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"

static bool goes_before(const State *state, const Battle *battle, ForceId a, ForceId b)
{
    if (SAME(a, battle->flagship) || SAME(b, battle->flagship))
        return SAME(a, battle->flagship);
    const Force *first = force_get(state, a), *second = force_get(state, b);
    return fixed_mul(force_committed(first), first->might) >
           fixed_mul(force_committed(second), second->might);
}

ForceList battle_forces(const State *state, BattleId id, Side side)
{
    ForceList list = {0};
    EACH(force, state_forces(state)) {
        if (!SAME(force_get(state, *force)->battle, id) || force_get(state, *force)->side != side)
            continue;
        ARRAY_PUSH(&list, *force);
        int place = list.count - 1;
        for (; place && goes_before(state, battle_get(state, id), *force, list.items[place - 1]);
             place--)
            list.items[place] = list.items[place - 1];
        list.items[place] = *force;
    }
    return list;
}

Fixed force_committed(const Force *force)
{
    return fixed_mul(force_sound_ships(force), force->duty ? force->levy : FIXED_ONE);
}

/* Harm counts for the root of strength, so prowess is squared. */
static Fleet fleet_of(const State *state, BattleId id, Side side)
{
    const Battle *battle = battle_get(state, id);
    HouseId house = battle->house[side];
    CharacterId commander = battle->commander[side];
    const Content *content = content_for(state, house);
    int skill = commander.n ? character_skill(state, commander, SKILL_COMMAND)
                : house.n   ? content->war.unled_command
                            : content->piracy.command;
    Fixed prowess = house.n ? house_prowess(state, house) : FIXED_ONE;
    Fleet fleet = {
        .batteries = side == SIDE_DEFENCE ? battle->batteries : 0,
        .skill = fixed_mul(command_factor(&content->war, skill), fixed_mul(prowess, prowess))};
    ForceList forces = battle_forces(state, id, side);
    EACH(member, forces) {
        const Force *force = force_get(state, *member);
        ARRAY_PUSH(&fleet.squadrons, (Squadron){force_ship(state, force),
                                                force_committed(force),
                                                {force->plan[0], force->plan[1], force->plan[2]}});
    }
    ARRAY_FREE(&forces);
    return fleet;
}

Combat battle_combat(const State *state, BattleId id, Dice dice)
{
    Fleet attack = fleet_of(state, id, SIDE_ATTACK), defence = fleet_of(state, id, SIDE_DEFENCE);
    return combat_begin(state->content, attack, defence, dice);
}

int battle_route(const Battle *battle, int round)
{
    return MIN((int)(battle->routes >> 3 * round & 7), ROUTE_LIMIT);
}

Ship battle_flagship(const State *state, BattleId id)
{
    const Battle *battle = battle_get(state, id);
    Ship ship = force_ship(state, force_get(state, battle->flagship));
    for (int round = 0; round < battle->fought; round++)
        ship_power(&ship, battle_route(battle, round));
    return ship;
}

BattleId house_battle(const State *state, HouseId house)
{
    EACH(id, house_forces(state, house)) {
        BattleId battle = force_get(state, *id)->battle;
        if (battle.n && SAME(battle_get(state, battle)->flagship, *id))
            return battle;
    }
    return (BattleId){0};
}

static Refusal fight_check(const State *state, const Order *order)
{
    BattleId id = house_battle(state, order->house);
    if (!id.n || battle_get(state, id)->over || battle_get(state, id)->fought == ROUND_LIMIT)
        return (Refusal){REFUSAL_NO_BATTLE};
    int routes = force_ship(state, force_get(state, battle_get(state, id)->flagship)).routes;
    return order->fight.route > routes ? (Refusal){REFUSAL_NO_ROUTE, FIXED(routes)} : ALLOWED;
}

const OrderRule fight_rule = {.check = fight_check};
