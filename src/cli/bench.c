#include "campaign/bench.h"
#include "cli/commands.h"
#include "cli/meter.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void report(Call *call, const Bench *bench, int months)
{
    Sheet sheet = {.keys = COLUMNS("measure", "value", "unit"),
                   .headings = COLUMNS(C_("noun", "Measure"), _("Value"), _("Unit"))};
    double month = 0;
    EACH(timing, bench->timings) {
        sheet_text(&sheet, timing->name);
        sheet_number(&sheet, "%.3f", timing->seconds * 1000 / months);
        sheet_text(&sheet, _("ms a month"));
        month += timing->seconds * 1000 / months;
    }
    const char *ms = C_("milliseconds", "ms"), *processor_ms = _("processor ms"),
               *megabytes = C_("megabytes", "MB"), *at_end = _("at the end");
    const struct {
        const char *name, *unit;
        double value;
        int places;
    } totals[] = {
        {_("whole month"), ms, month, 3},
        {_("founding"), ms, bench->founding_seconds * 1000, 1},
        {_("peak memory"), megabytes, (double)bench->peak_memory / 1e6, 1},
        {_("settled worlds"), at_end, bench->worlds},
        {_("pops"), at_end, bench->pops},
        {_("characters"), at_end, bench->characters},
        {_("a forecast"), processor_ms, bench->forecast_seconds * 1000, 1},
        {_("save size"), megabytes, (double)bench->save_size / 1e6, 2},
        {_("saving"), processor_ms, bench->saving_seconds * 1000, 1},
        {_("loading"), processor_ms, bench->loading_seconds * 1000, 1},
        {_("copying for an autosave"), processor_ms, bench->copying_seconds * 1000, 2},
        {_("listing a save"), processor_ms, bench->listing_seconds * 1000, 2},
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
    Meter meter = {_("Playing")};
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
        FAIL(&call->error, "cannot write in {folder}: {cause}; set TMPDIR", {"folder", above},
             {"cause", strerror(errno)});
        return STATUS_REFUSED;
    }
    close(file);
    bool measured =
        measure(call, (BenchPlan){setup, (int)months, (int)threads, call_base_folder(call), path});
    unlink(path);
    return measured ? STATUS_DONE : STATUS_REFUSED;
}

const Command command_bench = {
    .name = "bench",
    .operands = "",
    .summary = N_(
        "Times each phase of the month, a forecast and a save, with the AI playing every House."),
    .example = VERBATIM("bench --systems 600 --months 120"),
    .options =
        {
            {"systems", "N", N_("(default: 150)")},
            {"months", "N", N_("(default: 240)")},
            {"seed", "N", N_("(default: 1)")},
            {"threads", "N", N_("(default: 1)")},
            MOD_OPTION,
            JSON_OPTION,
            CSV_OPTION,
        },
    .run = run,
};
