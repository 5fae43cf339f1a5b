/* A feedback delay network: each echo feeds all the others, so that they grow ever denser. */
#include "audio/reverb.h"

#include <math.h>

/* In samples. They are primes, so that no two echoes keep in step. With these the hall favours no
 * note of the scale over another by more than about 5 dB; with most, some note booms. */
static const unsigned delays[ECHO_COUNT] = {1777, 2221, 2851, 3559, 4219, 4973, 5527, 6421};

static const float seconds_to_fade = 3.4F; /* by 60 dB */
static const float brightness = 0.45F;     /* the share of a sudden change that a wall returns */
static const float wetness = 0.16F;

/* A Hadamard transform, which multiplies the energy by ECHO_COUNT and changes nothing else. */
static void scatter(float echoes[ECHO_COUNT])
{
    for (int span = 1; span < ECHO_COUNT; span *= 2)
        for (int start = 0; start < ECHO_COUNT; start += 2 * span)
            for (int i = start; i < start + span; i++) {
                float a = echoes[i], b = echoes[i + span];
                echoes[i] = a + b;
                echoes[i + span] = a - b;
            }
}

void reverb_apply(Reverb *reverb, Sample block[BLOCK_SAMPLES])
{
    /* It keeps a silent hall from the tiniest floats, on which arithmetic is very slow. */
    const float hum = 1e-18F;
    float kept[ECHO_COUNT];
    for (int i = 0; i < ECHO_COUNT; i++)
        kept[i] =
            powf(0.001F, (float)delays[i] / (seconds_to_fade * SAMPLE_RATE)) / sqrtf(ECHO_COUNT);

    for (int n = 0; n < BLOCK_SAMPLES; n++, reverb->at++) {
        Sample dry = block[n];
        float heard[ECHO_COUNT];
        for (int i = 0; i < ECHO_COUNT; i++) {
            float echo = reverb->echoes[i][(reverb->at - delays[i]) % LONGEST_ECHO];
            reverb->muffled[i] += brightness * (echo - reverb->muffled[i]);
            heard[i] = kept[i] * reverb->muffled[i];
        }
        for (int i = 0; i < ECHO_COUNT; i += 2) {
            block[n].left += wetness * reverb->muffled[i];
            block[n].right += wetness * reverb->muffled[i + 1];
        }
        scatter(heard);
        for (int i = 0; i < ECHO_COUNT; i++)
            reverb->echoes[i][reverb->at % LONGEST_ECHO] =
                heard[i] + (i < ECHO_COUNT / 2 ? dry.left : dry.right) + hum;
    }
}
