#include "ui/checks.h"

typedef struct Breakdown {
    UiAnchor anchor;
    uint64_t followed;
} Breakdown;

static void build_breakdown(Ui *ui, void *context)
{
    Breakdown *breakdown = context;
    ui_panel_begin(ui, (UiBox){.width = UI_FIXED(200), .anchor = breakdown->anchor});
    ui_value_row(ui, "Support", UI_PLAIN, "41%%");
    if (ui_tooltip_begin(ui)) {
        ui_value_row(ui, "Base", UI_PLAIN, "50");
        ui_value_row(ui, "Rationing", UI_BAD, "-9");
        if (ui_tooltip_begin(ui)) {
            ui_rich_text(ui, UI_BODY, UI_PLAIN, "Ordered by %s.", ui_link(ui, 3, "Varga"));
            ui_tooltip_end(ui);
        }
        ui_tooltip_end(ui);
    }
    ui_button(ui, (UiButton){"Issue", .name = "issue", .disabled = "No ADM."});
    ui_tooltip(ui, "Opens the granaries.");
    ui_end(ui);
    ui_link_followed(ui, &breakdown->followed);
}

static void explain_link(Ui *ui, uint64_t link, void *context)
{
    (void)context;
    ui_label(ui, UI_BODY, UI_PLAIN, "House %d", (int)link);
}

static Script *open_breakdown(Breakdown *breakdown)
{
    return script_new(
        (ScriptSetup){build_breakdown, breakdown, .frame = {.explain_link = explain_link}});
}

TEST(a_tooltip_waits_before_it_opens_and_before_it_closes)
{
    Breakdown breakdown = {0};
    Script *script = open_breakdown(&breakdown);
    script_move_to(script, script_reach(script, "Support"));
    script_wait(script, 0.2);
    assert_false(script_has(script, "tooltip"));
    assert_true(ui_needs_frame(script->ui));
    script_wait(script, 0.2);
    assert_words(script, "Support/tooltip", "Base 50 Rationing -9");
    assert_false(ui_needs_frame(script->ui));

    script_move_to(script, (Point){202, 26});
    script_wait(script, 0.2);
    script_hover(script, "Base");
    script_move_to(script, (Point){900, 600});
    assert_true(script_has(script, "tooltip"));
    script_wait(script, 0.32);
    assert_false(script_has(script, "tooltip"));
    assert_false(ui_needs_frame(script->ui));
    script_free(script);
}

static void build_hinted_button(Ui *ui, void *context)
{
    (void)context;
    ui_button(ui, (UiButton){"Go", .name = "go", .tooltip = "Sets off."});
}

TEST(a_click_shuts_a_buttons_tooltip_until_the_pointer_comes_back)
{
    Script *script = script_new((ScriptSetup){build_hinted_button});
    script_hover(script, "Go");
    assert_true(script_has(script, "tooltip"));
    script_click(script, "Go");
    script_wait(script, 1);
    assert_false(script_has(script, "tooltip") || ui_needs_frame(script->ui));
    script_move_to(script, (Point){900, 600});
    script_hover(script, "Go");
    assert_true(script_has(script, "tooltip"));
    script_free(script);
}

TEST(tooltips_nest_and_stay_on_screen_from_any_corner)
{
    for (UiAnchor anchor = UI_TOP_LEFT; anchor <= UI_BOTTOM_RIGHT; anchor++) {
        Breakdown breakdown = {anchor};
        Script *script = open_breakdown(&breakdown);
        script_hover(script, "Support");
        script_hover(script, "Rationing");
        script_hover(script, "Varga");
        assert_words(script, "Support/tooltip/Rationing/tooltip/Varga/tooltip", "House 3");
        script_audit(script);
        script_click(script, "Varga");
        assert_int_equal(breakdown.followed, 3);
        script_free(script);
    }
}

TEST(going_back_closes_only_the_inner_tooltip)
{
    Breakdown breakdown = {0};
    Script *script = open_breakdown(&breakdown);
    script_hover(script, "Support");
    script_hover(script, "Rationing");
    script_hover(script, "Base");
    assert_true(script_has(script, "Support/tooltip"));
    assert_false(script_has(script, "Rationing/tooltip"));
    script_free(script);
}

