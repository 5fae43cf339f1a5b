#include "audio/score.h"

#include "base/array.h"
#include "base/dice.h"

#include <stdbool.h>

enum { PROGRESSION_COUNT = 4 };

typedef struct Style {
    float beat; /* seconds */
    int beats;  /* to a bar */
    /* The roots of the chords. None is B, whose fifth is diminished. */
    char progressions[PROGRESSION_COUNT][PHRASE_BARS + 1];
    bool is_bare; /* its chords have no third */
    Instrument singer;
    int compass; /* the pitch about which the melody moves */
    /* The chances that a verse has a melody, and that the harp plays on a half beat. */
    float singing, plucking;
    const char *drumming; /* how hard the drum is struck on each half beat, from 0 to 9; or NULL */
    float bells, wind;    /* chances in each bar */
} Style;

static const Style styles[THEME_COUNT] = {
    /* Dorian, and stately. */
    [THEME_TITLE] = {.beat = 1.1F,
                     .beats = 4,
                     .progressions = {"DCGD", "DFCG", "DAGD", "FCGD"},
                     .singer = INSTRUMENT_HORN,
                     .compass = PITCH_A,
                     .singing = 0.9F,
                     .plucking = 0.45F,
                     .bells = 0.2F},
    /* Lydian and Mixolydian, in a slow lilt. */
    [THEME_CALM] = {.beat = 0.95F,
                    .beats = 6,
                    .progressions = {"FGFC", "GFCG", "FAGF", "CFDG"},
                    .singer = INSTRUMENT_FLUTE,
                    .compass = PITCH_C + OCTAVE,
                    .singing = 0.65F,
                    .plucking = 0.45F,
                    .bells = 0.12F},
    /* Aeolian, in a limping five, over a heartbeat. */
    [THEME_UNREST] = {.beat = 0.9F,
                      .beats = 5,
                      .progressions = {"AFDA", "ADAE", "AEFE", "DAFE"},
                      .singer = INSTRUMENT_FLUTE,
                      .compass = PITCH_B,
                      .singing = 0.6F,
                      .plucking = 0.3F,
                      .drumming = "4200000000"},
    /* Phrygian, and a slow march. */
    [THEME_WAR] = {.beat = 0.78F,
                   .beats = 4,
                   .progressions = {"EFED", "EEFE", "EAFE", "EDCD"},
                   .is_bare = true,
                   .singer = INSTRUMENT_HORN,
                   .compass = PITCH_G,
                   .singing = 0.8F,
                   .plucking = 0.55F,
                   .drumming = "80035033"},
    /* Bare fifths, with bells on the wind. */
    [THEME_GALE] = {.beat = 1.2F,
                    .beats = 5,
                    .progressions = {"DDCD", "AAGA", "DEDC", "AFGA"},
                    .is_bare = true,
                    .singer = INSTRUMENT_HORN,
                    .compass = PITCH_G,
                    .singing = 0.4F,
                    .drumming = "5000000000",
                    .bells = 0.55F,
                    .wind = 1},
    /* Ionian, with a peal. */
    [THEME_VICTORY] = {.beat = 0.85F,
                       .beats = 4,
                       .progressions = {"CFGC", "CAFG", "FCGC", "CEFG"},
                       .singer = INSTRUMENT_HORN,
                       .compass = PITCH_B,
                       .singing = 1,
                       .plucking = 0.8F,
                       .drumming = "40000000",
                       .bells = 0.6F},
    /* Aeolian, and a falling lament. */
    [THEME_DEFEAT] = {.beat = 1.5F,
                      .beats = 4,
                      .progressions = {"AGFE", "ADEA", "DAEA", "AFDA"},
                      .singer = INSTRUMENT_FLUTE,
                      .compass = PITCH_A,
                      .singing = 0.9F,
                      .plucking = 0.12F},
    /* Neither major nor minor, and it tells nothing. */
    [THEME_CURTAIN] = {.beat = 1.4F,
                       .beats = 4,
                       .progressions = {"DDGG", "GGDD", "DGDG", "GDGD"},
                       .is_bare = true,
                       .plucking = 0.15F},
};

