/* An article as it is being written. Private to the encyclopedia. */
#pragma once

#include "prose/encyclopedia/article.h"
#include "prose/figure.h"

typedef struct Scribe {
    Teller teller;
    Arena *arena;
    const State *state;
    HouseId viewer;
    const Content *content; /* the viewer's */
    ArticleId id;
    Phrase summary;
    ARRAY(Block) blocks;
    const char *heading; /* that waits for something to stand under it */
    bool *mentioned;     /* by concept: whether the article links to it already */
} Scribe;

Scribe scribe_begin(Teller teller, ArticleId id);
Article scribe_finish(Scribe *scribe);

/* Texts, labels and headings come translated. Only a `message` does not. */

/* Words in which the first mention of each concept is a link; and the title of an article, as a
 * link. */
Phrase scribe_prose(Scribe *scribe, const char *text);
Phrase scribe_title(Scribe *scribe, ArticleId id);

/* It is left out if nothing follows it. */
void scribe_heading(Scribe *scribe, const char *heading);
void scribe_paragraph(Scribe *scribe, Phrase text);
void scribe_item(Scribe *scribe, Phrase text, Mood mood);

/* One with an empty value is left out. */
void scribe_fact(Scribe *scribe, const char *label, Phrase value);
void scribe_note(Scribe *scribe, const char *label, const char *value);
/* So is one whose figure is zero. The message has the figure as {count}, or the share as {share};
 * with NULL, that stands alone. */
void scribe_figure(Scribe *scribe, const char *label, Fixed value, Unit unit, const char *message);
void scribe_share(Scribe *scribe, const char *label, Fixed share, const char *message);

/* Adds the title of a definition to a list of them, with commas between. */
void scribe_mention(Scribe *scribe, Phrase *list, DefinitionKind kind, int32_t n);

/* The parts that many kinds of definition share. */

/* Its description as the summary, and what unlocks it. */
void scribe_lockable(Scribe *scribe);
/* `who` stands for the character concerned, as "the viceroy". */
void scribe_outcomes(Scribe *scribe, Outcomes outcomes, const char *who);
void scribe_effects(Scribe *scribe, Effects effects);
void scribe_favours(Scribe *scribe, const Fixed favours[Profession_COUNT]);
void scribe_remedies(Scribe *scribe, Troubles remedies);
void scribe_requirements(Scribe *scribe, Requirements requirements);
