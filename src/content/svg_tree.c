#include "content/svg_tree.h"

#include "content/art.h"

#include <ctype.h>
#include <expat.h>
#include <string.h>

enum { EFFORT_LIMIT = 100 << 20 };

typedef struct Reading {
    XML_Parser parser;
    SvgTree *tree;
    SvgElement *open;
    Text words; /* since the last tag */
    int depth;
    int skipped_from; /* the depth of the open element that is being left out, or 0 */
    size_t size;      /* so far, with entities written out */
} Reading;

void svg_refuse(SvgTree *tree, unsigned long line, Message message)
{
    if (!tree->is_refused)
        FAIL(tree->error, "on line {line}, {fault}", with_number("line", (int64_t)line),
             {"fault", message_format(&tree->arena, message)});
    tree->is_refused = true;
}

Placeholder svg_quote(SvgTree *tree, const char *name, const char *word)
{
    return (Placeholder){name, arena_printf(&tree->arena, "%.40s", word)};
}

static void refuse_reference(SvgTree *tree, unsigned long line)
{
    svg_refuse(tree, line,
               MESSAGE_OF("the picture refers to another file; a picture must be whole in itself"));
}

const char *svg_attribute(const SvgElement *element, const char *name)
{
    EACH(attribute, element->attributes)
        if (strcmp(attribute->name, name) == 0)
            return attribute->value;
    return "";
}

SvgElement *svg_target(SvgTree *tree, const SvgElement *from, const char *link)
{
    if (svg_begins(link, "url(")) {
        link += strlen("url(");
        link += strspn(link, " ");
        bool is_quoted = *link == '\'';
        link += is_quoted;
        link = arena_substring(&tree->arena, link, strcspn(link, is_quoted ? "'" : " )"));
    }
    if (*link && *link != '#')
        refuse_reference(tree, from->line);
    int index = link[0] == '#' && link[1] ? lookup_get(&tree->ids, link + 1, -1) : -1;
    return index < 0 ? NULL : tree->elements.items[index];
}

SvgProperties svg_cascade(SvgTree *tree, const SvgElement *element)
{
    enum { OVERHEAD = 50 };
    const char *id = svg_attribute(element, "id"), *classes = svg_attribute(element, "class");
    ARRAY(SvgProperty) all = {0};
    EACH(property, element->attributes)
        ARRAY_PUSH(&all, *property);
    EACH(property, element->style)
        ARRAY_PUSH(&all, *property);
    EACH(rule, tree->sheet) {
        tree->effort +=
            OVERHEAD + strlen(rule->selectors) * (1 + (strlen(classes) + strlen(id)) / 16);
        if (tree->effort > EFFORT_LIMIT)
            break;
        SvgMatch match = svg_match(rule->selectors, element->name, id, classes);
        if (match == SVG_MATCH_NEVER)
            continue;
        rule->is_used = true;
        tree->effort += (size_t)rule->style.count * OVERHEAD;
        EACH(property, rule->style)
            if (match == SVG_MATCH_SURELY || !svg_is_none(property->value))
                ARRAY_PUSH(&all, *property);
    }
    EACH(property, all)
        tree->effort += 4 * (OVERHEAD + strlen(property->value));
    for (const SvgElement *child = element->first; child; child = child->next)
        tree->effort += (size_t)4 * OVERHEAD;
    if (tree->effort > EFFORT_LIMIT)
        svg_refuse(tree, element->line,
                   MESSAGE_OF("the picture has too many styles and copies to work through; save it "
                              "as plain SVG"));
    size_t size = (size_t)all.count * sizeof *all.items;
    SvgProperties cascade = {arena_copy(&tree->arena, all.items, size), all.count};
    ARRAY_FREE(&all);
    return cascade;
}

static unsigned long line_of(const Reading *reading)
{
    return XML_GetCurrentLineNumber(reading->parser);
}

