/* Events: how the simulation tells what happened. It never does so in sentences. */
#pragma once

#include "model/diet.h"
#include "model/politics.h"
#include "model/realm.h"
#include "model/war.h"
#include "model/worlds.h"

/* Whose wait it ends, when a player has asked for months to pass. */
typedef enum Alarm { ALARMS_NOBODY, ALARMS_HOUSE, ALARMS_PARTIES, ALARMS_EVERYONE } Alarm;

typedef struct EventTraits {
    bool routine; /* it is forgotten after some years, unless something still cites it */
    Alarm alarms;
    Stop stop; /* the sort of thing that it is, for those whom it alarms */
} EventTraits;

// clang-format off
#define KEPT .routine = false
#define FORGOTTEN .routine = true

/* Arguments that many kinds have. */
#define AN_EDICT(ARG) ARG(EdictKindId, edict, REQUIRED) ARG(DesignationId, designation, )
#define A_PROJECT(ARG) ARG(ProjectKindId, project, REQUIRED)
#define ANY_WORKS(ARG) \
    ARG(EdictKindId, edict, ) ARG(DesignationId, designation, ) ARG(ProjectKindId, project, )
#define A_FORCE(ARG) ARG(ForceId, force, REQUIRED)
#define A_SYSTEM(ARG) ARG(SystemId, system, REQUIRED)
#define A_FIND(ARG) ARG(FindId, find, REQUIRED)
#define A_GALE(ARG) ARG(GaleId, gale, )
#define A_PROMISE(ARG) ARG(Pledge, pledge, ) CROWNS(ARG)
#define AN_OFFER(ARG) ARG(ClauseKind, clause, ) ARG(Manner, manner, )
#define A_MOTION(ARG) ARG(MotionId, motion, REQUIRED)
#define A_COUNT(ARG) A_MOTION(ARG) ARG(int32_t, ayes, SOME_SEATS) ARG(int32_t, noes, SOME_SEATS)
#define AN_AIM(ARG) ARG(AimKindId, aim_kind, REQUIRED) ARG(int32_t, standing, RANGE(0, 1000))
#define A_RIGHT(ARG) ARG(Right, right, )
#define CROWNS(ARG) ARG(Fixed, crowns, .unit = "crowns", A_SIGNED_AMOUNT)
#define MONTHS(ARG) ARG(int32_t, months, .unit = "months", RANGE(-MONTH_LIMIT, MONTH_LIMIT))
#define ODDS(ARG) ARG(Fixed, odds, A_SHARE)
#define DEAD(ARG) ARG(int64_t, dead, A_HEAD_COUNT)
#define REGIONS(ARG) ARG(int32_t, regions, .unit = "regions", RANGE(0, 1000))
#define BIO(ARG) ARG(int32_t, bio, RANGE(1, 100))
#define AGE(ARG) ARG(int32_t, age, RANGE(0, MONTH_LIMIT))

/* Each kind, with the arguments that it has beside its Houses, planet and character. Its wording, in
 * prose, shows the part that each of those plays. */
