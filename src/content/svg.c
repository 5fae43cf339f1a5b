#include "content/svg.h"

#include "base/array.h"
#include "base/text.h"

#include <expat.h>
#include <string.h>

enum { DEPTH_LIMIT = 64 };

typedef struct Copier {
    XML_Parser parser;
    Text svg;
    Text sheet; /* the character data since the last tag opened */
    int depth;
    int skipped_from; /* the depth of the open element that is being left out, or 0 */
    double aspect;
    Arena scratch;
    Error *error;
    bool refused;
} Copier;

__attribute__((format(printf, 2, 3))) static void refuse(Copier *copier, const char *format, ...)
{
    if (copier->refused)
        return;
    va_list arguments;
    va_start(arguments, format);
    error_set(copier->error, "on its line %lu %s", XML_GetCurrentLineNumber(copier->parser),
              arena_vprintf(&copier->scratch, format, arguments));
    va_end(arguments);
    copier->refused = true;
    XML_StopParser(copier->parser, XML_FALSE);
}

static void refuse_reference(Copier *copier)
{
    refuse(copier, "refers to another file; a picture must be whole in itself");
}

/* `words` has a space on either side of each. */
static bool is_among(Copier *copier, const char *word, const char *words)
{
    return strstr(words, arena_printf(&copier->scratch, " %s ", word));
}

/* Whether `opening` is anywhere followed by other than `allowed`, past quotes and spaces. */
static bool has_other_than(const char *text, const char *opening, const char *allowed)
{
    for (const char *at = text; (at = strstr(at, opening));) {
        at += strlen(opening);
        at += strspn(at, " \t\n:='\"");
        if (strncmp(at, allowed, strlen(allowed)) != 0)
            return true;
    }
    return false;
}

/* An attribute, or a style sheet. Dashes are refused since a few bytes can ask for billions. */
static void copy_properties(Copier *copier, const char *text)
{
    if (has_other_than(text, "url(", "#") || has_other_than(text, "href=", "#") ||
        strstr(text, "@import"))
        refuse_reference(copier);
    else if (has_other_than(text, "stroke-dasharray", "none"))
        refuse(copier, "has a dashed line, which the game does not draw; turn it into a path");
    text_append(&copier->svg, text);
}

/* With spaces for whatever would end the attribute, or open a tag or an entity. The current colour
 * becomes white, which takes any tint. */
static const char *plain_value(Copier *copier, const char *text)
{
    static const char current[] = "currentColor", white[sizeof current] = "#ffffff     ";
    char *copy = arena_string(&copier->scratch, text);
    for (char *at = copy; (at = strpbrk(at, "<>&\""));)
        *at = ' ';
    for (char *at = copy; (at = strstr(at, current));)
        memcpy(at, white, sizeof white - 1);
    return copy;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

/* Takes the size from the view box if there is one, since a width may be in any unit. */
static void copy_size(Copier *copier, const char **attributes)
{
    double box[] = {0, 0, strtod(attribute(attributes, "width"), NULL),
                    strtod(attribute(attributes, "height"), NULL)};
    const char *view = attribute(attributes, "viewBox");
    for (int i = 0, count = *view ? COUNT_OF(box) : 0; i < count; i++) {
        char *end;
        box[i] = strtod(view + strspn(view, " ,"), &end);
        view = end;
    }
    double width = box[2], height = box[3];
    if (!(width >= 1 && width <= SVG_SIDE_LIMIT && height >= 1 && height <= SVG_SIDE_LIMIT)) {
        refuse(copier, "is %g by %g, but needs a viewBox, or a width and height, of 1 to %d a side",
               width, height, SVG_SIDE_LIMIT);
        return;
    }
    copier->aspect = width / height;
    text_printf(&copier->svg, " width=\"%g\" height=\"%g\" viewBox=\"%g %g %g %g\"", width, height,
                box[0], box[1], width, height);
}

static void copy_attributes(Copier *copier, const char **attributes)
{
    for (; *attributes; attributes += 2) {
        const char *name = attributes[0];
        bool is_size = copier->depth == 1 && is_among(copier, name, " width height viewBox ");
        bool is_editors = strchr(name, ':') && strcmp(name, "xlink:href") != 0;
        if (!is_size && !is_editors)
            copy_properties(copier, arena_printf(&copier->scratch, " %s=\"%s\"", name,
                                                 plain_value(copier, attributes[1])));
    }
}

static void open_element(void *context, const char *name, const char **attributes)
{
    static const char drawn[] = " g path rect circle ellipse line polyline polygon defs style "
                                "linearGradient radialGradient stop ";
    Copier *copier = context;
    bool is_root = ++copier->depth == 1;
    if (copier->depth > DEPTH_LIMIT)
        refuse(copier, "nests more than %d deep", DEPTH_LIMIT);
    else if (is_root && strcmp(name, "svg") != 0)
        refuse(copier, "begins with <%.40s>, and so is not an SVG", name);
    if (!copier->skipped_from &&
        (strchr(name, ':') || is_among(copier, name, " title desc metadata ")))
        copier->skipped_from = copier->depth;
    if (copier->skipped_from)
        return;

    text_clear(&copier->sheet);
    text_printf(&copier->svg, "<%s", name);
    copy_attributes(copier, attributes);
    if (is_root)
        copy_size(copier, attributes);
    else if (!is_among(copier, name, drawn))
        refuse(copier, "has <%.40s>, which the game does not draw; use only paths and plain shapes",
               name);
    text_append(&copier->svg, ">");
}

static void close_element(void *context, const char *name)
{
    Copier *copier = context;
    if (!copier->skipped_from && strcmp(name, "style") == 0)
        copy_properties(copier, plain_value(copier, text_string(&copier->sheet)));
    if (!copier->skipped_from)
        text_printf(&copier->svg, "</%s>", name);
    if (copier->skipped_from == copier->depth--)
        copier->skipped_from = 0;
}

static void note_characters(void *context, const char *characters, int length)
{
    Copier *copier = context;
    text_append_bytes(&copier->sheet, characters, (size_t)length);
}

static void note_instruction(void *context, const char *target, const char *data)
{
    if (strcmp(target, "xml-stylesheet") == 0 && strstr(data, "href"))
        refuse_reference(context);
}

static void note_doctype(void *context, const char *name, const char *system_id,
                         const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse(context, "declares entities; save it as plain SVG");
}

bool svg_decode(Arena *arena, Bytes file, Art *art, Error *error)
{
    Copier copier = {XML_ParserCreate(NULL), .error = error};
    XML_SetUserData(copier.parser, &copier);
    XML_SetElementHandler(copier.parser, open_element, close_element);
    XML_SetCharacterDataHandler(copier.parser, note_characters);
    XML_SetProcessingInstructionHandler(copier.parser, note_instruction);
    XML_SetStartDoctypeDeclHandler(copier.parser, note_doctype);
    if (XML_Parse(copier.parser, file.data, (int)file.size, XML_TRUE) != XML_STATUS_OK)
        refuse(&copier, "is damaged, or not an SVG (%s)",
               XML_ErrorString(XML_GetErrorCode(copier.parser)));
    if (!copier.refused)
        *art = (Art){arena_string(arena, text_string(&copier.svg)), .aspect = copier.aspect};

    XML_ParserFree(copier.parser);
    text_free(&copier.svg);
    text_free(&copier.sheet);
    arena_free(&copier.scratch);
    return !copier.refused;
}
