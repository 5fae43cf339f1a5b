#include "ui/checks.h"

typedef struct Form {
    char name[16], note[200];
    int changes, submissions, hotkeys;
} Form;

static void build_form(Ui *ui, void *context)
{
    Form *form = context;
    form->hotkeys += ui_hotkey(ui, 'm') + ui_hotkey(ui, UI_KEY_ESCAPE) + ui_hotkey(ui, UI_KEY_UP);
    UiEdit edit = ui_text_field(ui, (UiTextField){"name", form->name, sizeof form->name, "Search"});
    form->changes += edit.changed;
    form->submissions += edit.submitted;
    ui_text_field(ui, (UiTextField){"note", form->note, sizeof form->note, .width = UI_FIXED(100)});
}

static Script *open_form(Form *form)
{
    Script *script = script_new((ScriptSetup){build_form, form});
    script_click(script, "name");
    return script;
}

TEST(typing_fires_no_hotkey)
{
    Form form = {0};
    Script *script = open_form(&form);
    assert_non_null(drawn_text(script, "Search"));
    assert_true(ui_wants_text(script->ui));
    script_type(script, "mm m");
    script_key(script, UI_KEY_UP);
    script_key(script, UI_KEY_ENTER);
    assert_string_equal(form.name, "mm m");
    assert_int_equal(form.changes, 4);
    assert_int_equal(form.submissions, 1);
    assert_null(drawn_text(script, "Search"));

    script_key(script, UI_KEY_ESCAPE);
    assert_false(ui_wants_text(script->ui));
    assert_int_equal(form.hotkeys, 0);
    script_type(script, "m");
    assert_int_equal(form.hotkeys, 1);
    assert_string_equal(form.name, "mm m");
    script_free(script);
}

TEST(the_caret_moves_by_whole_letters_and_words)
{
    Form form = {"ab e\u0301星"};
    Script *script = open_form(&form);
    script_key(script, UI_KEY_LEFT);
    script_key(script, UI_KEY_BACKSPACE);
    assert_string_equal(form.name, "ab 星");
    script_key(script, UI_KEY_DELETE);
    script_key(script, UI_CTRL | UI_KEY_LEFT);
    script_type(script, "X");
    assert_string_equal(form.name, "Xab ");
    script_key(script, UI_KEY_END);
    script_key(script, UI_CTRL | UI_KEY_BACKSPACE);
    script_key(script, UI_KEY_BACKSPACE);
    assert_string_equal(form.name, "");
    script_free(script);
}

TEST(a_selection_is_cut_copied_and_replaced)
{
    Form form = {"Galen Prime"};
    Script *script = open_form(&form);
    script_key(script, UI_CTRL | UI_SHIFT | UI_KEY_LEFT);
    script_key(script, UI_CTRL | 'x');
    assert_string_equal(script->copied, "Prime");
    assert_string_equal(form.name, "Galen ");

    /* Letters are 6.5 points wide, from 12. */
    script_drag_between(script, (Point){19, 16}, (Point){38, 16});
    script_key(script, UI_CTRL | 'c');
    assert_string_equal(script->copied, "ale");
    script_type(script, "u");
    assert_string_equal(form.name, "Gun ");
    script_key(script, UI_CTRL | 'a');
    script_paste(script, "one\r\ntwo\n");
    assert_string_equal(form.name, "one two");
    script_double_click(script, "name");
    script_type(script, "2");
    assert_string_equal(form.name, "one 2");
    script_free(script);
}

TEST(the_limit_never_splits_a_letter)
{
    Form form = {"z"};
    Script *script = open_form(&form);
    script_key(script, UI_KEY_HOME);
    script_paste(script, "星星星星星星");
    assert_string_equal(form.name, "星星星星z");
    script_type(script, "abc");
    assert_string_equal(form.name, "星星星星abz");

    strcpy(form.name, "é");
    script_paste(script, "\xff");
    assert_string_equal(form.name, "é\uFFFD");
    script_free(script);
}

TEST(tab_selects_all_and_long_text_follows_the_caret)
{
    Form form = {.note = "old"};
    Script *script = open_form(&form);
    script_key(script, UI_KEY_TAB);
    script_type(script, "a note far longer than its field");
    assert_string_equal(form.note, "a note far longer than its field");
    assert_float_equal(rect_right(drawn_text(script, form.note)->rect), 88, 0.6);
    script_key(script, UI_KEY_HOME);
    assert_near(drawn_text(script, form.note)->rect.x, 12);
    script_free(script);
}

