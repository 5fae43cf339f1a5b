#include "cli/commands.h"
#include "cli/meter.h"

#include <stdio.h>

static Status verify(Call *call, Campaign *campaign)
{
    int months;
    Meter meter = {_("Replaying")};
    bool sound = campaign_verify(campaign, meter_progress(&meter), &months, &call->error);
    meter_clear(&meter);
    if (!sound) {
        FAIL(&call->error, "{path} loads, but is not sound: {cause}",
             {"path", call->operands.items[0]}, {"cause", call->error.message});
        return STATUS_REFUSED;
    }
    puts(MESSAGE(
        &call->arena,
        PLURAL(
            "The save is whole, and replaying {count} month of its journal gives the same game.",
            "The save is whole, and replaying {count} months of its journal gives the same game."),
        with_count(months)));
    if (months < campaign_info(campaign).month)
        puts(_("Its earlier months were played under other rules, and cannot be replayed."));
    return STATUS_DONE;
}

static Status run(Call *call)
{
    return call_with_campaign(call, verify);
}

const Command command_verify = {
    .name = "verify",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Checks a save's integrity and invariants, and replays its journal."),
    .example = VERBATIM("verify reign.fealty"),
    .run = run,
};
