/* Rows of planets as they are lived on. */
#pragma once

#include "model/colony.h"

/* A planet is settled exactly when it has a holder. Population and support are the sum and mean of
 * its pops, and development is the levels of its industries. Support is for the sovereign of its
 * realm. A survey may turn up a `find` there, which waits for a House to become its `explorer`. */
#define PLANET_FIELDS(FIELD, FIELDS)                              \
    FIELD(Name, name, )                                           \
    FIELD(PlanetTypeId, type, .required = true)                   \
    FIELD(int32_t, bio, RANGE(1, 100), .sight = SIGHT_ATMOSPHERE) \
    FIELD(FindId, find, .sight = SIGHT_ATMOSPHERE)                \
    FIELD(HouseId, explorer, .sight = SIGHT_ATMOSPHERE)           \
    FIELD(HouseId, holder, )                                      \
    FIELD(CharacterId, viceroy, )                                 \
    FIELD(ColonyId, colony, )                                     \
    FIELD(int32_t, development, RANGE(0, 7000))                   \
    FIELD(int32_t, development_cap, RANGE(0, 1000))               \
    FIELD(int64_t, population, A_HEAD_COUNT)                      \
    FIELD(Fixed, support, A_SHARE)                                \
    FIELD(Fixed, support_change, A_SIGNED_SHARE)                  \
    FIELD(Fixed, support_mean, A_SHARE)
DECLARE_ROW(Planet, PLANET_FIELDS);

/* An inhabited region, and the `levels` of each industry that stand in it. `works` is the share of
 * its next level that is built. `ruin` is what bombardment has left of it, and fades over decades.
 * One that is `occupied` is held by the world's besiegers. */
#define DISTRICT_FIELDS(FIELD, FIELDS)                  \
    FIELD(RegionId, region, .required = true)           \
    FIELD(Infrastructure, infrastructure, )             \
    FIELD(int64_t, safe_population, A_HEAD_COUNT)       \
    FIELDS(int32_t, levels, Profession, RANGE(0, 1000)) \
    FIELD(Flag, occupied, )                             \
    FIELD(Fixed, ruin, A_SHARE)                         \
    FIELD(Fixed, works, A_SIGNED_SHARE)
DECLARE_ROW(District, DISTRICT_FIELDS);

/* A cohort. Each district has one of each profession, in the professions' order. */
#define POP_FIELDS(FIELD, FIELDS)             \
    FIELD(RegionId, region, .required = true) \
    FIELD(Profession, profession, )           \
    FIELD(int64_t, size, A_HEAD_COUNT)        \
    FIELD(Fixed, happiness, A_SHARE)          \
    FIELD(Fixed, support, A_SHARE)            \
    FIELD(Fixed, unrest, A_SHARE)
DECLARE_ROW(Pop, POP_FIELDS);

#define EDICT_STATUS_CHOICES(X) X(EDICT_PREPARING, "preparing") X(EDICT_IN_FORCE, "in_force")
DECLARE_CHOICES(EdictStatus, EDICT_STATUS_CHOICES);

/* Where an edict's ADM can come from: a scale, cheapest first. */
#define TIER_CHOICES(X)          \
    X(TIER_OWN, "own")           \
    X(TIER_SYSTEM, "system")     \
    X(TIER_PROVINCE, "province") \
    X(TIER_CAPITAL, "capital")
DECLARE_CHOICES(Tier, TIER_CHOICES);

/* The worlds that supply ADM, and how much of each one's is held. */
#define LOAN_FIELDS(FIELD, FIELDS)   \
    FIELDS(PlanetId, lender, Tier, ) \
    FIELDS(int32_t, lent, Tier, RANGE(0, 10000))

/* A running edict, listed under the `source` whose government carries it out. `left` is the months
 * of work that remain while it is prepared, then the months that it stays in force. */
