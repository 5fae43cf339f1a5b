/* The audit and the driver, tried on layouts that are broken on purpose. */
#include "ui/audit.h"
#include "ui/checks.h"

static void assert_faults(void (*build)(Ui *, void *), void *context, const char *expected)
{
    Script *script = script_new((ScriptSetup){build, context});
    Text report = {0};
    int faults = audit_layout(script->ui, &report), lines = 0;
    assert_string_equal(text_string(&report), expected);
    for (const char *at = expected; *at; at++)
        lines += *at == '\n';
    assert_int_equal(faults, lines);
    text_free(&report);
    script_free(script);
}

static void build_buttons(Ui *ui, void *context)
{
    ui_row_begin(ui, *(UiBox *)context);
    ui_button(ui, (UiButton){"Ask", .name = "ask"});
    ui_button(ui, (UiButton){"Tell", .name = "tell"});
    ui_end(ui);
}

TEST(a_row_that_overflows_is_clipped_unless_it_wraps)
{
    UiBox row = {"row", .width = UI_FIXED(80)};
    assert_faults(build_buttons, &row, "row/tell at 44,0 50x32 is clipped by row at 0,0 80x32\n");
    row.wrap = true;
    assert_faults(build_buttons, &row, "");
}

static void build_tower(Ui *ui, void *context)
{
    ui_column_begin(ui, (UiBox){"tower", .scroll = *(bool *)context});
    add_block(ui, NULL, 10, 800);
    ui_button(ui, (UiButton){"Ask", .name = "ask"});
    ui_end(ui);
}

TEST(what_is_below_the_window_is_unreachable_unless_it_scrolls)
{
    bool scroll = false;
    assert_faults(build_tower, &scroll,
                  "tower at 0,0 1280x840 is clipped by the window\n"
                  "tower/ask at 0,808 44x32 is unreachable: it is out of sight\n");
    scroll = true;
    assert_faults(build_tower, &scroll, "");
}

static void build_cover(Ui *ui, void *context)
{
    ui_panel_begin(ui, (UiBox){"under", .width = UI_FIT});
    ui_button(ui, (UiButton){"Ask", .name = "ask"});
    ui_end(ui);
    UiSize side = UI_FIXED(50);
    ui_panel_begin(ui, (UiBox){"over", 0, side, side, .anchor = *(UiAnchor *)context});
    ui_end(ui);
}

TEST(panels_that_meet_overlap)
{
    UiAnchor anchor = UI_TOP_LEFT;
    assert_faults(build_cover, &anchor,
                  "under/ask at 16,16 44x32 is unreachable under over at 0,0 50x50\n"
                  "under at 0,0 76x64 overlaps over at 0,0 50x50\n");
    anchor = UI_TOP_RIGHT;
    assert_faults(build_cover, &anchor, "");
}

static void build_labels(Ui *ui, void *context)
{
    for (int i = 0; i < 2; i++) {
        ui_row_begin(ui, (UiBox){.floating = true, .at = {i * *(float *)context, 100}});
        ui_label(ui, UI_BODY, UI_PLAIN, i ? "Sarn" : "Nysa");
        ui_end(ui);
    }
}

TEST(floating_labels_may_leave_the_window_but_not_collide)
{
    float distance = 20;
    assert_faults(build_labels, &distance,
                  "(text) \"Nysa\" at -14,90 28x20 overlaps (text) \"Sarn\" at 6,90 28x20\n");
    distance = 30;
    assert_faults(build_labels, &distance, "");
}

static void build_twins(Ui *ui, void *context)
{
    for (uint64_t i = 0; i < 2; i++) {
        ui_column_begin(ui, (UiBox){"edict", .key = *(bool *)context ? i : 0});
        ui_button(ui, (UiButton){"Ask", .name = "ask"});
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "{link:1|Nysa} and {link:1|Nysa}");
        ui_end(ui);
    }
}

TEST(twins_are_duplicates_unless_they_have_keys)
{
    bool keyed = false;
    assert_faults(build_twins, &keyed,
                  "edict/ask at 0,68 44x32 is a duplicate: give it, or its named box, a key\n");
    keyed = true;
    assert_faults(build_twins, &keyed, "");
}

TEST(the_driver_says_what_is_in_its_way)
{
    UiAnchor anchor = UI_TOP_LEFT;
    Point point;
    Script *script = script_new((ScriptSetup){build_cover, &anchor});
    assert_string_equal(script_try_reach(script, "undre", &point),
                        "There is no \"undre\". Did you mean \"under\"?");
    assert_null(script_try_reach(script, "Ask", &point));
    assert_true(point.x >= 50);
    script_free(script);

    bool scroll = false;
    script = script_new((ScriptSetup){build_tower, &scroll});
    assert_string_equal(script_try_reach(script, "Ask", &point), "\"tower/ask\" is out of sight.");
    scroll = true;
    script_settle(script);
    assert_null(script_try_reach(script, "Ask", &point));
    assert_near(point.y, 704);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_that_overflows_is_clipped_unless_it_wraps),
        cmocka_unit_test(what_is_below_the_window_is_unreachable_unless_it_scrolls),
        cmocka_unit_test(panels_that_meet_overlap),
        cmocka_unit_test(floating_labels_may_leave_the_window_but_not_collide),
        cmocka_unit_test(twins_are_duplicates_unless_they_have_keys),
        cmocka_unit_test(the_driver_says_what_is_in_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