/* False once the file is refused. */
static bool take(Reading *reading, size_t size)
{
    if ((reading->size += size) > (size_t)4 * SVG_SIZE_LIMIT)
        svg_refuse(reading->tree, line_of(reading),
                   MESSAGE_OF("the picture grows too large as its entities are written out; save "
                              "it as plain SVG"));
    if (reading->tree->is_refused)
        XML_StopParser(reading->parser, XML_FALSE);
    return !reading->tree->is_refused;
}

static void read_attributes(Reading *reading, SvgElement *element, const char **pairs)
{
    SvgTree *tree = reading->tree;
    int count = 0;
    while (pairs[count])
        count += 2;
    SvgProperty *attributes = ARENA_NEW(&tree->arena, SvgProperty, count / 2);
    element->attributes.items = attributes;
    bool has_link = false;
    for (; *pairs && take(reading, strlen(pairs[0]) + strlen(pairs[1])); pairs += 2) {
        const char *colon = strchr(pairs[0], ':');
        bool is_link = strcmp(colon ? colon + 1 : pairs[0], "href") == 0;
        const char *name = is_link ? "href" : pairs[0];
        if (strcmp(name, "style") == 0)
            element->style = svg_read_style(&tree->arena, pairs[1]);
        else if (!is_link || !has_link)
            attributes[element->attributes.count++] = svg_property(&tree->arena, name, pairs[1]);
        has_link |= is_link;
    }
}

static bool is_left_out(const SvgElement *element)
{
    const char *space = svg_attribute(element, "xmlns");
    if (strchr(element->name, ':') || (*space && !strstr(space, "/svg")) ||
        svg_is_among(element->name, VERBATIM("title desc metadata")))
        return true;
    return strcmp(element->parent->name, "switch") == 0 &&
           (element->parent->first || *svg_attribute(element, "requiredExtensions"));
}

static void open_element(void *context, const char *name, const char **attributes)
{
    Reading *reading = context;
    SvgTree *tree = reading->tree;
    name += strncmp(name, "svg:", strlen("svg:")) == 0 ? strlen("svg:") : 0;
    if (++reading->depth > SVG_DEPTH_LIMIT)
        svg_refuse(tree, line_of(reading),
                   MESSAGE_OF("the picture nests more than {limit} deep; ungroup it",
                              with_number("limit", SVG_DEPTH_LIMIT)));
    else if (reading->depth == 1 && strcmp(name, "svg") != 0)
        svg_refuse(tree, line_of(reading),
                   MESSAGE_OF("the file begins with <{element}>, and so is not an SVG",
                              svg_quote(tree, "element", name)));
    if (!take(reading, strlen(name) + strlen("</>")) || reading->skipped_from)
        return;

    SvgElement *element = ARENA_NEW(&tree->arena, SvgElement, 1), *parent = reading->open;
    *element =
        (SvgElement){arena_string(&tree->arena, name), .parent = parent, .line = line_of(reading)};
    read_attributes(reading, element, attributes);
    if (parent && is_left_out(element)) {
        reading->skipped_from = reading->depth;
        return;
    }
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    lookup_add(&tree->ids, svg_attribute(element, "id"), tree->elements.count);
    ARRAY_PUSH(&tree->elements, element);
    reading->open = element;
    text_clear(&reading->words);
}

static void close_element(void *context, const char *name)
{
    (void)name;
    Reading *reading = context;
    SvgTree *tree = reading->tree;
    SvgElement *element = reading->open;
    if (!reading->skipped_from && !tree->is_refused) {
        if (strcmp(element->name, "style") == 0 &&
            !svg_read_sheet(&tree->arena, text_string(&reading->words), &tree->sheet))
            refuse_reference(tree, element->line);
        text_clear(&reading->words);
        reading->open = element->parent;
        if (element->parent)
            element->parent->has_words |= element->has_words;
    }
    if (reading->skipped_from == reading->depth--)
        reading->skipped_from = 0;
}

static void note_characters(void *context, const char *characters, int length)
{
    Reading *reading = context;
    if (!take(reading, (size_t)length) || reading->skipped_from)
        return;
    text_append_bytes(&reading->words, characters, (size_t)length);
    for (int i = 0; i < length; i++)
        reading->open->has_words |= !isspace((unsigned char)characters[i]);
}

