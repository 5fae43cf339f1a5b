/* One note as it sounds: a few sine waves, or a band of noise, under an envelope. */
#pragma once

#include "audio/sound.h"

#include <stdbool.h>
#include <stdint.h>

enum { PARTIAL_LIMIT = 8 };

/* A zeroed one is silent. */
typedef struct Voice {
    bool is_sounding;
    Note note;
    float age;     /* seconds; below zero until the note starts */
    Sample spread; /* its share of each channel */

    /* Each partial is a point that turns about the origin, and sinks toward it. */
    float x[PARTIAL_LIMIT], y[PARTIAL_LIMIT];
    float turn_x[PARTIAL_LIMIT], turn_y[PARTIAL_LIMIT];

    uint32_t noise;
    float low, band, muffled; /* the state of the wind's filters */
} Voice;

/* In hertz. */
float pitch_frequency(int pitch);

Voice voice_begin(Note note);

/* Lets the note die away from now, or forgets it if it has not started. */
void voice_release(Voice *voice);

/* Adds its next samples to the block. */
void voice_play(Voice *voice, Sample block[BLOCK_SAMPLES]);
