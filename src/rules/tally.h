/* Working out a figure so that it can say why.
 *
 * Each game number has one function, which adds up a Tally. The tick passes no Breakdown; a tooltip
 * passes one, and gets the very terms that made the number.
 */
#pragma once

#include "model/index.h"

#define TERM_CHOICES(X)                        \
    X(TERM_BASE, "base")                       \
    X(TERM_LIMIT, "limit")                     \
    X(TERM_RECORDED, "recorded")               \
    X(TERM_EDICT, "edict")                     \
    X(TERM_DESIGNATION, "designation")         \
    X(TERM_SECONDARY, "secondary")             \
    X(TERM_STRUCTURE, "structure")             \
    X(TERM_VICEROY_TRAIT, "viceroy_trait")     \
    X(TERM_HEAD_TRAIT, "head_trait")           \
    X(TERM_STAR_TRAIT, "star_trait")           \
    X(TERM_MOON_TRAIT, "moon_trait")           \
    X(TERM_GALE, "gale")                       \
    X(TERM_DISCOVERY, "discovery")             \
    X(TERM_TRADITION, "tradition")             \
    X(TERM_PRACTICE, "practice")               \
    X(TERM_COURT_SCHOLARS, "court_scholars")   \
    X(TERM_SCHOLARS, "scholars")               \
    X(TERM_BREADTH, "breadth")                 \
    X(TERM_DEPTH, "depth")                     \
    X(TERM_BORROWED, "borrowed")               \
    X(TERM_LENGTH, "length")                   \
    X(TERM_WORKERS, "workers")                 \
    X(TERM_YIELD, "yield")                     \
    X(TERM_TERRAIN, "terrain")                 \
    X(TERM_BIO_RATING, "bio_rating")           \
    X(TERM_INDUSTRY, "industry")               \
    X(TERM_RICHNESS, "richness")               \
    X(TERM_STRIKES, "strikes")                 \
    X(TERM_BLACKOUTS, "blackouts")             \
    X(TERM_MATERIALS, "materials")             \
    X(TERM_PEOPLE, "people")                   \
    X(TERM_INFRASTRUCTURE, "infrastructure")   \
    X(TERM_FACTORIES, "factories")             \
    X(TERM_HOUSEHOLD_WORKS, "household_works") \
    X(TERM_ORE, "ore")                         \
    X(TERM_ORE_MIX, "ore_mix")                 \
    X(TERM_CAPITAL_FLIGHT, "capital_flight")   \
    X(TERM_VACANCIES, "vacancies")             \
    X(TERM_UNEMPLOYMENT, "unemployment")       \
    X(TERM_ENTRY, "entry")                     \
    X(TERM_CUSTOM, "custom")                   \
    X(TERM_VICEROY_RATE, "viceroy_rate")       \
    X(TERM_INDUSTRIES, "industries")           \
    X(TERM_TECTONICS, "tectonics")             \
    X(TERM_EMBARGO, "embargo")                 \
    X(TERM_LEARNING, "learning")               \
    X(TERM_TROOPS, "troops")                   \
    X(TERM_TAXES, "taxes")                     \
    X(TERM_DISREPAIR, "disrepair")             \
    X(TERM_ARREARS, "arrears")                 \
    X(TERM_NEWCOMERS, "newcomers")             \
    X(TERM_HOSTILITY, "hostility")             \
    X(TERM_ISOLATION, "isolation")             \
    X(TERM_PROSPECTS, "prospects")             \
    X(TERM_PROVINCIAL_CAPITAL, "seat")         \
    X(TERM_VICEROY_WITS, "viceroy_wits")       \
    X(TERM_VICEROY_POWER, "viceroy_power")     \
    X(TERM_VICEROY_LOYALTY, "viceroy_loyalty") \
    X(TERM_SIZE, "size")                       \
    X(TERM_CLERKS, "clerks")                   \
    X(TERM_CAPITAL, "capital")                 \
    X(TERM_VICEROY_SKILL, "viceroy_skill")     \
    X(TERM_VICEROY_CHARM, "viceroy_charm")     \
    X(TERM_HUNGER, "hunger")                   \
    X(TERM_CROWDING, "crowding")               \
    X(TERM_ROOM, "room")                       \
    X(TERM_OPEN_LAND, "open_land")             \
    X(TERM_WAGES, "wages")                     \
    X(TERM_CLIMATE, "climate")                 \
    X(TERM_REMOTENESS, "remoteness")           \
    X(TERM_PRESENCE, "presence")               \
    X(TERM_NEGLECT, "neglect")                 \
    X(TERM_GOODWILL, "goodwill")               \
    X(TERM_DISAFFECTION, "disaffection")       \
    X(TERM_UNREST, "unrest")                   \
    X(TERM_BIRTHS, "births")                   \
    X(TERM_DEATHS, "deaths")                   \
    X(TERM_HOUSEHOLD, "household")             \
    X(TERM_CROWN, "crown")                     \
    X(TERM_HOLDINGS, "holdings")               \
    X(TERM_PRESTIGE, "prestige")               \
    X(TERM_POPULARITY, "popularity")           \
    X(TERM_OFFICES, "offices")                 \
    X(TERM_UNCOUNTED, "uncounted")             \
    X(TERM_RESTLESSNESS, "restlessness")       \
    X(TERM_RIVALRY, "rivalry")                 \
    X(TERM_LIEGE_CHARM, "liege_charm")         \
    X(TERM_DEED, "deed")                       \
    X(TERM_TREASURY, "treasury")               \
    X(TERM_HOUSE, "house")                     \
    X(TERM_OWN_POWER, "own_power")             \
    X(TERM_OWN_FORCES, "own_forces")           \
    X(TERM_VASSAL_POWER, "vassal_power")       \
    X(TERM_DISLOYALTY, "disloyalty")           \
    X(TERM_MILITIA, "militia")                 \
    X(TERM_WORLD_VOTES, "world_votes")         \
    X(TERM_CHARACTER, "character")             \
    X(TERM_TRAIT, "trait")                     \
    X(TERM_FEAR, "fear")                       \
    X(TERM_MARRIAGE, "marriage")               \
    X(TERM_ALLIANCE, "alliance")               \
    X(TERM_LEADER, "leader")                   \
    X(TERM_OATH_TRIBUTE, "oath_tribute")       \
    X(TERM_OATH_LEVY, "oath_levy")             \
    X(TERM_PROTECTION, "protection")           \
    X(TERM_BACKED, "backed")                   \
    X(TERM_KINSHIP, "kinship")                 \
    X(TERM_HOUSE_FEELING, "house_feeling")     \
    X(TERM_OFFICE, "office")                   \
    X(TERM_PRISON, "prison")                   \
    X(TERM_AGE, "age")                         \
    X(TERM_ILLNESS, "illness")                 \
    X(TERM_REGARD, "regard")                   \
    X(TERM_CAUTION, "caution")                 \
    X(TERM_GIVEN, "given")                     \
    X(TERM_TAKEN, "taken")                     \
    X(TERM_ALLY, "ally")                       \
    X(TERM_REBEL, "rebel")                     \
    X(TERM_LEVIES, "levies")                   \
    X(TERM_TURNCOATS, "turncoats")             \
    X(TERM_FORCES, "forces")                   \
    X(TERM_BATTERIES, "batteries")             \
    X(TERM_FORTIFICATIONS, "fortifications")   \
    X(TERM_RUINS, "ruins")                     \
    X(TERM_BETRAYAL, "betrayal")               \
    X(TERM_BIDS, "bids")                       \
    X(TERM_MONOPOLIES, "monopolies")           \
    X(TERM_STORM, "storm")                     \
    X(TERM_BLOCKADE, "blockade")               \
    X(TERM_TRADE_RIGHTS, "trade_rights")       \
    X(TERM_CHOKEPOINT, "chokepoint")           \
    X(TERM_CITIES, "cities")                   \
    X(TERM_FIND, "find")                       \
    X(TERM_CHARTER, "charter")                 \
    X(TERM_MONOPOLY, "monopoly")               \
    X(TERM_CHARTERS, "charters")               \
    X(TERM_TRADE_TERMS, "trade_terms")         \
    X(TERM_LEVERAGE, "leverage")               \
    X(TERM_SUPPLY, "supply")                   \
    X(TERM_STORES, "stores")                   \
    X(TERM_DEARTH, "dearth")                   \
    X(TERM_YARDS, "yards")                     \
    X(TERM_SHARED_YARDS, "shared_yards")       \
    X(TERM_WANT_OF, "want_of")                 \
    X(TERM_SEAMS, "seams")                     \
    X(TERM_LODE, "lode")                       \
    X(TERM_SETTLERS, "settlers")               \
    X(TERM_DANGER, "danger")                   \
    X(TERM_PLEDGED, "pledged")                 \
    X(TERM_PLEDGED_AWAY, "pledged_away")       \
    X(TERM_LURED, "lured")                     \
    X(TERM_WON_OVER, "won_over")               \
    X(TERM_SPOKEN_FOR, "spoken_for")           \
    X(TERM_UNSPOKEN_FOR, "unspoken_for")       \
    X(TERM_AT_WAR, "at_war")                   \
    X(TERM_LOYALTY, "loyalty")                 \
    X(TERM_STANDING_LEAD, "standing_lead")     \
    X(TERM_SUPPORT_LEAD, "support_lead")       \
    X(TERM_DREAD_LEAD, "dread_lead")           \
    X(TERM_RECORD_LEAD, "record_lead")         \
    X(TERM_MOMENTUM, "momentum")               \
    X(TERM_CLUTTER, "clutter")                 \
    X(TERM_MERIT, "merit")                     \
    X(TERM_STANDING_OF, "standing")            \
    X(TERM_OUTLAW, "outlaw")                   \
    X(TERM_LAW, "law")                         \
    X(TERM_STAKE, "stake")                     \
    X(TERM_SUBJECT, "subject")                 \
    X(TERM_MOTION_KIND, "motion_kind")         \
    X(TERM_REGARD_FOR, "regard_for")           \
    X(TERM_OVERMIGHTY, "overmighty")           \
    X(TERM_OWN_CLAIMS, "own_claims")           \
    X(TERM_CLAIMED, "claimed")                 \
    X(TERM_INERTIA, "inertia")                 \
    X(TERM_CONTENDER, "contender")             \
    X(TERM_MOVER, "mover")                     \
    X(TERM_FOLLOWS, "follows")                 \
    X(TERM_PERSUADED, "persuaded")             \
    X(TERM_OBLIGED, "obliged")                 \
    X(TERM_LEANED_ON, "leaned_on")             \
    X(TERM_THREATENED, "threatened")           \
    X(TERM_HOUSE_FEUD, "house_feud")           \
    X(TERM_UNHEARD, "unheard")                 \
    X(TERM_HATRED, "hatred")                   \
    X(TERM_COWED, "cowed")                     \
    X(TERM_EXTORTED, "extorted")               \
    X(TERM_REPUTATION, "reputation")           \
    X(TERM_DOUBT, "doubt")                     \
    X(TERM_OWN_WORD, "own_word")               \
    X(TERM_THREAT, "threat")                   \
    X(TERM_PETITION, "petition")               \
    X(TERM_FOLLOWING, "following")             \
    X(TERM_ENTITLEMENT, "entitlement")         \
    X(TERM_FEUD, "feud")                       \
    X(TERM_FRICTION, "friction")
