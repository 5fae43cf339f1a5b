/* Finding places, people and articles by a few typed letters, however they are spelled. */
#pragma once

#include "prose/phrase.h"

/* Of two things that match equally well, the one that is earlier here comes first. */
typedef enum Precedence {
    PRECEDENCE_CHIEF,
    PRECEDENCE_NEAR, /* of the viewer's realm */
    PRECEDENCE_ORDINARY,
    PRECEDENCE_REMOTE,
} Precedence;

/* Its texts have been through spelling_plain(). */
typedef struct Findable {
    Link link;
    Precedence precedence;
    const char *name;
    const char *aliases; /* optional; one that stands between line breaks is as good as its name */
    const char *text;    /* optional, and counts for least */
} Findable;

typedef SPAN(Findable) Findables;

/* Each takes a while to draw up, and is good for as long as the snapshot is. */
Findables findable_articles(Teller teller);
/* Planets, systems, constellations, Houses, living characters, and the Forces whose place the
 * viewer knows. */
Findables findable_rows(Teller teller);

typedef SPAN(Link) Links;

/* The best matches in some lists, best first. Every word that was typed must be found. */
Links search_among(Arena *arena, const Findables *lists, int list_count, const char *typed,
                   int most);

/* What a row or an article is called, and a few words that tell it from others of that name. */
const char *link_name(Teller teller, Link link);
const char *link_caption(Teller teller, Link link);
