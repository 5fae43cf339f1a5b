/* A libFuzzer target for the decoder of snapshots. An input is a list of edits to a sound one: to
 * its rows before it is encoded, or to its bytes beneath the compression. What is decoded is told.
 */
#include "fuzz/trial.h"
#include "save/packing.h"
#include "save/snapshot_codec.h"
#include "support/games.h"

#include <zstd.h>

static Bytes original_of(int which)
{
    static Bytes originals[TRIAL_GAME_COUNT];
    static Arena arena;
    if (!originals[which].size) {
        const World *world = trial_game(which)->world;
        Lookout lookout = {0};
        originals[which] =
            snapshot_encode(&arena, lookout_take(&lookout, world, turn_house(world)));
        lookout_free(&lookout);
    }
    return originals[which];
}

static Bytes edit_rows(Arena *arena, Input *input, Bytes packed, const Library *library)
{
    DecodedSnapshot decoded = {0};
    Error error;
    assert_done(snapshot_decode(&decoded, packed, library, &error), error);
    while (input->size)
        trial_edit_rows(input, &decoded.layer.state);
    decoded.snapshot.state = decoded.layer.state;
    packed = snapshot_encode(arena, &decoded.snapshot);
    decoded_snapshot_free(&decoded);
    return packed;
}

static Bytes edit_bytes(Arena *arena, Input *input, Bytes packed)
{
    size_t room = SIZE_MAX;
    Bytes plain;
    assert_true(packed_expand(arena, packed, &room, &plain));
    while (input->size) {
        size_t at = input_take(input, 3) % plain.size;
        if (input_take(input, 1) % 16)
            ((char *)plain.data)[at] = (char)input_take(input, 1);
        else
            plain.size = at + 1;
    }
    size_t bound = ZSTD_compressBound(plain.size);
    char *bytes = ARENA_NEW(arena, char, bound);
    return (Bytes){bytes, ZSTD_compress(bytes, bound, plain.data, plain.size, 1)};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    int which = trial_choose_game(&input);
    const Library *library = trial_game(which)->library;
    bool is_by_row = input_take(&input, 1) % 2, is_pristine = !input.size;
    Arena arena = {0};
    Bytes packed = is_by_row ? edit_rows(&arena, &input, original_of(which), library)
                             : edit_bytes(&arena, &input, original_of(which));
    DecodedSnapshot decoded = {0};
    Error error;
    if (snapshot_decode(&decoded, packed, library, &error))
        trial_tell(&decoded.snapshot);
    else
        assert_false(is_pristine);
    decoded_snapshot_free(&decoded);
    arena_free(&arena);
    return 0;
}
