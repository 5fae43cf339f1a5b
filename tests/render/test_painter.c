#include "base/text.h"
#include "render/stage.h"

#include <SDL_image.h>
#include <unistd.h>

enum { SIDE = 240 };

static const float scales[] = {1, 1.5f, 2};
static const Color white = 0xFFFFFFFF, black = 0x000000FF, red = 0xFF0000FF, blue = 0x0000FFFF;

static void draw(RenderStage *stage, float scale, DrawCommand command)
{
    if (command.clip.width == 0)
        command.clip = (Rect){0, 0, SIDE, SIDE};
    stage_begin(stage, SIDE, SIDE, scale);
    renderer_draw_list(stage->renderer, (DrawList){&command, 1});
    stage_read(stage);
}

static Color color_at(const RenderStage *stage, float x, float y)
{
    return image_color(&stage->image, (int)x, (int)y);
}

static void assert_ink(const RenderStage *stage, Rect points, float scale)
{
    Rect ink = stage_ink(stage);
    assert_int_equal(ink.x, points.x * scale);
    assert_int_equal(ink.y, points.y * scale);
    assert_int_equal(ink.width, points.width * scale);
    assert_int_equal(ink.height, points.height * scale);
}

STAGE_TEST(boxes_land_on_their_pixels)
{
    /* The larger has its middle filled by another program. */
    const Rect rects[] = {{10, 20, 40, 30}, {10, 20, 200, 200}};
    for (int i = 0; i < COUNT_OF(scales) * COUNT_OF(rects); i++) {
        float scale = scales[i / 2];
        Rect rect = rects[i % 2];
        draw(stage, scale, (DrawCommand){DRAW_BOX, rect, .color = blue, .box = {8, 2, 0, red}});
        assert_ink(stage, rect, scale);
        assert_int_equal(color_at(stage, 10 * scale, 20 * scale), black);
        assert_int_equal(color_at(stage, 12 * scale - 1, 35 * scale), red);
        for (int x = 12 * scale; x < (8 + rect.width) * scale; x++)
            assert_int_equal(color_at(stage, x, 35 * scale), blue);
    }
}

STAGE_TEST(text_stands_on_its_baseline_and_fills_its_measure)
{
    TextMeasure measure = fonts_measure(stage->fonts);
    for (int i = 0; i < COUNT_OF(scales) * 2; i++) {
        float scale = scales[i / 2];
        Font font = {TYPEFACE_BODY, 12, .tracking = i % 2};
        const char *text = "THE ELITE FLEET AT NAZARETH";
        float width = measure.width(measure.context, font, text, (int)strlen(text));
        draw(stage, scale, (DrawCommand){DRAW_TEXT, {4}, .color = white, .text = {text, font, 40}});
        Rect ink = stage_ink(stage);
        assert_int_equal(ink.y + ink.height, 40 * scale);
        assert_float_equal(ink.x / scale, 4, 1.5);
        assert_float_equal((ink.x + ink.width) / scale, 4 + width, 2);
        assert_float_equal(ink.height / scale, 0.73 * font.size, 1);
    }
}

STAGE_TEST(nothing_is_drawn_outside_the_clip)
{
    Rect clip = {20, 30, 10, 12};
    draw(stage, 1.5f, (DrawCommand){DRAW_BOX, {0, 0, 100, 100}, clip, white});
    assert_ink(stage, clip, 1.5f);
}

STAGE_TEST(a_dashed_border_has_gaps)
{
    draw(stage, 1, (DrawCommand){DRAW_BOX, {10, 10, 140, 50}, .box = {0, 1, 0, white, true}});
    assert_in_range(stage_brightness(stage, (Rect){10, 10, 140, 1}), 120, 180);
    assert_int_equal(color_at(stage, 10, 10), white);
    assert_int_equal(color_at(stage, 50, 30), black);
}

STAGE_TEST(a_shadow_fades_across_its_edge)
{
    draw(stage, 1, (DrawCommand){DRAW_SHADOW, {50, 50, 100, 100}, .color = white, .box.blur = 10});
    assert_int_equal(color_at(stage, 100, 100), white);
    assert_float_equal(stage_brightness(stage, (Rect){49, 100, 2, 1}), 127, 3);
    assert_int_equal(color_at(stage, 39, 100), black);
}

STAGE_TEST(the_joints_of_a_translucent_line_are_no_darker)
{
    const Point points[] = {{10, 50}, {60, 50}, {60, 100}};
    draw(stage, 2, (DrawCommand){DRAW_LINE, .color = 0xFFFFFF80, .line = {points, 3, 4}});
    assert_ink(stage, (Rect){8, 48, 54, 54}, 2);
    assert_int_equal(color_at(stage, 120, 100), color_at(stage, 60, 100));
}

STAGE_TEST(an_area_lies_between_its_line_and_its_foot)
{
    const Point points[] = {{10, 80}, {50.4f, 20}, {90, 80}};
    draw(stage, 1,
         (DrawCommand){DRAW_AREA, {10, 0, 80, 100}, .color = 0xFFFFFF80, .line = {points, 3}});
    for (int x = 10; x < 90; x++)
        assert_int_equal(color_at(stage, x, 99), 0x808080FF);
    assert_int_equal(color_at(stage, 50, 100), black);
    assert_int_equal(color_at(stage, 20, 40), black);
}

static const char halves[] = "<svg width='2' height='2'><path d='M0 0h1v2h-1z' fill='#f00'/>"
                             "<path d='M1 0h1v2h-1z' fill='#fff'/></svg>";

