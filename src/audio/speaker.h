/* A mixer that plays on the audio device, from a thread of SDL's. */
#pragma once

#include "audio/mixer.h"

#include <stdbool.h>

/* A zeroed one is closed. Having no device is no error: it then stays silent. */
typedef struct Speaker {
    bool has_tried;
    uint32_t device; /* zero if there is none */
    Mixer *mixer;
} Speaker;

/* It opens the device only once there is something to hear. */
void speaker_play(Speaker *speaker, Programme programme, Cue cue);

/* It takes a moment, to fade out. */
void speaker_close(Speaker *speaker);
