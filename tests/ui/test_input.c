#include "ui/checks.h"

typedef struct Wizard {
    char log[32];
    int step;
} Wizard;

static void note(Wizard *wizard, char letter)
{
    wizard->log[strlen(wizard->log)] = letter;
}

/* Each click puts a new button in the same place. */
static void build_wizard(Ui *ui, void *context)
{
    Wizard *wizard = context;
    char letter = (char)('A' + wizard->step);
    if (ui_button(ui, (UiButton){ui_format(ui, "%c", letter), .key = (uint64_t)letter})) {
        note(wizard, letter);
        wizard->step++;
    }
    for (int key = 'x'; key <= 'z'; key++)
        if (ui_hotkey(ui, key))
            note(wizard, (char)key);
}

TEST(a_rush_of_events_is_neither_lost_nor_misplaced)
{
    Wizard wizard = {0};
    Script *script = script_new((ScriptSetup){build_wizard, &wizard});
    for (int i = 0; i < 3; i++) {
        ui_send(script->ui, (UiEvent){UI_EVENT_PRESS, {10, 10}});
        ui_send(script->ui, (UiEvent){UI_EVENT_RELEASE, {10, 10}});
        ui_send(script->ui, (UiEvent){UI_EVENT_MOVE, {500, 500}});
        ui_send(script->ui, (UiEvent){UI_EVENT_KEY, .key = 'z' - i});
        ui_send(script->ui, (UiEvent){UI_EVENT_KEY, .key = UI_CTRL | 'z'});
    }
    assert_true(ui_needs_frame(script->ui));
    script_settle(script);
    assert_string_equal(wizard.log, "AzByCx");
    assert_non_null(drawn_text(script, "D"));
    assert_false(ui_needs_frame(script->ui));
    script_free(script);
}

static void build_restless(Ui *ui, void *context)
{
    ui_refresh(ui);
    build_wizard(ui, context);
}

TEST(a_screen_that_never_rests_still_gets_its_events)
{
    Wizard wizard = {0};
    Script *script = script_new((ScriptSetup){build_restless, &wizard});
    script_click(script, "A");
    assert_string_equal(wizard.log, "A");
    script_free(script);
}

static void build_grid(Ui *ui, void *context)
{
    *(int *)context += ui_hotkey(ui, UI_KEY_RIGHT) + ui_hotkey(ui, ' ');
    for (int row = 0; row < 2; row++) {
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
        for (int column = 0; column < 3; column++)
            ui_button(ui, (UiButton){ui_format(ui, "%c%d", 'a' + row, column),
                                     .key = (uint64_t)column + 1});
        ui_end(ui);
    }
}

static bool shows_ring(const Script *script)
{
    EACH(command, script->drawn)
        if (command->kind == DRAW_BOX && command->box.border_color == UI_COLOR_LINK)
            return true;
    return false;
}

TEST(tab_goes_round_and_arrows_go_by_place)
{
    int hotkeys = 0;
    Script *script = script_new((ScriptSetup){build_grid, &hotkeys});
    script_key(script, UI_SHIFT | UI_KEY_TAB);
    assert_focus(script, "b2");
    script_key(script, UI_KEY_TAB);
    assert_focus(script, "a0");
    script_key(script, UI_KEY_RIGHT);
    script_key(script, UI_KEY_DOWN);
    assert_focus(script, "b1");
    script_key(script, UI_KEY_DOWN);
    script_key(script, UI_KEY_LEFT);
    script_key(script, UI_KEY_UP);
    assert_focus(script, "a0");
    assert_int_equal(hotkeys, 0);
    script_free(script);
}

TEST(the_ring_shows_only_after_the_keyboard_is_used)
{
    int hotkeys = 0;
    Script *script = script_new((ScriptSetup){build_grid, &hotkeys});
    script_click(script, "a1");
    script_key(script, UI_KEY_RIGHT);
    script_key(script, ' ');
    assert_int_equal(hotkeys, 2);
    assert_false(shows_ring(script));
    script_key(script, UI_KEY_TAB);
    assert_focus(script, "a2");
    assert_true(shows_ring(script));
    script_key(script, UI_KEY_ESCAPE);
    assert_false(shows_ring(script));
    script_free(script);
}

typedef struct View {
    UiCanvas canvas;
    Point panned;
    float zoomed;
    int clicks, orders, label_clicks;
} View;

static void build_view(Ui *ui, void *context)
{
    View *view = context;
    add_block(ui, "bar", 100, 50);
    UiCanvas canvas = view->canvas = ui_canvas_begin(ui, (UiBox){"map"});
    view->panned = (Point){view->panned.x + canvas.drag.x, view->panned.y + canvas.drag.y};
    view->zoomed += canvas.wheel;
    view->clicks += canvas.clicked;
    view->orders += canvas.right_clicked;
    UiBox label = {"star", .floating = true, .at = {600, 300}, .clickable = true};
    view->label_clicks += ui_row_begin(ui, label).clicked;
    ui_label(ui, UI_CAPTION, UI_PLAIN, "Galen");
    ui_end(ui);
    ui_panel_begin(ui, (UiBox){"panel", .width = UI_FIXED(200), .height = UI_FIXED(200)});
    ui_end(ui);
    ui_end(ui);
}

