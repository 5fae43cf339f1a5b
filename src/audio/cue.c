#include "audio/cue.h"

#include "base/array.h"

enum { MOST_NOTES = 8 };

/* They avoid F and B, and so sit well on any chord of the music. Those heard most are softest. */
static const Note cues[CUE_COUNT][MOST_NOTES] = {
    [CUE_ORDER] = {{INSTRUMENT_HARP, PITCH_A, 0, 0.1F, 0.55F},
                   {INSTRUMENT_HARP, PITCH_D + OCTAVE, 0.07F, 0.15F, 0.65F}},
    [CUE_UNDO] = {{INSTRUMENT_HARP, PITCH_A, 0, 0.05F, 0.55F},
                  {INSTRUMENT_HARP, PITCH_D, 0.09F, 0.1F, 0.55F}},
    [CUE_MONTH] = {{INSTRUMENT_DRUM, PITCH_D - OCTAVE, 0, 0.3F, 0.3F},
                   {INSTRUMENT_BELL, PITCH_A, 0, 0.6F, 0.7F}},
    [CUE_MATTER] = {{INSTRUMENT_BELL, PITCH_A, 0, 0.5F, 0.6F, -0.2F},
                    {INSTRUMENT_BELL, PITCH_D + OCTAVE, 0.2F, 0.5F, 0.5F},
                    {INSTRUMENT_BELL, PITCH_E + OCTAVE, 0.4F, 0.8F, 0.55F, 0.2F}},
    [CUE_BAD_NEWS] = {{INSTRUMENT_DRUM, PITCH_A - 2 * OCTAVE, 0, 0.6F, 0.8F},
                      {INSTRUMENT_HORN, PITCH_C, 0, 0.35F, 0.6F},
                      {INSTRUMENT_HORN, PITCH_A - OCTAVE, 0.45F, 0.8F, 0.6F},
                      {INSTRUMENT_BELL, PITCH_A - OCTAVE, 0.45F, 1.2F, 0.55F}},
    [CUE_VICTORY] = {{INSTRUMENT_HORN, PITCH_G - OCTAVE, 0, 0.25F, 0.6F},
                     {INSTRUMENT_HORN, PITCH_C, 0.3F, 0.25F, 0.6F},
                     {INSTRUMENT_HORN, PITCH_E, 0.6F, 1.8F, 0.45F, -0.3F},
                     {INSTRUMENT_HORN, PITCH_G, 0.9F, 1.5F, 0.5F, 0.3F},
                     {INSTRUMENT_DRUM, PITCH_C - OCTAVE, 0.9F, 0.6F, 0.6F},
                     {INSTRUMENT_BELL, PITCH_C + OCTAVE, 0.9F, 1.5F, 0.45F}},
    [CUE_CURTAIN] = {{INSTRUMENT_HARP, PITCH_D, 0, 0.6F, 0.45F, -0.5F},
                     {INSTRUMENT_HARP, PITCH_G, 0.09F, 0.6F, 0.42F, -0.2F},
                     {INSTRUMENT_HARP, PITCH_A, 0.18F, 0.6F, 0.4F, 0.2F},
                     {INSTRUMENT_HARP, PITCH_D + OCTAVE, 0.27F, 0.6F, 0.38F, 0.5F}},
};

Bar cue_bar(Cue cue)
{
    Bar bar = {0};
    for (const Note *note = cues[cue]; bar.count < MOST_NOTES && note->loudness > 0; note++) {
        bar_add(&bar, *note);
        bar.seconds = MAX(bar.seconds, note->start + note->length);
    }
    return bar;
}
