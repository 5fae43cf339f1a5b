/* Forecasts, advancing and difficulty in the client. */
#include "app/sitting.h"

static void an_order_is_forecast_and_then_given_from_the_forecast(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 30));
    script_resize(script, 1280, 720, 1);
    uint64_t before = campaign_hash(client_campaign(sitting->client));
    sitting_show(sitting, "planet");
    script_right_click(script, "Ration food/Issue");
    script_audit(script);
    assert_contains(script_words(script, "forecast/world_support"), "Without");
    script_click(script, "forecast/Close");
    assert_int_equal(campaign_hash(client_campaign(sitting->client)), before);

    script_tab_to(script, "Ration food/Issue");
    script_key(script, 'f');
    script_click(script, "Give the order");
    assert_false(script_has(script, "forecast"));
    assert_int_equal(intent_all(&sitting_snapshot(sitting)->state).items[0].kind, ORDER_ISSUE);
}

static void months_pass_until_the_ruler_is_needed(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 30));
    for (int round = 0; round < 3; round++) {
        script_click(sitting->script, "advance");
        script_key(sitting->script, UI_SHIFT | UI_KEY_ENTER);
    }
    assert_true(campaign_info(client_campaign(sitting->client)).month > 6);
}

static void the_difficulty_is_chosen_in_setup(void **fixture)
{
    Sitting *sitting = *fixture;
    script_click(sitting->script, "New game");
    script_click(sitting->script, "size/Small");
    script_click(sitting->script, "difficulty/Cruel");
    script_click(sitting->script, "Take the throne");
    assert_int_equal(state_game(&sitting_snapshot(sitting)->state)->difficulty, DIFFICULTY_CRUEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(an_order_is_forecast_and_then_given_from_the_forecast),
        SITTING_TEST(months_pass_until_the_ruler_is_needed),
        SITTING_TEST(the_difficulty_is_chosen_in_setup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
