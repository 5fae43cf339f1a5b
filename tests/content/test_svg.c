/* The check of a mod's SVG: what it leaves out, and what it refuses. */
#include "base/array.h"
#include "base/text.h"
#include "support/drawings.h"
#include "support/scratch.h"

#define BOX(attributes) "<rect width='4' height='4' " attributes "/>"

static const char *refusal_of(Arena *arena, const char *svg)
{
    Art art;
    Error error;
    if (art_decode(arena, "picture.svg", (Bytes){svg, strlen(svg)}, &art, &error))
        fail_msg("%.200s is not refused", svg);
    return arena_string(arena, error.message);
}

static const char *repeated(Arena *arena, const char *before, const char *part, int count,
                            const char *after)
{
    Text text = {0};
    text_printf(&text, "<svg viewBox='0 0 8 8'>%s", before);
    for (int i = 0; i < count; i++)
        text_append(&text, part);
    text_printf(&text, "%s</svg>", after);
    return text_finish(&text, arena);
}

static void what_is_hidden_unused_or_an_editors_own_is_left_out(void **fixture)
{
    static const char *const extras[] = {
        "<defs><clipPath id='c'><text>A</text></clipPath><image href='other.png'/></defs>",
        "<filter id='f'><feFlood/></filter><pattern id='p'/><marker id='m'/><mask id='k'/>",
        "<g style='display:none'><text>Notes</text></g>",
        "<style>.st0{display:none}</style><image class='st0' href='sketch.png'/>",
        "<text><tspan> </tspan></text><image opacity='0'/><text visibility='hidden'>A</text>",
        "<style>.unused{filter:blur(1px);fill:url(other.svg#g)}@font-face{src:url(a.ttf)}</style>",
        "<editor:view><text>A</text></editor:view><view xmlns='urn:editor'/><script>go()</script>",
    };
    Arena *arena = &((Scratch *)*fixture)->arena;
    const char *plain = drawing_of(arena, SQUARE(BOX(""))).svg;
    for (int i = 0; i < COUNT_OF(extras); i++) {
        const char *svg =
            drawing_of(arena, arena_printf(arena, SQUARE("%s" BOX("")), extras[i])).svg;
        /* A rule that hid something may stay, after all that is drawn. */
        assert_memory_equal(svg, plain, strlen(plain) - strlen("</svg>"));
        assert_null(strstr(svg, "url("));
    }
    assert_string_equal(drawing_of(arena, SQUARE(BOX("stroke-dasharray='1' onload='go()'"))).svg,
                        plain);
}