#define WORLD_EVENTS(KIND, ARG, ARGS) \
    KIND(EVENT_EDICT_ISSUED, edict_issued, AN_EDICT(ARG) ARG(CharacterId, agent, ), FORGOTTEN) \
    KIND(EVENT_VICEROY_EDICT, viceroy_edict, AN_EDICT(ARG) ARG(Trouble, trouble, ), FORGOTTEN) \
    KIND(EVENT_EDICT_REFUSED, edict_refused, AN_EDICT(ARG), FORGOTTEN) \
    KIND(EVENT_EDICT_DEFIED, edict_defied, AN_EDICT(ARG), FORGOTTEN) \
    KIND(EVENT_EDICT_COMPLETED, edict_completed, AN_EDICT(ARG), FORGOTTEN) \
    KIND(EVENT_EDICT_LAPSED, edict_lapsed, AN_EDICT(ARG), FORGOTTEN) \
    KIND(EVENT_EDICT_CANCELLED, edict_cancelled, AN_EDICT(ARG), FORGOTTEN) \
    KIND(EVENT_COLONY_FOUNDED, colony_founded, , KEPT) \
    KIND(EVENT_COLONY_ABANDONED, colony_abandoned, ARG(int64_t, people, A_HEAD_COUNT), KEPT) \
    KIND(EVENT_SURVEYED, surveyed, ARG(Scan, scan, ) BIO(ARG), FORGOTTEN) \
    KIND(EVENT_LIFE_FOUND, life_found, ARG(NativeLife, life, ), FORGOTTEN) \
    KIND(EVENT_FIND, find, A_FIND(ARG), FORGOTTEN, .alarms = ALARMS_HOUSE, .stop = STOP_WORKS) \
    KIND(EVENT_EXPEDITION, expedition, A_FIND(ARG), KEPT) \
    KIND(EVENT_EXPEDITION_FAILED, expedition_failed, A_FIND(ARG) ODDS(ARG), KEPT) \
    KIND(EVENT_FORESTALLED, forestalled, , KEPT) \
    KIND(EVENT_BEARING, bearing, A_SYSTEM(ARG), KEPT) \
    KIND(EVENT_INDUSTRY_RUINED, industry_ruined, ARG(int32_t, level, RANGE(0, 7000)), KEPT) \
    KIND(EVENT_INDUSTRY_GREW, industry_grew, \
         ARG(Profession, industry, ) ARG(int32_t, level, RANGE(0, 1000)), FORGOTTEN) \
    KIND(EVENT_INDUSTRY_CONVERTED, industry_converted, \
         ARG(Profession, industry, ) ARG(Profession, former, ), FORGOTTEN) \
    KIND(EVENT_STRUCTURE_BUILT, structure_built, ARG(StructureId, structure, REQUIRED), FORGOTTEN) \
    KIND(EVENT_STRUCTURE_RUINED, structure_ruined, ARG(StructureId, structure, REQUIRED), KEPT) \
    KIND(EVENT_TAXES_SET, taxes_set, \
         ARG(Flag, raised, ) ARG(Fixed, rate, A_SHARE) ARG(Flag, corporate, ), FORGOTTEN) \
    KIND(EVENT_QUAKE, quake, ARG(Infrastructure, infrastructure, ) DEAD(ARG), KEPT) \
    KIND(EVENT_NOVA_STIRS, nova_stirs, A_SYSTEM(ARG) MONTHS(ARG), KEPT) \
    KIND(EVENT_NOVA_WARNING, nova_warning, MONTHS(ARG), KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_WORLDS) \
    KIND(EVENT_NOVA, nova, A_SYSTEM(ARG), KEPT) \
    KIND(EVENT_NOVA_STRUCK, nova_struck, REGIONS(ARG) DEAD(ARG) BIO(ARG), KEPT, \
         .alarms = ALARMS_HOUSE, .stop = STOP_WORLDS) \
    KIND(EVENT_BIO_FELL, bio_fell, BIO(ARG), FORGOTTEN) \
    KIND(EVENT_EMBARGO, embargo, ARG(Fixed, service, A_SHARE), KEPT) \
    KIND(EVENT_EMBARGO_LIFTED, embargo_lifted, , FORGOTTEN) \
    KIND(EVENT_CONVOY_SEIZED, convoy_seized, \
         ARG(Good, good, ) ARG(Fixed, amount, AN_AMOUNT), FORGOTTEN) \
    KIND(EVENT_BANKRUPTCY, bankruptcy, ARG(Fixed, arrears, A_SHARE), KEPT) \
    KIND(EVENT_REGION_GREW, region_grew, ARG(Infrastructure, infrastructure, ), FORGOTTEN) \
    KIND(EVENT_REGION_DECAYED, region_decayed, ARG(Infrastructure, infrastructure, ), FORGOTTEN) \
    KIND(EVENT_FAMINE, famine, ARG(Fixed, shortage, A_SHARE), KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_WORLDS) \
    KIND(EVENT_FAMINE_ENDED, famine_ended, , KEPT) \
    KIND(EVENT_DEARTH, dearth, ARG(Good, good, ) ARG(Fixed, shortage, A_SHARE), FORGOTTEN) \
    KIND(EVENT_RIOTS, riots, ARG(Fixed, support, A_SHARE), KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_WORLDS) \
    KIND(EVENT_RIOTS_ENDED, riots_ended, , KEPT) \
    KIND(EVENT_RISING_NEAR, rising_near, MONTHS(ARG), KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_RISING, rising, , KEPT) \
    KIND(EVENT_RAID, raid, DEAD(ARG), KEPT)