/* What the players agree on before a bar. */
typedef struct Plan {
    const Style *style;
    int root;    /* of the chord, from PITCH_C to PITCH_A */
    int place;   /* of the bar in its phrase */
    float swell; /* scales every loudness */
    bool has_third, has_melody, has_harp, has_viols, has_drum;
    Dice tune, rhythm, figure; /* the same wherever a passage is to be heard again */
    Dice whim;                 /* never the same */
} Plan;

static Plan plan_bar(Theme theme, uint64_t seed, int number)
{
    static const float swells[VERSE_PHRASES] = {0.9F, 1, 0.95F, 0.7F};
    const Style *style = &styles[theme];
    int verse = number / VERSE_BARS, phrase = number / PHRASE_BARS % VERSE_PHRASES;
    int place = number % PHRASE_BARS;
    bool is_rest = phrase == VERSE_PHRASES - 1, is_answer = phrase % 2;

    Dice dice = dice_begin(seed, "verse", verse, theme);
    int first = dice_index(&dice, PROGRESSION_COUNT);
    int answer = (first + 1 + dice_index(&dice, PROGRESSION_COUNT - 1)) % PROGRESSION_COUNT;
    bool is_sung = dice_unit(&dice) < style->singing;
    bool is_plucked = dice_unit(&dice) < 0.7 || !is_sung || phrase > 0;
    bool harp_is_alone = dice_unit(&dice) < 0.5 && is_rest && style->plucking >= 0.3F;
    char letter = style->progressions[is_answer ? answer : first][place];
    return (Plan){
        style,
        .root = (letter - 'C' + OCTAVE) % OCTAVE,
        .place = place,
        .swell = swells[phrase],
        .has_third = !style->is_bare,
        .has_melody = is_sung && !is_rest,
        .has_harp = is_plucked,
        .has_viols = !harp_is_alone,
        .has_drum = style->drumming && !is_rest,
        .tune = dice_begin(seed, is_answer ? "answer" : "tune", verse, place),
        .rhythm = dice_begin(seed, "rhythm", verse, place % 2),
        .figure = dice_begin(seed, "figure", verse, is_answer),
        .whim = dice_begin(seed, "whim", number, theme),
    };
}

static float between(Dice *dice, float low, float high)
{
    return low + (high - low) * (float)dice_unit(dice);
}

