#include "content/templates.h"

#include "base/text.h"
#include "content/quotation.h"

static bool is_persona(Reader *reader, const char *key)
{
    EACH(object, reader->catalogue->objects[DEF_PERSONA]) {
        Key known;
        read_Key(reader, reader_member(reader, source_of(*object)), &known);
        if (strcmp(known, key) == 0)
            return true;
    }
    return false;
}

static void refuse_persona(Reader *reader, Source source, const char *key)
{
    const char *examples = arena_printf(
        reader->arena, "{@%s}, {@%s.house}, {@%s.planet}, {@%s.debt}", key, key, key, key);
    if (is_persona(reader, key))
        READER_FAIL(reader, source, N_("{member} must name a persona as one of these: {examples}"),
                    {"examples", examples});
    else
        READER_FAIL(reader, source,
                    N_("{member} names the persona \"{key}\", but none has that key"),
                    {"key", key});
}

static bool is_known(Reader *reader, const char *name)
{
    if (name[0] != '@')
        return !strcmp(name, "character") || !strcmp(name, "planet") || !strcmp(name, "house");
    const char *dot = strchr(name, '.');
    return is_persona(reader, arena_substring(reader->arena, name + 1, strcspn(name + 1, "."))) &&
           (!dot || choices_find(&choices_Aspect, dot + 1) >= 0);
}

/* Whether the brace with which a text starts opens a placeholder that the game fills in. */
static bool opens_placeholder(Reader *reader, const char *brace)
{
    PlaceholderNames names = message_names(reader->arena, brace);
    return names.count > message_names(reader->arena, brace + 1).count &&
           is_known(reader, names.items[0]);
}

static void check_template(Reader *reader, Source source, const char *text)
{
    for (const char *at = strchr(text, '{'); at && !reader->failed; at = strchr(at + 1, '{')) {
        if (opens_placeholder(reader, at))
            continue;
        if (at[1] == '@')
            refuse_persona(reader, source,
                           arena_substring(reader->arena, at + 2, strcspn(at + 2, ".'?} ")));
        else
            READER_FAIL(reader, source,
                        N_("{member} has {placeholder}, but may have only a persona's placeholders "
                           "and these: {examples}"),
                        {"placeholder", arena_substring(reader->arena, at, strcspn(at, " "))},
                        {"examples", "{character}, {planet}, {house}"});
    }
}

void read_Template(Reader *reader, Source source, Template *out)
{
    read_checked(reader, source, check_template, out);
}

void read_Remark(Reader *reader, Source source, Remark *out)
{
    if (source.value.kind != NYAN_NONE)
        read_Template(reader, source, out);
}

static bool quotes_a_figure(const Reader *reader, const char *brace)
{
    return quotation_read(&(Content){.renames = reader->catalogue->mods->renames}, brace).length;
}

static void check_paragraph(Reader *reader, Source source, const char *text)
{
    for (const char *at = strchr(text, '{'); at && !reader->failed; at = strchr(at + 1, '{'))
        if (!quotes_a_figure(reader, at))
            READER_FAIL(reader, source,
                        N_("{member} quotes {quotation}, which is no number in base.figures; write "
                           "one as {number}, or {share} for a share"),
                        {"quotation", arena_substring(reader->arena, at, strcspn(at, " "))},
                        {"number", "{court.action_points}"}, {"share", "{court.tribute%}"});
}

/* With a question mark for each figure that no longer exists. */
static Paragraph without_lost_figures(Reader *reader, const char *at)
{
    Text text = {0};
    while (*at) {
        bool is_lost = *at == '{' && !quotes_a_figure(reader, at);
        size_t length = 1 + strcspn(at + 1, is_lost ? "}" : "{");
        text_append_bytes(&text, is_lost ? "?" : at, is_lost ? 1 : length);
        at += length + (is_lost && at[length]);
    }
    return text_finish(&text, reader->arena);
}

void read_Paragraph(Reader *reader, Source source, Paragraph *out)
{
    if (reader->catalogue->mods->is_saved) {
        read_Translated(reader, source, out);
        *out = without_lost_figures(reader, *out);
    } else {
        read_checked(reader, source, check_paragraph, out);
    }
}
