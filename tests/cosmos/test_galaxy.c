#include "base/memory.h"
#include "cosmos/place.h"
#include "cosmos/sky.h"

static const SectorAt sun = {260, 0, 0};

static const char *zone_at(Cosmos cosmos, SectorAt at)
{
    return zone_get(cosmos.content, sector_profile(cosmos, at).zone)->key;
}

static double share_of(const Sector *sector, Cosmos cosmos, const char *key)
{
    int32_t class = content_find(cosmos.content, DEF_STAR_CLASS, key);
    double share = 0;
    EACH(location, sector->locations)
        share += (double)(location->star_class.n == class) / sector->locations.count;
    return share;
}

SKY_TEST(the_zones_lie_where_they_should)
{
    Cosmos cosmos = sky_of(library, 1);
    assert_string_equal(zone_at(cosmos, (SectorAt){0, 0, 0}), "core");
    assert_string_equal(zone_at(cosmos, (SectorAt){0, 0, 1}), "bulge");
    assert_string_equal(zone_at(cosmos, sun), "arm");
    assert_string_equal(zone_at(cosmos, (SectorAt){305, 0, 0}), "inter_arm");
    assert_string_equal(zone_at(cosmos, (SectorAt){260, 0, -70}), "thick_disc");
    assert_string_equal(zone_at(cosmos, (SectorAt){260, 0, 400}), "halo");
    assert_string_equal(zone_at(cosmos, (SectorAt){-510, 0, 0}), "halo");
    assert_string_equal(zone_at(cosmos, (SectorAt){900, 900, 900}), "intergalactic");
}

SKY_TEST(the_thin_disc_has_most_of_the_stars)
{
    Cosmos cosmos = sky_of(library, 1);
    double thin = 0, all = 0;
    for (int x = 2; x < SECTOR_LIMIT; x += 4)
        for (int z = 1; z < SECTOR_LIMIT; z += 2) {
            SectorProfile ring = sector_profile(cosmos, (SectorAt){x, 0, z});
            thin += x * ring.thin_disc;
            all += x * ring.field;
        }
    assert_between(thin / all, .82, .88);
}

SKY_TEST(the_suns_sector_is_like_the_suns_neighbourhood)
{
    Cosmos cosmos = sky_of(library, 2);
    Sector sector = {0};
    sector_generate(&sector, cosmos, sun);
    assert_near(sector.locations.count, 4000, .1);
    assert_between(share_of(&sector, cosmos, "M"), .63, .77);
    assert_between(share_of(&sector, cosmos, "D"), .04, .065);
    assert_between(share_of(&sector, cosmos, "rogue"), .01, .03);
    sector_generate(&sector, cosmos, (SectorAt){305, 0, 0});
    assert_between(share_of(&sector, cosmos, "OB"), 0, 0);
    sector_generate(&sector, cosmos, (SectorAt){SECTOR_LIMIT, -SECTOR_LIMIT, SECTOR_LIMIT});
    assert_int_equal(sector.locations.count, 0);
    sector_free(&sector);
}

SKY_TEST(the_core_has_its_black_hole_and_no_cell_is_shared)
{
    Cosmos cosmos = sky_of(library, 3);
    Sector sector = {0};
    sector_generate(&sector, cosmos, (SectorAt){0});
    assert_true(sector.locations.count > 100000);
    assert_near(star_generate(cosmos, sector.locations.items[0]).mass, 4.3e6, .001);
    bool *taken = NEW(bool, 1000000);
    EACH(at, sector.locations) {
        assert_false(sector_of_cell(at->x) || sector_of_cell(at->y) || sector_of_cell(at->z));
        bool *cell = &taken[(at->x + 50) * 10000 + (at->y + 50) * 100 + at->z + 50];
        assert_false(*cell);
        *cell = true;
    }
    free(taken);
    sector_free(&sector);
}

