#include "base/file.h"
#include "base/lookup.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cosmos/sky.h"
#include "sim/chart.h"

typedef struct Charted {
    World *world;
    const State *state;
    PlanetId home;
} Charted;

static Charted chart(const Library *library, uint64_t seed, int systems, SectorAt place)
{
    World *world = world_new(library);
    game_add(world, (Game){.sky_seed = cosmos_sky_seed(seed)});
    return (Charted){world, &world->state, world_chart(world, systems, place, UNWATCHED)};
}

static const SectorAt sun = {260, 0, 0};

static int best_bio(const State *state, SystemId system)
{
    int best = 0;
    EACH_ID(PlanetId, planet, system_planets(state, system))
        best = MAX(best, planet_get(state, planet)->bio);
    return best;
}

static void assert_home(Charted charted)
{
    const State *state = charted.state;
    const Planet *planet = planet_get(state, charted.home);
    const Body *body = body_get(state, charted.home);
    const System *system = system_get(state, body->system);
    assert_string_equal(planet->name.text, "New Terra");
    assert_string_equal(planet_type_get(state->content, planet->type)->key, "terran");
    assert_int_equal(planet->bio, 80);
    assert_in_range(body->size_class, 2, 3);
    assert_in_range(planet_regions(state, charted.home).count, 12, 20);
    assert_true(body->system.n == 1 && !system->x && !system->y && !system->z);
    assert_string_equal(constellation_get(state, system->constellation)->name.text, "Enosis");
}

/* Marks what lanes reach from a system, if asked without leaving its constellation. */
static int reach(const State *state, SystemId from, bool provincial, bool *seen)
{
    ARRAY(SystemId) found = {0};
    ARRAY_PUSH(&found, from);
    seen[from.n] = true;
    for (int i = 0; i < found.count; i++)
        EACH(lane, system_lanes(state, found.items[i]))
            if (!seen[lane->end.n] &&
                (!provincial || SAME(system_get(state, from)->constellation,
                                     system_get(state, lane->end)->constellation))) {
                seen[lane->end.n] = true;
                ARRAY_PUSH(&found, lane->end);
            }
    int count = found.count;
    ARRAY_FREE(&found);
    return count;
}

static void assert_joined(const State *state)
{
    int systems = state_count(state, TABLE_SYSTEM), provinces = 0;
    bool *seen = NEW(bool, systems + 1);
    assert_int_equal(reach(state, (SystemId){1}, false, seen), systems);
    memset(seen, 0, (size_t)systems + 1);
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        if (!seen[id.n]) {
            assert_in_range(reach(state, id, true, seen), 5, 14);
            provinces++;
        }
    assert_int_equal(provinces, state_count(state, TABLE_CONSTELLATION));
    free(seen);
}

static void assert_viable(const Library *library, uint64_t seed, int systems, SectorAt place)
{
    Charted charted = chart(library, seed, systems, place);
    assert_int_equal(state_count(charted.state, TABLE_SYSTEM), systems);
    assert_home(charted);
    assert_joined(charted.state);
    double liveable = 0, fertile = 0;
    EACH_ID(SystemId, id, state_ids(charted.state, TABLE_SYSTEM)) {
        liveable += best_bio(charted.state, id) >= 25;
        fertile += best_bio(charted.state, id) >= 50;
    }
    assert_between(liveable / systems, .45, .8);
    assert_between(fertile / systems, .25, systems < 100 ? .55 : .35);
    world_free(charted.world);
}

SKY_TEST(every_seed_and_size_gives_a_viable_start)
{
    for (int seed = 0; seed < 120; seed++)
        assert_viable(library, seed, seed % 3 ? 20 + seed / 2 : 150, sun);
}

SKY_TEST(every_place_gives_a_viable_start)
{
    const Content *content = library_content(library);
    EACH_DEF(NeighbourhoodId, id, content, DEF_NEIGHBOURHOOD)
        assert_viable(library, id.n, 150, place_of_neighbourhood(content, id));
    /* The core, the edge of the disc, and the thinnest halo that is allowed. */
    const SectorAt extremes[] = {{0, 0, 0}, {0, -500, 0}, {0, 0, 350}};
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        Error error;
        assert_true(place_check(content, extremes[i], &error));
        assert_viable(library, i, 600, extremes[i]);
    }
}

/* 1 if `c` is to the left of the line from `a` to `b`, -1 if to the right, and 0 if on it. */
static int turn(const System *a, const System *b, const System *c)
{
    return COMPARE((b->x - a->x) * (c->y - a->y), (b->y - a->y) * (c->x - a->x));
}

static double distance(const System *a, const System *b)
{
    return hypot(fixed_to_double(a->x - b->x), fixed_to_double(a->y - b->y));
}

static void assert_plain_lanes(const State *state)
{
    EACH(lane, lane_all(state)) {
        const System *a = system_get(state, lane->origin), *b = system_get(state, lane->end);
        assert_between(distance(a, b), 5, 32);
        int returns = 0;
        EACH(other, lane_all(state)) {
            const System *c = system_get(state, other->origin), *d = system_get(state, other->end);
            assert_false(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
            returns += a == d && b == c;
        }
        assert_int_equal(returns, 1);
    }
}

SKY_TEST(a_standard_map_is_wide_flat_even_and_untangled)
{
    for (int seed = 0; seed < 8; seed++) {
        Charted charted = chart(library, seed, 150, sun);
        const State *state = charted.state;
        assert_plain_lanes(state);
        Fixed wide = 0, tall = 0;
        EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM)) {
            const System *system = system_get(state, id);
            assert_true(llabs(system->z) <= FIXED(5));
            wide = MAX(wide, llabs(system->x));
            tall = MAX(tall, llabs(system->y));
            double to_liveable = INFINITY;
            EACH_ID(SystemId, other, state_ids(state, TABLE_SYSTEM)) {
                double gap = distance(system, system_get(state, other));
                assert_true(SAME(id, other) || gap >= 5);
                to_liveable = best_bio(state, other) >= 25 ? fmin(to_liveable, gap) : to_liveable;
            }
            assert_between(to_liveable, 0, 35);
        }
        assert_between((double)wide / (double)tall, 1.35, 1.85);
        world_free(charted.world);
    }
}

