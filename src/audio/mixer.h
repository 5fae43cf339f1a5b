/* Turns a theme and cues into samples. What it gives depends only on its seed and on the calls that
 * it has had: it knows of no clock and no device. */
#pragma once

#include "audio/cue.h"
#include "audio/score.h"

/* What should be heard. Volumes are in per cent. */
typedef struct Programme {
    Theme theme;
    int music, cues;
} Programme;

typedef struct Mixer Mixer;

/* It is silent until it has a programme. Release it with free(). */
Mixer *mixer_new(uint64_t seed);

/* One theme dies away as the next swells, and volumes glide. */
void mixer_follow(Mixer *mixer, Programme programme);

void mixer_cue(Mixer *mixer, Cue cue);

/* The next samples. It allocates nothing, and how they are divided among calls does not matter. */
void mixer_render(Mixer *mixer, Sample *samples, int count);
