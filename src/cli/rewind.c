#include "base/unicode.h"
#include "campaign/timeline.h"
#include "cli/commands.h"
#include "cli/meter.h"
#include "prose/figure.h"

#include <stdio.h>

/* NULL on failure. */
static Campaign *fork_at(const Campaign *campaign, int month, Error *error)
{
    Timeline *timeline = timeline_open(campaign, 0, error);
    if (!timeline)
        return NULL;
    Meter meter = {"Replaying"};
    Seek seek = timeline_seek(timeline, month, meter_progress(&meter), error);
    meter_clear(&meter);
    Campaign *past = seek == SEEK_ARRIVED ? timeline_fork(timeline) : NULL;
    timeline_free(timeline);
    return past;
}

static Status rewind_to(Call *call, Campaign *campaign)
{
    const char *out = call_text(call, "out");
    int64_t month = 0;
    if (!call_number(call, "month", 0, MONTH_LIMIT, &month))
        return STATUS_MISUSED;
    if (!call_may_write(call, out))
        return STATUS_REFUSED;

    Campaign *past = fork_at(campaign, (int)month, &call->error);
    if (!past)
        error_prefix(&call->error, "cannot rewind %s: ", call->operands.items[0]);
    bool saved = past && call_save_as(call, past, out);
    if (saved)
        printf("In %s, it is %s.\n", unicode_printable(&call->arena, out),
               figure_date(&call->arena, (int)month));
    campaign_free(past);
    return saved ? STATUS_DONE : STATUS_REFUSED;
}

static Status run(Call *call)
{
    if (call_has(call, "month") && call_has(call, "out"))
        return call_with_campaign(call, rewind_to);
    error_set(&call->error, "say when with --month M, and name the new save with --out NEW");
    return STATUS_MISUSED;
}

const Command command_rewind = {
    "rewind",
    "SAVE",
    1,
    1,
    "Writes a new save of the game as it stood when a month began.",
    "rewind reign.fealty --month 24 --out second-chance.fealty",
    {
        {"month", "M", "counted from 0, which is January 3050 (required)"},
        {"out", "NEW", "the save to write (required)"},
        {"force", NULL, "overwrites NEW"},
    },
    run,
};
