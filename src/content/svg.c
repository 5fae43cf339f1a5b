#include "content/svg.h"

#include "base/text.h"
#include "content/ranges.h"
#include "content/svg_measure.h"
#include "content/svg_tree.h"

#include <math.h>
#include <string.h>

#define SHAPES VERBATIM("path polyline polygon rect circle ellipse line")
#define GRADIENTS "linearGradient radialGradient"

/* In the steps of SVG_STEP_LIMIT. */
enum { LAYER_STEPS = 2, SHADING_STEPS = 20, FRAME_STEPS = 200 };

/* What an element takes from those that it is drawn within. */
typedef struct Context {
    double side;     /* of the picture, in the element's units */
    double viewport; /* what 100% means */
    double stroke_width;
    double paint_steps; /* for each shape */
    double clip_weight; /* of the outlines that cut each shape */
    int depth;
    bool is_stroked, is_dashed, is_visible, is_in_clip;
} Context;

typedef struct Guard {
    SvgTree tree;
    double steps, weight; /* so far */
} Guard;

static void visit(Guard *guard, SvgElement *element, Context context);

static double longest(SvgProperties cascade, const char *names, const Context *context)
{
    double most = 0;
    EACH(property, cascade)
        if (svg_is_among(property->name, names))
            most = fmax(most, svg_length(property->value, context->viewport));
    return most;
}

static bool is_link(const SvgProperty *property, const char *names)
{
    return svg_begins(property->value, "url(") && svg_is_among(property->name, names);
}

static void refuse_property(Guard *guard, const SvgElement *element, const SvgProperty *property,
                            const char *remedy)
{
    svg_refuse(
        &guard->tree, element->line,
        MESSAGE_OF("the picture has {property}=\"{value}\", which the game does not draw; {remedy}",
                   {"property", property->name}, svg_quote(&guard->tree, "value", property->value),
                   {"remedy", _(remedy)}));
}

static void check_property(Guard *guard, const SvgElement *element, const SvgProperty *property)
{
    static const struct {
        const char *names, *allowed, *remedy;
    } limited[] = {
        {"filter", "url(", N_("remove the effect, or export a PNG")},
        {VERBATIM("clip-path mask"), "url(", N_("use a <clipPath> or a <mask>")},
        {"clipPathUnits maskContentUnits", "userSpaceOnUse",
         N_("draw it in the picture's own units")},
        {"vector-effect", "none", N_("turn the stroke into a path")},
        {"transform-origin", "0", N_("move it with translate() instead")},
    };
    static const char *const formulas[] = {"var(", "calc(", "color-mix(", "hwb(", "lab(", "lch("};
    for (int i = 0; i < COUNT_OF(limited); i++)
        if (svg_is_among(property->name, limited[i].names) && !svg_is_none(property->value) &&
            !svg_begins(property->value, limited[i].allowed))
            refuse_property(guard, element, property, limited[i].remedy);
    for (int i = 0; i < COUNT_OF(formulas); i++)
        if (strstr(property->value, formulas[i]) && svg_is_written(property->name))
            refuse_property(guard, element, property, N_("give a plain colour or number"));
}

static void refuse_element(Guard *guard, const SvgElement *element)
{
    static const struct {
        const char *names, *remedy;
    } remedies[] = {
        {VERBATIM("text flowRoot foreignObject"), N_("turn the text into paths")},
        {"image", N_("trace it into paths, or export a PNG")},
        {"filter", N_("remove the blur or other effect, or export a PNG")},
        {"pattern", N_("fill with a colour or a gradient, or export a PNG")},
        {"marker", N_("turn the stroke into a path")},
    };
    const char *remedy = N_("remove it, or export a PNG");
    for (int i = 0; i < COUNT_OF(remedies); i++)
        if (svg_is_among(element->name, remedies[i].names))
            remedy = remedies[i].remedy;
    svg_refuse(&guard->tree, element->line,
               MESSAGE_OF("the picture has <{element}>, which the game does not draw; {remedy}",
                          svg_quote(&guard->tree, "element", element->name),
                          {"remedy", _(remedy)}));
}

