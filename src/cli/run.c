#include "cli/commands.h"
#include "cli/meter.h"
#include "prose/figure.h"

#include <stdio.h>

static Status advance(Call *call, Campaign *campaign)
{
    int start = campaign_info(campaign).month;
    int64_t months = 0, threads = 0;
    if (!call_number(call, "months", 0, MONTH_LIMIT - start, &months) ||
        !call_number(call, "threads", 1, THREAD_LIMIT, &threads))
        return STATUS_MISUSED;
    if (!file_check_writable(call->operands.items[0], &call->error))
        return STATUS_REFUSED;

    campaign_set_threads(campaign, (int)threads);
    Meter meter = {_("Playing")};
    for (int done = 0; done < months; done = campaign_info(campaign).month - start) {
        meter_show(&meter, done, (int)months);
        campaign_delegate_turn(campaign);
    }
    meter_clear(&meter);

    Status status = call_save(call, campaign);
    if (status == STATUS_DONE)
        puts(MESSAGE(&call->arena, "It is {date}.",
                     {"date", figure_date(&call->arena, campaign_info(campaign).month)}));
    return status;
}

static Status run(Call *call)
{
    if (call_has(call, "months"))
        return call_with_campaign(call, advance);
    FAIL(&call->error, "say how long with --months N");
    return STATUS_MISUSED;
}

const Command command_run_months = {
    .name = "run",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Lets the AI play every seat, past any ending."),
    .example = VERBATIM("run reign.fealty --months 24"),
    .options =
        {
            {"months", "N", N_("how many months to play (required)")},
            {"threads", "N",
             N_("never changes the result (default: OMP_NUM_THREADS, or one for each core)")},
        },
    .run = run,
};
