/* Pictures in mods: what is accepted, what is refused and how, and that they travel in saves. */
#include "base/text.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/scratch.h"

#include <png.h>
#include <sys/stat.h>
#include <unistd.h>

static const char wedge[] = SVG("viewBox='0 0 20 10'", "<path d='M0 0L20 5L0 10Z' fill='#fff'/>");

/* Opaque red, but for its last pixel. */
static Bytes png_of(Arena *arena, int width, int height)
{
    uint8_t *pixels = ARENA_NEW(arena, uint8_t, width * height * 4);
    for (size_t i = 0; i < (size_t)width * height - 1; i++)
        pixels[4 * i] = pixels[4 * i + 3] = 255;
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = ARENA_NEW(arena, char, size);
    assert_true(png_image_write_to_memory(&image, file, &size, 0, pixels, 0, NULL));
    return (Bytes){file, size};
}

/* The mod "painted", whose line 6 names this as every House's ship. */
static Library *open_naming(Scratch *scratch, const char *path, Error *error)
{
    scratch_write(scratch, "painted/mod.nyan",
                  arena_printf(&scratch->arena,
                               MOD_OPENING("Ships") "Ships<base.figures.style.Style>():\n"
                                                    "    ship = \"%s\"\n",
                               path));
    const char *folder = scratch_path(scratch, "painted");
    return campaign_open_library(BASE_FOLDER, (Paths){&folder, 1}, error);
}

static void assert_not_shown(Scratch *scratch, const char *path, const char *cause)
{
    Error error;
    assert_refused(open_naming(scratch, path, &error), error, cause);
    assert_contains(error.message, "painted/mod.nyan:6:5: ");
}

static const char *svg_named(Scratch *scratch, const char *path)
{
    Error error;
    Library *library = open_naming(scratch, path, &error);
    assert_done(library, error);
    const Art *ship = &library_content(library)->style.ship;
    assert_float_equal(ship->aspect, 2, 1e-6);
    const char *svg = arena_string(&scratch->arena, ship->svg);
    library_free(library);
    return svg;
}

static void a_drawing_is_the_same_however_an_editor_saved_it(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "painted/art/wedge.svg", wedge);
    const char *plain = svg_named(scratch, "art/wedge.svg");
    assert_contains(plain, "M0 0L20 5L0 10Z");

    scratch_write(
        scratch, "painted/My Art/Wedge.SVG",
        "\uFEFF<?xml version='1.0'?>\r\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' "
        "'svg11.dtd'>\r\n<!-- <image href='old.png'/> -->\r\n<svg width='5.3mm' height='100%' "
        "xmlns='http://www.w3.org/2000/svg' xmlns:editor='urn:editor' viewBox='0, 0, 20, 10'>\r\n"
        "<title>A wedge</title><editor:view><text/></editor:view>\r\n"
        "<path editor:locked='no' d=\"M0 0L20 5L0 10Z\" fill=\"#fff\"></path></svg>\r\n");
    assert_string_equal(svg_named(scratch, " My Art/Wedge.SVG "), plain);

    char wide[2 * sizeof wedge] = "\xFF\xFE";
    for (size_t i = 0; wedge[i]; i++)
        wide[2 + 2 * i] = wedge[i];
    scratch_write_bytes(scratch, "painted/utf16.svg", (Bytes){wide, sizeof wide});
    assert_string_equal(svg_named(scratch, "utf16.svg"), plain);
}