/* An incident is known by its `number` in its scenario, whose files travel in the save. */
#define COURT_EVENTS(KIND, ARG, ARGS) \
    KIND(EVENT_APPOINTED, appointed, , FORGOTTEN) \
    KIND(EVENT_ACTION, action, \
         ARG(ActionId, action, REQUIRED) ARG(CharacterId, agent, ), FORGOTTEN) \
    KIND(EVENT_ACTION_DEFIED, action_defied, \
         ARG(ActionId, action, REQUIRED) ARG(CharacterId, agent, ), KEPT) \
    KIND(EVENT_ENTRUSTED, entrusted, ARG(MandateId, mandate, REQUIRED), FORGOTTEN) \
    KIND(EVENT_STANDING_ORDER, standing_order, ANY_WORKS(ARG), FORGOTTEN) \
    KIND(EVENT_MATTER, matter, \
         ARG(MatterKindId, matter, REQUIRED), FORGOTTEN, .alarms = ALARMS_HOUSE, \
         .stop = STOP_MATTERS) \
    KIND(EVENT_MATTER_ANSWERED, matter_answered, \
         ARG(MatterKindId, matter, REQUIRED) ARG(Name, answer, ), FORGOTTEN) \
    KIND(EVENT_MATTER_IGNORED, matter_ignored, ARG(MatterKindId, matter, REQUIRED), FORGOTTEN) \
    KIND(EVENT_INCIDENT, incident, ARG(int32_t, number, RANGE(0, 1000)), KEPT) \
    KIND(EVENT_WEDDING, wedding, ARG(CharacterId, spouse, REQUIRED), FORGOTTEN) \
    KIND(EVENT_BIRTH, birth, ARG(CharacterId, parent, REQUIRED), FORGOTTEN) \
    KIND(EVENT_ILLNESS, illness, , FORGOTTEN) \
    KIND(EVENT_AMBUSH, ambush, , KEPT) \
    KIND(EVENT_NO_HEIR, no_heir, , KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_EXILED, exiled, AGE(ARG), KEPT) \
    KIND(EVENT_IMPRISONED, imprisoned, , FORGOTTEN) \
    KIND(EVENT_DEATH, death, AGE(ARG), FORGOTTEN) \
    KIND(EVENT_SUCCESSION, succession, \
         ARG(CharacterId, pretender, ), KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_SECRET, secret, ARG(Crime, crime, ) ARG(ProjectKindId, project, ), KEPT) \
    KIND(EVENT_WHISPERS, whispers, ARG(Crime, crime, ) MONTHS(ARG), KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_SECRET_EXPOSED, secret_exposed, ARG(Crime, crime, ), KEPT) \
    KIND(EVENT_PLOT_EXPOSED, plot_exposed, ARG(Crime, crime, ), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_INVESTIGATED, investigated, , FORGOTTEN) \
    KIND(EVENT_MURDER, murder, , KEPT) \
    KIND(EVENT_COUP, coup, , KEPT) \
    KIND(EVENT_SECESSION, secession, , KEPT) \
    KIND(EVENT_ENTITLED, entitled, , KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_HOUSE_FOUNDED, house_founded, ARG(Origin, origin, ), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_LINE_ENDED, line_ended, , KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_WRIT, writ, ARG(ActionId, action, ), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_WRIT_DEFIED, writ_defied, ARG(ActionId, action, ), KEPT, .alarms = ALARMS_PARTIES)

