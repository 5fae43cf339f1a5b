/* An article as it is being written. Private to the encyclopedia. */
#pragma once

#include "prose/encyclopedia/article.h"
#include "prose/figure.h"

typedef struct ArticleWriter {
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
} ArticleWriter;

ArticleWriter writer_begin(Teller teller, ArticleId id);
Article writer_finish(ArticleWriter *writer);

/* Texts, labels and headings come translated. Only a `message` does not. */

/* Words in which the first mention of each concept is a link; and the title of an article, as a
 * link. */
Phrase writer_prose(ArticleWriter *writer, const char *text);
Phrase writer_title(ArticleWriter *writer, ArticleId id);

/* It is left out if nothing follows it. */
void writer_heading(ArticleWriter *writer, const char *heading);
void writer_paragraph(ArticleWriter *writer, Phrase text);
void writer_item(ArticleWriter *writer, Phrase text, Mood mood);

/* One with an empty value is left out. */
void writer_fact(ArticleWriter *writer, const char *label, Phrase value);
void writer_note(ArticleWriter *writer, const char *label, const char *value);
/* So is one whose figure is zero. The message has the figure as {count}, or the share as {share};
 * with NULL, that stands alone. */
void writer_figure(ArticleWriter *writer, const char *label, Fixed value, Unit unit,
                   const char *message);
void writer_share(ArticleWriter *writer, const char *label, Fixed share, const char *message);

/* Adds the title of a definition to a list of them, with commas between. */
void writer_mention(ArticleWriter *writer, Phrase *list, DefinitionKind kind, int32_t n);

/* The parts that many kinds of definition share. */

/* Its description as the summary, and what unlocks it. */
void writer_lockable(ArticleWriter *writer);
/* `who` stands for the character concerned, as "the viceroy". */
void writer_outcomes(ArticleWriter *writer, Outcomes outcomes, const char *who);
void writer_effects(ArticleWriter *writer, Effects effects);
void writer_favours(ArticleWriter *writer, const Fixed favours[Profession_COUNT]);
void writer_remedies(ArticleWriter *writer, Troubles remedies);
void writer_requirements(ArticleWriter *writer, Requirements requirements);