/* Takes what passes from an element to its children. */
static void inherit(Guard *guard, const SvgElement *element, SvgProperties cascade,
                    Context *context)
{
    context->is_stroked = svg_is_set(cascade, "stroke", context->is_stroked);
    context->is_dashed = svg_is_set(cascade, "stroke-dasharray", context->is_dashed);
    context->is_visible = svg_is_set(cascade, "visibility", context->is_visible);
    context->stroke_width = fmax(context->stroke_width, longest(cascade, "stroke-width", context));
    EACH(property, cascade)
        if (is_link(property, VERBATIM("fill stroke marker marker-start marker-mid marker-end"))) {
            double before = guard->steps;
            visit(guard, svg_target(&guard->tree, element, property->value), *context);
            context->paint_steps += SHADING_STEPS + guard->steps - before;
        }
}

/* Shrinking earns nothing, since the rasteriser may not take the same view of the value. */
static void enlarge(const SvgElement *element, SvgProperties cascade, Context *context)
{
    EACH(property, cascade)
        if (strcmp(property->name, "transform") == 0)
            context->side /= svg_enlargement(property->value);
    if (!element->parent || !svg_is_among(element->name, VERBATIM("svg symbol use")))
        return;
    context->viewport =
        fmax(context->viewport, longest(cascade, VERBATIM("width height"), context));
    double box[4];
    if (svg_view_box(svg_attribute(element, "viewBox"), box) && box[2] > 0 && box[3] > 0) {
        context->side /= fmax(1, context->viewport / fmin(box[2], box[3]));
        context->viewport = fmax(box[2], box[3]);
    }
}

/* Clips, masks, filters and whatever else has the element drawn apart from the rest. */
static void visit_layers(Guard *guard, const SvgElement *element, SvgProperties cascade,
                         Context *context)
{
    EACH(property, cascade) {
        if (svg_is_among(property->name, VERBATIM("opacity isolation")) &&
            strcmp(property->value, "1") != 0)
            guard->steps += LAYER_STEPS;
        if (strcmp(property->name, "mix-blend-mode") == 0 && strcmp(property->value, "normal") != 0)
            guard->steps += 2 * SHADING_STEPS;
        SvgElement *target = is_link(property, VERBATIM("clip-path mask filter"))
                                 ? svg_target(&guard->tree, element, property->value)
                                 : NULL;
        if (!target)
            continue;
        if (context->is_in_clip)
            refuse_property(guard, element, property, N_("make the clips into one shape"));
        Context inner = *context;
        inner.is_in_clip = strcmp(target->name, "clipPath") == 0;
        for (SvgElement *above = target->parent; above && !inner.is_in_clip; above = above->parent)
            inherit(guard, above, svg_cascade(&guard->tree, above), &inner);
        double before = guard->weight;
        visit(guard, target, inner);
        if (inner.is_in_clip)
            context->clip_weight += guard->weight - before;
        else
            guard->steps += SHADING_STEPS;
    }
}

static void count_shape(Guard *guard, const SvgElement *shape, SvgProperties cascade,
                        const Context *context)
{
    if (context->is_dashed && context->is_stroked && context->is_visible && !context->is_in_clip)
        svg_refuse(&guard->tree, shape->line,
                   MESSAGE_OF("the picture has a dashed line, which the game does not draw; turn "
                              "the stroke into a path"));
    double size =
        longest(cascade, VERBATIM("width height r rx ry"), context) + context->stroke_width;
    const char *data = svg_attribute(shape, strcmp(shape->name, "path") == 0 ? "d" : "points");
    double weight = svg_is_among(shape->name, VERBATIM("path polyline polygon"))
                        ? svg_path_weight(data, context->stroke_width, context->side)
                        : 2 * svg_segment_weight(size, context->side);
    guard->weight += weight;
    /* Each segment may cross every other, and those of the clips. */
    weight += context->is_in_clip ? 0 : context->clip_weight;
    guard->steps += context->paint_steps + weight / 4 + weight * weight / 1000;
}

