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
    X(DEED_FAITHLESS, "faithless")     \
    X(DEED_UNPROTECTED, "unprotected") \
    X(DEED_AGGRESSION, "aggression")   \
    X(DEED_SLIGHT, "slight")           \
    X(DEED_GOOD_TURN, "good_turn")     \
    X(DEED_PLOTTED, "plotted")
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
 * the House gives its votes to `other`, is backed by it against its own liege, or has been refused
 * by it. */
#define PACT_KIND_CHOICES(X)     \
    X(PACT_ALLIANCE, "alliance") \
    X(PACT_TRUCE, "truce")       \
    X(PACT_TRADE, "trade")       \
    X(PACT_VOTES, "votes") X(PACT_BACKING, "backing") X(PACT_REBUFF, "rebuff")
DECLARE_CHOICES(PactKind, PACT_KIND_CHOICES);

#define PACT_FIELDS(FIELD, FIELDS)          \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, other, .required = true) \
    FIELD(PactKind, kind, )                 \
    FIELD(int32_t, until, A_MONTH)          \
    FIELD(EventId, cause, )
DECLARE_ROW(Pact, PACT_FIELDS);

#define PLEDGE_CHOICES(X) X(PLEDGE_OFFICE, "office") X(PLEDGE_CROWNS, "crowns")
DECLARE_CHOICES(Pledge, PLEDGE_CHOICES);

/* What a House owes to `other` by the month `due`. Its vassals are the witnesses. */
#define PROMISE_FIELDS(FIELD, FIELDS)       \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, other, .required = true) \
    FIELD(Pledge, pledge, )                 \
    FIELD(int32_t, due, A_MONTH)            \
    FIELD(EventId, cause, )                 \
    FIELD(Fixed, crowns, .unit = "crowns", AN_AMOUNT)
DECLARE_ROW(Promise, PROMISE_FIELDS);

#define AIM_CHOICES(X) X(AIM_THRONE, "throne") X(AIM_FREEDOM, "freedom") X(AIM_CONQUEST, "conquest")
DECLARE_CHOICES(Aim, AIM_CHOICES);

/* How a world is to be taken, once its orbit is. */
// clang-format off
#define SIEGE_CHOICES(X)              \
    X(SIEGE_INVASION, "invasion")     \
    X(SIEGE_BLOCKADE, "blockade")     \
    X(SIEGE_BOMBARDMENT, "bombardment")
// clang-format on
DECLARE_CHOICES(Siege, SIEGE_CHOICES);

/* A House will fight `foe` from the month `due`: for its place, to be free of it, or for `planet`.
 * One that a league `threatened` is called off if the league loses its nerve before then. `war` is
 * the news that the fighting has begun, and `cause` the latest news of it. */
#define STRIFE_FIELDS(FIELD, FIELDS)        \
    FIELD(HouseId, house, .required = true) \
    FIELD(HouseId, foe, .required = true)   \
    FIELD(Aim, aim, )                       \
    FIELD(PlanetId, planet, )               \
    FIELD(Siege, siege, )                   \
    FIELD(EventId, war, )                   \
    FIELD(Flag, threatened, )               \
    FIELD(int32_t, due, A_MONTH)            \
    FIELD(EventId, cause, )
DECLARE_ROW(Strife, STRIFE_FIELDS);

/* An offer that waits, until the month `due`, for the answer of a seat. */
#define OFFER_FIELDS(FIELD, FIELDS)            \
    FIELD(HouseId, house, .required = true)    \
    FIELD(HouseId, proposer, .required = true) \
    FIELD(int32_t, due, A_MONTH)               \
    FIELD(EventId, cause, )                    \
    CLAUSE_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Offer, OFFER_FIELDS);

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
