/* Research, played through the window. */
#include "app/sitting.h"
#include "rules/realm/research.h"

static bool has_found(const Sitting *sitting, const char *key)
{
    const State *state = &sitting_snapshot(sitting)->state;
    return finding_find(state, sitting_snapshot(sitting)->viewer,
                        (DiscoveryId){content_find(state->content, DEF_DISCOVERY, key)});
}

static void found_short_game(Sitting *sitting)
{
    Setup setup = setup_of(2, 40);
    setup.length = 60;
    sitting_found(sitting, setup);
}

static void a_far_goal_is_reached_step_by_step_and_gives_a_new_order(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_short_game(sitting);
    sitting_show(sitting, "planet");
    script_click(script, "tabs/Research");
    assert_contains(script_words(script, "status/plan"), "no goal");

    script_click(script, "diagram/rule/discovery/broadcasting");
    assert_contains(script_words(script, "about/effects"), "New edict: Address the people");
    assert_string_equal(script_words(script, "about/way"), "First: Public schools.");
    script_click(script, "about/Make this the goal");
    assert_contains(script_words(script, "status/plan"), "will master public schools");
    script_audit(script);

    for (int month = 0; month < 24 && !has_found(sitting, "broadcasting"); month++)
        end_month(script);
    assert_true(has_found(sitting, "public_schools") && has_found(sitting, "broadcasting"));
    assert_true(script_has(script, "about/Discovered"));

    const State *state = &sitting_snapshot(sitting)->state;
    Order address = ORDER(sitting_snapshot(sitting)->viewer, issue,
                          .edict = {content_find(state->content, DEF_EDICT_KIND, "address")},
                          .planet = sitting_house(sitting)->capital);
    assert_int_equal(order_check(state, &address).kind, REFUSAL_NONE);
}

static void idle_scholars_lead_to_the_page(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_short_game(sitting);
    for (int month = 0; month < 6; month++)
        end_month(script);
    if (script_has(script, "more_alerts"))
        script_click(script, "more_alerts");
    script_click(script, "Idle scholars/Choose a goal");
    assert_true(script_has(script, "research/discoveries"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_far_goal_is_reached_step_by_step_and_gives_a_new_order),
        SITTING_TEST(idle_scholars_lead_to_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