static void a_mod_names_its_own_pictures_and_the_base_games_and_no_others(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *outside = scratch_write(scratch, "outside/neighbours.svg", wedge);
    scratch_write(scratch, "painted/art/wedge.svg", wedge);
    assert_int_equal(symlink(outside, scratch_path(scratch, "painted/link.svg")), 0);
    assert_int_equal(symlink("../outside", scratch_path(scratch, "painted/linked")), 0);
    assert_int_equal(mkfifo(scratch_path(scratch, "painted/pipe.png"), 0600), 0);

    assert_contains(svg_named(scratch, "base/art/common/ship.svg"), "<path");
    assert_not_shown(scratch, "../outside/neighbours.svg", "nothing outside itself");
    assert_not_shown(scratch, "base/../outside/neighbours.svg", "nothing outside itself");
    assert_not_shown(scratch, outside, "nothing outside itself");
    assert_not_shown(scratch, "link.svg", "is a link");
    assert_not_shown(scratch, "linked/neighbours.svg", "through no link");
    assert_not_shown(scratch, "pipe.png", "not a file");
    assert_not_shown(scratch, "art/Wedge.svg", "did you mean \"art/wedge.svg\"");
    assert_not_shown(scratch, "art/wedge.jpg", "a .svg or .png file");

    scratch_write(scratch, "outside/mod.nyan", MOD_OPENING(""));
    const char *both[] = {scratch_path(scratch, "outside"), scratch_path(scratch, "painted")};
    Error error;
    assert_not_shown(scratch, "outside/neighbours.svg", "not in the mod \"painted\"");
    assert_refused(campaign_open_library(BASE_FOLDER, (Paths){both, 2}, &error), error,
                   "not in the mod \"painted\"");
}

static void a_drawing_that_cannot_be_drawn_as_it_is_meant_is_refused(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write(scratch, "painted/ship.svg", SQUARE("<text>A</text>"));
    assert_not_shown(scratch, "ship.svg",
                     "names \"ship.svg\", which cannot be used: on line 2, the picture has <text>");
}

static void a_png_is_held_to_its_limits_and_read_to_its_end(void **fixture)
{
    Scratch *scratch = *fixture;
    Bytes sound = png_of(&scratch->arena, PNG_SIDE_LIMIT, 2);
    scratch_write_bytes(scratch, "painted/Widest.PNG", sound);
    scratch_write_bytes(scratch, "painted/wide.png",
                        png_of(&scratch->arena, PNG_SIDE_LIMIT + 1, 2));
    scratch_write_bytes(scratch, "painted/cut.png", (Bytes){sound.data, sound.size - 24});
    scratch_write(scratch, "painted/drawing.png", wedge);
    assert_int_equal(truncate(scratch_write(scratch, "painted/vast.png", ""), 1 << 30), 0);
    assert_int_equal(truncate(scratch_write(scratch, "painted/vast.svg", ""), SVG_SIZE_LIMIT + 1),
                     0);

    assert_not_shown(scratch, "wide.png", "is 1025 by 2 pixels, but may be at most 1024");
    assert_not_shown(scratch, "cut.png", "is damaged");
    assert_not_shown(scratch, "drawing.png", "not a PNG");
    assert_not_shown(scratch, "vast.png", "limit of 2048 KiB");
    assert_not_shown(scratch, "vast.svg", "limit of 256 KiB");

    /* The faulty ones beside it do no harm while nothing names them. */
    Error error;
    Library *library = open_naming(scratch, "Widest.PNG", &error);
    assert_done(library, error);
    Bitmap bitmap = library_content(library)->style.ship.bitmap;
    assert_true(bitmap.width == PNG_SIDE_LIMIT && bitmap.height == 2);
    assert_memory_equal(bitmap.pixels + (size_t)4 * (2 * PNG_SIDE_LIMIT - 2),
                        "\xFF\0\0\xFF\0\0\0\0", 8);
    library_free(library);
}

static void pixels_count_towards_the_size_of_all_mods(void **fixture)
{
    Scratch *scratch = *fixture;
    Bytes png = png_of(&scratch->arena, PNG_SIDE_LIMIT, PNG_SIDE_LIMIT);
    for (int i = 0; i < 16; i++)
        scratch_write_bytes(scratch, arena_printf(&scratch->arena, "painted/%d.png", i), png);
    Error error;
    assert_refused(open_naming(scratch, "0.png", &error), error, "64 MiB in all");
}

