#include "content/templates.h"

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

static void check_paragraph(Reader *reader, Source source, const char *text)
{
    for (const char *at = strchr(text, '{'); at && !reader->failed; at = strchr(at + 1, '{'))
        if (!quotation_read(&(Content){0}, at).length)
            READER_FAIL(reader, source,
                        N_("{member} quotes {quotation}, which is no number in base.figures; write "
                           "one as {number}, or {share} for a share"),
                        {"quotation", arena_substring(reader->arena, at, strcspn(at, " "))},
                        {"number", "{court.action_points}"}, {"share", "{court.tribute%}"});
}

void read_Paragraph(Reader *reader, Source source, Paragraph *out)
{
    read_checked(reader, source, check_paragraph, out);
}
