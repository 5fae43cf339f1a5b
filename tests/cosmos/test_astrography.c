#include "base/lookup.h"
#include "cosmos/sky.h"
#include "prose/worlds/astrography.h"
#include "sim/chart.h"

static World *chart(const Library *library)
{
    World *world = world_new(library);
    game_add(world, (Game){.sky_seed = cosmos_sky_seed(1)});
    world_chart(world, 400, place_default(world->state.content), UNWATCHED);
    return world;
}

/* Marks unknown all that lies beyond a level of sight. */
static void hide(World *world, TableId table, Sight sight)
{
    const Schema *schema = table_schema(table);
    Table *rows = &world->state.tables[table];
    EACH(field, schema->fields)
        for (int row = 0; field->sight > (int)sight && row < rows->count; row++)
            for (int i = 0; i < field_count(field); i++)
                field_set(field, table_row(rows, schema->row_size, row), i, FIXED_UNKNOWN);
}

static void assert_prose(const char *text, const char *name)
{
    int sentences = 1;
    for (const char *stop = strstr(text, ". "); stop; stop = strstr(stop + 1, ". ")) {
        assert_in_range(stop[2], 'A', 'Z');
        sentences++;
    }
    assert_in_range(sentences, 2, 3);
    assert_int_equal(text[strlen(text) - 1], '.');
    assert_contains(text, name);
    assert_false(strstr(text, "unknown") || strstr(text, "(null)") || strstr(text, "  "));
}

SKY_TEST(planets_are_described_from_what_is_known)
{
    World *world = chart(library);
    for (int sight = SIGHT_GEOLOGY; sight >= SIGHT_PUBLIC; sight--) {
        hide(world, TABLE_BODY, sight);
        hide(world, TABLE_REGION, sight);
        Snapshot snapshot = {world->state};
        Arena arena = {0};
        EACH_ID(PlanetId, id, state_ids(&world->state, TABLE_PLANET)) {
            const char *text = planet_description(&arena, &snapshot, id);
            assert_prose(text, planet_get(&world->state, id)->name.text);
            assert_int_equal(strstr(text, "°C") != NULL, sight >= SIGHT_ATMOSPHERE);
            assert_false(sight < SIGHT_GEOLOGY && strstr(text, "core went cold"));
        }
        arena_free(&arena);
    }
    world_free(world);
}

SKY_TEST(a_description_gives_the_planets_own_figures)
{
    World *world = chart(library);
    PlanetId id = {1};
    *body_edit(world, id) = (Body){{1},
                                   .radius = FIXED_ONE,
                                   .year = FIXED(40),
                                   .surface = 263,
                                   .tectonics = TECTONICS_CALM,
                                   .moons = 3};
    planet_edit(world, id)->type.n = content_find(world->state.content, DEF_PLANET_TYPE, "ice");
    Snapshot snapshot = {world->state};
    Arena arena = {0};
    const char *text = planet_description(&arena, &snapshot, id);
    assert_contains(text, "40 days");
    assert_contains(text, "−10 °C");
    assert_contains(text, "airless");
    assert_contains(text, "three moons");
    arena_free(&arena);
    world_free(world);
}

SKY_TEST(descriptions_differ_in_more_than_the_name)
{
    World *world = chart(library);
    Snapshot snapshot = {world->state};
    Arena arena = {0};
    Lookup texts = {0};
    EACH_ID(PlanetId, id, state_ids(&world->state, TABLE_PLANET)) {
        planet_edit(world, id)->name = name_from("Nameless");
        lookup_add(&texts, planet_description(&arena, &snapshot, id), 1);
    }
    assert_true(texts.count > state_count(&world->state, TABLE_PLANET) * 99 / 100);
    EACH_ID(SystemId, id, state_ids(&world->state, TABLE_SYSTEM))
        assert_prose(star_description(&arena, &snapshot, id),
                     system_get(&world->state, id)->name.text);
    lookup_free(&texts);
    arena_free(&arena);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planets_are_described_from_what_is_known),
        cmocka_unit_test(a_description_gives_the_planets_own_figures),
        cmocka_unit_test(descriptions_differ_in_more_than_the_name),
    };
    return cmocka_run_group_tests(tests, sky_set_up, sky_tear_down);
}
