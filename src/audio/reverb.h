/* The echo of a stone hall. */
#pragma once

#include "audio/sound.h"

enum { ECHO_COUNT = 8, LONGEST_ECHO = 8192 /* samples; a power of two */ };

/* A zeroed one is silent. */
typedef struct Reverb {
    float echoes[ECHO_COUNT][LONGEST_ECHO];
    float muffled[ECHO_COUNT];
    unsigned at;
} Reverb;

/* Adds to the block the echo of itself and of those before it. */
void reverb_apply(Reverb *reverb, Sample block[BLOCK_SAMPLES]);
