#include "base/language/message.h"

#include "base/language/language.h"
#include "base/letters.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static const char *without_context(const char *message)
{
    const char *end = strchr(message, MESSAGE_CONTEXT_END[0]);
    return end ? end + 1 : message;
}

const char *message_translate(const char *message)
{
    const char *translation = catalog_find(language_catalog(), message, 1);
    return translation ? translation : without_context(message);
}

static const char *choose_from(const Catalog *catalog, Message message)
{
    int64_t count = 1;
    for (const Placeholder *given = message.placeholders; given->name; given++)
        count = given->is_count ? given->number : count;

    const char *translation = catalog_find(catalog, message.id, count);
    const char *english = without_context(message.id);
    const char *singular_end = strchr(english, MESSAGE_SINGULAR_END[0]);
    if (translation)
        return translation;
    return singular_end && count != 1 && count != -1 ? singular_end + 1 : english;
}

const char *message_choose(Message message)
{
    return choose_from(language_catalog(), message);
}

static void append_grouped(Text *text, uint64_t whole)
{
    if (whole < 1000) {
        text_printf(text, "%d", (int)whole);
        return;
    }
    append_grouped(text, whole / 1000);
    /* Translators: this parts the thousands in a number such as 12,480. */
    text_printf(text, "%s%03d", C_("between thousands", ","), (int)(whole % 1000));
}

const char *message_count_text(Arena *arena, int64_t count)
{
    Text text = {0};
    text_append(&text, count < 0 ? "\u2212" : "");
    append_grouped(&text, count < 0 ? -(uint64_t)count : (uint64_t)count);
    return text_finish(&text, arena);
}

const char *message_decimal_point(void)
{
    /* Translators: this stands before the fraction in a number such as 3.25. */
    return C_("decimal point", ".");
}

typedef enum Manner { AS_IT_IS, BARE, LOWER, UPPER, POSSESSIVE, MANNER_COUNT } Manner;

/* A placeholder as a text writes it. */
typedef struct Use {
    const char *name;
    Manner manner;
    const char *choices; /* what follows its question mark, or NULL */
    const char *end;     /* its closing brace; NULL if the opening one is only a brace */
} Use;

/* The first of `marks` that stands outside any braces, or else `end`. */
static const char *find_outside_braces(const char *at, const char *end, const char *marks)
{
    for (int depth = 0; at < end && (depth || !strchr(marks, *at)); at++)
        depth += (*at == '{') - (*at == '}');
    return at;
}

static Use read_use(Arena *arena, const char *brace, const char *end)
{
    static const char *const endings[MANNER_COUNT] = {
        [BARE] = ".bare", [LOWER] = ".lower", [UPPER] = ".upper", [POSSESSIVE] = "'s"};
    const char *close = find_outside_braces(brace + 1, end, "}");
    size_t length = strcspn(brace + 1, "?{}| \n");
    if (close == end || !length || !strchr("?}", brace[1 + length]))
        return (Use){0};

    char *name = arena_substring(arena, brace + 1, length);
    Use use = {name, .choices = brace[1 + length] == '?' ? brace + 2 + length : NULL, .end = close};
    for (Manner manner = BARE; manner < MANNER_COUNT && !use.manner; manner++) {
        size_t stem = length - MIN(strlen(endings[manner]), length);
        if (stem && strcmp(name + stem, endings[manner]) == 0) {
            name[stem] = '\0';
            use.manner = manner;
        }
    }
    return use;
}

static const char *value_text(Arena *arena, const Placeholder *given, Manner manner)
{
    if (!given->text)
        return given->is_count ? message_count_text(arena, given->number)
                               : arena_printf(arena, "%" PRId64, given->number);
    if (manner == BARE && given->bare)
        return given->bare;
    if (manner == POSSESSIVE)
        return arena_printf(arena, "%s\u2019s", given->text);
    if (manner == UPPER)
        return letters_first_capital(arena, given->text);
    return manner == LOWER ? letters_first_small(arena, given->text) : given->text;
}

typedef struct Filling {
    Arena *arena;
    const Placeholder *placeholders;
    ARRAY(MessagePiece) pieces;
} Filling;

static void fill(Filling *filling, const char *at, const char *end);

/* The choices are "form=words|form=words|words". */
static void fill_choice(Filling *filling, const Use *use, const char *form)
{
    size_t length = form ? strlen(form) : 0;
    for (const char *at = use->choices, *end;; at = end + 1) {
        end = find_outside_braces(at, use->end, "|");
        bool fits = form && strncmp(at, form, length) == 0 && at[length] == '=';
        if (fits || end == use->end) {
            fill(filling, fits ? at + length + 1 : at, end);
            return;
        }
    }
}

static void add_words(Filling *filling, const char *start, const char *end)
{
    if (end > start)
        ARRAY_PUSH(&filling->pieces,
                   (MessagePiece){arena_substring(filling->arena, start, (size_t)(end - start))});
}

static void fill(Filling *filling, const char *at, const char *end)
{
    const char *words = at;
    for (; (at = memchr(at, '{', (size_t)(end - at))); at++) {
        Use use = read_use(filling->arena, at, end);
        const Placeholder *given = filling->placeholders;
        while (use.end && given->name && strcmp(given->name, use.name) != 0)
            given++;
        if (!use.end || !given->name)
            continue;
        add_words(filling, words, at);
        if (use.choices)
            fill_choice(filling, &use, given->form);
        else
            ARRAY_PUSH(&filling->pieces,
                       (MessagePiece){value_text(filling->arena, given, use.manner), given});
        at = use.end;
        words = at + 1;
    }
    add_words(filling, words, end);
}

MessagePieces message_fill(Arena *arena, const char *text, const Placeholder *placeholders)
{
    Filling filling = {arena, placeholders};
    fill(&filling, text, text + strcspn(text, MESSAGE_SINGULAR_END));
    MessagePieces pieces = ARRAY_KEEP(MessagePieces, arena, &filling.pieces);
    ARRAY_FREE(&filling.pieces);
    return pieces;
}

static const char *format_from(const Catalog *catalog, Arena *arena, Message message)
{
    Text text = {0};
    EACH(piece, message_fill(arena, choose_from(catalog, message), message.placeholders))
        text_append(&text, piece->text);
    return text_finish(&text, arena);
}

const char *message_format(Arena *arena, Message message)
{
    return format_from(language_catalog(), arena, message);
}

const char *message_format_english(Arena *arena, Message message)
{
    return format_from(NULL, arena, message);
}

PlaceholderNames message_names(Arena *arena, const char *text)
{
    ARRAY(const char *) found = {0};
    const char *end = text + strlen(text);
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{')) {
        Use use = read_use(arena, at, end);
        if (use.end)
            ARRAY_PUSH(&found, use.name);
    }
    PlaceholderNames names = ARRAY_KEEP(PlaceholderNames, arena, &found);
    ARRAY_FREE(&found);
    return names;
}
