/* What a player's ministers advise. */
#include "ai/council.h"
#include "rules/court/office.h"
#include "rules/diet/motion.h"
#include "rules/orders/text.h"
#include "support/realm.h"

static const HouseId throne = {1};

static Consultation consult(const World *world)
{
    Lookout lookout = {0};
    Consultation said = council_consult(lookout_take(&lookout, world, throne));
    lookout_free(&lookout);
    return said;
}

static bool same_order(const World *world, const Order *a, const Order *b)
{
    Arena arena = {0};
    bool is_same = strcmp(order_write(&arena, &world->state, a, NAMING_IDS),
                          order_write(&arena, &world->state, b, NAMING_IDS)) == 0;
    arena_free(&arena);
    return is_same;
}

/* Gives the mandate to a free member of a House. */
static CharacterId appoint(World *world, HouseId from, const char *key)
{
    MandateId mandate = {content_find(world->state.content, DEF_MANDATE, key)};
    CharacterId id = house_candidate(&world->state, throne, from, SKILL_CHARM);
    assert_true(id.n);
    Character *minister = character_edit(world, id);
    minister->master = throne;
    minister->mandate = mandate;
    world_reindex(world);
    return id;
}

static HouseId vassal_with_a_free_member(const World *world)
{
    EACH(id, house_vassals(&world->state, throne))
        if (house_candidate(&world->state, throne, *id, SKILL_CHARM).n)
            return *id;
    fail_msg("no vassal has anybody to spare");
    return throne;
}

static void set_skills(World *world, CharacterId id, int level)
{
    EACH_CHOICE(Skill, skill)
        character_edit(world, id)->skill[skill] = level;
}

static void dismiss_all(World *world)
{
    EACH(id, house_officers(&world->state, throne)) {
        Character *officer = character_edit(world, *id);
        officer->master = (HouseId){0};
        officer->mandate = (MandateId){0};
        officer->province = (PlanetId){0};
    }
    world_reindex(world);
}

/* Has `look` see a copy of some games with no council, twice a year. */
static void sample(const Library *library, void (*look)(World *world, int *counts), int *counts)
{
    for (int seed = 1; seed <= 3; seed++) {
        World *world = world_of(library, seed, 60);
        for (int half = 0; half < 12; half++) {
            World *copy = world_copy(world);
            dismiss_all(copy);
            house_edit(copy, throne)->points = 5;
            look(copy, counts);
            world_free(copy);
            world_play(world, 6);
        }
        world_free(world);
    }
}

static void hear_household(World *world, int *counts)
{
    Consultation said = consult(world);
    assert_in_range(said.count, 0, 2);
    EACH(advice, said) {
        assert_int_equal(advice->minister.n, 0);
        assert_true(advice->answers_peril ||
                    (advice->order.kind != ORDER_ATTACK && !order_moves(&advice->order)));
        counts[0]++;
    }
}

static void with_no_council_advice_is_plain_and_modest(void **fixture)
{
    int given = 0;
    sample(*fixture, hear_household, &given);
    assert_true(given > 36);
}

static void hear_two(World *world, int *counts)
{
    CharacterId marshal = appoint(world, throne, "guard"),
                treasurer = appoint(world, vassal_with_a_free_member(world), "exchequer");
    Consultation said = consult(world);
    EACH(advice, said)
        assert_true(SAME(advice->minister, marshal) || SAME(advice->minister, treasurer));
    if (said.count == 2) {
        assert_false(SAME(said.items[0].minister, said.items[1].minister));
        assert_false(same_order(world, &said.items[0].order, &said.items[1].order));
        counts[0]++;
    }
}

static void named_ministers_each_advise_something_else(void **fixture)
{
    int both = 0;
    sample(*fixture, hear_two, &both);
    assert_true(both > 30);
}

/* Counts how often one of middling skill, and one of none, agrees with the best. */
static void compare_skills(World *world, int *counts)
{
    static const int levels[] = {HIGHEST_SKILL - 1, 0};
    CharacterId id = appoint(world, throne, "conciliate");
    set_skills(world, id, HIGHEST_SKILL);
    Order best = consult(world).items[0].order;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        set_skills(world, id, levels[i]);
        Order advised = consult(world).items[0].order;
        counts[i] += same_order(world, &advised, &best);
    }
}

static void a_poor_minister_gives_poor_advice(void **fixture)
{
    int agreed[2] = {0};
    sample(*fixture, compare_skills, agreed);
    assert_true(agreed[0] >= agreed[1] + 6);
}

static void look_into_a_malcontent(World *world, int *counts)
{
    HouseId own = vassal_with_a_free_member(world);
    CharacterId id = appoint(world, own, "conciliate");
    deed_add(world, (Deed){own, throne, DEED_DISPUTED, .character = id, .weight = -PERCENT(60)});
    while (dossier_all(&world->state).count)
        dossier_remove(world, dossier_all(&world->state).items);
    Advice unsuspected = consult(world).items[0];
    assert_false(unsuspected.is_shaded);

    dossier_add(world, (Dossier){throne, own, FIXED_ONE});
    Advice advice = consult(world).items[0];
    if (advice.is_shaded)
        assert_false(same_order(world, &advice.order, &advice.honest));
    counts[0] += advice.is_shaded;
}

static void one_with_an_interest_shades_it_and_agents_find_that_out(void **fixture)
{
    int found = 0;
    sample(*fixture, look_into_a_malcontent, &found);
    assert_true(found >= 4);
}

static void the_gravest_danger_is_answered_first(void **fixture)
{
    Realm *realm = *fixture;
    realm_fleet(realm, VARGA, 30);
    House *varga = house_edit(realm->world, VARGA);
    varga->stance = STANCE_IN_LEAGUE;
    varga->loyalty = PERCENT(10);
    realm_colony(realm, MARCH)->shortage[GOOD_FOOD] = PERCENT(40);
    assert_true(council_consult(realm_snapshot(realm, AUREL)).peril.kind < PERIL_WAR);

    strife_add(realm->world, (Strife){VARGA, AUREL, AIM_TERMS, .due = 3});
    Consultation said = council_consult(realm_snapshot(realm, AUREL));
    assert_int_equal(said.peril.kind, PERIL_WAR);
    assert_true(said.items[0].answers_peril);
    assert_int_equal(said.items[0].order.kind, ORDER_CONCEDE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_council_advice_is_plain_and_modest),
        cmocka_unit_test(named_ministers_each_advise_something_else),
        cmocka_unit_test(a_poor_minister_gives_poor_advice),
        cmocka_unit_test(one_with_an_interest_shades_it_and_agents_find_that_out),
        REALM_TEST(the_gravest_danger_is_answered_first),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