DECLARE_CHOICES(TermKind, TERM_CHOICES);

/* `subject` is the id, definition or enumeration member that the kind is about, and `detail` a
 * figure that its label may quote. */
typedef struct Term {
    TermKind kind;
    int32_t subject;
    Fixed detail;
    Operation operation;
    Fixed amount;
} Term;

/* Terms that, applied in order to zero, give the figure. Start it zeroed; ARRAY_FREE it. */
typedef ARRAY(Term) Breakdown;

typedef struct Tally {
    Fixed value;
    Breakdown *why; /* may be NULL */
} Tally;

/* Leaves out a term that changes nothing, unless it is the first. */
void breakdown_record(Breakdown *why, Term term, Fixed before, Fixed after);

static inline void tally_apply(Tally *tally, Term term)
{
    Fixed before = tally->value;
    switch (term.operation) {
    case OPERATION_ADD:
        tally->value = fixed_add(before, term.amount);
        break;
    case OPERATION_SCALE:
        tally->value = fixed_mul(before, term.amount);
        break;
    case OPERATION_MIN:
        tally->value = fixed_min(before, term.amount);
        break;
    case OPERATION_MAX:
        tally->value = fixed_max(before, term.amount);
        break;
    }
    if (tally->why)
        breakdown_record(tally->why, term, before, tally->value);
}

