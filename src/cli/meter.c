#include "cli/meter.h"

#include "base/array.h"
#include "base/clock.h"
#include "base/language/message.h"

#include <stdio.h>
#include <unistd.h>

void meter_show(Meter *meter, int done, int total)
{
    static const char full[] = "##############################";
    const int width = COUNT_OF(full) - 1;
    double now = clock_wall_seconds();
    if ((meter->shown_at && now - meter->shown_at < 0.1) || !isatty(STDERR_FILENO))
        return;
    meter->shown_at = now;
    Arena arena = {0};
    fprintf(stderr, "\r%s [%-*.*s] %s", meter->activity, width, width * done / total, full,
            MESSAGE(&arena, meter->place ? meter->place : N_("month {number} of {total}"),
                    with_number("number", done + 1), with_number("total", total)));
    arena_free(&arena);
}

static bool report(void *meter, int done, int total)
{
    meter_show(meter, done, total);
    return true;
}

Progress meter_progress(Meter *meter)
{
    return (Progress){report, meter};
}

void meter_clear(Meter *meter)
{
    if (meter->shown_at)
        fputs("\r\033[K", stderr);
    meter->shown_at = 0;
}
