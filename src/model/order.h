/* Orders: the only way in which a player or the AI acts on a game. */
#pragma once

#include "model/worlds.h"

#define ORDER_KIND_CHOICES(X)         \
    X(ORDER_ISSUE, "issue")           \
    X(ORDER_CANCEL, "cancel")         \
    X(ORDER_COMMISSION, "commission") \
    X(ORDER_APPOINT, "appoint")       \
    X(ORDER_TRAVEL, "travel")         \
    X(ORDER_ACT, "act")
DECLARE_CHOICES(OrderKind, ORDER_KIND_CHOICES);

#define TEAM_SEAT_CHOICES(X) X(TEAM_FIRST, "first") X(TEAM_SECOND, "second") X(TEAM_THIRD, "third")
DECLARE_CHOICES(TeamSeat, TEAM_SEAT_CHOICES);

/* What a kind does not use is none. An order that has been given waits in the table of intents
 * until the month ends, with the `points` and `crowns` that were paid for it, and the ADM that is
 * set aside. */
#define INTENT_FIELDS(FIELD, FIELDS)                  \
    FIELD(HouseId, house, .required = true)           \
    FIELD(OrderKind, kind, )                          \
    FIELD(PlanetId, planet, )                         \
    FIELD(CharacterId, character, )                   \
    FIELD(EdictKindId, edict, )                       \
    FIELD(DesignationId, designation, )               \
    FIELD(ProjectKindId, project, )                   \
    FIELD(ActionId, action, )                         \
    FIELDS(CharacterId, contributor, TeamSeat, )      \
    FIELD(int32_t, points, RANGE(0, 100))             \
    FIELD(Fixed, crowns, .unit = "crowns", AN_AMOUNT) \
    LOAN_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Order, INTENT_FIELDS);

typedef ARRAY(Order) OrderList;

/* Why an order is thought worth giving. */
typedef enum Motive {
    MOTIVE_SUPPORT,
    MOTIVE_NEGLECT,
    MOTIVE_HUNGER,
    MOTIVE_UNREST,
    MOTIVE_CROWDING,
    MOTIVE_JOBS,
    MOTIVE_TRADE,
    MOTIVE_MONEY,
    MOTIVE_SUPPLY,
    MOTIVE_GALE,
    MOTIVE_EXPLORE,
    MOTIVE_EXPAND,
    MOTIVE_LOYALTY,
    MOTIVE_COUNT,
} Motive;
