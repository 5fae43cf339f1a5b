/* A mixer that plays on whatever audio device there is, as devices come and go. */
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

/* Having no device is no error: it is silent until there is one. */
Speaker *speaker_new(void);

/* It looks for a device only once there is something to hear, and never makes the caller wait. */
void speaker_play(Speaker *speaker, Programme programme, Cue cue);

/* It takes a moment, to fade out. */
void speaker_free(Speaker *speaker);
