/* What the fuzz targets of the game share: games to start from, and play that tries one out. */
#pragma once

#include "model/snapshot.h"
#include "save/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* What is left of an input. Past its end it gives zeros. */
typedef struct Input {
    const uint8_t *data;
    size_t size;
} Input;

/* A number of so many bytes. */
uint64_t input_take(Input *input, int bytes);

/* Up to 255 bytes, after their count. */
Bytes input_take_bytes(Input *input);

/* A number that is often small or at an edge of the range. */
int64_t input_take_number(Input *input, int64_t least, int64_t most);

/* Adds, removes or changes some rows. */
void trial_edit_rows(Input *input, State *state);

/* Mostly the hand-built realm, which is quick, and at times a generated game with more in it. Each
 * is made once, and lasts for ever. */
enum { TRIAL_GAME_COUNT = 2 };
int trial_choose_game(Input *input);
const Save *trial_game(int which);

/* Puts its events, alerts and orders into words. */
void trial_tell(const Snapshot *snapshot);

/* Tells of an admitted game, plays two months of it, and replays its journal. Takes over the save.
 */
void trial_play(Save save);
