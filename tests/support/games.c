#include "support/games.h"

#include "rules/invariants.h"
#include "sim/found.h"

Library *library_try(const char *mod, Error *error)
{
    const char *path = "extra/mod.nyan";
    Mods mods = {0};
    bool found = mods_add_folder(&mods, BASE_FOLDER, error) &&
                 (!mod || mods_add_file(&mods, path, path, (Bytes){mod, strlen(mod)}, error));
    Library *library = found ? library_open(&mods, error) : NULL;
    mods_free(&mods);
    return library;
}

Library *library_with(const char *mod)
{
    Error error;
    Library *library = library_try(mod, &error);
    assert_done(library, error);
    return library;
}

int library_set_up(void **fixture)
{
    *fixture = library_with(NULL);
    return 0;
}

int library_tear_down(void **fixture)
{
    library_free(*fixture);
    return 0;
}

Setup setup_of(int64_t seed, int systems)
{
    Setup setup = setup_standard(seed);
    setup.systems = systems;
    return setup;
}

World *world_of(const Library *library, int64_t seed, int systems)
{
    Setup setup = setup_of(seed, systems);
    return world_found(library, &setup, UNWATCHED);
}

Campaign *campaign_played(int seats, int months)
{
    Setup setup = setup_of(1, 30);
    setup.seats = seats;
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    while (campaign_info(campaign).month < months)
        campaign_delegate_turn(campaign);
    return campaign;
}

Campaign *campaign_played_until(Setup setup, bool (*will_do)(const Snapshot *snapshot))
{
    for (int games = 0; games < 20; games++, setup.seed++) {
        Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
        for (; !campaign_info(campaign).ending; campaign_delegate_turn(campaign))
            if (will_do(campaign_snapshot(campaign, 0)))
                return campaign;
        campaign_free(campaign);
    }
    fail_msg("no game came to that");
    return NULL;
}

void save_with_stale_mod(const char *path)
{
    static const char mod[] =
        MOD_OPENING("Jest") "Jest<base.figures.court.Court>():\n    jesters += 1\n";
    Error error;
    Mods mods = {0};
    assert_done(mods_add_folder(&mods, BASE_FOLDER, &error), error);
    mods.is_saved = true;
    assert_done(
        mods_add_file(&mods, "extra/mod.nyan", "extra/mod.nyan", (Bytes){mod, strlen(mod)}, &error),
        error);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library_open(&mods, &error), &setup, UNWATCHED);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
}

Campaign *campaign_from(const char *path)
{
    Error error;
    Campaign *campaign = campaign_load(path, BASE_FOLDER, &error);
    assert_done(campaign, error);
    return campaign;
}

void assert_sound(World *world)
{
    Error error;
    if (!world_admit(world, &error))
        fail_msg("in month %d of seed %lld, %s", world_game(world)->month,
                 (long long)world_game(world)->seed, error.message);
}

void world_play(World *world, int months)
{
    Council council = {.threads = 1};
    for (int last = world_game(world)->month + months; world_game(world)->month < last;) {
        turn_end(world, &council, MOVER_AI);
        assert_sound(world);
    }
    council_free(&council);
}

const Snapshot *lookout_take(Lookout *lookout, const World *world, HouseId viewer)
{
    public_layer_take(&lookout->layer, world);
    snapshot_take(&lookout->snapshot, &lookout->layer, world, viewer, SNAPSHOT_WITH_HISTORY);
    return &lookout->snapshot;
}

void lookout_free(Lookout *lookout)
{
    snapshot_free(&lookout->snapshot);
    public_layer_free(&lookout->layer);
}

const Event *event_latest(const State *state, EventKind kind)
{
    const Event *latest = NULL;
    EACH(event, event_all(state))
        if (event->kind == kind)
            latest = event;
    return latest;
}

int event_count(const State *state, EventKind kind)
{
    int count = 0;
    EACH(event, event_all(state))
        count += event->kind == kind;
    return count;
}
