#include "ui/checks.h"

#include <math.h>

typedef struct Form {
    int issued, refused, tab, mode, house, tax, changes;
    bool free, saving;
} Form;

static void build_form(Ui *ui, void *context)
{
    static const char *const NAMES[] = {"Aurel", "Ilesh", "Okoro"};
    static const char *const REASONS[] = {NULL, "Not yet met.", NULL};
    Form *form = context;
    ui_panel_begin(ui, (UiBox){.width = UI_FIXED(246)});
    form->issued += ui_button(ui, (UiButton){"Issue", .name = "issue", .cost = 2, .hotkey = 'i'});
    form->refused += ui_button(
        ui, (UiButton){"Terraform", .name = "terraform", .disabled = "No ADM.", .hotkey = 't'});
    form->changes += ui_toggle(ui, (UiButton){"Free", .name = "free"}, &form->free);
    form->changes += ui_checkbox(ui, (UiCheckbox){"Save", .name = "save"}, &form->saving);
    form->changes += ui_tabs(ui, (UiChoice){"tabs", UI_LABELS(NAMES), REASONS}, &form->tab);
    form->changes += ui_segments(ui, (UiChoice){"mode", UI_LABELS(NAMES)}, &form->mode);
    form->changes += ui_drop_down(ui, (UiChoice){"house", UI_LABELS(NAMES), .placeholder = "House"},
                                  &form->house);
    form->changes += ui_slider(ui, (UiSlider){"tax", 0, 100, 5}, &form->tax);
    ui_end(ui);
}

TEST(a_button_answers_clicks_keys_and_its_hotkey)
{
    Form form = {0};
    Script *script = script_new((ScriptSetup){build_form, &form});
    assert_int_equal(count_drawn(script, DRAW_PICTURE), 3); /* two pips and the drop-down's arrow */
    script_click(script, "Issue");
    script_key(script, 'i');
    script_tab_to(script, "Issue");
    script_key(script, UI_KEY_ENTER);
    script_key(script, ' ');
    assert_int_equal(form.issued, 4);

    script_right_click(script, "Issue");
    script_drag_between(script, script_reach(script, "Issue"), (Point){600, 600});
    script_drag_between(script, (Point){600, 600}, script_reach(script, "Issue"));
    assert_int_equal(form.issued, 4);
    script_free(script);
}

TEST(a_disabled_button_does_nothing_and_says_why)
{
    Form form = {0};
    Script *script = script_new((ScriptSetup){build_form, &form});
    script_hover(script, "Terraform");
    assert_words(script, "Terraform/tooltip", "No ADM.");
    script_click_at(script, script_reach(script, "Terraform"));
    script_key(script, 't');
    script_hover(script, "Free");
    assert_false(script_has(script, "tooltip"));
    script_tab_to(script, "Terraform");
    assert_words(script, "Terraform/tooltip", "No ADM.");
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(form.refused, 0);
    script_free(script);
}

TEST(toggles_tabs_and_segments_report_only_changes)
{
    Form form = {0};
    Script *script = script_new((ScriptSetup){build_form, &form});
    script_click(script, "Free");
    script_click(script, "Save");
    assert_true(form.free && form.saving && script_find(script, "Save")->box.selected);
    script_click(script, "tabs/Aurel");
    script_click_at(script, script_reach(script, "tabs/Ilesh"));
    assert_int_equal(form.changes, 2);
    script_click(script, "tabs/Okoro");
    script_click(script, "mode/Ilesh");
    assert_int_equal(form.tab, 2);
    assert_int_equal(form.mode, 1);
    assert_true(script_find(script, "tabs/Okoro")->box.selected);
    assert_int_equal(form.changes, 4);
    script_free(script);
}

