/* Rows of the Drift, of Forces and their ships, and of battles. */
#pragma once

#include "model/ids.h"

#define A_PRESSURE RANGE(-FIXED(100), FIXED(100))

/* The Drift at a system this month; seas and systems share their ids. `hazard` is the share of its
 * hull that a ship loses by passing. `storm` is the news of one that is still blowing there. A
 * pirates' `haven` is marked once anyone has found it. A `nova` is the news that its star is
 * stirring, and lasts until that has erupted, in the month `eruption`, and its shell has thinned.
 */
#define SEA_FIELDS(FIELD, FIELDS)       \
    FIELD(Fixed, pressure, A_PRESSURE)  \
    FIELD(Fixed, current_x, A_PRESSURE) \
    FIELD(Fixed, current_y, A_PRESSURE) \
    FIELD(Fixed, hazard, A_SHARE)       \
    FIELD(EventId, storm, )             \
    FIELD(EventId, nova, )              \
    FIELD(int32_t, eruption, A_MONTH)   \
    FIELD(Flag, haven, )                \
    FIELD(Flag, searched, .sight = SIGHT_SECRET)
DECLARE_ROW(Sea, SEA_FIELDS);

#define DECK_CHOICES(X) X(DECK_1, "1") X(DECK_2, "2") X(DECK_3, "3") X(DECK_4, "4") X(DECK_5, "5")
DECLARE_CHOICES(Deck, DECK_CHOICES);

/* A ship's modules and routes. rules/war/layout.h packs and unpacks them. */
#define LAYOUT_FIELDS(FIELD, FIELDS)                         \
    FIELDS(int64_t, cells, Deck, RANGE(0, INT64_C(1) << 56)) \
    FIELDS(int64_t, marks, Deck, RANGE(0, INT64_C(1) << 56))

/* A House's own version of a design, to which its new ships are built and its old ones refitted. */
#define BLUEPRINT_FIELDS(FIELD, FIELDS)           \
    FIELD(HouseId, house, .required = true)       \
    FIELD(ShipDesignId, design, .required = true) \
    LAYOUT_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Blueprint, BLUEPRINT_FIELDS);

/* The route for each stage of a battle. */
#define PLAN_FIELDS(FIELD, FIELDS) FIELDS(int32_t, plan, Stage, RANGE(0, ROUTE_LIMIT))

#define SIDE_CHOICES(X) X(SIDE_ATTACK, "attack") X(SIDE_DEFENCE, "defence")
DECLARE_CHOICES(Side, SIDE_CHOICES);

static inline Side side_opposite(Side side)
{
    return side == SIDE_ATTACK ? SIDE_DEFENCE : SIDE_ATTACK;
}

/* What a Force does when it is not called away. Pirates prowl, or ride with a Gale. */
#define MISSION_CHOICES(X)    \
    X(MISSION_GUARD, "guard") \
    X(MISSION_HUNT, "hunt") X(MISSION_PROWL, "prowl") X(MISSION_HOST, "host")
DECLARE_CHOICES(Mission, MISSION_CHOICES);

/* Why it is called away: for or against the House `cause_of` in its strife with `foe`, or to that
 * sovereign's muster. */
#define DUTY_CHOICES(X) \
    X(DUTY_NONE, "none") X(DUTY_FOR, "for") X(DUTY_AGAINST, "against") X(DUTY_MUSTER, "muster")
DECLARE_CHOICES(Duty, DUTY_CHOICES);

enum { FORCE_SHIP_LIMIT = 100000 };

/* Pirates have a `name` and no House. Any other is known as its `founder`'s of that `number`,
 * from 1. A Force with no ships, and none `ordered` from its yards, is gone. It lies at `system`,
 * or is a share `progress` of the way from there to `next`; where clouds hide it, all three are
 * unknown. `station` is what it guards, or a pirate's haven, and `quarry` where it is bound of its
 * own accord. Only a share `levy` of its ships fight in a duty. `might` is one sound ship's
 * strength, and `speed` is in light years a month. It stays in the yards until `ready`. */
