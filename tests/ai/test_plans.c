/* The AI's wars, on staged situations: whom it strikes, when, and what can be seen of it first. */
#include "campaign/foresight.h"
#include "rules/realm/agenda.h"
#include "rules/realm/strife.h"
#include "sim/worlds/holding.h"
#include "staging.h"

/* Okoro is strong, and has a claim to the throne's March. */
static Realm *with_a_claim(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_fleet(realm, OKORO, 30);
    realm_fleet(realm, AUREL, 5);
    house_edit(realm->world, OKORO)->treasury = FIXED(20000);
    claim_add(realm->world, (Claim){OKORO, AUREL, RIGHT_WORLD, MARCH});
    return realm;
}

static void plan(Realm *realm, Want want, PlanetId planet, AgendaStep step)
{
    int month = state_game(realm->state)->month;
    agenda_add(realm->world, (Agenda){OKORO, want, AUREL, planet, step, month - 6, month - 6});
}

static void a_plan_leaves_signs_then_a_demand_and_only_then_a_war(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    plan(realm, WANT_WORLD, MARCH, STEP_PREPARE);
    const Order *demand = stage_until(realm, OKORO, ORDER_DEMAND, 18);
    assert_non_null(demand);
    assert_int_equal(demand->offer.planet[0].n, MARCH.n);
    assert_int_equal(event_count(&realm_snapshot(realm, AUREL)->state, EVENT_SIGN), 3);
    assert_int_equal(strife_all(realm->state).count, 0);

    const Order *attack = stage_until(realm, OKORO, ORDER_ATTACK, 6);
    assert_non_null(attack);
    assert_int_equal(attack->attack.planet.n, MARCH.n);
}

static void a_plan_is_hidden_until_its_head_is_looked_into(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    assert_non_null(stage_until(realm, OKORO, ORDER_PURSUE, 12));
    assert_null(agenda_of(&realm_snapshot(realm, AUREL)->state, OKORO));
    assert_int_equal(event_count(&realm_snapshot(realm, AUREL)->state, EVENT_AGENDA), 0);
    realm_act(realm, AUREL, "investigate Ada Okoro", EVENT_AGENDA_LEARNED);
    assert_non_null(agenda_of(&realm_snapshot(realm, AUREL)->state, OKORO));
    assert_null(agenda_of(&realm_snapshot(realm, VARGA)->state, OKORO));
}

static void it_goes_for_the_richer_of_two_worlds(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    planet_transfer(realm->world, FIEF, AUREL);
    world_reindex(realm->world);
    claim_add(realm->world, (Claim){OKORO, AUREL, RIGHT_WORLD, FIEF});
    realm_colony(realm, HOME)->troops = FIXED(1000);
    const PlanetId worlds[] = {MARCH, FIEF};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        planet_edit(realm->world, worlds[i])->population = 900000000;
        planet_edit(realm->world, worlds[1 - i])->population = 100000000;
        const Order *pursuit = NULL;
        for (int month = 0; month < 6 && !pursuit; month++, world_game(realm->world)->month++)
            pursuit = stage_find(stage_decide(realm, OKORO), ORDER_PURSUE);
        assert_non_null(pursuit);
        assert_int_equal(pursuit->pursue.planet.n, worlds[i].n);
    }
}

static void it_builds_what_it_lacks_and_gives_up_on_an_enemy_grown_too_strong(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    plan(realm, WANT_WORLD, MARCH, STEP_ARM);
    realm_fleet(realm, AUREL, 30);
    assert_non_null(stage_find(stage_decide(realm, OKORO), ORDER_ENLARGE));

    realm_exalt(realm, AUREL);
    assert_null(stage_until(realm, OKORO, ORDER_ATTACK, 12));
    const Agenda *agenda = agenda_of(realm->state, OKORO);
    assert_true(!agenda || agenda->want != WANT_WORLD);
}

static bool strikes(Realm *realm, Foresight foresight)
{
    OrderList orders = {0};
    counsel_rule(realm_snapshot(realm, OKORO), (Temper){0}, foresight, &orders);
    const Order *pursuit = stage_find((OrderSpan){orders.items, orders.count}, ORDER_PURSUE);
    bool struck = pursuit && pursuit->pursue.step == STEP_STRIKE;
    ARRAY_FREE(&orders);
    return struck;
}

