/* The row that holds the life of a settled world: its government, people, industries and accounts.
 */
#pragma once

#include "model/money.h"

#define PRIVATE .sight = SIGHT_LIEGE

#define DESIGNATION_SLOT_CHOICES(X)   \
    X(DESIGNATION_PRIMARY, "primary") \
    X(DESIGNATION_SECOND, "second")   \
    X(DESIGNATION_THIRD, "third")     \
    X(DESIGNATION_FOURTH, "fourth")   \
    X(DESIGNATION_FIFTH, "fifth")
DECLARE_CHOICES(DesignationSlot, DESIGNATION_SLOT_CHOICES);

// clang-format off
#define PLOT_CHOICES(X)                                                         \
    X(PLOT_1, "1") X(PLOT_2, "2") X(PLOT_3, "3") X(PLOT_4, "4") X(PLOT_5, "5")  \
    X(PLOT_6, "6") X(PLOT_7, "7") X(PLOT_8, "8") X(PLOT_9, "9") X(PLOT_10, "10")
// clang-format on
DECLARE_CHOICES(Plot, PLOT_CHOICES);

/* What a viceroy builds: a level of an industry, one in place of another's, or a structure. */
#define TASK_CHOICES(X)        \
    X(TASK_NONE, "none")       \
    X(TASK_GROW, "grow")       \
    X(TASK_CONVERT, "convert") \
    X(TASK_STRUCTURE, "structure")
DECLARE_CHOICES(Task, TASK_CHOICES);

/* Why the viceroy chose it. */
#define GROUNDS_CHOICES(X)                \
    X(GROUNDS_NEED, "need")               \
    X(GROUNDS_JOBS, "jobs")               \
    X(GROUNDS_DESIGNATION, "designation") \
    X(GROUNDS_TEMPER, "temper")           \
    X(GROUNDS_PRICES, "prices")           \
    X(GROUNDS_TROUBLE, "trouble")         \
    X(GROUNDS_PROSPERITY, "prosperity")
DECLARE_CHOICES(Grounds, GROUNDS_CHOICES);

/* `province` is the capital of its province, and `hub` the world through which its convoys go.
 * `hub_access` is the service that a hub gives to other Houses. A structure on the ground stands in
 * the region `site`. A `besieger` holds its orbit. A convoy takes `voyage` months to its hub, and
 * only a share `passage` of them get past the system `choke`. Merchants talk, so everyone knows the
 * `levels` of its industries, and what it `made` and `needed` last month. */
#define COLONY_PUBLIC_FIELDS(FIELD, FIELDS)               \
    FIELD(PlanetId, planet, .required = true)             \
    FIELD(PlanetId, province, .key = "seat")              \
    FIELD(PlanetId, hub, )                                \
    FIELD(HouseId, besieger, )                            \
    FIELD(Fixed, hub_access, A_SHARE)                     \
    FIELD(Fixed, hub_distance, .unit = "ly", AN_AMOUNT)   \
    FIELD(Fixed, voyage, .unit = "months", AN_AMOUNT)     \
    FIELD(Fixed, passage, A_SHARE, .initial = FIXED_ONE)  \
    FIELD(SystemId, choke, )                              \
    FIELDS(int32_t, levels, Profession, RANGE(0, 1000))   \
    FIELDS(Fixed, made, Good, AN_AMOUNT)                  \
    FIELDS(Fixed, needed, Good, AN_AMOUNT)                \
    FIELDS(DesignationId, designation, DesignationSlot, ) \
    FIELDS(StructureId, structure, Plot, )                \
    FIELDS(RegionId, site, Plot, )                        \
    FIELD(Fixed, viceroy_support, A_SHARE)

/* `tended` is when the sovereign last showed an interest. The viceroy starts no edict before
 * `quiet_until`, and none from mere inclination before `whim_due`. `adm_held` is what running
 * edicts hold of its ADM, wherever they run. An industry that has grown is `kept_until` a month
 * before it may shrink. `progress` is in build points. `arrears` is the share of last month's bills
 * that went unpaid. */
#define COLONY_GOVERNMENT_FIELDS(FIELD, FIELDS)               \
    FIELD(int32_t, tended, A_MONTH, PRIVATE)                  \
    FIELD(int32_t, quiet_until, A_MONTH, PRIVATE)             \
    FIELD(int32_t, whim_due, A_MONTH, PRIVATE)                \
    FIELD(int32_t, adm_held, RANGE(0, 1000000), PRIVATE)      \
    FIELD(Fixed, income_tax, A_SHARE, PRIVATE)                \
    FIELD(Fixed, corporate_tax, A_SHARE, PRIVATE)             \
    FIELD(Task, task, PRIVATE)                                \
    FIELD(Grounds, grounds, PRIVATE)                          \
    FIELD(Profession, growing, PRIVATE)                       \
    FIELD(Profession, shrinking, PRIVATE)                     \
    FIELDS(int32_t, kept_until, Profession, A_MONTH, PRIVATE) \
    FIELD(StructureId, building, PRIVATE)                     \
    FIELD(Fixed, progress, AN_AMOUNT, PRIVATE)                \
    FIELD(Fixed, arrears, A_SHARE, PRIVATE)                   \
    PURSE_FIELDS(FIELD, FIELDS, SIGHT_LIEGE)

