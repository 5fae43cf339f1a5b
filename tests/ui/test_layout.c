#include "ui/checks.h"

#include <math.h>

static void build_sizes(Ui *ui, void *context)
{
    (void)context;
    ui_row_begin(ui, (UiBox){"row", .width = UI_FIXED(500), .padding = UI_PAD(10), .gap = 10});
    add_block(ui, "fixed", 50, 40);
    add_box(ui, (UiBox){"capped", .width = UI_GROW_BETWEEN(0, 40), .height = UI_GROW});
    add_box(ui, (UiBox){"one", .width = UI_SHARE(1), .height = UI_FIXED(20)});
    add_box(ui, (UiBox){"two", .width = UI_SHARE(2), .height = UI_FIT_BETWEEN(10, 0)});
    ui_end(ui);
    add_box(ui, (UiBox){"rest", .height = UI_GROW});
}

TEST(spare_room_is_shared_by_weight_within_limits)
{
    Script *script = script_new((ScriptSetup){build_sizes});
    assert_rect(script, "row", 0, 0, 500, 60);
    assert_rect(script, "fixed", 10, 10, 50, 40);
    assert_rect(script, "capped", 70, 10, 40, 40);
    assert_rect(script, "one", 120, 20, 120, 20);
    assert_rect(script, "two", 250, 25, 240, 10);
    assert_rect(script, "rest", 0, 60, 1280, 660);
    script_free(script);
}

static void build_pair(Ui *ui, void *context)
{
    ui_row_begin(ui, *(UiBox *)context);
    add_block(ui, "a", 40, 20);
    add_block(ui, "b", 40, 30);
    ui_end(ui);
}

TEST(children_are_justified_aligned_and_wrapped)
{
    UiBox box = {.width = UI_FIXED(200), .justify = UI_ALIGN_SPREAD, .align = UI_ALIGN_END};
    Script *script = script_new((ScriptSetup){build_pair, &box});
    assert_rect(script, "a", 0, 10, 40, 20);
    assert_rect(script, "b", 160, 0, 40, 30);

    box = (UiBox){.width = UI_FIXED(200), .justify = UI_ALIGN_CENTER, .align = UI_ALIGN_START};
    script_settle(script);
    assert_rect(script, "a", 60, 0, 40, 20);

    box = (UiBox){"row", .width = UI_FIXED(83), .gap = 4, .justify = UI_ALIGN_END, .wrap = true};
    script_settle(script);
    assert_rect(script, "b", 43, 24, 40, 30);
    assert_rect(script, "row", 0, 0, 83, 54);
    script_free(script);
}

static void build_overlays(Ui *ui, void *context)
{
    (void)context;
    UiSize side = UI_FIXED(20);
    ui_column_begin(ui, (UiBox){.height = UI_GROW, .padding = UI_PAD(16)});
    add_box(ui, (UiBox){"corner", 0, side, side, .anchor = UI_BOTTOM_RIGHT});
    add_box(ui, (UiBox){"edge", 0, side, UI_GROW, .anchor = UI_LEFT});
    add_box(ui, (UiBox){"middle", 0, side, side, .anchor = UI_CENTER});
    add_box(ui,
            (UiBox){"pin", 0, side, side, .anchor = UI_TOP, .floating = true, .at = {300, 200}});
    add_block(ui, "flow", 10, 10);
    ui_end(ui);
}

TEST(overlays_leave_the_flow)
{
    Script *script = script_new((ScriptSetup){build_overlays});
    assert_rect(script, "corner", 1244, 684, 20, 20);
    assert_rect(script, "edge", 16, 16, 20, 688);
    assert_rect(script, "middle", 630, 350, 20, 20);
    assert_rect(script, "pin", 290, 200, 20, 20);
    assert_rect(script, "flow", 16, 16, 10, 10);
    script_free(script);
}

static void build_sections(Ui *ui, void *context)
{
    (void)context;
    ui_panel_begin(ui, (UiBox){.width = UI_FIXED(200)});
    ui_heading(ui, "First");
    ui_card_begin(ui, (UiBox){"card"});
    ui_end(ui);
    ui_heading(ui, "Second");
    ui_stat(ui, (UiStat){"Support", "41%", "+2", .large = true});
    ui_end(ui);
}

TEST(sections_space_themselves_and_a_stat_has_one_baseline)
{
    Script *script = script_new((ScriptSetup){build_sections});
    assert_near(drawn_text(script, "FIRST")->rect.y, 16);
    assert_rect(script, "card", 16, 40, 168, 24);
    assert_near(drawn_text(script, "SECOND")->rect.y, 84);
    assert_near(drawn_text(script, "41%")->text.baseline, drawn_text(script, "+2")->text.baseline);
    script_free(script);
}

