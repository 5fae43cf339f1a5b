/* The encyclopedia, written from the content as the viewer's House has it. */
#pragma once

#include "prose/phrase.h"

typedef enum Volume {
    VOLUME_CONCEPTS,
    VOLUME_EDICTS,
    VOLUME_PROJECTS,
    VOLUME_ACTIONS,
    VOLUME_MANDATES,
    VOLUME_DESIGNATIONS,
    VOLUME_STRUCTURES,
    VOLUME_TRAITS,
    VOLUME_DISCOVERIES,
    VOLUME_TRADITIONS,
    VOLUME_LAWS,
    VOLUME_AIMS,
    VOLUME_SHIPS,
    VOLUME_MODULES,
    VOLUME_GALES,
    VOLUME_PLANETS,
    VOLUME_TERRAINS,
    VOLUME_STARS,
    VOLUME_STAR_TRAITS,
    VOLUME_MOON_TRAITS,
    VOLUME_FINDS,
    VOLUME_STATS,
    VOLUME_COUNT,
} Volume;

/* The same for every House of a game; 0 is none. */
typedef struct ArticleId {
    int32_t n;
} ArticleId;

typedef SPAN(ArticleId) ArticleIds;

/* "Edicts"; and for one of its articles, "Edict". */
const char *volume_name(Volume volume);
const char *volume_noun(Volume volume);

/* Concepts and Gales come as the content has them, and all others by title. */
ArticleIds volume_articles(Teller teller, Volume volume);

/* These give none for what has no article, such as a stat that is only a yes or a no. */
ArticleId article_of(DefinitionKind kind, int32_t n);
ArticleId article_of_stat(Stat stat);

/* Where to read of a stat: the concept that explains it, or else its own article. */
ArticleId article_explaining(Teller teller, Stat stat);

Volume article_volume(ArticleId id);
/* `n` is 0 for the article of a stat. */
DefinitionRef article_subject(ArticleId id);
const char *article_title(Teller teller, ArticleId id);

/* Whether it is of something that the viewer cannot use yet. A discovery never is. */
bool article_is_locked(Teller teller, ArticleId id);

static inline Link article_link(ArticleId id)
{
    return (Link){LINK_TO_ARTICLE, id.n};
}

typedef enum BlockKind {
    BLOCK_PARAGRAPH,
    BLOCK_HEADING, /* only a label */
    BLOCK_FACT,    /* a label, and a short value */
    BLOCK_ITEM,    /* of a list */
} BlockKind;

typedef struct Block {
    BlockKind kind;
    const char *label;
    Phrase text;
    Mood mood;
} Block;

typedef struct Article {
    Phrase summary;
    SPAN(Block) blocks;
} Article;

Article article_write(Teller teller, ArticleId id);