TEST(a_full_field_says_so_until_room_is_made)
{
    Form form = {0};
    Script *script = open_form(&form);
    script_paste(script, "fifteen letters");
    assert_false(script_has(script, "name/full"));
    script_type(script, "!");
    assert_contains(script_words(script, "name/full"), "This field is full.");
    script_audit(script);
    script_key(script, UI_KEY_BACKSPACE);
    assert_false(script_has(script, "name/full"));

    /* A long text from an input method comes in pieces, of which a later one may fit. */
    script_paste(script, "星");
    script_paste(script, "s");
    assert_true(script_has(script, "name/full"));
    script_key(script, UI_KEY_TAB);
    assert_false(script_has(script, "name/full"));
    script_free(script);
}

static void compose(Script *script, const char *text, int caret, int clause)
{
    ui_send(script->ui,
            (UiEvent){UI_EVENT_COMPOSITION, .text = text, .caret = caret, .clause = clause});
    script_settle(script);
}

TEST(a_composition_is_shown_in_place_of_the_selection_and_changes_nothing)
{
    Form form = {"a-z"};
    Script *script = open_form(&form);
    script_key(script, UI_KEY_LEFT);
    script_key(script, UI_SHIFT | UI_KEY_LEFT);
    compose(script, "ほしの", -1, -1);
    assert_non_null(drawn_text(script, "aほしのz"));
    assert_near(ui_caret(script->ui).x, 12 + 4 * 6.5);
    compose(script, "ほしの", 1, 1);
    assert_near(ui_caret(script->ui).x, 12 + 3 * 6.5);
    compose(script, "ほ\xff", 99, 99);
    assert_near(ui_caret(script->ui).x, 12 + 3 * 6.5);

    compose(script, "", 0, 0);
    assert_non_null(drawn_text(script, "a-z"));
    assert_int_equal(form.changes, 0);
    script_paste(script, "星");
    assert_string_equal(form.name, "a星z");
    script_free(script);
}

TEST(no_key_of_a_composition_reaches_the_field_or_the_screen)
{
    static const int keys[] = {UI_KEY_BACKSPACE, UI_KEY_ENTER,  UI_KEY_TAB, UI_KEY_UP,
                               UI_KEY_ESCAPE,    UI_KEY_ESCAPE, 'm'};
    Form form = {"Galen"};
    Script *script = open_form(&form);
    compose(script, "ほ", 1, 0);
    for (int i = 0; i < COUNT_OF(keys); i++)
        script_key(script, keys[i]);
    assert_focus(script, "name");
    assert_int_equal(form.changes + form.submissions + form.hotkeys, 0);
    compose(script, "", 0, 0);
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(form.submissions, 1);
    script_free(script);
}

TEST(turning_away_keeps_a_composition_once)
{
    Form form = {0};
    Script *script = open_form(&form);
    compose(script, "한글", 2, 0);
    script_click(script, "note");
    /* An input method that is told to stop may give up what it had. */
    script_paste(script, "한");
    script_paste(script, "글");
    assert_string_equal(form.name, "한글");
    assert_string_equal(form.note, "");

    compose(script, "a", 1, 0);
    ui_send(script->ui, (UiEvent){UI_EVENT_UNFOCUS});
    script_type(script, "a");
    assert_string_equal(form.note, "aa");
    script_free(script);
}

static void build_passing_form(Ui *ui, void *context)
{
    Form *form = context;
    form->hotkeys += ui_hotkey(ui, 'm');
    if (*form->name)
        ui_text_field(ui, (UiTextField){"name", form->name, sizeof form->name, .autofocus = true});
}

TEST(a_composition_goes_with_its_field)
{
    Form form = {"Galen"};
    Script *script = script_new((ScriptSetup){build_passing_form, &form});
    compose(script, "ほ", 1, 0);
    assert_true(ui_is_composing(script->ui));
    form.name[0] = '\0';
    script_settle(script);
    compose(script, "late", 0, 0);
    script_key(script, 'm');
    assert_int_equal(form.hotkeys, 1);
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_fires_no_hotkey),
        cmocka_unit_test(the_caret_moves_by_whole_letters_and_words),
        cmocka_unit_test(a_selection_is_cut_copied_and_replaced),
        cmocka_unit_test(the_limit_never_splits_a_letter),
        cmocka_unit_test(tab_selects_all_and_long_text_follows_the_caret),
        cmocka_unit_test(a_full_field_says_so_until_room_is_made),
        cmocka_unit_test(a_composition_is_shown_in_place_of_the_selection_and_changes_nothing),
        cmocka_unit_test(no_key_of_a_composition_reaches_the_field_or_the_screen),
        cmocka_unit_test(turning_away_keeps_a_composition_once),
        cmocka_unit_test(a_composition_goes_with_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
