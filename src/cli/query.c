#include "save/query.h"
#include "cli/commands.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_SECONDS = 20, MOST_SECONDS = 86400 };

/* A query has written nothing and holds nothing, so it can be ended wherever it is. */
static void give_up(union sigval unused)
{
    (void)unused;
    fprintf(stderr, "%s\n",
            _("the query was stopped, as it ran out of time; narrow it with WHERE or "
              "LIMIT, or allow more with --seconds"));
    _exit(STATUS_REFUSED);
}

static void print_answer(const QueryAnswer *answer, Format format)
{
    Sheet sheet = {.keys = answer->columns, .headings = answer->columns};
    EACH(datum, answer->cells) {
        if (datum->kind == DATUM_TEXT)
            sheet_text(&sheet, datum->text);
        else
            sheet_number(&sheet, "%s", datum->text);
    }
    sheet_print(&sheet, format);
}

static Status run(Call *call)
{
    int64_t seconds = USUAL_SECONDS;
    if (!call_number(call, "seconds", 1, MOST_SECONDS, &seconds))
        return STATUS_MISUSED;

    timer_t timer;
    struct sigevent on_time = {.sigev_notify = SIGEV_THREAD, .sigev_notify_function = give_up};
    if (timer_create(CLOCK_MONOTONIC, &on_time, &timer) != 0) {
        FAIL(&call->error, "the query cannot be timed: {cause}", {"cause", strerror(errno)});
        return STATUS_REFUSED;
    }
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = seconds}, NULL);
    QueryAnswer answer;
    bool answered = query_run(&call->arena, call->operands.items[0], call->operands.items[1],
                              &answer, &call->error);
    timer_delete(timer);
    if (answered)
        print_answer(&answer, call_format(call));
    ARRAY_FREE(&answer.cells);
    return answered ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_query = {
    .name = "query",
    .operands = "SAVE SQL",
    .least = 2,
    .most = 2,
    .summary = N_("Asks a save a question in SQL, which can only read. It hides nothing."),
    /* Translators: the names of the views are typed, and stay English. */
    .details = N_("The views are systems, planets, regions, industries, pops, goods, prices, "
                  "convoys, finds, houses, oaths, pacts, charters, claims, plans, characters, "
                  "edicts, projects, forces, battles, discoveries, motions, laws, aims, patches, "
                  "chronicle and orders. "
                  "\"PRAGMA table_info(planets)\" lists a view's columns."),
    .example = VERBATIM(
        "query reign.fealty \"SELECT name, population FROM planets ORDER BY 2 DESC LIMIT 5\""),
    .options = {{"seconds", "N", N_("how long it may run (default: 20)")}, JSON_OPTION, CSV_OPTION},
    .run = run,
};
