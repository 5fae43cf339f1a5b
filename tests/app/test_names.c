/* Names and numbers typed into the window's fields. */
#include "app/sitting.h"

static void paste_over(Script *script, const char *field, const char *text)
{
    script_click(script, field);
    script_key(script, UI_CTRL | 'a');
    script_paste(script, text);
}

static void a_long_name_is_refused_and_not_cut(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *too_long = sitting_path(sitting, "%070d", 0);
    sitting_show(sitting, "setup");
    paste_over(script, "house", too_long);
    assert_contains(script_find(script, "Take the throne")->box.disabled, "48 bytes long, not 70");
    paste_over(script, "house", "Ærø");

    script_click(script, "Design the ruler");
    paste_over(script, "ruler/name", too_long);
    assert_contains(script_find(script, "ruler/Done")->box.disabled, "48 bytes long, not 70");
    script_audit(script);
    paste_over(script, "ruler/name", "  Anne  Marie ");
    script_click(script, "ruler/Done");
    script_click(script, "size/Small");
    paste_over(script, "seed", "9,223,372,036,854,775,807");
    script_click(script, "Take the throne");

    const Character *head =
        character_get(&sitting_snapshot(sitting)->state, sitting_house(sitting)->head);
    assert_string_equal(head->name.text, "Anne Marie");
    assert_int_equal(campaign_info(client_campaign(sitting->client)).seed, INT64_MAX);
}

static void a_house_is_found_with_its_title_and_without_its_accents(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Setup setup = setup_of(7, 60);
    setup.seat_choices[0].house = name_from("D'Éon");
    sitting_found(sitting, setup);
    sitting_show(sitting, "houses");
    paste_over(script, "search", "“House d\u2019Eon”");
    assert_true(script_has(script, "table/D'Éon"));
    paste_over(script, "search", "House Nobody");
    assert_false(script_has(script, "table/D'Éon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_long_name_is_refused_and_not_cut),
        SITTING_TEST(a_house_is_found_with_its_title_and_without_its_accents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
