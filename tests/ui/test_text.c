#include "base/letters.h"
#include "ui/checks.h"

/* Body text is 7 points a character, so a line of this page holds 10. */
typedef struct Page {
    UiText options;
    const char *text;
    uint64_t followed;
    int follows, measurements;
} Page;

static void build_page(Ui *ui, void *context)
{
    Page *page = context;
    page->options.name = "text";
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(70)});
    ui_text(ui, page->options, "%s", page->text);
    ui_end(ui);
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s", ui_link(ui, 7, "Elsewhere"));
    page->follows += ui_link_followed(ui, &page->followed);
}

TEST(text_wraps_at_spaces_and_cuts_long_words)
{
    Page page = {{.wrap = true}, "one two three\n\nÉÉÉÉÉÉÉÉÉÉÉÉ end"};
    Script *script = script_new((ScriptSetup){build_page, &page});
    assert_near(drawn_text(script, "one two")->rect.y, 0);
    assert_near(drawn_text(script, "three")->rect.y, 20);
    assert_near(drawn_text(script, "ÉÉÉÉÉÉÉÉÉÉ")->rect.y, 60);
    assert_near(drawn_text(script, "ÉÉ end")->rect.y, 80);
    assert_rect(script, "text", 0, 0, 70, 100);
    script_free(script);
}

TEST(a_line_elides_and_then_shows_in_full_as_a_tooltip)
{
    Page page = {{.align = UI_ALIGN_END}, "Hespera II"};
    Script *script = script_new((ScriptSetup){build_page, &page});
    script_hover(script, "text");
    assert_non_null(drawn_text(script, "Hespera II"));
    assert_false(script_has(script, "tooltip"));

    page.text = "Hespéra Secunda";
    script_settle(script);
    assert_near(drawn_text(script, "Hespéra S")->rect.x, 0);
    assert_near(drawn_text(script, "…")->rect.x, 63);
    script_hover(script, "text");
    assert_words(script, "text/tooltip", "Hespéra Secunda");
    script_free(script);
}

TEST(markup_nests_tones_and_faces)
{
    Page page = {{.markup = true, .tone = UI_QUIET}, "a{bad|b{strong|c}}d"};
    Script *script = script_new((ScriptSetup){build_page, &page});
    assert_words(script, "text", "abcd");
    assert_int_equal(drawn_text(script, "b")->color, UI_COLOR_BAD);
    assert_int_equal(drawn_text(script, "c")->color, UI_COLOR_BAD);
    assert_int_equal(drawn_text(script, "c")->text.font.face, TYPEFACE_STRONG);
    assert_int_equal(drawn_text(script, "d")->color, UI_COLOR_QUIET);
    script_free(script);
}

TEST(malformed_markup_shows_as_it_is)
{
    static const char *const TEXTS[] = {"{bad|open", "{odd|x}", "}{", "{link:|x}", "a\\b\\", ""};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Page page = {{.markup = true, .wrap = true}, TEXTS[i]};
        Script *script = script_new((ScriptSetup){build_page, &page});
        assert_words(script, "text", TEXTS[i]);
        script_free(script);
    }
}

static void build_names(Ui *ui, void *context)
{
    const char *name = context;
    ui_text(ui, (UiText){"plain"}, "%s", name);
    ui_text(ui, (UiText){"escaped", .markup = true}, "%s", ui_escape(ui, name));
    ui_text(ui, (UiText){"toned", .markup = true}, "%s", ui_toned(ui, UI_BAD, name));
    ui_text(ui, (UiText){"linked", .markup = true}, "%s", ui_link(ui, 5, name));
    ui_text(ui, (UiText){"broken"}, "a\xff");
}

TEST(what_a_user_wrote_stays_text)
{
    char name[] = "}{link:9|%s}\\";
    Script *script = script_new((ScriptSetup){build_names, name});
    assert_words(script, "plain", name);
    assert_words(script, "escaped", name);
    assert_words(script, "toned", name);
    assert_words(script, "linked", name);
    assert_words(script, "broken", "a\uFFFD");
    assert_int_equal(script_find(script, name)->link, 5);
    assert_false(script_has(script, "%s"));
    script_free(script);
}

TEST(links_are_followed_by_pointer_on_any_line_and_by_keyboard)
{
    Page page = {{.markup = true, .wrap = true}, "See {link:18446744073709551615|Duke Oren} now"};
    Script *script = script_new((ScriptSetup){build_page, &page});
    script_click_at(script, (Point){10, 10});
    assert_int_equal(page.follows, 0);
    script_click(script, "Duke Oren");
    script_click_at(script, (Point){10, 30});
    assert_int_equal(page.follows, 2);
    assert_int_equal(page.followed, UINT64_MAX);
    assert_int_equal(ui_cursor(script->ui), UI_CURSOR_HAND);

    script_tab_to(script, "Elsewhere");
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(page.followed, 7);
    script_free(script);
}

static float counted_width(void *context, Font font, const char *text, int length)
{
    ((Page *)context)->measurements++;
    return script_even_measure().width(NULL, font, text, length);
}

TEST(widths_are_measured_once)
{
    Page page = {{.wrap = true}, "one two three four"};
    Script *script = script_new((ScriptSetup){build_page, &page, {counted_width, &page}});
    assert_true(page.measurements > 0);
    page.measurements = 0;
    script_settle(script);
    assert_int_equal(page.measurements, 0);
    script_free(script);
}

TEST(letters_keep_their_accents)
{
    const char *text = "e\u0301星\xff";
    assert_int_equal(letters_next(text, 0), 3);
    assert_int_equal(letters_next(text, 6), 7);
    assert_int_equal(letters_next(text, 7), 7);
    assert_int_equal(letters_previous(text, 6), 3);
    assert_int_equal(letters_previous(text, 3), 0);
    Arena arena = {0};
    assert_string_equal(letters_capitals(&arena, "Éloïse 2 дом"), "ÉLOÏSE 2 ДОМ");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_wraps_at_spaces_and_cuts_long_words),
        cmocka_unit_test(a_line_elides_and_then_shows_in_full_as_a_tooltip),
        cmocka_unit_test(markup_nests_tones_and_faces),
        cmocka_unit_test(malformed_markup_shows_as_it_is),
        cmocka_unit_test(what_a_user_wrote_stays_text),
        cmocka_unit_test(links_are_followed_by_pointer_on_any_line_and_by_keyboard),
        cmocka_unit_test(widths_are_measured_once),
        cmocka_unit_test(letters_keep_their_accents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