#define FORCE_FIELDS(FIELD, FIELDS)                                            \
    FIELD(Name, name, .optional = true)                                        \
    FIELD(HouseId, founder, )                                                  \
    FIELD(int32_t, number, RANGE(0, 1000000))                                  \
    FIELD(HouseId, house, )                                                    \
    FIELD(ShipDesignId, design, .required = true)                              \
    FIELD(int32_t, ships, RANGE(0, FORCE_SHIP_LIMIT))                          \
    FIELD(int32_t, ordered, RANGE(0, FORCE_SHIP_LIMIT))                        \
    FIELD(Fixed, launching, AN_AMOUNT, .sight = SIGHT_LIEGE)                   \
    FIELD(Fixed, damage, A_SHARE)                                              \
    FIELD(CharacterId, commander, )                                            \
    FIELD(SystemId, system, .required = true, .sight = SIGHT_ATMOSPHERE)       \
    FIELD(SystemId, next, .sight = SIGHT_ATMOSPHERE)                           \
    FIELD(Fixed, progress, A_SHARE, .sight = SIGHT_ATMOSPHERE)                 \
    FIELD(Mission, mission, .sight = SIGHT_LIEGE)                              \
    FIELD(SystemId, station, .required = true, .sight = SIGHT_LIEGE)           \
    FIELD(SystemId, quarry, .sight = SIGHT_LIEGE)                              \
    FIELD(Duty, duty, )                                                        \
    FIELD(HouseId, cause_of, )                                                 \
    FIELD(HouseId, foe, )                                                      \
    FIELD(Fixed, levy, A_SHARE)                                                \
    FIELD(Flag, mending, )                                                     \
    FIELD(int32_t, ready, A_MONTH)                                             \
    FIELD(BattleId, battle, )                                                  \
    FIELD(Side, side, )                                                        \
    FIELD(Fixed, might, AN_AMOUNT)                                             \
    FIELD(Fixed, speed, .unit = "ly", AN_AMOUNT)                               \
    FIELD(Fixed, treasure, .unit = "crowns", AN_AMOUNT, .sight = SIGHT_SECRET) \
    PLAN_FIELDS(FIELD, FIELDS)                                                 \
    LAYOUT_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Force, FORCE_FIELDS);

static inline bool force_is_gone(const Force *force)
{
    return !force->ships && !force->ordered;
}

#define BATTLE_KIND_CHOICES(X) \
    X(BATTLE_WAR, "war") X(BATTLE_PIRATES, "pirates") X(BATTLE_HOST, "host")
DECLARE_CHOICES(BattleKind, BATTLE_KIND_CHOICES);

/* What told most for the winner. */
#define EDGE_CHOICES(X)            \
    X(EDGE_NUMBERS, "numbers")     \
    X(EDGE_SHIPS, "ships")         \
    X(EDGE_ROUTES, "routes")       \
    X(EDGE_COMMAND, "command")     \
    X(EDGE_BATTERIES, "batteries") \
    X(EDGE_FORTUNE, "fortune")
DECLARE_CHOICES(Edge, EDGE_CHOICES);

enum { ROUND_LIMIT = 18, SIDE_SHIP_LIMIT = 1000000000 };

/* A side with no `house` is pirates. It waits, with no `news`, while the ruler of a seat may fight
 * it from the Force `flagship`; `routes` has three bits for each of the rounds `fought` so. `odds`
 * were the attack's, beforehand. `batteries` is the strength of the defence's in orbit. */
#define BATTLE_FIELDS(FIELD, FIELDS)                        \
    FIELD(BattleKind, kind, )                               \
    FIELD(int32_t, month, A_MONTH)                          \
    FIELD(SystemId, system, .required = true)               \
    FIELD(PlanetId, planet, )                               \
    FIELD(EventId, cause, )                                 \
    FIELD(EventId, news, )                                  \
    FIELDS(HouseId, house, Side, )                          \
    FIELDS(CharacterId, commander, Side, )                  \
    FIELDS(int32_t, ships, Side, RANGE(0, SIDE_SHIP_LIMIT)) \
    FIELDS(int32_t, lost, Side, RANGE(0, SIDE_SHIP_LIMIT))  \
    FIELDS(Fixed, strength, Side, AN_AMOUNT)                \
    FIELD(Fixed, batteries, AN_AMOUNT)                      \
    FIELD(Fixed, odds, A_SHARE)                             \
    FIELD(ForceId, flagship, )                              \
    FIELD(int32_t, fought, RANGE(0, ROUND_LIMIT))           \
    FIELD(int64_t, routes, RANGE(0, INT64_C(1) << 54))      \
    FIELD(Flag, over, )                                     \
    FIELD(Side, winner, )                                   \
    FIELD(Edge, edge, )
DECLARE_ROW(Battle, BATTLE_FIELDS);

/* How each side stood after a round, in shares of what it began with, and the harm that it did.
 * `route` is that of its flagship, or else its strongest Force. */
#define BOUT_FIELDS(FIELD, FIELDS)                      \
    FIELD(BattleId, battle, .required = true)           \
    FIELD(Stage, stage, )                               \
    FIELDS(int32_t, route, Side, RANGE(0, ROUTE_LIMIT)) \
    FIELDS(Fixed, hull, Side, A_SHARE)                  \
    FIELDS(Fixed, shields, Side, A_SHARE)               \
    FIELDS(Fixed, morale, Side, A_SHARE)                \
    FIELDS(Fixed, dealt, Side, AN_AMOUNT)
DECLARE_ROW(Bout, BOUT_FIELDS);
