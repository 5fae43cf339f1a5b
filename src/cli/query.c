#include "save/query.h"
#include "cli/commands.h"

#include <signal.h>
#include <unistd.h>

enum { USUAL_SECONDS = 20, MOST_SECONDS = 86400 };

/* A query has written nothing and holds nothing, so it can be ended wherever it is. */
static void give_up(int signal_number)
{
    static const char message[] = "the query was stopped, as it ran out of time; narrow it with "
                                  "WHERE or LIMIT, or allow more with --seconds\n";
    (void)signal_number;
    ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _exit(STATUS_REFUSED);
}

static void print_answer(const QueryAnswer *answer, Format format)
{
    Sheet sheet = {.headings = answer->columns};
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

    QueryAnswer answer;
    signal(SIGALRM, give_up);
    alarm((unsigned)seconds);
    bool answered = query_run(&call->arena, call->operands.items[0], call->operands.items[1],
                              &answer, &call->error);
    alarm(0);
    if (answered)
        print_answer(&answer, call_format(call));
    ARRAY_FREE(&answer.cells);
    return answered ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_query = {
    "query",
    "SAVE SQL",
    2,
    2,
    "Asks a save a question in SQL, which can only read. It hides nothing.\n"
    "The views are systems, planets, regions, pops, convoys, houses, characters, edicts,\n"
    "projects, forces, battles, discoveries, patches, chronicle and orders.\n"
    "\"PRAGMA table_info(planets)\" lists a view's columns.",
    "query reign.fealty \"SELECT name, population FROM planets ORDER BY 2 DESC LIMIT 5\"",
    {{"seconds", "N", "how long it may run (default: 20)"}, JSON_OPTION, CSV_OPTION},
    run,
};
