/* A libFuzzer target for what lies behind the loader: any world that the invariants admit must be
 * safe to play. An input is a list of edits to a world's rows. With no file to write and read, it
 * tries many more than the loader's target can. */
#include "fuzz/trial.h"
#include "rules/invariants.h"

#include <string.h>

/* Within the field's own limits, so that only the relations between rows can refuse it. */
static int64_t take_value(Input *input, const State *state, const Field *field)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_CHOICE)
        return (int64_t)(input_take(input, 1) % (uint64_t)type->choices->count);
    if (type->kind == FIELD_DEFINITION)
        return (int64_t)input_take(input, 1) % (content_count(state->content, type->target) + 1);
    if (type->kind == FIELD_ID)
        return (int64_t)input_take(input, 2) % (state_count(state, type->target) + 1);
    if (field->min || field->max)
        return input_take_number(input, field->min, field->max);
    int64_t widest = field_size(field) == sizeof(int64_t) ? INT64_MAX : INT32_MAX;
    return input_take_number(input, -widest, widest);
}

static void take_values(Input *input, World *world, TableId id, Slice rows)
{
    const Schema *schema = table_schema(id);
    const Field *field = &schema->fields.items[input_take(input, 1) % schema->fields.count];
    int index = (int)(input_take(input, 1) % field_count(field));
    if (field->type->kind == FIELD_NAME)
        return;
    int64_t value = take_value(input, &world->state, field);
    for (int i = 0; i < rows.count; i++)
        field_set(field, table_row(&world->state.tables[id], schema->row_size, rows.start + i),
                  index, value);
}

static void take_edit(Input *input, World *world)
{
    TableId id = (TableId)(input_take(input, 1) % TABLE_COUNT);
    Table *table = &world->state.tables[id];
    size_t size = table_schema(id)->row_size;
    uint64_t kind = input_take(input, 1) % 8;
    if (!table->count) {
        memset(table_insert(table, size, 0, 1), 0, size);
        return;
    }
    int position = (int)(input_take(input, 2) % table->count);
    if (kind == 0) {
        table_remove(table, size,
                     (Slice){table_schema(id)->is_list ? position : table->count - 1, 1});
    } else if (kind == 1) {
        void *twin =
            table_insert(table, size, table_schema(id)->is_list ? position + 1 : table->count, 1);
        memcpy(twin, table_row(table, size, position), size);
    } else {
        take_values(input, world, id, kind == 2 ? (Slice){0, table->count} : (Slice){position, 1});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    const Save *game = trial_game(trial_choose_game(&input));
    Save save = {library_share(game->library), world_new(game->library)};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        table_assign(&save.world->state.tables[table], &game->world->state.tables[table],
                     table_schema(table)->row_size);
    while (input.size)
        take_edit(&input, save.world);

    Error error;
    if (world_admit(save.world, &error))
        trial_play(save);
    else
        save_free(&save);
    return 0;
}
