#include "model/world.h"

#include "base/memory.h"

#include <string.h>

World *world_new(const Library *library)
{
    World *world = NEW(World, 1);
    world->state.library = library;
    world->state.content = library_content(library);
    world->state.index = &world->index;
    return world;
}

World *world_copy(const World *world)
{
    World *copy = world_new(world->state.library);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        table_assign(&copy->state.tables[table], &world->state.tables[table],
                     table_schema(table)->row_size);
    copy->imaginer = world->imaginer;
    house_rulesets_assign(&copy->rulesets, &world->rulesets);
    world_reindex(copy);
    return copy;
}

void world_free(World *world)
{
    if (!world)
        return;
    for (int n = state_count(&world->state, TABLE_SYSTEM); world->ways.from && n; n--)
        ARRAY_FREE(&world->ways.from[n]);
    free(world->ways.from);
    arena_free(&world->ways.arena);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        table_free(&world->state.tables[table]);
    index_free(&world->index);
    house_rulesets_free(&world->rulesets);
    free(world);
}

void world_reindex(World *world)
{
    index_build(&world->index, &world->state);
    world_open_rulesets(world);
}

void world_renew_rulesets(World *world)
{
    house_rulesets_renew(&world->rulesets, &world->state, (HouseId){1});
    world->state.rulesets = world->rulesets.items;
}

void world_open_rulesets(World *world)
{
    house_rulesets_renew(&world->rulesets, &world->state, (HouseId){world->rulesets.count + 1});
    world->state.rulesets = world->rulesets.items;
}

void *world_insert(World *world, TableId list, const void *row)
{
    Table *table = &world->state.tables[list];
    size_t size = table_schema(list)->row_size;
    int32_t key = *(const int32_t *)row;
    bool is_last =
        !table->count || *(const int32_t *)table_row(table, size, table->count - 1) <= key;
    Slice same = is_last ? (Slice){table->count} : table_between(table, size, key, key);
    return memcpy(table_insert(table, size, same.start + same.count, 1), row, size);
}

void world_filter(World *world, TableId list, bool (*keep)(const void *row, const void *context),
                  const void *context)
{
    Table *table = &world->state.tables[list];
    size_t size = table_schema(list)->row_size;
    int kept = 0;
    for (int i = 0; i < table->count; i++)
        if (keep(table_row(table, size, i), context))
            memmove(table_row(table, size, kept++), table_row(table, size, i), size);
    table->count = kept;
    if (table->signposts.starts.count)
        table_signpost(table, size);
}