static void what_cannot_be_drawn_as_it_is_meant_is_refused_with_a_remedy(void **fixture)
{
    static const struct {
        const char *svg, *cause, *remedy;
    } faults[] = {
        {"", "is empty", ""},
        {"Not a drawing.", "line 1, the file is damaged, or not an SVG", ""},
        {SQUARE("<g>"), "line 2, the file is damaged", ""},
        {"<html/>", "begins with <html>", ""},
        {SVG("", ""), "is 0 by 0", "needs a viewBox"},
        {SVG("width='100%' height='100%'", ""), "is 0 by 0", "needs a viewBox"},
        {SVG("width='500001' height='8'", ""), "is 500001 by 8", "1 to 500000 a side"},
        {SVG("viewBox='0 0 nan 8'", ""), "by 8", "needs a viewBox"},
        {SQUARE("<text><tspan>A</tspan></text>"), "line 2, the picture has <text>", "into paths"},
        {SQUARE("<image href='other.png'/>"), "has <image>", "export a PNG"},
        {SQUARE("<path><animate/></path>"), "has <animate>", "remove it"},
        {SQUARE("<filter id='f'/>" BOX("filter='url(#f)'")), "has <filter>", "remove the blur"},
        {SQUARE("<style>g .a{filter:blur(1px)}</style><g>" BOX("class='a'") "</g>"),
         "has filter=\"blur(1px)\"", "remove the effect"},
        {SQUARE("<pattern id='p'/>" BOX("fill='url(#p)'")), "has <pattern>", "a gradient"},
        {SQUARE("<marker id='m'/><path marker-end='url(#m)'/>"), "has <marker>", "into a path"},
        {SQUARE("<g stroke-dasharray='1'>" BOX("stroke='red'") "</g>"), "dashed", "into a path"},
        {SQUARE(BOX("vector-effect='non-scaling-stroke'")), "vector-effect=", "into a path"},
        {SQUARE(BOX("style='transform-origin:center'")), "transform-origin=", "translate()"},
        {SQUARE(BOX("fill='var(--gules)'")), "fill=\"var(--gules)\"", "a plain colour"},
        {SQUARE(BOX("clip-path='circle(2px)'")), "clip-path=", "use a <clipPath>"},
        {SQUARE("<clipPath id='c' clipPathUnits='objectBoundingBox'/>" BOX("clip-path='url(#c)'")),
         "clipPathUnits=", "own units"},
        {SQUARE(
             "<clipPath id='c' clip-path='url(#d)'/><clipPath id='d'/>" BOX("clip-path='url(#c)'")),
         "clip-path=\"url(#d)\"", "into one shape"},
        {SQUARE("<g id='a'><use href='#a'/></g>"), "refers to itself", "unlink"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *refusal = refusal_of(&((Scratch *)*fixture)->arena, faults[i].svg);
        assert_contains(refusal, faults[i].cause);
        assert_contains(refusal, faults[i].remedy);
    }
}

static void a_picture_is_whole_in_itself(void **fixture)
{
    static const char *const needy[] = {
        SQUARE("<use xlink:href='other.svg#a'/>"),
        SQUARE("<use href='data:image/svg+xml,x#a'/>"),
        SQUARE(BOX("fill='URL( \"other.svg#g\")'")),
        SQUARE(BOX("fill='url(#g)'") "<linearGradient id='g' href='other.svg#g'/>"),
        SQUARE("<style>rect{mask:url(other.svg#m)}</style>" BOX("")),
        SQUARE("<style>@IMPORT 'other.css';</style>"),
        "<?xml-stylesheet href='other.css'?>" SQUARE(""),
        "<!DOCTYPE svg [<!ENTITY a SYSTEM 'other.svg'>]>" SQUARE("&a;"),
    };
    for (int i = 0; i < COUNT_OF(needy); i++)
        assert_contains(refusal_of(&((Scratch *)*fixture)->arena, needy[i]),
                        "refers to another file; a picture must be whole in itself");
}

static void the_steps_of_drawing_are_limited(void **fixture)
{
#define ZIGZAG "M0 0L8 1 0 2 8 3 0 4 8 5 0 6 8 7 0 8 8 0"
    static const struct {
        const char *before, *part, *after;
        int few, many;
    } kinds[] = {
        {"", BOX(""), "", 5000, 6000},
        {"", BOX("opacity='.5'"), "", 2500, 3000},
        {"<path d='M0 0", "c.1 0 0 .1.1.1", "'/>", 2000, 3000},
        {"<path d='M0 0", "a1 1 0 010 .1", "'/>", 2000, 3000},
        {"<path d='M0 0", "C9 9 0 9 8 0 0 8 9 9 0 0", "'/>", 600, 800},
        {"<linearGradient id='g'/><g fill='url(#g)'>", BOX(""), "</g>", 400, 500},
        {"<mask id='m'/><style>.a{mask:url(#m)}</style>", BOX("class='a'"), "", 400, 500},
        {"<defs><path id='a' d='" ZIGZAG "'/></defs>", "<use href='#a'/>", "", 1000, 1500},
        {"<clipPath id='c'><path d='" ZIGZAG ZIGZAG "'/></clipPath><g clip-path='url(#c)'>",
         BOX(""), "</g>", 600, 800},
        {"<path stroke='red' d='M0 0 4 4' transform='", "scale(10)", "'/>", 4, 12},
        {"<path stroke='red' d='M0 0 4 4' stroke-width='1", "0", "'/>", 4, 12},
    };
    Arena *arena = &((Scratch *)*fixture)->arena;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *before = kinds[i].before, *part = kinds[i].part, *after = kinds[i].after;
        assert_non_null(drawing_of(arena, repeated(arena, before, part, kinds[i].few, after)).svg);
        assert_contains(refusal_of(arena, repeated(arena, before, part, kinds[i].many, after)),
                        "limit of 10000 steps of drawing; use fewer");
    }
}

static void the_work_of_checking_is_limited(void **fixture)
{
    Arena *arena = &((Scratch *)*fixture)->arena;
    assert_contains(refusal_of(arena, repeated(arena, "", "<g>", 1000, "")), "more than 64 deep");

    Text doubling = {0};
    for (int i = 0; i < 28; i++)
        text_printf(&doubling, "<g id='%d'><use href='#%d'/><use href='#%d'/></g>", i, i + 1,
                    i + 1);
    assert_contains(refusal_of(arena, repeated(arena, text_finish(&doubling, arena), "", 0, "")),
                    "steps of drawing");

    const char *swelling = arena_printf(arena, "<!DOCTYPE svg [<!ENTITY a '%1000s'>]>%s", "",
                                        repeated(arena, "", "&a;", 5000, ""));
    assert_contains(refusal_of(arena, swelling), "grows too large");
    assert_contains(refusal_of(arena, repeated(arena, "", "<style>*{a:b}</style><g/>", 9000, "")),
                    "too many styles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_is_hidden_unused_or_an_editors_own_is_left_out),
        SCRATCH_TEST(what_cannot_be_drawn_as_it_is_meant_is_refused_with_a_remedy),
        SCRATCH_TEST(a_picture_is_whole_in_itself),
        SCRATCH_TEST(the_steps_of_drawing_are_limited),
        SCRATCH_TEST(the_work_of_checking_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
