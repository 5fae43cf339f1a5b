/* Orders: the only way in which a player or the AI acts on a game. */
#pragma once

#include "model/politics.h"
#include "model/war.h"
#include "model/worlds.h"

#define ORDER_KIND_CHOICES(X)         \
    X(ORDER_ISSUE, "issue")           \
    X(ORDER_CANCEL, "cancel")         \
    X(ORDER_COMMISSION, "commission") \
    X(ORDER_APPOINT, "appoint")       \
    X(ORDER_ENTRUST, "entrust")       \
    X(ORDER_ANSWER, "answer")         \
    X(ORDER_OFFER, "offer")           \
    X(ORDER_ACCEPT, "accept")         \
    X(ORDER_DECLINE, "decline")       \
    X(ORDER_ATTACK, "attack")         \
    X(ORDER_TRAVEL, "travel")         \
    X(ORDER_RESEARCH, "research")     \
    X(ORDER_RAISE, "raise")           \
    X(ORDER_ENLARGE, "enlarge")       \
    X(ORDER_DISBAND, "disband")       \
    X(ORDER_REFIT, "refit")           \
    X(ORDER_COMMAND, "command")       \
    X(ORDER_STATION, "station")       \
    X(ORDER_HUNT, "hunt")             \
    X(ORDER_PLAN, "plan")             \
    X(ORDER_DESIGN, "design")         \
    X(ORDER_BESIEGE, "besiege")       \
    X(ORDER_FIGHT, "fight")           \
    X(ORDER_CALL, "call")             \
    X(ORDER_LEAVE, "leave")           \
    X(ORDER_RECALL, "recall")         \
    X(ORDER_TAKE, "take")             \
    X(ORDER_ACT, "act")
DECLARE_CHOICES(OrderKind, ORDER_KIND_CHOICES);

#define TEAM_SEAT_CHOICES(X) X(TEAM_FIRST, "first") X(TEAM_SECOND, "second") X(TEAM_THIRD, "third")
DECLARE_CHOICES(TeamSeat, TEAM_SEAT_CHOICES);

/* What a kind does not use is none. An order that has been given waits in the table of intents
 * until the month ends, with the `points` and `crowns` that were paid for it, and the ADM that is
 * set aside. `answer` counts from 1. An `agent` is the officer who gave it under a mandate, for no
 * points; it has no text form. */
#define INTENT_FIELDS(FIELD, FIELDS)                  \
    FIELD(HouseId, house, .required = true)           \
    FIELD(OrderKind, kind, )                          \
    FIELD(PlanetId, planet, )                         \
    FIELD(CharacterId, character, )                   \
    FIELD(EdictKindId, edict, )                       \
    FIELD(DesignationId, designation, )               \
    FIELD(ProjectKindId, project, )                   \
    FIELD(ActionId, action, )                         \
    FIELD(HouseId, other, )                           \
    FIELD(MandateId, mandate, )                       \
    FIELD(MatterKindId, matter, )                     \
    FIELD(DiscoveryId, discovery, )                   \
    FIELD(ForceId, force, )                           \
    FIELD(SystemId, system, )                         \
    FIELD(ShipDesignId, design, )                     \
    FIELD(Siege, siege, )                             \
    FIELD(int32_t, route, RANGE(0, ROUTE_LIMIT))      \
    PLAN_FIELDS(FIELD, FIELDS)                        \
    LAYOUT_FIELDS(FIELD, FIELDS)                      \
    FIELD(int32_t, answer, RANGE(0, ANSWER_LIMIT))    \
    CLAUSE_FIELDS(FIELD, FIELDS)                      \
    FIELD(CharacterId, agent, )                       \
    FIELDS(CharacterId, contributor, TeamSeat, )      \
    FIELD(int32_t, points, RANGE(0, 100))             \
    FIELD(Fixed, crowns, .unit = "crowns", AN_AMOUNT) \
    LOAN_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Order, INTENT_FIELDS);

typedef ARRAY(Order) OrderList;
