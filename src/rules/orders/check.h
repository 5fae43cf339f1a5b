/* Whether an order may be given, and at what price. Buttons, the AI and the simulation all ask
 * here, and the answer never depends on anything hidden from the House that asks. */
#pragma once

#include "model/index.h"

typedef struct Price {
    int points;
    Fixed crowns;
} Price;

typedef enum RefusalKind {
    REFUSAL_NONE,
    REFUSAL_POINTS,
    REFUSAL_CROWNS,
    REFUSAL_ADM,
    REFUSAL_REQUIREMENT,
    REFUSAL_OUTSIDE_DOMAIN,
    REFUSAL_NOT_HOLDING,
    REFUSAL_SETTLED,
    REFUSAL_NOT_FOREIGN,
    REFUSAL_NOT_PROVINCE,
    REFUSAL_IS_CAPITAL,
    REFUSAL_NO_DESIGNATION,
    REFUSAL_TAKES_NO_DESIGNATION,
    REFUSAL_NOT_DESIGNATED,
    REFUSAL_NO_SECONDARY,
    REFUSAL_NO_PLOT,
    REFUSAL_NO_FIND,
    REFUSAL_EXPEDITION_FIRST,
    REFUSAL_CHARTERED,
    REFUSAL_CHARTED,
    REFUSAL_CONFLICT,
    REFUSAL_NO_CAPITAL,
    REFUSAL_ALREADY_RUNNING,
    REFUSAL_ALREADY_ORDERED,
    REFUSAL_ALREADY_SO,
    REFUSAL_ALREADY_THERE,
    REFUSAL_NOT_RUNNING,
    REFUSAL_LIEGES_EDICT,
    REFUSAL_TRAVELLING,
    REFUSAL_NO_ADMINISTRATOR,
    REFUSAL_DEAD,
    REFUSAL_NOT_SUBJECT,
    REFUSAL_NOT_VASSAL,
    REFUSAL_IS_HEAD,
    REFUSAL_HAS_POST,
    REFUSAL_ON_PROJECT,
    REFUSAL_CALLED_ALREADY,
    REFUSAL_EXILED,
    REFUSAL_CHILD,
    REFUSAL_IMPRISONED,
    REFUSAL_NOT_PRISONER,
    REFUSAL_HAS_MANDATE,
    REFUSAL_NO_OFFICE,
    REFUSAL_NO_PROVINCE,
    REFUSAL_TAKES_NO_PROVINCE,
    REFUSAL_NO_EVIDENCE,
    REFUSAL_NO_SPARE_WORLD,
    REFUSAL_NO_MATCH,
    REFUSAL_NO_SCHEMER,
    REFUSAL_NOT_KIN,
    REFUSAL_NOT_LIEGE,
    REFUSAL_NO_LEAGUE,
    REFUSAL_NOT_TWO_SOVEREIGNS,
    REFUSAL_NOT_STRANGER,
    REFUSAL_NOT_FOREIGN_VASSAL,
    REFUSAL_OWN_HOUSE,
    REFUSAL_LANDLESS,
    REFUSAL_NO_OATH,
    REFUSAL_PROMISED,
    REFUSAL_PLOTTING,
    REFUSAL_FIRST_YEAR,
    REFUSAL_AT_STRIFE,
    REFUSAL_TRUCE,
    REFUSAL_NO_MATTER,
    REFUSAL_NO_ANSWER,
    REFUSAL_NO_OFFER,
    REFUSAL_NO_SUM,
    REFUSAL_CIRCLE,
    REFUSAL_NOT_THEIRS_TO_GIVE,
    REFUSAL_CAPITAL_KEPT,
    REFUSAL_NOT_SOVEREIGN,
    REFUSAL_VOTES_PLEDGED,
    REFUSAL_SECRET_ASKED,
    REFUSAL_CLAUSE_REPEATED,
    REFUSAL_OATH_BINDS,
    REFUSAL_WEAKER_LIEGE,
    REFUSAL_CEDED,
    REFUSAL_IS_HEIR,
    REFUSAL_TENURE,
    REFUSAL_CLAIMED_LATELY,
    REFUSAL_OFFERED_ELSEWHERE,
    REFUSAL_BEYOND_COFFERS,
    REFUSAL_ABSENT,
    REFUSAL_NO_CANDIDATE,
    REFUSAL_NOT_YOUR_LIEGE,
    REFUSAL_PETITIONED,
    REFUSAL_ASKS_NOTHING,
    REFUSAL_NO_CLAIM,
    REFUSAL_NO_GROUNDS,
    REFUSAL_NO_FEUD,
    REFUSAL_NOT_JUDGE,
    REFUSAL_NO_RIVAL,
    REFUSAL_FELLOWS_CAPITAL,
    REFUSAL_TOO_FAR,
    REFUSAL_TOO_MANY_CLAIMS,
    REFUSAL_TOO_MANY_WARS,
    REFUSAL_TOO_STRONG,
    REFUSAL_THRONE_SECURE,
    REFUSAL_HOME_PROVINCE,
    REFUSAL_VASSALS_WAR,
    REFUSAL_NOTHING_TO_CONCEDE,
    REFUSAL_NO_WRIT,
    REFUSAL_WRIT_WAITS,
    REFUSAL_ENTRENCHED,
    REFUSAL_HALF_A_PLAN,
    REFUSAL_NO_PROJECT,
    REFUSAL_UNDISCOVERED,
    REFUSAL_LOCKED,
    REFUSAL_DISCOVERED,
    REFUSAL_ALREADY_GOAL,
    REFUSAL_NOT_YOUR_FORCE,
    REFUSAL_IN_BATTLE,
    REFUSAL_IN_YARDS,
    REFUSAL_NOT_IN_PORT,
    REFUSAL_BESIEGED,
    REFUSAL_TOO_MANY_FORCES,
    REFUSAL_TOO_MANY_SHIPS,
    REFUSAL_TOO_MANY_CHANGES,
    REFUSAL_COMMANDS,
    REFUSAL_NO_ROUTE,
    REFUSAL_BAD_LAYOUT,
    REFUSAL_NO_BATTLE,
    REFUSAL_NO_SIEGE,
    REFUSAL_NO_SHIPS,
    REFUSAL_GALES_BEFORE,
    REFUSAL_GALE_AT_HAND,
    REFUSAL_FEW_VOTES,
    REFUSAL_CLOSE_RACE,
    REFUSAL_OUTLAW,
    REFUSAL_HEARD_LATELY,
    REFUSAL_NO_SITTING,
    REFUSAL_BUSINESS_CLOSED,
    REFUSAL_PRECEDENCE,
    REFUSAL_MOVED_ALREADY,
    REFUSAL_QUESTION_SETTLED,
    REFUSAL_NO_SUCH_LAW,
    REFUSAL_LAW_ALREADY,
    REFUSAL_CONTRARY_LAW,
    REFUSAL_WARDEN_NAMED,
    REFUSAL_NO_GALE_TO_WARD,
    REFUSAL_UNFIT_WARDEN,
    REFUSAL_NO_RIPE_CLAIM,
    REFUSAL_NO_OFFENCE,
    REFUSAL_NOT_CENSURED,
    REFUSAL_NOTHING_TO_DEFY,
    REFUSAL_NOT_TABLED,
    REFUSAL_NO_SIDE,
    REFUSAL_NO_SEATS,
    REFUSAL_VOTE_PROMISED,
    REFUSAL_URGED,
    REFUSAL_NO_HOLD,
    REFUSAL_OWN_MIND,
    REFUSAL_NO_FAVOUR,
    REFUSAL_NOT_FEARED,
    REFUSAL_BOMBARDMENT_BANNED,
    REFUSAL_PRIVATE_WAR_BANNED,
    REFUSAL_AIM_NOT_OFFERED,
    REFUSAL_AIM_NOT_HELD,
    REFUSAL_TOO_MANY_AIMS,
    REFUSAL_LAST_PLAYER,
    REFUSAL_NOT_AWAY,
    REFUSAL_NOT_FALLEN,
    REFUSAL_SEATED,
    REFUSAL_COUNT,
} RefusalKind;

