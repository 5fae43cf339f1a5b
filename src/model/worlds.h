/* Rows of planets as they are lived on. */
#pragma once

#include "model/ids.h"

#define PRIVATE .sight = SIGHT_LIEGE

/* A planet is settled exactly when it has a holder. Population, support, unrest and development
 * are the sums and means of its pops and districts. Support is for the sovereign of its realm.
 * `tended` is when that sovereign last showed an interest. `famine` and `riots` are the events that
 * began those troubles, while they last, and `blow` is the latest harm to which one can be traced.
 * The flows of people, crowns and goods are last month's. */
#define PLANET_FIELDS(FIELD, FIELDS)                                                       \
    FIELD(Name, name, )                                                                    \
    FIELD(PlanetTypeId, type, .required = true)                                            \
    FIELD(int32_t, bio, RANGE(1, 100), .sight = SIGHT_ATMOSPHERE)                          \
    FIELD(HouseId, holder, )                                                               \
    FIELD(CharacterId, viceroy, )                                                          \
    FIELD(DesignationId, designation, )                                                    \
    FIELD(int32_t, development, RANGE(0, 1000))                                            \
    FIELD(int32_t, development_cap, RANGE(0, 1000))                                        \
    FIELD(int32_t, tended, A_MONTH, PRIVATE)                                               \
    FIELD(int32_t, rising_months, RANGE(0, 1000), PRIVATE)                                 \
    FIELD(EventId, famine, PRIVATE)                                                        \
    FIELD(EventId, riots, PRIVATE)                                                         \
    FIELD(EventId, blow, PRIVATE)                                                          \
    FIELD(int64_t, population, A_HEAD_COUNT)                                               \
    FIELD(int64_t, born, .unit = "people", RANGE(-PEOPLE_LIMIT, PEOPLE_LIMIT), PRIVATE)    \
    FIELD(int64_t, arrived, .unit = "people", RANGE(-PEOPLE_LIMIT, PEOPLE_LIMIT), PRIVATE) \
    FIELD(Fixed, support, A_SHARE)                                                         \
    FIELD(Fixed, support_change, A_SIGNED_SHARE)                                           \
    FIELD(Fixed, support_mean, A_SHARE)                                                    \
    FIELD(Fixed, unrest, A_SHARE, PRIVATE)                                                 \
    FIELD(Fixed, unrest_change, A_SIGNED_SHARE, PRIVATE)                                   \
    FIELD(Fixed, goodwill, A_SIGNED_SHARE, PRIVATE)                                        \
    FIELD(Fixed, wage, .unit = "crowns", AN_AMOUNT, PRIVATE)                               \
    FIELD(Fixed, revenue, .unit = "crowns", A_SIGNED_AMOUNT, PRIVATE)                      \
    FIELDS(Fixed, stock, Good, AN_AMOUNT, PRIVATE)                                         \
    FIELDS(Fixed, made, Good, AN_AMOUNT, PRIVATE)                                          \
    FIELDS(Fixed, shipped_in, Good, A_SIGNED_AMOUNT, PRIVATE)                              \
    FIELDS(Fixed, used, Good, AN_AMOUNT, PRIVATE)                                          \
    FIELDS(Fixed, spoiled, Good, AN_AMOUNT, PRIVATE)                                       \
    FIELDS(Fixed, shortage, Good, A_SHARE, PRIVATE)
DECLARE_ROW(Planet, PLANET_FIELDS);

/* An inhabited region. `works` is the share of its next level that is built. */
#define DISTRICT_FIELDS(FIELD, FIELDS)            \
    FIELD(RegionId, region, .required = true)     \
    FIELD(Infrastructure, infrastructure, )       \
    FIELD(int64_t, safe_population, A_HEAD_COUNT) \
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

/* A running edict, listed under the `source` that supplies its ADM. `left` is the months of work
 * that remain while it is prepared, then the months that it stays in force. */
#define EDICT_FIELDS(FIELD, FIELDS)                                    \
    FIELD(PlanetId, source, .required = true)                          \
    FIELD(PlanetId, planet, .required = true)                          \
    FIELD(EdictKindId, kind, .required = true)                         \
    FIELD(HouseId, house, .required = true)                            \
    FIELD(EdictStatus, status, )                                       \
    FIELD(EventId, cause, )                                            \
    FIELD(int32_t, serial, RANGE(1, INT32_MAX), .sight = SIGHT_SECRET) \
    FIELD(int32_t, adm, RANGE(0, 10000))                               \
    FIELD(Fixed, left, .unit = "months", RANGE(0, FIXED(100000)))
DECLARE_ROW(Edict, EDICT_FIELDS);

#define SCAN_CHOICES(X) \
    X(SCAN_SEEN, "seen") X(SCAN_ATMOSPHERE, "atmosphere") X(SCAN_GEOLOGY, "geology")
DECLARE_CHOICES(Scan, SCAN_CHOICES);

static inline Sight scan_sight(Scan scan)
{
    return (Sight)(SIGHT_PUBLIC + scan);
}

/* A head count as a number of millions, which the fixed-point scale makes the same integer. */
static inline Fixed millions(int64_t people)
{
    return people;
}

/* How well a House knows the planets of a system. */
#define SURVEY_FIELDS(FIELD, FIELDS)          \
    FIELD(HouseId, house, .required = true)   \
    FIELD(SystemId, system, .required = true) \
    FIELD(Scan, scan, )
DECLARE_ROW(Survey, SURVEY_FIELDS);
