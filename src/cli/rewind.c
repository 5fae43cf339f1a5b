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
    Meter meter = {_("Replaying")};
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
        FAIL(&call->error, "cannot rewind {path}: {cause}", {"path", call->operands.items[0]},
             {"cause", call->error.message});
    bool saved = past && call_save_as(call, past, out);
    if (saved)
        puts(MESSAGE(&call->arena, "In {path}, it is {date}.",
                     {"path", unicode_printable(&call->arena, out)},
                     {"date", figure_date(&call->arena, (int)month)}));
    campaign_free(past);
    return saved ? STATUS_DONE : STATUS_REFUSED;
}

static Status run(Call *call)
{
    if (call_has(call, "month") && call_has(call, "out"))
        return call_with_campaign(call, rewind_to);
    FAIL(&call->error, "say when with --month M, and name the new save with --out NEW");
    return STATUS_MISUSED;
}

const Command command_rewind = {
    .name = "rewind",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Writes a new save of the game as it stood when a month began."),
    .example = VERBATIM("rewind reign.fealty --month 24 --out second-chance.fealty"),
    .options =
        {
            {"month", "M", N_("counted from 0, which is January 3050 (required)")},
            {"out", "NEW", N_("the save to write (required)")},
            {"force", NULL, N_("overwrites NEW")},
        },
    .run = run,
};
