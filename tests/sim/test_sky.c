/* What stars and moons do in play, and where Old Earth lies. */
#include "prose/briefing.h"
#include "rules/stat.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/nova.h"
#include "sim/event.h"
#include "sim/worlds/nova.h"
#include "support/realm.h"

#define HEARTH ((SystemId){1})

static void give_nova(Realm *realm, SystemId id, int companions)
{
    system_edit(realm->world, id)->trait.n =
        realm_definition(realm, DEF_STAR_TRAIT, "test_outburst");
    system_edit(realm->world, id)->companions = companions;
}

static int nova_alerts(Realm *realm, HouseId viewer)
{
    int count = 0;
    EACH(alert, briefing_alerts((Teller){&realm->arena, realm_snapshot(realm, viewer)}))
        count += strcmp(alert->title, "A nova stirs") == 0;
    return count;
}

static void a_nova_needs_a_companion(void **fixture)
{
    Realm *realm = *fixture;
    give_nova(realm, HEARTH, 0);
    realm_wait(realm, 3);
    assert_int_equal(nova_phase(realm->state, HEARTH), NOVA_STARVED);
}

static void a_nova_warns_erupts_and_falls_quiet(void **fixture)
{
    Realm *realm = *fixture;
    const State *state = realm->state;
    give_nova(realm, HEARTH, 1);
    Event warning = realm_await(realm, EVENT_NOVA_WARNING, 1);
    assert_int_equal(warning.nova_warning.months, 6);
    assert_int_equal(nova_alerts(realm, AUREL), 2);
    assert_int_equal(nova_alerts(realm, OKORO), 0);

    Event blow = realm_await(realm, EVENT_NOVA_STRUCK, 6);
    assert_int_equal(blow.month, warning.month + 6);
    assert_string_equal(realm_causes(realm, blow.id), "nova_struck nova nova_stirs");
    assert_int_equal(nova_alerts(realm, AUREL), 0);
    assert_fixed(sea_get(state, HEARTH)->hazard, 0.05 + 0.25);
    realm_wait(realm, 4);
    assert_int_equal(nova_phase(state, HEARTH), NOVA_QUIET);
    assert_fixed(sea_get(state, HEARTH)->hazard, 0.05);
}

static void defence_softens_an_eruption(void **fixture)
{
    Realm *realm = *fixture;
    const State *state = realm->state;
    give_nova(realm, HEARTH, 1);
    novas_advance(realm->world);
    world_game(realm->world)->month += 6;
    realm_colony(realm, HOME)->shelter = FIXED(3);
    novas_advance(realm->world);
    /* A viceroy's command of 5 turns aside a tenth, and Home's mountains the rest. */
    assert_int_equal(planet_get(state, MARCH)->population, 82000000);
    assert_int_equal(planet_get(state, HOME)->population, 100000000);
    assert_int_equal(planet_districts(state, MARCH).items->infrastructure,
                     INFRASTRUCTURE_MEGALOPOLIS - 1);
    assert_int_equal(planet_districts(state, HOME).items->infrastructure,
                     INFRASTRUCTURE_MEGALOPOLIS);
    assert_int_equal(planet_get(state, HOME)->bio, 40);
    assert_int_equal(planet_get(state, FIEF)->bio, 50);
    assert_fixed(colony_at(state, MARCH)->stock[GOOD_RARE], 4 + 20);
}

/* The amount of the term that a definition adds to a stat of Home's; 0 if it adds none. */
static Fixed term_at_home(Realm *realm, Stat stat, TermKind kind, int32_t subject)
{
    Breakdown why = {0};
    Fixed amount = 0;
    planet_stat(realm->state, AUREL, HOME, stat, &why);
    EACH(term, why)
        amount += term->kind == kind && term->subject == subject ? term->amount : 0;
    ARRAY_FREE(&why);
    return amount;
}

static void moons_and_stars_are_named_in_what_they_change(void **fixture)
{
    Realm *realm = *fixture;
    const Content *content = realm->state->content;
    MoonTraitId lamp = {realm_definition(realm, DEF_MOON_TRAIT, "test_lamp")};
    body_edit(realm->world, HOME)->moon_trait = lamp;
    assert_fixed(term_at_home(realm, STAT_FARMING, TERM_MOON_TRAIT, lamp.n), 1.5);
    EACH_DEF(StarTraitId, id, content, DEF_STAR_TRAIT) {
        const StarTrait *trait = star_trait_get(content, id);
        assert_true(trait->effects.count || trait->erupts);
        system_edit(realm->world, HEARTH)->trait = id;
        EACH(effect, trait->effects)
            assert_int_equal(term_at_home(realm, effect->stat, TERM_STAR_TRAIT, id.n),
                             effect->amount);
    }
}

static void assert_earth_is_far_and_empty(const State *state)
{
    SystemId sun = {0};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (body_get(state, id)->cradle) {
            assert_int_equal(sun.n, 0);
            sun = body_get(state, id)->system;
            assert_contains(planet_get(state, id)->name.text, " III");
        }
    assert_int_not_equal(sun.n, 0);
    assert_null(strstr(system_get(state, sun)->name.text, "Sun"));
    assert_int_equal(system_planets(state, sun).count, 8);
    EACH_ID(PlanetId, id, system_planets(state, sun))
        assert_int_equal(planet_get(state, id)->holder.n, 0);
    int nearer = 0;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        nearer += system_distance_squared(state, HEARTH, id) <
                  system_distance_squared(state, HEARTH, sun);
    assert_true(3 * (nearer + 1) >= 2 * state_count(state, TABLE_SYSTEM));
}

static void old_earth_is_on_every_map_of_the_suns_sector(void **fixture)
{
    for (int seed = 0; seed < 24; seed++) {
        World *world = world_of(*fixture, seed, seed % 2 ? 20 + seed : 60 * (1 + seed));
        assert_earth_is_far_and_empty(&world->state);
        world_free(world);
    }
}

static int colonies_founded(const Library *library, bool under_novas)
{
    World *world = world_of(library, 3, 80);
    if (under_novas) {
        EventId news = event_tell(
            world, (Event){OF_KIND(nova_stirs, .system = HEARTH), .audience = AUDIENCE_EVERYONE});
        EACH_ID(SystemId, id, state_ids(&world->state, TABLE_SYSTEM)) {
            sea_edit(world, id)->nova = news;
            sea_edit(world, id)->eruption = 100;
        }
    }
    world_play(world, 60);
    int count = event_count(&world->state, EVENT_COLONY_FOUNDED);
    world_free(world);
    return count;
}

static void the_ai_settles_nothing_under_a_stirring_nova(void **fixture)
{
    assert_true(colonies_founded(*fixture, false) > 0);
    assert_int_equal(colonies_founded(*fixture, true), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_nova_needs_a_companion),
        REALM_TEST(a_nova_warns_erupts_and_falls_quiet),
        REALM_TEST(defence_softens_an_eruption),
        REALM_TEST(moons_and_stars_are_named_in_what_they_change),
        cmocka_unit_test_setup_teardown(old_earth_is_on_every_map_of_the_suns_sector,
                                        library_set_up, library_tear_down),
        cmocka_unit_test_setup_teardown(the_ai_settles_nothing_under_a_stirring_nova,
                                        library_set_up, library_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
