#include "cli/meter.h"

#include "base/array.h"
#include "base/clock.h"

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
    fprintf(stderr, "\r%s [%-*.*s] %s %d of %d", meter->activity, width, width * done / total, full,
            meter->unit ? meter->unit : "month", done + 1, total);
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
