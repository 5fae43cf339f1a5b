/* Rows that record the past: the chronicle, and the series behind charts. */
#pragma once

#include "model/realm.h"

/* The simulation tells what happened in events, never in sentences. prose/event.c shows which
 * fields each kind fills. */
#define EVENT_KIND_CHOICES(X)                         \
    X(EVENT_ACCESSION, "accession")                   \
    X(EVENT_EDICT_ISSUED, "edict_issued")             \
    X(EVENT_VICEROY_EDICT, "viceroy_edict")           \
    X(EVENT_EDICT_REFUSED, "edict_refused")           \
    X(EVENT_EDICT_DEFIED, "edict_defied")             \
    X(EVENT_EDICT_COMPLETED, "edict_completed")       \
    X(EVENT_EDICT_LAPSED, "edict_lapsed")             \
    X(EVENT_EDICT_CANCELLED, "edict_cancelled")       \
    X(EVENT_ORDER_FAILED, "order_failed")             \
    X(EVENT_PROJECT_BEGUN, "project_begun")           \
    X(EVENT_PROJECT_DECLINED, "project_declined")     \
    X(EVENT_PROJECT_COMPLETED, "project_completed")   \
    X(EVENT_PROJECT_ABANDONED, "project_abandoned")   \
    X(EVENT_COLONY_FOUNDED, "colony_founded")         \
    X(EVENT_COLONY_ABANDONED, "colony_abandoned")     \
    X(EVENT_SURVEYED, "surveyed")                     \
    X(EVENT_LIFE_FOUND, "life_found")                 \
    X(EVENT_INDUSTRY_GREW, "industry_grew")           \
    X(EVENT_INDUSTRY_CONVERTED, "industry_converted") \
    X(EVENT_STRUCTURE_BUILT, "structure_built")       \
    X(EVENT_STRUCTURE_RUINED, "structure_ruined")     \
    X(EVENT_TAXES_SET, "taxes_set")                   \
    X(EVENT_QUAKE, "quake")                           \
    X(EVENT_BIO_FELL, "bio_fell")                     \
    X(EVENT_EMBARGO, "embargo")                       \
    X(EVENT_EMBARGO_LIFTED, "embargo_lifted")         \
    X(EVENT_CONVOY_SEIZED, "convoy_seized")           \
    X(EVENT_BANKRUPTCY, "bankruptcy")                 \
    X(EVENT_REGION_GREW, "region_grew")               \
    X(EVENT_REGION_DECAYED, "region_decayed")         \
    X(EVENT_FAMINE, "famine")                         \
    X(EVENT_FAMINE_ENDED, "famine_ended")             \
    X(EVENT_RIOTS, "riots")                           \
    X(EVENT_RIOTS_ENDED, "riots_ended")               \
    X(EVENT_RISING_NEAR, "rising_near")               \
    X(EVENT_RISING, "rising")                         \
    X(EVENT_APPOINTED, "appointed")                   \
    X(EVENT_ACTION, "action")                         \
    X(EVENT_DEPARTED, "departed")                     \
    X(EVENT_ARRIVED, "arrived")                       \
    X(EVENT_DEATH, "death")                           \
    X(EVENT_SUCCESSION, "succession")                 \
    X(EVENT_STANCE_WORSE, "stance_worse")             \
    X(EVENT_STANCE_BETTER, "stance_better")           \
    X(EVENT_ULTIMATUM, "ultimatum")                   \
    X(EVENT_LEAGUE_BROKEN, "league_broken")           \
    X(EVENT_REVOLT, "revolt")                         \
    X(EVENT_REVOLT_CRUSHED, "revolt_crushed")         \
    X(EVENT_DEPOSED, "deposed")                       \
    X(EVENT_FORFEIT, "forfeit")                       \
    X(EVENT_FEALTY_SWORN, "fealty_sworn")             \
    X(EVENT_LANDLESS, "landless")                     \
    X(EVENT_GALE_WARNING, "gale_warning")             \
    X(EVENT_GALE, "gale")                             \
    X(EVENT_HOST_REPELLED, "host_repelled")           \
    X(EVENT_HOST_UNCHECKED, "host_unchecked")         \
    X(EVENT_RAID, "raid")                             \
    X(EVENT_GALE_ENDED, "gale_ended")                 \
    X(EVENT_DIET, "diet")                             \
    X(EVENT_ENDING, "ending")
DECLARE_CHOICES(EventKind, EVENT_KIND_CHOICES);

/* Who hears of an event. */
#define AUDIENCE_CHOICES(X)                                              \
    X(AUDIENCE_PARTIES, "parties") /* `house` and `other` */             \
    X(AUDIENCE_LIEGES, "lieges")   /* they, and the Houses above them */ \
    X(AUDIENCE_EVERYONE, "everyone")
DECLARE_CHOICES(Audience, AUDIENCE_CHOICES);

/* Sorted by id. `month` is the one that opened with the news. A cause always has a lower id. */
#define EVENT_FIELDS(FIELD, FIELDS)       \
    FIELD(EventId, id, .required = true)  \
    FIELD(int32_t, month, A_MONTH)        \
    FIELD(EventKind, kind, )              \
    FIELD(Audience, audience, )           \
    FIELD(EventId, cause, )               \
    FIELD(HouseId, house, )               \
    FIELD(HouseId, other, )               \
    FIELD(PlanetId, planet, )             \
    FIELD(CharacterId, character, )       \
    FIELD(EdictKindId, edict, )           \
    FIELD(DesignationId, designation, )   \
    FIELD(StructureId, structure, )       \
    FIELD(ProjectKindId, project, )       \
    FIELD(ActionId, action, )             \
    FIELD(GaleId, gale, )                 \
    FIELD(int32_t, grade, RANGE(0, 1000)) \
    FIELD(Fixed, amount, A_SIGNED_AMOUNT)
DECLARE_ROW(Event, EVENT_FIELDS);

/* A settled world as a month began. `food` is in months of its need. */
#define CENSUS_FIELDS(FIELD, FIELDS)          \
    FIELD(int32_t, month, A_MONTH)            \
    FIELD(PlanetId, planet, .required = true) \
    FIELD(int64_t, population, A_HEAD_COUNT)  \
    FIELD(Fixed, support, A_SHARE)            \
    FIELD(Fixed, unrest, A_SHARE)             \
    FIELD(Fixed, food, AN_AMOUNT)             \
    FIELD(Fixed, revenue, A_SIGNED_AMOUNT)
DECLARE_ROW(Census, CENSUS_FIELDS);

/* A seat's House as a month began. */
#define STANDING_FIELDS(FIELD, FIELDS)      \
    FIELD(int32_t, month, A_MONTH)          \
    FIELD(HouseId, house, .required = true) \
    FIELD(Fixed, power, AN_AMOUNT)          \
    FIELD(Fixed, popular_support, A_SHARE)  \
    FIELD(Fixed, votes, A_SHARE)            \
    FIELD(Fixed, treasury, AN_AMOUNT)
DECLARE_ROW(Standing, STANDING_FIELDS);