/* Follows what the rasteriser will draw, copies included, and marks it as used. */
static void visit(Guard *guard, SvgElement *element, Context context)
{
    SvgTree *tree = &guard->tree;
    if (!element || tree->is_refused)
        return;
    if (++context.depth > SVG_DEPTH_LIMIT)
        svg_refuse(tree, element->line,
                   MESSAGE_OF("the picture refers to itself, or nests more than {limit} deep; "
                              "unlink the copies, and give each element an id of its own",
                              with_number("limit", SVG_DEPTH_LIMIT)));
    SvgProperties cascade = svg_cascade(tree, element);
    bool is_paint = svg_is_among(element->name, GRADIENTS " stop");
    if (!is_paint && !svg_is_among(element->name, VERBATIM("symbol clipPath mask")) &&
        !svg_is_set(cascade, "display", true))
        return;
    if (!is_paint &&
        !svg_is_among(element->name, SHAPES VERBATIM(" svg g a switch use symbol clipPath mask"))) {
        bool is_blank =
            svg_is_among(element->name, VERBATIM("text flowRoot")) && !element->has_words;
        if (!is_blank && svg_is_set(cascade, "visibility", context.is_visible) &&
            svg_is_set(cascade, "opacity", true))
            refuse_element(guard, element);
        return;
    }

    element->is_used = true;
    for (SvgElement *above = element->parent; above; above = above->parent)
        above->holds_used = true;
    EACH(property, cascade)
        check_property(guard, element, property);
    if (!is_paint) {
        inherit(guard, element, cascade, &context);
        enlarge(element, cascade, &context);
        visit_layers(guard, element, cascade, &context);
    }
    if (svg_is_among(element->name, SHAPES))
        count_shape(guard, element, cascade, &context);
    if (!(++guard->steps <= SVG_STEP_LIMIT))
        svg_refuse(tree, element->line,
                   MESSAGE_OF("the picture passes the limit of {limit} steps of drawing; use fewer "
                              "shapes, copies, gradients and masks, simplify or break apart its "
                              "longest paths, or export a PNG",
                              with_number("limit", SVG_STEP_LIMIT)));

    if (svg_is_among(element->name, "use " GRADIENTS))
        visit(guard, svg_target(tree, element, svg_attribute(element, "href")), context);
    for (SvgElement *child = element->first; child; child = child->next)
        if (!svg_is_among(child->name,
                          GRADIENTS VERBATIM(" defs symbol clipPath mask filter pattern marker "
                                             "style script font color-profile view")))
            visit(guard, child, context);
}

/* Takes the size from the view box if there is one, since a width may be a percentage. */
static void read_size(SvgTree *tree, double box[4])
{
    const SvgElement *root = tree->elements.items[0];
    if (!svg_view_box(svg_attribute(root, "viewBox"), box)) {
        box[0] = box[1] = 0;
        box[2] = svg_length(svg_attribute(root, "width"), 0);
        box[3] = svg_length(svg_attribute(root, "height"), 0);
    }
    if (!(box[2] >= 1 && box[2] <= SVG_SIDE_LIMIT && box[3] >= 1 && box[3] <= SVG_SIDE_LIMIT &&
          isfinite(box[0] + box[1])))
        svg_refuse(tree, root->line,
                   MESSAGE_OF("the picture is {width} by {height}, but needs a viewBox, or a width "
                              "and height, of 1 to {limit} a side",
                              with_real(&tree->arena, "width", box[2]),
                              with_real(&tree->arena, "height", box[3]),
                              with_number("limit", SVG_SIDE_LIMIT)));
}

bool svg_decode(Arena *arena, Bytes file, Art *art, Error *error)
{
    Guard guard = {.tree.error = error};
    SvgTree *tree = &guard.tree;
    double box[4] = {0};
    svg_tree_read(tree, file);
    if (!tree->is_refused) {
        read_size(tree, box);
        double side = fmax(box[2], box[3]);
        visit(&guard, tree->elements.items[0],
              (Context){side, side, .stroke_width = 1, .is_visible = true});
    }
    bool is_sound = !tree->is_refused;
    if (is_sound) {
        Text svg = {0};
        text_append(&svg, guard.steps > FRAME_STEPS ? SVG_SLOW_MARK : "");
        svg_tree_write(tree, box, &svg);
        *art = (Art){text_finish(&svg, arena), .aspect = box[2] / box[3]};
    }
    svg_tree_free(tree);
    return is_sound;
}
