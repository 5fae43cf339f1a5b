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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_fires_no_hotkey),
        cmocka_unit_test(the_caret_moves_by_whole_letters_and_words),
        cmocka_unit_test(a_selection_is_cut_copied_and_replaced),
        cmocka_unit_test(the_limit_never_splits_a_letter),
        cmocka_unit_test(tab_selects_all_and_long_text_follows_the_caret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
