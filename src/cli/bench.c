#include "campaign/bench.h"
#include "cli/commands.h"

#include <sys/resource.h>

static void report(Call *call, const Bench *bench, int months)
{
    Sheet sheet = {"measure value unit"};
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double month = 0;
    EACH(timing, bench->timings) {
        sheet_text(&sheet, timing->name);
        sheet_number(&sheet, "%.3f", timing->seconds * 1000 / months);
        sheet_text(&sheet, "ms a month");
        month += timing->seconds * 1000 / months;
    }
    const struct {
        const char *name, *unit;
        double value;
        int places;
    } totals[] = {
        {"whole month", "ms", month, 3},
        {"founding", "ms", bench->founding_seconds * 1000, 1},
        {"peak memory", "MB", (double)usage.ru_maxrss / 1024, 1},
        {"settled worlds", "at the end", bench->worlds},
        {"pops", "at the end", bench->pops},
        {"characters", "at the end", bench->characters},
    };
    for (int i = 0; i < COUNT_OF(totals); i++) {
        sheet_text(&sheet, totals[i].name);
        sheet_number(&sheet, "%.*f", totals[i].places, totals[i].value);
        sheet_text(&sheet, totals[i].unit);
    }
    sheet_print(&sheet, call_format(call));
}

static Status run(Call *call)
{
    Setup setup = setup_standard(1);
    int64_t months = setup.length, threads = 1;
    if (!call_setup(call, &setup) || !call_number(call, "months", 1, MONTH_LIMIT, &months) ||
        !call_number(call, "threads", 1, THREAD_LIMIT, &threads))
        return STATUS_MISUSED;
    Library *library = call_open_library(call);
    if (!library)
        return STATUS_REFUSED;

    Bench bench = bench_run(library, &setup, (int)months, (int)threads);
    report(call, &bench, (int)months);
    ARRAY_FREE(&bench.timings);
    library_free(library);
    return STATUS_DONE;
}

const Command command_bench = {
    "bench",
    "",
    0,
    0,
    "Times each phase of the month, with the AI playing every House.",
    "bench --systems 600 --months 120",
    {
        {"systems", "N", "(default: 150)"},
        {"months", "N", "(default: 240)"},
        {"seed", "N", "(default: 1)"},
        {"threads", "N", "(default: 1)"},
        MOD_OPTION,
        JSON_OPTION,
        CSV_OPTION,
    },
    run,
};
