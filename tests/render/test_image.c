/* The pixels of a mod's SVG, from its file to its image. */
#include "base/array.h"
#include "render/image.h"
#include "support/drawings.h"
#include "support/scratch.h"

#include <math.h>

#define WHOLE(attributes) "<rect width='8' height='8' " attributes "/>"
#define LEFT(attributes) "<rect width='4' height='8' " attributes "/>"
#define TOP(attributes) "<rect width='8' height='4' " attributes "/>"

/* Pixels to a unit of the pictures, which are 8 units a side. */
enum { ZOOM = 16, SIDE = 8 * ZOOM };

/* Premultiplied. */
#define CLEAR 0x00000000
#define WHITE 0xFFFFFFFF
#define RED 0xFF0000FF
#define BLUE 0x0000FFFF
#define HALF_RED 0x80000080
#define HALF_BLUE 0x00008080

static Image image_of(void **fixture, const char *svg, int side)
{
    return image_from_svg(drawing_of(&((Scratch *)*fixture)->arena, svg).svg, side, side);
}

static void assert_shows(const Image *image, double x, double y, Color wanted)
{
    Color found = image_color(image, (int)(x * ZOOM), (int)(y * ZOOM));
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(found >> shift & 0xFF) - (int)(wanted >> shift & 0xFF)) > 4)
            fail_msg("at %g, %g it shows %08X and not %08X", x, y, found, wanted);
}

/* The colours in the middle of each quarter, in reading order. */
static void assert_quarters(void **fixture, const char *svg, Color first, Color second, Color third,
                            Color fourth)
{
    Image image = image_of(fixture, svg, SIDE);
    assert_shows(&image, 2, 2, first);
    assert_shows(&image, 6, 2, second);
    assert_shows(&image, 2, 6, third);
    assert_shows(&image, 6, 6, fourth);
    image_free(&image);
}

static void a_disc_is_a_disc_however_it_is_written(void **fixture)
{
#define DISC(attributes) "<circle cx='4' cy='4' r='3' " attributes "/>"
    static const char *const discs[] = {
        SQUARE("<path fill='#fff' d='M1 4a3 3 0 106 0a3 3 0 10-6 0z'/>"),
        SQUARE("<path fill='#fff' d='M1 4A3 3 30 114 7 3 3 0 011 4'/>"),
        SQUARE("<path fill='#fff' d='M1 4a1 1 0 016 0 1 1 0 01-6 0'/>"),
        SQUARE(
            DISC("fill='url(#g)'") "<defs><linearGradient id='g'><stop stop-color='#fff'/>"
                                   "<stop offset='1' stop-color='#fff'/></linearGradient></defs>"),
        SQUARE("<defs><clipPath id='c'>" LEFT("") "</clipPath></defs>" DISC("fill='#fff'")),
        SQUARE(DISC("fill='rgba(255, 255, 255, 1)'")),
        SQUARE("<style>.a{fill:#fff}.b{stroke:none}</style>" DISC("stroke='red' class='a b'")),
        SQUARE(WHOLE("visibility='hidden'") DISC("fill='#fff'")),
        SQUARE("<g visibility='hidden'>" WHOLE("") DISC("fill='#fff' visibility='visible'") "</g>"),
        SQUARE("<path d='M4 4z' stroke='#fff' stroke-width='6' stroke-linecap='round'/>"),
        SVG("viewBox='-1 -1 2 2' width='3cm'", "<ellipse rx='.75' fill='currentColor'/>"),
    };
    for (int i = 0; i < COUNT_OF(discs); i++) {
        Image image = image_of(fixture, discs[i], SIDE);
        for (int turn = 0; turn < 24; turn++) {
            double x = cos(turn * M_PI / 12), y = sin(turn * M_PI / 12);
            assert_shows(&image, 4 + 2.85 * x, 4 + 2.85 * y, WHITE);
            assert_shows(&image, 4 + 3.15 * x, 4 + 3.15 * y, CLEAR);
        }
        image_free(&image);
    }
}

static void an_arc_bends_the_way_that_its_flags_say(void **fixture)
{
#define SECTOR(flags) SQUARE("<path fill='red' d='M4 4H8a4 4 0 " flags "-4 4z'/>")
    assert_quarters(fixture, SECTOR("01"), CLEAR, CLEAR, CLEAR, RED);
    assert_quarters(fixture, SECTOR("10"), RED, RED, RED, CLEAR);
    assert_quarters(fixture, SQUARE("<path fill='red' d='M0 0A6 1 45 008 8 6 1 45 000 0'/>"), RED,
                    CLEAR, CLEAR, RED);
}