TEST(the_keyboard_walks_into_tooltips)
{
    Breakdown breakdown = {0};
    Script *script = open_breakdown(&breakdown);
    script_tab_to(script, "Varga");
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(breakdown.followed, 3);
    script_key(script, UI_KEY_TAB);
    assert_false(script_has(script, "Support/tooltip"));
    assert_words(script, "Issue/tooltip", "No ADM. Opens the granaries.");
    script_free(script);
}

typedef struct Saving {
    bool asking, confirming;
    char name[16];
    int opened, outer_keys, inner_keys;
} Saving;

static void build_saving(Ui *ui, void *context)
{
    Saving *saving = context;
    saving->outer_keys += ui_hotkey(ui, 'k') + ui_hotkey(ui, UI_KEY_ESCAPE);
    ui_button(ui, (UiButton){"Load", .name = "load"});
    if (ui_button(ui, (UiButton){"Save", .name = "save"})) {
        saving->asking = true;
        saving->opened++;
    }
    if (!saving->asking)
        return;
    ui_dialog_begin(ui, (UiDialog){"saving", "Save the game"});
    saving->inner_keys += ui_hotkey(ui, 'k');
    ui_actions_begin(ui);
    saving->confirming |= ui_button(ui, (UiButton){"Save", .name = "save"});
    ui_end(ui);
    ui_text_field(ui, (UiTextField){"name", saving->name, sizeof saving->name, .autofocus = true});
    if (saving->confirming) {
        ui_dialog_begin(ui, (UiDialog){"overwrite"});
        ui_button(ui, (UiButton){"Yes", .name = "yes"});
        saving->confirming = !ui_dialog_end(ui);
    }
    saving->asking = !ui_dialog_end(ui);
}

TEST(a_dialog_holds_the_focus_and_hotkeys_and_gives_them_back)
{
    Saving saving = {0};
    Script *script = script_new((ScriptSetup){build_saving, &saving});
    script_tab_to(script, "Save");
    script_key(script, UI_KEY_ENTER);
    script_audit(script);
    script_type(script, "k");
    assert_string_equal(saving.name, "k");
    script_key(script, UI_KEY_TAB);
    assert_focus(script, "saving/Save");
    script_key(script, 'k');
    assert_int_equal(saving.inner_keys, 1);

    script_key(script, UI_KEY_ENTER);
    assert_focus(script, "overwrite/Yes");
    script_key(script, 'k');
    script_key(script, UI_KEY_ESCAPE);
    assert_focus(script, "saving/Save");
    script_key(script, UI_KEY_ESCAPE);
    assert_false(saving.asking);
    assert_focus(script, "Save");
    assert_int_equal(saving.inner_keys, 1);
    assert_int_equal(saving.outer_keys, 0);
    script_free(script);
}

TEST(a_click_outside_dismisses_a_dialog_and_reaches_nothing)
{
    Saving saving = {0};
    Script *script = script_new((ScriptSetup){build_saving, &saving});
    Point save = script_reach(script, "Save"), point;
    script_double_click(script, "Save");
    script_click_at(script, script_reach(script, "saving/title"));
    assert_true(saving.asking);
    assert_string_equal(script_try_reach(script, "Load", &point),
                        "\"load\" is covered by \"saving\".");
    script_click_at(script, save);
    assert_false(saving.asking);
    assert_int_equal(saving.opened, 1);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tooltip_waits_before_it_opens_and_before_it_closes),
        cmocka_unit_test(a_click_shuts_a_buttons_tooltip_until_the_pointer_comes_back),
        cmocka_unit_test(tooltips_nest_and_stay_on_screen_from_any_corner),
        cmocka_unit_test(going_back_closes_only_the_inner_tooltip),
        cmocka_unit_test(the_keyboard_walks_into_tooltips),
        cmocka_unit_test(a_dialog_holds_the_focus_and_hotkeys_and_gives_them_back),
        cmocka_unit_test(a_click_outside_dismisses_a_dialog_and_reaches_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
