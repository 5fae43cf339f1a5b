/* Messages: the whole sentences and labels that a player reads, in the player's language.
 *
 * A message is written in English, marked so that xgettext finds it, and looked up when it is
 * shown. It names what is put into it, so that a translation can put that anywhere:
 *
 *     MESSAGE(arena, "{planet} is under siege", {"planet", name})
 *     MESSAGE(arena, PLURAL("Ready in {count} month", "Ready in {count} months"), with_count(n))
 *
 * | Placeholder           | Gives                                                          |
 * | {name}                | the value                                                      |
 * | {name.bare}           | it without its title or family: "Varga" for "House Varga"      |
 * | {name.lower}          | a title as it stands within a sentence: "farm world", or "ADM" |
 * | {name.upper}          | it with a capital, to begin a sentence                         |
 * | {name's}              | its English possessive                                         |
 * | {name?woman=her|his}  | the words for the value's form, or else the last               |
 */
#pragma once

#include "base/arena.h"
#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

/* These only mark a message, for a table or a choice. A context tells apart two that are spelled
 * alike. A plural goes by the placeholder that with_count() makes. */
#define N_(message) (message)
#define NC_(context, message) (context MESSAGE_CONTEXT_END message)
#define PLURAL(one, many) (one MESSAGE_SINGULAR_END many)

/* Marks English that is the same in every language: order text, SQL, or what only a programmer
 * reads. */
#define VERBATIM(text) text

#define MESSAGE_CONTEXT_END "\004"
#define MESSAGE_SINGULAR_END "\005"

/* The translation of a message that has no placeholder. It lasts until the language changes. */
#define _(message) message_translate(message)
#define C_(context, message) message_translate(NC_(context, message))
const char *message_translate(const char *message);

typedef struct Placeholder {
    const char *name;
    const char *text; /* never read for placeholders itself; NULL to show `number` */
    const char *bare; /* `text`, unless set */
    const char *form; /* such as "woman" */
    int64_t number;
    bool is_count;     /* it chooses the plural, and its thousands are grouped */
    bool is_markup;    /* for a caller that escapes all else */
    const void *links; /* for a caller that makes names into links */
} Placeholder;

/* {count}: "1,500". A message has one at most. */
static inline Placeholder with_count(int64_t count)
{
    return (Placeholder){"count", .number = count, .is_count = true};
}

/* Plain digits, for an id, a line, a year or a limit. */
static inline Placeholder with_number(const char *name, int64_t number)
{
    return (Placeholder){name, .number = number};
}

/* A message and what to put into it. One without a name ends the placeholders. */
typedef struct Message {
    const char *id;
    const Placeholder *placeholders;
} Message;

/* From the text of a message and any number of placeholders. It lasts to the end of the block. */
#define MESSAGE_OF(...) MESSAGE_ENDED(__VA_ARGS__, {0})
#define MESSAGE_ENDED(id, ...) ((Message){(id), (const Placeholder[]){__VA_ARGS__}})

/* Translated and filled in. */
#define MESSAGE(arena, ...) message_format((arena), MESSAGE_OF(__VA_ARGS__))
const char *message_format(Arena *arena, Message message);

/* Filled in, but not translated: for what must read the same in every language. It takes no count,
 * whose digits the language groups. */
const char *message_format_english(Arena *arena, Message message);

/* The translation, in the number that its count calls for, with its placeholders still in it. */
const char *message_choose(Message message);

/* A stretch of a filled message: a placeholder's value, or the message's own words. */
typedef struct MessagePiece {
    const char *text;
    const Placeholder *from; /* NULL for its own words */
} MessagePiece;

typedef SPAN(MessagePiece) MessagePieces;

/* Fills in a text that needs no translating. What names no placeholder stays as it is written. */
MessagePieces message_fill(Arena *arena, const char *text, const Placeholder *placeholders);

typedef SPAN(const char *) PlaceholderNames;

/* Those that a text uses, in any of its choices. */
PlaceholderNames message_names(Arena *arena, const char *text);

/* "12,480", and "−3" with a true minus sign. */
const char *message_count_text(Arena *arena, int64_t count);

const char *message_decimal_point(void);
