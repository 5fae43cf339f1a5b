/* Words with links in them. The client makes the names clickable; the terminal prints them. */
#pragma once

#include "base/language/message.h"
#include "model/snapshot.h"

/* A row that a name leads to; `n` is 0 for none. */
typedef struct Link {
    TableId table;
    int32_t n;
} Link;

/* In place of a table, for a link to an article of the encyclopedia. */
#define LINK_TO_ARTICLE TABLE_COUNT

typedef struct Run {
    const char *text;
    Link link;
} Run;

typedef SPAN(Run) Phrase;

typedef enum Mood { MOOD_PLAIN, MOOD_GOOD, MOOD_BAD } Mood;

static inline Mood mood_reversed(Mood mood)
{
    if (mood == MOOD_PLAIN)
        return mood;
    return mood == MOOD_GOOD ? MOOD_BAD : MOOD_GOOD;
}

/* Who is being told, and where the words are put. */
typedef struct Teller {
    Arena *arena;
    const Snapshot *snapshot;
} Teller;

/* Whether a planet is settled, and the one being told may see its private figures. */
bool teller_sees_affairs(Teller teller, PlanetId planet);

/* The runs that a piece of a filled message comes to. */
Phrase phrase_of_piece(Arena *arena, MessagePiece piece);

/* A message, translated and filled in, in which the names that these placeholders give are links.
 */
#define PHRASE(teller, ...) phrase_format((teller).arena, MESSAGE_OF(__VA_ARGS__))
Phrase phrase_format(Arena *arena, Message message);

/* The same for a text that is in the player's language already, as content is. */
Phrase phrase_filled(Arena *arena, const char *text, const Placeholder *placeholders);

/* Words that need no translating, such as a name, as a phrase. */
Phrase phrase_of(Arena *arena, const char *words);

/* Whether a House is the one being told. A sentence about it is then another, which says "you". */
bool teller_is(Teller teller, HouseId house);

/* The messages that tell one thing about two Houses. */
typedef struct Sentences {
    const char *plain;
    const char *by_you; /* optional: for a reader whose House is the first */
    const char *to_you; /* optional: for one whose House is the second */
} Sentences;

const char *sentences_pick(Teller teller, Sentences sentences, HouseId house, HouseId other);

/* Tells of a {house}, an {other} and a {date}, with one placeholder more if need be. */
Phrase phrase_between(Teller teller, Sentences sentences, HouseId house, HouseId other, int month,
                      Placeholder more);

/* Each serves MESSAGE() too. A House is "House Varga", or bare "Varga", and has the form "you" for
 * the one being told. A character is "Imke Varga", or bare "Imke", and has the form "woman" or
 * "man". For none, each has vague words such as "a world". */
Placeholder with_house(Teller teller, const char *name, HouseId house);
Placeholder with_character(Teller teller, const char *name, CharacterId id);
Placeholder with_planet(Teller teller, const char *name, PlanetId planet);
Placeholder with_system(Teller teller, const char *name, SystemId system);
Placeholder with_force(Teller teller, const char *name, ForceId force);
Placeholder with_link(Teller teller, const char *name, const char *text, Link link);
Placeholder with_phrase(Teller teller, const char *name, Phrase phrase);

/* Either may be empty, and then nothing stands between them. */
Phrase phrase_join(Arena *arena, Phrase first, const char *between, Phrase second);
const char *phrase_plain(Arena *arena, Phrase phrase);
