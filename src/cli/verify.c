#include "cli/commands.h"
#include "cli/meter.h"
#include "prose/figure.h"

#include <stdio.h>

static Status verify(Call *call, Campaign *campaign)
{
    int months;
    Meter meter = {"Replaying"};
    bool sound = campaign_verify(campaign, meter_progress(&meter), &months, &call->error);
    meter_clear(&meter);
    if (!sound) {
        error_prefix(&call->error, "%s loads, but is not sound: ", call->operands.items[0]);
        return STATUS_REFUSED;
    }
    printf("The save is whole, and replaying %s of its journal gives the same game.\n",
           figure_count(&call->arena, months, "month"));
    if (months < campaign_info(campaign).month)
        puts("Its earlier months were played under other rules, and cannot be replayed.");
    return STATUS_DONE;
}

static Status run(Call *call)
{
    return call_with_campaign(call, verify);
}

const Command command_verify = {
    "verify",
    "SAVE",
    1,
    1,
    "Checks a save's integrity and invariants, and replays its journal.",
    "verify reign.fealty",
    .run = run,
};
