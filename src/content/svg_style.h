/* Enough of CSS to tell which values an SVG element might have. Private to this layer. */
#pragma once

#include "base/array.h"
#include "base/text.h"

#include <stdbool.h>

/* An attribute, or a declaration of a style. The value is trimmed, and has no comment and nothing
 * that could open a tag, an entity or an escape, so it means no more than it seems to. */
typedef struct SvgProperty {
    const char *name, *value;
} SvgProperty;

typedef SPAN(SvgProperty) SvgProperties;

typedef struct SvgRule {
    const char *selectors;
    SvgProperties style;
    bool is_used;
} SvgRule;

typedef ARRAY(SvgRule) SvgSheet;

typedef enum SvgMatch { SVG_MATCH_NEVER, SVG_MATCH_PERHAPS, SVG_MATCH_SURELY } SvgMatch;

/* Whether `word` is one of the `words`, which are parted by spaces. */
bool svg_is_among(const char *word, const char *words);

/* In any letter case. */
bool svg_begins(const char *text, const char *start);

SvgProperty svg_property(Arena *arena, const char *name, const char *value);
SvgProperties svg_read_style(Arena *arena, const char *text);

/* Adds the rules, but for those that begin with @. False if it imports another sheet. */
bool svg_read_sheet(Arena *arena, const char *text, SvgSheet *sheet);

/* Goes only by the name, id or class with which each selector ends. */
SvgMatch svg_match(const char *selectors, const char *name, const char *id, const char *classes);

/* Whether the value turns its property off. */
bool svg_is_none(const char *value);

/* Whether any value of the property leaves it on, or `otherwise` if it has no value. */
bool svg_is_set(SvgProperties properties, const char *name, bool otherwise);

/* Whether the rasteriser is given the property. It never sees any other. */
bool svg_is_written(const char *name);
void svg_write_style(SvgProperties style, Text *svg);
