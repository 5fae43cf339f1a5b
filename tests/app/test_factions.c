/* Rivals, played through the window: factions, plans, feuds, haggling, writs and projects. */
#include "app/sitting.h"
#include "prose/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/project.h"

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static Order last_order(const Sitting *sitting)
{
    OrderSpan orders = house_intents(state_of(sitting), sitting_snapshot(sitting)->viewer);
    assert_int_not_equal(orders.count, 0);
    return orders.items[orders.count - 1];
}

static void the_pretender_stands_among_the_factions_and_its_plan_can_be_found_out(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    script_click(script, "tabs/Houses");
    script_click(script, "view/Factions");
    script_audit(script);
    const char *faction = script_words(script, "factions/faction");
    assert_contains(faction, "the pretender");
    assert_contains(faction, "The throne");
    assert_contains(faction, "From January 3054");
    assert_contains(faction, "Levies and the rest");
    assert_contains(script_words(script, "plans/plan"), "Is thought to want your throne");

    script_click(script, "plans/plan/spy");
    HouseId pretender = character_get(state_of(sitting), last_order(sitting).act.character)->house;
    end_month(script);
    assert_true(
        house_intentions((Teller){&sitting->scratch->arena, sitting_snapshot(sitting)}, pretender)
            .is_known);
}

static bool has_a_feud_to_judge(const Snapshot *snapshot)
{
    EACH(vassal, house_vassals(&snapshot->state, snapshot->viewer))
        EACH(claim, house_claims(&snapshot->state, *vassal))
            if (claim_is_before(&snapshot->state, claim, snapshot->viewer))
                return true;
    return false;
}

static void a_feud_is_judged_with_both_rulings_in_view(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), has_a_feud_to_judge);
    sitting_show(sitting, "league");
    script_audit(script);
    assert_contains(script_words(script, "feuds/feud/ruling"), "loyalty");
    script_click(script, "feuds/feud/ruling/proposal/order");
    assert_int_equal(last_order(sitting).kind, ORDER_JUDGE);
}

static void what_it_would_take_is_added_at_a_click(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    sitting_show(sitting, "house");
    script_click(script, "Make an offer");
    script_click(script, "ask/add");
    script_click(script, "Tribute");
    assert_contains(script_words(script, "verdict/answer"), "would refuse");
    script_click(script, "What would it take?");
    assert_contains(script_words(script, "verdict/answer"), "would accept");
    script_audit(script);
    script_click(script, "manner/A petition");
    assert_contains(script_words(script, "verdict"), "your own liege");
}

static void end_turn(Sitting *sitting)
{
    end_month(sitting->script);
    script_click(sitting->script, "Take the seat");
}

static void a_friend_is_asked_before_a_world_is_revoked_and_can_defy(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Setup setup = setup_of(7, 150);
    setup.seats = 2;
    setup.seat_choices[1].estate = ESTATE_VASSAL;
    sitting_found(sitting, setup);
    script_click(script, "Take the seat");
    HouseId friend = state_seat_house(state_of(sitting), 2);
    int worlds = house_holdings(state_of(sitting), friend).count;
    sitting_show(sitting, "fealty");
    script_click(script, sitting_path(sitting, "realms/%s",
                                      house_get(state_of(sitting), friend)->name.text));
    script_click(script, "Revoke a holding");
    end_turn(sitting);
    end_turn(sitting);
    assert_int_equal(sitting_snapshot(sitting)->viewer.n, friend.n);

    script_key(script, '1');
    assert_contains(script_words(script, "matters/writ"), "orders you to give up");
    script_audit(script);
    script_click(script, "matters/writ/Defy");
    end_turn(sitting);
    end_turn(sitting);
    assert_int_equal(house_holdings(state_of(sitting), friend).count, worlds);
}

static bool has_a_project(const Snapshot *snapshot)
{
    ProjectIds projects = house_projects(&snapshot->state, snapshot->viewer);
    return projects.count == 1 && project_staff(&snapshot->state, projects.items[0]).count > 1;
}

static void a_project_is_restaffed_or_halted_from_its_card(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), has_a_project);
    sitting_show(sitting, "map");
    script_click(script, "affairs/project/halt");
    assert_int_equal(last_order(sitting).kind, ORDER_HALT);
    script_click(script, "ordered/Undo");

    script_click(script, "affairs/project/restaff");
    script_click(script, "contributor 1/remove");
    script_audit(script);
    script_click(script, "plan/commission");
    assert_int_equal(last_order(sitting).kind, ORDER_RESTAFF);
}

static void a_vassal_is_shown_its_berths_and_the_ships_that_it_owes(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(7, 60);
    setup.seat_choices[0].estate = ESTATE_VASSAL;
    sitting_found(sitting, setup);
    sitting_show(sitting, "forces");
    assert_contains(script_words(sitting->script, "Owed at a Gale"), "and you keep");
    script_hover(sitting->script, "Berths");
    assert_contains(script_words(sitting->script, "Berths/tooltip"), "times the upkeep");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_pretender_stands_among_the_factions_and_its_plan_can_be_found_out),
        SITTING_TEST(a_feud_is_judged_with_both_rulings_in_view),
        SITTING_TEST(what_it_would_take_is_added_at_a_click),
        SITTING_TEST(a_friend_is_asked_before_a_world_is_revoked_and_can_defy),
        SITTING_TEST(a_project_is_restaffed_or_halted_from_its_card),
        SITTING_TEST(a_vassal_is_shown_its_berths_and_the_ships_that_it_owes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