/* The same note, in the octave that begins at `lowest`. */
static int within_octave(int pitch, int lowest)
{
    return lowest + ((pitch - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

static bool is_in_chord(const Plan *plan, int pitch)
{
    int interval = within_octave(pitch - plan->root, 0);
    return interval == 0 || interval == FIFTH || (interval == THIRD && plan->has_third);
}

/* The first note of the chord from that pitch on, going up for 1 and down for -1. */
static int chord_tone(const Plan *plan, int pitch, int way)
{
    while (!is_in_chord(plan, pitch))
        pitch += way;
    return pitch;
}

static int bass_of(const Plan *plan)
{
    return within_octave(plan->root, PITCH_E - 2 * OCTAVE);
}

/* The viols keep within one octave, so that each moves little from chord to chord. A chord lets go
 * early, to be faint by the time that the next has swelled. */
static void add_chord(Bar *bar, const Plan *plan)
{
    const int lowest = PITCH_F - OCTAVE;
    float length = bar->seconds - 0.4F, pan = -0.6F;
    bar_add(bar, (Note){INSTRUMENT_DRONE, bass_of(plan), 0, length, 0.36F});
    for (int pitch = lowest; plan->has_viols && pitch < lowest + OCTAVE; pitch++)
        if (is_in_chord(plan, pitch)) {
            bar_add(bar, (Note){INSTRUMENT_VIOL, pitch, 0, length, 0.27F, pan});
            pan += plan->has_third ? 0.6F : 1.2F;
        }
}

/* One figure runs up and down the chord all through a phrase, never struck quite alike. */
static void add_harp(Bar *bar, Plan *plan)
{
    const Style *style = plan->style;
    const int top = PITCH_C + OCTAVE;
    int pitch = within_octave(plan->root, PITCH_G - OCTAVE), way = 1;
    for (int half = 0; half < 2 * style->beats; half++) {
        if (dice_unit(&plan->figure) >= style->plucking * (half % 2 ? 0.8F : 1.3F))
            continue;
        float start = style->beat * (float)half / 2 + between(&plan->whim, 0, 0.02F);
        float loudness = between(&plan->whim, 0.3F, 0.42F) * (half % 2 ? 0.8F : 1);
        float pan = -0.35F + 0.05F * (float)pitch;
        bar_add(bar,
                (Note){INSTRUMENT_HARP, pitch, start, MIN(2, bar->seconds - start), loudness, pan});
        way = pitch >= top ? -1 : pitch <= top - OCTAVE ? 1 : way;
        pitch = chord_tone(plan, pitch + way, way);
    }
}

/* It moves mostly by step, rests only on the chord, and ends each phrase on one long note. */
static void add_melody(Bar *bar, Plan plan)
{
    static const int arch[PHRASE_BARS] = {-1, 1, 2, 0}, lengths[] = {1, 1, 2, 2, 3};
    const Style *style = plan.style;
    bool is_close = plan.place == PHRASE_BARS - 1, was_passing = false;
    plan.has_third = true; /* or over a bare chord it would leap by awkward intervals */
    int way = dice_index(&plan.tune, 2) ? 1 : -1;
    int pitch = chord_tone(&plan, style->compass + arch[plan.place], way);
    for (int beat = 0, beats; beat < style->beats - is_close; beat += beats) {
        beats = is_close ? style->beats - 1 : lengths[dice_index(&plan.rhythm, COUNT_OF(lengths))];
        beats = MIN(beats, style->beats - beat);
        if (beats > 1 || was_passing)
            pitch = chord_tone(&plan, pitch, way);
        float loudness = between(&plan.whim, 0.36F, 0.42F);
        bar_add(bar, (Note){style->singer, pitch, style->beat * (float)beat,
                            style->beat * (float)beats - 0.2F, loudness, 0.2F});
        was_passing = !is_in_chord(&plan, pitch);
        if (!was_passing && (abs(pitch - style->compass) > THIRD || !dice_index(&plan.tune, 3)))
            way = pitch > style->compass ? -1 : 1;
        pitch += way;
    }
}

static void add_drum(Bar *bar, Plan *plan)
{
    const char *strokes = plan->style->drumming;
    for (int half = 0; strokes[half]; half++) {
        float loudness = between(&plan->whim, 0.085F, 0.1F) * (float)(strokes[half] - '0');
        if (loudness > 0)
            bar_add(bar, (Note){INSTRUMENT_DRUM, bass_of(plan), plan->style->beat * (float)half / 2,
                                0.6F, loudness, -0.1F});
    }
}

static void add_distant_sounds(Bar *bar, Plan *plan)
{
    const Style *style = plan->style;
    Dice *whim = &plan->whim;
    int pitch = chord_tone(plan, OCTAVE + dice_index(whim, FIFTH), 1);
    float start = style->beat * (float)dice_index(whim, style->beats - 2);
    float pan = between(whim, -0.8F, 0.8F);
    if (dice_unit(whim) < style->bells)
        bar_add(bar, (Note){INSTRUMENT_BELL, pitch, start, 2, 0.17F, pan});
    if (dice_unit(whim) < style->wind)
        bar_add(bar, (Note){INSTRUMENT_WIND, pitch - FIFTH, start, bar->seconds - 1,
                            between(whim, 0.35F, 0.7F), -pan});
}

Bar score_bar(Theme theme, uint64_t seed, int number)
{
    Plan plan = plan_bar(theme, seed, number);
    Bar bar = {.seconds = plan.style->beat * (float)plan.style->beats};
    add_chord(&bar, &plan);
    if (plan.has_harp)
        add_harp(&bar, &plan);
    if (plan.has_melody)
        add_melody(&bar, plan);
    if (plan.has_drum)
        add_drum(&bar, &plan);
    add_distant_sounds(&bar, &plan);
    for (int i = 0; i < bar.count; i++)
        bar.notes[i].loudness *= plan.swell;
    return bar;
}
