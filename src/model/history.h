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
    X(EVENT_DISCOVERY, "discovery")                   \
    X(EVENT_DISCOVERY_RESENTED, "discovery_resented") \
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
    X(EVENT_ACTION_DEFIED, "action_defied")           \
    X(EVENT_ENTRUSTED, "entrusted")                   \
    X(EVENT_STANDING_ORDER, "standing_order")         \
    X(EVENT_MATTER, "matter")                         \
    X(EVENT_MATTER_ANSWERED, "matter_answered")       \
    X(EVENT_MATTER_IGNORED, "matter_ignored")         \
    X(EVENT_INCIDENT, "incident")                     \
    X(EVENT_WEDDING, "wedding")                       \
    X(EVENT_BIRTH, "birth")                           \
    X(EVENT_ILLNESS, "illness")                       \
    X(EVENT_AMBUSH, "ambush")                         \
    X(EVENT_NO_HEIR, "no_heir")                       \
    X(EVENT_EXILED, "exiled")                         \
    X(EVENT_IMPRISONED, "imprisoned")                 \
    X(EVENT_SECRET, "secret")                         \
    X(EVENT_WHISPERS, "whispers")                     \
    X(EVENT_SECRET_EXPOSED, "secret_exposed")         \
    X(EVENT_PLOT_EXPOSED, "plot_exposed")             \
    X(EVENT_INVESTIGATED, "investigated")             \
    X(EVENT_MURDER, "murder")                         \
    X(EVENT_COUP, "coup")                             \
    X(EVENT_SECESSION, "secession")                   \
    X(EVENT_PROMISE, "promise")                       \
    X(EVENT_PROMISE_KEPT, "promise_kept")             \
    X(EVENT_PROMISE_BROKEN, "promise_broken")         \
    X(EVENT_OFFER, "offer")                           \
    X(EVENT_OFFER_ACCEPTED, "offer_accepted")         \
    X(EVENT_OFFER_DECLINED, "offer_declined")         \
    X(EVENT_OFFER_FAILED, "offer_failed")             \
    X(EVENT_CEDED, "ceded")                           \
    X(EVENT_PACT_ENDED, "pact_ended")                 \
    X(EVENT_ATTACK, "attack")                         \
    X(EVENT_WAR, "war")                               \
    X(EVENT_LEVY_REFUSED, "levy_refused")             \
    X(EVENT_DEFECTION, "defection")                   \
    X(EVENT_BATTLE_JOINED, "battle_joined")           \
    X(EVENT_BATTLE, "battle")                         \
    X(EVENT_BLOCKADE, "blockade")                     \
    X(EVENT_BOMBARDMENT, "bombardment")               \
    X(EVENT_INVASION, "invasion")                     \
    X(EVENT_REPARATIONS, "reparations")               \
    X(EVENT_SHIPS_LAUNCHED, "ships_launched")         \
    X(EVENT_FORCE_LOST, "force_lost")                 \
    X(EVENT_STORM, "storm")                           \
    X(EVENT_PIRACY, "piracy")                         \
    X(EVENT_HAVEN_FOUND, "haven_found")               \
    X(EVENT_HAVEN_BURNT, "haven_burnt")               \
    X(EVENT_SALVAGE, "salvage")                       \
    X(EVENT_GALE_CALLED, "gale_called")               \
    X(EVENT_CONQUEST, "conquest")                     \
    X(EVENT_ATTACK_REPELLED, "attack_repelled")       \
    X(EVENT_INDEPENDENCE, "independence")             \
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
    X(AUDIENCE_EVERYONE, "everyone")                                     \
    X(AUDIENCE_POSTERITY, "posterity") /* seats that have had their ending */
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
    FIELD(CharacterId, second, )          \
    FIELD(MandateId, mandate, )           \
    FIELD(MatterKindId, matter, )         \
    FIELD(EdictKindId, edict, )           \
    FIELD(DesignationId, designation, )   \
    FIELD(StructureId, structure, )       \
    FIELD(ProjectKindId, project, )       \
    FIELD(ActionId, action, )             \
    FIELD(DiscoveryId, discovery, )       \
    FIELD(SystemId, system, )             \
    FIELD(ForceId, force, )               \
    FIELD(BattleId, battle, )             \
    FIELD(SalvageId, salvage, )           \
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
    FIELD(Fixed, surplus, A_SIGNED_AMOUNT)
DECLARE_ROW(Census, CENSUS_FIELDS);

/* A House as a month began: a seat's in every month, and any other with land in each January. All
 * may know of it, but only snapshots with history are told. */
#define STANDING_FIELDS(FIELD, FIELDS)      \
    FIELD(int32_t, month, A_MONTH)          \
    FIELD(HouseId, house, .required = true) \
    FIELD(Fixed, power, AN_AMOUNT)          \
    FIELD(Fixed, popular_support, A_SHARE)  \
    FIELD(Fixed, votes, A_SHARE)            \
    FIELD(Fixed, treasury, AN_AMOUNT, .sight = SIGHT_OWNER)
DECLARE_ROW(Standing, STANDING_FIELDS);
