/* Sound as samples, and as notes. */
#pragma once

#include <assert.h>

/* Sound is made a block of samples at a time. */
enum { SAMPLE_RATE = 48000, BLOCK_SAMPLES = 128 };
#define BLOCK_SECONDS ((float)BLOCK_SAMPLES / SAMPLE_RATE)

/* Each from -1 to 1. */
typedef struct Sample {
    float left, right;
} Sample;

typedef enum Instrument {
    INSTRUMENT_DRONE,
    INSTRUMENT_VIOL,
    INSTRUMENT_FLUTE,
    INSTRUMENT_HORN,
    INSTRUMENT_HARP,
    INSTRUMENT_BELL,
    INSTRUMENT_DRUM,
    INSTRUMENT_WIND,
    INSTRUMENT_COUNT,
} Instrument;

/* A pitch is a number of steps along the white keys from middle C. Every theme is a mode of that
 * one scale, so no cue and no change of theme is ever out of key. */
enum { PITCH_C, PITCH_D, PITCH_E, PITCH_F, PITCH_G, PITCH_A, PITCH_B, OCTAVE };

/* Intervals, in those steps. */
enum { THIRD = 2, FIFTH = 4 };

typedef struct Note {
    Instrument instrument;
    int pitch;
    float start, length; /* seconds; it dies away after its length */
    float loudness;      /* about 1 at the most */
    float pan;           /* from -1, at the left, to 1 */
} Note;

/* A few seconds of notes, in any order. */
typedef struct Bar {
    Note notes[32];
    int count;
    float seconds;
} Bar;

static inline void bar_add(Bar *bar, Note note)
{
    assert(bar->count < (int)(sizeof bar->notes / sizeof note));
    bar->notes[bar->count++] = note;
}