static void illustrators_file_is_drawn(void **fixture)
{
    assert_quarters(
        fixture,
        "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' ["
        "<!ENTITY ns_ai 'urn:editor'><!ENTITY st0 'fill:#0000FF;'>]>"
        "<svg xmlns:i='&ns_ai;' x='0px' viewBox='0 0 8 8' style='enable-background:new 0 0 8 8;'>"
        "<style "
        "type='text/css'><![CDATA[\n\t.st1{clip-path:url(#SVGID_2_);}\n\t.st1,.st2{fill:red;}"
        "]]></style><switch><foreignObject requiredExtensions='&ns_ai;'><i:pgfRef/></foreignObject>"
        "<g i:extraneous='self'>" TOP("style='&st0;'") "<defs>" LEFT(
            "id='SVGID_1_'") "</defs>"
                             "<clipPath id='SVGID_2_'><use xlink:href='#SVGID_1_' "
                             "style='overflow:visible;'/></clipPath>"
                             "<rect y='4' width='8' height='4' class='st1'/></g>" WHOLE(
                                 "") "</switch><i:pgf>x</i:pgf></svg>",
        BLUE, BLUE, RED, CLEAR);
}

static void gradients_lie_where_their_units_and_references_put_them(void **fixture)
{
#define RAMP                                                                             \
    "<linearGradient id='ramp' gradientUnits='userSpaceOnUse'><stop offset='0' "         \
    "style='stop-color:#ff0000;stop-opacity:1'/><stop offset='100%' stop-color='blue'/>" \
    "</linearGradient>"
#define RAMPED(gradient, attributes) SQUARE(WHOLE("style='fill:url(#g)' " attributes) gradient RAMP)
    const Color reddish = 0xBF0040FF, bluish = 0x4000BFFF;
    assert_quarters(fixture,
                    RAMPED("<linearGradient id='g' xlink:href='#ramp' x2='0' y2='8'/>", ""),
                    reddish, reddish, bluish, bluish);
    assert_quarters(fixture,
                    RAMPED("<linearGradient id='g' href='#ramp' x1='.4' x2='.6' "
                           "gradientUnits='objectBoundingBox' gradientTransform='rotate(90)'/>",
                           "fill-opacity='.5'"),
                    HALF_RED, HALF_RED, HALF_BLUE, HALF_BLUE);
    assert_quarters(fixture,
                    RAMPED("<radialGradient id='g' href='#ramp' cx='6' cy='2' r='4'/>",
                           "transform='rotate(90 4 4)'"),
                    BLUE, BLUE, BLUE, RED);
}

static void a_translucent_group_or_shape_fades_as_a_whole(void **fixture)
{
    assert_quarters(fixture,
                    SQUARE("<g opacity='.5'>" TOP("fill='red'") LEFT("fill='blue'") "</g>"),
                    HALF_BLUE, HALF_RED, HALF_BLUE, CLEAR);
    assert_quarters(fixture, SQUARE("<g opacity='.8'>" TOP("fill='red' opacity='.625'") "</g>"),
                    HALF_RED, HALF_RED, CLEAR, CLEAR);
#define FRAMED(attributes) SQUARE(WHOLE("fill='red' stroke='blue' stroke-width='6' " attributes))
    assert_quarters(fixture, FRAMED("opacity='.5'"), HALF_BLUE, HALF_BLUE, HALF_BLUE, HALF_BLUE);
    assert_quarters(fixture, FRAMED("paint-order='stroke'"), RED, RED, RED, RED);
}

static void clips_cut_what_they_hold_and_nothing_else(void **fixture)
{
#define CLIPS                                                                          \
    "<clipPath id='all'>" WHOLE("fill='none'") "</clipPath><clipPath id='left'>" LEFT( \
        "") "</clipPath><clipPath id='top'>" TOP("") "</clipPath>"
    assert_quarters(fixture, SQUARE("<g clip-path='url(#all)'>" TOP("fill='red'") "</g>" CLIPS),
                    RED, RED, CLEAR, CLEAR);
    assert_quarters(fixture,
                    SQUARE(WHOLE("fill='#fff'") "<g clip-path='url(#left)'>" WHOLE(
                        "fill='red' clip-path='url(#top)'") "</g>"
                                                            "<rect x='4' y='4' width='4' "
                                                            "height='4' fill='blue'/>" CLIPS),
                    RED, WHITE, WHITE, BLUE);
    assert_quarters(
        fixture, SQUARE(WHOLE("fill='red' clip-path='url(#left)' transform='translate(4)'") CLIPS),
        CLEAR, RED, CLEAR, RED);
}

static void copies_take_their_place_size_and_colour(void **fixture)
{
    assert_quarters(fixture,
                    SQUARE("<symbol id='s' viewBox='1 1 1 1'>" WHOLE(
                        "") "</symbol>"
                            "<use href='#s' width='4' height='4' fill='red'/>"
                            "<use href='#s' x='4' y='4' width='4' height='4' fill='blue'/>"),
                    RED, CLEAR, CLEAR, BLUE);
    assert_quarters(fixture,
                    SQUARE("<svg y='4' height='4' viewBox='0 0 8 8' "
                           "preserveAspectRatio='xMaxYMid'>" WHOLE("fill='red'") "</svg>"),
                    CLEAR, CLEAR, CLEAR, RED);
}

static void a_mask_fades_by_its_brightness(void **fixture)
{
#define MASK "<mask id='m'>" TOP("fill='#fff' fill-opacity='.5'") "</mask>"
    assert_quarters(fixture, SQUARE(WHOLE("fill='red' mask='url(#m)'") MASK), HALF_RED, HALF_RED,
                    CLEAR, CLEAR);
}

