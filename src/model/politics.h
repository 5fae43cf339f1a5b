/* Rows of what stands between Houses: what they remember, have agreed, owe, hide and quarrel over.
 */
#pragma once

#include "model/clause.h"
#include "model/ids.h"

#define DEED_KIND_CHOICES(X)           \
    X(DEED_ACTION, "action")           \
    X(DEED_MATTER, "matter")           \
    X(DEED_DISCOVERY, "discovery")     \
    X(DEED_APPOINTED, "appointed")     \
    X(DEED_DISMISSED, "dismissed")     \
    X(DEED_HONOURED, "honoured")       \
    X(DEED_COWED, "cowed")             \
    X(DEED_FRESH_OATH, "fresh_oath")   \
    X(DEED_DISPUTED, "disputed")       \
    X(DEED_FRIEND, "friend")           \
    X(DEED_ENEMY, "enemy")             \
    X(DEED_TYRANNY, "tyranny")         \
    X(DEED_BARGAIN, "bargain")         \
    X(DEED_REBUFFED, "rebuffed")       \
    X(DEED_PROMISED, "promised")       \
    X(DEED_KEPT, "kept")               \
    X(DEED_BROKEN, "broken")           \
    X(DEED_STINTED, "stinted")         \
    X(DEED_FAITHLESS, "faithless")     \
    X(DEED_UNPROTECTED, "unprotected") \
    X(DEED_AGGRESSION, "aggression")   \
    X(DEED_SLIGHT, "slight")           \
    X(DEED_GOOD_TURN, "good_turn")     \
    X(DEED_UPHELD, "upheld")           \
    X(DEED_OVERRULED, "overruled")     \
    X(DEED_HATRED, "hatred")           \
    X(DEED_DEMANDED, "demanded")       \
    X(DEED_DENIED, "denied")           \
    X(DEED_DEFIED, "defied")           \
    X(DEED_FORCED, "forced")           \
    X(DEED_CONCEDED, "conceded")       \
    X(DEED_RAISED, "raised")           \
    X(DEED_PLOTTED, "plotted")         \
    X(DEED_VOTED, "voted")             \
    X(DEED_ACCUSED, "accused")         \
    X(DEED_COERCED, "coerced")
DECLARE_CHOICES(DeedKind, DEED_KIND_CHOICES);

/* What a House, or one `character` of it, remembers of the House `toward`, and how much that still
 * moves its opinion. Courts gossip, so all of it is known. */
#define DEED_FIELDS(FIELD, FIELDS)           \
    FIELD(HouseId, house, .required = true)  \
    FIELD(HouseId, toward, .required = true) \
    FIELD(DeedKind, kind, )                  \
    FIELD(CharacterId, character, )          \
    FIELD(ActionId, action, )                \
    FIELD(MatterKindId, matter, )            \
    FIELD(DiscoveryId, discovery, )          \
    FIELD(EventId, cause, )                  \
    FIELD(Fixed, weight, A_SIGNED_SHARE)
DECLARE_ROW(Deed, DEED_FIELDS);

/* An alliance, a truce and trade rights bind both Houses, and are listed under each. By the others,
 * the House gives its votes to `other`, is backed by it against its own liege, has been refused by
 * it, has petitioned it lately, has threatened it with war, has had an affront from it that is
 * cause for one, has ceded it a world and so may revoke none from it, or has cause to revoke some
 * while it keeps too few ships; or it has laid a tariff or an embargo on it. */
#define PACT_KIND_CHOICES(X)       \
    X(PACT_ALLIANCE, "alliance")   \
    X(PACT_TRUCE, "truce")         \
    X(PACT_TRADE, "trade")         \
    X(PACT_VOTES, "votes")         \
    X(PACT_BACKING, "backing")     \
    X(PACT_REBUFF, "rebuff")       \
    X(PACT_PETITION, "petition")   \
    X(PACT_THREAT, "threat")       \
    X(PACT_AFFRONT, "affront")     \
    X(PACT_CESSION, "cession")     \
    X(PACT_SHORTFALL, "shortfall") \
    X(PACT_TARIFF, "tariff")       \
    X(PACT_EMBARGO, "embargo")
