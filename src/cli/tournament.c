#include "campaign/tournament.h"
#include "cli/commands.h"
#include "cli/meter.h"
#include "rules/realm/ending.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_GAMES = 100000 };

static void print_matches(const Tournament *tournament, Bot bot, Format format)
{
    Sheet sheet = {"seed bot result ending month score"};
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

static void print_endings(const Tournament *tournament)
{
    int results[RESULT_LOST + 1] = {0}, endings[Ending_COUNT] = {0}, earliest = MONTH_LIMIT,
                              warning = MONTH_LIMIT;
    EACH(match, tournament->matches) {
        results[ending_result(match->ending)]++;
        endings[match->ending]++;
        if (ending_result(match->ending) == RESULT_LOST) {
            earliest = MIN(earliest, match->month);
            warning = MIN(warning, match->warning);
        }
    }
    printf("Results:");
    for (Result result = RESULT_WON; result <= RESULT_LOST; result++)
        printf(" %s %.0f%%", result_key(result),
               100 * ratio(results[result], tournament->matches.count));
    printf("\nEndings:");
    EACH_CHOICE(Ending, ending)
        if (endings[ending])
            printf(" %s %d", CHOICE_KEY_OF(Ending, ending), endings[ending]);
    putchar('\n');
    if (results[RESULT_LOST])
        printf("Losses: the earliest in month %d; the least warning, %d months\n", earliest,
               warning);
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
    printf("Never seen:");
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int32_t n = 1; n <= content_count(content, kinds[i]); n++) {
            const char *key = content_named(content, kinds[i], n).key;
            if (!usage->seen[kinds[i]][n - 1])
                printf(" %s", key);
            favourite = usage->spent[kinds[i]][n - 1] > most ? key : favourite;
            most = MAX(most, usage->spent[kinds[i]][n - 1]);
        }
    printf("\nMost points: %s, %.0f%%\n", favourite, 100 * ratio(most, usage->points));
    printf("Matters a month: %.2f in the first third, %.2f in the last; %" PRId64 " of %" PRId64
           " years had none\n",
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
    setup.chairs[0].estate = (Estate)estate;
    if (!(bot >= 0 || error_set(&call->error, "say who plays with --bot NAME")) ||
        !(setup.length || error_set(&call->error, "a tournament's games need a length")) ||
        !(setup.seed <= INT64_MAX - games ||
          error_set(&call->error, "the last seed is too large")) ||
        !setup_check(&setup, &call->error))
        return STATUS_MISUSED;
    Library *library = call_open_library(call);
    if (!library)
        return STATUS_REFUSED;

    Meter meter = {"Playing", .unit = "game"};
    Tournament tournament =
        tournament_run(library, &setup, (Bot)bot, (int)games, meter_progress(&meter));
    meter_clear(&meter);
    if (call_has(call, "summary")) {
        print_endings(&tournament);
        print_usage(&tournament.usage, library_content(library));
    } else {
        print_matches(&tournament, (Bot)bot, call_has(call, "json") ? FORMAT_JSON : FORMAT_CSV);
    }
    tournament_free(&tournament);
    library_free(library);
    return STATUS_DONE;
}

const Command command_tournament = {
    "tournament",
    "",
    0,
    0,
    "Lets a bot play many games, on every core.\nIt prints CSV, with a row for each game.",
    "tournament --bot steward --games 100 --systems 60",
    {
        {"bot", "NAME", "idle, random, steward, tyrant, warlord or exploiter (required)"},
        {"games", "N", "how many (default: 100)"},
        {"seed", "N", "that of the first game; the rest count up (default: 1)"},
        {"systems", "N", "from 20 to 20000 (default: 150)"},
        {"rivals", "N", "rival realms (default: one for 50 systems)"},
        {"length", "MONTHS", "from 36 to 12000 (default: 240)"},
        {"as", "SEAT", "throne, vassal or rival (default: throne)"},
        DIFFICULTY_OPTION,
        {"summary", NULL, "print the shares of results, and what was used, instead"},
        MOD_OPTION,
        CSV_OPTION,
        JSON_OPTION,
    },
    run,
};
