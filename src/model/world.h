/* The true state of a game. Only the simulation and the loader change one. */
#pragma once

#include "model/index.h"
#include "model/recipe.h"

/* The shortest way along the lanes to one system. Its last stop is that system. */
typedef struct ConvoyWay {
    SystemId end;
    SystemIds stops;
} ConvoyWay;

/* The ways that convoys have had need of. Lanes never change, so each is plotted only once. */
typedef struct ConvoyWays {
    ARRAY(ConvoyWay) *from; /* by system; NULL until the first is plotted */
    Arena arena;
} ConvoyWays;

typedef struct World {
    State state;
    Index index;
    HouseRulesets rulesets;
    ConvoyWays ways;
    int threads;      /* that a phase of the month may use */
    HouseId imaginer; /* in a forecast, whose it is; none in a real game */
} World;

/* A world with no rows. It borrows the library. */
World *world_new(const Library *library);
World *world_copy(const World *world);
void world_free(World *world);

/* Call after changing a holder, viceroy, master, liege, team, commander or life, after adding a row
 * that has one, and when a project or a Force ends. */
void world_reindex(World *world);

/* Brings every House's ruleset up to date. In play, only the end of a month does. */
void world_renew_rulesets(World *world);

/* Gives a ruleset to each House that has been added since the last; world_reindex() does too. */
void world_open_rulesets(World *world);

/* planet_edit(world, id) and planet_add(world, row), and so on for each register. */
#define REGISTER_EDITORS(Row, name, NAME, part, Id)                      \
    static inline Row *name##_edit(World *world, Id id)                  \
    {                                                                    \
        return (Row *)name##_get(&world->state, id);                     \
    }                                                                    \
    static inline Id name##_add(World *world, Row row)                   \
    {                                                                    \
        Table *table = &world->state.tables[TABLE_##NAME];               \
        *(Row *)table_insert(table, sizeof(Row), table->count, 1) = row; \
        return (Id){table->count};                                       \
    }
REGISTERS(REGISTER_EDITORS)

/* Adds a row after all those whose key is not above its own. */
void *world_insert(World *world, TableId list, const void *row);

/* Removes, in one pass, the rows of a list for which `keep` is false. */
void world_filter(World *world, TableId list, bool (*keep)(const void *row, const void *context),
                  const void *context);

/* pop_add(world, row), and pop_edit(world, row) or pop_remove(world, row) for a row found through
 * an accessor; and so on for each list. */
#define LIST_EDITORS(Row, name, NAME, part, sight)                                     \
    static inline Row *name##_edit(World *world, const Row *row)                       \
    {                                                                                  \
        Row *rows = world->state.tables[TABLE_##NAME].rows;                            \
        assert(row >= rows && row < rows + world->state.tables[TABLE_##NAME].count);   \
        return rows + (row - rows);                                                    \
    }                                                                                  \
    static inline Row *name##_add(World *world, Row row)                               \
    {                                                                                  \
        return world_insert(world, TABLE_##NAME, &row);                                \
    }                                                                                  \
    static inline void name##_remove(World *world, const Row *row)                     \
    {                                                                                  \
        Table *table = &world->state.tables[TABLE_##NAME];                             \
        table_remove(table, sizeof(Row),                                               \
                     (Slice){(int)(name##_edit(world, row) - (Row *)table->rows), 1}); \
    }
LISTS(LIST_EDITORS)

static inline Colony *world_colony(World *world, PlanetId planet)
{
    return colony_edit(world, planet_get(&world->state, planet)->colony);
}

/* The settled worlds on which time passes. In a forecast, those beyond its House's domain stand
 * still. */
static inline PlanetIds world_living(const World *world)
{
    return world->imaginer.n ? house_domain(&world->state, world->imaginer)
                             : state_settled(&world->state);
}

static inline bool planet_stands_still(const World *world, PlanetId planet)
{
    return world->imaginer.n && !house_commands(&world->state, world->imaginer,
                                                planet_get(&world->state, planet)->holder);
}

static inline Game *world_game(World *world)
{
    return game_edit(world, (GameId){1});
}
