#include "audio/mixer.h"

#include "audio/reverb.h"
#include "audio/voice.h"
#include "base/array.h"
#include "base/memory.h"

#include <math.h>

enum { VOICE_LIMIT = 64 };

/* The gain at full volume, which leaves room for the loudest chord and a cue together. */
static const float full_gain = 0.24F;
static const float seconds_between_themes = 1.2F;

/* Voices that share a volume. */
typedef struct Section {
    Voice voices[VOICE_LIMIT];
    float gain;
} Section;

struct Mixer {
    uint64_t seed;
    Programme programme;
    int next_bar;
    float until_bar; /* seconds */
    Section music, cues;
    Reverb reverb;
    Sample block[BLOCK_SAMPLES];
    int unread; /* samples at the block's end */
};

Mixer *mixer_new(uint64_t seed)
{
    Mixer *mixer = NEW(Mixer, 1);
    mixer->seed = seed;
    return mixer;
}

/* Notes for which there is no voice are left out, since cutting another short would click. */
static void section_begin(Section *section, const Bar *bar)
{
    for (int i = 0, note = 0; i < VOICE_LIMIT && note < bar->count; i++)
        if (!section->voices[i].is_sounding)
            section->voices[i] = voice_begin(bar->notes[note++]);
}

static void section_play(Section *section, int volume, Sample block[BLOCK_SAMPLES])
{
    const float glide = 0.03F; /* of the way, in each block */
    Sample played[BLOCK_SAMPLES] = {0};
    for (int i = 0; i < VOICE_LIMIT; i++)
        if (section->voices[i].is_sounding)
            voice_play(&section->voices[i], played);

    /* The ear takes equal steps of the square as about equal. */
    float wanted = full_gain * (float)(volume * volume) / (100 * 100), gain = section->gain;
    section->gain = fabsf(wanted - gain) < 1e-6F ? wanted : gain + glide * (wanted - gain);
    for (int n = 0; n < BLOCK_SAMPLES; n++) {
        float now = gain + (section->gain - gain) * (float)n / BLOCK_SAMPLES;
        block[n].left += now * played[n].left;
        block[n].right += now * played[n].right;
    }
}

void mixer_follow(Mixer *mixer, Programme programme)
{
    if (programme.theme != mixer->programme.theme) {
        for (int i = 0; i < VOICE_LIMIT; i++)
            voice_release(&mixer->music.voices[i]);
        mixer->next_bar = (mixer->next_bar + VERSE_BARS - 1) / VERSE_BARS * VERSE_BARS;
        mixer->until_bar = MIN(mixer->until_bar, seconds_between_themes);
    }
    mixer->programme = programme;
}

void mixer_cue(Mixer *mixer, Cue cue)
{
    Bar bar = cue_bar(cue);
    section_begin(&mixer->cues, &bar);
}

static void conduct(Mixer *mixer)
{
    if (!mixer->programme.music)
        return;
    mixer->until_bar -= BLOCK_SECONDS;
    if (mixer->until_bar > 0)
        return;
    Bar bar = score_bar(mixer->programme.theme, mixer->seed, mixer->next_bar++);
    section_begin(&mixer->music, &bar);
    mixer->until_bar += bar.seconds;
}

/* Leaves all but a pile of cues as it is, and bends that smoothly to within the range. */
static float limited(float value)
{
    const float knee = 0.6F, room = 0.35F;
    float excess = fabsf(value) - knee;
    return excess > 0 ? copysignf(knee + room * tanhf(excess / room), value) : value;
}

static void mix_block(Mixer *mixer)
{
    Sample *block = mixer->block;
    for (int n = 0; n < BLOCK_SAMPLES; n++)
        block[n] = (Sample){0};
    conduct(mixer);
    section_play(&mixer->music, mixer->programme.music, block);
    section_play(&mixer->cues, mixer->programme.cues, block);
    reverb_apply(&mixer->reverb, block);
    for (int n = 0; n < BLOCK_SAMPLES; n++)
        block[n] = (Sample){limited(block[n].left), limited(block[n].right)};
    mixer->unread = BLOCK_SAMPLES;
}

void mixer_render(Mixer *mixer, Sample *samples, int count)
{
    for (int n = 0; n < count; n++) {
        if (!mixer->unread)
            mix_block(mixer);
        samples[n] = mixer->block[BLOCK_SAMPLES - mixer->unread--];
    }
}
