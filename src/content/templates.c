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
        reader_fail(reader, source, "names the persona \"%s\", but none has that key", key);
    else if (!strchr(blank, '}') || (dot && choices_find(&choices_Aspect, dot + 1) < 0))
        reader_fail(reader, source,
                    "must name a persona as {@%s}, {@%s.house}, {@%s.planet} or {@%s.debt}", key,
                    key, key, key);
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
            reader_fail(reader, source,
                        "may have up to %d blanks, each {character}, {planet}, {house} or "
                        "{house's}, or a persona's",
                        MOST_BLANKS);
        else if (at[1] == '@')
            check_persona_blank(reader, source, at + 2);
    }
}

void read_Remark(Reader *reader, Source source, Remark *out)
{
    if (source.value.kind != NYAN_NONE)
        read_Template(reader, source, out);
}
