/* The tables of a game, and the ids of their rows. */
#pragma once

#include "content/content.h"

/* How a table changes. */
typedef enum Part {
    PART_FIXED,   /* the charted cosmos: set at the founding */
    PART_LIVE,    /* what the tick changes */
    PART_HISTORY, /* appended to, and thinned with age */
} Part;

/* X(Row, name, CONSTANT, part, Id). A register's rows are never removed, and an id is a row's
 * position from 1. Bodies and planets share their ids, as do systems and seas. */
#define REGISTERS(X)                                                            \
    X(Game, game, GAME, PART_LIVE, GameId)                                      \
    X(Constellation, constellation, CONSTELLATION, PART_FIXED, ConstellationId) \
    X(System, system, SYSTEM, PART_FIXED, SystemId)                             \
    X(Body, body, BODY, PART_FIXED, PlanetId)                                   \
    X(Planet, planet, PLANET, PART_LIVE, PlanetId)                              \
    X(Colony, colony, COLONY, PART_LIVE, ColonyId)                              \
    X(Region, region, REGION, PART_FIXED, RegionId)                             \
    X(House, house, HOUSE, PART_LIVE, HouseId)                                  \
    X(Character, character, CHARACTER, PART_LIVE, CharacterId)                  \
    X(Project, project, PROJECT, PART_LIVE, ProjectId)                          \
    X(Sea, sea, SEA, PART_LIVE, SystemId)                                       \
    X(Force, force, FORCE, PART_LIVE, ForceId)                                  \
    X(Battle, battle, BATTLE, PART_LIVE, BattleId)                              \
    X(Motion, motion, MOTION, PART_LIVE, MotionId)

/* X(Row, name, CONSTANT, part, sight). A list's rows come and go, and stay sorted by their first
 * field, a 32-bit key. `sight` is who may know that a row exists. */
#define LISTS(X)                                               \
    X(Lane, lane, LANE, PART_FIXED, SIGHT_PUBLIC)              \
    X(District, district, DISTRICT, PART_LIVE, SIGHT_PUBLIC)   \
    X(Pop, pop, POP, PART_LIVE, SIGHT_LIEGE)                   \
    X(Edict, edict, EDICT, PART_LIVE, SIGHT_LIEGE)             \
    X(Province, province, PROVINCE, PART_LIVE, SIGHT_LIEGE)    \
    X(Convoy, convoy, CONVOY, PART_LIVE, SIGHT_LIEGE)          \
    X(Market, market, MARKET, PART_LIVE, SIGHT_PUBLIC)         \
    X(Charter, charter, CHARTER, PART_LIVE, SIGHT_PUBLIC)      \
    X(Deed, deed, DEED, PART_LIVE, SIGHT_PUBLIC)               \
    X(Pact, pact, PACT, PART_LIVE, SIGHT_PUBLIC)               \
    X(Finding, finding, FINDING, PART_LIVE, SIGHT_PUBLIC)      \
    X(Promise, promise, PROMISE, PART_LIVE, SIGHT_PUBLIC)      \
    X(Strife, strife, STRIFE, PART_LIVE, SIGHT_PUBLIC)         \
    X(Claim, claim, CLAIM, PART_LIVE, SIGHT_PUBLIC)            \
    X(Sway, sway, SWAY, PART_LIVE, SIGHT_PUBLIC)               \
    X(Ballot, ballot, BALLOT, PART_LIVE, SIGHT_PUBLIC)         \
    X(Statute, statute, STATUTE, PART_LIVE, SIGHT_PUBLIC)      \
    X(Defiance, defiance, DEFIANCE, PART_LIVE, SIGHT_PUBLIC)   \
    X(Casting, casting, CASTING, PART_LIVE, SIGHT_PUBLIC)      \
    X(Blueprint, blueprint, BLUEPRINT, PART_LIVE, SIGHT_OWNER) \
    X(Offer, offer, OFFER, PART_LIVE, SIGHT_OWNER)             \
    X(Writ, writ, WRIT, PART_LIVE, SIGHT_OWNER)                \
    X(Agenda, agenda, AGENDA, PART_LIVE, SIGHT_OWNER)          \
    X(Secret, secret, SECRET, PART_LIVE, SIGHT_OWNER)          \
    X(Evidence, evidence, EVIDENCE, PART_LIVE, SIGHT_OWNER)    \
    X(Suspicion, suspicion, SUSPICION, PART_LIVE, SIGHT_OWNER) \
    X(Dossier, dossier, DOSSIER, PART_LIVE, SIGHT_OWNER)       \
    X(Matter, matter, MATTER, PART_LIVE, SIGHT_OWNER)          \
    X(Aim, aim, AIM, PART_LIVE, SIGHT_OWNER)                   \
    X(Survey, survey, SURVEY, PART_LIVE, SIGHT_OWNER)          \
    X(Order, intent, INTENT, PART_LIVE, SIGHT_OWNER)           \
    X(Event, event, EVENT, PART_HISTORY, SIGHT_OWNER)          \
    X(Bout, bout, BOUT, PART_HISTORY, SIGHT_PUBLIC)            \
    X(Census, census, CENSUS, PART_HISTORY, SIGHT_LIEGE)       \
    X(Standing, standing, STANDING, PART_HISTORY, SIGHT_ATMOSPHERE)