TEST(a_drop_down_works_by_pointer)
{
    Form form = {.house = -1};
    Script *script = script_new((ScriptSetup){build_form, &form});
    assert_words(script, "house", "House");
    script_click(script, "house");
    script_audit(script);
    script_click(script, "menu/Okoro");
    assert_words(script, "house", "Okoro");
    assert_false(script_has(script, "menu"));

    Point issue = script_reach(script, "Issue");
    script_click(script, "house");
    script_click_at(script, issue);
    assert_false(script_has(script, "menu"));
    assert_int_equal(form.issued, 0);
    script_free(script);
}

TEST(a_drop_down_works_by_keyboard)
{
    Form form = {.house = 1};
    Script *script = script_new((ScriptSetup){build_form, &form});
    script_tab_to(script, "house");
    script_key(script, ' ');
    assert_focus(script, "menu/Ilesh");
    script_key(script, 'i');
    script_key(script, UI_KEY_ESCAPE);
    assert_focus(script, "house");
    script_key(script, ' ');
    script_key(script, UI_KEY_DOWN);
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(form.house, 2);
    assert_int_equal(form.issued, 0);
    assert_focus(script, "house");
    script_free(script);
}

TEST(a_slider_keeps_to_its_steps_and_range)
{
    Form form = {0};
    Script *script = script_new((ScriptSetup){build_form, &form});
    /* The knob travels 200 points, from 23. */
    float y = script_reach(script, "tax").y;
    script_click_at(script, (Point){23 + 62, y});
    assert_int_equal(form.tax, 30);
    script_drag_between(script, (Point){50, y}, (Point){900, 10});
    assert_int_equal(form.tax, 100);
    script_key(script, UI_KEY_RIGHT);
    script_key(script, UI_KEY_LEFT);
    assert_words(script, "tax", "95");
    script_key(script, UI_KEY_HOME);
    assert_int_equal(form.tax, 0);
    script_free(script);
}

static void build_gauges(Ui *ui, void *context)
{
    static const UiPortion PORTIONS[] = {{"Sea", 3, 0xff}, {"Ice", 0, 0xff}, {"Land", 1, 0xff}};
    ui_column_begin(ui, (UiBox){"gauges", .width = UI_FIXED(201)});
    ui_stacked_bar(ui, PORTIONS, COUNT_OF(PORTIONS));
    ui_meter(ui, *(float *)context, UI_GOOD);
    ui_pips(ui, 3, 5, UI_COLOR_BRIGHT);
    ui_value_row(ui, "Moons", UI_PLAIN, "%d", 2);
    ui_divider(ui);
    ui_picture(ui, (UiPicture){"<svg/>", "shield", 24, 0.5F});
    ui_end(ui);
}

static float meter_fill(Script *script)
{
    script_settle(script);
    EACH(command, script->drawn)
        if (command->color == UI_COLOR_GOOD)
            return command->rect.width;
    return 0;
}

TEST(gauges_show_their_amounts)
{
    float fraction = 1 / 3.0F;
    Script *script = script_new((ScriptSetup){build_gauges, &fraction});
    assert_words(script, "gauges", "33% 3 of 5 Moons 2");
    assert_rect(script, "Sea", 0, 0, 150, 10);
    assert_rect(script, "Land", 151, 0, 50, 10);
    assert_near(rect_right(script_find(script, "Moons/value")->rect), 201);
    assert_near(script_find(script, "shield")->rect.width, 12);
    assert_near(meter_fill(script), 67);
    fraction = 7;
    assert_near(meter_fill(script), 201);
    fraction = NAN;
    assert_near(meter_fill(script), 0);
    script_hover(script, "Land");
    assert_words(script, "Land/tooltip", "Land");
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_answers_clicks_keys_and_its_hotkey),
        cmocka_unit_test(a_disabled_button_does_nothing_and_says_why),
        cmocka_unit_test(toggles_tabs_and_segments_report_only_changes),
        cmocka_unit_test(a_drop_down_works_by_pointer),
        cmocka_unit_test(a_drop_down_works_by_keyboard),
        cmocka_unit_test(a_slider_keeps_to_its_steps_and_range),
        cmocka_unit_test(gauges_show_their_amounts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
