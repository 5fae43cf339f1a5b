/* A game as somebody knows it, read through accessors. The rules take a State, so one formula
 * serves both the true World and any House's Snapshot. */
#pragma once

#include "content/library.h"
#include "model/table.h"

typedef struct Index Index;

/* The rows of one register that a House knows better than the public does. */
typedef struct Overlay {
    ARRAY(int32_t) slots; /* by id: a position in `copies` from 1, or 0 for the public row */
    ARRAY(int32_t) ids;   /* those that have a slot */
    Table copies;
} Overlay;

typedef struct State {
    Table tables[TABLE_COUNT];
    const Overlay *overlays; /* by table; NULL where the tables are all there is */
    const Index *index;
    const Library *library;
    const Content *content;         /* as the mods leave it; rules use content_for() */
    const Content *const *rulesets; /* by House, from 0 */
} State;

/* A row of a register. The pointer lasts until the table gains a row. */
static inline const void *state_row(const State *state, TableId table, size_t row_size, int32_t n)
{
    assert(n >= 1 && n <= state->tables[table].count);
    const Overlay *overlay = state->overlays ? &state->overlays[table] : NULL;
    if (overlay && overlay->ids.count && overlay->slots.items[n])
        return table_row(&overlay->copies, row_size, overlay->slots.items[n] - 1);
    return table_row(&state->tables[table], row_size, n - 1);
}

/* planet_get(state, id), house_get(state, id) and so on. */
#define REGISTER_GETTER(Row, name, NAME, part, Id)                 \
    static inline const Row *name##_get(const State *state, Id id) \
    {                                                              \
        return state_row(state, TABLE_##NAME, sizeof(Row), id.n);  \
    }
REGISTERS(REGISTER_GETTER)

/* PopSpan, with pop_between(state, low, high) for the rows with such keys and pop_all(state); and
 * likewise for each list. */
#define LIST_GETTERS(Row, name, NAME, part, sight)                                        \
    typedef SPAN(Row) Row##Span;                                                          \
    static inline Row##Span name##_between(const State *state, int32_t low, int32_t high) \
    {                                                                                     \
        const Table *table = &state->tables[TABLE_##NAME];                                \
        Slice slice = table_between(table, sizeof(Row), low, high);                       \
        return (Row##Span){slice.count ? (const Row *)table->rows + slice.start : NULL,   \
                           slice.count};                                                  \
    }                                                                                     \
    static inline Row##Span name##_all(const State *state)                                \
    {                                                                                     \
        const Table *table = &state->tables[TABLE_##NAME];                                \
        return (Row##Span){table->rows, table->count};                                    \
    }
LISTS(LIST_GETTERS)

static inline int state_count(const State *state, TableId table)
{
    return state->tables[table].count;
}

static inline IdRange state_ids(const State *state, TableId table)
{
    return (IdRange){1, state_count(state, table)};
}

static inline const Game *state_game(const State *state)
{
    return game_get(state, (GameId){1});
}

/* Of a planet that is or has been settled. */
static inline const Colony *colony_at(const State *state, PlanetId planet)
{
    return colony_get(state, planet_get(state, planet)->colony);
}

/* The content as a House has it; as the mods leave it, for none. */
static inline const Content *content_for(const State *state, HouseId house)
{
    return house.n ? state->rulesets[house.n - 1] : state->content;
}

/* A planet follows its holder's ruleset. */
static inline const Content *content_at(const State *state, PlanetId planet)
{
    return content_for(state, planet_get(state, planet)->holder);
}

/* A character follows that of their own House. */
static inline const Content *content_of_character(const State *state, CharacterId id)
{
    return content_for(state, character_get(state, id)->house);
}

IdRange system_planets(const State *state, SystemId system);
LaneSpan system_lanes(const State *state, SystemId system);
IdRange planet_regions(const State *state, PlanetId planet);
DistrictSpan planet_districts(const State *state, PlanetId planet);
PopSpan planet_pops(const State *state, PlanetId planet);

ConvoySpan planet_convoys_due(const State *state, PlanetId planet);

/* The province of a settled world; NULL if its capital is beyond the viewer's domain. */
const Province *planet_province(const State *state, PlanetId planet);

/* The edicts that a planet's government carries out: its own, and those on worlds outside. */
EdictSpan planet_edicts(const State *state, PlanetId planet);

OrderSpan house_intents(const State *state, HouseId house);
DeedSpan house_deeds(const State *state, HouseId house);
FindingSpan house_findings(const State *state, HouseId house);
SurveySpan house_surveys(const State *state, HouseId house);

/* NULL unless the House defies what that motion decided. */
const Defiance *house_defiance(const State *state, HouseId house, MotionId motion);

/* NULL for none, and for an event that is hidden or forgotten. */
const Event *event_find(const State *state, EventId id);

/* The seats that are not away. It changes only as a month ends. */
int state_players(const State *state);

/* The one of those whose turn it is, from 1. The first to move rotates monthly. */
int state_seat_to_move(const State *state);

/* The same, from a bit for each seat that is at the table, and how many have moved this month. */
int seat_to_move(unsigned present, int month, int turn);

HouseId state_seat_house(const State *state, int seat);

/* Signposts the lists that the rules search. */
void state_signpost(State *state);

/* Covers every described field, and nothing else. */
uint64_t state_hash(const State *state);
