/* Reads the markup that text.h describes. */
#pragma once

#include "base/arena.h"
#include "ui/theme.h"

/* A stretch of text in one manner. */
typedef struct Run {
    int start, end; /* in bytes */
    Color color;
    bool strong;
    int link_number; /* counted from 1 within the text; zero if it is no link */
    uint64_t link;
} Run;

/* The runs cover the string, in order. */
typedef struct StyledText {
    const char *string;
    int length;
    SPAN(Run) runs;
} StyledText;

/* `base` gives the manner outside any span. */
StyledText markup_parse(Arena *arena, const char *markup, Run base);

/* The text as one run, whatever it holds. The string is borrowed. */
StyledText markup_literal(Arena *arena, const char *string, Run base);

char *markup_escape(Arena *arena, const char *text);

/* The word that opens a span of that tone. */
const char *markup_tone_name(UiTone tone);