#define TABLE_CONSTANT(Row, name, NAME, ...) TABLE_##NAME,
typedef enum TableId { REGISTERS(TABLE_CONSTANT) LISTS(TABLE_CONSTANT) TABLE_COUNT } TableId;

/* Zero is none, and no id is ever reused. */
#define ID_TYPES(X)                         \
    X(GameId, TABLE_GAME)                   \
    X(ConstellationId, TABLE_CONSTELLATION) \
    X(SystemId, TABLE_SYSTEM)               \
    X(PlanetId, TABLE_PLANET)               \
    X(ColonyId, TABLE_COLONY)               \
    X(RegionId, TABLE_REGION)               \
    X(HouseId, TABLE_HOUSE)                 \
    X(CharacterId, TABLE_CHARACTER)         \
    X(ProjectId, TABLE_PROJECT)             \
    X(ForceId, TABLE_FORCE)                 \
    X(BattleId, TABLE_BATTLE)               \
    X(MotionId, TABLE_MOTION)               \
    X(EventId, TABLE_EVENT)

#define DECLARE_ID(Id, table) \
    typedef struct Id {       \
        int32_t n;            \
    } Id;                     \
    extern const FieldType field_type_##Id;
ID_TYPES(DECLARE_ID)

/* Whether two ids of one type are the same. Ids of different types do not compile. */
#define SAME(a, b) ((void)sizeof(1 ? (a) : (b)), (a).n == (b).n)

/* Consecutive ids. */
typedef struct IdRange {
    int32_t first, count;
} IdRange;

#define EACH_ID(Id, id, range)                                                              \
    for (IdRange id##_left = (range), *id##_once = &id##_left; id##_once; id##_once = NULL) \
        for (Id id = {id##_left.first}; id##_left.count-- > 0; id.n++)

/* Who may see a field. Each level sees all that those before it do. */
typedef enum Sight {
    SIGHT_PUBLIC,
    SIGHT_ATMOSPHERE, /* after an atmospheric scan */
    SIGHT_GEOLOGY,    /* after a geologic scan; everyone has this of a world ever settled */
    SIGHT_LIEGE,      /* the House concerned, those above it, and agents on its worlds */
    SIGHT_OWNER,      /* only the House concerned */
    SIGHT_SECRET,     /* nobody */
} Sight;

#define DECLARE_ROW(Row, LIST) DECLARE_RECORD(Row, LIST)

/* Attributes that many fields share. */
#define RANGE(low, high) .min = (low), .max = (high)
#define A_SHARE .unit = "%", RANGE(0, FIXED_ONE)
#define A_SIGNED_SHARE .unit = "%", RANGE(-FIXED_ONE, FIXED_ONE)
#define AN_AMOUNT RANGE(0, FIXED(1000000000))
#define A_SIGNED_AMOUNT RANGE(-FIXED(1000000000), FIXED(1000000000))
#define A_HEAD_COUNT .unit = "people", RANGE(0, PEOPLE_LIMIT)
#define SOME_SEATS RANGE(0, 1000000)
#define A_MONTH .unit = "month", RANGE(-MONTH_LIMIT, INT64_C(2) * MONTH_LIMIT)

#define PEOPLE_LIMIT INT64_C(10000000000000)
enum { MONTH_LIMIT = 120000 };