#define REALM_EVENTS(KIND, ARG, ARGS) \
    KIND(EVENT_ACCESSION, accession, , KEPT) \
    KIND(EVENT_ORDER_FAILED, order_failed, ANY_WORKS(ARG) CROWNS(ARG), FORGOTTEN) \
    KIND(EVENT_PROJECT_BEGUN, project_begun, \
         A_PROJECT(ARG) ARG(CharacterId, agent, ), KEPT) \
    KIND(EVENT_PROJECT_DECLINED, project_declined, A_PROJECT(ARG), FORGOTTEN) \
    KIND(EVENT_PROJECT_COMPLETED, project_completed, A_PROJECT(ARG), KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_WORKS) \
    KIND(EVENT_PROJECT_ABANDONED, project_abandoned, A_PROJECT(ARG), KEPT) \
    KIND(EVENT_PROJECT_RESTAFFED, project_restaffed, A_PROJECT(ARG), FORGOTTEN) \
    KIND(EVENT_DISCOVERY, discovery, ARG(DiscoveryId, discovery, REQUIRED), KEPT) \
    KIND(EVENT_DISCOVERY_RESENTED, discovery_resented, \
         ARG(DiscoveryId, discovery, REQUIRED), FORGOTTEN) \
    KIND(EVENT_PROMISE, promise, A_PROMISE(ARG), FORGOTTEN) \
    KIND(EVENT_PROMISE_KEPT, promise_kept, A_PROMISE(ARG), FORGOTTEN) \
    KIND(EVENT_PROMISE_BROKEN, promise_broken, A_PROMISE(ARG), KEPT) \
    KIND(EVENT_DEBT_PAID, debt_paid, , FORGOTTEN) \
    KIND(EVENT_WORD_BROKEN, word_broken, \
         ARG(ClauseKind, clause, ) CROWNS(ARG), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_OFFER, offer, AN_OFFER(ARG), FORGOTTEN) \
    KIND(EVENT_OFFER_ACCEPTED, offer_accepted, AN_OFFER(ARG), KEPT) \
    KIND(EVENT_OFFER_DECLINED, offer_declined, AN_OFFER(ARG), FORGOTTEN) \
    KIND(EVENT_OFFER_COUNTERED, offer_countered, ARG(ClauseKind, clause, ), FORGOTTEN) \
    KIND(EVENT_CLAIM_LAID, claim_laid, A_RIGHT(ARG), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_RULING, ruling, A_RIGHT(ARG) ARG(HouseId, loser, REQUIRED), KEPT) \
    KIND(EVENT_AGENDA, agenda, ARG(Want, want, ), FORGOTTEN) \
    KIND(EVENT_SIGN, sign, ARG(AgendaStep, step, ), FORGOTTEN) \
    KIND(EVENT_AGENDA_LEARNED, agenda_learned, \
         ARG(Want, want, ) ARG(HouseId, target, ), FORGOTTEN) \
    KIND(EVENT_HATRED, hatred, , KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_CONCEDED, conceded, ARG(WarAim, aim, ), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_DOMINION_NEAR, dominion_near, MONTHS(ARG), KEPT, .alarms = ALARMS_EVERYONE) \
    KIND(EVENT_OFFER_FAILED, offer_failed, ARG(ClauseKind, clause, ), FORGOTTEN) \
    KIND(EVENT_CEDED, ceded, , KEPT) \
    KIND(EVENT_PACT_ENDED, pact_ended, ARG(PactKind, pact, ), FORGOTTEN) \
    KIND(EVENT_TRADE_TERMS, trade_terms, ARG(TradeTerms, terms, ), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_CHARTER_ENDED, charter_ended, ARG(Good, good, ), FORGOTTEN) \
    KIND(EVENT_INDEPENDENCE, independence, , KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_DEPARTED, departed, MONTHS(ARG), FORGOTTEN) \
    KIND(EVENT_ARRIVED, arrived, , FORGOTTEN) \
    KIND(EVENT_STANCE_WORSE, stance_worse, \
         ARG(Stance, stance, ) ARG(Fixed, loyalty, A_SHARE), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_STANCE_BETTER, stance_better, \
         ARG(Stance, stance, ) ARG(Fixed, loyalty, A_SHARE), FORGOTTEN) \
    KIND(EVENT_ULTIMATUM, ultimatum, ARG(WarAim, aim, ) MONTHS(ARG), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_LEAGUE_BROKEN, league_broken, , KEPT) \
    KIND(EVENT_REVOLT, revolt, ARG(WarAim, aim, ) ODDS(ARG), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_REVOLT_CRUSHED, revolt_crushed, , KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_DEPOSED, deposed, , KEPT) \
    KIND(EVENT_FORFEIT, forfeit, , KEPT) \
    KIND(EVENT_FEALTY_SWORN, fealty_sworn, , KEPT) \
    KIND(EVENT_LANDLESS, landless, MONTHS(ARG), KEPT, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_GALE_CALLED, gale_called, A_GALE(ARG) MONTHS(ARG), KEPT, .alarms = ALARMS_EVERYONE) \
    KIND(EVENT_GALE_WARNING, gale_warning, \
         A_GALE(ARG) MONTHS(ARG), KEPT, .alarms = ALARMS_EVERYONE) \
    KIND(EVENT_GALE, gale, A_GALE(ARG) MONTHS(ARG), KEPT, .alarms = ALARMS_EVERYONE) \
    KIND(EVENT_GALE_ENDED, gale_ended, A_GALE(ARG), KEPT) \
    KIND(EVENT_AIM_ADOPTED, aim_adopted, AN_AIM(ARG), FORGOTTEN) \
    KIND(EVENT_AIM_FULFILLED, aim_fulfilled, AN_AIM(ARG), KEPT, .alarms = ALARMS_HOUSE, \
         .stop = STOP_AIMS) \
    KIND(EVENT_AIM_FAILED, aim_failed, AN_AIM(ARG), FORGOTTEN, .alarms = ALARMS_HOUSE, \
         .stop = STOP_AIMS) \
    KIND(EVENT_AIM_VOID, aim_void, AN_AIM(ARG), FORGOTTEN, .alarms = ALARMS_HOUSE, \
         .stop = STOP_AIMS) \
    KIND(EVENT_ENDING, ending, ARG(Ending, ending, ), KEPT, .alarms = ALARMS_HOUSE)

