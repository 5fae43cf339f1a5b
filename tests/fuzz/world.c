/* A libFuzzer target for what lies behind the loader: any world that the invariants admit must be
 * safe to play. An input is a list of edits to a world's rows. With no file to write and read, it
 * tries many more than the loader's target can. */
#include "fuzz/trial.h"
#include "rules/invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    const Save *game = trial_game(trial_choose_game(&input));
    Save save = {library_share(game->library), world_new(game->library)};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        table_assign(&save.world->state.tables[table], &game->world->state.tables[table],
                     table_schema(table)->row_size);
    while (input.size)
        trial_edit_rows(&input, &save.world->state);

    Error error;
    if (world_admit(save.world, &error))
        trial_play(save);
    else
        save_free(&save);
    return 0;
}
