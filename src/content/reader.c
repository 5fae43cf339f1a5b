#include "content/reader.h"

#include "base/unicode.h"
#include "content/ranges.h"
#include "nyan/messages.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_STRING = 1000, LONGEST_KEY = 40, LONGEST_LIST = 10000 };

void reader_depend(Reader *reader, NyanObject object)
{
    if (reader->notes && !reader->failed)
        catalogue_note_reading(reader->notes, reader->view, object, reader->root);
}

bool reader_wants(const Reader *reader, Source record, const char *member)
{
    EACH(change, reader->only)
        if (!change->member ||
            (change->member[0] == member[0] && strcmp(change->member, member) == 0))
            return true;
    return !reader->only.count ||
           record.value.object != catalogue_object(reader->catalogue, reader->root);
}

Source reader_member(Reader *reader, Source source)
{
    reader_depend(reader, source.object);
    if (!reader->failed && !nyan_get(reader->view, source.object, source.member, reader->arena,
                                     &source.value, reader->error))
        reader->failed = true;
    return source;
}

Source reader_item(Source container, int index)
{
    return (Source){container.object, container.member, container.value.items[index]};
}

static const char *full_name(Reader *reader, Source source)
{
    return arena_printf(reader->arena, "%s.%s", nyan_object_name(reader->database, source.object),
                        source.member);
}

static void fail_with(Reader *reader, Source source, const char *text)
{
    NyanOrigins origins = nyan_origins(reader->view, source.object, source.member, reader->arena);
    NyanPlace place = origins.count ? origins.items[origins.count - 1].place
                                    : nyan_object_place(reader->database, source.object);
    nyan_locate(reader->error, place, text);
    reader->failed = true;
}

void reader_fail(Reader *reader, Source source, Message message)
{
    if (reader->failed)
        return;
    ARRAY(Placeholder) all = {0};
    for (const Placeholder *given = message.placeholders; given->name; given++)
        ARRAY_PUSH(&all, *given);
    ARRAY_PUSH(&all, (Placeholder){"member", full_name(reader, source)});
    ARRAY_PUSH(&all, (Placeholder){0});
    fail_with(reader, source, message_format(reader->arena, (Message){message.id, all.items}));
    ARRAY_FREE(&all);
}

bool reader_expect(Reader *reader, Source source, NyanKind kind)
{
    if (source.value.kind != kind)
        READER_FAIL(reader, source, N_("{member} is not of the type that the game needs"));
    return !reader->failed;
}

int reader_length(Reader *reader, Source source)
{
    if (!reader_expect(reader, source, source.value.kind == NYAN_SET ? NYAN_SET : NYAN_ORDERED_SET))
        return 0;
    int count = source.value.count, most = source.max ? (int)source.max : LONGEST_LIST;
    if (count < source.min || count > most)
        READER_FAIL(reader, source,
                    PLURAL("{member} has {count} entry, but needs from {least} to {most}",
                           "{member} has {count} entries, but needs from {least} to {most}"),
                    with_count(count), with_number("least", (int64_t)source.min),
                    with_number("most", most));
    return reader->failed ? 0 : count;
}

int reader_choice(Reader *reader, Source source, const Choices *choices)
{
    Source key = source.value.kind == NYAN_OBJECT
                     ? reader_member(reader, (Source){source.value.object, "key"})
                     : source;
    if (!reader_expect(reader, key, NYAN_TEXT))
        return 0;
    int choice = choices_find(choices, key.value.text);
    if (choice >= 0)
        return choice;

    Suggestion near = {.typed = key.value.text};
    for (int i = 0; i < choices->count; i++)
        suggestion_consider(&near, choices->keys[i]);
    READER_FAIL(reader, key,
                N_("{member} is \"{word}\", which the game does not know; try \"{suggestion}\""),
                {"word", near.typed}, {"suggestion", near.best ? near.best : choices->keys[0]});
    return 0;
}

int32_t reader_definition(Reader *reader, Source source, DefinitionKind kind)
{
    if (source.value.kind == NYAN_NONE || !reader_expect(reader, source, NYAN_OBJECT))
        return 0;
    for (int i = 0; i < reader->catalogue->objects[kind].count; i++)
        if (reader->catalogue->objects[kind].items[i] == source.value.object)
            return i + 1;
    READER_FAIL(reader, source,
                N_("{member} names {object}, which is no complete definition of the right kind"),
                {"object", nyan_object_name(reader->database, source.value.object)});
    return 0;
}

static bool is_excused(Reader *reader, Source source)
{
    if (reader->policy != RANGE_MODS_ONLY)
        return reader->policy == RANGE_LENIENT;
    NyanOrigins origins = nyan_origins(reader->view, source.object, source.member, reader->arena);
    return origins.count &&
           object_is_of_base(reader->database, origins.items[origins.count - 1].object);
}