#define DIET_EVENTS(KIND, ARG, ARGS) \
    KIND(EVENT_DIET, diet, ARG(Fixed, votes, A_SHARE) ARG(Flag, confirmed, ), KEPT) \
    KIND(EVENT_MOVED, moved, A_MOTION(ARG), FORGOTTEN) \
    KIND(EVENT_MOTION_DROPPED, motion_dropped, A_MOTION(ARG) ARG(Flag, displaced, ), FORGOTTEN) \
    KIND(EVENT_MOTION_PASSED, motion_passed, A_COUNT(ARG), KEPT) \
    KIND(EVENT_MOTION_FAILED, motion_failed, A_COUNT(ARG), KEPT) \
    KIND(EVENT_URGED, urged, A_MOTION(ARG) ARG(Means, means, ) ARG(Vote, vote, ), FORGOTTEN, \
         .stop = STOP_DIET) \
    KIND(EVENT_SHAMED, shamed, A_MOTION(ARG), KEPT) \
    KIND(EVENT_DIET_DEFIED, diet_defied, A_MOTION(ARG), KEPT, .alarms = ALARMS_PARTIES, \
         .stop = STOP_HOUSES) \
    KIND(EVENT_DIET_OBEYED, diet_obeyed, A_MOTION(ARG), FORGOTTEN)

#define WAR_EVENTS(KIND, ARG, ARGS) \
    KIND(EVENT_ATTACK, attack, ARG(WarAim, aim, ) MONTHS(ARG), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_WAR, war, ARG(WarAim, aim, ) ODDS(ARG), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_LEVY_SHORT, levy_short, , KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_LEVY_REFUSED, levy_refused, , FORGOTTEN) \
    KIND(EVENT_DEFECTION, defection, A_FORCE(ARG), KEPT) \
    KIND(EVENT_BATTLE_JOINED, battle_joined, \
         A_SYSTEM(ARG) A_FORCE(ARG) ARG(BattleId, battle, REQUIRED), \
         FORGOTTEN, .alarms = ALARMS_HOUSE) \
    KIND(EVENT_BATTLE, battle, \
         A_SYSTEM(ARG) ARG(BattleId, battle, REQUIRED) ARG(Flag, pirates_won, ), KEPT) \
    KIND(EVENT_BLOCKADE, blockade, , KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_BOMBARDMENT, bombardment, REGIONS(ARG) DEAD(ARG), KEPT) \
    KIND(EVENT_INVASION, invasion, REGIONS(ARG) DEAD(ARG), KEPT) \
    KIND(EVENT_CONQUEST, conquest, ARG(WarAim, aim, ), KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_ATTACK_REPELLED, attack_repelled, , KEPT, .alarms = ALARMS_PARTIES) \
    KIND(EVENT_REPARATIONS, reparations, CROWNS(ARG), KEPT) \
    KIND(EVENT_SHIPS_LAUNCHED, ships_launched, \
         A_FORCE(ARG) ARG(int32_t, ships, .unit = "ships", RANGE(0, FORCE_SHIP_LIMIT)), FORGOTTEN) \
    KIND(EVENT_FORCE_LOST, force_lost, A_FORCE(ARG), KEPT) \
    KIND(EVENT_STORM, storm, A_SYSTEM(ARG), FORGOTTEN) \
    KIND(EVENT_PIRACY, piracy, A_FORCE(ARG) CROWNS(ARG), FORGOTTEN) \
    KIND(EVENT_HAVEN_FOUND, haven_found, A_SYSTEM(ARG) A_FORCE(ARG), FORGOTTEN) \
    KIND(EVENT_HAVEN_BURNT, haven_burnt, A_SYSTEM(ARG) A_FORCE(ARG) CROWNS(ARG), KEPT) \
    KIND(EVENT_SALVAGE, salvage, A_SYSTEM(ARG) ARG(SalvageId, salvage, REQUIRED), KEPT) \
    KIND(EVENT_HOST_REPELLED, host_repelled, ODDS(ARG), KEPT) \
    KIND(EVENT_HOST_UNCHECKED, host_unchecked, ODDS(ARG), KEPT)