static uint64_t fingerprint_of(Scratch *scratch, const char *path)
{
    Error error;
    Library *library = open_naming(scratch, path, &error);
    assert_done(library, error);
    uint64_t fingerprint = library_fingerprint(library);
    library_free(library);
    return fingerprint;
}

static void pictures_travel_in_the_save_and_do_not_count_in_its_fingerprint(void **fixture)
{
    Scratch *scratch = *fixture;
    scratch_write_bytes(scratch, "painted/art/ship.png", png_of(&scratch->arena, 6, 4));
    uint64_t before = fingerprint_of(scratch, "art/ship.png");
    scratch_write_bytes(scratch, "painted/art/ship.png", png_of(&scratch->arena, 6, 3));
    scratch_write(scratch, "painted/art/unfinished.svg", "<svg");
    uint64_t after = fingerprint_of(scratch, "art/ship.png");
    assert_int_equal(after, before);

    Error error;
    Setup setup = setup_of(1, 20);
    Scratch *saves = scratch_new();
    Campaign *campaign =
        campaign_found(open_naming(scratch, "art/ship.png", &error), &setup, UNWATCHED);
    assert_done(campaign_save(campaign, scratch_path(saves, "game"), UNWATCHED, &error), error);
    campaign_free(campaign);
    scratch_free(scratch);
    *fixture = saves;

    campaign = campaign_load(scratch_path(saves, "game"), BASE_FOLDER, &error);
    assert_done(campaign, error);
    const State *state = &campaign_snapshot(campaign, 1)->state;
    assert_int_equal(library_fingerprint(state->library), after);
    assert_int_equal(state->content->style.ship.bitmap.height, 3);
    assert_memory_equal(state->content->style.ship.bitmap.pixels, "\xFF\0\0\xFF", 4);
    campaign_free(campaign);
}

static void a_save_keeps_a_picture_that_only_an_earlier_release_let_in(void **fixture)
{
    static const char blurred[] = SQUARE("<rect width='8' height='8' filter='blur(1px)'/>");
    Scratch *scratch = *fixture;
    const char *path = scratch_path(scratch, "game");
    scratch_write(scratch, "painted/ship.svg", blurred);
    assert_not_shown(scratch, "ship.svg", "has filter=");

    Error error;
    Mods lenient = {.is_saved = true};
    assert_done(mods_add_folder(&lenient, BASE_FOLDER, &error) &&
                    mods_add_folder(&lenient, scratch_path(scratch, "painted"), &error),
                error);
    Setup setup = setup_of(1, 20);
    Campaign *campaign = campaign_found(library_open(&lenient, &error), &setup, UNWATCHED);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);

    /* The second time, it has been loaded and saved again. */
    for (int i = 0; i < 2; i++) {
        campaign = campaign_load(path, BASE_FOLDER, &error);
        assert_done(campaign, error);
        const State *state = &campaign_snapshot(campaign, 1)->state;
        assert_null(state->content->style.ship.svg);
        assert_string_equal(
            mods_find_art(library_mods(state->library), "painted/ship.svg")->bytes.data, blurred);
        assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
        campaign_free(campaign);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_drawing_is_the_same_however_an_editor_saved_it),
        SCRATCH_TEST(a_mod_names_its_own_pictures_and_the_base_games_and_no_others),
        SCRATCH_TEST(a_drawing_that_cannot_be_drawn_as_it_is_meant_is_refused),
        SCRATCH_TEST(a_png_is_held_to_its_limits_and_read_to_its_end),
        SCRATCH_TEST(pixels_count_towards_the_size_of_all_mods),
        SCRATCH_TEST(pictures_travel_in_the_save_and_do_not_count_in_its_fingerprint),
        SCRATCH_TEST(a_save_keeps_a_picture_that_only_an_earlier_release_let_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