void read_double(Reader *reader, Source source, double *out)
{
    bool whole = source.value.kind == NYAN_INT;
    if (!reader_expect(reader, source, whole ? NYAN_INT : NYAN_FLOAT))
        return;
    double value = whole ? (double)source.value.integer : source.value.real;
    if ((!source.min && !source.max) || (value >= source.min && value <= source.max))
        *out = value;
    else if (is_excused(reader, source))
        *out = CLAMP(value, source.min, source.max);
    else
        fail_with(reader, source,
                  range_complaint(reader->arena, full_name(reader, source),
                                  (Range){source.min, source.max}, value));
}

void read_int32_t(Reader *reader, Source source, int32_t *out)
{
    double value = 0;
    if (!source.min && !source.max) {
        source.min = -INT32_MAX;
        source.max = INT32_MAX;
    }
    read_double(reader, source, &value);
    *out = (int32_t)value;
}

void read_Fixed(Reader *reader, Source source, Fixed *out)
{
    double value = 0;
    read_double(reader, source, &value);
    *out = fixed_from_double(value);
}

void read_Flag(Reader *reader, Source source, Flag *out)
{
    if (reader_expect(reader, source, NYAN_BOOL))
        *out = source.value.truth ? FLAG_YES : FLAG_NO;
}

/* Text may be wrapped over lines in its file, and is shown as one. */
void read_String(Reader *reader, Source source, String *out)
{
    *out = "";
    if (!reader_expect(reader, source, NYAN_TEXT))
        return;
    const char *string = unicode_tidy(reader->arena, source.value.text);
    if (!unicode_is_printable(string))
        READER_FAIL(reader, source, N_("{member} holds a control character"));
    else if (!string[0] || strlen(string) > LONGEST_STRING)
        READER_FAIL(reader, source, N_("{member} must be from 1 to {limit} bytes long"),
                    with_number("limit", LONGEST_STRING));
    *out = string;
}

static Translated translate(Reader *reader, Source source, String english)
{
    const Translations *translations = reader->catalogue->translations;
    if (reader->failed || !translations_exist(translations))
        return english;
    Root root = reader->catalogue->roots[source.object];
    TextOwner owner = {reader->view, source.object, root.n ? root.kind : DEF_COUNT, source.member};
    if (translation_spares(reader->arena, owner))
        return english;
    NyanObject declarer = nyan_declarer(reader->view, source.object, source.member);
    return translations_find(translations, reader->arena,
                             translation_context(reader->arena, owner, declarer), english);
}

void read_Translated(Reader *reader, Source source, Translated *out)
{
    read_String(reader, source, out);
    *out = translate(reader, source, *out);
}

void read_ActionVerb(Reader *reader, Source source, ActionVerb *out)
{
    String verb;
    read_String(reader, source, &verb);
    for (Voice voice = 0; voice < VOICE_COUNT; voice++)
        out->sentences[voice] =
            translate(reader, source, verb_sentence(reader->arena, verb, voice));
}

void read_checked(Reader *reader, Source source,
                  void (*check)(Reader *reader, Source source, const char *text), Translated *out)
{
    read_String(reader, source, out);
    check(reader, source, *out);
    Translated translated = translate(reader, source, *out);
    if (translated == *out)
        return;
    Error ignored;
    Reader trial = *reader;
    trial.error = &ignored;
    check(&trial, source, translated);
    if (!trial.failed)
        *out = translated;
}

void read_Key(Reader *reader, Source source, Key *out)
{
    read_String(reader, source, out);
    size_t length = strspn(*out, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    if ((*out)[length] || length > LONGEST_KEY)
        READER_FAIL(reader, source,
                    N_("{member} must be at most {limit} letters, digits and underscores"),
                    with_number("limit", LONGEST_KEY));
}

void read_Rgb(Reader *reader, Source source, Rgb *out)
{
    String text;
    read_String(reader, source, &text);
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7])
        *out = (Rgb)strtoul(text + 1, NULL, 16);
    else
        READER_FAIL(reader, source,
                    N_("{member} is \"{text}\", but a colour is written like \"#d9b46a\""),
                    {"text", text});
}

void read_Patch(Reader *reader, Source source, Patch *out)
{
    if (!reader_expect(reader, source, NYAN_OBJECT))
        return;
    *out = source.value.object;
    if (!nyan_is_patch(reader->database, *out))
        READER_FAIL(reader, source, N_("{member} names {object}, which is not a patch"),
                    {"object", nyan_object_name(reader->database, *out)});
}