#define EVENT_KINDS(KIND, ARG, ARGS) \
    REALM_EVENTS(KIND, ARG, ARGS) WORLD_EVENTS(KIND, ARG, ARGS) \
    COURT_EVENTS(KIND, ARG, ARGS) WAR_EVENTS(KIND, ARG, ARGS) DIET_EVENTS(KIND, ARG, ARGS)
// clang-format on
DECLARE_KINDS(EventKind, EVENT_KINDS);

/* Who hears of an event. */
#define AUDIENCE_CHOICES(X)                                              \
    X(AUDIENCE_PARTIES, "parties") /* `house` and `other` */             \
    X(AUDIENCE_LIEGES, "lieges")   /* they, and the Houses above them */ \
    X(AUDIENCE_EVERYONE, "everyone")                                     \
    X(AUDIENCE_POSTERITY, "posterity") /* seats that have had their ending */
DECLARE_CHOICES(Audience, AUDIENCE_CHOICES);

/* Sorted by id. `month` is the one that opened with the news. A cause always has a lower id. */
#define EVENT_COMMON_FIELDS(FIELD, FIELDS) \
    FIELD(EventId, id, REQUIRED)           \
    FIELD(int32_t, month, A_MONTH)         \
    FIELD(Audience, audience, )            \
    FIELD(EventId, cause, )                \
    FIELD(HouseId, house, )                \
    FIELD(HouseId, other, )                \
    FIELD(PlanetId, planet, )              \
    FIELD(CharacterId, character, )

#define EVENT_FIELDS(FIELD, FIELDS) \
    EVENT_COMMON_FIELDS(FIELD, FIELDS) FIELD(EventKind, kind, .arguments = event_arguments)

#define EVENT_MEMBER(constant, key, arguments, ...) \
    struct {                                        \
        EventKind kind;                             \
        arguments                                   \
    } key;

/* Its arguments are under its kind's key, as in `event->famine.shortage`. */
typedef struct BY_NAME Event {
    EVENT_COMMON_FIELDS(FIELD_MEMBER, FIELDS_MEMBER)
    union {
        EventKind kind;
        EVENT_KINDS(EVENT_MEMBER, FIELD_MEMBER, FIELDS_MEMBER)
    };
} Event;

#define EVENT_KEY_CONSTANT(constant, key, ...) EVENT_KEY_##key = constant,
enum { FOR_KINDS(EVENT_KINDS, EVENT_KEY_CONSTANT) };

/* Gives an event its kind and arguments: (Event){OF_KIND(famine, .shortage = hunger), .planet =
 * id}. For a kind that has none, `.kind` does as well. */
#define OF_KIND(key, ...) .key = {.kind = (EventKind)EVENT_KEY_##key, __VA_ARGS__}

/* An event that has only those so far. */
#define EVENT(key, ...) ((Event){OF_KIND(key, __VA_ARGS__)})

Fields event_arguments(int32_t kind);
EventTraits event_traits(EventKind kind);

/* The argument of that type in an event of any kind, or none: EVENT_ARGUMENT(event, BattleId). */
#define EVENT_ARGUMENT(event, Type) \
    ((Type){fields_find_value(event_arguments((event)->kind), (event), &field_type_##Type)})
