/* Aims: how they are offered, and what comes of them. */
#include "prose/realm/aim.h"
#include "rules/realm/aim.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "support/realm.h"

static const Aim *hoard_of(const Realm *realm)
{
    return aim_find(realm->state, AUREL,
                    (AimKindId){realm_definition(realm, DEF_AIM_KIND, "hoard")});
}

static Fixed earned(const Realm *realm)
{
    return house_get(realm->state, AUREL)->merit[MERIT_AIMS];
}

static void adopt_hoard(Realm *realm)
{
    assert_int_equal(realm_refusal(realm, AUREL, "adopt hoard"), REFUSAL_AIM_NOT_OFFERED);
    aim_add(realm->world, (Aim){AUREL, {realm_definition(realm, DEF_AIM_KIND, "hoard")}, .due = 9});
    realm_act(realm, AUREL, "adopt hoard", EVENT_AIM_ADOPTED);
}

static void an_aim_shows_its_progress_and_pays_in_standing(void **fixture)
{
    Realm *realm = *fixture;
    adopt_hoard(realm);
    House *house = house_edit(realm->world, AUREL);
    Fixed goal = aim_goal(realm->state, hoard_of(realm));
    assert_fixed(goal, 1000 + 5000);
    house->treasury = goal - FIXED(2500);
    assert_fixed(aim_share_done(realm->state, hoard_of(realm)), 0.5);
    assert_string_equal(
        aim_progress_text((Teller){&realm->arena, realm_snapshot(realm, AUREL)}, hoard_of(realm)),
        "Treasury: 3,500 of 6,000");

    /* However soon it is done, it must be held for a time. */
    int since = hoard_of(realm)->since;
    house->treasury = goal * 2;
    assert_int_equal(realm_await(realm, EVENT_AIM_FULFILLED, 6).month, since + 6);
    assert_fixed(earned(realm), 10);
    /* It cannot be had again at once. */
    assert_int_equal(realm_refusal(realm, AUREL, "adopt hoard"), REFUSAL_AIM_NOT_OFFERED);
}

static void one_that_runs_out_of_time_costs_standing(void **fixture)
{
    Realm *realm = *fixture;
    adopt_hoard(realm);
    int due = hoard_of(realm)->due;
    assert_int_equal(realm_await(realm, EVENT_AIM_FAILED, 13).month, due);
    assert_fixed(earned(realm), -4);
}

static void to_give_one_up_costs_as_much(void **fixture)
{
    Realm *realm = *fixture;
    adopt_hoard(realm);
    realm_act(realm, AUREL, "give up hoard", EVENT_AIM_FAILED);
    assert_in_range(-earned(realm), fixed_from_double(3.9), FIXED(4));
}

static void a_ruler_holds_three_and_no_other_house_sees_them(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    house_edit(realm->world, AUREL)->points = 5;
    assert_int_equal(house_aim_count(realm->state, AUREL, AIM_OFFERED), 4);
    int adopted = 0;
    EACH(aim, aim_between(realm->state, AUREL.n, AUREL.n)) {
        Order order = ORDER(AUREL, adopt, .aim = aim->kind);
        assert_int_equal(order_check(realm->state, &order).kind,
                         adopted++ < 3 ? REFUSAL_NONE : REFUSAL_TOO_MANY_AIMS);
        if (adopted <= 3)
            order_apply(realm->world, order);
    }
    realm_wait(realm, 1);
    assert_int_equal(event_count(realm->state, EVENT_AIM_ADOPTED), 3);
    assert_int_equal(aim_between(&realm_snapshot(realm, VARGA)->state, AUREL.n, AUREL.n).count, 0);
}

TEST(every_kind_of_seat_is_offered_many_kinds_and_the_ai_fulfils_some)
{
    Library *library = library_with(NULL);
    for (Estate estate = ESTATE_THRONE; estate <= ESTATE_RIVAL; estate++) {
        Setup setup = setup_of(2, 60);
        setup.seat_choices[0].estate = estate;
        World *world = world_found(library, &setup, UNWATCHED);
        const State *state = &world->state;
        int kinds = content_count(state->content, DEF_AIM_KIND), seen = 0;
        assert_in_range(kinds, 40, 64);
        HouseId seat = state_seat_house(state, 1);
        uint64_t offered = 0;
        for (int month = 0; month < 96; month++) {
            world_play(world, 1);
            EACH(aim, aim_between(state, seat.n, seat.n))
                offered |= UINT64_C(1) << (aim->kind.n - 1);
        }
        for (; offered; offered &= offered - 1)
            seen++;
        assert_true(seen >= 12);
        assert_true(event_count(state, EVENT_AIM_FULFILLED) >= 3);
        world_free(world);
    }
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_aim_shows_its_progress_and_pays_in_standing),
        REALM_TEST(one_that_runs_out_of_time_costs_standing),
        REALM_TEST(to_give_one_up_costs_as_much),
        REALM_TEST(a_ruler_holds_three_and_no_other_house_sees_them),
        cmocka_unit_test(every_kind_of_seat_is_offered_many_kinds_and_the_ai_fulfils_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