DECLARE_CHOICES(PactKind, PACT_KIND_CHOICES);

/* How one House lets another trade with its worlds: a scale, freest first. */
#define TRADE_TERMS_CHOICES(X) \
    X(TERMS_OPEN, "open") X(TERMS_TARIFF, "tariff") X(TERMS_EMBARGO, "embargo")
DECLARE_CHOICES(TradeTerms, TRADE_TERMS_CHOICES);

/* `price` is what was paid for votes or trade rights, and is owed back if they are taken away. */
#define PACT_FIELDS(FIELD, FIELDS)          \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, other, .required = true) \
    FIELD(PactKind, kind, )                 \
    FIELD(int32_t, until, A_MONTH)          \
    FIELD(EventId, cause, )                 \
    FIELD(Fixed, price, .unit = "crowns", AN_AMOUNT)
DECLARE_ROW(Pact, PACT_FIELDS);

/* What a House has granted to a vassal, its `holder`, until the month `until`: the trade of one
 * `planet` or, with none, the monopoly of a `good` throughout its domain. `worth` is what it was
 * thought to bring in a month, when it was granted. */
#define CHARTER_FIELDS(FIELD, FIELDS)        \
    FIELD(HouseId, house, .required = true)  \
    FIELD(HouseId, holder, .required = true) \
    FIELD(PlanetId, planet, )                \
    FIELD(Good, good, )                      \
    FIELD(int32_t, until, A_MONTH)           \
    FIELD(EventId, cause, )                  \
    FIELD(Fixed, worth, .unit = "crowns", AN_AMOUNT)
DECLARE_ROW(Charter, CHARTER_FIELDS);

#define PLEDGE_CHOICES(X) X(PLEDGE_OFFICE, "office") X(PLEDGE_CROWNS, "crowns")
DECLARE_CHOICES(Pledge, PLEDGE_CHOICES);

/* What a House owes to `other` by the month `due`. Its vassals are the witnesses. Crowns that
 * are `overdue` are taken from its treasury as they come in. */
#define PROMISE_FIELDS(FIELD, FIELDS)                 \
    FIELD(HouseId, house, .required = true)           \
    FIELD(HouseId, other, .required = true)           \
    FIELD(Pledge, pledge, )                           \
    FIELD(int32_t, due, A_MONTH)                      \
    FIELD(EventId, cause, )                           \
    FIELD(Fixed, crowns, .unit = "crowns", AN_AMOUNT) \
    FIELD(Flag, overdue, )
DECLARE_ROW(Promise, PROMISE_FIELDS);

/* What a House may hold to be its own: a world, the viceroyalty of one, precedence over another
 * House, or that House's place. */
#define RIGHT_CHOICES(X)              \
    X(RIGHT_WORLD, "holder")          \
    X(RIGHT_OFFICE, "viceroy")        \
    X(RIGHT_PRECEDENCE, "precedence") \
    X(RIGHT_THRONE, "throne")
DECLARE_CHOICES(Right, RIGHT_CHOICES);

/* A House claims what `other` has, and so the two are at feud. */
#define CLAIM_FIELDS(FIELD, FIELDS)         \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, other, .required = true) \
    FIELD(Right, right, )                   \
    FIELD(PlanetId, planet, )               \
    FIELD(int32_t, since, A_MONTH)          \
    FIELD(EventId, cause, )
DECLARE_ROW(Claim, CLAIM_FIELDS);

/* What a war is for: one world, a province, the foe's oath, its place, freedom from it, or lighter
 * terms. */
#define WAR_AIM_CHOICES(X)      \
    X(AIM_CONQUEST, "conquest") \
    X(AIM_PROVINCE, "province") \
    X(AIM_OATH, "oath")         \
    X(AIM_THRONE, "throne")     \
    X(AIM_FREEDOM, "freedom")   \
    X(AIM_TERMS, "terms")
DECLARE_CHOICES(WarAim, WAR_AIM_CHOICES);

/* Those of them for which an attack can be ordered. */
#define PRIZE_CHOICES(X)          \
    X(PRIZE_WORLD, "world")       \
    X(PRIZE_PROVINCE, "province") \
    X(PRIZE_OATH, "oath")         \
    X(PRIZE_THRONE, "throne")