STAGE_TEST(an_intricate_picture_holds_up_no_frame_and_comes_later)
{
    Text svg = {0};
    text_append(&svg, "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'>");
    for (int i = 0; i < 40 * 40; i++)
        text_printf(&svg, "<rect x='%d' y='%d' width='1' height='1' fill='red'/>", i % 40, i / 40);
    text_append(&svg, "</svg>");
    DrawCommand picture = {DRAW_PICTURE,
                           {0, 0, 40, 40},
                           .clip = {0, 0, 40, 40},
                           .color = white,
                           .svg = text_string(&svg)};
    Error error;
    bool is_first = true;
    do {
        assert_true(renderer_begin(stage->renderer, (Frame){40, 40, 1, true}, &error));
        renderer_draw_list(stage->renderer, (DrawList){&picture, 1});
        stage_read(stage);
        if (is_first)
            assert_int_equal(color_at(stage, 20, 20), black);
        is_first = false;
    } while (renderer_is_baking(stage->renderer));
    assert_int_equal(color_at(stage, 20, 20), red);
    text_free(&svg);
}

STAGE_TEST(a_bitmap_is_shrunk_without_losing_thin_lines_or_taking_on_hidden_colour)
{
    enum { LARGE = 256, PITCH = 8 };
    /* Red lines, with green between that is wholly transparent. */
    Image lines = image_new(LARGE, LARGE);
    for (int i = 0; i < LARGE * LARGE; i++)
        memcpy(image_at(&lines, i % LARGE, i / LARGE), i % PITCH ? "\0\xFF\0\0" : "\xFF\0\0\xFF",
               4);
    Rect rect = {10, 10, 16, 16};
    draw(stage, 1,
         (DrawCommand){DRAW_BITMAP, rect, .color = white,
                       .bitmap = {lines.pixels, LARGE, LARGE, 1}});
    image_free(&lines);
    assert_ink(stage, rect, 1);
    assert_float_equal(stage_mean(stage, rect).red, 255.0 / PITCH, 2);
    assert_float_equal(stage_mean(stage, rect).green, 0, 0);

    Bitmap dot = {(const uint8_t *)"\0\0\xFF\xFF", 1, 1, 2};
    draw(stage, 1, (DrawCommand){DRAW_BITMAP, rect, .color = white, .bitmap = dot});
    assert_int_equal(color_at(stage, 25, 25), blue);
}

STAGE_TEST(a_picture_is_stretched_and_tinted)
{
    Rect rect = {10, 10, 80, 20};
    draw(stage, 1.5f, (DrawCommand){DRAW_PICTURE, rect, .color = 0xFFFF00FF, .svg = halves});
    assert_ink(stage, rect, 1.5f);
    assert_int_equal(color_at(stage, 72, 30), red);
    assert_int_equal(color_at(stage, 78, 30), 0xFFFF00FF);

    draw(stage, 1, (DrawCommand){DRAW_PICTURE, rect, .color = white, .svg = "no picture"});
    assert_ink(stage, (Rect){0}, 1);
}

STAGE_TEST(a_frame_that_overflows_the_atlas_is_whole)
{
    /* Each height takes a shelf of its own, and together they are taller than the atlas. */
    DrawCommand commands[12];
    for (int i = 0; i < COUNT_OF(commands); i++)
        commands[i] = (DrawCommand){
            DRAW_PICTURE, {20 * i, 0, 20, 400 + 8 * i}, {0, 0, SIDE, SIDE}, white, .svg = halves};
    stage_begin(stage, SIDE, SIDE, 1);
    renderer_draw_list(stage->renderer, (DrawList){commands, COUNT_OF(commands)});
    stage_read(stage);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_int_equal(color_at(stage, 20 * i + 5, 100), red);
        assert_int_equal(color_at(stage, 20 * i + 15, 100), white);
    }
}

STAGE_TEST(a_screenshot_reads_back_the_right_way_up)
{
    char path[] = "/tmp/fealty-screenshot-XXXXXX";
    close(mkstemp(path));
    Error error;
    draw(stage, 1, (DrawCommand){DRAW_BOX, {0, 0, 1, 1}, .color = red});
    assert_true(renderer_write_png(stage->renderer, path, &error));
    SDL_Surface *loaded = IMG_Load(path);
    assert_int_equal(unlink(path), 0);
    assert_non_null(loaded);
    assert_memory_equal(loaded->pixels, stage->image.pixels, (size_t)SIDE * SIDE * 4);
    SDL_FreeSurface(loaded);

    assert_false(renderer_write_png(stage->renderer, SOURCE_DIR "/no/such.png", &error));
    assert_contains(error.message, "no/such.png");
}

STAGE_TEST(missing_shaders_and_vast_frames_are_refused)
{
    Error error;
    assert_null(renderer_create(stage->fonts, SOURCE_DIR "/src", &error));
    assert_contains(error.message, "src/pixels.vert");
    assert_false(renderer_begin(stage->renderer, (Frame){1000000, 10, 1, true}, &error));
    assert_contains(error.message, "1000000 by 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_shaders_and_vast_frames_are_refused),
        cmocka_unit_test(boxes_land_on_their_pixels),
        cmocka_unit_test(text_stands_on_its_baseline_and_fills_its_measure),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip),
        cmocka_unit_test(a_dashed_border_has_gaps),
        cmocka_unit_test(a_shadow_fades_across_its_edge),
        cmocka_unit_test(the_joints_of_a_translucent_line_are_no_darker),
        cmocka_unit_test(an_area_lies_between_its_line_and_its_foot),
        cmocka_unit_test(an_intricate_picture_holds_up_no_frame_and_comes_later),
        cmocka_unit_test(a_bitmap_is_shrunk_without_losing_thin_lines_or_taking_on_hidden_colour),
        cmocka_unit_test(a_picture_is_stretched_and_tinted),
        cmocka_unit_test(a_frame_that_overflows_the_atlas_is_whole),
        cmocka_unit_test(a_screenshot_reads_back_the_right_way_up),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
