/* Orders: the only way in which a player or the AI acts on a game. */
#pragma once

#include "base/language/message.h"
#include "model/diet.h"
#include "model/politics.h"
#include "model/realm.h"
#include "model/war.h"
#include "model/worlds.h"

#define TEAM_PLACE_CHOICES(X) X(TEAM_FIRST, "first") X(TEAM_SECOND, "second") X(TEAM_THIRD, "third")
DECLARE_CHOICES(TeamPlace, TEAM_PLACE_CHOICES);

/* Each kind, with its arguments and its text. What stands in square brackets may be left out, and
 * is then none, or the first of its choices. An argument that the text lacks is worked out when the
 * order is given, as are the worlds that lend an edict its ADM. */
// clang-format off

#define A_DEAL(ARG, ARGS) ARG(HouseId, other, REQUIRED) CLAUSE_FIELDS(ARG, ARGS)
#define A_TEAM(ARG, ARGS) \
    ARG(ProjectKindId, project, REQUIRED) ARG(PlanetId, planet, REQUIRED) \
    ARG(CharacterId, character, REQUIRED) ARGS(CharacterId, contributor, TeamPlace, )

#define ORDER_KINDS(KIND, ARG, ARGS) \
    KIND(ORDER_ISSUE, issue, \
         ARG(EdictKindId, edict, REQUIRED) ARG(PlanetId, planet, REQUIRED) \
         ARG(DesignationId, designation, ) LOAN_FIELDS(ARG, ARGS), \
         VERBATIM("issue {edict} on {planet}[ as {designation}]")) \
    KIND(ORDER_CANCEL, cancel, \
         ARG(EdictKindId, edict, REQUIRED) ARG(PlanetId, planet, REQUIRED), \
         VERBATIM("cancel {edict} on {planet}")) \
    KIND(ORDER_COMMISSION, commission, A_TEAM(ARG, ARGS), \
         VERBATIM("commission {project} on {planet} led by {character}[ with {contributor}]")) \
    KIND(ORDER_RESTAFF, restaff, A_TEAM(ARG, ARGS), \
         VERBATIM("restaff {project} on {planet} led by {character}[ with {contributor}]")) \
    KIND(ORDER_HALT, halt, ARG(ProjectKindId, project, REQUIRED) ARG(PlanetId, planet, REQUIRED), \
         VERBATIM("halt {project} on {planet}")) \
    KIND(ORDER_APPOINT, appoint, \
         ARG(CharacterId, character, REQUIRED) ARG(PlanetId, planet, REQUIRED), \
         VERBATIM("appoint {character} to {planet}")) \
    KIND(ORDER_ENTRUST, entrust, \
         ARG(CharacterId, character, REQUIRED) ARG(MandateId, mandate, REQUIRED) \
         ARG(PlanetId, planet, ), \
         VERBATIM("entrust {character} with {mandate}[ from {planet}]")) \
    KIND(ORDER_ANSWER, answer, ARG(MatterKindId, matter, REQUIRED) ARG(Name, answer, ), \
         VERBATIM("answer {matter} with {answer}")) \
    KIND(ORDER_OFFER, offer, A_DEAL(ARG, ARGS), VERBATIM("offer {other}: {clause}")) \
    KIND(ORDER_DEMAND, demand, A_DEAL(ARG, ARGS), VERBATIM("demand {other}: {clause}")) \
    KIND(ORDER_PETITION, petition, A_DEAL(ARG, ARGS), VERBATIM("petition {other}: {clause}")) \
    KIND(ORDER_ACCEPT, accept, ARG(HouseId, other, REQUIRED), VERBATIM("accept {other}")) \
    KIND(ORDER_DECLINE, decline, ARG(HouseId, other, REQUIRED), VERBATIM("decline {other}")) \
    KIND(ORDER_TRADE, trade, ARG(HouseId, other, REQUIRED) ARG(TradeTerms, terms, ), \
         VERBATIM("set trade with {other} to {terms}")) \
    KIND(ORDER_CONTEST, contest, \
         ARG(PlanetId, planet, REQUIRED) ARG(Right, right, ), \
         VERBATIM("contest {planet}[ as {right}]")) \
    KIND(ORDER_JUDGE, judge, ARG(HouseId, other, REQUIRED) ARG(HouseId, loser, REQUIRED), \
         VERBATIM("judge for {other} against {loser}")) \
    KIND(ORDER_CONCEDE, concede, , VERBATIM("concede to the league")) \
    KIND(ORDER_COMPLY, comply, ARG(HouseId, other, REQUIRED), VERBATIM("submit to writ of {other}")) \
    KIND(ORDER_DEFY, defy, ARG(HouseId, other, REQUIRED), VERBATIM("defy writ of {other}")) \
    KIND(ORDER_PURSUE, pursue, \
         ARG(Want, want, ) ARG(HouseId, other, ) ARG(PlanetId, planet, ) ARG(AgendaStep, step, ), \
         VERBATIM("pursue {want}[ against {other}][ at {planet}][ and {step}]")) \
    KIND(ORDER_ATTACK, attack, \
         ARG(PlanetId, planet, REQUIRED) ARG(Prize, prize, ) ARG(Siege, siege, ), \
         VERBATIM("attack {planet}[ for {prize}][ by {siege}]")) \
    KIND(ORDER_TRAVEL, travel, ARG(PlanetId, planet, REQUIRED), VERBATIM("travel to {planet}")) \
    KIND(ORDER_RESEARCH, research, ARG(DiscoveryId, discovery, REQUIRED), \
         VERBATIM("research {discovery}")) \
    KIND(ORDER_RAISE, raise, \
         ARG(ShipDesignId, design, REQUIRED) ARG(PlanetId, planet, REQUIRED), \
         VERBATIM("raise {design} at {planet}")) \
    KIND(ORDER_ENLARGE, enlarge, ARG(ForceId, force, REQUIRED), VERBATIM("enlarge {force}")) \
    KIND(ORDER_DISBAND, disband, ARG(ForceId, force, REQUIRED), VERBATIM("disband {force}")) \
    KIND(ORDER_REFIT, refit, ARG(ForceId, force, REQUIRED) ARG(ShipDesignId, design, REQUIRED), \
         VERBATIM("refit {force} to {design}")) \
    KIND(ORDER_COMMAND, command, \
         ARG(ForceId, force, REQUIRED) ARG(CharacterId, character, REQUIRED), \
         VERBATIM("command {force} by {character}")) \
    KIND(ORDER_STATION, station, ARG(ForceId, force, REQUIRED) ARG(SystemId, system, REQUIRED), \
         VERBATIM("station {force} at {system}")) \
    KIND(ORDER_HUNT, hunt, ARG(ForceId, force, REQUIRED), VERBATIM("hunt with {force}")) \
    KIND(ORDER_PLAN, plan, ARG(ForceId, force, REQUIRED) PLAN_FIELDS(ARG, ARGS), \
         VERBATIM("plan {force}: {plan}")) \
    KIND(ORDER_DESIGN, design, ARG(ShipDesignId, design, REQUIRED) LAYOUT_FIELDS(ARG, ARGS), \
         VERBATIM("design {design}: {cells}")) \
    KIND(ORDER_BESIEGE, besiege, ARG(Siege, siege, ), VERBATIM("besiege by {siege}")) \
    KIND(ORDER_FIGHT, fight, ARG(int32_t, route, RANGE(0, ROUTE_LIMIT)), \
         VERBATIM("fight on route {route}")) \
    KIND(ORDER_ENACT, enact, ARG(LawId, law, REQUIRED), VERBATIM("move to enact {law}")) \
    KIND(ORDER_REPEAL, repeal, ARG(LawId, law, REQUIRED), VERBATIM("move to repeal {law}")) \
    KIND(ORDER_CENSURE, censure, ARG(HouseId, other, REQUIRED), VERBATIM("move to censure {other}")) \
    KIND(ORDER_OUTLAW, outlaw, ARG(HouseId, other, REQUIRED), VERBATIM("move to outlaw {other}")) \
    KIND(ORDER_CONFIRM, confirm, ARG(PlanetId, planet, REQUIRED), \
         VERBATIM("move to confirm claim to {planet}")) \
    KIND(ORDER_NOMINATE, nominate, ARG(HouseId, other, REQUIRED), \
         VERBATIM("move to name warden {other}")) \
    KIND(ORDER_VOTE, vote, ARG(Vote, vote, ) ARG(MotionId, motion, REQUIRED), \
         VERBATIM("vote {vote} on {motion}")) \
    KIND(ORDER_URGE, urge, \
         ARG(HouseId, other, REQUIRED) ARG(Vote, vote, ) ARG(MotionId, motion, REQUIRED) \
         ARG(Means, means, ), \
         VERBATIM("urge {other} to vote {vote} on {motion}[ by {means}]")) \
    KIND(ORDER_FLOUT, flout, ARG(MotionId, motion, REQUIRED), VERBATIM("defy the diet on {motion}")) \
    KIND(ORDER_OBEY, obey, ARG(MotionId, motion, REQUIRED), VERBATIM("obey the diet on {motion}")) \
    KIND(ORDER_ADOPT, adopt, ARG(AimKindId, aim, REQUIRED), VERBATIM("adopt {aim}")) \
    KIND(ORDER_FORSAKE, forsake, ARG(AimKindId, aim, REQUIRED), VERBATIM("give up {aim}")) \
    KIND(ORDER_KEEP, keep, ARG(Policy, policy, ), VERBATIM("keep policy {policy}")) \
    KIND(ORDER_DROP, drop, ARG(Policy, policy, ), VERBATIM("drop policy {policy}")) \
    KIND(ORDER_HEED, heed, ARG(Stop, stop, ), VERBATIM("stop for {stop}")) \
    KIND(ORDER_IGNORE, ignore, ARG(Stop, stop, ), VERBATIM("pass over {stop}")) \
    KIND(ORDER_CALL, call, , VERBATIM("call the last gale")) \
    KIND(ORDER_LEAVE, leave, , VERBATIM("leave the table")) \
    KIND(ORDER_RECALL, recall, ARG(HouseId, other, REQUIRED), VERBATIM("recall {other}")) \
    KIND(ORDER_TAKE, take, ARG(HouseId, other, REQUIRED), VERBATIM("take {other}")) \
    KIND(ORDER_ACT, act, ARG(ActionId, action, REQUIRED) ARG(CharacterId, character, REQUIRED), \
         VERBATIM("{action} {character}"))
