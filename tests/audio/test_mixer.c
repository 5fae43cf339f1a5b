/* The music and the cues as samples. */
#include "audio/mixer.h"
#include "audio/voice.h"
#include "base/array.h"
#include "base/memory.h"
#include "support/test.h"

#include <math.h>

enum { DIFFERENCES = 4 };

/* What a listener would notice, of all that has been played. */
typedef struct Ear {
    Mixer *mixer;
    float left[DIFFERENCES], right[DIFFERENCES]; /* the last sample, and its first differences */
    float peak;
    float jolt; /* the largest fourth difference, which is tiny for a tone and not for a click */
} Ear;

/* A step of one part in 1,500 of the range would exceed this. */
static const float click = 0.002F;

static void hear(Ear *ear, float last[DIFFERENCES], float value)
{
    ear->peak = fmaxf(ear->peak, fabsf(value));
    for (int i = 0; i < DIFFERENCES; i++) {
        float difference = value - last[i];
        last[i] = value;
        value = difference;
    }
    ear->jolt = fmaxf(ear->jolt, fabsf(value));
}

static Ear ear_on(Programme programme)
{
    Ear ear = {mixer_new(1)};
    mixer_follow(ear.mixer, programme);
    return ear;
}

/* Returns the level of that stretch, in decibels below the full range. */
static float listen_for(Ear *ear, float seconds)
{
    int count = (int)(seconds * SAMPLE_RATE);
    double energy = 0;
    for (int n = 0; n < count; n++) {
        Sample now;
        mixer_render(ear->mixer, &now, 1);
        hear(ear, ear->left, now.left);
        hear(ear, ear->right, now.right);
        energy += now.left * now.left + now.right * now.right;
    }
    assert_false(isnan(energy));
    return (float)(10 * log10(energy / (2 * count) + 1e-20));
}

TEST(every_theme_is_soft_and_steady_and_never_clicks)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Ear ear = ear_on((Programme){theme, 100});
        for (int stretch = 0; stretch < 4; stretch++) {
            float level = listen_for(&ear, 4);
            assert_true(level > -30 && level < -16);
        }
        assert_true(ear.peak < 0.6F && ear.jolt < click);
        free(ear.mixer);
    }
}

TEST(changes_of_theme_and_of_volume_do_not_click)
{
    Ear ear = ear_on((Programme){THEME_TITLE, 100});
    for (int change = 1; change <= 16; change++) {
        listen_for(&ear, change % 3 ? 1.7F : 0.05F);
        mixer_follow(ear.mixer, (Programme){change % THEME_COUNT, change % 4 ? 100 : 0});
    }
    assert_true(ear.peak > 0.1F && ear.jolt < click);
    free(ear.mixer);
}

TEST(each_cue_is_prompt_and_soon_over)
{
    for (Cue cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        Ear ear = ear_on((Programme){.cues = 100});
        assert_true(listen_for(&ear, 0.5F) < -150);
        mixer_cue(ear.mixer, cue);
        assert_true(listen_for(&ear, 0.15F) > -33);
        listen_for(&ear, 5);
        assert_true(listen_for(&ear, 0.5F) < -65);
        assert_true(ear.peak < 0.6F && ear.jolt < click);
        free(ear.mixer);
    }
}

TEST(a_pile_of_cues_does_not_clip)
{
    Ear ear = ear_on((Programme){THEME_WAR, 100, 100});
    listen_for(&ear, 3);
    for (int i = 0; i < 40; i++)
        mixer_cue(ear.mixer, CUE_BAD_NEWS);
    listen_for(&ear, 2);
    assert_true(ear.peak > 0.6F && ear.peak < 0.96F);
    free(ear.mixer);
}

TEST(the_two_volumes_are_apart_and_zero_is_silence)
{
    Ear full = ear_on((Programme){THEME_CALM, 100}), half = ear_on((Programme){THEME_CALM, 50});
    mixer_cue(full.mixer, CUE_VICTORY);
    assert_float_equal(listen_for(&full, 3) - listen_for(&half, 3), 12, 0.1);
    mixer_follow(full.mixer, (Programme){THEME_CALM, 0, 100});
    listen_for(&full, 6);
    assert_true(listen_for(&full, 1) < -100);
    free(full.mixer);
    free(half.mixer);
}

/* Free the samples when done. */
static Sample *render(Theme theme, uint64_t seed, int count, int at_a_time)
{
    Sample *samples = NEW(Sample, count);
    Mixer *mixer = mixer_new(seed);
    mixer_follow(mixer, (Programme){theme, 100});
    for (int n = 0; n < count; n += at_a_time)
        mixer_render(mixer, samples + n, MIN(at_a_time, count - n));
    free(mixer);
    return samples;
}

TEST(the_seed_alone_decides_what_is_heard)
{
    enum { COUNT = 3 * SAMPLE_RATE };
    Sample *whole = render(THEME_TITLE, 5, COUNT, COUNT),
           *parts = render(THEME_TITLE, 5, COUNT, 333),
           *other = render(THEME_TITLE, 6, COUNT, COUNT);
    assert_memory_equal(whole, parts, COUNT * sizeof(Sample));
    assert_memory_not_equal(whole, other, COUNT * sizeof(Sample));
    free(whole);
    free(parts);
    free(other);
}

/* By Goertzel's method. */
static double energy_at(const Sample *samples, int count, int pitch)
{
    double factor = 2 * cos(2 * M_PI * pitch_frequency(pitch) / SAMPLE_RATE), last = 0, before = 0;
    for (int n = 0; n < count; n++) {
        double now = samples[n].left + samples[n].right + factor * last - before;
        before = last;
        last = now;
    }
    return last * last + before * before - factor * last * before;
}

TEST(war_opens_on_a_low_e_and_calm_far_from_it)
{
    enum { COUNT = 3 * SAMPLE_RATE, LOW_E = PITCH_E - 2 * OCTAVE };
    Sample *war = render(THEME_WAR, 1, COUNT, COUNT), *calm = render(THEME_CALM, 1, COUNT, COUNT);
    for (int pitch = LOW_E + 1; pitch < LOW_E + OCTAVE; pitch++)
        assert_true(energy_at(war, COUNT, LOW_E) > 10 * energy_at(war, COUNT, pitch));
    assert_true(energy_at(war, COUNT, LOW_E) > 100 * energy_at(calm, COUNT, LOW_E));
    free(war);
    free(calm);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_theme_is_soft_and_steady_and_never_clicks),
        cmocka_unit_test(changes_of_theme_and_of_volume_do_not_click),
        cmocka_unit_test(each_cue_is_prompt_and_soon_over),
        cmocka_unit_test(a_pile_of_cues_does_not_clip),
        cmocka_unit_test(the_two_volumes_are_apart_and_zero_is_silence),
        cmocka_unit_test(the_seed_alone_decides_what_is_heard),
        cmocka_unit_test(war_opens_on_a_low_e_and_calm_far_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
