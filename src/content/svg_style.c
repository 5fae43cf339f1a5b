#include "content/svg_style.h"

#include "base/language/message.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

bool svg_is_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t span = strcspn(at, " ");
        if (span == length && memcmp(at, word, length) == 0)
            return true;
        at += span;
    }
    return false;
}

bool svg_begins(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static char *plain_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_substring(arena, text, length), *end = copy + length;
    for (char *at = copy; *at; at++) {
        if (at[0] == '/' && at[1] == '*') {
            for (at[0] = at[1] = ' '; *at && (at[0] != '*' || at[1] != '/'); at++)
                *at = ' ';
            if (!*at)
                break;
            at[0] = at[1] = ' ';
        } else if (strchr("<&\\\t\r\n", *at) || (at[0] == ']' && at[1] == ']')) {
            *at = ' ';
        } else if (*at == '"') {
            *at = '\'';
        }
    }
    while (end > copy && end[-1] == ' ')
        *--end = '\0';
    return copy + strspn(copy, " ");
}

SvgProperty svg_property(Arena *arena, const char *name, const char *value)
{
    char *plain = plain_text(arena, value, strlen(value));
    /* Inkscape follows a colour with another for printers, which would spoil the first. */
    char *for_print = strstr(plain, " icc-color(");
    if (for_print)
        *for_print = '\0';
    return (SvgProperty){arena_string(arena, name), plain};
}

SvgProperties svg_read_style(Arena *arena, const char *text)
{
    int most = 0, count = 0;
    for (const char *at = text; *at; at++)
        most += *at == ':';
    SvgProperty *style = ARENA_NEW(arena, SvgProperty, most);
    char *rest, *copy = plain_text(arena, text, strlen(text));
    for (char *at = strtok_r(copy, ";", &rest); at; at = strtok_r(NULL, ";", &rest)) {
        const char *colon = strchr(at, ':');
        if (!colon)
            continue;
        char *name = plain_text(arena, at, (size_t)(colon - at));
        for (char *letter = name; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        style[count++] = svg_property(arena, name, colon + 1);
    }
    return (SvgProperties){style, count};
}

bool svg_read_sheet(Arena *arena, const char *text, SvgSheet *sheet)
{
    for (const char *at = plain_text(arena, text, strlen(text)); *(at += strspn(at, " ;}"));) {
        if (svg_begins(at, "@import"))
            return false;
        const char *opening = at + strcspn(at, "{;"), *end = opening;
        for (int depth = 0; *end && (depth += (*end == '{') - (*end == '}')) > 0;)
            end++;
        if (*at != '@' && *opening == '{') {
            const char *block = arena_substring(arena, opening + 1, strcspn(opening + 1, "{}"));
            ARRAY_PUSH(sheet, (SvgRule){plain_text(arena, at, (size_t)(opening - at)),
                                        svg_read_style(arena, block)});
        }
        at = end;
    }
    return true;
}

SvgMatch svg_match(const char *selectors, const char *name, const char *id, const char *classes)
{
    SvgMatch best = SVG_MATCH_NEVER;
    for (const char *at = selectors, *end; *at; at = end + strspn(end, ", ")) {
        const char *last = end = at + strcspn(at, ",");
        while (last > at && !strchr(".# >+~:)]|*", last[-1]))
            last--;
        char word[128], sign = last > at ? last[-1] : ' ';
        size_t length = (size_t)(end - last);
        SvgMatch match = SVG_MATCH_PERHAPS;
        if (length && length < sizeof word && sign != ':') {
            memcpy(word, last, length);
            word[length] = '\0';
            bool is_named = sign == '.' || sign == '#';
            if (!svg_is_among(word, sign == '.' ? classes : sign == '#' ? id : name))
                /* Any element may be written as <defs>. */
                match = strcmp(word, "defs") == 0 ? match : SVG_MATCH_NEVER;
            else if (last == at + is_named)
                match = SVG_MATCH_SURELY;
        }
        best = MAX(best, match);
    }
    return best;
}

bool svg_is_none(const char *value)
{
    return !value[strspn(value, "0., ")] || svg_begins(value, "none") ||
           svg_begins(value, "hidden") || svg_begins(value, "collapse");
}

bool svg_is_set(SvgProperties properties, const char *name, bool otherwise)
{
    EACH(property, properties)
        if (strcmp(property->name, name) == 0 && strcmp(property->value, "inherit") != 0) {
            if (!svg_is_none(property->value))
                return true;
            otherwise = false;
        }
    return otherwise;
}

bool svg_is_written(const char *name)
{
    return svg_is_among(
        name,
        VERBATIM(
            "d points fill stroke transform opacity x y x1 y1 x2 y2 cx cy r rx ry fx fy fr width "
            "height id class href viewBox preserveAspectRatio overflow display visibility color "
            "fill-opacity fill-rule stroke-width stroke-opacity stroke-linecap stroke-linejoin "
            "stroke-miterlimit paint-order shape-rendering offset stop-color stop-opacity "
            "gradientUnits gradientTransform spreadMethod clip-path clip-rule mask mask-type "
            "maskUnits mix-blend-mode isolation"));
}

void svg_write_style(SvgProperties style, Text *svg)
{
    EACH(property, style)
        if (svg_is_written(property->name))
            text_printf(svg, "%s:%s;", property->name, property->value);
}