static void every_way_of_asking_for_red_gives_red(void **fixture)
{
    static const char *const reds[] = {
        WHOLE("fill='hsl(0 100% 50%)'"),
        WHOLE("fill='#f00 icc-color(print, 0, 1, 1, 0)'"),
        WHOLE("fill='url(#gone) red' filter='url(#gone)'"),
        WHOLE("style='FILL : /* was blue; */ red;;'"),
        "<g color='red'>" WHOLE("fill='currentColor'") "</g>",
        "<a href='page.html'>" WHOLE("fill='red'") "</a>",
        "<svg:rect width='8' height='8' fill='red'/>",
        WHOLE("class='b a' fill='lime'") "<style>.a{fill:blue}/* } */.c, .b{fill:red}</style>",
        "<style>#i{fill:red}rect.a{fill:tan}*{fill:blue}</style>" WHOLE("id='i' class='a'"),
        "<style>rect{fill:red !important}</style>" WHOLE("style='fill:blue'"),
        "<style>g > .a{fill:red}a .a{display:none}</style><g>" WHOLE("class='a'") "</g>",
        "<style>@media print{.b{x:y}.a{fill:blue}}.a{fill:red}</style>" WHOLE("class='a'"),
        "<g display='none'>" WHOLE("id='a'") "</g><use href='#a' fill='red'/>",
    };
    Arena *arena = &((Scratch *)*fixture)->arena;
    for (int i = 0; i < COUNT_OF(reds); i++)
        assert_quarters(fixture, arena_printf(arena, SQUARE("%s"), reds[i]), RED, RED, RED, RED);
    assert_quarters(fixture, SQUARE(LEFT("fill='rgba(255,0,0,.5)'")), HALF_RED, CLEAR, HALF_RED,
                    CLEAR);
}

static void a_picture_fills_its_place_whatever_its_units_and_proportions(void **fixture)
{
#define FADED_RED(size) "<g opacity='.5'><rect " size " fill='red'/></g>"
    static const char *const corners[] = {
        SVG("width='1in' height='25.4mm'", FADED_RED("width='48' height='48'")),
        SVG("viewBox='0 0 2 20'", FADED_RED("width='1' height='10'")),
        SVG("viewBox='-1 -1 2 2' width='9' height='1'",
            FADED_RED("x='-1' y='-1' width='1' height='1'")),
        SVG("viewBox='0 0 400000 300000'", FADED_RED("width='50%' height='50%'")),
    };
    for (int i = 0; i < COUNT_OF(corners); i++)
        assert_quarters(fixture, corners[i], HALF_RED, CLEAR, CLEAR, CLEAR);
}

static void the_fill_rule_is_inherited(void **fixture)
{
#define OVERLAPPING(rule) \
    SQUARE("<g fill='red' fill-rule='" rule "'><path d='M0 0H8V4H0zM0 0H4V8H0z'/></g>")
    assert_quarters(fixture, OVERLAPPING("nonzero"), RED, RED, RED, CLEAR);
    assert_quarters(fixture, OVERLAPPING("evenodd"), CLEAR, RED, RED, CLEAR);
}

static void a_dot_shows_at_the_size_of_an_icon(void **fixture)
{
    Image image = image_of(
        fixture,
        SQUARE("<path d='M4 4h.001' stroke='red' stroke-width='4' stroke-linecap='round'/>"), 8);
    assert_int_equal(image_color(&image, 4, 4), RED);
    image_free(&image);
}

static void a_short_file_may_yet_be_too_slow_for_a_frame(void **fixture)
{
    Arena *arena = &((Scratch *)*fixture)->arena;
#define SHADED WHOLE("fill='url(#g)'") WHOLE("fill='url(#g)'") WHOLE("fill='url(#g)'")
#define SHADING "<radialGradient id='g'><stop/></radialGradient>"
    assert_false(image_svg_is_slow(drawing_of(arena, SQUARE(SHADING SHADED)).svg));
    assert_true(
        image_svg_is_slow(drawing_of(arena, SQUARE(SHADING SHADED SHADED SHADED SHADED)).svg));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_disc_is_a_disc_however_it_is_written),
        SCRATCH_TEST(an_arc_bends_the_way_that_its_flags_say),
        SCRATCH_TEST(illustrators_file_is_drawn),
        SCRATCH_TEST(gradients_lie_where_their_units_and_references_put_them),
        SCRATCH_TEST(a_translucent_group_or_shape_fades_as_a_whole),
        SCRATCH_TEST(clips_cut_what_they_hold_and_nothing_else),
        SCRATCH_TEST(copies_take_their_place_size_and_colour),
        SCRATCH_TEST(a_mask_fades_by_its_brightness),
        SCRATCH_TEST(every_way_of_asking_for_red_gives_red),
        SCRATCH_TEST(a_picture_fills_its_place_whatever_its_units_and_proportions),
        SCRATCH_TEST(the_fill_rule_is_inherited),
        SCRATCH_TEST(a_dot_shows_at_the_size_of_an_icon),
        SCRATCH_TEST(a_short_file_may_yet_be_too_slow_for_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