static void it_does_not_strike_into_a_gale(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    world_game(realm->world)->month = 40;
    plan(realm, WANT_WORLD, MARCH, STEP_WAIT);
    assert_true(strikes(realm, (Foresight){0}));
    world_game(realm->world)->month = 55;
    assert_false(strikes(realm, (Foresight){0}));
}

static void it_waits_until_its_enemys_ships_are_called_elsewhere(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    realm_fleet(realm, AUREL, 40);
    realm_fleet(realm, VARGA, 1);
    house_edit(realm->world, AUREL)->treasury = FIXED(20000);
    claim_add(realm->world, (Claim){OKORO, VARGA, RIGHT_WORLD, FIEF});
    int month = state_game(realm->state)->month;
    agenda_add(realm->world,
               (Agenda){OKORO, WANT_WORLD, VARGA, FIEF, STEP_WAIT, month - 6, month - 6});
    assert_false(strikes(realm, (Foresight){0}));
    realm_act(realm, ILESH, "claim Ada Aurel", EVENT_ULTIMATUM);
    realm_wait(realm, 1);
    assert_true(strikes(realm, (Foresight){0}));
}

static void it_arms_against_a_stronger_neighbour(void **fixture)
{
    Realm *realm = *fixture;
    realm_fleet(realm, OKORO, 30);
    house_edit(realm->world, AUREL)->votes = PERCENT(20);
    assert_null(stage_find(stage_decide(realm, OKORO), ORDER_ENLARGE));
    realm_fleet(realm, AUREL, 50);
    assert_non_null(stage_find(stage_decide(realm, OKORO), ORDER_ENLARGE));
}

/* Sovereigns take turns at looking ahead, so it may be some months. */
static bool strikes_on(Realm *realm, Difficulty difficulty)
{
    bool struck = false;
    world_game(realm->world)->difficulty = difficulty;
    for (int month = 0; month < 4; month++) {
        world_game(realm->world)->month = PEACEFUL_MONTHS + month;
        realm_snapshot(realm, OKORO);
        struck |= strikes(realm, foresight_of(&(Seer){realm->world, &realm->lookout.layer, OKORO}));
    }
    return struck;
}

static void on_cruel_it_plays_a_war_out_and_finds_one_that_only_looks_lost(void **fixture)
{
    Realm *realm = with_a_claim(fixture);
    plan(realm, WANT_WORLD, MARCH, STEP_WAIT);
    Force *defenders = force_edit(realm->world, realm_fleet(realm, AUREL, 55));
    assert_false(strikes_on(realm, DIFFICULTY_CRUEL));

    /* The odds know nothing of a fleet that could not be back in time. */
    defenders->system = defenders->station = body_get(realm->state, WILD)->system;
    defenders->speed = FIXED_ONE;
    assert_false(strikes_on(realm, DIFFICULTY_FAIR));
    assert_true(strikes_on(realm, DIFFICULTY_CRUEL));
}

static void it_looks_into_the_suspects_of_a_plot_that_is_whispered_of(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId plotter = realm_who(realm, "Cal Okoro");
    assert_null(stage_find(stage_decide(realm, OKORO), ORDER_ACT));
    suspicion_add(realm->world, (Suspicion){OKORO, plotter, .due = 4});
    const Order *act = stage_find(stage_decide(realm, OKORO), ORDER_ACT);
    assert_non_null(act);
    assert_int_equal(act->act.character.n, plotter.n);
    assert_string_equal(action_get(realm->state->content, act->act.action)->key, "investigate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_plan_leaves_signs_then_a_demand_and_only_then_a_war),
        REALM_TEST(a_plan_is_hidden_until_its_head_is_looked_into),
        REALM_TEST(it_goes_for_the_richer_of_two_worlds),
        REALM_TEST(it_builds_what_it_lacks_and_gives_up_on_an_enemy_grown_too_strong),
        REALM_TEST(it_does_not_strike_into_a_gale),
        REALM_TEST(it_waits_until_its_enemys_ships_are_called_elsewhere),
        REALM_TEST(it_arms_against_a_stronger_neighbour),
        REALM_TEST(on_cruel_it_plays_a_war_out_and_finds_one_that_only_looks_lost),
        REALM_TEST(it_looks_into_the_suspects_of_a_plot_that_is_whispered_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
