/* What keyframes cost, which of them are kept, and that later games can read them. */
#include "campaign/internal.h"
#include "save/old_keyframe.h"
#include "save/packing.h"
#include "support/forger.h"
#include "support/games.h"
#include "support/scratch.h"

static uint64_t hash_of(const Keyframe *keyframe, const Library *library)
{
    Error error;
    World *world = keyframe_world(keyframe, library, &error);
    assert_done(world, error);
    uint64_t hash = state_hash(&world->state);
    world_free(world);
    return hash;
}

static Campaign *reload(Scratch *scratch, Campaign *campaign)
{
    Error error;
    assert_done(campaign_save(campaign, scratch_path(scratch, "game"), UNWATCHED, &error), error);
    campaign_free(campaign);
    return campaign_from(scratch_path(scratch, "game"));
}

static void a_standard_save_has_every_january_as_it_was_in_under_5_mb(void **fixture)
{
    enum { YEARS = 20 };
    Setup setup = setup_standard(1);
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    uint64_t truth[YEARS + 1];
    for (int year = 0; year <= YEARS; year++) {
        while (campaign_info(campaign).month < 12 * year)
            campaign_delegate_turn(campaign);
        truth[year] = campaign_hash(campaign);
        campaign = year % 10 ? campaign : reload(*fixture, campaign);
    }
    assert_in_range(scratch_read(*fixture, "game").size, 1, 5000000);

    const Keyframes *keyframes = &campaign->save.journal.keyframes;
    assert_int_equal(keyframes->count, YEARS + 1);
    for (int year = 0; year <= YEARS; year++) {
        assert_int_equal(hash_of(&keyframes->items[year], campaign->save.library), truth[year]);
        assert_int_equal(keyframes_piece_is_new(keyframes, year, 0), year == 0);
    }
    int shared = 0, pieces = keyframes->items[YEARS].pieces.count;
    for (int position = 0; position < pieces; position++)
        shared += !keyframes_piece_is_new(keyframes, YEARS, position);
    assert_in_range(shared, pieces / 2, pieces);
    campaign_free(campaign);
}

static void thinning_keeps_the_first_and_the_latest_and_widens_the_gaps_with_age(void **fixture)
{
    Campaign *campaign = campaign_played(1, 240);
    Keyframes *keyframes = &campaign->save.journal.keyframes;
    size_t budget = keyframes_size(keyframes) / 2;
    keyframes_thin(keyframes, budget);
    assert_in_range(keyframes_size(keyframes), budget * 3 / 4, budget);
    const Keyframe *last = &keyframes->items[keyframes->count - 1];
    assert_true(last[-2].month == 216 && keyframes->items[1].month > 24);

    keyframes_thin(keyframes, 0);
    assert_int_equal(keyframes->count, 3);
    assert_true(keyframes->items[0].month == 0 && keyframes->items[1].month == 228);
    campaign = reload(*fixture, campaign);
    int months;
    Error error;
    assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
    assert_int_equal(months, 240);
    campaign_free(campaign);
}

/* A keyframe of the present format needs no step, but can take the same way. */
TEST(the_way_through_the_migrations_gives_the_same_world)
{
    Campaign *campaign = campaign_played(2, 36);
    const Keyframes *keyframes = &campaign->save.journal.keyframes;
    World *world = world_new(campaign->save.library);
    Error error;
    assert_done(old_keyframe_read(world, &keyframes->items[3], packed_room(1 << 20), &error),
                error);
    assert_int_equal(state_hash(&world->state), campaign_hash(campaign));
    world_free(world);
    campaign_free(campaign);
}

/* The base game of a later release, in which every emblem has moved up by one. */
static Library *library_with_a_new_first_emblem(Arena *arena)
{
    Mods mods = {0};
    Error error;
    assert_done(mods_add_folder(&mods, BASE_FOLDER, &error), error);
    EACH(file, mods.files) {
        const char *text = arena_substring(arena, file->text.data, file->text.size);
        const char *first = strstr(text, "Sun(kinds.Emblem):");
        if (!first)
            continue;
        text = arena_printf(arena,
                            "%.*sNew(kinds.Emblem):\n    key = \"new\"\n    name = \"New\"\n"
                            "    picture = \"art/emblems/sun.svg\"\n\n%s",
                            (int)(first - text), text, first);
        file->text = (Bytes){text, strlen(text)};
    }
    Library *library = library_open(&mods, &error);
    assert_done(library, error);
    assert_int_equal(content_find(library_content(library), DEF_EMBLEM, "sun"), 2);
    return library;
}

static void a_keyframe_of_any_format_outlives_a_new_order_of_definitions(void **fixture)
{
    Scratch *scratch = *fixture;
    Library *later = library_with_a_new_first_emblem(&scratch->arena);
    for (int format = 1; format <= SAVE_FORMAT; format++) {
        Campaign *campaign = campaign_from(
            scratch_write_bytes(scratch, "game", fixture_of_format(&scratch->arena, format)));
        assert_int_equal(campaign->save.journal.keyframes.items[0].format, format);
        EACH(keyframe, campaign->save.journal.keyframes)
            assert_int_equal(hash_of(keyframe, later), hash_of(keyframe, campaign->save.library));
        campaign_free(campaign);
    }
    library_free(later);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_standard_save_has_every_january_as_it_was_in_under_5_mb),
        SCRATCH_TEST(thinning_keeps_the_first_and_the_latest_and_widens_the_gaps_with_age),
        cmocka_unit_test(the_way_through_the_migrations_gives_the_same_world),
        SCRATCH_TEST(a_keyframe_of_any_format_outlives_a_new_order_of_definitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
