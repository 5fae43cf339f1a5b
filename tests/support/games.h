/* Libraries and generated games for tests, and the steps of playing one. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/turn.h"
#include "sim/snapshot.h"
#include "support/test.h"

#define BASE_FOLDER SOURCE_DIR "/assets/base"

/* The base game, and a mod called "extra" with this text as its mod.nyan, unless that is NULL. */
Library *library_try(const char *mod, Error *error);

/* The same, for a mod that must load. */
Library *library_with(const char *mod);

/* The start of a mod whose `patches` are these. It takes MOD_OPENING_LINES lines. */
#define MOD_OPENING(patches)    \
    "import base\n"             \
    "Mod(base.kinds.Mod):\n"    \
    "    name = \"An extra\"\n" \
    "    patches = o{" patches "}\n"
enum { MOD_OPENING_LINES = 4 };

/* A group's fixture: the base game's Library. */
int library_set_up(void **fixture);
int library_tear_down(void **fixture);

/* A standard game but for its size. */
Setup setup_of(int64_t seed, int systems);
World *world_of(const Library *library, int64_t seed, int systems);

/* A small game in which the AI has played every seat for so many months. */
Campaign *campaign_played(int seats, int months);

/* The AI plays game after game, from this seed on, until what the seat sees will do. */
Campaign *campaign_played_until(Setup setup, bool (*will_do)(const Snapshot *snapshot));

/* Saves a small game whose mod, called "extra", patches a figure that does not exist, on line 6. */
void save_with_stale_mod(const char *path);

/* Of a save that must load. */
Campaign *campaign_from(const char *path);

/* Fails unless the invariants hold. */
void assert_sound(World *world);

/* The AI plays every House, and the invariants are checked after each month. */
void world_play(World *world, int months);

/* A snapshot with a public layer of its own. A zeroed one is ready, for one game. */
typedef struct Lookout {
    PublicLayer layer;
    Snapshot snapshot;
} Lookout;

const Snapshot *lookout_take(Lookout *lookout, const World *world, HouseId viewer);
void lookout_free(Lookout *lookout);

/* The latest event of a kind, or NULL; and how many there are. */
const Event *event_latest(const State *state, EventKind kind);
int event_count(const State *state, EventKind kind);
