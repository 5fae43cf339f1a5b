/* Small SVG files for tests. */
#pragma once

#include "content/art.h"
#include "support/test.h"

/* The elements begin on line 2. */
#define SVG(attributes, elements) \
    "<svg xmlns='http://www.w3.org/2000/svg' " attributes ">\n" elements "</svg>"
#define SQUARE(elements) SVG("viewBox='0 0 8 8'", elements)

/* As a mod would bring it. Fails the test if it is refused. */
static inline Art drawing_of(Arena *arena, const char *svg)
{
    Art art;
    Error error;
    assert_done(art_decode(arena, "picture.svg", (Bytes){svg, strlen(svg)}, &art, &error), error);
    return art;
}