DECLARE_CHOICES(Prize, PRIZE_CHOICES);

/* How a world is to be taken, once its orbit is. */
// clang-format off
#define SIEGE_CHOICES(X)              \
    X(SIEGE_INVASION, "invasion")     \
    X(SIEGE_BLOCKADE, "blockade")     \
    X(SIEGE_BOMBARDMENT, "bombardment")
// clang-format on
DECLARE_CHOICES(Siege, SIEGE_CHOICES);

/* A House will fight `foe` from the month `due`, and has no other strife with it. `planet` is the
 * world, or the capital of the province, that it is for. It is `just` if it has a claim or an
 * affront behind it. One that a league `threatened` is called off if the league loses its nerve
 * before then. `war` is the news that the fighting has begun, and `cause` the latest news of it. */
#define STRIFE_FIELDS(FIELD, FIELDS)        \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, foe, .required = true)   \
    FIELD(WarAim, aim, )                    \
    FIELD(PlanetId, planet, )               \
    FIELD(Siege, siege, )                   \
    FIELD(EventId, war, )                   \
    FIELD(Flag, just, )                     \
    FIELD(Flag, threatened, )               \
    FIELD(int32_t, due, A_MONTH)            \
    FIELD(EventId, cause, )
DECLARE_ROW(Strife, STRIFE_FIELDS);

/* A demand threatens war, and a petition appeals to a liege's favour. */
#define MANNER_CHOICES(X) \
    X(MANNER_OFFER, "offer") X(MANNER_DEMAND, "demand") X(MANNER_PETITION, "petition")
DECLARE_CHOICES(Manner, MANNER_CHOICES);

/* An offer that waits for an answer until the month `due`. Its envoy carries the crowns that it
 * gives, which are `held`. `promised` is what its proposer had by then offered in spoils to others.
 * One with no `cause` was made in this very month. */
#define OFFER_FIELDS(FIELD, FIELDS)                     \
    FIELD(HouseId, house, .required = true)             \
    FIELD(HouseId, proposer, .required = true)          \
    FIELD(int32_t, due, A_MONTH)                        \
    FIELD(EventId, cause, )                             \
    FIELD(Manner, manner, )                             \
    FIELD(Fixed, held, .unit = "crowns", AN_AMOUNT)     \
    FIELD(Fixed, promised, .unit = "crowns", AN_AMOUNT) \
    CLAUSE_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Offer, OFFER_FIELDS);

/* What `issuer` would do to a player's House, which may comply or defy until the month `due`: an
 * `action` on a `character`, or else a ruling that gives `planet` to a `claimant`. */
#define WRIT_FIELDS(FIELD, FIELDS)           \
    FIELD(HouseId, house, .required = true)  \
    FIELD(HouseId, issuer, .required = true) \
    FIELD(ActionId, action, )                \
    FIELD(CharacterId, character, )          \
    FIELD(PlanetId, planet, )                \
    FIELD(HouseId, claimant, )               \
    FIELD(int32_t, due, A_MONTH)             \
    FIELD(EventId, cause, )
DECLARE_ROW(Writ, WRIT_FIELDS);

/* What a Head is after: a world or a province of another House, its oath or its throne, freedom
 * from it, an office that one of its members holds, its ruin, or the votes of the Diet. */
#define WANT_CHOICES(X)          \
    X(WANT_NOTHING, "nothing")   \
    X(WANT_WORLD, "world")       \
    X(WANT_PROVINCE, "province") \
    X(WANT_OATH, "oath")         \
    X(WANT_THRONE, "throne")     \
    X(WANT_FREEDOM, "freedom")   \
    X(WANT_OFFICE, "office")     \
    X(WANT_RUIN, "ruin")         \
    X(WANT_VOTES, "votes")
DECLARE_CHOICES(Want, WANT_CHOICES);

/* The steps toward it: a scale, first first. */
#define STEP_CHOICES(X)        \
    X(STEP_PREPARE, "prepare") \
    X(STEP_ARM, "arm")         \
    X(STEP_COURT, "court")     \
    X(STEP_WAIT, "wait")       \
    X(STEP_STRIKE, "strike")
DECLARE_CHOICES(AgendaStep, STEP_CHOICES);

