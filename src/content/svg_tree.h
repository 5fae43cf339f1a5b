/* An SVG file as a tree of elements and a list of style rules. Private to this layer. */
#pragma once

#include "base/file.h"
#include "base/lookup.h"
#include "content/svg_style.h"

enum { SVG_DEPTH_LIMIT = 64 };

typedef struct SvgElement {
    const char *name;
    SvgProperties attributes, style;
    struct SvgElement *parent, *first, *last, *next;
    unsigned long line;
    bool has_words; /* in it, at any depth */
    bool is_used, holds_used;
} SvgElement;

/* Has none of an editor's own elements, and only the chosen child of a <switch>. */
typedef struct SvgTree {
    ARRAY(SvgElement *) elements; /* the root first */
    SvgSheet sheet;
    Lookup ids;    /* to the first element with each */
    size_t effort; /* the bytes that have been looked through for styles */
    Arena arena;
    Error *error;
    bool is_refused;
} SvgTree;

/* Fills a tree that is zeroed but for its `error`. It must be freed even if it is refused. */
void svg_tree_read(SvgTree *tree, Bytes file);

/* Writes what is used, in this ruleset box. */
void svg_tree_write(const SvgTree *tree, const double box[4], Text *svg);
void svg_tree_free(SvgTree *tree);

/* Only the first refusal is told. */
void svg_refuse(SvgTree *tree, unsigned long line, Message message);

/* A word of the file's own, cut short if it is long. */
Placeholder svg_quote(SvgTree *tree, const char *name, const char *word);

/* Empty if it has none. */
const char *svg_attribute(const SvgElement *element, const char *name);

/* What "#id" or "url(#id)" names, or NULL. Refuses any other link. */
SvgElement *svg_target(SvgTree *tree, const SvgElement *from, const char *link);

/* Every value that the element might have, from which the rasteriser will choose. Marks the rules
 * that gave any as used. */
SvgProperties svg_cascade(SvgTree *tree, const SvgElement *element);