/* prose/orders/order.h puts one into words. */
typedef struct Refusal {
    RefusalKind kind;
    Fixed needed, available;
    PlanetId planet;
    CharacterId character;
    const char *reason; /* a requirement's own, or the name of what stands in the way */
} Refusal;

#define ALLOWED ((Refusal){REFUSAL_NONE})

static inline RefusalKind unless(bool holds, RefusalKind kind)
{
    return holds ? REFUSAL_NONE : kind;
}

/* What the rules say of a kind of order. Each kind has one, called `KEY_rule`, beside its topic. */
typedef struct OrderRule {
    Price (*price)(const State *state, const Order *order); /* NULL if it is free */
    Refusal (*check)(const State *state, const Order *order);
    bool is_unlisted; /* it changes who plays, or what the AI means to do: it is no thing to do */
} OrderRule;

#define DECLARE_ORDER_RULE(constant, key, ...) extern const OrderRule key##_rule;
FOR_KINDS(ORDER_KINDS, DECLARE_ORDER_RULE)

const OrderRule *order_rule(OrderKind kind);

/* Whether it has each argument that its kind requires. The functions below assume so. */
bool order_is_well_formed(const Order *order);

/* Whether the House has given an order of that kind this month. */
bool house_has_ordered(const State *state, HouseId house, OrderKind kind);

Price order_price(const State *state, const Order *order);

/* Everything but the price, for an order that has been paid for. */
Refusal order_check_unpriced(const State *state, const Order *order);

Refusal order_check(const State *state, const Order *order);
