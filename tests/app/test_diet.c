/* The Diet, aims, advice and the passing of months, played through the window. */
#include "app/sitting.h"
#include "prose/effect.h"
#include "rules/diet/chamber.h"
#include "rules/diet/motion.h"
#include "rules/realm/aim.h"
#include "rules/realm/attention.h"
#include "rules/realm/policy.h"

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static HouseId viewer_of(const Sitting *sitting)
{
    return sitting_snapshot(sitting)->viewer;
}

static OrderSpan orders_of(const Sitting *sitting)
{
    return house_intents(state_of(sitting), viewer_of(sitting));
}

static void a_motion_is_forecast_moved_fought_for_and_decided(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    script_click(script, "tabs/Diet");
    assert_contains(script_words(script, "race"), "more could come from");
    script_click(script, "Put a motion");
    script_click(script, "motions/Gale Levy");
    assert_contains(script_words(script, "draft"), "If it were put today");
    script_click(script, "motion/forecast");
    assert_true(script_has(script, "forecast/crowns"));
    script_click(script, "forecast/Close");
    script_click(script, "Move it");
    assert_int_equal(orders_of(sitting).items[0].kind, ORDER_ENACT);
    end_month(script);

    if (!script_shows(script, "Moved by you") ||
        strstr(script_words(script, "well"), "Gale Levy") == NULL)
        script_click(script, "business/Gale Levy");
    script_audit(script);
    assert_contains(script_words(script, "well"), "101 carry it");
    script_click(script, "lobby/waverer/approach");
    assert_contains(script_words(script, "lobby/waverer"), "Your envoy has gone");
    script_click(script, "lobby/waverer/more");
    assert_contains(script_words(script, "voter/reasons"), "Leaning");
    script_audit(script);
    script_click(script, "Draft an offer, or trade a vote for it");
    assert_contains(script_words(script, "ask/clause"), "Gale Levy");

    sitting_show(sitting, "diet");
    while (state_game(state_of(sitting))->month < 12)
        end_month(script);
    assert_contains(script_words(script, "floor"), "has voted");
    script_audit(script);
}

static bool has_business(const Snapshot *snapshot)
{
    return diet_business(&snapshot->state).count && statute_all(&snapshot->state).count;
}

static void a_vote_can_be_changed_and_a_law_defied(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_play_until(sitting, setup_of(1, 60), has_business);
    sitting_show(sitting, "diet");
    MotionId id = diet_business(state_of(sitting)).items[0];
    static const Vote votes[] = {VOTE_NAY, VOTE_AYE, VOTE_NONE};
    for (int i = 0; i < COUNT_OF(votes); i++) {
        script_click(script, sitting_path(sitting, "lobby/vote/%s", CHOICE_KEY_OF(Vote, votes[i])));
        assert_int_equal(house_side(state_of(sitting), viewer_of(sitting), id), votes[i]);
        assert_in_range(orders_of(sitting).count, 0, 1);
    }
    script_click(script, "race/law/Defy");
    end_month(script);
    assert_contains(script_words(script, "race/law"), "you defy it");
    assert_true(script_has(script, "race/law/Obey"));
}

static void a_vassal_sees_its_own_seats_and_ways_to_win(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(7, 60);
    setup.seat_choices[0].estate = ESTATE_VASSAL;
    sitting_found(sitting, setup);
    assert_contains(script_words(sitting->script, "ruler"), "Seats");
    assert_null(strstr(script_words(sitting->script, "ruler"), "Votes"));
    sitting_show(sitting, "diet");
    assert_contains(script_words(sitting->script, "race"), "Break free");
    script_audit(sitting->script);
}

static void an_aim_is_adopted_and_an_earlier_order_undone(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    script_click(script, "counsel 1/follow");
    script_click(script, "affairs/aims");
    script_click(script, "aims/offered/aim/Adopt");
    script_click(script, "aims/Close");
    assert_int_equal(orders_of(sitting).count, 2);
    Order second = orders_of(sitting).items[1];
    script_click(script, "affairs/ordered/Undo");
    assert_int_equal(orders_of(sitting).count, 1);
    assert_int_equal(orders_of(sitting).items[0].adopt.aim.n, second.adopt.aim.n);
    end_month(script);
    assert_contains(script_words(script, "affairs/aim"), "By ");
}

static void advance_obeys_its_filters_and_says_why_it_stopped(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    script_click(script, "affairs/policies");
    script_click(script, "keep/research");
    script_click(script, "keep/fleet");
    script_click(script, "keep/fleet");
    EACH_CHOICE(Stop, stop)
        if (house_stops_for(state_of(sitting), viewer_of(sitting), stop) && stop != STOP_DIET)
            script_click(script, sitting_path(sitting, "stops/%s", CHOICE_KEY_OF(Stop, stop)));
    script_click(script, "policies/Close");
    script_click(script, "date/advance");
    assert_int_equal(state_game(state_of(sitting))->month, 10);
    assert_contains(script_words(script, "matters/stop"), "Stopped after 10 months. The Diet");
    assert_true(house_keeps_policy(state_of(sitting), viewer_of(sitting), POLICY_RESEARCH));
    assert_false(house_keeps_policy(state_of(sitting), viewer_of(sitting), POLICY_FLEET));
    end_month(script);
    assert_false(script_has(script, "matters/stop"));
}

static void ending_a_month_warns_of_a_matter_that_would_lapse(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    while (!house_lapsing_matter(state_of(sitting), viewer_of(sitting)))
        script_click(script, "date/end");
    int month = state_game(state_of(sitting))->month;
    script_key(script, UI_KEY_ENTER);
    assert_contains(script_words(script, "question"), "can wait no longer");
    script_click(script, "question/Go back");
    assert_int_equal(state_game(state_of(sitting))->month, month);
    script_click(script, "date/end");
    script_click(script, "question/Let it lapse");
    assert_int_equal(state_game(state_of(sitting))->month, month + 1);
}

static void every_project_states_its_reward(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    sitting_show(sitting, "projects");
    EACH_UNLOCKED(ProjectKindId, id, state_of(sitting)->content, DEF_PROJECT_KIND) {
        script_click(script, sitting_path(sitting, "kind/%s",
                                          project_kind_get(state_of(sitting)->content, id)->name));
        Consequences reward =
            order_consequences((Teller){&sitting->scratch->arena, sitting_snapshot(sitting)},
                               &ORDER(viewer_of(sitting), commission, .project = id));
        assert_true(reward.count);
        assert_contains(script_words(script, "new"),
                        sitting_path(sitting, "Its reward: %s", reward.items[0].text));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_motion_is_forecast_moved_fought_for_and_decided),
        SITTING_TEST(a_vote_can_be_changed_and_a_law_defied),
        SITTING_TEST(a_vassal_sees_its_own_seats_and_ways_to_win),
        SITTING_TEST(an_aim_is_adopted_and_an_earlier_order_undone),
        SITTING_TEST(advance_obeys_its_filters_and_says_why_it_stopped),
        SITTING_TEST(ending_a_month_warns_of_a_matter_that_would_lapse),
        SITTING_TEST(every_project_states_its_reward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
