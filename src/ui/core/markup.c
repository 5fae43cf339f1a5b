#include "ui/core/markup.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 8 };

static const char SPECIALS[] = "{}\\";

typedef struct Parser {
    char *string;
    int length;
    Run *runs;
    int run_count, link_count;
    Run manners[DEEPEST_NESTING];
    int depth;
} Parser;

const char *markup_tone_name(UiTone tone)
{
    static const char *const NAMES[UI_TONE_COUNT] = {
        [UI_PLAIN] = "plain", [UI_QUIET] = "quiet", [UI_GOLD] = "gold",     [UI_LINK] = "link",
        [UI_GOOD] = "good",   [UI_BAD] = "bad",     [UI_BRIGHT] = "bright",
    };
    return NAMES[tone];
}

static bool is_escape(const char *at)
{
    return at[0] == '\\' && at[1] && strchr(SPECIALS, at[1]);
}

/* Whether the span that opens at `at` is ever closed. */
static bool is_closed(const char *at)
{
    for (int depth = 0; *at; at += is_escape(at) ? 2 : 1) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0)
            return true;
    }
    return false;
}

/* What follows `word` and a bar, or NULL if `at` does not start with them. */
static const char *after_tag(const char *at, const char *word)
{
    size_t length = strlen(word);
    return strncmp(at, word, length) == 0 && at[length] == '|' ? at + length + 1 : NULL;
}

static const char *read_link(Parser *parser, const char *at, Run *manner)
{
    static const char PREFIX[] = "link:";
    if (strncmp(at, PREFIX, strlen(PREFIX)) != 0)
        return NULL;
    at += strlen(PREFIX);
    size_t digits = strspn(at, "0123456789");
    if (!digits || at[digits] != '|')
        return NULL;
    manner->link = strtoull(at, NULL, 10);
    manner->link_number = ++parser->link_count;
    manner->color = UI_COLOR_LINK;
    return at + digits + 1;
}

/* Applies a tag to `manner` and returns what follows it, or NULL if there is no such tag. */
static const char *read_tag(Parser *parser, const char *at, Run *manner)
{
    const char *rest = after_tag(at, "strong");
    if (rest) {
        manner->strong = true;
        return rest;
    }
    for (UiTone tone = UI_PLAIN; tone < UI_TONE_COUNT; tone++) {
        rest = after_tag(at, markup_tone_name(tone));
        if (rest) {
            manner->color = ui_tone_color(tone);
            return rest;
        }
    }
    return read_link(parser, at, manner);
}

/* Ends a run in the current manner, if any text has come since the last. */
static void end_run(Parser *parser)
{
    Run run = parser->manners[parser->depth];
    run.start = parser->run_count ? parser->runs[parser->run_count - 1].end : 0;
    run.end = parser->length;
    if (run.end > run.start)
        parser->runs[parser->run_count++] = run;
}

static const char *read_next(Parser *parser, const char *at)
{
    if (*at == '{' && parser->depth + 1 < DEEPEST_NESTING && is_closed(at)) {
        Run manner = parser->manners[parser->depth];
        const char *rest = read_tag(parser, at + 1, &manner);
        if (rest) {
            end_run(parser);
            parser->manners[++parser->depth] = manner;
            return rest;
        }
    }
    if (*at == '}' && parser->depth > 0) {
        end_run(parser);
        parser->depth--;
        return at + 1;
    }
    at += is_escape(at);
    parser->string[parser->length++] = *at;
    return at + 1;
}

StyledText markup_parse(Arena *arena, const char *markup, Run base)
{
    int most_runs = 1;
    for (const char *at = markup; *at; at++)
        most_runs += *at == '{' || *at == '}';
    Parser parser = {
        .string = ARENA_NEW(arena, char, strlen(markup) + 1),
        .runs = ARENA_NEW(arena, Run, most_runs),
        .manners = {base},
    };
    for (const char *at = markup; *at;)
        at = read_next(&parser, at);
    end_run(&parser);
    return (StyledText){parser.string, parser.length, {parser.runs, parser.run_count}};
}

StyledText markup_literal(Arena *arena, const char *string, Run base)
{
    base.end = (int)strlen(string);
    return (StyledText){string, base.end, {arena_copy(arena, &base, sizeof base), 1}};
}

char *markup_escape(Arena *arena, const char *text)
{
    char *escaped = ARENA_NEW(arena, char, 2 * strlen(text) + 1);
    for (char *out = escaped; *text; text++) {
        if (strchr(SPECIALS, *text))
            *out++ = '\\';
        *out++ = *text;
    }
    return escaped;
}