TEST(cells_fall_in_their_sectors_on_both_sides_of_zero)
{
    const int32_t cases[][2] = {{-151, -2}, {-150, -1}, {-51, -1}, {-50, 0}, {49, 0}, {50, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(sector_of_cell(cases[i][0]), cases[i][1]);
}

SKY_TEST(clusters_are_rare_and_crowded)
{
    Cosmos cosmos = sky_of(library, 4);
    int open = 0, globular = 0;
    for (int i = 0; i < 1000000; i++) {
        SectorAt at = {i % 100 - 50, i / 100 % 100 - 50, 90 + i / 10000};
        if (strcmp(zone_at(cosmos, at), "globular_cluster") == 0) {
            globular++;
            assert_true(sector_profile(cosmos, at).cluster > 20000);
        }
    }
    for (int i = 0; i < 2500; i++)
        open += strcmp(zone_at(cosmos, (SectorAt){250 + i % 20, i / 20 - 60}), "open_cluster") == 0;
    assert_in_range(open, 5, 50);
    assert_in_range(globular, 1, 20);
}

static const char quark_mod[] = "!version 1\n"
                                "import base.kinds as game\n"
                                "import base.cosmos.kinds as kinds\n"
                                "import base.cosmos.zones as zones\n"
                                "Mod(game.Mod):\n"
                                "    name = \"Quark stars\"\n"
                                "Quark(kinds.StarClass):\n"
                                "    key = \"AAA\"\n"
                                "    name = \"Quark star\"\n"
                                "    abundance = {zones.Arm: 1.0}\n"
                                "    appeal = 1.0\n"
                                "    multiplicity = 0.0\n"
                                "    series = o{Only}\n"
                                "    Only(kinds.Series):\n"
                                "        pattern = \"Q#\"\n"
                                "        temperature = {0: 90000.0, 9: 50000.0}\n"
                                "        mass = {0: 2.0}\n"
                                "        radius = {0: 0.00001}\n";

static void assert_same_system(Cosmos before, Cosmos after, Location location)
{
    Planetary old, new;
    planetary_generate(&old, before, location, 0);
    planetary_generate(&new, after, location, 0);
    assert_string_equal(old.star.spectrum.text, new.star.spectrum.text);
    assert_true(old.star.age == new.star.age &&old.star.disc == new.star.disc);
    assert_int_equal(old.count, new.count);
    for (int i = 0; i < old.count; i++) {
        assert_int_equal(old.orbs[i].type.n, new.orbs[i].type.n);
        assert_int_equal(old.orbs[i].bio, new.orbs[i].bio);
        assert_true(old.orbs[i].mass == new.orbs[i].mass);
        assert_true(old.orbs[i].orbit.distance == new.orbs[i].orbit.distance);
    }
}

/* The new class doubles the sector's stars, so some of its cells are contested. */
SKY_TEST(a_class_from_a_mod_moves_and_changes_nothing)
{
    Error error;
    Library *modded = sky_library(quark_mod, &error);
    if (!modded)
        fail_msg("%s", error.message);
    Cosmos before = sky_of(library, 5), after = sky_of(modded, 5);
    Sector old = {0}, new = {0};
    sector_generate(&old, before, sun);
    sector_generate(&new, after, sun);
    assert_between(share_of(&new, after, "AAA"), .45, .55);
    assert_memory_equal(old.locations.items, new.locations.items,
                        sizeof(Location) * (size_t)old.locations.count);
    EACH(location, old.locations)
        assert_same_system(before, after, *location);
    sector_free(&old);
    sector_free(&new);
    library_free(modded);
}

TEST(a_mod_with_a_bad_table_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"planets.Ice>():\n    mass = o{2.0, 1.0}", "put the lower first"},
        {"planets.Ice>():\n    mass = o{1.0, 2.0, 3.0}", "needs from 1 to 2"},
        {"planets.Ice>():\n    terrains = {terrains.Frozen: -1.0}", "must be from 0"},
        {"sunlike.G.GDwarfs>():\n    mass = {10: 1.0}", "must be from 0 to 9"},
        {"sunlike.G.GDwarfs>():\n    mass = {}", "at least one subclass"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Error error;
        assert_null(sky_library(arena_printf(&arena,
                                             "!version 1\nimport base.kinds as kinds\n"
                                             "import base.cosmos.planets as planets\n"
                                             "import base.cosmos.terrains as terrains\n"
                                             "import base.cosmos.stars.sunlike as sunlike\n"
                                             "Mod(kinds.Mod):\n    name = \"Bad\"\n"
                                             "    patches = o{Bad}\nBad<%s\n",
                                             cases[i][0]),
                                &error));
        assert_contains(error.message, cases[i][1]);
        assert_contains(error.message, "extra/mod.nyan:10:");
        arena_free(&arena);
    }
}

SKY_TEST(a_place_is_refused_if_out_of_range_or_empty)
{
    const Content *content = library_content(library);
    Error error;
    EACH_DEF(NeighbourhoodId, id, content, DEF_NEIGHBOURHOOD)
        assert_true(place_check(content, place_of_neighbourhood(content, id), &error));
    assert_false(place_check(content, (SectorAt){0, INT32_MIN, 0}, &error));
    assert_contains(error.message, "from -1000 to 1000");
    assert_false(place_check(content, (SectorAt){0, 0, 800}, &error));
    assert_contains(error.message, "too few stars");
}

SKY_TEST(the_place_matters)
{
    Cosmos cosmos = sky_of(library, 6);
    PlaceSummary near = place_summary(cosmos, sun);
    PlaceSummary halo = place_summary(cosmos, (SectorAt){120, 0, 180});
    assert_int_equal(near.from_core, 26000);
    assert_true(halo.age > 12 && near.age < 5);
    assert_true(halo.metallicity < near.metallicity - 1);
    assert_true(halo.planets < near.planets && halo.liveable < near.liveable);
    assert_between(place_summary(cosmos, (SectorAt){900, 900, 900}).planets, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zones_lie_where_they_should),
        cmocka_unit_test(the_thin_disc_has_most_of_the_stars),
        cmocka_unit_test(the_suns_sector_is_like_the_suns_neighbourhood),
        cmocka_unit_test(the_core_has_its_black_hole_and_no_cell_is_shared),
        cmocka_unit_test(cells_fall_in_their_sectors_on_both_sides_of_zero),
        cmocka_unit_test(clusters_are_rare_and_crowded),
        cmocka_unit_test(a_class_from_a_mod_moves_and_changes_nothing),
        cmocka_unit_test(a_mod_with_a_bad_table_is_refused_with_its_place),
        cmocka_unit_test(a_place_is_refused_if_out_of_range_or_empty),
        cmocka_unit_test(the_place_matters),
    };
    return cmocka_run_group_tests(tests, sky_set_up, sky_tear_down);
}