/* A Head's plan, which others know only by intel. It was formed in the month `since`, and its
 * present `step` began in the month `stepped`. */
#define AGENDA_FIELDS(FIELD, FIELDS)        \
    FIELD(HouseId, house, .required = true) \
    FIELD(Want, want, )                     \
    FIELD(HouseId, target, )                \
    FIELD(PlanetId, planet, )               \
    FIELD(AgendaStep, step, )               \
    FIELD(int32_t, since, A_MONTH)          \
    FIELD(int32_t, stepped, A_MONTH)        \
    FIELD(EventId, cause, )
DECLARE_ROW(Agenda, AGENDA_FIELDS);

/* A scale, gravest last. */
#define CRIME_CHOICES(X)                \
    X(CRIME_SCANDAL, "scandal")         \
    X(CRIME_GRAFT, "graft")             \
    X(CRIME_SKIMMING, "skimming")       \
    X(CRIME_OBSTRUCTION, "obstruction") \
    X(CRIME_MURDER, "murder")           \
    X(CRIME_COUP, "coup")               \
    X(CRIME_SECESSION, "secession")
DECLARE_CHOICES(Crime, CRIME_CHOICES);

/* What a character hides, listed under their House, which knows only of what it `ordered`. A plot
 * is sprung in the month `due`, and any other secret is then forgotten. */
#define SECRET_FIELDS(FIELD, FIELDS)                \
    FIELD(HouseId, house, .required = true)         \
    FIELD(CharacterId, character, .required = true) \
    FIELD(Crime, crime, )                           \
    FIELD(HouseId, victim, )                        \
    FIELD(PlanetId, planet, )                       \
    FIELD(ProjectId, project, )                     \
    FIELD(Flag, ordered, )                          \
    FIELD(int32_t, due, A_MONTH)                    \
    FIELD(EventId, cause, )
DECLARE_ROW(Secret, SECRET_FIELDS);

/* What a House can prove of a character, until the month `until`. */
#define EVIDENCE_FIELDS(FIELD, FIELDS)              \
    FIELD(HouseId, house, .required = true)         \
    FIELD(CharacterId, character, .required = true) \
    FIELD(Crime, crime, )                           \
    FIELD(int32_t, until, A_MONTH)                  \
    FIELD(EventId, cause, )
DECLARE_ROW(Evidence, EVIDENCE_FIELDS);

/* One of the few whom whispers name, for a plot against a House that is to be sprung in the month
 * `due`. Its author is always among them. */
#define SUSPICION_FIELDS(FIELD, FIELDS)             \
    FIELD(HouseId, house, .required = true)         \
    FIELD(CharacterId, character, .required = true) \
    FIELD(int32_t, due, A_MONTH)                    \
    FIELD(EventId, whispers, )
DECLARE_ROW(Suspicion, SUSPICION_FIELDS);

/* How closely a House watches another. */
#define DOSSIER_FIELDS(FIELD, FIELDS)        \
    FIELD(HouseId, house, .required = true)  \
    FIELD(HouseId, target, .required = true) \
    FIELD(Fixed, intel, A_SHARE)
DECLARE_ROW(Dossier, DOSSIER_FIELDS);

/* What `character` has brought before a House. While it is `open` it must be answered before the
 * month `due`; afterwards, none of its kind comes until then. */
#define MATTER_FIELDS(FIELD, FIELDS)                \
    FIELD(HouseId, house, .required = true)         \
    FIELD(MatterKindId, kind, .required = true)     \
    FIELD(CharacterId, character, .required = true) \
    FIELD(PlanetId, planet, )                       \
    FIELD(Flag, open, )                             \
    FIELD(int32_t, due, A_MONTH)                    \
    FIELD(EventId, cause, )
DECLARE_ROW(Matter, MATTER_FIELDS);

/* Who plays a part in the scenario of a House, and the world that the part is about. */
#define CASTING_FIELDS(FIELD, FIELDS)           \
    FIELD(HouseId, house, .required = true)     \
    FIELD(PersonaId, persona, .required = true) \
    FIELD(CharacterId, character, )             \
    FIELD(PlanetId, planet, )
DECLARE_ROW(Casting, CASTING_FIELDS);
