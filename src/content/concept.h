/* The articles of the encyclopedia that are written, not generated. */
#pragma once

#include "content/vocabulary.h"

/* Text that may quote figures, as quotation.h reads them. */
typedef Translated Paragraph;

typedef SPAN(Paragraph) Paragraphs;
typedef SPAN(Stat) Stats;

#define CONCEPT_MEMBERS(MEMBER, MEMBERS)     \
    NAMED_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(Translated, summary, )            \
    MEMBER(Paragraphs, paragraphs, .min = 1) \
    MEMBER(TranslatedList, terms, )          \
    MEMBER(Stats, stats, )
DECLARE_RECORD(Concept, CONCEPT_MEMBERS);
