#include "campaign/bench.h"
#include "cli/commands.h"
#include "cli/meter.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void report(Call *call, const Bench *bench, int months)
{
    Sheet sheet = {"measure value unit"};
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
        {"peak memory", "MB", (double)bench->peak_memory / 1e6, 1},
        {"settled worlds", "at the end", bench->worlds},
        {"pops", "at the end", bench->pops},
        {"characters", "at the end", bench->characters},
        {"a forecast", "processor ms", bench->forecast_seconds * 1000, 1},
        {"save size", "MB", (double)bench->save_size / 1e6, 2},
        {"saving", "processor ms", bench->saving_seconds * 1000, 1},
        {"loading", "processor ms", bench->loading_seconds * 1000, 1},
        {"copying for an autosave", "processor ms", bench->copying_seconds * 1000, 2},
        {"listing a save", "processor ms", bench->listing_seconds * 1000, 2},
    };
    for (int i = 0; i < COUNT_OF(totals); i++) {
        sheet_text(&sheet, totals[i].name);
        sheet_number(&sheet, "%.*f", totals[i].places, totals[i].value);
        sheet_text(&sheet, totals[i].unit);
    }
    sheet_print(&sheet, call_format(call));
}

static bool measure(Call *call, BenchPlan plan)
{
    Meter meter = {"Playing"};
    plan.progress = meter_progress(&meter);
    Library *library = call_open_library(call);
    Bench bench = {0};
    bool measured = library && bench_run(library, &plan, &bench, &call->error);
    meter_clear(&meter);
    if (measured)
        report(call, &bench, plan.months);
    ARRAY_FREE(&bench.timings);
    return measured;
}

static Status run(Call *call)
{
    Setup setup = setup_standard(1);
    int64_t months = setup.length, threads = 1;
    if (!call_setup(call, &setup) || !call_number(call, "months", 1, MONTH_LIMIT, &months) ||
        !call_number(call, "threads", 1, THREAD_LIMIT, &threads))
        return STATUS_MISUSED;

    const char *above = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp";
    char *path = arena_printf(&call->arena, "%s/fealty-bench-XXXXXX", above);
    int file = mkstemp(path);
    if (file < 0) {
        error_set(&call->error, "cannot write in %s: %s; set TMPDIR", above, strerror(errno));
        return STATUS_REFUSED;
    }
    close(file);
    bool measured =
        measure(call, (BenchPlan){setup, (int)months, (int)threads, call_base_folder(call), path});
    unlink(path);
    return measured ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_bench = {
    "bench",
    "",
    0,
    0,
    "Times each phase of the month, a forecast and a save, with the AI playing every House.",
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
