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
    Meter meter = {"Playing"};
    for (int done = 0; done < months; done = campaign_info(campaign).month - start) {
        meter_show(&meter, done, (int)months);
        campaign_delegate_turn(campaign);
    }
    meter_clear(&meter);

    Status status = call_save(call, campaign);
    if (status == STATUS_DONE)
        printf("It is %s.\n", figure_date(&call->arena, campaign_info(campaign).month));
    return status;
}

static Status run(Call *call)
{
    if (call_has(call, "months"))
        return call_with_campaign(call, advance);
    error_set(&call->error, "say how long with --months N");
    return STATUS_MISUSED;
}

const Command command_run_months = {
    "run",
    "SAVE",
    1,
    1,
    "Lets the AI play every seat, past any ending.",
    "run reign.fealty --months 24",
    {
        {"months", "N", "how many months to play (required)"},
        {"threads", "N",
         "never changes the result (default: OMP_NUM_THREADS, or one for each core)"},
    },
    run,
};
