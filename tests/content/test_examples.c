/* The mods in assets/mods do what they say. Their figures are compared with the base game's, so
 * that tuning that breaks nothing here. */
#include "rules/realm/research.h"
#include "sim/found.h"
#include "support/games.h"

enum { MONTHS = 60 };

static Library *open_example(const char *key)
{
    Arena arena = {0};
    const char *folder = arena_printf(&arena, SOURCE_DIR "/assets/mods/%s", key);
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&folder, 1}, &error);
    assert_done(library, error);
    arena_free(&arena);
    return library;
}

/* Unlike the game's hash, this is blind to a mod that only adds names. */
static int64_t people_after_playing(const Library *library)
{
    World *world = world_of(library, 1, 60);
    world_play(world, MONTHS);
    int64_t people = 0;
    EACH(pop, pop_all(&world->state))
        people += pop->size;
    world_free(world);
    return people;
}

static void lean_years_makes_the_realm_poorer(void **fixture)
{
    Library *library = open_example("lean_years");
    const Content *base = library_content(*fixture), *lean = library_content(library);
    assert_int_equal(lean->economy.store_months, base->economy.store_months - FIXED(4));
    assert_true(lean->founding.treasury < base->founding.treasury);
    assert_int_not_equal(people_after_playing(library), people_after_playing(*fixture));
    library_free(library);
}

static void the_long_winter_brings_lean_years_and_patches_its_patches(void **fixture)
{
    Library *library = open_example("long_winter"), *lean = open_example("lean_years");
    const Content *base = library_content(*fixture), *winter = library_content(library);
    assert_string_equal(library_mods(library)->names.items[1], "lean_years");
    assert_int_equal(winter->founding.treasury, library_content(lean)->founding.treasury);
    assert_int_equal(winter->economy.barren_fertility,
                     base->economy.barren_fertility - FIXED_ONE / 10);
    assert_int_equal(winter->economy.store_months, base->economy.store_months + FIXED(2));
    assert_int_not_equal(people_after_playing(library), people_after_playing(lean));
    library_free(lean);
    library_free(library);
}

static int32_t added(const Content *content, const Content *base, DefinitionKind kind,
                     const char *key)
{
    int32_t n = content_find(content, kind, key);
    assert_true(n > content_count(base, kind));
    return n;
}

static void pilgrim_roads_adds_things_that_come_up_in_play(void **fixture)
{
    Library *library = open_example("pilgrim_roads");
    const Content *base = library_content(*fixture), *content = library_content(library);
    StarClassId votive = {added(content, base, DEF_STAR_CLASS, "Votive")};
    EdictKindId pilgrimage = {added(content, base, DEF_EDICT_KIND, "pilgrimage")};
    MatterKindId relic = {added(content, base, DEF_MATTER_KIND, "relic")};
    DiscoveryId hospices = {added(content, base, DEF_DISCOVERY, "hospices")};
    Setup setup = setup_of(1, 150);
    setup.seat_choices[0].tradition.n = added(content, base, DEF_TRADITION, "pilgrims");

    World *world = world_found(library, &setup, UNWATCHED);
    const State *state = &world->state;
    const Content *own = content_for(state, state_seat_house(state, 1));
    assert_int_equal(2 * edict_kind_get(own, pilgrimage)->crowns,
                     edict_kind_get(content, pilgrimage)->crowns);

    bool has_star = false, has_edict = false, has_matter = false, has_discovery = false;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        has_star |= SAME(system_get(state, id)->star_class, votive);
    for (int month = 0; month < 4 * MONTHS && !(has_edict && has_matter && has_discovery);
         month++) {
        world_play(world, 1);
        EACH(edict, edict_all(state))
            has_edict |= SAME(edict->kind, pilgrimage);
        EACH(matter, matter_all(state))
            has_matter |= SAME(matter->kind, relic);
        EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
            has_discovery |= finding_find(state, house, hospices) &&
                             edict_kind_get(content_for(state, house), pilgrimage)->duration == 24;
    }
    assert_true(has_star);
    assert_true(has_edict);
    assert_true(has_matter);
    assert_true(has_discovery);
    world_free(world);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lean_years_makes_the_realm_poorer),
        cmocka_unit_test(the_long_winter_brings_lean_years_and_patches_its_patches),
        cmocka_unit_test(pilgrim_roads_adds_things_that_come_up_in_play),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