/* The census sums up the pops and districts, so that no formula need visit them. `ground` is
 * the mean of the terrain that each industry works, and `climate` and `shelter` of what people live
 * on. `urban` is the room in large cities and greater. The flows are last month's, and `newcomers`
 * is the fading share who came lately. */
#define COLONY_PEOPLE_FIELDS(FIELD, FIELDS)                                \
    FIELDS(int64_t, workers, Profession, A_HEAD_COUNT, PRIVATE)            \
    FIELDS(Fixed, ground, Profession, AN_AMOUNT, PRIVATE)                  \
    FIELDS(Fixed, wages, Profession, .unit = "crowns", AN_AMOUNT, PRIVATE) \
    FIELD(Fixed, wage, .unit = "crowns", AN_AMOUNT, PRIVATE)               \
    FIELD(int64_t, safe_population, A_HEAD_COUNT, PRIVATE)                 \
    FIELD(int64_t, urban, A_HEAD_COUNT, PRIVATE)                           \
    FIELD(int64_t, unhoused, A_HEAD_COUNT, PRIVATE)                        \
    FIELD(Fixed, climate, AN_AMOUNT, PRIVATE)                              \
    FIELD(Fixed, shelter, AN_AMOUNT, PRIVATE)                              \
    FIELD(int64_t, born, A_HEAD_COUNT, PRIVATE)                            \
    FIELD(int64_t, died, A_HEAD_COUNT, PRIVATE)                            \
    FIELD(int64_t, arrived, A_HEAD_COUNT, PRIVATE)                         \
    FIELD(int64_t, departed, A_HEAD_COUNT, PRIVATE)                        \
    FIELD(Fixed, newcomers, A_SHARE, PRIVATE)                              \
    FIELD(Fixed, unrest, A_SHARE, PRIVATE)                                 \
    FIELD(Fixed, unrest_change, A_SIGNED_SHARE, PRIVATE)                   \
    FIELD(Fixed, goodwill, A_SIGNED_SHARE, PRIVATE)

/* Last month's flows of each good add up to the change in its stock; `windfall` is what outcomes
 * gave and raids took, and ships and great works have `drawn` some. `reserve` is the months of its
 * needs that it keeps. `built` is last month's build points, and `shipwork` those that the yards
 * will take of the next. */
#define COLONY_ECONOMY_FIELDS(FIELD, FIELDS)                       \
    FIELD(Fixed, built, AN_AMOUNT, PRIVATE)                        \
    FIELD(Fixed, shipwork, AN_AMOUNT, PRIVATE)                     \
    FIELD(Fixed, reserve, .unit = "months", AN_AMOUNT, PRIVATE)    \
    FIELD(Fixed, troops, AN_AMOUNT, PRIVATE)                       \
    FIELD(Fixed, bio_drift, RANGE(-FIXED_ONE, FIXED_ONE), PRIVATE) \
    FIELDS(Fixed, stock, Good, AN_AMOUNT, PRIVATE)                 \
    FIELDS(Fixed, shipped_in, Good, AN_AMOUNT, PRIVATE)            \
    FIELDS(Fixed, shipped_out, Good, AN_AMOUNT, PRIVATE)           \
    FIELDS(Fixed, used, Good, AN_AMOUNT, PRIVATE)                  \
    FIELDS(Fixed, drawn, Good, AN_AMOUNT, PRIVATE)                 \
    FIELDS(Fixed, spoiled, Good, AN_AMOUNT, PRIVATE)               \
    FIELDS(Fixed, windfall, Good, A_SIGNED_AMOUNT, PRIVATE)        \
    FIELDS(Fixed, shortage, Good, A_SHARE, PRIVATE)

/* These events began troubles that still last, and `blow` is the latest harm to which another
 * could be traced. */
#define COLONY_TROUBLE_FIELDS(FIELD, FIELDS)               \
    FIELD(int32_t, rising_months, RANGE(0, 1000), PRIVATE) \
    FIELD(int32_t, ruined_until, A_MONTH, PRIVATE)         \
    FIELD(EventId, famine, PRIVATE)                        \
    FIELD(EventId, dearth, PRIVATE)                        \
    FIELD(EventId, riots, PRIVATE)                         \
    FIELD(EventId, embargo, PRIVATE)                       \
    FIELD(EventId, bankruptcy, PRIVATE)                    \
    FIELD(EventId, blow, PRIVATE)

/* A planet gets one when it is first settled. If it is abandoned, the row stays, emptied. */
#define COLONY_FIELDS(FIELD, FIELDS)        \
    COLONY_PUBLIC_FIELDS(FIELD, FIELDS)     \
    COLONY_GOVERNMENT_FIELDS(FIELD, FIELDS) \
    COLONY_PEOPLE_FIELDS(FIELD, FIELDS)     \
    COLONY_ECONOMY_FIELDS(FIELD, FIELDS)    \
    COLONY_TROUBLE_FIELDS(FIELD, FIELDS)
DECLARE_ROW(Colony, COLONY_FIELDS);
