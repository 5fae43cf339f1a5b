/* The music as notes, for an hour of each theme. */
#include "audio/score.h"
#include "audio/voice.h"
#include "base/array.h"
#include "base/hash.h"
#include "support/test.h"

#include <stdlib.h>

enum { HOUR = 3600 };

static int class_of(int pitch)
{
    return (pitch % OCTAVE + OCTAVE) % OCTAVE;
}

static bool sings(const Note *note)
{
    return note->instrument == INSTRUMENT_FLUTE || note->instrument == INSTRUMENT_HORN;
}

TEST(pitches_are_those_of_the_white_keys)
{
    assert_float_equal(pitch_frequency(PITCH_A), 440, 0.01);
    assert_float_equal(pitch_frequency(PITCH_E - 2 * OCTAVE), 82.41, 0.01);
    assert_float_equal(pitch_frequency(PITCH_F + OCTAVE), 698.46, 0.01);
}

static void assert_consonant(const Bar *bar)
{
    const float passing = 1.5F; /* seconds */
    int root = class_of(bar->notes[0].pitch);
    assert_int_equal(bar->notes[0].instrument, INSTRUMENT_DRONE);
    assert_int_not_equal(root, PITCH_B);
    for (const Note *note = bar->notes; note < bar->notes + bar->count; note++) {
        int interval = class_of(note->pitch - root);
        bool may_stray =
            note->instrument == INSTRUMENT_WIND || (sings(note) && note->length < passing);
        assert_true(may_stray || interval == 0 || interval == THIRD || interval == FIFTH);
        assert_true(pitch_frequency(note->pitch) > 80 && pitch_frequency(note->pitch) < 1400);
        assert_true(note->start >= 0 && note->start < bar->seconds && note->length > 0);
    }
}

TEST(only_a_passing_note_strays_from_the_chord_and_none_is_shrill)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        float played = 0;
        for (int number = 0; played < HOUR; number++) {
            Bar bar = score_bar(theme, 1, number);
            assert_consonant(&bar);
            played += bar.seconds;
        }
    }
}

/* Of the melody's pitches and their order; 0 if the phrase has none. */
static uint64_t melody_of(uint64_t seed, int verse, int phrase)
{
    uint64_t hash = 0;
    for (int place = 0; place < PHRASE_BARS; place++) {
        Bar bar = score_bar(THEME_CALM, seed, verse * VERSE_BARS + phrase * PHRASE_BARS + place);
        for (const Note *note = bar.notes; note < bar.notes + bar.count; note++)
            if (sings(note))
                hash = hash_bytes(hash, &note->pitch, sizeof note->pitch);
    }
    return hash;
}

TEST(a_tune_is_answered_and_returns_and_then_makes_way_for_another)
{
    enum { VERSES = 40 }; /* about an hour */
    uint64_t tunes[VERSES];
    int sung = 0;
    for (int verse = 0; verse < VERSES; verse++) {
        uint64_t tune = melody_of(1, verse, 0);
        assert_int_equal(melody_of(1, verse, 2), tune);
        assert_int_equal(melody_of(1, verse, 3), 0);
        if (!tune)
            continue;
        assert_int_not_equal(melody_of(1, verse, 1), tune);
        assert_int_not_equal(melody_of(2, verse, 0), tune);
        for (int earlier = 0; earlier < sung; earlier++)
            assert_int_not_equal(tunes[earlier], tune);
        tunes[sung++] = tune;
    }
    assert_in_range(sung, VERSES / 3, VERSES - 5);
}

static float notes_a_minute(Theme theme, Instrument instrument)
{
    float seconds = 0, notes = 0;
    for (int number = 0; number < 10 * VERSE_BARS; number++) {
        Bar bar = score_bar(theme, 1, number);
        seconds += bar.seconds;
        for (int i = 0; i < bar.count; i++)
            notes += bar.notes[i].instrument == instrument;
    }
    return 60 * notes / seconds;
}

TEST(each_theme_has_its_own_players)
{
    assert_true(notes_a_minute(THEME_CALM, INSTRUMENT_DRUM) == 0);
    assert_true(notes_a_minute(THEME_UNREST, INSTRUMENT_DRUM) > 10);
    assert_true(notes_a_minute(THEME_WAR, INSTRUMENT_DRUM) > 50);
    assert_true(notes_a_minute(THEME_VICTORY, INSTRUMENT_HARP) >
                5 * notes_a_minute(THEME_DEFEAT, INSTRUMENT_HARP));
    assert_true(notes_a_minute(THEME_CURTAIN, INSTRUMENT_FLUTE) == 0 &&
                notes_a_minute(THEME_CURTAIN, INSTRUMENT_HORN) == 0);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        assert_int_equal(notes_a_minute(theme, INSTRUMENT_WIND) > 0, theme == THEME_GALE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitches_are_those_of_the_white_keys),
        cmocka_unit_test(only_a_passing_note_strays_from_the_chord_and_none_is_shrill),
        cmocka_unit_test(a_tune_is_answered_and_returns_and_then_makes_way_for_another),
        cmocka_unit_test(each_theme_has_its_own_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