TEST(a_canvas_tells_drags_from_clicks)
{
    View view = {0};
    Script *script = script_new((ScriptSetup){build_view, &view});
    assert_near(view.canvas.rect.y, 50);
    assert_near(view.canvas.rect.height, 670);
    script_drag_between(script, (Point){500, 500}, (Point){502, 501});
    script_right_click(script, "map");
    assert_true(view.canvas.hovered);
    assert_near(view.panned.x, 0);

    script_drag_between(script, (Point){500, 500}, (Point){100, 100});
    assert_near(view.panned.x, -400);
    ui_send(script->ui, (UiEvent){UI_EVENT_PRESS, {500, 500}});
    ui_send(script->ui, (UiEvent){UI_EVENT_MOVE, {550, 500}});
    ui_send(script->ui, (UiEvent){UI_EVENT_RELEASE, {500, 500}});
    script_settle(script);
    assert_near(view.panned.x, -400);
    assert_int_equal(view.clicks, 1);
    assert_int_equal(view.orders, 1);
    script_free(script);
}

TEST(panels_cover_a_canvas_and_labels_do_not)
{
    View view = {0};
    Script *script = script_new((ScriptSetup){build_view, &view});
    script_click_at(script, (Point){100, 100});
    script_wheel(script, "panel", 1);
    assert_false(view.canvas.hovered);
    script_drag_between(script, (Point){100, 100}, (Point){500, 500});
    assert_true(view.panned.x == 0 && view.zoomed == 0);

    script_click(script, "star");
    script_wheel(script, "star", 2);
    script_drag_between(script, (Point){600, 300}, (Point){600, 340});
    assert_near(view.zoomed, 2);
    assert_near(view.panned.y, 40);
    assert_int_equal(view.label_clicks, 1);
    assert_int_equal(view.clicks, 0);
    ui_send(script->ui, (UiEvent){UI_EVENT_LEAVE});
    script_settle(script);
    assert_false(view.canvas.hovered);
    script_free(script);
}

enum { CARGO_PERSON = 1, CARGO_SHIP };

static void build_seats(Ui *ui, void *context)
{
    ui_card_begin(ui, (UiBox){"Sana", .cargo = {CARGO_PERSON, 42, "Sana Okoro"}});
    ui_end(ui);
    UiCargo dropped = ui_drop_slot(ui, "slot", CARGO_PERSON, "Empty").dropped;
    UiCargo docked = ui_drop_slot(ui, "dock", CARGO_SHIP, "Empty").dropped;
    *(uint64_t *)context += dropped.value + 1000 * docked.value;
}

TEST(cargo_is_dragged_only_to_targets_of_its_kind)
{
    uint64_t received = 0;
    Script *script = script_new((ScriptSetup){build_seats, &received});
    script_drag(script, "Sana", "dock");
    assert_int_equal(ui_carried(script->ui).kind, 0);
    script_drag(script, "Sana", "slot");
    assert_int_equal(received, 42);

    Point slot = script_reach(script, "slot");
    ui_send(script->ui, (UiEvent){UI_EVENT_PRESS, script_reach(script, "Sana")});
    script_move_to(script, slot);
    assert_words(script, "drag_preview", "Sana Okoro");
    script_key(script, UI_KEY_ESCAPE);
    assert_false(script_has(script, "drag_preview"));
    ui_send(script->ui, (UiEvent){UI_EVENT_RELEASE, slot});
    script_settle(script);
    assert_int_equal(received, 42);
    script_free(script);
}

TEST(cargo_is_carried_by_clicks_and_by_keys)
{
    uint64_t received = 0;
    Script *script = script_new((ScriptSetup){build_seats, &received});
    script_click(script, "Sana");
    assert_string_equal(ui_carried(script->ui).label, "Sana Okoro");
    script_click_at(script, (Point){600, 600});
    script_click(script, "slot");
    assert_int_equal(received, 0);

    script_click(script, "Sana");
    script_click(script, "slot");
    script_tab_to(script, "Sana");
    script_key(script, ' ');
    script_tab_to(script, "slot");
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(received, 84);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rush_of_events_is_neither_lost_nor_misplaced),
        cmocka_unit_test(a_screen_that_never_rests_still_gets_its_events),
        cmocka_unit_test(tab_goes_round_and_arrows_go_by_place),
        cmocka_unit_test(the_ring_shows_only_after_the_keyboard_is_used),
        cmocka_unit_test(a_canvas_tells_drags_from_clicks),
        cmocka_unit_test(panels_cover_a_canvas_and_labels_do_not),
        cmocka_unit_test(cargo_is_dragged_only_to_targets_of_its_kind),
        cmocka_unit_test(cargo_is_carried_by_clicks_and_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