static void note_instruction(void *context, const char *target, const char *data)
{
    Reading *reading = context;
    if (strcmp(target, "xml-stylesheet") == 0 && strstr(data, "href"))
        refuse_reference(reading->tree, line_of(reading));
}

static int note_outside_entity(XML_Parser parser, const char *entities, const char *base,
                               const char *system_id, const char *public_id)
{
    (void)entities, (void)base, (void)system_id, (void)public_id;
    Reading *reading = XML_GetUserData(parser);
    refuse_reference(reading->tree, line_of(reading));
    return XML_STATUS_ERROR;
}

void svg_tree_read(SvgTree *tree, Bytes file)
{
    Reading reading = {XML_ParserCreate(NULL), tree};
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reading.parser, note_characters);
    XML_SetProcessingInstructionHandler(reading.parser, note_instruction);
    XML_SetExternalEntityRefHandler(reading.parser, note_outside_entity);
    if (XML_Parse(reading.parser, file.data, (int)file.size, XML_TRUE) != XML_STATUS_OK)
        svg_refuse(tree, line_of(&reading),
                   MESSAGE_OF("the file is damaged, or not an SVG ({cause})",
                              {"cause", XML_ErrorString(XML_GetErrorCode(reading.parser))}));
    XML_ParserFree(reading.parser);
    text_free(&reading.words);
}

/* Leaves out an id that a link would not lead to, and a link that is not followed. */
static bool is_written(const SvgTree *tree, const SvgElement *element, const SvgProperty *attribute)
{
    if (strcmp(attribute->name, "id") == 0)
        return tree->elements.items[lookup_get(&tree->ids, attribute->value, 0)] == element;
    if (strcmp(attribute->name, "href") == 0)
        return attribute->value[0] == '#';
    return svg_is_written(attribute->name) && *attribute->value &&
           (element->parent ||
            !svg_is_among(attribute->name, VERBATIM("x y width height viewBox")));
}

/* What follows the name in an opening tag, and the children. */
static void write_contents(const SvgTree *tree, const SvgElement *element, Text *svg)
{
    if (element->is_used) {
        EACH(attribute, element->attributes)
            if (is_written(tree, element, attribute))
                text_printf(svg, " %s=\"%s\"", attribute->name, attribute->value);
        /* librsvg 2.54 asks the copy, and not its <symbol>, whether to hide the overflow. */
        if (strcmp(element->name, "use") == 0 && !*svg_attribute(element, "overflow"))
            text_append(svg, " overflow=\"hidden\"");
        if (element->style.count) {
            text_append(svg, " style=\"");
            svg_write_style(element->style, svg);
            text_append(svg, "\"");
        }
    }
    text_append(svg, ">");
    for (const SvgElement *child = element->first; child; child = child->next)
        if (child->is_used || child->holds_used) {
            const char *name = child->is_used ? child->name : "defs";
            text_printf(svg, "<%s", name);
            write_contents(tree, child, svg);
            text_printf(svg, "</%s>", name);
        }
}

void svg_tree_write(const SvgTree *tree, const double box[4], Text *svg)
{
    const SvgElement *root = tree->elements.items[0];
    text_printf(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.9g\" height=\"%.9g\" "
                "viewBox=\"%.9g %.9g %.9g %.9g\"",
                box[2], box[3], box[0], box[1], box[2], box[3]);
    /* White takes any tint. */
    if (!*svg_attribute(root, "color"))
        text_append(svg, " color=\"#fff\"");
    write_contents(tree, root, svg);
    /* Each rule stands alone, so that a bracket left open cannot run it into the next. */
    EACH(rule, tree->sheet)
        if (rule->is_used) {
            text_printf(svg, "<style>%s{", rule->selectors);
            svg_write_style(rule->style, svg);
            text_append(svg, "}</style>");
        }
    text_append(svg, "</svg>");
}

void svg_tree_free(SvgTree *tree)
{
    ARRAY_FREE(&tree->elements);
    ARRAY_FREE(&tree->sheet);
    lookup_free(&tree->ids);
    arena_free(&tree->arena);
}
