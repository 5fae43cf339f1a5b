#include "content/templates.h"

enum { MOST_BLANKS = 10 };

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

/* `blank` is what follows "{@". */
static void check_persona_blank(Reader *reader, Source source, const char *blank)
{
    char *key = arena_substring(reader->arena, blank, strcspn(blank, "}"));
    char *dot = strchr(key, '.');
    if (dot)
        *dot = '\0';
    if (!is_persona(reader, key))
        READER_FAIL(reader, source,
                    N_("{member} names the persona \"{key}\", but none has that key"),
                    {"key", key});
    else if (!strchr(blank, '}') || (dot && choices_find(&choices_Aspect, dot + 1) < 0))
        READER_FAIL(
            reader, source, N_("{member} must name a persona as one of these: {examples}"),
            {"examples", arena_printf(reader->arena, "{@%s}, {@%s.house}, {@%s.planet}, {@%s.debt}",
                                      key, key, key, key)});
}

static bool is_plain_blank(const char *at)
{
    static const char *const blanks[] = {"{character}", "{planet}", "{house}", "{house's}"};
    for (int i = 0; i < COUNT_OF(blanks); i++)
        if (strncmp(at, blanks[i], strlen(blanks[i])) == 0)
            return true;
    return false;
}

void read_Template(Reader *reader, Source source, Template *out)
{
    read_String(reader, source, out);
    int count = 0;
    for (const char *at = strchr(*out, '{'); at && !reader->failed; at = strchr(at + 1, '{')) {
        if (++count > MOST_BLANKS || (at[1] != '@' && !is_plain_blank(at)))
            READER_FAIL(reader, source,
                        N_("{member} may have up to {limit} placeholders, each a persona's or one "
                           "of these: {examples}"),
                        with_number("limit", MOST_BLANKS),
                        {"examples", "{character}, {planet}, {house}"});
        else if (at[1] == '@')
            check_persona_blank(reader, source, at + 2);
    }
}

void read_Remark(Reader *reader, Source source, Remark *out)
{
    if (source.value.kind != NYAN_NONE)
        read_Template(reader, source, out);
}
