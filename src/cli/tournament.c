#include "campaign/tournament.h"
#include "cli/commands.h"
#include "cli/meter.h"
#include "rules/realm/ending.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_GAMES = 100000 };

static void print_matches(const Tournament *tournament, Bot bot, Format format)
{
    Sheet sheet = {.keys = COLUMNS("seed", "bot", "result", "ending", "month", "score")};
    EACH(match, tournament->matches) {
        sheet_number(&sheet, "%" PRId64, match->seed);
        sheet_text(&sheet, CHOICE_KEY_OF(Bot, bot));
        sheet_text(&sheet, result_key(ending_result(match->ending)));
        sheet_text(&sheet, CHOICE_KEY_OF(Ending, match->ending));
        sheet_number(&sheet, "%d", match->month);
        sheet_number(&sheet, "%d", match->score);
    }
    sheet_print(&sheet, format);
}

static double ratio(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static int count_results(const Tournament *tournament, Result result)
{
    int count = 0;
    EACH(match, tournament->matches)
        count += ending_result(match->ending) == result;
    return count;
}

static void print_endings(const Tournament *tournament)
{
    int endings[Ending_COUNT] = {0}, earliest = MONTH_LIMIT, warning = MONTH_LIMIT;
    EACH(match, tournament->matches) {
        endings[match->ending]++;
        if (ending_result(match->ending) == RESULT_LOST) {
            earliest = MIN(earliest, match->month);
            warning = MIN(warning, match->warning);
        }
    }
    static const Result results[] = {RESULT_WON, RESULT_ENDURED, RESULT_LOST};
    printf(VERBATIM("Results:"));
    for (int i = 0; i < COUNT_OF(results); i++)
        printf(" %s %.0f%%", result_key(results[i]),
               100 * ratio(count_results(tournament, results[i]), tournament->matches.count));
    printf(VERBATIM("\nEndings:"));
    EACH_CHOICE(Ending, ending)
        if (endings[ending])
            printf(" %s %d", CHOICE_KEY_OF(Ending, ending), endings[ending]);
    putchar('\n');
    if (count_results(tournament, RESULT_LOST))
        printf(VERBATIM("Losses: the earliest in month %d; the least warning, %d months\n"),
               earliest, warning);
}

static int least_first(const void *left, const void *right)
{
    return COMPARE(*(const Fixed *)left, *(const Fixed *)right);
}

typedef ARRAY(Fixed) Sample;

/* Frees the sample. */
static void print_sample(const char *label, Sample *sample)
{
    assert(sample->count);
    Fixed sum = 0;
    EACH(figure, *sample)
        sum += *figure;
    ARRAY_SORT(sample, least_first);
    Fixed middle = sample->items[(sample->count - 1) / 2] + sample->items[sample->count / 2];
    printf(VERBATIM("  %s: %.3g (mean %.3g)\n"), label, ratio(middle, 2 * FIXED_ONE),
           ratio(sum, sample->count * FIXED_ONE));
    ARRAY_FREE(sample);
}

static void print_contest(const Tournament *tournament)
{
    static const char *const labels[] = {VERBATIM("Votes in year 4, in per cent"),
                                         VERBATIM("Worst fall in votes, in points"),
                                         VERBATIM("First worlds that changed hands, in per cent"),
                                         VERBATIM("Changes of liege"),
                                         VERBATIM("Houses founded"),
                                         VERBATIM("Battles in defence")};
    Sample samples[COUNT_OF(labels)] = {0};
    int challenged = 0;
    EACH(match, tournament->matches) {
        const Contest *contest = &match->contest;
        const Fixed figures[COUNT_OF(labels)] = {
            100 * contest->early_votes, 100 * contest->worst_setback,
            100 * contest->turnover,    FIXED(contest->changes_of_liege),
            FIXED(contest->new_houses), FIXED(contest->defences)};
        for (int i = 0; i < COUNT_OF(labels); i++)
            ARRAY_PUSH(&samples[i], figures[i]);
        challenged += contest->challenged;
    }
    printf(VERBATIM("Two realms with a quarter of the votes each, from year 10: %.0f%% of games\n"
                    "In the median game:\n"),
           100 * ratio(challenged, tournament->matches.count));
    for (int i = 0; i < COUNT_OF(labels); i++)
        print_sample(labels[i], &samples[i]);
}

static void print_usage(const Usage *usage, const Content *content)
{
    static const DefinitionKind kinds[] = {DEF_EDICT_KIND, DEF_PROJECT_KIND, DEF_ACTION,
                                           DEF_MATTER_KIND};
    const char *favourite = "none";
    int64_t most = 0;
    EACH_CHOICE(OrderKind, kind)
        if (usage->by_kind[kind] > most) {
            most = usage->by_kind[kind];
            favourite = CHOICE_KEY_OF(OrderKind, kind);
        }
    printf(VERBATIM("Never seen:"));
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int32_t n = 1; n <= content_count(content, kinds[i]); n++) {
            const char *key = content_named(content, kinds[i], n).key;
            if (!usage->seen[kinds[i]][n - 1])
                printf(" %s", key);
            favourite = usage->spent[kinds[i]][n - 1] > most ? key : favourite;
            most = MAX(most, usage->spent[kinds[i]][n - 1]);
        }
    printf(VERBATIM("\nMost points: %s, %.0f%%\n"), favourite, 100 * ratio(most, usage->points));
    printf(VERBATIM("Months ended with action points at the cap: %.0f%%\n"),
           100 * ratio(usage->turns_at_cap, usage->turns));
    printf(VERBATIM("Matters a month: %.2f in the first third, %.2f in the last; %" PRId64
                    " of %" PRId64 " years had none\n"),
           ratio(usage->matters[0], usage->months[0]), ratio(usage->matters[1], usage->months[1]),
           usage->empty_years, usage->years);
}

