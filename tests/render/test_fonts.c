#include "render/fonts.h"
#include "support/scratch.h"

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

/* The width of a line on a system where a family has only this name, and Garamond only one cut. */
static float width_renamed(Scratch *scratch, Font font, const char *family, const char *name)
{
    static const char config[] =
        "<fontconfig><dir>/usr/share/fonts</dir><cachedir>%s/%s</cachedir>"
        "<selectfont><rejectfont><glob>*EBGaramond08*</glob></rejectfont></selectfont>"
        "<match target='scan'><test name='family'><string>%s</string></test>"
        "<edit name='family' mode='assign_replace'><string>%s</string></edit></match></fontconfig>";
    const char *text = arena_printf(&scratch->arena, config, scratch->folder, name, family, name);
    setenv("FONTCONFIG_FILE", scratch_write(scratch, "fonts.conf", text), 1);
    Error error;
    Fonts *fonts = fonts_open(&error);
    unsetenv("FONTCONFIG_FILE");
    assert_done(fonts, error);
    float width = width_of(fonts, font, "House Sorrel");
    fonts_close(fonts);
    return width;
}

static void a_family_is_found_under_either_of_its_names(void **fixture)
{
    const Font display = {TYPEFACE_DISPLAY, 20};
    Scratch *scratch = scratch_new();
    float garamond = width_of(*fixture, display, "House Sorrel");
    assert_true(width_renamed(scratch, display, "EB Garamond 12", "EB Garamond") == garamond);
    assert_true(width_renamed(scratch, display, "EB Garamond 12", "Another") != garamond);
    assert_true(width_renamed(scratch, body, "Inter", "Inter Variable") ==
                width_of(*fixture, body, "House Sorrel"));
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_follow_size_and_tracking),
        cmocka_unit_test(pairs_are_kerned),
        cmocka_unit_test(only_the_given_bytes_are_measured),
        cmocka_unit_test(a_missing_character_comes_from_another_font),
        cmocka_unit_test(broken_and_endless_text_is_survived),
        cmocka_unit_test(a_family_is_found_under_either_of_its_names),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