static int distinct_classes(const State *state)
{
    uint64_t classes = 0;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        classes |= UINT64_C(1) << system_get(state, id)->star_class.n;
    return __builtin_popcountll(classes);
}

SKY_TEST(a_large_map_is_varied_and_its_rows_are_in_range)
{
    Charted charted = chart(library, 7, 2000, sun);
    assert_in_range(distinct_classes(charted.state), 15, 17);
    const TableId tables[] = {TABLE_SYSTEM, TABLE_BODY, TABLE_REGION};
    for (int t = 0; t < COUNT_OF(tables); t++) {
        const Schema *schema = table_schema(tables[t]);
        EACH(field, schema->fields)
            for (int n = 1; field->max && n <= state_count(charted.state, tables[t]); n++) {
                const void *row = state_row(charted.state, tables[t], schema->row_size, n);
                sky_assert_between((double)field_get(field, row, field_count(field) - 1),
                                   (double)field->min, (double)field->max, field_key(field));
            }
    }
    world_free(charted.world);
}

SKY_TEST(the_largest_map_has_short_unique_names)
{
    Charted charted = chart(library, 8, MOST_SYSTEMS, sun);
    const State *state = charted.state;
    assert_joined(state);
    Arena arena = {0};
    Lookup names = {0};
    int brief = 0;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM)) {
        const char *name = system_get(state, id)->name.text;
        assert_true(lookup_add(&names, unicode_fold(&arena, name), 1));
        assert_in_range(strlen(name), 4, 10);
        brief += strlen(name) <= 7;
    }
    assert_true(brief > MOST_SYSTEMS * 9 / 10);
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        assert_true(lookup_add(&names, unicode_fold(&arena, planet_get(state, id)->name.text), 1));
    int storied = 0;
    EACH_ID(ConstellationId, id, state_ids(state, TABLE_CONSTELLATION)) {
        const Constellation *constellation = constellation_get(state, id);
        assert_true(lookup_add(&names, unicode_fold(&arena, constellation->name.text), 1));
        storied += constellation->lore.n != 0;
    }
    assert_int_equal(storied, 30);
    lookup_free(&names);
    arena_free(&arena);
    world_free(charted.world);
}

static void list_planet(Text *text, const State *state, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    const Body *body = body_get(state, id);
    text_printf(text, "    %-12s %-13s %9.4f AU %7.3f R %4d K  bio %-3d ", planet->name.text,
                planet_type_get(state->content, planet->type)->key, fixed_to_double(body->distance),
                fixed_to_double(body->radius), body->surface, planet->bio);
    EACH_ID(RegionId, region, planet_regions(state, id))
        text_append_bytes(text,
                          terrain_get(state->content, region_get(state, region)->terrain)->key, 1);
    text_append(text, "\n");
}

static void list_map(Text *text, const Library *library, int seed, SectorAt place)
{
    Charted charted = chart(library, seed, FEWEST_SYSTEMS, place);
    const State *state = charted.state;
    text_printf(text, "Seed %d, sector (%d, %d, %d)\n", seed, place.x, place.y, place.z);
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM)) {
        const System *system = system_get(state, id);
        text_printf(text, "%2d %s, %s in %s, cell (%d, %d, %d), lanes to", id.n, system->name.text,
                    system->spectrum.text,
                    constellation_get(state, system->constellation)->name.text, system->cell_x,
                    system->cell_y, system->cell_z);
        EACH(lane, system_lanes(state, id))
            text_printf(text, " %d", lane->end.n);
        text_append(text, "\n");
        EACH_ID(PlanetId, planet, system_planets(state, id))
            list_planet(text, state, planet);
    }
    world_free(charted.world);
}

SKY_TEST(generation_matches_the_seed_catalogue)
{
    Text made = {0};
    list_map(&made, library, 1, sun);
    list_map(&made, library, 2, (SectorAt){20, 0, 5});
    Arena arena = {0};
    Bytes kept;
    Error error;
    bool same =
        file_read(&arena, SOURCE_DIR "/tests/cosmos/catalogue.txt", 1 << 20, &kept, &error) &&
        kept.size == (size_t)made.length && memcmp(kept.data, made.bytes, kept.size) == 0;
    if (!same)
        assert_true(file_replace(NEW_CATALOGUE, (Bytes){made.bytes, made.length}, &error));
    text_free(&made);
    arena_free(&arena);
    if (!same)
        fail_msg("generation has changed; if that is meant, copy " NEW_CATALOGUE
                 " to tests/cosmos");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_and_size_gives_a_viable_start),
        cmocka_unit_test(every_place_gives_a_viable_start),
        cmocka_unit_test(a_standard_map_is_wide_flat_even_and_untangled),
        cmocka_unit_test(a_large_map_is_varied_and_its_rows_are_in_range),
        cmocka_unit_test(the_largest_map_has_short_unique_names),
        cmocka_unit_test(generation_matches_the_seed_catalogue),
    };
    return cmocka_run_group_tests(tests, sky_set_up, sky_tear_down);
}
