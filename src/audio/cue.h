/* The short sounds that answer the player. */
#pragma once

#include "audio/sound.h"

typedef enum Cue {
    CUE_NONE,
    CUE_ORDER,
    CUE_UNDO,
    CUE_MONTH,
    CUE_MATTER,
    CUE_BAD_NEWS,
    CUE_VICTORY,
    CUE_CURTAIN,
    CUE_COUNT,
} Cue;

Bar cue_bar(Cue cue);
