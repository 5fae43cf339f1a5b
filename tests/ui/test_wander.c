/* Every widget on one screen, under the random clicker. */
#include "base/unicode.h"
#include "ui/checks.h"

typedef struct Gallery {
    int tab, house, tax, selected, actions;
    bool asking, checked;
    char search[24];
} Gallery;

static const char *const NAMES[] = {"Aurel", "Ilesh", "Okoro"};

static UiCellValue value_of(const void *context, int row, int column)
{
    (void)context;
    return (UiCellValue){column ? row % 7 : 0, NAMES[row % COUNT_OF(NAMES)]};
}

static UiCargo cargo_of(const void *context, int row)
{
    (void)context;
    return (UiCargo){1, (uint64_t)row};
}

static void explain_link(Ui *ui, uint64_t link, void *context)
{
    (void)context;
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "See %s.", ui_link(ui, link + 1, "the next"));
}

static void build_controls(Ui *ui, Gallery *gallery)
{
    static const float VALUES[] = {3, 1, 4, 1, 5};
    const UiSeries series = {"Power", VALUES, COUNT_OF(VALUES)};
    ui_text_field(ui, (UiTextField){"search", gallery->search, sizeof gallery->search});
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "Ask %s.", ui_link(ui, 1, gallery->search));
    ui_drop_down(ui, (UiChoice){"house", UI_LABELS(NAMES)}, &gallery->house);
    ui_segments(ui, (UiChoice){"mode", UI_LABELS(NAMES)}, &gallery->house);
    gallery->actions += ui_checkbox(ui, (UiCheckbox){"Save", .name = "save"}, &gallery->checked);
    gallery->actions += ui_slider(ui, (UiSlider){"tax", -10, 60}, &gallery->tax);
    ui_button(ui, (UiButton){"Issue", .name = "issue", .cost = 1, .disabled = "No ADM."});
    ui_chart(ui, (UiChart){"power", &series, 1});
    gallery->actions += ui_drop_slot(ui, "slot", 1, "Empty").dropped.kind;
}

static void build_table(Ui *ui, Gallery *gallery)
{
    static const UiColumn COLUMNS[] = {{"Name"}, {"Skill", UI_COLUMN_NARROW, .figures = true}};
    UiTable *table = ui_table_begin(
        ui, (UiTableOptions){"people", UI_COLUMNS(COLUMNS), 60, value_of, .cargo = cargo_of,
                             .filter = gallery->search, .selected = &gallery->selected});
    for (int row; ui_table_next_row(table, &row);) {
        ui_table_cell(table);
        ui_text(ui, (UiText){.markup = true}, "{link:2|A name much too long for its cell}");
        ui_table_text(table, UI_GOOD, "%d", row);
    }
    ui_table_end(table);
}

static void build_gallery(Ui *ui, void *context)
{
    Gallery *gallery = context;
    gallery->actions += ui_canvas_begin(ui, (UiBox){"map"}).clicked;
    ui_bar_begin(ui, (UiBox){0});
    ui_tabs(ui, (UiChoice){"tabs", UI_LABELS(NAMES), .bare = true}, &gallery->tab);
    gallery->asking |= ui_button(ui, (UiButton){"Ask", .name = "ask", .hotkey = 'a'});
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L, .align = UI_ALIGN_START});
    ui_panel_begin(ui, (UiBox){"controls", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    build_controls(ui, gallery);
    ui_end(ui);
    if (gallery->tab != 1) {
        ui_panel_begin(ui, (UiBox){"list", .width = UI_FIXED(UI_PANEL_NARROW)});
        build_table(ui, gallery);
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    if (gallery->asking) {
        ui_dialog_begin(ui, (UiDialog){"asking", "A question"});
        build_controls(ui, gallery);
        gallery->asking = !ui_dialog_end(ui);
    }
}

static Script *open_gallery(Gallery *gallery, float width, float height, float scale)
{
    UiFrame frame = {width, height, scale, .explain_link = explain_link};
    return script_new((ScriptSetup){build_gallery, gallery, .frame = frame});
}

TEST(the_layout_stays_sound_whatever_is_clicked)
{
    for (int i = 0; i < 3; i++) {
        Gallery gallery = {0};
        Script *script = open_gallery(&gallery, 1280 - 280 * i, 720 - 160 * i, 1 + 0.5F * i);
        for (uint64_t seed = 0; seed < 100; seed++) {
            script_wander(script, seed + 1000 * (uint64_t)i, 15);
            script_audit(script);
            assert_true(unicode_is_printable(gallery.search));
            assert_true(gallery.tax >= -10 && gallery.tax <= 60);
        }
        assert_true(gallery.actions > 20);
        script_wait(script, 1);
        script_wait(script, 1);
        assert_false(ui_needs_frame(script->ui));
        script_free(script);
    }
}

TEST(a_seed_repeats_itself)
{
    Gallery galleries[2] = {0};
    Script *first = open_gallery(&galleries[0], 1280, 720, 1);
    Script *second = open_gallery(&galleries[1], 1280, 720, 1);
    const char *untouched = script_dump(first);
    script_wander(first, 7, 200);
    script_wander(second, 7, 200);
    assert_string_not_equal(script_dump(first), untouched);
    assert_string_equal(script_dump(first), script_dump(second));
    script_free(first);
    script_free(second);
}

TEST(a_window_of_one_point_is_survived)
{
    Gallery gallery = {0};
    Script *script = open_gallery(&gallery, 1, 1, 1);
    script_wander(script, 3, 500);
    EACH(command, script->drawn)
        assert_true(command->rect.width >= 0 && command->clip.width <= 1);

    gallery = (Gallery){.checked = false};
    script_resize(script, 1280, 720, 2);
    script_key(script, UI_KEY_ESCAPE);
    script_click(script, "Save");
    assert_true(gallery.checked);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layout_stays_sound_whatever_is_clicked),
        cmocka_unit_test(a_seed_repeats_itself),
        cmocka_unit_test(a_window_of_one_point_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
