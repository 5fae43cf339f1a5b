#include "render/fonts.h"
#include "support/test.h"

static const Font body = {TYPEFACE_BODY, 14};

static int open_fonts(void **fixture)
{
    Error error;
    *fixture = fonts_open(&error);
    return *fixture ? 0 : -1;
}

static int close_fonts(void **fixture)
{
    fonts_close(*fixture);
    return 0;
}

static float width_of(Fonts *fonts, Font font, const char *text)
{
    TextMeasure measure = fonts_measure(fonts);
    return measure.width(measure.context, font, text, (int)strlen(text));
}

static void widths_follow_size_and_tracking(void **fixture)
{
    float plain = width_of(*fixture, body, "AVATAR");
    assert_in_range(plain, 40, 65);
    assert_float_equal(width_of(*fixture, (Font){TYPEFACE_BODY, 28}, "AVATAR"), 2 * plain, 0.01);
    assert_float_equal(width_of(*fixture, (Font){TYPEFACE_BODY, 14, 2}, "AVATAR"), plain + 10, 0.4);
    assert_true(width_of(*fixture, (Font){TYPEFACE_STRONG, 14}, "AVATAR") > plain);
    assert_float_equal(width_of(*fixture, body, ""), 0, 0);
}

static void pairs_are_kerned(void **fixture)
{
    float apart = width_of(*fixture, body, "A") + width_of(*fixture, body, "V");
    assert_true(width_of(*fixture, body, "AV") < apart - 0.4f);
}

static void only_the_given_bytes_are_measured(void **fixture)
{
    TextMeasure measure = fonts_measure(*fixture);
    assert_float_equal(measure.width(measure.context, body, "Galen IV", 5),
                       width_of(*fixture, body, "Galen"), 0);
}

static void a_missing_character_comes_from_another_font(void **fixture)
{
    /* EB Garamond has no place-of-interest sign, Inter has, and no font has the noncharacter. */
    Font display = {TYPEFACE_DISPLAY, 20};
    Lettering found = fonts_set(*fixture, display, 1, "\u2318", 100);
    Lettering missing = fonts_set(*fixture, display, 1, "\xEF\xB7\x90", 100);
    assert_true(found.image.width > missing.image.width + 3);
    image_free(&found.image);
    image_free(&missing.image);
}

static void broken_and_endless_text_is_survived(void **fixture)
{
    assert_true(width_of(*fixture, body, "a\xFF\xC3") > width_of(*fixture, body, "a"));
    char endless[5000] = {0};
    memset(endless, 'm', sizeof endless - 1);
    Lettering line = fonts_set(*fixture, body, 1, endless, 300);
    assert_in_range(line.image.width, 280, 300);
    image_free(&line.image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_follow_size_and_tracking),
        cmocka_unit_test(pairs_are_kerned),
        cmocka_unit_test(only_the_given_bytes_are_measured),
        cmocka_unit_test(a_missing_character_comes_from_another_font),
        cmocka_unit_test(broken_and_endless_text_is_survived),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
