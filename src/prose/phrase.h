/* Words with links in them. The client makes the names clickable; the terminal prints them. */
#pragma once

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

/* What a template's blanks stand for. */
typedef struct Blanks {
    HouseId house, other;  /* {house} and {other}: "House Varga", or "you"; {house's} likewise */
    PlanetId planet;       /* {planet} */
    CharacterId character; /* {character} */
    const char *words[4];  /* {0} to {3}, which are never read for blanks themselves */
    CharacterId second;    /* {second} */
    SystemId system;       /* {where} */
    ForceId force;         /* {force} */
} Blanks;

/* Fills in a template, and begins each sentence with a capital. */
Phrase phrase_fill(Teller teller, const char *template, Blanks blanks);

/* Either may be empty, and then nothing stands between them. */
Phrase phrase_join(Arena *arena, Phrase first, const char *between, Phrase second);
const char *phrase_plain(Arena *arena, Phrase phrase);
