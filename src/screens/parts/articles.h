/* The encyclopedia's articles within other screens: links to them, and what those show. */
#pragma once

#include "screens/screen.h"

/* The title of a definition's article, as a link. */
const char *markup_definition(Screen *screen, DefinitionKind kind, int32_t n);

/* A closing line for a tooltip, which leads to an article. Nothing for none. */
void article_reference(Screen *screen, ArticleId id);

/* The contents of the tooltip of a link to it: its summary, and the first of what it does. */
void explain_article(Screen *screen, ArticleId id);

/* The same and a reference, as the tooltip of the widget just built. */
void definition_tooltip(Screen *screen, DefinitionKind kind, int32_t n);

/* `place` is its number within the article. */
void article_block(Screen *screen, const Block *block, int place);