#define EDICT_FIELDS(FIELD, FIELDS)                                    \
    FIELD(PlanetId, source, .required = true)                          \
    FIELD(PlanetId, planet, .required = true)                          \
    FIELD(EdictKindId, kind, .required = true)                         \
    FIELD(HouseId, house, .required = true)                            \
    FIELD(DesignationId, designation, )                                \
    FIELD(Flag, by_viceroy, )                                          \
    FIELD(EdictStatus, status, )                                       \
    FIELD(EventId, cause, )                                            \
    FIELD(int32_t, serial, RANGE(1, INT32_MAX), .sight = SIGHT_SECRET) \
    FIELD(Fixed, left, .unit = "months", RANGE(0, FIXED(100000)))      \
    LOAN_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Edict, EDICT_FIELDS);

/* A realm's part of a constellation, listed under its capital. */
#define PROVINCE_FIELDS(FIELD, FIELDS)                \
    FIELD(PlanetId, capital, REQUIRED, .key = "seat") \
    PURSE_FIELDS(FIELD, FIELDS, SIGHT_LIEGE)
DECLARE_ROW(Province, PROVINCE_FIELDS);

/* Goods on their way, listed under the world that they reach in the month `arrival`. */
#define CONVOY_FIELDS(FIELD, FIELDS)          \
    FIELD(PlanetId, planet, .required = true) \
    FIELD(PlanetId, origin, .required = true) \
    FIELD(Good, good, )                       \
    FIELD(int32_t, arrival, A_MONTH)          \
    FIELD(Fixed, amount, AN_AMOUNT)
DECLARE_ROW(Convoy, CONVOY_FIELDS);

/* What the worlds of one hub pay for goods, and what they `made` and `needed` between them last
 * month. `cover` is their stores as a share of what they mean to keep, and `lack` the share of
 * their needs that went unmet. `bid` is the highest price at another hub that would have bought
 * more there. Merchants talk, so all of this is public. */
#define MARKET_FIELDS(FIELD, FIELDS)                        \
    FIELD(PlanetId, hub, .required = true)                  \
    FIELDS(Fixed, price, Good, .unit = "crowns", AN_AMOUNT) \
    FIELDS(Fixed, made, Good, A_SUM_OF_GOODS)               \
    FIELDS(Fixed, needed, Good, A_SUM_OF_GOODS)             \
    FIELDS(Fixed, cover, Good, .unit = "%", AN_AMOUNT)      \
    FIELDS(Fixed, bid, Good, .unit = "crowns", AN_AMOUNT)   \
    FIELDS(Fixed, lack, Good, A_SHARE)
#define A_SUM_OF_GOODS RANGE(0, FIXED_MAX)
DECLARE_ROW(Market, MARKET_FIELDS);

/* A scale. */
#define SCAN_CHOICES(X) \
    X(SCAN_SEEN, "seen") X(SCAN_ATMOSPHERE, "atmosphere") X(SCAN_GEOLOGY, "geology")
DECLARE_CHOICES(Scan, SCAN_CHOICES);

static inline Sight scan_sight(Scan scan)
{
    static const Sight sights[Scan_COUNT] = {[SCAN_SEEN] = SIGHT_PUBLIC,
                                             [SCAN_ATMOSPHERE] = SIGHT_ATMOSPHERE,
                                             [SCAN_GEOLOGY] = SIGHT_GEOLOGY};
    return sights[scan];
}

/* A head count as a number of millions, which the fixed-point scale makes the same integer. */
static inline Fixed millions(int64_t people)
{
    return people;
}

/* How well a House knows the planets of a system. Its agents report on the settled ones until the
 * month `intel_until`. */
#define SURVEY_FIELDS(FIELD, FIELDS)          \
    FIELD(HouseId, house, .required = true)   \
    FIELD(SystemId, system, .required = true) \
    FIELD(Scan, scan, )                       \
    FIELD(int32_t, intel_until, A_MONTH)
DECLARE_ROW(Survey, SURVEY_FIELDS);