// clang-format on
DECLARE_KINDS(OrderKind, ORDER_KINDS);

/* An order that has been given waits in the table of intents until the month ends, with the
 * `points` and `crowns` that were paid for it. An `agent` is the officer who gave it under a
 * mandate, for no points; it has no text form. */
#define ORDER_COMMON_FIELDS(FIELD, FIELDS) \
    FIELD(HouseId, house, REQUIRED)        \
    FIELD(CharacterId, agent, )            \
    FIELD(int32_t, points, RANGE(0, 100))  \
    FIELD(Fixed, crowns, .unit = "crowns", AN_AMOUNT)

#define INTENT_FIELDS(FIELD, FIELDS) \
    ORDER_COMMON_FIELDS(FIELD, FIELDS) FIELD(OrderKind, kind, .arguments = order_arguments)

#define ORDER_MEMBER(constant, key, arguments, ...) \
    struct {                                        \
        OrderKind kind;                             \
        arguments                                   \
    } key;

/* Its arguments are under its kind's key, as in `order->hunt.force`. */
typedef struct BY_NAME Order {
    ORDER_COMMON_FIELDS(FIELD_MEMBER, FIELDS_MEMBER)
    union {
        OrderKind kind;
        ORDER_KINDS(ORDER_MEMBER, FIELD_MEMBER, FIELDS_MEMBER)
    };
} Order;

typedef ARRAY(Order) OrderList;

#define ORDER_KEY_CONSTANT(constant, key, ...) ORDER_KEY_##key = constant,
enum { FOR_KINDS(ORDER_KINDS, ORDER_KEY_CONSTANT) };

/* Makes one: ORDER(house, hunt, .force = id), or ORDER(house, call, ). */
#define ORDER(giver, key, ...) \
    ((Order){.house = (giver), .key = {.kind = (OrderKind)ORDER_KEY_##key, __VA_ARGS__}})

/* One whose arguments are yet to be set through their descriptors. */
Order order_blank(HouseId house, OrderKind kind);

Fields order_arguments(int32_t kind);

/* Such as "hunt with {force}". */
const char *order_pattern(OrderKind kind);

/* The argument of that type in an order of any kind, or none: ORDER_ARGUMENT(order, PlanetId). */
#define ORDER_ARGUMENT(order, Type) \
    ((Type){fields_find_value(order_arguments((order)->kind), (order), &field_type_##Type)})
