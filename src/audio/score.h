/* The music, composed a bar at a time and without end. */
#pragma once

#include "audio/sound.h"

#include <stdint.h>

typedef enum Theme {
    THEME_TITLE,
    THEME_CALM,
    THEME_UNREST,
    THEME_WAR,
    THEME_GALE,
    THEME_VICTORY,
    THEME_DEFEAT,
    THEME_CURTAIN,
    THEME_COUNT,
} Theme;

/* A phrase has one chord to a bar. A verse is a phrase, an answer, and the first again; and then
 * one in which the melody rests. A theme is best begun at the start of a verse. */
enum { PHRASE_BARS = 4, VERSE_PHRASES = 4, VERSE_BARS = PHRASE_BARS * VERSE_PHRASES };

/* It depends on nothing but these. */
Bar score_bar(Theme theme, uint64_t seed, int number);
