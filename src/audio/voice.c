#include "audio/voice.h"

#include "base/array.h"

#include <math.h>

static const float pi = 3.14159265F;

typedef struct Partial {
    float ratio, level;
    float ring; /* seconds in which it falls to a third; zero if it holds */
} Partial;

typedef struct Timbre {
    float attack, release; /* seconds */
    Partial partials[PARTIAL_LIMIT];
} Timbre;

/* Partials that are almost in unison beat slowly, as players in a consort do. */
static const Timbre timbres[INSTRUMENT_COUNT] = {
    [INSTRUMENT_DRONE] = {1,
                          1.4F,
                          {{1, 0.7F}, {2, 0.36F}, {2.003F, 0.12F}, {3, 0.12F}, {4.002F, 0.05F}}},
    [INSTRUMENT_VIOL] = {1.5F,
                         2,
                         {{1, 0.6F},
                          {1.002F, 0.2F},
                          {1.998F, 0.24F},
                          {2.003F, 0.1F},
                          {3.002F, 0.13F},
                          {3.996F, 0.06F},
                          {5.004F, 0.03F},
                          {6.003F, 0.016F}}},
    [INSTRUMENT_FLUTE] =
        {0.16F,
         0.45F,
         {{1, 0.85F, 7}, {1.008F, 0.07F}, {2, 0.16F, 3}, {3, 0.07F, 1.5F}, {4, 0.02F, 0.5F}}},
    [INSTRUMENT_HORN] = {0.2F,
                         0.5F,
                         {{1, 0.65F},
                          {1.003F, 0.1F},
                          {2, 0.42F, 7},
                          {3, 0.24F, 4},
                          {4, 0.12F, 2.5F},
                          {5, 0.06F, 1.6F},
                          {6, 0.03F, 1},
                          {7, 0.012F, 0.7F}}},
    [INSTRUMENT_HARP] = {0.008F,
                         0.7F,
                         {{1, 0.8F, 1.1F},
                          {2, 0.36F, 0.6F},
                          {3.002F, 0.16F, 0.35F},
                          {4.005F, 0.08F, 0.2F},
                          {5.01F, 0.04F, 0.13F},
                          {6.02F, 0.02F, 0.09F},
                          {7.03F, 0.01F, 0.06F}}},
    [INSTRUMENT_BELL] = {0.008F,
                         1.5F,
                         {{0.5F, 0.2F, 2.4F},
                          {1, 0.6F, 1.7F},
                          {1.003F, 0.2F, 1.7F},
                          {2, 0.25F, 0.9F},
                          {3.01F, 0.1F, 0.5F},
                          {4.16F, 0.06F, 0.25F},
                          {5.43F, 0.03F, 0.14F}}},
    [INSTRUMENT_DRUM] = {0.01F,
                         0.5F,
                         {{1, 0.9F, 0.3F},
                          {1.5F, 0.45F, 0.22F},
                          {1.98F, 0.3F, 0.15F},
                          {2.44F, 0.2F, 0.1F},
                          {2.9F, 0.14F, 0.07F},
                          {3.6F, 0.1F, 0.05F},
                          {4.7F, 0.06F, 0.03F}}},
    [INSTRUMENT_WIND] = {3, 3.5F},
};

float pitch_frequency(int pitch)
{
    static const int semitones[OCTAVE] = {0, 2, 4, 5, 7, 9, 11};
    const float middle_c = 261.6256F;
    int step = (pitch % OCTAVE + OCTAVE) % OCTAVE, octave = (pitch - step) / OCTAVE;
    return middle_c * exp2f((float)octave + (float)semitones[step] / 12);
}

Voice voice_begin(Note note)
{
    float bearing = (note.pan + 1) * pi / 4;
    Voice voice = {true, note, -note.start, .spread = {cosf(bearing), sinf(bearing)},
                   .noise = (uint32_t)(note.pitch + 1000 * note.pan + 2000)};
    for (int i = 0; i < PARTIAL_LIMIT; i++) {
        Partial partial = timbres[note.instrument].partials[i];
        float angle = 2 * pi * partial.ratio * pitch_frequency(note.pitch) / SAMPLE_RATE;
        float kept = partial.ring > 0 ? expf(-1 / (partial.ring * SAMPLE_RATE)) : 1;
        voice.x[i] = partial.level;
        voice.turn_x[i] = kept * cosf(angle);
        voice.turn_y[i] = kept * sinf(angle);
    }
    return voice;
}

void voice_release(Voice *voice)
{
    voice->is_sounding &= voice->age > 0;
    voice->note.length = MIN(voice->note.length, voice->age);
}

/* From 0 to 1, and level at both ends. */
static float eased(float share)
{
    share = CLAMP(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static void ring(Voice *voice, float wave[BLOCK_SAMPLES])
{
    for (int n = 0; n < BLOCK_SAMPLES; n++) {
        for (int i = 0; i < PARTIAL_LIMIT; i++) {
            float x = voice->x[i], y = voice->y[i];
            voice->x[i] = x * voice->turn_x[i] - y * voice->turn_y[i];
            voice->y[i] = x * voice->turn_y[i] + y * voice->turn_x[i];
        }
        float sum = 0;
        for (int i = 0; i < PARTIAL_LIMIT; i++)
            sum += voice->y[i];
        wave[n] = sum;
    }
    /* Arithmetic on the tiniest floats is very slow. */
    const float inaudible = 1e-6F;
    for (int i = 0; i < PARTIAL_LIMIT; i++)
        if (fabsf(voice->x[i]) + fabsf(voice->y[i]) < inaudible)
            voice->x[i] = voice->y[i] = 0;
}

/* Noise through a resonant filter, whose pitch rises and falls with the gust. */
static void blow(Voice *voice, float strength, float wave[BLOCK_SAMPLES])
{
    const float damping = 0.3F, brightness = 0.08F, gain = 2;
    float gust = 0.6F + 0.6F * strength + 0.12F * sinf(1.3F * voice->age);
    float tuning = 2 * pi * gust * pitch_frequency(voice->note.pitch) / SAMPLE_RATE;
    for (int n = 0; n < BLOCK_SAMPLES; n++) {
        voice->noise = voice->noise * 1664525U + 1013904223U;
        float hiss = (float)voice->noise / (float)(1U << 31) - 1;
        voice->low += tuning * voice->band;
        voice->band += tuning * (hiss - voice->low - damping * voice->band);
        voice->muffled += brightness * (voice->low - voice->muffled);
        wave[n] = gain * voice->muffled;
    }
}

static float envelope_at(const Note *note, float age)
{
    const Timbre *timbre = &timbres[note->instrument];
    return eased(age / timbre->attack) * eased(1 - (age - note->length) / timbre->release);
}

void voice_play(Voice *voice, Sample block[BLOCK_SAMPLES])
{
    const Note note = voice->note;
    float age = voice->age, wave[BLOCK_SAMPLES];
    voice->age += BLOCK_SECONDS;
    if (voice->age <= 0)
        return;
    if (note.instrument == INSTRUMENT_WIND)
        blow(voice, envelope_at(&note, age), wave);
    else
        ring(voice, wave);
    for (int n = 0; n < BLOCK_SAMPLES; n++) {
        float value = wave[n] * note.loudness * envelope_at(&note, age + (float)n / SAMPLE_RATE);
        block[n].left += value * voice->spread.left;
        block[n].right += value * voice->spread.right;
    }
    voice->is_sounding = voice->age < note.length + timbres[note.instrument].release;
}