static Status run(Call *call)
{
    Setup setup = setup_standard(1);
    int64_t games = 100;
    int bot = -1, estate = ESTATE_THRONE;
    if (!call_setup(call, &setup) || !call_number(call, "games", 1, MOST_GAMES, &games) ||
        !call_choice(call, "bot", &choices_Bot, &bot) ||
        !call_choice(call, "as", &choices_Estate, &estate))
        return STATUS_MISUSED;
    setup.seat_choices[0].estate = (Estate)estate;
    if (!(bot >= 0 || FAIL(&call->error, "say who plays with --bot NAME")) ||
        !(setup.length || FAIL(&call->error, "a tournament's games need a length")) ||
        !(setup.seed <= INT64_MAX - games || FAIL(&call->error, "the last seed is too large")) ||
        !setup_check(&setup, &call->error))
        return STATUS_MISUSED;
    Library *library = call_open_library(call);
    if (!library)
        return STATUS_REFUSED;

    Meter meter = {_("Playing"), N_("game {number} of {total}")};
    Tournament tournament = tournament_run(library, &setup, (Bot)bot, (int)games,
                                           call_has(call, "summary") ? WHOLE_LENGTH : UNTIL_ENDING,
                                           meter_progress(&meter));
    meter_clear(&meter);
    if (call_has(call, "summary")) {
        print_endings(&tournament);
        print_contest(&tournament);
        print_usage(&tournament.usage, library_content(library));
    } else {
        print_matches(&tournament, (Bot)bot, call_has(call, "json") ? FORMAT_JSON : FORMAT_CSV);
    }
    tournament_free(&tournament);
    library_free(library);
    return STATUS_DONE;
}

const Command command_tournament = {
    .name = "tournament",
    .operands = "",
    .summary = N_("Lets a bot play many games, on every core."),
    .details = N_("It prints CSV, with a row for each game."),
    .example = VERBATIM("tournament --bot steward --games 100 --systems 60"),
    .options =
        {
            /* Translators: the bots' names are typed, and stay English. */
            {"bot", "NAME",
             N_("idle, random, ordinary, steward, tyrant, warlord, exploiter, advised or master "
                "(required)")},
            {"games", "N", N_("how many (default: 100)")},
            {"seed", "N", N_("that of the first game; the rest count up (default: 1)")},
            {"systems", "N", N_("from 20 to 20000 (default: 150)")},
            {"rivals", "N", N_("rival realms (default: one for 50 systems)")},
            {"length", "MONTHS", N_("from 36 to 12000 (default: 240)")},
            /* Translators: the choices are typed, and stay English. */
            {"as", "SEAT", N_("throne, vassal or rival (default: throne)")},
            DIFFICULTY_OPTION,
            {"summary", NULL, N_("play each to its length, and print how they went instead")},
            MOD_OPTION,
            CSV_OPTION,
            JSON_OPTION,
        },
    .run = run,
    .is_for_programs = call_always,
};