static inline void tally_add(Tally *tally, TermKind kind, Fixed amount)
{
    tally_apply(tally, (Term){kind, .amount = amount});
}

/* Adds a term whose label quotes a figure. */
static inline void tally_add_for(Tally *tally, TermKind kind, Fixed detail, Fixed amount)
{
    tally_apply(tally, (Term){kind, .detail = detail, .amount = amount});
}

/* Holds a share to a ceiling, which its term quotes. A ceiling of the whole is none. */
static inline void tally_cap(Tally *tally, TermKind kind, Fixed ceiling)
{
    if (ceiling < FIXED_ONE)
        tally_add_for(tally, kind, ceiling, MIN(ceiling - tally->value, 0));
}

static inline void tally_scale(Tally *tally, TermKind kind, Fixed factor)
{
    tally_apply(tally, (Term){kind, .operation = OPERATION_SCALE, .amount = factor});
}

static inline Tally tally_begin(Breakdown *why, TermKind kind, Fixed amount)
{
    Tally tally = {.why = why};
    tally_add(&tally, kind, amount);
    return tally;
}

/* The figure, held within limits so that no stack of penalties flips its sign. */
static inline Fixed tally_end(Tally *tally, Fixed low, Fixed high)
{
    tally_apply(tally, (Term){TERM_LIMIT, .operation = OPERATION_MAX, .amount = low});
    tally_apply(tally, (Term){TERM_LIMIT, .operation = OPERATION_MIN, .amount = high});
    return tally->value;
}

/* The most that any monthly amount can be. */
#define AMOUNT_LIMIT FIXED(1000000)

/* The effects of a settled planet's edicts, designations, structures, viceroy, moons and star, of
 * its holder's practices, and of any Gale. The lasting ones are all but those of edicts and Gales.
 */
void tally_effects(Tally *tally, const State *state, PlanetId id, Stat stat);
void tally_lasting_effects(Tally *tally, const State *state, PlanetId id, Stat stat);

/* A share that is only a base and its effects. */
Fixed planet_share(const State *state, PlanetId id, Fixed base, Stat stat, Breakdown *why);

/* What an effect comes to in a secondary designation: half as much. */
Effect effect_halved(Effect effect);

/* The effects of a House's Head and practices, and of any Gale. */
void tally_house_effects(Tally *tally, const State *state, HouseId house, Stat stat);

void tally_character_effects(Tally *tally, const State *state, CharacterId id, Stat stat);