TEST(edges_and_baselines_fall_on_device_pixels)
{
    Script *script = script_new((ScriptSetup){build_sections, .frame = {801, 603, 1.3F}});
    assert_true(script->drawn.count > 4);
    EACH(command, script->drawn) {
        float bottom =
            command->kind == DRAW_TEXT ? command->text.baseline : rect_bottom(command->rect);
        assert_near(remainderf(command->rect.x * 1.3F, 1), 0);
        assert_near(remainderf(bottom * 1.3F, 1), 0);
    }
    script_free(script);
}

/* The context is the number of rows; with none, this is another screen. */
static void build_list(Ui *ui, void *context)
{
    int count = *(int *)context;
    if (!count)
        return;
    ui_panel_begin(ui, (UiBox){"list", .width = UI_FIXED(200)});
    for (int i = 0; i < count; i++)
        ui_button(ui, (UiButton){ui_format(ui, "item %d", i), .key = (uint64_t)i + 1});
    ui_end(ui);
    add_block(ui, "foot", 100, 120);
}

TEST(a_panel_fits_its_content_and_then_scrolls)
{
    int count = 3;
    Script *script = script_new((ScriptSetup){build_list, &count});
    assert_rect(script, "list", 0, 0, 200, 144);
    assert_false(script_has(script, "scrollbar"));

    count = 50;
    script_settle(script);
    assert_rect(script, "list", 0, 0, 200, 600);
    assert_null(drawn_text(script, "item 49"));
    script_wheel(script, "list", -2);
    assert_near(script_find(script, "list")->scroll, 120);
    script_wheel(script, "list", -100);
    assert_near(rect_bottom(script_find(script, "item 49")->rect), 584);
    script_audit(script);
    script_free(script);
}

TEST(the_bar_is_dragged_and_the_offset_outlives_the_screen)
{
    int count = 50;
    Script *script = script_new((ScriptSetup){build_list, &count});
    float limit = script_find(script, "list")->scroll_limit;
    assert_near(limit, 50 * 40 - 8 + 32 - 600);
    script_drag_between(script, (Point){194, 20}, (Point){400, 900});
    assert_near(script_find(script, "list")->scroll, limit);

    count = 0;
    script_settle(script);
    count = 50;
    script_settle(script);
    assert_near(script_find(script, "list")->scroll, limit);
    script_free(script);
}

TEST(the_focus_scrolls_into_view_and_keys_scroll)
{
    int count = 50;
    Script *script = script_new((ScriptSetup){build_list, &count});
    script_tab_to(script, "item 30");
    assert_near(rect_bottom(script_find(script, "item 30")->rect), 584);
    script_tab_to(script, "scrollbar");
    script_key(script, UI_KEY_HOME);
    script_key(script, UI_KEY_DOWN);
    assert_near(script_find(script, "list")->scroll, 40);
    script_key(script, UI_KEY_PAGE_DOWN);
    assert_near(script_find(script, "list")->scroll, 550);
    script_free(script);
}

TEST(the_tree_is_found_by_path_and_dumped)
{
    int count = 1;
    Script *script = script_new((ScriptSetup){build_list, &count});
    assert_true(script_has(script, "list/item 0"));
    assert_false(script_has(script, "ist/item 0"));
    assert_false(script_has(script, "foot/item 0"));
    assert_false(script_has(script, "/list"));
    assert_string_equal(script_dump(script), "list panel 0,0 200x64\n"
                                             "list/item 0 button 16,16 63x32 \"item 0\"\n"
                                             "foot box 0,64 100x120\n");
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spare_room_is_shared_by_weight_within_limits),
        cmocka_unit_test(children_are_justified_aligned_and_wrapped),
        cmocka_unit_test(overlays_leave_the_flow),
        cmocka_unit_test(sections_space_themselves_and_a_stat_has_one_baseline),
        cmocka_unit_test(edges_and_baselines_fall_on_device_pixels),
        cmocka_unit_test(a_panel_fits_its_content_and_then_scrolls),
        cmocka_unit_test(the_bar_is_dragged_and_the_offset_outlives_the_screen),
        cmocka_unit_test(the_focus_scrolls_into_view_and_keys_scroll),
        cmocka_unit_test(the_tree_is_found_by_path_and_dumped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
